"""What the page of skills says of each."""

from kingfisher.i18n import tr
from kingfisher.learner.lessons import Skill
from kingfisher.learner.skills import TOP_GRADE, Standing
from kingfisher.learner.words import skill_name
from kingfisher.narration.phrases import sentences


def practise_text(skill: Skill) -> str:
    """The same words, each with a letter of its own."""
    return {
        Skill.RULES: tr("&Practise This"),
        Skill.SAFETY: tr("P&ractise This"),
        Skill.SHOTS: tr("Pr&actise This"),
        Skill.BREAKTHROUGHS: tr("Pract&ise This"),
        Skill.KINGS: tr("Practis&e This"),
        Skill.ENDINGS: tr("Practise T&his"),
    }[skill]


def grade_text(skill: Skill, standing: Standing) -> str:
    text = tr("{skill}: {grade} of {top}.")
    return text.format(skill=skill_name(skill), grade=standing.grade, top=TOP_GRADE)


def evidence(skill: Skill, standing: Standing) -> str:
    in_games = {
        Skill.RULES: tr("Games played to the end: {good}."),
        Skill.SAFETY: tr("Dangers avoided: {good} of {of}."),
        Skill.SHOTS: tr("Chances taken: {good} of {of}."),
        Skill.BREAKTHROUGHS: tr("First to a king: {good} of {of}."),
        Skill.KINGS: tr("Good king moves: {good} of {of}."),
        Skill.ENDINGS: tr("Won when ahead: {good} of {of}."),
    }[skill]
    parts = (
        (tr("Lessons: {good} of {of}."), standing.lessons),
        (tr("Puzzles: {good} of {of}."), standing.puzzles),
        (in_games, standing.chances),
    )
    return sentences(*(text.format(good=good, of=of) for text, (good, of) in parts if of))
