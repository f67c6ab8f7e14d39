"""Otis's levels and the keepers, each with a picture and a sentence."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kingfisher.canal.game.chooser.head_start import HeadStart
from kingfisher.canal.game.chooser.side import Sides
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.opponents import Opponents
from kingfisher.canal.keepers import keeper_name
from kingfisher.i18n import tr
from kingfisher.narration.narrator import Cast, Narrator
from kingfisher.narration.phrases import sentences
from kingfisher.rules import Side
from kingfisher.storage.preferences import Preferences
from kingfisher.ui.speech.roles import leave_unread
from kingfisher.ui.widgets import label, page

PICTURE_SIZE = 60


class OtisPage(QWidget):
    def __init__(
        self, preferences: Preferences, head_start: int, waiting_for: Callable[[GamePlan], object]
    ) -> None:
        super().__init__()
        self._names = preferences.theme.side_names
        self.levels = levels = Opponents(preferences, PICTURE_SIZE)
        for option, button in levels.buttons.items():
            if waiting_for(GamePlan(levels.difficulty_of(option))):
                levels.set_badge(option, "do-board")
                waiting = tr("Your game is waiting.")
                button.setAccessibleDescription(sentences(button.accessibleDescription(), waiting))
        self.sentence, self.side = label(), Sides(preferences)
        leave_unread(self.sentence)  # It is the chosen button's description.
        self.head_start = HeadStart(head_start)
        page(self, levels, self.sentence, self.side, self.head_start).addStretch()
        levels.changed.connect(self._introduce)
        self._introduce()

    def take_focus(self) -> None:
        self.levels.buttons[self.levels.chosen].setFocus()

    def plan(self) -> GamePlan:
        return GamePlan(self.levels.value, head_start=self.head_start.value, side=self.side.value)

    def _introduce(self) -> None:
        self.sentence.setText(self.levels.buttons[self.levels.chosen].accessibleDescription())
        keeper = self.levels.value.keeper
        cast = Cast({Side.WHITE: keeper_name(keeper) if keeper else tr("Otis")}, Side.BLACK)
        self.head_start.introduce(Narrator(cast, sides=self._names))
