"""Two people side by side, with the games that each has won."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QHBoxLayout, QLabel

from kingfisher.coach.facts import RunningScore
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator
from kingfisher.narration.people_words import draws
from kingfisher.rules import Piece, Side
from kingfisher.storage.roster import Roster
from kingfisher.ui.board.cookies import piece_pixmap
from kingfisher.ui.drawing import icon
from kingfisher.ui.people_pictures import art_of
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Card, Heading, label

PICTURE_SIZE = 56
CENTRE = Qt.AlignmentFlag.AlignCenter


class ScoreCard(Card):
    def __init__(self, roster: Roster) -> None:
        super().__init__()
        self._roster = roster
        self._pictures = {side: QLabel(alignment=CENTRE) for side in Side}
        self._names = {side: label() for side in Side}
        self.score, self._draws = Heading(scale=1.8), label(look="quiet")
        self.score.setWordWrap(False)
        faces, names = QHBoxLayout(), QHBoxLayout()
        for side in Side:
            faces.addWidget(self._pictures[side], 1)
            names.addWidget(self._names[side], 1)
        faces.insertWidget(1, self.score)
        self.column.addLayout(faces)
        self.column.addLayout(names)
        self.column.addWidget(self._draws)
        for text in (*self._names.values(), self.score, self._draws):
            text.setAlignment(CENTRE)

    def show_score(self, score: RunningScore, narrator: Narrator, theme: Theme) -> None:
        self.score.setText(
            tr("{first} : {second}", "a score").format(first=score.black, second=score.white)
        )
        self.score.setAccessibleName(narrator.say(score))
        self._draws.setText(draws(score.drawn))
        self._draws.setVisible(bool(score.drawn))
        for side in Side:
            self._names[side].setText(narrator.name(side))
            self._pictures[side].setPixmap(self._picture(narrator.cast.names[side], side, theme))

    def _picture(self, name: str, side: Side, theme: Theme) -> QPixmap:
        """A guest goes by their piece."""
        density = self.devicePixelRatioF()
        if not (person := self._roster.called(name)):
            return piece_pixmap(Piece(side), theme, PICTURE_SIZE, density)
        size = round(PICTURE_SIZE * density)
        pixmap = icon(art_of(person.picture), size=size).pixmap(size)
        pixmap.setDevicePixelRatio(pixmap.width() / PICTURE_SIZE)
        return pixmap
