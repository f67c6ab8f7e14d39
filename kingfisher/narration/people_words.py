"""The sentences about two people's score, and about handicaps."""

from kingfisher.coach import facts
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, SideNames
from kingfisher.narration.phrases import count_text, sentences
from kingfisher.rules import Side


def word(narrator: Narrator, fact: facts.Handicap | facts.RunningScore) -> str:
    if isinstance(fact, facts.Handicap):
        return _handicap(narrator, fact)
    return _running_score(narrator, fact)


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
