"""What the skills and the grades are called, in both windows."""

from kingfisher.i18n import tr
from kingfisher.learner.lessons import Skill


def skill_name(skill: Skill) -> str:
    return {
        Skill.RULES: tr("The rules"),
        Skill.SAFETY: tr("Staying safe"),
        Skill.SHOTS: tr("Two for one"),
        Skill.BREAKTHROUGHS: tr("Breakthroughs"),
        Skill.KINGS: tr("Kings"),
        Skill.ENDINGS: tr("Endings"),
    }[skill]


def grade_name(grade: int) -> str:
    """A puzzle's."""
    return (tr("Very easy"), tr("Easy"), tr("Medium"), tr("Hard"), tr("Very hard"))[grade - 1]
