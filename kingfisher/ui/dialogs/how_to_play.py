"""How to Play: a picture and a few words for each topic."""

from dataclasses import replace

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel, QListWidgetItem, QSizePolicy, QWidget

from kingfisher.i18n import tr
from kingfisher.narration.how_to_play import pages
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.phrases import filled, sentences
from kingfisher.play.board_state import BoardState
from kingfisher.rules import Game
from kingfisher.ui.board.diagram import board_image
from kingfisher.ui.dialogs.nonblocking import Dialog
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Heading, RowList, Scroller, label, page

PICTURE_SIZE = 340


class HowToPlayDialog(Dialog):
    size_in_lines = QSize(48, 39)

    def __init__(self, parent: QWidget, theme: Theme, narrator: Narrator) -> None:
        super().__init__(parent, tr("How to Play"))
        self._theme, self._pages, self._narrator = theme, pages(), narrator
        self.topics = RowList(tr("Topics"))
        self.topics.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        for each in self._pages:
            # A listener gets the whole page with its title, without leaving the list.
            text = filled(replace(narrator, aloud=True), each.text)
            spoken = sentences(f"{each.title.rstrip('?')}:", *text.splitlines())
            QListWidgetItem(each.title, self.topics).setData(
                Qt.ItemDataRole.AccessibleTextRole, spoken
            )
        self._title, self._text, self._picture = Heading(scale=1.35), label(), QLabel()
        self._picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        contents = QWidget()
        page(contents, self._title, self._text, self._picture).addStretch()
        reading = Scroller(contents)
        reading.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        reading.setAccessibleName(tr("Page"))
        # Orca reads out a dialog's loose labels as it opens, and the list says the same words.
        self._text.setBuddy(reading)
        reading.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        row = QHBoxLayout()
        row.addWidget(self.topics, 1)
        row.addWidget(reading, 2)
        self.column.addLayout(row)
        self.finish()
        self.topics.currentRowChanged.connect(self._turn_to)
        self.topics.setCurrentRow(0)

    def _turn_to(self, row: int) -> None:
        shown, density = self._pages[row], self.devicePixelRatioF()
        game = Game(shown.fen, captures_optional=True)
        arrows = tuple(game.copy().push(move) for move in shown.moves.split())
        state = BoardState(game.position.pieces(), arrows=arrows)
        picture = QPixmap.fromImage(board_image(state, self._theme, round(PICTURE_SIZE * density)))
        picture.setDevicePixelRatio(density)
        self._title.setText(shown.title)
        self._text.setText(filled(self._narrator, shown.text))
        self._picture.setPixmap(picture)
