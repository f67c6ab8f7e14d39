"""The sentences of an analysis. A score is Black's, so that it keeps its sign from move to move."""

from kingfisher.coach.standing import DRAWN, WON
from kingfisher.desk.analysis.facts import (
    AnalysisRemark,
    Assessment,
    Candidate,
    OutsideAssessment,
    Remembered,
    Unscored,
)
from kingfisher.i18n import tr
from kingfisher.narration import review_words  # noqa: F401
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import sentences
from kingfisher.rules import Side


@words_for(AnalysisRemark)
def _remark(_: Narrator, remark: AnalysisRemark) -> str:
    return {
        AnalysisRemark.ANALYSING: tr("Analysing…"),
        AnalysisRemark.IDLE: tr("The engine is off."),
        AnalysisRemark.STOPPED: tr("The analysis has stopped."),
    }[remark]


@words_for(Assessment)
def _assessment(narrator: Narrator, fact: Assessment) -> str:
    source = tr("From the endgame tables.") if fact.depth is None else tr("Depth {depth}.")
    return sentences(narrator.say(fact.balance), source.format(depth=fact.depth))


@words_for(OutsideAssessment)
def _outside_assessment(narrator: Narrator, fact: OutsideAssessment) -> str:
    source = tr("From {engine}.") if fact.depth is None else tr("{engine}, depth {depth}.")
    return sentences(
        narrator.say(fact.balance), source.format(engine=fact.engine, depth=fact.depth)
    )


@words_for(Remembered)
def _remembered(narrator: Narrator, fact: Remembered) -> str:
    source = tr("Remembered.") if fact.reached is None else tr("Remembered; now at {depth}.")
    return sentences(narrator.say(fact.assessment), source.format(depth=fact.reached))


@words_for(Candidate)
def _candidate(narrator: Narrator, candidate: Candidate) -> str:
    return _worth(narrator, candidate)[1]


def worth(narrator: Narrator, candidate: Candidate) -> str:
    """For a cell of the table."""
    return _worth(narrator, candidate)[0]


def _worth(narrator: Narrator, candidate: Candidate) -> tuple[str, str]:
    """As a label, and as a sentence."""
    score, side = candidate.score or 0, candidate.side
    if isinstance(candidate, Unscored):
        texts = tr("no score"), tr("{move}: no score.")
    elif candidate.score is not None:
        texts = "{score}", tr("{move}: {score} for {black}.")
    elif candidate.expected == DRAWN:
        texts = tr("a draw", "what a move leads to"), tr("{move}: a draw.")
    elif candidate.plies:
        texts = tr("{winner} wins in {moves}"), tr("{move}: {winner} wins in {moves}.")
    else:
        texts = tr("{winner} wins"), tr("{move}: {winner} wins.")
    fields = {
        "move": narrator.notation(candidate.line[0]),
        "score": f"{(score if side is Side.BLACK else -score) / 100:+.2f}",
        "black": narrator.side(Side.BLACK),
        "winner": narrator.name(side if candidate.expected == WON else side.opponent),
        "moves": ((candidate.plies or 0) + 1) // 2,
    }
    return texts[0].format_map(fields), texts[1].format_map(fields)
