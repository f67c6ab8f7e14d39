"""What went wrong with an added engine."""

from kingfisher.coach.facts import EngineFailed
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import sentences
from kingfisher.players.player import Trouble


def failure(fact: EngineFailed) -> str:
    sentence = {
        Trouble.MISSING: tr("The file of {engine} is missing."),
        Trouble.NOT_LISTED: tr(
            "{engine} is not among your engines. Study, CheckerBoard Engines adds it."
        ),
        Trouble.NOT_LOADED: tr(
            "{engine} cannot be loaded. It must be a library that was built for this system."
        ),
        Trouble.NOT_AN_ENGINE: tr(
            "{engine} is not a CheckerBoard engine: it lacks getmove or enginecommand."
        ),
        Trouble.HOUSE_RULE: tr("{engine} does not know the house rule."),
        Trouble.CRASHED: tr("{engine} has crashed."),
        Trouble.HUNG: tr("{engine} did not answer, and has been stopped."),
        Trouble.ILLEGAL_MOVE: tr("{engine} tried an illegal move, which was not played."),
    }[fact.trouble]
    return sentences(sentence.format(engine=fact.name), fact.detail and f"({fact.detail})")


@words_for(EngineFailed)
def _word(narrator: Narrator, fact: EngineFailed) -> str:
    return failure(fact)
