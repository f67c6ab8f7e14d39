"""The ways to the canal journey: the Learn menu, the home, and the end of a lock's game."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from kingfisher.canal.game import feature as game
from kingfisher.canal.game.additions import WayIn
from kingfisher.canal.game.end_card import WayOn
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.journey.boat_button import BoatButton
from kingfisher.canal.journey.prizes import Prizes
from kingfisher.canal.learning import feature as learning
from kingfisher.canal.window import Canal
from kingfisher.i18n import tr
from kingfisher.ui.commands import Commands

if TYPE_CHECKING:
    from kingfisher.canal.journey.controller import JourneyController


class Feature(QObject):
    def __init__(self, canal: Canal) -> None:
        super().__init__(canal)
        games, add = canal.feature(game.Feature), Commands(canal.stage).add
        self._canal, self._home = canal, games.home
        self._counted = self._home.controller.saved.finished_at
        show = add(canal.learn_menu, tr("Canal &Journey"), self._show_map, "F6")
        canal.add_tool(show, "journey", tr("Journey"))
        daily = tr("Puzzle of the Da&y")
        add(canal.learn_menu, daily, lambda: self.controller.start_daily(), "Shift+F3")
        games.additions.ways_in.append(
            WayIn(
                tr("&Next Stop"),
                "next-stop",
                lambda: self.controller.go_to_next_stop(),
                lambda: self.controller.next_title(),
            )
        )
        games.additions.ways_on.append(
            WayOn(tr("Sail &On"), "do-map", self._show_map, _leads_on, leads=True)
        )
        self._home.announcer.cued.connect(self._follow_game)
        stage, prizes = canal.stage, canal.profile.store(Prizes)
        games.additions.afloat.append(lambda: BoatButton(stage, prizes, self._show_boat))
        prizes.changed.connect(lambda: stage.wear(prizes.worn))
        stage.wear(prizes.worn)
        stage.entered.connect(self._follow_mode)

    @cached_property
    def controller(self) -> "JourneyController":
        from kingfisher.canal.journey.controller import JourneyController  # too heavy for the start

        canal = self._canal
        return JourneyController(
            canal.profile, self._home, canal.feature(learning.Feature).mode, canal.stage
        )

    def _show_map(self) -> None:
        self.controller.show_map()

    def _show_boat(self) -> None:
        self.controller.show_boat()

    def _follow_mode(self) -> None:
        """Stars may be won anywhere that a lesson or a puzzle is."""
        mode = self._canal.stage.mode
        if not (mode.is_page or mode is self._home):
            self.controller.reward.follow()

    def _follow_game(self) -> None:
        saved = self._home.controller.saved
        if saved.finished_at and saved.finished_at != self._counted:
            self._counted = saved.finished_at
            self.controller.count(saved)


def _leads_on(saved: SavedGame) -> bool:
    return saved.leads_on
