"""Sounds, on a machine whose audio devices come and go."""

import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QObject, Signal


@pytest.fixture
def machine(monkeypatch):
    """Stands for QtMultimedia, where an effect keeps the default device of when it was made."""
    outputs, watchers, played = [], [], []

    class Devices(QObject):
        audioOutputsChanged = Signal()
        audioOutputs = staticmethod(outputs.copy)

        def __init__(self, parent):
            super().__init__(parent)
            watchers.append(self)

    class Effect(QObject):
        def setSource(self, url):
            self.sound = (url.fileName(), outputs[0])

        def play(self):
            played.append(self.sound)

    def plug_in(*devices):
        outputs[:] = devices
        for watcher in watchers:
            watcher.audioOutputsChanged.emit()

    module = SimpleNamespace(QMediaDevices=Devices, QSoundEffect=Effect)
    monkeypatch.setitem(sys.modules, "PySide6.QtMultimedia", module)
    return SimpleNamespace(plug_in=plug_in, watchers=watchers, played=played)


def test_sounds_follow_the_devices_that_come_and_go_after_the_start(machine, start):
    player = start(sound=True)
    player.wait_until(lambda: machine.watchers)
    for devices in ([], ["headphones"], [], ["speakers"]):
        machine.plug_in(*devices)
        player.type_move("1-32")
    assert machine.played == [("refusal.wav", "headphones"), ("refusal.wav", "speakers")]
