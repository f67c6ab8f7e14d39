"""Beside the three moments: one button for each, and the ways to try one again."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QHBoxLayout, QProgressBar, QWidget

from kingfisher.canal.moments.controller import MomentsController, Phase
from kingfisher.canal.moments.facts import COSTLY_MOMENTS
from kingfisher.canal.moments.words import title
from kingfisher.canal.pictures import ListenButton
from kingfisher.i18n import tr
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, stack

PICTURE_SIZE = 36


class MomentsPanel(QWidget):
    def __init__(
        self,
        controller: MomentsController,
        stage: Stage,
        try_again: Callable[[], object],
        play_again: Callable[[], object],
    ) -> None:
        super().__init__()
        self._controller = controller
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Looking through the game"))
        self.tiles = [
            Button("", partial(controller.show, index), "tile")
            for index in range(1 + COSTLY_MOMENTS)
        ]
        for tile in self.tiles:
            tile.setCheckable(True)
        self._choices = FlowOfButtons(
            Button(tr("&Try Again"), try_again, "primary", art="do-take-back"),
            Button(tr("&Watch"), controller.watch, art="do-watch"),
        )
        self._hint = Button(tr("Hi&nt"), controller.hint, art="do-hint")
        self._back = Button(tr("Back to the M&oments"), controller.go_back, art="do-look-back")
        self._listen = ListenButton(stage.reader, stage.message_to_read)
        self._card = Card(self.progress, *self.tiles, self._choices)
        row = QHBoxLayout()
        row.addWidget(self._hint, 1)
        row.addWidget(self._listen)
        self._card.column.addLayout(row)
        self._card.column.addWidget(self._back)
        stack(self, self._card, Button(tr("Play &Again"), play_again, art="do-again"))
        controller.updated.connect(self._refresh)
        controller.announcer.reworded.connect(self._refresh)
        controller.progressed.connect(self._show_progress)

    def _show_progress(self, done: int, total: int) -> None:
        self.progress.setMaximum(total)
        self.progress.setValue(done)

    def _refresh(self) -> None:
        controller, phase = self._controller, self._controller.phase
        self._card.setVisible(controller.thinking or bool(controller.moments))
        self.progress.setVisible(controller.thinking)
        for index, tile in enumerate(self.tiles):
            tile.setVisible(phase is Phase.SHOWING and index < len(controller.moments))
        for index, moment in enumerate(controller.moments):
            tile, solved = self.tiles[index], index in controller.solved
            tile.setText(f"&{index + 1}. {title(controller.announcer.narrator, moment)}")
            tile.setChecked(index == controller.index)
            tile.setAccessibleDescription(tr("Solved") if solved else "")
            art = "moment-costly" if moment.is_costly else "trophy"
            tile.set_picture("moment-solved" if solved else art, PICTURE_SIZE)
        self._choices.setVisible(phase is Phase.SHOWING)
        for button in (self._hint, self._listen):
            button.setVisible(phase is Phase.TRYING)
        self._back.setVisible(phase in (Phase.TRYING, Phase.SOLVED))
        self._back.setProperty("look", "primary" * (phase is Phase.SOLVED))
        self._back.style().polish(self._back)
