"""A game, with all that is needed to carry on with it another day."""

import os
from dataclasses import dataclass, field
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.canal.game.sitters import Kind, Sitter, against, otis_or, two_people
from kingfisher.canal.keepers import Place
from kingfisher.play.engine_list import StoredEngine
from kingfisher.players.clock import Clock, TimeControl
from kingfisher.rules import Ending, Game, Side, format_fen
from kingfisher.rules.acts import AGREED_DRAW, Act, acts_of, flag_fall, perform, resignation
from kingfisher.storage.files import JsonFile

VERSION = 2
GAME_FILE, PRACTICE_FILE = "game.json", "practice.json"

_DECLARATIONS = {
    "draw agreed": AGREED_DRAW,
    **{f"{side.value} resigns": resignation(side) for side in Side},
    **{f"{side.value} is out of time": flag_fall(side) for side in Side},
}


def act_text(act: Act) -> str:
    return next((text for text, known in _DECLARATIONS.items() if known == act), str(act))


def _perform(game: Game, text: str) -> Act:
    if declared := _DECLARATIONS.get(text):
        perform(game, declared)
    return declared or game.push(text)


@dataclass
class SavedGame:
    """The game itself, who sits at it, and what its records will need to know."""

    game: Game
    sitters: dict[Side, Sitter]
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    is_practice: bool = False
    given_plies: int = 0  # a drawn opening, which Undo leaves alone
    undone: list[list[Act]] = field(default_factory=list)  # the acts of each Undo, latest last
    easiest: Difficulty | None = None  # of the levels at which Otis has moved
    helped: bool = False
    finished_at: int | None = None  # milliseconds since 1970
    journey_stop: str = ""  # the key of the lock that it is played at, if any
    opening_chosen: bool = False  # The given plies were picked, not drawn.
    clocks: dict[Side, Clock] = field(default_factory=dict)

    @property
    def control(self) -> TimeControl | None:
        return self.clocks[Side.BLACK].control if self.clocks else None

    @property
    def on_the_clock(self) -> bool:
        """Can it be lost on time?"""
        return bool(self.control and self.control.has_flag)

    def set_clocks(self, control: TimeControl | None) -> None:
        turns = [position.turn for position in self.game.positions[: self.given_plies]]
        self.clocks = {side: Clock(control, turns.count(side)) for side in Side} if control else {}

    @property
    def people(self) -> tuple[Side, ...]:
        """The sides that are moved at the board."""
        return tuple(side for side in Side if self.sitters[side].kind is Kind.PERSON)

    @property
    def lone_person(self) -> Side | None:
        return self.people[0] if len(self.people) == 1 else None

    @property
    def opponent(self) -> Sitter:
        """Whoever faces the person at the board: the second, if there are two."""
        return self.sitters[(self.lone_person or Side.BLACK).opponent]

    @property
    def pair(self) -> tuple[str, str] | None:
        """The names of two people, Black's first."""
        if len(self.people) < len(Side):
            return None
        return self.sitters[Side.BLACK].name, self.sitters[Side.WHITE].name

    @property
    def against_otis(self) -> bool:
        return bool(self.lone_person) and self.opponent.kind is Kind.OTIS

    @property
    def may_be_coached(self) -> bool:
        """Not if that would be unfair to another person."""
        return bool(self.lone_person) and self.opponent.kind is not Kind.FRIEND

    def keeper_at(self, difficulty: Difficulty) -> Place | None:
        """Who plays in Otis's place: the keeper of its lock, or the one who was chosen."""
        lock = self.journey_stop.rpartition("/")[2]
        if not self.against_otis:
            return None
        if self.journey_stop:
            return next((place for place in Place if str(place.number) == lock), None)
        return difficulty.keeper

    @property
    def counted(self) -> bool:
        """Does it belong in the statistics?"""
        return self.against_otis and not self.is_practice

    @property
    def begun(self) -> bool:
        """Has a person made a move?"""
        return any(at.turn in self.people for at in self.game.positions[self.given_plies : -1])

    @property
    def under_way(self) -> bool:
        return self.begun and not self.game.outcome

    @property
    def played_out(self) -> bool:
        """Is it over, with nobody giving up?"""
        return bool((outcome := self.game.outcome) and outcome.reason is not Ending.RESIGNATION)

    @property
    def leads_on(self) -> bool:
        """Is it over, and one step of something longer?"""
        return bool(self.journey_stop and self.game.outcome)

    @property
    def can_take_back(self) -> bool:
        return self.begun or len(acts_of(self.game)) > len(self.game.moves)


