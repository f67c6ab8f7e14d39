"""Quiet sounds. Without QtMultimedia or an audio device the game is silent, and otherwise whole."""

from importlib import resources
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QUrl

from kingfisher.play.announcer import Cue
from kingfisher.storage.preferences import Settings

if TYPE_CHECKING:
    from PySide6.QtMultimedia import QSoundEffect


class Sounds(QObject):
    def __init__(self, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._settings = settings
        self._effects: dict[Cue, QSoundEffect] | None = None

    def load(self) -> None:
        """Slow enough to be kept out of the start, and out of the first move."""
        if self._effects is not None or not self._settings.preferences.sound:
            return
        self._effects = {}
        try:
            from PySide6.QtMultimedia import QMediaDevices, QSoundEffect
        except ImportError:
            return
        if QMediaDevices.audioOutputs():
            folder = resources.files("kingfisher.resources") / "sounds"
            for cue in Cue:
                effect = self._effects[cue] = QSoundEffect(self)
                effect.setSource(QUrl.fromLocalFile(str(folder / f"{cue}.wav")))

    def play(self, cue: Cue) -> None:
        if self._effects and self._settings.preferences.sound:
            self._effects[cue].play()
