"""Makes the game's sounds from sine waves and noise."""

import math
import random
import struct
import wave
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

RATE = 22050
PEAK = 0.25  # of full scale, so that speech stays on top


class Note(NamedTuple):
    start: float  # seconds
    hertz: float
    decay: float  # seconds to fall to 1/e
    crunch: float = 0.0  # the share of noise


SOUNDS = {
    "step": [Note(0, 310, 0.022, 0.25)],
    "jump": [Note(0, 420, 0.018, 0.9), Note(0.045, 560, 0.018, 0.9), Note(0.1, 360, 0.03, 0.5)],
    "crown": [Note(0, 784, 0.09), Note(0.07, 1047, 0.09), Note(0.14, 1568, 0.14)],
    "refusal": [Note(0, 175, 0.035), Note(0.11, 147, 0.045)],
    "low-time": [Note(0.16 * n, 1175, 0.014, 0.15) for n in range(3)],
    "win": [Note(0.13 * n, hertz, 0.2) for n, hertz in enumerate((523, 659, 784, 1047))],
    "loss": [Note(0.2 * n, hertz, 0.2) for n, hertz in enumerate((440, 392, 349))],
    "draw": [Note(0, 523, 0.16), Note(0.22, 523, 0.2)],
}


def render(notes: Sequence[Note]) -> bytes:
    """Sixteen-bit samples of struck wooden bars."""
    noise = random.Random(0)
    samples = [0.0] * int(RATE * max(note.start + 6 * note.decay for note in notes))
    for note in notes:
        first = int(note.start * RATE)
        for index in range(first, len(samples)):
            time = (index - first) / RATE
            phase = math.tau * note.hertz * time
            tone = math.sin(phase) + 0.3 * math.sin(4 * phase) * math.exp(-3 * time / note.decay)
            envelope = min(time / 0.002, 1) * math.exp(-time / note.decay)
            samples[index] += (tone + note.crunch * noise.uniform(-1, 1)) * envelope
    scale = PEAK * 32767 / max(map(abs, samples))
    return struct.pack(f"<{len(samples)}h", *(round(sample * scale) for sample in samples))


def run_sounds(folder: Path) -> None:
    for name, notes in SOUNDS.items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(render(notes))
