"""Beside a game: the cookies taken, and the result when there is one."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.play.game_controller import GameController
from kingfisher.ui.panels.tray import Tray
from kingfisher.ui.theme import Theme
from kingfisher.ui.widgets import Button, Card, Heading, label, stack


class GamePanel(QWidget):
    again_requested = Signal()
    review_requested = Signal()

    def __init__(self, controller: GameController, again_text: str) -> None:
        super().__init__()
        self._controller = controller
        self.headline = Heading(scale=1.5)
        self.cause = label(style="quiet")
        self.again = Button(again_text, self.again_requested.emit, "primary")
        self.review = Button(tr("&Review the Game"), self.review_requested.emit)
        self.result = Card(self.headline, self.cause, self.again, self.review)
        self.warning = Card(
            Button(tr("&Take It Back"), controller.undo, "primary"),
            Button(tr("Go &On"), controller.go_on),
        )
        self.trays = (Tray(), Tray())
        self.column = stack(self, self.result, self.warning, Card(*self.trays))

    def refresh(self, theme: Theme) -> None:
        game, wording = self._controller.game, self._controller.wording
        outcome = game.outcome
        self.result.setVisible(outcome is not None)
        self.warning.setVisible(self._controller.can_go_on)
        self.review.setEnabled(bool(game.moves))
        if outcome:
            self.headline.setText(wording.headline(outcome))
            self.cause.setText(wording.cause(outcome))
        bottom = wording.names.bottom
        for tray, taker in zip(self.trays, (bottom.opponent, bottom), strict=True):
            victim = taker.opponent
            taken = game.positions[0].piece_count(victim) - game.position.piece_count(victim)
            tray.show_taken(wording.player(taker), victim, taken, theme)
