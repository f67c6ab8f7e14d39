"""The cards beside the board, or under it. It scrolls, so that large text is never cut off."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QVBoxLayout, QWidget

from kingfisher.ui.stage.header import Header
from kingfisher.ui.stage.mode import Mode
from kingfisher.ui.stage.move_box import MoveBox
from kingfisher.ui.widgets import Button, Scroller, stack


class SidePanel(Scroller):
    home_requested = Signal()

    def __init__(self, way_home: str, *, with_otis: bool) -> None:
        contents = QWidget()
        super().__init__(contents)
        self.setProperty("look", "clear")
        self.header, self.move_box = Header(with_otis=with_otis), MoveBox()
        self.way_home = Button(
            way_home, self.home_requested.emit, art="do-board" if with_otis else ""
        )
        self.spare = QWidget()
        self.spare.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        contents.setProperty("look", "clear")
        self._head, self._column = QVBoxLayout(), QVBoxLayout()
        self._both = stack(contents)
        self._both.addLayout(self._head)
        self._both.addLayout(self._column, 1)
        self._head.addWidget(self.header)
        self._head.addStretch(1)
        self._column.addWidget(self.move_box)
        self._column.addWidget(self.way_home)
        self._column.addWidget(self.spare, 1)
        self._panel: QWidget | None = None

    def show_mode(self, mode: Mode) -> None:
        if self._panel:
            self._column.removeWidget(self._panel)
            self._panel.hide()
        self._panel = mode.panel
        self._column.insertWidget(0, mode.panel, int(mode.fills_side))
        mode.panel.show()
        self.spare.setVisible(not mode.fills_side and not mode.has_panes)

    def add_under_header(self, widget: QWidget) -> None:
        self._head.insertWidget(1, widget)

    def add_above_move_box(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.indexOf(self.move_box), widget)

    def set_abreast(self, abreast: bool) -> None:
        """Whether the header stands beside the other cards, and not above them."""
        ways = QBoxLayout.Direction
        self._both.setDirection(ways.LeftToRight if abreast else ways.TopToBottom)
        self._both.setStretch(0, int(abreast))
        self._both.setStretch(1, 2 if self.spare.isHidden() else 1)

    def least_width(self, *, abreast: bool = False) -> int:
        widths = (self._head.minimumSize().width(), self._column.minimumSize().width())
        contents = sum(widths) + self._both.spacing() if abreast else max(widths)
        return contents + self.verticalScrollBar().sizeHint().width()

    def height_needed(self, width: int) -> int:
        return self._both.totalHeightForWidth(width) + 2

    def spare_room(self, within: QWidget) -> QRectF:
        """What the cards leave uncovered at the foot, reaching to the corner of `within`."""
        if not self.spare.isVisible():
            return QRectF()
        return QRectF(
            self.spare.mapTo(within, self.spare.rect().topLeft()), within.rect().bottomRight()
        )
