"""Live analysis of the position being studied."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.review import still_open
from kingfisher.coach.standing import standing_of, standing_text
from kingfisher.coach.wording import sentences
from kingfisher.engine import Engine, SearchResult
from kingfisher.engine.endgames import MoveVerdict, move_verdicts
from kingfisher.engine.scores import expected_result, is_decided, plies_to_end
from kingfisher.i18n import tr
from kingfisher.play.study.controller import StudyController
from kingfisher.play.worker import Task, Worker
from kingfisher.rules import Move, Side

# A board that is left open should not keep a laptop's fan going all night.
LONGEST_SECONDS = 300
SPOKEN_CANDIDATES = 3


class Candidate(NamedTuple):
    line: tuple[Move, ...]
    value: str
    expected: float


class Analysis(QObject):
    updated = Signal()

    def __init__(self, study: StudyController) -> None:
        super().__init__(study)
        self.candidates: list[Candidate] = []
        self._study = study
        self._worker = Worker(self)
        self._depth = 0
        self._exact = False

    @property
    def black_share(self) -> float:
        game = self._study.game
        expected = (
            self.candidates[0].expected
            if self.candidates
            else 0.5 * bool(self._study.selection.moves)
        )
        return expected if game.turn is Side.BLACK else 1 - expected

    def start(self) -> None:
        self.stop()
        game = still_open(self._study.game).copy()
        if game.outcome:
            return

        def analyse(task: Task) -> tuple[list[SearchResult], list[MoveVerdict]]:
            verdicts, show = move_verdicts(game, task.stop) or [], task.relay(self._show)
            results = Engine(book=False).analyse(
                game,
                seconds=1 if verdicts else LONGEST_SECONDS,
                stop=task.stop,
                on_progress=lambda results: show(results, verdicts),
            )
            return results, verdicts

        self._worker.start(analyse, lambda final: self._show(*final))

    def stop(self) -> None:
        self._worker.cancel()
        self._show([], [])

    def standing(self) -> str:
        if not self.candidates:
            outcome = self._study.game.outcome
            return self._study.wording.result(outcome) if outcome else tr("Analysing…")
        source = tr("From the endgame tables.") if self._exact else tr("Depth {depth}.")
        text = standing_text(self._study.voice, Side.BLACK, standing_of(self.black_share))
        return sentences(text, source.format(depth=self._depth))

    def summary(self) -> str:
        best = (f"{each.line[0]}: {each.value}." for each in self.candidates[:SPOKEN_CANDIDATES])
        return self._study.wording.with_names(sentences(self.standing(), *best))

    def _show(self, results: Sequence[SearchResult], verdicts: Sequence[MoveVerdict]) -> None:
        lines = {result.move: result.line for result in results}
        self.candidates = [_from_tables(verdict, lines[verdict.move]) for verdict in verdicts] or [
            _from_search(result) for result in results
        ]
        self._depth, self._exact = results[0].depth if results else 0, bool(verdicts)
        self.updated.emit()


def _from_search(result: SearchResult) -> Candidate:
    score = result.score
    value = _ending(score > 0, plies_to_end(score)) if is_decided(score) else f"{score / 100:+.2f}"
    return Candidate(result.line, value, expected_result(score))


def _from_tables(verdict: MoveVerdict, line: tuple[Move, ...]) -> Candidate:
    if verdict.result == "draw":
        return Candidate(line, tr("draws"), 0.5)
    wins = verdict.result == "win"
    return Candidate(line, _ending(wins, verdict.plies), float(wins))


def _ending(wins: bool, plies: int | None) -> str:
    if plies is None:
        return tr("wins") if wins else tr("loses")
    return (tr("wins in {moves}") if wins else tr("loses in {moves}")).format(
        moves=(plies + 1) // 2
    )
