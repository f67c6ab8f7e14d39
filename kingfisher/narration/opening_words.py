"""What a balloted opening is called."""

from kingfisher.coach.ballots import Ballot, Deck
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.rules import Side

# The book's score, in hundredths of a man.
_UNEVEN, _HARD, _VERY_HARD = 8, 16, 25


def short_name(opening: Ballot | Deck) -> str:
    if isinstance(opening, Deck):
        eleven = opening is Deck.ELEVEN_MAN
        return tr("Any eleven-man ballot") if eleven else tr("Any three-move opening")
    if opening.removed:
        return tr("Eleven-man ballot")
    return tr("{name}, no. {number}").format(name=tr(opening.name), number=opening.number)


def introduction(narrator: Narrator, ballot: Ballot) -> str:
    sentence = {
        Deck.STANDARD: tr("{name}: opening {number} of the tournament deck."),
        Deck.ELEVEN_MAN: tr("An eleven-man ballot, without the men on {black} and {white}."),
    }[ballot.deck]
    return _filled(sentence, narrator, ballot)


def listed(narrator: Narrator, opening: Ballot | Deck) -> str:
    if isinstance(opening, Deck):
        return {
            Deck.STANDARD: tr("Any three-move opening, drawn by lot"),
            Deck.ELEVEN_MAN: tr("Any eleven-man ballot, drawn by lot"),
        }[opening]
    row = {
        Deck.STANDARD: tr("{number}. {name}: {moves}"),
        Deck.ELEVEN_MAN: tr("Without {black} and {white}: {moves}"),
    }[opening.deck]
    return _filled(row, narrator, opening)


def with_hardness(narrator: Narrator, ballot: Ballot, mover: Side, score: int) -> str:
    """`score` is the book's, for the side to move."""
    if abs(score) >= _VERY_HARD:
        row = tr("{number}. {name}: {moves}. Very hard for {side}.")
    elif abs(score) >= _HARD:
        row = tr("{number}. {name}: {moves}. Hard for {side}.")
    elif abs(score) >= _UNEVEN:
        row = tr("{number}. {name}: {moves}. A little harder for {side}.")
    else:
        row = tr("{number}. {name}: {moves}. Even.")
    return _filled(
        row, narrator, ballot, side=narrator.side(mover if score < 0 else mover.opponent)
    )


def _filled(text: str, narrator: Narrator, ballot: Ballot, **more: str) -> str:
    moves = narrator.line(ballot.moves)
    if ballot.removed:
        black, white = map(narrator.squares.name, ballot.removed)
        return text.format(black=black, white=white, moves=moves)
    return text.format(name=tr(ballot.name), number=ballot.number, moves=moves, **more)
