"""A review of the game being studied: made in the background, and then gone through."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.facts import Imagined
from kingfisher.coach.review import Verdict, review
from kingfisher.coach.review_report import turning_point
from kingfisher.desk.review import words  # noqa: F401
from kingfisher.desk.review.facts import ReviewRemark, Story, TurningPoint
from kingfisher.desk.study.controller import StudyController
from kingfisher.desk.study.document import Document
from kingfisher.desk.study.facts import EditKind
from kingfisher.narration.review_notes import annotate
from kingfisher.pdn import Node
from kingfisher.play.engines import Engines
from kingfisher.play.handover import Mistakes
from kingfisher.play.worker import Worker

DEEP_EFFORT = 10


class Reviewing(QObject):
    progressed = Signal(int, int)
    changed = Signal()

    def __init__(
        self, study: StudyController, keep_mistakes: Callable[[Mistakes], bool], engines: Engines
    ) -> None:
        super().__init__(study)
        self._study, self._announcer, self._board = study, study.announcer, study.board
        self._keep_mistakes, self._engines, self._worker = keep_mistakes, engines, Worker(self)
        self._worker.failed.connect(self.changed)
        self._under_review: list[Node] = []
        study.restructured.connect(self._follow_main_line)

    @property
    def running(self) -> bool:
        return self._worker.busy

    @property
    def nodes(self) -> list[Node]:
        """The reviewed moves, for as long as they are the game's main line."""
        nodes = list(self._study.verdicts)
        return nodes if nodes == self._main_line() else []

    @property
    def verdicts(self) -> list[Verdict]:
        return [self._study.verdicts[node] for node in self.nodes]

    @property
    def can_show_why(self) -> bool:
        return bool(self._study.blamed and self._study.blamed.refutation)

    def start(self, *, deeply: bool = False) -> None:
        nodes, game = self._main_line(), self._study.tree.game()
        self._under_review = nodes
        self._worker.start(
            lambda task: review(
                game,
                self._engines.adviser,
                stop=task.stop,
                effort=DEEP_EFFORT if deeply else 1,
                on_progress=task.relay(self.progressed.emit),
            ),
            lambda verdicts: self._finish(dict(zip(nodes, verdicts, strict=True))),
        )
        self.progressed.emit(0, len(nodes))
        self.changed.emit()
        self._announcer.tell(ReviewRemark.REVIEWING)

    def stop(self) -> None:
        self._worker.cancel()
        self.changed.emit()

    def cancel(self) -> None:
        self.stop()
        self._announcer.tell(ReviewRemark.CANCELLED)

    def go_to_next_mistake(self) -> None:
        study = self._study
        serious = [node for node in self.nodes if study.verdicts[node].is_serious]
        if onward := [node for node in serious if node.ply > study.node.ply] + serious:
            study.go(onward[0])
        else:
            self._announcer.tell(ReviewRemark.NO_MISTAKES)

    def tell_story(self) -> None:
        self._announcer.tell(Story(self.verdicts))

    def show_why(self) -> None:
        line, position = (
            self._study.verdicts[self._study.node].refutation,
            self._study.node.position,
        )
        self._board.show_line(position, line)
        self._announcer.tell(Imagined(position.turn, line, position))

    def put_notes_in(self) -> None:
        tree, verdicts, sides = self._study.tree, self.verdicts, self._announcer.narrator.sides
        self._study.rework(EditKind.NOTES, lambda: annotate(tree, verdicts, sides))

    def annotated(self) -> Document:
        """A copy of the game with the review's notes."""
        tree = Document.of_tree(self._study.tree).tree
        annotate(tree, self.verdicts, self._announcer.narrator.sides)
        return Document.of_tree(tree)

    def _main_line(self) -> list[Node]:
        return list(self._study.tree.root.line())

    def _follow_main_line(self) -> None:
        if self.running and self._under_review != self._main_line():
            self.cancel()

    def _finish(self, verdicts: dict[Node, Verdict]) -> None:
        study, ready = self._study, ReviewRemark.READY
        study.verdicts = verdicts
        study.restructured.emit()
        turn, side = turning_point(self.verdicts), self._announcer.narrator.cast.listener
        study.go(self.nodes[turn.ply - 1] if turn else study.node, aloud=False)
        kept = None
        if side and self._keep_mistakes(
            Mistakes(self.verdicts, side, study.tree.captures_optional)
        ):
            kept = ReviewRemark.MISTAKES_KEPT
        self._announcer.tell(ready, kept, spoken=[ready, TurningPoint(self.verdicts), kept])
