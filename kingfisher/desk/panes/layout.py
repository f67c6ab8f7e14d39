"""Where the panes are. Each shape of window has a layout of its own, which is remembered."""

from enum import StrEnum, auto
from itertools import pairwise

from PySide6.QtCore import QByteArray, QEvent, QObject, QSize, Qt, QTimer
from PySide6.QtWidgets import QApplication, QMainWindow, QTabBar, QTabWidget, QToolButton, QWidget

from kingfisher.desk.panes.pane import Pane, Place
from kingfisher.i18n import tr
from kingfisher.ui.stage import Stage

Area = Qt.DockWidgetArea
ACROSS, DOWN = Qt.Orientation.Horizontal, Qt.Orientation.Vertical
WIDE_LINES = 58  # The board and two columns of panes need this width, in heights of a line.


class Shape(StrEnum):
    WIDE = auto()  # two columns beside the board
    NARROW = auto()  # one pane at a time beside it
    TALL = auto()  # one at a time under it


class Panes(QObject):
    """They belong to the study, and make way for a drill, a problem or a set-up."""

    def __init__(self, window: QMainWindow, stage: Stage) -> None:
        super().__init__(window)
        self._window, self._stage = window, stage
        self.all: list[Pane] = []
        self._shape: Shape | None = None  # None while they are out of sight
        self._begun = False
        self._maximising = False  # A window that was left so is shown small at first.
        # Qt squeezes panes as the window shrinks, and never gives the room back. So these are
        # noted while the window keeps its size: their layout, and their shares of that size.
        self._size, self._state = QSize(), QByteArray()
        self._shares: dict[Shape, dict[Pane, tuple[float, float]]] = {}
        self._front: Pane | None = None  # It stays in view when the shape changes.
        options = QMainWindow.DockOption
        window.setDockOptions(options.AllowNestedDocks | options.AllowTabbedDocks)
        window.setTabPosition(Area.AllDockWidgetAreas, QTabWidget.TabPosition.North)
        # Or its present layout would keep it from taking a shape that has another.
        window.setMinimumSize(stage.minimumSize() + QSize(0, 120))
        self._soon = QTimer(self, singleShot=True)
        self._soon.timeout.connect(self._follow)
        window.installEventFilter(self)
        stage.entered.connect(self._follow)

    def add(
        self, key: str, title: str, contents: QWidget, place: Place, *, usual: bool = True
    ) -> Pane:
        """`key` names it in the settings. One that is not `usual` is closed until it is revealed.

        `contents` is visible only while the pane is in view, and its focus proxy takes the focus.
        """
        self.all.append(pane := Pane(self._stage, key, title, contents, place, usual))
        self.all.sort(key=lambda each: (each.place.value, not each.usual))
        self._window.addDockWidget(Area.RightDockWidgetArea, pane)
        pane.hide()
        pane.revealed.connect(lambda: setattr(self, "_front", pane))
        pane.closed.connect(self.remember)
        pane.installEventFilter(self)
        return pane

    def remember(self) -> None:
        if self._shape:
            self._take_note()
            for key in (f"panes_{self._shape}", "panes"):  # The latest says which are open.
                self._stage.settings.store_geometry(key, self._state)

    def move(self, pane: Pane, area: Qt.DockWidgetArea) -> None:
        self._window.addDockWidget(area, pane)
        pane.take_focus()
        self.remember()

    def reset(self) -> None:
        for pane in self.all:
            pane.wanted = pane.usual
        self._lay_out_as_usual()
        self.remember()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if watched is not self._window:
            if kind in (QEvent.Type.Resize, QEvent.Type.Move):
                self._soon.start()
        elif kind == QEvent.Type.Show:
            self._follow()
        elif kind in (QEvent.Type.Resize, QEvent.Type.FontChange, QEvent.Type.StyleChange):
            self._soon.start()
        elif kind in (QEvent.Type.ChildPolished, QEvent.Type.LayoutRequest):
            self._name_tabs()
        return False

    def _fitting_shape(self) -> Shape:
        width, height = self._window.width(), self._window.height()
        if width >= WIDE_LINES * self._stage.fontMetrics().height():
            return Shape.WIDE
        return Shape.NARROW if width > height else Shape.TALL

    def _follow(self) -> None:
        window, shape = self._window, None if self._stage.is_away() else self._fitting_shape()
        if not window.isVisible():
            return
        resized = window.size() != self._size
        if not self._begun:
            self._begun, self._maximising = True, window.isMaximized()
            if window.restoreState(self._stage.settings.geometry("panes")):
                for pane in self.all:
                    pane.wanted = not pane.isHidden()
        elif self._maximising and resized:
            self._maximising = False
            if window.isMaximized():
                self._shape, self._shares = None, {}
        if shape is not self._shape:
            self._change_shape(shape)
        elif not resized:
            self._take_note()
            return
        if shape and (shares := self._shares.get(shape)):
            self._share_room({pane: shares[pane] for pane in shares if pane.contents.isVisible()})
        self._size, self._state = window.size(), window.saveState()
        if shape not in self._shares:
            self._take_note()
        self._name_tabs()
        self._soon.stop()  # What has just moved was not the player's doing.

    def _take_note(self) -> None:
        window = self._window
        if self._shape and window.size() == self._size:
            self._state = window.saveState()
            self._shares[self._shape] = {
                pane: (pane.width() / window.width(), pane.height() / window.height())
                for pane in self.all
                if pane.contents.isVisible()
            }

    def _change_shape(self, shape: Shape | None) -> None:
        window, stored = self._window, self._stage.settings.geometry
        self.remember()
        self._shape, focused = shape, next((pane for pane in self.all if pane.has_focus), None)
        if shape and not window.restoreState(stored(f"panes_{shape}")):
            self._lay_out_as_usual()
        for pane in self.all:
            if shape:
                pane.setVisible(pane.wanted)
            else:
                window.removeDockWidget(pane)
        if shape and self._front and self._front.wanted:
            self._front.raise_()
        elif shape and not self._front:
            for pane in self.all:
                if pane.wanted and not pane.usual:  # What it showed went with the last run.
                    pane.give_way()
        if shape and focused:
            focused.take_focus()

    def _lay_out_as_usual(self) -> None:
        window, wide = self._window, self._shape is Shape.WIDE
        area = Area.BottomDockWidgetArea if self._shape is Shape.TALL else Area.RightDockWidgetArea
        groups: dict[Place, list[Pane]] = {}
        for pane in self.all:
            window.removeDockWidget(pane)
            groups.setdefault(pane.place if wide else Place.SCORE, []).append(pane)
        firsts = {place: group[0] for place, group in groups.items()}
        columns = [
            column
            for places in ((Place.SCORE, Place.UNDER_SCORE), (Place.TOP_RIGHT, Place.BOTTOM_RIGHT))
            if (column := [firsts[place] for place in places if place in firsts])
        ]
        for top, *_ in columns:
            window.addDockWidget(area, top, ACROSS)
        for column in columns:
            for above, below in pairwise(column):
                window.splitDockWidget(above, below, DOWN)
        for first, *others in groups.values():
            for other in others:
                window.tabifyDockWidget(first, other)
        for pane in self.all:
            pane.setVisible(pane.wanted)
        for first in firsts.values():
            first.raise_()
        shares = {  # of the window's width, and of its height
            Place.SCORE: (0.25, 0.74) if wide else (0.46, 0.36),
            Place.UNDER_SCORE: (0.25, 0.16),
            Place.TOP_RIGHT: (0.34, 0.37),
            Place.BOTTOM_RIGHT: (0.34, 0.53),
        }
        self._share_room({pane: shares[place] for place, pane in firsts.items()})

    def _share_room(self, shares: dict[Pane, tuple[float, float]]) -> None:
        window, panes = self._window, list(shares)
        widths = [round(window.width() * across) for across, _ in shares.values()]
        heights = [round(window.height() * down) for _, down in shares.values()]
        window.resizeDocks(panes, widths, ACROSS)
        window.resizeDocks(panes, heights, DOWN)
        QApplication.sendPostedEvents(window, QEvent.Type.LayoutRequest)

    def _name_tabs(self) -> None:
        """Qt makes a bar wherever panes share a place."""
        own = Qt.FindChildOption.FindDirectChildrenOnly
        for bar in self._window.findChildren(QTabBar, options=own):
            if bar.accessibleName():  # Or it would ask for a layout, which leads here, for ever.
                continue
            bar.setAccessibleName(tr("Panes"))
            bar.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # With one tab, it is left off the screen.
            bar.setElideMode(Qt.TextElideMode.ElideNone)
            names = tr("Earlier tabs"), tr("Later tabs")
            for button, name in zip(bar.findChildren(QToolButton), names, strict=False):
                button.setAccessibleName(name)
                button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
