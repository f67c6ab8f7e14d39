"""Live analysis of the position on a board."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.facts import Fact
from kingfisher.coach.study_facts import Assessment, Candidate, StudyRemark
from kingfisher.engine import SearchResult
from kingfisher.engine.endgames import MoveVerdict, move_verdicts
from kingfisher.engine.engine import MOST_HASH_MB
from kingfisher.engine.scores import expected_result, is_decided, plies_to_end
from kingfisher.play.engines import Engines
from kingfisher.play.jobs import Task
from kingfisher.play.move_input import MoveInput
from kingfisher.play.worker import Worker
from kingfisher.rules import Side
from kingfisher.storage.preferences import Preferences, Settings

# A board that is left open should not keep a laptop's fan going all night.
LONGEST_SECONDS = 300
_SHARES = {"win": 1.0, "draw": 0.5, "loss": 0.0}


class Analysis(QObject):
    updated = Signal()

    def __init__(self, board: MoveInput, settings: Settings, engines: Engines) -> None:
        super().__init__(board)
        self.candidates: list[Candidate] = []
        self._board, self._engines, self._worker = board, engines, Worker(self)
        self._depth: int | None = None
        self.started = False
        self._settings = settings
        settings.changed.connect(self._follow_preferences)

    @property
    def black_share(self) -> float:
        unknown = 0.5 * bool(self._board.selection.moves)
        expected = self.candidates[0].expected if self.candidates else unknown
        return expected if self._board.game.turn is Side.BLACK else 1 - expected

    @property
    def standing(self) -> Fact:
        if self.candidates:
            return Assessment(self.black_share, self._depth)
        return self._board.game.outcome or StudyRemark.ANALYSING

    def start(self) -> None:
        self.stop()
        self.started = True
        game, (_, threads, size) = self._board.game.reopened(), _options(self._settings.preferences)

        def analyse(task: Task) -> tuple[list[SearchResult], list[MoveVerdict]]:
            verdicts, show = move_verdicts(game, task.stop) or [], task.relay(self._show)
            engine = self._engines.adviser(threads=threads, hash_mb=min(size, MOST_HASH_MB))
            results = engine.analyse(
                game,
                seconds=1 if verdicts else LONGEST_SECONDS,
                stop=task.stop,
                on_progress=lambda results: show(results, verdicts),
            )
            return results, verdicts

        if not game.outcome:
            self._worker.start(analyse, lambda final: self._show(*final))

    def stop(self) -> None:
        self._worker.cancel()
        self.started = False
        self._show([], [])

    def _follow_preferences(self, before: Preferences) -> None:
        if self.started and _options(before) != _options(self._settings.preferences):
            self.start()

    def _show(self, results: Sequence[SearchResult], verdicts: Sequence[MoveVerdict]) -> None:
        lines, side = {result.move: result.line for result in results}, self._board.game.turn
        known = [
            Candidate(side, lines[each.move], _SHARES[each.result], None, each.plies)
            for each in verdicts
        ]
        found = known or [_from_search(side, result) for result in results]
        self.candidates = found[: self._settings.preferences.analysis_lines or None]
        self._depth = results[0].depth if results and not verdicts else None
        self.updated.emit()


def _options(preferences: Preferences) -> tuple[int, int, int]:
    return preferences.analysis_lines, preferences.analysis_threads, preferences.analysis_mb


def _from_search(side: Side, result: SearchResult) -> Candidate:
    score = None if is_decided(result.score) else result.score
    return Candidate(
        side, result.line, expected_result(result.score), score, plies_to_end(result.score)
    )
