"""Otis's portrait, put together from his head, a face and a thought."""

from enum import StrEnum

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from kingfisher.i18n import tr
from kingfisher.ui.drawing import picture


class Face(StrEnum):
    """Named as its picture is."""

    AMAZED = "amazed"
    PLEASED = "pleased"
    SHEEPISH = "sheepish"
    CHEERING = "cheering"
    KIND = "kind"
    WINKING = "winking"


def draw_otis(painter: QPainter, area: QRectF, face: Face | None, thinking: bool = False) -> None:
    if face:
        layers = ["otis-head", f"otis-{face}"] + ["otis-thought"] * thinking
    else:
        layers = ["otis-thinking" if thinking else "otis"]
    for layer in layers:
        picture(layer).render(painter, area)


def portrait_name(face: Face | None, thinking: bool) -> str:
    if thinking:
        return tr("Otis, thinking")
    return {
        None: tr("Otis the otter"),
        Face.AMAZED: tr("Otis, amazed"),
        Face.PLEASED: tr("Otis, smiling"),
        Face.SHEEPISH: tr("Otis, blushing"),
        Face.CHEERING: tr("Otis, cheering"),
        Face.KIND: tr("Otis, holding out a paw"),
        Face.WINKING: tr("Otis, winking"),
    }[face]
