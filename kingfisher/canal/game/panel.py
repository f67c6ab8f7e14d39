"""Beside a game: its clocks, the cookies taken, and the result when there is one."""

from PySide6.QtWidgets import QBoxLayout, QWidget

from kingfisher.canal.game.clock_card import ClockCard
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.end_card import EndCard, WaysOn
from kingfisher.canal.game.tray import Tray
from kingfisher.i18n import tr
from kingfisher.rules import Side
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Card, stack


class GamePanel(QWidget):
    def __init__(self, controller: GameController, stage: Stage, ways: WaysOn) -> None:
        super().__init__()
        self._controller, self._stage = controller, stage
        self.result = EndCard(controller, stage, ways)
        self.again = self.result.again
        self.take_back = Button(tr("&Take It Back"), controller.undo, "primary", art="do-take-back")
        self.warning = Card(self.take_back, Button(tr("Go &On"), controller.go_on, art="do-go-on"))
        self.trays = (Tray(), Tray())
        self.clocks: ClockCard | None = None
        self._taken = Card(*self.trays)
        self._column = stack(self, self.result, self.warning, self._taken)
        for signal in (controller.updated, controller.announcer.reworded, stage.restyled):
            signal.connect(self._refresh)

    def add_cards(self, *cards: QWidget) -> None:
        for card in cards:
            self._column.insertWidget(self._column.indexOf(self._taken), card)

    def tray_for(self, side: Side) -> Tray:
        return next(tray for tray in self.trays if tray.plate.side is side)

    def _refresh(self) -> None:
        game, narrator = self._controller.game, self._controller.announcer.narrator
        self.result.refresh()
        if self._controller.saved.on_the_clock and not self.clocks:
            self.clocks = ClockCard(self._controller, self._stage.settings)
            self._column.insertWidget(2, self.clocks)
        if self.clocks:
            self.clocks.refresh()
        self.warning.setVisible(self._controller.paused)
        self.take_back.setEnabled(self._controller.saved.can_take_back)
        ways = QBoxLayout.Direction  # The trays make room for the result.
        self._taken.column.setDirection(ways.LeftToRight if game.outcome else ways.TopToBottom)
        bottom = narrator.squares.bottom
        for tray, taker in zip(self.trays, (bottom.opponent, bottom), strict=True):
            victim = taker.opponent
            taken = game.positions[0].piece_count(victim) - game.position.piece_count(victim)
            tray.show_taken(
                narrator.player(taker), victim, taken, self._stage.theme, self._stage.is_animating
            )
