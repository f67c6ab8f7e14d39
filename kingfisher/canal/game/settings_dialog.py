"""Settings, with the page about the game first."""

from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from kingfisher.canal.game.difficulty import level_name
from kingfisher.i18n import tr
from kingfisher.players.levels import STEP, STEPS, stepped
from kingfisher.rules import Side
from kingfisher.storage.preferences import Level, Settings, SideChoice
from kingfisher.ui.settings.dialog import SettingsDialog
from kingfisher.ui.widgets import Choice, label_for


class GameSettingsDialog(SettingsDialog):
    def __init__(self, parent: QWidget, settings: Settings, game_under_way: bool) -> None:
        self._game_under_way = game_under_way
        super().__init__(parent, settings)

    def _own_pages(self) -> dict[str, list[QWidget]]:
        return {tr("&Game"): [self._level(), *self._next_game(), self._coach()]}

    def _level(self) -> Choice[Level]:
        level = self._choice(tr("&Level"), "level", {each: level_name(each) for each in Level})
        rung = QDoubleSpinBox(minimum=STEPS[0], maximum=STEPS[-1], singleStep=STEP)
        rung.setValue(self._settings.preferences.rung)
        self._readers["rung"] = lambda: stepped(rung.value(), 0)
        caption = label_for(tr("&Rung, 0 to 10:"), rung)
        caption.setWordWrap(False)
        row = list(Level).index(Level.CUSTOM)
        level.grid.addWidget(caption, row, 1)
        level.grid.addWidget(rung, row, 2)
        rung.setEnabled(level.chosen is Level.CUSTOM)
        level.buttons[Level.CUSTOM].toggled.connect(rung.setEnabled)
        return level

    def _next_game(self) -> list[QWidget]:
        first, second = (self._settings.preferences.theme.side_names.of(side)[0] for side in Side)
        sides = {
            SideChoice.CHOCOLATE: tr("{side} (moves first)").format(side=first),
            SideChoice.SHORTBREAD: second,
            SideChoice.TAKE_TURNS: tr("Take turns"),
        }
        rules = {False: tr("Compulsory"), True: tr("Captures optional (house rule)")}
        side, jumps = tr("&Side"), tr("&Jumps")
        if self._game_under_way:
            side, jumps = tr("&Side (from the next game)"), tr("&Jumps (from the next game)")
        return [
            self._choice(side, "side", sides),
            self._choice(jumps, "captures_optional", rules),
        ]

    def _coach(self) -> QWidget:
        return self._switch(tr("Coac&h: warn me before I lose pieces"), "coach")
