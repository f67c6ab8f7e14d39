"""How far one player has come along the canal: the stars at each stop, and the next step."""

from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.statistics.record import Entry, Result, Statistics
from kingfisher.canal.journey.route import (
    GROUNDWORK,
    PUZZLES_AT_A_STOP,
    GameStop,
    LessonStop,
    PuzzleStop,
    Stop,
    route,
)
from kingfisher.learner.record import Progress
from kingfisher.learner.stars import MOST_STARS


class Journey:
    """Lessons, puzzles and games count wherever they were played, on the map or off it."""

    def __init__(self, progress: Progress, statistics: Statistics) -> None:
        self.progress, self._statistics = progress, statistics

    def stars(self, stop: Stop) -> int:
        if isinstance(stop, LessonStop):
            return self.progress.lesson_stars(stop.lesson.key)
        return max(self.progress.journey.stars.get(stop.key, 0), self._solved_at(stop))

    def is_done(self, stop: Stop) -> bool:
        if isinstance(stop, PuzzleStop) and stop.key not in self.progress.journey.stars:
            return self._solved_at(stop) == PUZZLES_AT_A_STOP
        return self.stars(stop) > 0

    @property
    def last_stop(self) -> Stop | None:
        """The one finished most recently from the map."""
        return next((stop for stop in route() if stop.key == self.progress.journey.last), None)

    @property
    def next_stop(self) -> Stop:
        """Onward from the last one finished, then what was passed over, then a star to win."""
        stops, last = route(), self.last_stop
        place = stops.index(last) + 1 if last else 0
        onward = stops[place:] + stops[:place]
        chosen = min(
            onward,
            key=lambda stop: self.is_done(stop) and 1 + (self.stars(stop) == MOST_STARS),
        )
        if not isinstance(chosen, GameStop):
            return chosen
        needed = (s for s in stops if isinstance(s, LessonStop) and s.lesson.key in GROUNDWORK)
        return next((stop for stop in needed if not self.is_done(stop)), chosen)

    def count_games(self) -> None:
        """Stars are stored, so that they outlast a reset of the statistics."""
        entries = self._statistics.history()
        self.progress.award(
            {
                stop.key: max((_game_stars(stop, entry) for entry in entries), default=0)
                for stop in route()
                if isinstance(stop, GameStop)
            }
        )

    def count_game(self, saved: SavedGame) -> None:
        """At its own lock, a game played to its end earns a star, and a good result more.

        Off the map, its lock is that of its rung. One that is given up earns none.
        """
        if not (saved.counted and saved.easiest and saved.played_out):
            return
        key = saved.journey_stop or GameStop(int(saved.easiest.place)).key
        results = self._statistics.history(up_to=saved.id)
        if results and any(stop.key == key for stop in route()):
            self.progress.award({key: max(_stars_of(results[-1]), 1)})

    def _solved_at(self, stop: Stop) -> int:
        solved = set(self.progress.puzzles.solved)
        if not (solved and isinstance(stop, PuzzleStop)):
            return 0
        return min(sum(puzzle.fen in solved for puzzle in stop.puzzles), PUZZLES_AT_A_STOP)


def _stars_of(entry: Entry) -> int:
    if entry.result is Result.LOST:
        return 0
    return MOST_STARS - (entry.helped or entry.result is Result.DRAWN)


def _game_stars(stop: GameStop, entry: Entry) -> int:
    """A win or a draw on a rung counts at the lock of that number, and at those before it."""
    return _stars_of(entry) if entry.difficulty.place >= stop.lock else 0
