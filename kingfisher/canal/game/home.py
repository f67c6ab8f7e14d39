"""The person's own game: the welcome, and the ways to start another."""

from functools import cached_property, partial

from kingfisher.canal.game.additions import Additions
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.home_panel import HomePanel
from kingfisher.canal.game.mode import Playing
from kingfisher.canal.game.new_games import GamePlan
from kingfisher.canal.game.scoreboard import Scoreboard
from kingfisher.canal.game.welcome import WayIn, Welcome
from kingfisher.i18n import tr
from kingfisher.storage.preferences import SideChoice
from kingfisher.storage.profile import Profile
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption


class Home(Playing):
    def __init__(
        self,
        game: GameController,
        stage: Stage,
        additions: Additions,
        profile: Profile,
        *,
        first: bool,
    ) -> None:
        """It is the `first` start if this person has no game stored."""
        super().__init__(game, stage, additions)
        self._profile, self._first = profile, first

    @cached_property
    def panel(self) -> HomePanel:
        ways = (
            WayIn(tr("Play &Otis"), "otis", partial(self.choose_game, False)),
            WayIn(tr("T&wo Players"), "two-players", partial(self.choose_game, True)),
            *self._additions.ways_in,
        )
        return HomePanel(self.controller, self.game_panel, Welcome(ways) if self._first else None)

    @cached_property
    def scoreboard(self) -> Scoreboard:
        return Scoreboard(self.controller, self._profile.roster, self._stage)

    def caption(self) -> Caption:
        """Two people's faces and their score take Otis's place."""
        return (
            super()
            .caption()
            ._replace(banner=self.scoreboard if self.controller.saved.pair else None)
        )

    def choose_game(self, for_two: bool) -> None:
        from kingfisher.canal.game.chooser.dialog import ChooserDialog  # too heavy for the start

        ChooserDialog(self._stage, self._profile, self.controller, for_two, self.start_game).open()

    def new_game(self) -> None:
        """Another of the same kind."""
        self._start_next(GamePlan.like(self.controller.saved))

    def play_again(self) -> None:
        self._start_next(GamePlan.again(self.controller.saved))

    def _start_next(self, plan: GamePlan) -> None:
        take_turns = self._stage.preferences.side is SideChoice.TAKE_TURNS
        self.start_game(plan.swapped() if take_turns else plan)

    def choose_like_this(self) -> None:
        self.choose_game(for_two=bool(self.controller.saved.pair))
