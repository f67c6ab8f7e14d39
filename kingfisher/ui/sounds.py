"""Quiet sounds. Without QtMultimedia or an audio device the game is silent, and otherwise whole."""

from importlib import resources
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from kingfisher.play.announcer import Cue
from kingfisher.storage.preferences import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QMediaDevices, QSoundEffect


class Sounds(QObject):
    """Plays each cue on the system's default device, whenever there is one."""

    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._devices: QMediaDevices | None = None
        self._effects: dict[Cue, QSoundEffect] = {}
        self._spare: QSoundEffect | None = None  # for any other file

    def load(self) -> None:
        """Slow enough to be kept out of the start, and out of the first move."""
        if self._devices is not None or not self._settings.preferences.sound:
            return
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        self._devices, self._effect_kind = QMediaDevices(self), QSoundEffect
        self._devices.audioOutputsChanged.connect(self._make_effects)
        self._make_effects()

    def _make_effects(self) -> None:
        """An effect stays with the device that it was made for."""
        assert self._devices
        while self._effects:
            self._effects.popitem()[1].deleteLater()
        if self._spare:
            self._spare.deleteLater()
        self._spare = self._effect_kind(self) if self._devices.audioOutputs() else None
        if self._spare:
            folder = resources.files("kingfisher.resources") / "sounds"
            for cue in Cue:
                effect = self._effects[cue] = self._effect_kind(self)
                effect.setSource(QUrl.fromLocalFile(str(folder / f"{cue}.wav")))

    def play(self, cue: Cue) -> None:
        if self._effects and self._settings.preferences.sound:
            self._effects[cue].play()

    def play_file(self, path: Path) -> None:
        """It cuts short the file before it."""
        if self._spare:
            self._spare.setSource(QUrl.fromLocalFile(str(path)))
            self._spare.play()
