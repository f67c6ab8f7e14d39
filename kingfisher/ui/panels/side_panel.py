"""The column beside the board. It scrolls, so that large text is never cut off."""

from PySide6.QtCore import QRectF, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from kingfisher.i18n import tr
from kingfisher.ui.modes.mode import Mode
from kingfisher.ui.panels.header import Header
from kingfisher.ui.panels.move_box import MoveBox
from kingfisher.ui.widgets import Button, Scroller, stack


class SidePanel(Scroller):
    home_requested = Signal()

    def __init__(self) -> None:
        contents = QWidget()
        super().__init__(contents)
        self.setProperty("look", "clear")
        self.header, self.move_box = Header(), MoveBox()
        self.way_home = Button(tr("Bac&k to My Game"), self.home_requested.emit)
        self.spare = QWidget()
        self.spare.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        contents.setProperty("look", "clear")
        self._column = stack(contents, self.header, self.move_box, self.way_home)
        self._column.addWidget(self.spare, 1)
        self._panel: QWidget | None = None

    def show_mode(self, mode: Mode) -> None:
        if self._panel:
            self._column.removeWidget(self._panel)
            self._panel.hide()
        self._panel = mode.panel
        self._column.insertWidget(1, mode.panel, int(mode.fills_side))
        mode.panel.show()
        self.spare.setVisible(not mode.fills_side)

    def add_above_move_box(self, widget: QWidget) -> None:
        self._column.insertWidget(self._column.indexOf(self.move_box), widget)

    def least_width(self) -> int:
        contents = self._column.minimumSize().width()
        return contents + self.verticalScrollBar().sizeHint().width()

    def spare_room(self, within: QWidget) -> QRectF:
        """What the cards leave uncovered at the foot, reaching to the corner of `within`."""
        if not self.spare.isVisible():
            return QRectF()
        return QRectF(
            self.spare.mapTo(within, self.spare.rect().topLeft()), within.rect().bottomRight()
        )
