"""One skill: its picture, a row of cookies that fills up, and the way to practise it."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from kingfisher.canal.skills.words import evidence, grade_text, practise_text
from kingfisher.i18n import tr
from kingfisher.learner.lessons import Skill
from kingfisher.learner.skills import TOP_GRADE, Standing
from kingfisher.learner.words import skill_name
from kingfisher.narration.phrases import sentences
from kingfisher.rules import Piece, Side
from kingfisher.ui.board.cookies import draw_piece
from kingfisher.ui.board.layout import CELL
from kingfisher.ui.drawing import NO_BRUSH, paint_with, pen, picture
from kingfisher.ui.speech.roles import leave_unread
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Button, Heading, label

_PICTURE, _COOKIE = 64, 36


class _Picture(QWidget):
    def __init__(self, skill: Skill) -> None:
        super().__init__()
        self._name = f"skill-{skill.value}"
        self.setFixedSize(_PICTURE, _PICTURE)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            picture(self._name).render(painter, QRectF(self.rect()))


class _Cookies(QWidget):
    """The last of the row is a king."""

    def __init__(self, count: int, theme: Theme) -> None:
        super().__init__()
        self._count, self._theme = count, theme
        self.setFixedSize(QSize(TOP_GRADE * _COOKIE, _COOKIE))

    def paintEvent(self, event: QPaintEvent) -> None:
        side = Side.WHITE if self._theme.night else Side.BLACK
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(_COOKIE / CELL, _COOKIE / CELL)
            painter.translate(CELL / 2, CELL / 2)
            for place in range(1, TOP_GRADE + 1):
                if place <= self._count:
                    draw_piece(painter, Piece(side, place == TOP_GRADE), self._theme)
                else:
                    paint_with(painter, pen(self._theme.outline, 4), NO_BRUSH)
                    painter.drawEllipse(QPointF(), 0.3 * CELL, 0.3 * CELL)
                painter.translate(CELL, 0)


class SkillCard(QFrame):
    def __init__(
        self, skill: Skill, standing: Standing, theme: Theme, practise: Callable[[], object]
    ) -> None:
        super().__init__()
        self.setProperty("look", "card")
        leave_unread(self)  # Its button says it all.
        self.button = Button(practise_text(skill), practise)
        self.button.set_picture("puzzle", 24)
        spoken = sentences(grade_text(skill, standing), tr("Practise this."))
        self.button.setAccessibleName(spoken)
        self.button.setAccessibleDescription(evidence(skill, standing))
        grid = QGridLayout(self)
        grid.addWidget(_Picture(skill), 0, 0, 2, 1)
        grid.addWidget(Heading(skill_name(skill), 1.25), 0, 1)
        grid.addWidget(_Cookies(standing.grade, theme), 1, 1)
        grid.addWidget(label(evidence(skill, standing), "quiet"), 2, 0, 1, 2)
        grid.addWidget(self.button, 3, 0, 1, 2)
        grid.setRowStretch(2, 1)
        grid.setColumnStretch(1, 1)
