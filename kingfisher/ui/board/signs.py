"""A lesson's signs. Their shapes tell them apart, with or without colour."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainter

from kingfisher.coach.tasks import Sign
from kingfisher.ui.board.stars import draw_star
from kingfisher.ui.drawing import picture, square_around
from kingfisher.ui.theme import Theme


def draw_sign(painter: QPainter, sign: Sign, centre: QPointF, radius: float, theme: Theme) -> None:
    if sign is Sign.STAR:
        draw_star(painter, centre, radius, theme)
    else:
        picture(f"sign-{sign.value}").render(painter, square_around(centre, radius))
