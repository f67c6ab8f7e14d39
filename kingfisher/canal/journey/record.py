"""How far one player has come along the canal: the stars at each stop, and the next step."""

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.statistics.record import Entry, Result, Statistics
from kingfisher.canal.journey.route import (
    PUZZLES_AT_A_STOP,
    GameStop,
    LessonStop,
    PuzzleStop,
    Stop,
    route,
)
from kingfisher.learner.record import Progress
from kingfisher.learner.stars import MOST_STARS
from kingfisher.players.levels import strength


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
        return min(
            onward,
            key=lambda stop: self.is_done(stop) and 1 + (self.stars(stop) == MOST_STARS),
        )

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

    def count_loss(self, saved: SavedGame) -> None:
        """A game played to its end earns its own lock's first star. One given up earns none."""
        if saved.counted and saved.easiest and saved.played_out:
            self.progress.award({GameStop(_rung(saved.easiest)).key: 1})

    def _solved_at(self, stop: Stop) -> int:
        solved = set(self.progress.puzzles.solved)
        if not (solved and isinstance(stop, PuzzleStop)):
            return 0
        return min(sum(puzzle.fen in solved for puzzle in stop.puzzles), PUZZLES_AT_A_STOP)


def _rung(difficulty: Difficulty) -> int:
    return int(strength(difficulty.engine_level))


def _game_stars(stop: GameStop, entry: Entry) -> int:
    """A win or a draw counts at the easier locks too."""
    if entry.result is Result.LOST or _rung(entry.difficulty) < stop.lock:
        return 0
    return MOST_STARS - (entry.helped or entry.result is Result.DRAWN)
