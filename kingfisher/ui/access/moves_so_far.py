"""The moves of the game on the board, to walk through without leaving it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidgetItem, QSizePolicy

from kingfisher.coach.facts import Pieces
from kingfisher.i18n import tr
from kingfisher.play.board_state import BoardState
from kingfisher.play.questions import numbered_moves
from kingfisher.ui.board.diagram import board_image
from kingfisher.ui.dialog import Dialog
from kingfisher.ui.speech.speaker import Speaker
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, RowList

PICTURE_SIZE = 320


class MovesDialog(Dialog):
    size_in_lines = QSize(44, 26)

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage, tr("The Moves So Far"))
        self._game, self._theme, self._speaker = stage.game.copy(), stage.theme, Speaker(self)
        self._shown, self._aloud = stage.announcer.exact_narrator, stage.announcer.narrator_aloud
        self.moves = RowList(tr("Moves"))
        self.moves.addItem(tr("The start."))
        for move in numbered_moves(self._game):
            item = QListWidgetItem(self._shown.say(move), self.moves)
            item.setData(Qt.ItemDataRole.AccessibleTextRole, self._aloud.say(move))
        self._picture = QLabel()
        self._picture.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        row = QHBoxLayout()
        row.addWidget(self.moves, 1)
        row.addWidget(self._picture)
        self.column.addLayout(row)
        read = Button(tr("Read This &Position"), self._read_position)
        self.buttons.addButton(read, self.buttons.ButtonRole.ActionRole)
        self.finish()
        self.moves.currentRowChanged.connect(self._show)
        self.moves.setCurrentRow(self.moves.count() - 1)
        self.moves.setFocus()

    def _show(self, plies: int) -> None:
        pieces, density = self._game.positions[plies].pieces(), self.devicePixelRatioF()
        arrows = tuple(self._game.moves[:plies][-1:])
        state = BoardState(pieces, self._shown.squares, labelled=True, arrows=arrows)
        picture = QPixmap.fromImage(board_image(state, self._theme, round(PICTURE_SIZE * density)))
        picture.setDevicePixelRatio(density)
        self._picture.setPixmap(picture)

    def _read_position(self) -> None:
        self.moves.setFocus()
        self._speaker.say(self._aloud.say(Pieces(self._game.positions[self.moves.currentRow()])))
