"""Scanning costs nothing until it is switched on."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.ui.access.scanning.scanner import Scanner


class Scanning(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._scanner: Scanner | None = None
        stage.preferences_changed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        wanted = self._stage.preferences.scanning
        if wanted and not self._scanner:
            from kingfisher.ui.access.scanning.scanner import Scanner

            self._scanner = Scanner(self._stage)
        elif self._scanner and not wanted:
            self._scanner.stop()
            self._scanner = None
