"""The game's panel, or a first welcome in its place."""

from PySide6.QtWidgets import QWidget

from kingfisher.canal.game.controller import GameController
from kingfisher.ui.widgets import stack


class HomePanel(QWidget):
    def __init__(
        self, controller: GameController, game_panel: QWidget, welcome: QWidget | None
    ) -> None:
        super().__init__()
        self._controller, self._first_game = controller, controller.saved.id
        self.welcome, self._game_panel = welcome, game_panel
        stack(self, *filter(None, (welcome, game_panel)))
        game_panel.setHidden(bool(welcome))
        controller.updated.connect(self._refresh)

    def _refresh(self) -> None:
        controller, saved = self._controller, self._controller.saved
        if self.welcome and (
            saved.id != self._first_game or saved.can_take_back or controller.paused
        ):
            self.welcome.hide()
            self._game_panel.show()
