"""The canal journey's window: the map, the stars so far, and the way on."""

from collections.abc import Callable
from datetime import date
from functools import partial

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtGui import QResizeEvent, QShowEvent
from PySide6.QtWidgets import QBoxLayout, QFrame, QHBoxLayout, QScrollArea

from kingfisher.canal.journey.canal_map import CanalMap
from kingfisher.canal.journey.record import Journey
from kingfisher.canal.journey.route import Stop, route
from kingfisher.canal.journey.words import stop_title
from kingfisher.canal.learning.words import stars_text
from kingfisher.i18n import tr
from kingfisher.learner.stars import MOST_STARS
from kingfisher.narration.phrases import sentences
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Heading, label, stack

# The boat sails in view only from a stop this near. From further off, it is simply there.
_LONGEST_SAIL = 2


class _Viewport(QScrollArea):
    """Fits the map to its width, and keeps the current stop in view."""

    def __init__(self, canal: CanalMap) -> None:
        super().__init__()
        self._canal = canal
        self.setWidget(canal)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
        canal.focus_moved.connect(self._follow)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._canal.lay_out(self.viewport().width())
        super().resizeEvent(event)
        self._follow()

    def _follow(self) -> None:
        """The stop goes a little below the middle, which leaves room for its boat and its lock."""
        area, height = self._canal.current.geometry(), self.viewport().height()
        top = max(area.top() - height // 2, area.bottom() - height)
        self.verticalScrollBar().setValue(min(top, area.top()))


class JourneyDialog(Dialog):
    size_in_lines = QSize(200, 200)  # as much of the window as it can have

    stop_chosen = Signal(object)
    daily_chosen = Signal()

    def __init__(self, stage: Stage, journey: Journey, finished: Stop | None, today: date) -> None:
        """`finished` is a stop that the player has just come from."""
        super().__init__(stage, tr("Canal Journey"))
        self.canal = canal = CanalMap(journey, stage.theme, stage.prizes)
        self.speaker, self._reader, stop = Speaker(self), stage.reader, journey.next_stop
        stars = sum(button.stars for button in canal.buttons.values())
        total = MOST_STARS * len(route())
        self.heading = Heading(tr("Next: {title}").format(title=stop_title(stop)), 1.2)
        if stars == total:
            self.heading.setText(tr("You have sailed to the sea with every star!"))
        self.tally = label(tr("Your stars: {stars} of {total}").format(stars=stars, total=total))
        self._news = ""
        if finished:
            self._news = tr("{title}: {stars}").format(
                title=stop_title(finished), stars=stars_text(journey.stars(finished))
            )
            near = 0 < route().index(stop) - route().index(finished) <= _LONGEST_SAIL
            if near and not stage.preferences.reduced_motion:
                canal.sail_from(finished)
        self.go = Button(tr("&Go!"), partial(self._choose, stop), "primary", art="do-go-on")
        self.go.setAccessibleDescription(self.heading.text())
        self.daily = Button(
            tr("Puzzle of the &Day"), partial(self._leave, self.daily_chosen.emit), art="puzzles"
        )
        if journey.progress.journey.daily == today:
            self.daily.setText(f"✓ {self.daily.text()}")
            self.daily.setAccessibleName(tr("Puzzle of the Day, solved"))
        canal.chosen.connect(self._choose)
        self._arrange(Button(tr("&Close"), self.reject, art="do-take-back"))

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.canal.current.setFocus()
        self.speaker.say(self._news)
        self._reader.read(sentences(self._news, self.heading.text()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The buttons go under the words where they would leave them too little room."""
        line = self.fontMetrics().height()
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        room = self.width() - self._ways_width
        self._foot.setDirection(across if room > 16 * line else down)
        self._ways.setDirection(across if room > 2 * line else down)
        self.tally.setVisible(self.height() > 20 * line)

    def _arrange(self, close: Button) -> None:
        words = QFrame()
        stack(words, self.heading, self.tally).setSpacing(0)
        self._ways, self._foot = QHBoxLayout(), QHBoxLayout()
        self._foot.setContentsMargins(12, 0, 12, 8)
        self._foot.addWidget(words, 1)
        self._foot.addLayout(self._ways)
        self.go.setMinimumWidth(5 * self.fontMetrics().height())
        self.column.setContentsMargins(0, 0, 0, 0)
        self.column.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self.column.addWidget(_Viewport(self.canal), 1)
        self.column.addLayout(self._foot)
        for button in (self.go, self.daily, close):
            self._ways.addWidget(button)
        self.ensurePolished()
        self._ways_width = self._ways.sizeHint().width()
        self.setMinimumSize(QSize(13, 12) * self.fontMetrics().height())

    def _choose(self, stop: Stop) -> None:
        self._leave(partial(self.stop_chosen.emit, stop))

    def _leave(self, then: Callable[[], object]) -> None:
        self.accept()
        then()
