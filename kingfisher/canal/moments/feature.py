"""The ways to the three moments: the Learn menu, and the card at the end of a game."""

from functools import cached_property
from typing import TYPE_CHECKING

from kingfisher.canal.game import feature as game
from kingfisher.canal.game.end_card import WayOn
from kingfisher.canal.game.mode import Playing
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands

if TYPE_CHECKING:
    from kingfisher.canal.moments.mode import LookingBack


class Feature:
    def __init__(self, canal: Canal) -> None:
        self._engines, self._stage, menu = canal.engines, canal.stage, canal.learn_menu
        self._used = False
        add = Commands(canal.stage, canal.stage.updated).add
        menu.addSeparator()
        add(menu, tr("Three &Moments"), self._show, "F7", when=self._can_be_shown)
        add(
            menu,
            tr("Try Th&is Moment Again"),
            lambda: self.mode.try_again(),
            "Shift+F7",
            when=lambda: self._on_stage() and self.mode.controller.moments,
            hides=True,
        )
        way = WayOn(tr("Three Mome&nts"), "do-look-back", self._show, _has_moments)
        canal.feature(game.Feature).additions.ways_on.append(way)

    @cached_property
    def mode(self) -> "LookingBack":
        from kingfisher.canal.moments.mode import LookingBack  # too heavy for the start

        self._used = True
        return LookingBack(self._engines, self._stage)

    def _show(self) -> None:
        self.mode.ask_for()

    def _on_stage(self) -> bool:
        return self._used and self._stage.mode is self.mode

    def _can_be_shown(self) -> bool:
        if isinstance(played := self._stage.mode, Playing):
            return _has_moments(played.controller.saved)
        return self._on_stage() and self.mode.is_trying()


def _has_moments(saved: SavedGame) -> bool:
    return bool(saved.game.outcome and saved.begun)
