"""The modes, and the ways from one to another."""

from collections.abc import Sequence

from PySide6.QtCore import QObject

from kingfisher.i18n import tr
from kingfisher.play import new_games
from kingfisher.play.game_controller import GameController
from kingfisher.rules import Move
from kingfisher.storage.profile import Profile
from kingfisher.storage.saved_game import SavedGame, load_game
from kingfisher.ui.modes.playing import Playing
from kingfisher.ui.stage import Stage


class Desk(QObject):
    def __init__(self, profile: Profile, stage: Stage) -> None:
        super().__init__(stage)
        self.profile, self.stage = profile, stage
        saved = load_game(profile.game_file)
        saved = saved or new_games.against_otis(profile.settings.preferences, None)
        controller = GameController(saved, profile, profile.game_file)
        self.home = Playing(controller, tr("&Play Again"), stage)
        self.home.panel.again_requested.connect(self.play_again)
        stage.enter(self.home)

    @property
    def playing(self) -> Playing:
        """The game on the board, or else the one that is waiting."""
        mode = self.stage.mode
        return mode if isinstance(mode, Playing) else self.home

    def go_home(self) -> None:
        self.stage.enter(self.home)

    def new_game(self, opening: Sequence[Move] = ()) -> None:
        preferences = self.profile.settings.preferences
        self._start(new_games.against_otis(preferences, self.home.controller.you, opening))

    def new_game_for_two(self, opening: Sequence[Move] = ()) -> None:
        self._start(new_games.from_the_start(self.profile.settings.preferences, None, opening))

    def play_again(self) -> None:
        if self.home.controller.you:
            self.new_game()
        else:
            self.new_game_for_two()

    def _start(self, saved: SavedGame) -> None:
        home = self.home
        home.confirm_drop(lambda: self.stage.enter(home, lambda: home.controller.start(saved)))
