"""The game's panel, with two people's score above it, or a first welcome in its place."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from kingfisher.play.game_controller import GameController
from kingfisher.storage.roster import Roster
from kingfisher.ui.stage import Stage
from kingfisher.ui.widgets import stack

if TYPE_CHECKING:
    from kingfisher.ui.panels.score_card import ScoreCard


class HomePanel(QWidget):
    def __init__(
        self,
        controller: GameController,
        stage: Stage,
        roster: Roster,
        game_panel: QWidget,
        welcome: QWidget | None,
    ) -> None:
        super().__init__()
        self._controller, self._stage, self._roster = controller, stage, roster
        self._first_game = controller.saved.id
        self.welcome, self._game_panel = welcome, game_panel
        self.score_card: ScoreCard | None = None
        self._column = stack(self, *filter(None, (welcome, game_panel)))
        game_panel.setHidden(bool(welcome))
        for signal in (controller.updated, controller.announcer.reworded, stage.restyled):
            signal.connect(self._refresh)

    def _refresh(self) -> None:
        controller, saved = self._controller, self._controller.saved
        if self.welcome and (
            saved.id != self._first_game or saved.can_take_back or controller.paused
        ):
            self.welcome.hide()
            self._game_panel.show()
        if score := controller.running_score:
            if not self.score_card:
                from kingfisher.ui.panels.score_card import ScoreCard

                self.score_card = ScoreCard(self._roster)
                self._column.insertWidget(0, self.score_card)
            self.score_card.show_score(score, controller.announcer.narrator, self._stage.theme)
        if self.score_card:
            self.score_card.setVisible(bool(score))
