"""The person's own game: the welcome, and the ways to start another."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

from kingfisher.i18n import tr
from kingfisher.play.game_controller import GameController
from kingfisher.play.new_games import GamePlan
from kingfisher.storage.preferences import SideChoice
from kingfisher.storage.profile import Profile
from kingfisher.ui.commands import Commands
from kingfisher.ui.modes.mode import Caption
from kingfisher.ui.modes.playing import Playing
from kingfisher.ui.panels.home_panel import HomePanel
from kingfisher.ui.panels.welcome import Welcome
from kingfisher.ui.stage import Stage

if TYPE_CHECKING:
    from kingfisher.ui.panels.scoreboard import Scoreboard


class Home(Playing):
    is_home = True

    learning_requested = Signal()

    def __init__(
        self, game: GameController, stage: Stage, profile: Profile, *, first: bool
    ) -> None:
        """It is the `first` start if this person has no game stored."""
        super().__init__(game, stage)
        self._profile, self._first = profile, first

    @cached_property
    def panel(self) -> HomePanel:
        ways = partial(self.choose_game, False), partial(self.choose_game, True)
        welcome = Welcome(*ways, self.learning_requested.emit) if self._first else None
        return HomePanel(self.controller, self.game_panel, welcome)

    @cached_property
    def scoreboard(self) -> "Scoreboard":
        from kingfisher.ui.panels.scoreboard import Scoreboard

        return Scoreboard(self.controller, self._profile.roster, self._stage)

    def caption(self) -> Caption:
        """Two people's faces and their score take Otis's place."""
        return (
            super()
            .caption()
            ._replace(banner=self.scoreboard if self.controller.saved.pair else None)
        )

    def fill_menu(self, menu: QMenu) -> dict[str, QAction]:
        """Returns the items for the toolbar, by the names of their icons."""
        add, start = Commands(self._stage).add, self.start_game
        new = add(menu, tr("&New Game"), self.new_game, QKeySequence.StandardKey.New)
        choose = add(menu, tr("&Choose a Game…"), self._choose_like_this, "Ctrl+Shift+G")
        add(menu, tr("New Game for &Two Players"), partial(self._start_for_two, balloted=False))
        ballots = menu.addMenu(tr("New Game from a Random &Opening"))
        add(ballots, tr("Against &Otis"), partial(start, GamePlan(balloted=True)), "Ctrl+Shift+N")
        add(ballots, tr("For &Two Players"), partial(self._start_for_two, balloted=True))
        come_back = partial(self._stage.enter, self)
        add(menu, tr("&Back to My Game"), come_back, "Ctrl+B", when=lambda: not self.is_on_stage())
        return {"new": new, "choose": choose}

    def choose_game(self, for_two: bool) -> None:
        from kingfisher.ui.dialogs.chooser.dialog import ChooserDialog

        ChooserDialog(self._stage, self._profile, self.controller, for_two, self.start_game).open()

    def new_game(self) -> None:
        """Another of the same kind."""
        self._start_next(GamePlan.like(self.controller.saved))

    def play_again(self) -> None:
        self._start_next(GamePlan.again(self.controller.saved))

    def _start_next(self, plan: GamePlan) -> None:
        take_turns = self._stage.settings.preferences.side is SideChoice.TAKE_TURNS
        self.start_game(plan.swapped() if take_turns else plan)

    def _choose_like_this(self) -> None:
        self.choose_game(for_two=bool(self.controller.saved.pair))

    def _start_for_two(self, *, balloted: bool) -> None:
        self.start_game(GamePlan(pair=self.controller.saved.pair or ("", ""), balloted=balloted))
