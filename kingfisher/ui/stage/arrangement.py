"""Where the board and its cards go: side by side, or the cards underneath in a tall window."""

from PySide6.QtCore import QSize
from PySide6.QtWidgets import QBoxLayout, QWidget

from kingfisher.ui.stage.side_panel import SidePanel

MARGIN = 12


class Arrangement(QBoxLayout):
    def __init__(self, board: QWidget, side: SidePanel) -> None:
        super().__init__(QBoxLayout.Direction.LeftToRight)
        self._board, self._side = board, side
        self.setSpacing(MARGIN)
        self.addWidget(board, 1)
        self.addWidget(side)

    def fit(self, room: QSize, *, fills: bool) -> None:
        """Whichever way makes the board larger. `fills` is for cards that can use much room."""
        line = self._side.fontMetrics().height()
        width, height = room.width() - MARGIN, room.height() - MARGIN
        narrowest, widest = (21 * line, 36 * line) if fills else (16 * line, 24 * line)
        side = min(max(width - room.height(), min(narrowest, width * 2 // 5)), widest)
        side = max(side, self._side.least_width())
        above = min(room.width(), height - min(narrowest, height * 2 // 5))
        if above > min(room.height(), max(width - side, self._board.minimumWidth())):
            self._side.header.fit(height - above, shares=fills)
            self._put_under(room, above, line)
        else:
            self._side.header.fit(room.height(), shares=fills)
            self._put_beside(room, min(side, max(width - self._board.minimumWidth(), 1)))

    def fit_few(self, room: QSize) -> None:
        """The cards go under the board, unless there is width to spare."""
        line = self._side.fontMetrics().height()
        self._side.header.fit_few()
        if (spare := room.width() - MARGIN - room.height()) >= 15 * line:
            self._put_beside(room, max(min(spare, 24 * line), self._side.least_width()))
        else:
            self._side.set_abreast(False)
            self._side.setMaximumWidth(room.width())
            cards = min(self._side.height_needed(room.width()), room.height() * 2 // 5)
            self._share(QBoxLayout.Direction.TopToBottom, room.height() - MARGIN - cards, cards, 0)

    def _put_beside(self, room: QSize, side: int) -> None:
        rest = room.width() - MARGIN - side
        spare = max(rest - room.height(), 0) // 2
        self._side.set_abreast(False)
        self._side.setMaximumWidth(side)
        self._share(QBoxLayout.Direction.LeftToRight, rest - 2 * spare, side, spare)

    def _put_under(self, room: QSize, board: int, line: int) -> None:
        self._side.set_abreast(room.width() >= max(34 * line, self._side.least_width(abreast=True)))
        self._side.setMaximumWidth(room.width())
        self._share(QBoxLayout.Direction.TopToBottom, board, room.height() - MARGIN - board, 0)

    def _share(self, direction: QBoxLayout.Direction, board: int, side: int, spare: int) -> None:
        self.setDirection(direction)
        self.setContentsMargins(spare, 0, spare, 0)
        self.setStretch(0, board)
        self.setStretch(1, side)
