"""Beside a game: the cookies taken, and the result when there is one."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kingfisher.i18n import tr
from kingfisher.narration.game_words import cause, headline
from kingfisher.play.game_controller import GameController
from kingfisher.ui.panels.tray import Tray
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import Button, Card, Heading, label, stack

Act = Callable[[], object]


class GamePanel(QWidget):
    def __init__(
        self, controller: GameController, stage: Stage, again_text: str, again: Act, review: Act
    ) -> None:
        super().__init__()
        self._controller, self._stage = controller, stage
        self.headline = Heading(scale=1.5)
        self.cause = label(look="quiet")
        self.again = Button(again_text, again, "primary")
        self.review = Button(tr("&Review the Game"), review)
        self.result = Card(self.headline, self.cause, self.again, self.review)
        self.take_back = Button(tr("&Take It Back"), controller.undo, "primary")
        self.warning = Card(self.take_back, Button(tr("Go &On"), controller.go_on))
        self.trays = (Tray(), Tray())
        stack(self, self.result, self.warning, Card(*self.trays))
        for signal in (controller.updated, controller.announcer.reworded, stage.restyled):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        game, narrator = self._controller.game, self._controller.announcer.narrator
        self.result.setVisible(game.outcome is not None)
        self.warning.setVisible(self._controller.paused)
        self.take_back.setEnabled(self._controller.saved.can_take_back)
        self.review.setEnabled(bool(game.moves))
        if outcome := game.outcome:
            self.headline.setText(headline(narrator, outcome))
            self.cause.setText(cause(narrator, outcome))
        bottom = narrator.squares.bottom
        for tray, taker in zip(self.trays, (bottom.opponent, bottom), strict=True):
            victim = taker.opponent
            taken = game.positions[0].piece_count(victim) - game.position.piece_count(victim)
            tray.show_taken(narrator.player(taker), victim, taken, self._stage.theme)
