"""A sound for the focused square: its column is left to right, and its row is low to high."""

import math
import struct
import wave
from pathlib import Path

from PySide6.QtCore import QObject, QTemporaryDir

from kingfisher.ui.stage import Stage

RATE = 22050
PEAK = 0.2  # of full scale, so that speech stays on top
SCALE = (523, 494, 440, 392, 349, 330, 294, 262)  # hertz, for the rows from the top down
SECOND_STRIKE = 0.08  # seconds: a king is struck twice

# The strength of each harmonic, and the seconds to fall to 1/e.
VOICES = {
    "empty": ((1.0,), 0.008),  # a tick
    "mine": ((1.0, 0.25), 0.04),  # a bell
    "theirs": ((0.6, 0.0, 0.7, 0.0, 0.6, 0.0, 0.5), 0.04),  # a reed
}


class SquareSounds(QObject):
    """Each sound is made when it is first wanted, in a few milliseconds."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._folder: QTemporaryDir | None = None
        stage.squares.reached.connect(self._play)

    def _play(self, square: int) -> None:
        stage = self._stage
        if not (stage.preferences.square_sounds and stage.preferences.sound):
            return
        piece = stage.board.selection.pieces().get(square)
        row, column = stage.narrator.squares.cell(square)
        mine = stage.narrator.cast.listener or stage.game.turn
        voice = "empty" if not piece else "mine" if piece.side is mine else "theirs"
        strikes = 2 if piece and piece.king else 1
        self._folder = self._folder or QTemporaryDir()
        if not self._folder.isValid():
            return
        path = Path(self._folder.filePath(f"{voice}-{strikes}-{row}-{column}.wav"))
        try:
            if not path.exists():
                _write(path, _render(voice, strikes, SCALE[row]), column)
        except OSError:  # A full disk. The square is still spoken.
            return
        stage.sounds.play_file(path)


def _render(voice: str, strikes: int, hertz: float) -> list[float]:
    harmonics, decay = VOICES[voice]
    strike = [
        min(time / 0.002, 1)
        * math.exp(-time / decay)
        * sum(part * math.sin(math.tau * hertz * n * time) for n, part in enumerate(harmonics, 1))
        for time in (index / RATE for index in range(int(5 * decay * RATE)))
    ]
    return strike[: int(SECOND_STRIKE * RATE)] * (strikes - 1) + strike


def _write(path: Path, samples: list[float], column: int) -> None:
    """The column shares it between the ears, at one loudness."""
    angle, scale = column / 7 * math.pi / 2, PEAK * 32767 / max(map(abs, samples))
    ears = scale * math.cos(angle), scale * math.sin(angle)
    frames = [round(sample * ear) for sample in samples for ear in ears]
    with wave.open(str(path), "wb") as file:
        file.setparams((2, 2, RATE, 0, "NONE", ""))
        file.writeframes(struct.pack(f"<{len(frames)}h", *frames))
