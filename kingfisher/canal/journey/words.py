"""What the canal journey's stops are called, on the map and aloud."""

from kingfisher.canal.journey.route import GameStop, LessonStop, PuzzleStop, Stop, place_of
from kingfisher.canal.keepers import Place, keeper_name, lock_name
from kingfisher.canal.learning.words import stars_text
from kingfisher.i18n import tr
from kingfisher.narration.phrases import sentences


def stop_title(stop: Stop) -> str:
    match stop:
        case LessonStop():
            return tr(stop.lesson.title)
        case PuzzleStop():
            return (
                tr("Very easy puzzles"),
                tr("Easy puzzles"),
                tr("Medium puzzles"),
                tr("Hard puzzles"),
                tr("Very hard puzzles"),
            )[stop.grade - 1]
        case GameStop():
            return tr("Play {keeper} at {lock}").format(
                keeper=keeper_name(place_of(stop)), lock=lock_name(place_of(stop))
            )


def stop_name(stop: Stop, stars: int, *, is_next: bool) -> str:
    """For a screen reader. What tells the stops apart comes first."""
    form = tr("Lesson: {title}.") if isinstance(stop, LessonStop) else "{title}."
    title = form.format(title=stop_title(stop))
    return sentences(tr("Next step.") if is_next else "", title, stars_text(stars))


def stop_description(stop: Stop) -> str:
    """Where it is, and how its stars are won."""
    where = tr("Lock {number} of {total}.").format(number=stop.lock, total=len(Place))
    match stop:
        case LessonStop():
            how = tr("Three stars for finishing with no slips and no hints.")
        case PuzzleStop():
            how = tr("Three puzzles, and a star for each that you solve by yourself.")
        case GameStop():
            how = tr("One star for playing, two for a draw, and three for winning by yourself.")
    return sentences(where, how)
