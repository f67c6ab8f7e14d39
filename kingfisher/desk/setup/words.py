"""The sentences about a position being set up."""

from kingfisher.desk.setup.facts import Flaw, Impossible, SetupRemark
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for


@words_for(SetupRemark)
def _remark(_: Narrator, remark: SetupRemark) -> str:
    return {
        SetupRemark.SETTING_UP: tr(
            "Set up a position. Press a square to change what stands on it, or type the pieces."
        ),
        SetupRemark.FINISH_SETTING_UP: tr("Finish setting up first."),
        SetupRemark.UNDONE: tr("Undone."),
    }[remark]


@words_for(Impossible)
def _impossible(narrator: Narrator, fact: Impossible) -> str:
    return {
        Flaw.NO_PIECES: tr("{side} needs at least one piece."),
        Flaw.NO_MOVE: tr("{side} is to move but has no move, so the game is already over."),
        Flaw.TOO_MANY: tr("{side} already has twelve pieces. Take one off first."),
        Flaw.MAN_ON_LAST_ROW: tr(
            "{side} is crowned on this row, so only its kings can stand here."
        ),
    }[fact.flaw].format(side=narrator.side(fact.side))
