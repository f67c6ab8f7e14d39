"""A game's sentences for a board with no numbers. They lean on its marks, and name no square."""

from kingfisher.coach import facts
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, plain_words_for
from kingfisher.narration.phrases import count_text, sentences
from kingfisher.rules import Move, Side


@plain_words_for(facts.GameFact)
def word(narrator: Narrator, fact: facts.GameFact) -> str | None:
    match fact:
        case facts.Moved(side, move):
            return _move(narrator, side, move)
        case facts.Remark.TAKE_BACK_OR_GO_ON:
            return tr("You can take it back, or go on.")
        case facts.PlayedLast():
            return tr("The crumbs show the last move.")
        case facts.Played():
            return tr("The first moves have been made for you.")
        case facts.Imagined():
            return tr("Watch! It could go like this.")
        case facts.TookBack(_, moves):
            return tr("The move is taken back.|The moves are taken back.", "", len(moves))
        case facts.PutBack(_, moves):
            return tr("The move is played again.|The moves are played again.", "", len(moves))
        case facts.SquaresFact():
            return _of_squares(narrator, fact)
        case facts.PieceFact():
            return _of_piece(narrator, fact)
    return None


def pieces_text(narrator: Narrator, count: int) -> str:
    """Such as "two cookies"."""
    counted = narrator.pick(
        tr("one piece|{count} pieces", "", count), tr("one cookie|{count} cookies", "", count)
    )
    return counted.format(count=count_text(count))


def _move(narrator: Narrator, side: Side, move: Move) -> str:
    forms = tr("You moved."), tr("{player} moved.")
    if move.captured:
        forms = tr("You took {taken}!"), tr("{player} took {taken}.")
    said = narrator.about(side, *forms, taken=pieces_text(narrator, len(move.captured)))
    return sentences(said, tr("A new king!") if move.crowns else "")


def _of_squares(narrator: Narrator, fact: facts.SquaresFact) -> str | None:
    match fact:
        case facts.InDanger():
            yours = theirs = narrator.pick(
                tr("Look out! A piece with a warning sign can be jumped."),
                tr("Look out! A cookie with a warning sign can be jumped."),
            )
        case facts.AnotherMustJump():
            yours = theirs = narrator.pick(
                tr("That one must wait. A piece in a gold ring has to jump."),
                tr("That one must wait. A cookie in a gold ring has to jump."),
            )
        case facts.MustJump():
            yours = tr("You must jump. Look for a gold ring.")
            theirs = tr("{player} must jump. Look for a gold ring.")
        case facts.MayJump():
            yours = tr("You can jump, if you like. Look for a gold ring.")
            theirs = tr("{player} can jump. Look for a gold ring.")
        case _:
            return None
    return narrator.about(fact.side, yours, theirs)


def _of_piece(narrator: Narrator, fact: facts.PieceFact) -> str | None:
    return {
        facts.PickedUp: tr("Now move it to a dot."),
        facts.JumpAgain: tr("Jump again!"),
        facts.JumpTakenBack: tr("The jump is taken back."),
        facts.WrongLanding: tr("The dots show where it can go."),
        facts.MustLandByJump: tr("You must jump. Land on a gold dot."),
        facts.Blocked: narrator.pick(
            tr("This piece is blocked. Pick one with a ring."),
            tr("This cookie is blocked. Pick one with a ring."),
        ),
        facts.NoPiece: narrator.pick(
            tr("That square is empty. Pick a piece with a ring."),
            tr("That square is empty. Pick a cookie with a ring."),
        ),
    }.get(type(fact))
