"""The board as a picture file."""

from PySide6.QtCore import QBuffer, QPoint, QRect, QSize, Qt
from PySide6.QtGui import QImage, QImageWriter, QPaintDevice, QPainter
from PySide6.QtSvg import QSvgGenerator

from kingfisher.play.board_state import BoardState
from kingfisher.ui.board import marks
from kingfisher.ui.board.cookies import draw_piece
from kingfisher.ui.board.layout import BOARD, centre
from kingfisher.ui.board.surface import draw_surface
from kingfisher.ui.theme import Theme

SIZE = QSize(1200, 1200)


def diagram(state: BoardState, theme: Theme, description: str, *, svg: bool) -> bytes:
    """The pieces, with the square numbers and arrows if they are showing."""
    state = BoardState(state.pieces, state.names, state.labelled, arrows=state.arrows)
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    if svg:
        drawing = QSvgGenerator()
        drawing.setOutputDevice(buffer)
        drawing.setSize(SIZE)
        drawing.setViewBox(QRect(QPoint(), SIZE))
        drawing.setTitle("Kingfisher")
        drawing.setDescription(description)
        _paint(drawing, state, theme)
    else:
        image = board_image(state, theme, SIZE.width())
        image.setText("Description", description)
        QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def board_image(state: BoardState, theme: Theme, size: int) -> QImage:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    _paint(image, state, theme)
    return image


def _paint(device: QPaintDevice, state: BoardState, theme: Theme) -> None:
    with QPainter(device) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(device.width() / BOARD.width(), device.height() / BOARD.height())
        painter.translate(-BOARD.topLeft())
        draw_surface(painter, theme)
        for square, piece in state.pieces.items():
            painter.save()
            painter.translate(centre(square, state.names))
            draw_piece(painter, piece, theme)
            painter.restore()
        marks.draw_over_pieces(painter, state, theme)
