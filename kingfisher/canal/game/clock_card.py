"""The two clocks of a timed game."""

from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout

from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.score_sheet import ScoreSheet
from kingfisher.i18n import tr
from kingfisher.narration.clock_words import dial
from kingfisher.play.timekeeper import WARNING_SECONDS
from kingfisher.rules import Side
from kingfisher.storage.preferences import Settings
from kingfisher.ui.widgets import Button, Card, FlowOfButtons, LargeText, label


class _Dial(LargeText):
    bold = True

    def __init__(self) -> None:
        super().__init__(scale=1.7)
        self.setWordWrap(False)

    def show_time(self, seconds: int, *, running: bool) -> None:
        self.setText(dial(seconds))
        state = {"look": "pill" if running else "dial", "urgent": seconds <= min(WARNING_SECONDS)}
        for name, value in state.items():
            if self.property(name) != value:
                self.setProperty(name, value)
                self.style().polish(self)


class ClockCard(Card):
    def __init__(self, controller: GameController, settings: Settings) -> None:
        super().__init__()
        self._controller, self._settings = controller, settings
        self.dials = {side: _Dial() for side in Side}
        self._names = {side: label() for side in Side}
        self._to_go = {side: label(look="quiet") for side in Side}
        self._switch = Button("", controller.stop_or_start_clocks)
        faces = QHBoxLayout()
        for side in Side:
            face = QVBoxLayout()
            face.setSpacing(2)
            face.addStretch()
            for part in (self._names[side], self.dials[side], self._to_go[side]):
                part.setAlignment(Qt.AlignmentFlag.AlignCenter)
                face.addWidget(part)
            faces.addLayout(face, 1)
        self.column.addLayout(faces)
        self.moves, self._show = ScoreSheet(controller), Button("", self._show_or_hide_moves)
        self.column.addWidget(FlowOfButtons(self._switch, self._show))
        self.column.addWidget(self.moves)
        controller.time.ticked.connect(self._show_time)

    def refresh(self) -> None:
        shown = self._settings.preferences.show_moves
        self._show.setText(tr("Hide the Mo&ves") if shown else tr("Show the Mo&ves"))
        self.moves.setVisible(shown)
        if shown:
            self.moves.refresh()
        self._show_time()

    def _show_or_hide_moves(self) -> None:
        preferences = self._settings.preferences
        self._settings.change(replace(preferences, show_moves=not preferences.show_moves))

    def _show_time(self) -> None:
        controller, time = self._controller, self._controller.time
        self.setVisible(controller.saved.on_the_clock)
        if not controller.saved.on_the_clock:
            return
        for side in Side:
            reading = time.reading(side)
            moves = 0 if controller.game.outcome else reading.moves_to_go or 0
            self._names[side].setText(controller.announcer.narrator.player(side))
            self.dials[side].show_time(reading.seconds, running=side is time.running)
            self._to_go[side].setText(tr("for {n} move|for {n} moves", "", moves).format(n=moves))
            self._to_go[side].setVisible(bool(moves))
        self._switch.setText(tr("Start the &Clocks") if time.stopped else tr("Stop the &Clocks"))
        self._switch.setVisible(not controller.game.outcome)
