"""What the home looks like."""

from itertools import pairwise
from typing import cast

from PySide6.QtCore import QEvent, QObject, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractButton,
    QBoxLayout,
    QGridLayout,
    QHBoxLayout,
    QVBoxLayout,
    QWidget,
)

from kingfisher.canal.game.additions import Additions
from kingfisher.canal.pictures import ListenButton, Tile, arrange
from kingfisher.i18n import tr
from kingfisher.narration.phrases import one_of, read_as_list
from kingfisher.storage.roster import Person
from kingfisher.ui.drawing import picture
from kingfisher.ui.speech.roles import GroupRole, leave_unread
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.backdrop import REEDS_ASPECT
from kingfisher.ui.stage.bubble import Bubble
from kingfisher.ui.stage.header import Portrait
from kingfisher.ui.stage.otis_faces import Face
from kingfisher.ui.widgets import Scroller, plain_name

_WIDEST = 1080  # pixels, in a window of the usual height
_STEPS: dict[int, int] = {
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Down: 1,
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Up: -1,
}


class _Scene(QWidget, GroupRole):
    def __init__(self, stage: Stage) -> None:
        super().__init__()
        self._stage = stage
        self.setAccessibleName(tr("Home"))
        self.setProperty("look", "clear")

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._stage.theme.scenery:
            height = min(self.height() * 0.3, self.width() * 0.2)
            area = QRectF(0, 0, height * REEDS_ASPECT, height)
            area.moveBottomRight(QRectF(self.rect()).bottomRight())
            with QPainter(self) as painter:
                picture("reeds").render(painter, area)


class WelcomePage(Scroller):
    def __init__(self, stage: Stage, person: Person, additions: Additions) -> None:
        super().__init__(scene := _Scene(stage))
        self.setProperty("look", "clear")
        self._stage, self._person, self._ways = stage, person, additions.ways_in
        self._otis, self.bubble = Portrait(), Bubble()
        self._otis.pose(Face.PLEASED, thinking=False)
        leave_unread(self.bubble)  # The greeting is spoken.
        self.bubble.set_scale(1.5)
        self.bubble.setMargin(8)
        self.tiles = [Tile(way.text, way.art, way.take, 72, 1.5) for way in self._ways]
        listen = ListenButton(stage.reader, self.words)
        greeting, self._top, self._grid = QHBoxLayout(), QHBoxLayout(), QGridLayout()
        greeting.addWidget(self._otis)
        greeting.addWidget(self.bubble, 1, Qt.AlignmentFlag.AlignVCenter)
        greeting.addWidget(listen)
        self._top.addLayout(greeting, 1)
        self._top.setSpacing(14)
        self._grid.setSpacing(14)
        self._column = QVBoxLayout(scene)
        self._column.setSpacing(14)
        self._column.addLayout(self._top)
        self._column.addLayout(self._grid, 6)
        water = QHBoxLayout()
        self._column.addLayout(water, 5)
        for tile in self.tiles:
            tile.setParent(scene)
        self._beside = [make() for make in additions.on_the_bank]
        for widget in self._beside:
            self._top.addWidget(widget)
        water.addStretch(1)
        for make in additions.afloat:
            water.addWidget(make(), 3)
        water.addStretch(2)
        arrange(self._grid, self.tiles, 0, ())
        others = (each for each in scene.findChildren(QAbstractButton) if each not in self.tiles)
        for button, following in pairwise([*self.tiles, *others]):
            QWidget.setTabOrder(button, following)
        for tile in self.tiles:
            tile.installEventFilter(self)
        scene.installEventFilter(self)

    def setFocus(self) -> None:  # type: ignore[override]
        self.tiles[0].setFocus()

    def greet(self) -> None:
        if self._person.name:
            greeting = tr("Hello, {name}! What shall we do?").format(name=self._person.name)
        else:
            greeting = tr("Hello, I'm Otis! What shall we do?")
        self.bubble.say(greeting)

    def words(self) -> str:
        """For the ear: the greeting, and the pictures from left to right."""
        ways = one_of(plain_name(way.text) for way in self._ways)
        return read_as_list([self.bubble.text(), ways])

    def add_details(self) -> None:
        """A tip is also a description, and one whose change does not interrupt the greeting."""
        for way, tile in zip(self._ways, self.tiles, strict=True):
            tile.setToolTip(way.detail())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest and watched is self.widget():
            self._fit()
        elif event.type() == QEvent.Type.MouseButtonPress:
            self._stage.squares.keyboard_in_use = False  # So the board opens with no focus ring.
        elif (
            event.type() == QEvent.Type.KeyPress
            and isinstance(watched, Tile)
            and (step := _STEPS.get(cast("QKeyEvent", event).key()))
        ):
            self.tiles[(self.tiles.index(watched) + step) % len(self.tiles)].setFocus()
            return True
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()
        super().resizeEvent(event)

    def _fit(self) -> None:
        room = self.width() - self.verticalScrollBar().sizeHint().width()
        width = min(room, max(_WIDEST, self.height() * 3 // 2))
        margin = (room - width) // 2
        self._column.setContentsMargins(margin, 0, margin, 0)
        size = max(min(self.height() // 5, width // 5), 64)
        self._otis.setFixedSize(size, size)
        beside = sum(widget.sizeHint().width() for widget in self._beside)
        abreast = width - size - beside > 20 * self.fontMetrics().height()
        ways = QBoxLayout.Direction
        self._top.setDirection(ways.LeftToRight if abreast else ways.TopToBottom)
        columns = (len(self.tiles), 2) if width > 0.8 * self.height() else (2,)
        rows = -(-len(self.tiles) // arrange(self._grid, self.tiles, width, columns))
        self._column.setStretchFactor(self._grid, 6 * rows)
