"""The person's own games: the one on the board, and the ways to start or to take up another."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial

from kingfisher.canal.game.additions import Additions, Tab
from kingfisher.canal.game.controller import GameController
from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.mode import Playing
from kingfisher.canal.game.new_games import GamePlan, from_plan
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.scoreboard import Scoreboard
from kingfisher.canal.game.shelf import Shelf, at_level, opponent_in
from kingfisher.rules import Side
from kingfisher.storage.preferences import SideChoice
from kingfisher.storage.profile import Profile
from kingfisher.ui.stage import Stage
from kingfisher.ui.stage.mode import Caption


class Home(Playing):
    def __init__(
        self, game: GameController, stage: Stage, additions: Additions, profile: Profile
    ) -> None:
        super().__init__(game, stage, additions)
        self._profile, self._shelf = profile, Shelf(profile, game.saved)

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

    def is_waiting(self) -> bool:
        saved = self.controller.saved
        return saved.under_way or (saved.begun and self._stage.mode.looks_back)

    def choose_game(self, for_two: bool, tab: Tab | None = None) -> None:
        from kingfisher.canal.game.chooser.dialog import ChooserDialog  # too heavy for the start

        game, start, waiting_for = self.controller, self.start_game, self.waiting_for
        dialog = ChooserDialog(self._stage, self._profile, game, for_two, start, waiting_for)
        dialog.add_tabs(self._additions.tabs, tab)
        dialog.open()

    def choose_together(self) -> None:
        saved = self.controller.saved
        tabs = [] if saved.pair and saved.under_way else self._additions.tabs
        self.choose_game(True, next((tab for tab in tabs if tab.leads()), None))

    def choose_like_this(self) -> None:
        self.choose_game(for_two=bool(self.controller.saved.pair))

    def play_alone(self) -> None:
        """The game on the board, if it is one person's and not over. Or else at the set level."""
        saved = self.controller.saved
        if saved.lone_person and saved.under_way:
            self._stage.enter(self)
        else:
            self.start_game(GamePlan())

    def new_game(self) -> None:
        """Another of the same kind."""
        self._start_next(GamePlan.like(self.controller.saved))

    def play_again(self) -> None:
        self._start_next(GamePlan.again(self.controller.saved))

    def waiting_for(self, plan: GamePlan) -> SavedGame | None:
        """The unfinished game with that plan's opponent."""
        preferences, game = self._stage.preferences, self.controller
        usual = Difficulty(preferences.level, preferences.rung)

        def opponent(plan: GamePlan) -> object:
            return opponent_in(replace(plan, level=plan.level or usual))

        games = [game.saved, *self._shelf.games] if game.saved.under_way else self._shelf.games
        return next((it for it in games if opponent(GamePlan.again(it)) == opponent(plan)), None)

    def start_game(
        self, plan: GamePlan, then: Callable[[], object] | None = None, *, afresh: bool = False
    ) -> None:
        """An opponent's unfinished game is taken up. It is dropped only if the player agrees.

        `then` is called once the game is on the stage.
        """
        waiting = self.waiting_for(plan)
        begin = partial(self._stage.enter, self, partial(self._begin, plan, waiting), then)
        if not waiting:
            begin()
        elif not afresh and plan.is_met_by(waiting):
            self._stage.enter(self, partial(self._take_up, waiting), then)
        elif waiting is self.controller.saved:
            self._confirm_drop(begin)
        else:
            ask = partial(self._confirm_drop, begin)
            self._stage.enter(self, partial(self._take_up, waiting), ask)

    def rename(self, old: str, new: str) -> None:
        self.controller.rename(old, new)
        self._shelf.rename(old, new)

    def _start_next(self, plan: GamePlan) -> None:
        take_turns = self._stage.preferences.side is SideChoice.TAKE_TURNS
        self.start_game(plan.swapped() if take_turns else plan, afresh=True)

    def _begin(self, plan: GamePlan, dropped: SavedGame | None) -> None:
        settings, last = self._stage.settings, self.controller.saved.lone_person
        if not dropped:
            self._put_aside()
        settings.change(plan.applied_to(settings.preferences))
        side = last.opponent if last else Side.BLACK
        self.controller.start(from_plan(plan, settings.preferences, side))

    def _take_up(self, saved: SavedGame) -> None:
        if saved is not self.controller.saved:
            settings = self._stage.settings
            self._put_aside()
            settings.change(GamePlan.again(saved).applied_to(settings.preferences))
            self.controller.start(at_level(saved, None))
            self._shelf.remove(saved)

    def _put_aside(self) -> None:
        if self.controller.saved.under_way:
            self._shelf.put(at_level(self.controller.saved, self.controller.difficulty))
