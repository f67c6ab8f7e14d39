"""Two people side by side, with the games that each has won."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from kingfisher.canal.animals import art_of
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.words import draws
from kingfisher.i18n import tr
from kingfisher.rules import Piece, Side
from kingfisher.storage.roster import Roster
from kingfisher.ui.board.cookies import piece_pixmap
from kingfisher.ui.drawing import icon
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Heading, label

PICTURE_SIZE = 56
CENTRE = Qt.AlignmentFlag.AlignCenter


class Scoreboard(QWidget):
    def __init__(self, controller: GameController, roster: Roster, stage: Stage) -> None:
        super().__init__(stage)
        self._controller, self._roster, self._stage = controller, roster, stage
        self._pictures = {side: QLabel(alignment=CENTRE) for side in Side}
        self._names = {side: Heading() for side in Side}
        self.score, self._draws = Heading(scale=1.8), label(look="quiet")
        self.score.setWordWrap(False)
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setVerticalSpacing(2)
        for side, column in zip(Side, (0, 2), strict=True):
            grid.addWidget(self._pictures[side], 0, column)
            grid.addWidget(self._names[side], 1, column)
            grid.setColumnStretch(column, 1)
        grid.addWidget(self.score, 0, 1)
        grid.addWidget(self._draws, 1, 1)
        for text in (*self._names.values(), self.score, self._draws):
            text.setAlignment(CENTRE)
        for signal in (controller.updated, controller.announcer.reworded, stage.restyled):
            signal.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if not (score := self._controller.running_score):
            return
        narrator = self._controller.announcer.narrator
        self.score.setText(
            tr("{first} : {second}", "a score").format(first=score.black, second=score.white)
        )
        self.score.setAccessibleName(narrator.say(score))
        self._draws.setText(draws(score.drawn))
        for side in Side:
            self._names[side].setText(narrator.name(side))
            self._pictures[side].setPixmap(self._picture(narrator.cast.names[side], side))

    def _picture(self, name: str, side: Side) -> QPixmap:
        """A guest goes by their piece."""
        density = self.devicePixelRatioF()
        if not (person := self._roster.called(name)):
            return piece_pixmap(Piece(side), self._stage.theme, PICTURE_SIZE, density)
        size = round(PICTURE_SIZE * density)
        pixmap = icon(art_of(person.picture), size=size).pixmap(size)
        pixmap.setDevicePixelRatio(pixmap.width() / PICTURE_SIZE)
        return pixmap
