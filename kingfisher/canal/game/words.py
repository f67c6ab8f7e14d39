"""The sentences about a game's opening, its head start, and two people's score."""

from kingfisher.canal.game import facts
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, SideNames, plain_words_for, words_for
from kingfisher.narration.opening_words import introduction
from kingfisher.narration.phrases import count_text, sentences
from kingfisher.rules import Side


@words_for(facts.OpeningGiven)
def _opening(narrator: Narrator, fact: facts.OpeningGiven) -> str:
    return introduction(narrator, fact.ballot)


@plain_words_for(facts.OpeningGiven)
def _opening_plainly(narrator: Narrator, fact: facts.OpeningGiven) -> str | None:
    return None if fact.chosen else tr("This game starts with a surprise.")


@words_for(facts.Handicap)
def _handicap(narrator: Narrator, fact: facts.Handicap) -> str:
    count = fact.count
    if narrator.sides is SideNames.COOKIES:
        yours = tr("You start with one cookie less.|You start with {n} fewer cookies.", "", count)
        theirs = tr(
            "{player} starts with one cookie less.|{player} starts with {n} fewer cookies.",
            "",
            count,
        )
    else:
        yours = tr("You start with one piece less.|You start with {n} fewer pieces.", "", count)
        theirs = tr(
            "{player} starts with one piece less.|{player} starts with {n} fewer pieces.", "", count
        )
    return narrator.about(fact.side, yours, theirs, n=count_text(count))


@words_for(facts.RunningScore)
def _running_score(narrator: Narrator, fact: facts.RunningScore) -> str:
    won = tr("Games won: {first} {first_wins}, {second} {second_wins}.").format(
        first=narrator.name(Side.BLACK),
        second=narrator.name(Side.WHITE),
        first_wins=fact.black,
        second_wins=fact.white,
    )
    return sentences(won, draws(fact.drawn))


def draws(count: int) -> str:
    return tr("One draw.|{count} draws.", "", count).format(count=count) if count else ""
