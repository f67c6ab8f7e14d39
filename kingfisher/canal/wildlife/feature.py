"""Chooses when and where. No timer runs while the window is hidden or motion is reduced."""

import random
from itertools import cycle

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QTimer

from kingfisher.canal.wildlife.visitor import KINDS, SIZE, Visitor
from kingfisher.canal.window import Canal

PAUSES = (20_000, 45_000)  # milliseconds, at least and at most


class Feature(QObject):
    def __init__(self, canal: Canal) -> None:
        super().__init__(canal)
        self._stage, self._kinds, self._shown = canal.stage, cycle(KINDS), False
        self.timer = QTimer(self, singleShot=True)
        self.timer.timeout.connect(self._stir)
        canal.installEventFilter(self)
        canal.stage.preferences_changed.connect(self._wait)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide):  # Minimising sends these too.
            self._shown = event.type() == QEvent.Type.Show
            self._wait()
        return False

    def _wait(self) -> None:
        if self._shown and not self._stage.preferences.reduced_motion:
            self.timer.start(random.randint(*PAUSES))
        else:
            self.timer.stop()
            for visitor in self._stage.findChildren(Visitor):
                visitor.close()

    def _stir(self) -> None:
        self._wait()
        stage = self._stage
        if not (stage.theme.scenery and stage.window().windowHandle().isExposed()):
            return
        # On the nearest water, so that it passes in front of whatever stands in the canal.
        top = stage.height() - SIZE.height()
        places = [QRect(QPoint(x, top), SIZE) for x in range(0, stage.width() - SIZE.width(), 20)]
        if places := list(filter(stage.is_open_to_view, places)):
            Visitor(stage, next(self._kinds), random.choice(places))
