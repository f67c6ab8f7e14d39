"""The board in scene units: a square is 100 wide, and the playing area starts at the origin."""

from PySide6.QtCore import QPointF, QRectF

from kingfisher.narration.square_names import SquareNames

CELL = 100.0
FRAME = 34.0
PLAYING_AREA = QRectF(0, 0, 8 * CELL, 8 * CELL)
BOARD = PLAYING_AREA.adjusted(-FRAME, -FRAME, FRAME, FRAME)


def cell_rect(row: int, column: int) -> QRectF:
    return QRectF(column * CELL, row * CELL, CELL, CELL)


def square_rect(square: int, names: SquareNames) -> QRectF:
    return cell_rect(*names.cell(square))


def centre(square: int, names: SquareNames) -> QPointF:
    return square_rect(square, names).center()


def square_under(point: QPointF, names: SquareNames) -> int | None:
    return names.square_at(int(point.y() // CELL), int(point.x() // CELL))
