"""Plays a line on the board, move by move, without touching the game."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, QTimer, Signal

from kingfisher.rules import Move, Position

PAUSE_MILLISECONDS = 650


class LinePreview(QObject):
    stepped = Signal(object)  # the Move just shown, or None when the real position is back

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.position: Position | None = None
        self.last_move: Move | None = None
        self._remaining: list[Move] = []
        self._hop_milliseconds = 0
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._step)

    def play(self, position: Position, line: Sequence[Move], hop_milliseconds: int) -> None:
        self.position, self.last_move = position, None
        self._remaining, self._hop_milliseconds = list(line), hop_milliseconds
        self.stepped.emit(None)
        self._timer.start(hop_milliseconds)

    def stop(self) -> None:
        self._timer.stop()
        if self.position:
            self.position = None
            self.stepped.emit(None)

    def _step(self) -> None:
        if not (self.position and self._remaining):
            self.stop()
            return
        move = self.last_move = self._remaining.pop(0)
        self.position = self.position.play(move)
        pause = PAUSE_MILLISECONDS * (1 if self._remaining else 2)
        self._timer.start(self._hop_milliseconds * (len(move.path) - 1) + pause)
        self.stepped.emit(move)
