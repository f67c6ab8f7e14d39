"""What lessons, puzzles and their stars are called."""

from kingfisher.i18n import tr
from kingfisher.learner.lessons import Lesson
from kingfisher.learner.puzzles import OwnPuzzle, Puzzle
from kingfisher.learner.words import grade_name
from kingfisher.narration.narrator import Narrator, words_for
from kingfisher.narration.phrases import read_as_list
from kingfisher.narration.task_words import theme_texts


@words_for(Lesson)
def _lesson(narrator: Narrator, lesson: Lesson) -> str:
    return read_as_list([tr(lesson.title)])


@words_for(Puzzle | OwnPuzzle)
def _puzzle(narrator: Narrator, puzzle: Puzzle | OwnPuzzle) -> str:
    return read_as_list(subject_heading(puzzle))


def subject_heading(subject: Lesson | Puzzle | OwnPuzzle) -> tuple[str, str]:
    """Its title and its kind. A mined puzzle's theme would give it away."""
    if isinstance(subject, Lesson):
        return tr(subject.title), tr(subject.chapter)
    if isinstance(subject, OwnPuzzle):
        return tr("Your puzzle"), theme_texts(subject.theme)[0]
    return tr("Puzzle {number}").format(number=subject.number), grade_name(subject.grade)


def stars_text(stars: int) -> str:
    if not stars:
        return tr("No stars yet.")
    return tr("{count} star.|{count} stars.", "", stars).format(count=stars)
