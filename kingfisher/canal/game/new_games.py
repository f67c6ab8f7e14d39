"""The kinds of game that can be started."""

from dataclasses import dataclass, replace

from kingfisher.canal.game.difficulty import MATCHED, Difficulty
from kingfisher.canal.game.saved_game import SavedGame
from kingfisher.canal.game.sitters import against, otis_or, two_people
from kingfisher.coach.ballots import Ballot, Deck, ballot_in, random_ballot
from kingfisher.play.engine_list import ListedEngine
from kingfisher.players.clock import TimeControl
from kingfisher.rules import Game, Position, Side, format_fen
from kingfisher.rules.game import game_after
from kingfisher.rules.handicap import men_given, start_without
from kingfisher.storage.preferences import Level, Preferences, SideChoice

_FIXED_SIDES: dict[SideChoice | None, Side] = {
    SideChoice.CHOCOLATE: Side.BLACK,
    SideChoice.SHORTBREAD: Side.WHITE,
}


@dataclass(frozen=True)
class GamePlan:
    """A game to start. The settings give the jump rule."""

    # Otis's level, which becomes the setting unless it is a lock's. None takes the setting.
    level: Difficulty | None = None
    # The names of two people, the one who starts first; either may be empty. None is Otis's game.
    pair: tuple[str, str] | None = None
    # Otis, or the second person, starts with this many fewer men. Below zero, the other does.
    head_start: int = 0
    balloted: bool = False
    # The key of the journey's lock that it is played at.
    journey_stop: str = ""
    # The opening that was chosen, or the deck to draw one from. `balloted` is the standard deck.
    opening: Ballot | Deck | None = None
    control: TimeControl | None = None
    # It plays in Otis's place. No such engine knows the house rule.
    engine: ListedEngine | None = None
    # A lone person's side, which becomes the setting. None takes the setting.
    side: SideChoice | None = None

    def __post_init__(self) -> None:
        if (self.balloted or self.opening) and self.head_start:
            raise ValueError("a balloted opening needs all the men")

    @classmethod
    def like(cls, saved: SavedGame) -> "GamePlan":
        """The same opponents, odds, clocks and kind of opening. Otis is as the settings say."""
        first, start = saved.lone_person or Side.BLACK, saved.game.positions[0]
        head_start = men_given(start, first.opponent) - men_given(start, first)
        return cls(
            pair=saved.pair,
            head_start=head_start,
            balloted=bool(saved.given_plies) and not head_start,
            opening=_opening_like(saved),
            control=saved.control,
            engine=saved.opponent.engine,
        )

    @classmethod
    def again(cls, saved: SavedGame) -> "GamePlan":
        """Like it, and at the same lock if it was played at one."""
        level = MATCHED if saved.journey_stop else saved.opponent.level
        return replace(cls.like(saved), level=level, journey_stop=saved.journey_stop)

    def swapped(self) -> "GamePlan":
        """Two people change sides, and the handicap stays with the one who had it."""
        if not self.pair:
            return self
        return replace(self, pair=(self.pair[1], self.pair[0]), head_start=-self.head_start)

    def is_met_by(self, saved: SavedGame) -> bool:
        """Does it ask for nothing that this game lacks?"""
        odds = self.like(saved).head_start
        return (
            not (self.balloted or self.opening)
            and self.control in (None, saved.control)
            and abs(self.head_start) in (0, abs(odds))
            and _FIXED_SIDES.get(self.side) in (None, saved.lone_person)
        )

    def applied_to(self, preferences: Preferences) -> Preferences:
        preferences = replace(preferences, side=self.side or preferences.side)
        if self.journey_stop or not self.level:
            return preferences
        rung = self.level.rung if self.level.level is Level.CUSTOM else preferences.rung
        return replace(preferences, level=self.level.level, rung=rung)


def from_plan(
    plan: GamePlan,
    preferences: Preferences,
    on_turns: Side = Side.BLACK,
    drawn: SavedGame | None = None,
) -> SavedGame:
    """A lone person plays `on_turns` if the settings take turns. The opening of `drawn` stands."""
    first = Side.BLACK if plan.pair else _FIXED_SIDES.get(preferences.side, on_turns)
    start = start_without(first.opponent if plan.head_start > 0 else first, abs(plan.head_start))
    opening, chosen = [], False
    if drawn and drawn.given_plies:
        start, opening = drawn.game.positions[0], drawn.game.moves[: drawn.given_plies]
        chosen = drawn.opening_chosen
    elif plan.balloted or plan.opening:
        wanted = plan.opening or Deck.STANDARD
        ballot = random_ballot(deck=wanted) if isinstance(wanted, Deck) else wanted
        start, opening, chosen = ballot.start, list(ballot.moves), ballot is wanted
    opponent = otis_or(plan.engine, (plan.level or MATCHED) if plan.journey_stop else None)
    saved = SavedGame(
        game_after(opening, format_fen(start), preferences.captures_optional and not plan.engine),
        two_people(*plan.pair) if plan.pair else against(first, opponent),
        given_plies=len(opening),
        helped=plan.head_start > 0,
        journey_stop=plan.journey_stop,
        opening_chosen=chosen,
    )
    saved.set_clocks(plan.control)
    return saved


def given_ballot(saved: SavedGame) -> Ballot | None:
    return ballot_in(saved.game) if saved.given_plies else None


def _opening_like(saved: SavedGame) -> Ballot | Deck | None:
    """One that was chosen is played again. One that was drawn is drawn afresh."""
    ballot = given_ballot(saved)
    if saved.opening_chosen:
        return ballot
    return ballot.deck if ballot and ballot.removed else None


def practice(
    position: Position, side: Side, captures_optional: bool, plan: GamePlan | None = None
) -> SavedGame:
    """Of the plan, only the clocks and the engine matter."""
    plan = plan or GamePlan()
    game = Game(position, captures_optional and not plan.engine)
    saved = SavedGame(game, against(side, otis_or(plan.engine)), is_practice=True)
    saved.set_clocks(plan.control)
    return saved
