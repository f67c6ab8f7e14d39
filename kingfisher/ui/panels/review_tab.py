"""The Review tab: progress, then the graph, the turning point and each move's verdict."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from kingfisher.coach.review import Grade
from kingfisher.coach.review_report import graph, graph_in_words, tally_text, turning_point
from kingfisher.coach.wording import sentences
from kingfisher.i18n import tr
from kingfisher.play.study.controller import StudyController
from kingfisher.play.study.reviewing import Reviewing
from kingfisher.rules import Side
from kingfisher.ui.panels.graphs import GameGraph
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Button, FlowOfButtons, label, page


class ReviewTab(QWidget):
    def __init__(
        self, study: StudyController, reviewing: Reviewing, try_again: Callable[[], None]
    ) -> None:
        super().__init__()
        self._study, self._reviewing = study, reviewing
        self.start = Button(tr("&Review the Game"), reviewing.start, "primary")
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Review progress"))
        self.stop = Button(tr("&Cancel"), self.cancel)
        self.graph = GameGraph()
        self.turning_point = label(style="quiet")
        self.verdict = label()
        self.why = Button(tr("Show &Why"), self.show_why)
        self.buttons = FlowOfButtons(
            Button(tr("&Try Again from Here"), try_again, "primary"),
            self.why,
            Button(tr("&Next Mistake"), reviewing.go_to_next_mistake),
            Button(tr("&In Words"), self.tell_story),
        )
        self._results = (self.graph, self.turning_point, self.verdict, self.buttons)
        page(self, self.start, self.progress, self.stop, *self._results).addStretch()
        reviewing.progressed.connect(self._show_progress)
        self.graph.chosen.connect(lambda ply: study.go([study.tree.root, *reviewing.nodes][ply]))

    def refresh(self, theme: Theme) -> None:
        study, running = self._study, self._reviewing.running
        verdicts = [] if running else self._reviewing.verdicts
        self.start.setVisible(not (running or verdicts))
        self.start.setEnabled(bool(study.tree.root.children))
        for widget in (self.progress, self.stop):
            widget.setVisible(running)
        for result in self._results:
            result.setVisible(bool(verdicts))
        if not verdicts:
            return
        turn, verdict = turning_point(verdicts), study.verdicts.get(study.node)
        self.graph.theme, self.graph.ply = theme, min(study.node.ply, len(verdicts))
        self.graph.shares = graph(verdicts, Side.BLACK)
        self.graph.mistakes = {each.ply: each is turn for each in verdicts if each.is_serious}
        self.graph.setAccessibleDescription(self.story())
        self.graph.update()
        self.turning_point.setText(
            tr("Turning point: move {number}, {move}.").format(
                number=turn.number, move=study.wording.names.rename(str(turn.move))
            )
            if turn
            else self._reviewing.summary()
        )
        self.verdict.setText(study.judgement(verdict) if verdict else "")
        self.why.setEnabled(self.can_show_why())

    def cancel(self) -> None:
        self._reviewing.cancel()
        self._study.say(tr("The review is cancelled."))

    def story(self) -> str:
        verdicts, voice = self._reviewing.verdicts, self._study.voice
        tallies = (tally_text(verdicts, side, voice) for side in Side)
        return sentences(*graph_in_words(verdicts, voice), *tallies)

    def tell_story(self) -> None:
        self._study.say(self.story())

    def can_show_why(self) -> bool:
        verdict = self._study.verdicts.get(self._study.node)
        return bool(verdict and verdict.grade is not Grade.GOOD and verdict.refutation)

    def show_why(self) -> None:
        study = self._study
        line, position = study.verdicts[study.node].refutation, study.node.position
        study.show_line(position, line)
        study.say(study.wording.imagined_line(position.turn, line))

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setMaximum(total)
        self.progress.setValue(done)
