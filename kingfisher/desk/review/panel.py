"""The Review pane: progress, then the graph, the turning point and each move's verdict."""

from collections.abc import Callable

from PySide6.QtWidgets import QProgressBar, QWidget

from kingfisher.coach.review_report import graph, turning_point
from kingfisher.desk.graphs import GameGraph
from kingfisher.desk.review.controller import Reviewing
from kingfisher.desk.review.facts import Story, TurningPoint
from kingfisher.desk.study.controller import StudyController
from kingfisher.i18n import tr
from kingfisher.narration.review_words import leaving_book_text
from kingfisher.rules import Side
from kingfisher.ui.widgets import Button, FlowOfButtons, label, page


class ReviewPanel(QWidget):
    def __init__(
        self, study: StudyController, reviewing: Reviewing, try_again: Callable[[], None]
    ) -> None:
        super().__init__()
        self._study, self._reviewing = study, reviewing
        self.start = Button(tr("&Review the Game"), reviewing.start, "primary")
        self.progress = QProgressBar()
        self.progress.setAccessibleName(tr("Review progress"))
        self.stop = Button(tr("Ca&ncel"), reviewing.cancel)
        self.graph = GameGraph()
        self.turning_point = label(look="quiet")
        self.book = label(look="quiet")
        self.verdict = label()
        self.why = Button(tr("Show Wh&y"), reviewing.show_why)
        self.buttons = FlowOfButtons(
            Button(tr("&Try Again from Here"), try_again, "primary"),
            self.why,
            Button(tr("&Next Mistake"), reviewing.go_to_next_mistake),
            Button(tr("In Wor&ds"), reviewing.tell_story),
            Button(tr("P&ut the Notes In"), reviewing.put_notes_in),
        )
        self._results = (self.graph, self.turning_point, self.book, self.verdict, self.buttons)
        page(self, self.start, self.progress, self.stop, *self._results).addStretch()
        reviewing.progressed.connect(self._show_progress)
        self.graph.chosen.connect(lambda ply: study.go([study.tree.root, *reviewing.nodes][ply]))
        for signal in (reviewing.changed, study.updated, study.announcer.reworded):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        study, running, narrator = (
            self._study,
            self._reviewing.running,
            self._study.announcer.narrator,
        )
        verdicts = [] if running else self._reviewing.verdicts
        self.start.setVisible(not (running or verdicts))
        self.start.setEnabled(bool(study.tree.root.children))
        for widget in (self.progress, self.stop):
            widget.setVisible(running)
        for result in self._results:
            result.setVisible(bool(verdicts))
        if not verdicts:
            return
        turn = turning_point(verdicts)
        self.graph.ply, self.graph.shares = (
            min(study.node.ply, len(verdicts)),
            graph(verdicts, Side.BLACK),
        )
        self.graph.mistakes = {each.ply: each is turn for each in verdicts if each.is_serious}
        self.graph.setAccessibleDescription(narrator.say(Story(verdicts)))
        self.graph.update()
        self.turning_point.setText(
            tr("Turning point: move {number}, {move}.").format(
                number=turn.number, move=narrator.notation(turn.move)
            )
            if turn
            else narrator.say(TurningPoint(verdicts))
        )
        self.book.setText(leaving_book_text(narrator, verdicts))
        self.book.setVisible(bool(self.book.text()))
        self.verdict.setText(narrator.say(study.verdicts.get(study.node)))
        self.why.setEnabled(self._reviewing.can_show_why)

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setMaximum(total)
        self.progress.setValue(done)
