"""The sentences about a review as a whole. Those about its moves are the narrator's own."""

from kingfisher.desk.review.facts import ReviewRemark, Story, TurningPoint
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import sentences
from kingfisher.narration.review_words import story, turning_point_text


@words_for(ReviewRemark)
def _remark(_: Narrator, remark: ReviewRemark) -> str:
    return {
        ReviewRemark.REVIEWING: tr("Reviewing the game…"),
        ReviewRemark.READY: tr("The review is ready."),
        ReviewRemark.CANCELLED: tr("The review is cancelled."),
        ReviewRemark.NO_MISTAKES: tr("The review found no mistakes."),
        ReviewRemark.MISTAKES_KEPT: tr("Your mistakes have joined your puzzles."),
    }[remark]


@words_for(TurningPoint)
def _turning_point(narrator: Narrator, fact: TurningPoint) -> str:
    return turning_point_text(narrator, fact.verdicts)


@words_for(Story)
def _story(narrator: Narrator, fact: Story) -> str:
    return sentences(*story(narrator, fact.verdicts))
