"""A review of the game being studied, made in the background."""

from PySide6.QtCore import QObject, Signal

from kingfisher.coach.review import Verdict, review
from kingfisher.coach.review_report import turning_point, turning_point_text
from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.pdn import Node
from kingfisher.play.study.controller import StudyController
from kingfisher.play.worker import Worker


class Reviewing(QObject):
    progressed = Signal(int, int)
    changed = Signal()
    completed = Signal(list)  # the Verdicts

    def __init__(self, study: StudyController) -> None:
        super().__init__(study)
        self._study = study
        self._worker = Worker(self)

    @property
    def running(self) -> bool:
        return self._worker.busy

    @property
    def nodes(self) -> list[Node]:
        """The reviewed moves that are still in the tree."""
        return [node for node in self._study.verdicts if _attached(node)]

    @property
    def verdicts(self) -> list[Verdict]:
        return [self._study.verdicts[node] for node in self.nodes]

    def start(self) -> None:
        study = self._study
        nodes, game, voice = list(study.tree.root.line()), study.tree.game(), study.voice
        self._worker.start(
            lambda task: review(
                game, voice=voice, stop=task.stop, on_progress=task.relay(self.progressed.emit)
            ),
            lambda verdicts: self._finish(dict(zip(nodes, verdicts, strict=True))),
        )
        self.progressed.emit(0, len(nodes))
        self.changed.emit()
        study.say(tr("Reviewing the game…"))

    def cancel(self) -> None:
        self._worker.cancel()
        self.changed.emit()

    def summary(self) -> str:
        return self._study.wording.with_names(turning_point_text(self.verdicts, self._study.voice))

    def go_to_next_mistake(self) -> None:
        study = self._study
        serious = [node for node in self.nodes if study.verdicts[node].is_serious]
        onward = [node for node in serious if node.ply > study.node.ply] + serious
        if onward:
            study.go(onward[0])
        else:
            study.say(tr("The review found no mistakes."))

    def _finish(self, verdicts: dict[Node, Verdict]) -> None:
        study = self._study
        study.show_verdicts(verdicts)
        turn = turning_point(self.verdicts)
        study.go(self.nodes[turn.ply - 1] if turn else study.node, aloud=False)
        self.changed.emit()
        study.say(tr("The review is ready."), sentences(tr("The review is ready."), self.summary()))
        self.completed.emit(self.verdicts)


def _attached(node: Node) -> bool:
    return all(step in step.parent.children for step in node.path() if step.parent)
