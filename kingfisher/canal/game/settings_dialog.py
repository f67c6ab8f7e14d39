"""Settings, with the page about the game first."""

from PySide6.QtWidgets import QWidget

from kingfisher.canal.game.opponents import Opponents
from kingfisher.i18n import tr
from kingfisher.rules import Side
from kingfisher.storage.preferences import Settings, SideChoice
from kingfisher.ui.settings.dialog import SettingsDialog

PICTURE_SIZE = 40


class GameSettingsDialog(SettingsDialog):
    def __init__(self, parent: QWidget, settings: Settings, game_under_way: bool) -> None:
        self._game_under_way = game_under_way
        super().__init__(parent, settings)

    def _own_pages(self) -> dict[str, list[QWidget]]:
        return {tr("&Game"): [self._level(), *self._next_game(), self._coach()]}

    def _level(self) -> Opponents:
        opponents = Opponents(self._settings.preferences, PICTURE_SIZE)
        self._readers["level"] = lambda: opponents.value.level
        self._readers["rung"] = lambda: opponents.value.rung
        return opponents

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
