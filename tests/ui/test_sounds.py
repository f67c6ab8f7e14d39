"""Sounds, on a machine whose audio devices come and go."""

import sys
import wave
from array import array
from itertools import pairwise
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal


@pytest.fixture
def machine(monkeypatch):
    """Stands for QtMultimedia, where an effect keeps the default device of when it was made."""
    outputs, watchers, played, files = [], [], [], []

    class Devices(QObject):
        audioOutputsChanged = Signal()
        audioOutputs = staticmethod(outputs.copy)

        def __init__(self, parent):
            super().__init__(parent)
            watchers.append(self)

    class Effect(QObject):
        def setSource(self, url):
            self.sound = (url.fileName(), outputs[0])
            files.append(url.toLocalFile())

        def play(self):
            played.append(self.sound)

    def plug_in(*devices):
        outputs[:] = devices
        for watcher in watchers:
            watcher.audioOutputsChanged.emit()

    module = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", module)
    return SimpleNamespace(plug_in=plug_in, watchers=watchers, played=played, files=files)


def test_sounds_follow_the_devices_that_come_and_go_after_the_start(machine, start):
    player = start(sound=True)
    player.wait_until(lambda: machine.watchers)
    for devices in ([], ["headphones"], [], ["speakers"]):
        machine.plug_in(*devices)
        player.type_move("1-32")
    assert machine.played == [("refusal.wav", "headphones"), ("refusal.wav", "speakers")]


def test_a_squares_sound_tells_its_column_its_row_and_what_stands_on_it(machine, start):
    player = start(sound=True)
    player.wait_until(lambda: machine.watchers)
    machine.plug_in("headphones")
    player.keys("Left")
    assert machine.played == []
    player.prefer(square_sounds=True)

    def hear(square, fen):
        player.set_position(fen)
        player.walk_to(16)
        player.walk_to(square)
        with wave.open(machine.files[-1]) as file:
            samples = array("h", file.readframes(file.getnframes()))
        return samples[0::2], samples[1::2]

    def pitch(ear):
        return sum(a < 0 <= b for a, b in pairwise(ear))

    near_left, near_right = hear(4, "B:W30:B4,5,28")
    far_left, far_right = hear(21, "B:W30:B4,5,21")
    assert max(near_right) == max(far_left) == 0
    assert 0 < pitch(near_left) < pitch(far_right)
    fens = ("B:W30:B1", "B:W30:B18", "B:W30:BK18", "B:W18:B1", "B:WK18:B1")
    assert len({hear(18, fen)[0].tobytes() for fen in fens}) == 5