_Milliseconds = Annotated[int, Meta(ge=0, lt=2**53)]


class _StoredClock(Struct):
    spent: list[_Milliseconds]
    current: _Milliseconds

    @classmethod
    def of(cls, clock: Clock) -> "_StoredClock":
        """Rounded down, so that no flag falls by it."""
        return cls([int(1000 * seconds) for seconds in clock.spent], int(1000 * clock.current))


class _StoredGame(Struct):
    """The members with defaults came with version 2."""

    id: Annotated[str, Meta(pattern=r"\A[0-9A-Za-z]+\Z")]
    start: str
    captures_optional: bool
    acts: list[str]
    undone: list[Annotated[list[str], Meta(min_length=1)]]
    player: Side | None
    counted: bool
    given_plies: Annotated[int, Meta(ge=0)]
    easiest: str | None
    helped: bool
    finished_at: int | None
    names: dict[Side, str] = {}
    journey_stop: str = msgspec.field(default="", name="occasion")
    opening_chosen: bool = False
    time_control: str | None = None
    clocks: dict[Side, _StoredClock] = {}
    engine: StoredEngine | None = None
    level: str | None = None


def save_game(file: JsonFile, saved: SavedGame) -> None:
    game, opponent = saved.game, saved.opponent
    stored = _StoredGame(
        id=saved.id,
        start=format_fen(game.positions[0]),
        captures_optional=game.captures_optional,
        acts=list(map(act_text, acts_of(game))),
        undone=[list(map(act_text, acts)) for acts in saved.undone],
        player=saved.lone_person,
        counted=bool(saved.lone_person) and not saved.is_practice,
        given_plies=saved.given_plies,
        easiest=str(saved.easiest) if saved.easiest else None,
        helped=saved.helped,
        finished_at=saved.finished_at,
        names=dict(zip(Side, saved.pair, strict=True)) if saved.pair else {},
        journey_stop=saved.journey_stop,
        opening_chosen=saved.opening_chosen,
        time_control=str(saved.control) if saved.control else None,
        clocks={side: _StoredClock.of(clock) for side, clock in saved.clocks.items()},
        engine=StoredEngine.of(opponent.engine) if opponent.engine else None,
        level=str(opponent.level) if opponent.level else None,
    )
    file.save(VERSION, stored)


def load_game(file: JsonFile) -> SavedGame | None:
    return file.load_as(VERSION, _StoredGame, _build)


def _build(stored: _StoredGame) -> SavedGame:
    game = Game(stored.start, captures_optional=stored.captures_optional)
    for text in stored.acts:
        _perform(game, text)
    if stored.given_plies > len(game.moves):
        raise ValueError("an opening that is longer than the game")
    ahead = game.copy()
    undone = [[_perform(ahead, text) for text in acts] for acts in reversed(stored.undone)]
    saved = SavedGame(
        game,
        _sitters(stored),
        stored.id,
        is_practice=bool(stored.player) and not stored.counted,
        given_plies=stored.given_plies,
        undone=undone[::-1],
        easiest=_difficulty(stored.easiest),
        helped=stored.helped,
        finished_at=stored.finished_at,
        journey_stop=stored.journey_stop,
        opening_chosen=stored.opening_chosen,
    )
    if stored.time_control is not None:
        saved.set_clocks(TimeControl.parse(stored.time_control))
        _read_clocks(saved, stored.clocks, ahead)
    elif ahead.outcome and ahead.outcome.reason is Ending.TIME:
        raise ValueError("a loss on time with no clocks")
    return saved


def _difficulty(text: str | None) -> Difficulty | None:
    return None if text is None else Difficulty.parse(text)


def _sitters(stored: _StoredGame) -> dict[Side, Sitter]:
    if not stored.player:
        return two_people(*(stored.names.get(side, "") for side in Side))
    engine = stored.engine.listed() if stored.engine else None
    return against(stored.player, otis_or(engine, _difficulty(stored.level)))


def _read_clocks(saved: SavedGame, stored: dict[Side, _StoredClock], redone: Game) -> None:
    def made(game: Game, side: Side) -> int:
        return sum(at.turn is side for at in game.positions[saved.given_plies : -1])

    for side, clock in saved.clocks.items():
        clock.spent = [reading / 1000 for reading in stored[side].spent]
        if len(clock.spent) < made(redone, side):
            raise ValueError("a move with no time")
        clock.wind(made(saved.game, side))
        clock.stop_at(stored[side].current / 1000)
