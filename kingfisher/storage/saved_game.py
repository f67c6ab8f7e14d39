"""A game, with all that is needed to carry on with it another day."""

import os
from dataclasses import dataclass, field
from typing import Any

from kingfisher.players.clock import Clock, TimeControl
from kingfisher.rules import Ending, Game, Side, format_fen
from kingfisher.rules.acts import AGREED_DRAW, Act, acts_of, flag_fall, perform, resignation
from kingfisher.storage.engine_list import ListedEngine
from kingfisher.storage.files import JsonFile, typed
from kingfisher.storage.statistics import Difficulty

VERSION = 2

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
    game: Game
    people: tuple[Side, ...]  # the sides that are moved at the board
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    counted: bool = True  # whether it belongs in the statistics
    given_plies: int = 0  # a drawn opening, which Undo leaves alone
    undone: list[list[Act]] = field(default_factory=list)  # the acts of each Undo, latest last
    easiest: Difficulty | None = None
    helped: bool = False
    finished_at: int | None = None  # milliseconds since 1970
    names: dict[Side, str] = field(default_factory=dict)  # of two people
    occasion: str = ""  # what the game was started for, if anything
    level: Difficulty | None = None  # the occasion's own, in place of the one in the settings
    opening_chosen: bool = False  # The given plies were picked, not drawn.
    clocks: dict[Side, Clock] = field(default_factory=dict)
    engine: ListedEngine | None = None  # an added one, which plays in Otis's place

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
    def lone_person(self) -> Side | None:
        return self.people[0] if len(self.people) == 1 else None

    @property
    def pair(self) -> tuple[str, str] | None:
        """The names of two people, Black's first."""
        if len(self.people) < len(Side):
            return None
        return self.names.get(Side.BLACK, ""), self.names.get(Side.WHITE, "")

    @property
    def is_practice(self) -> bool:
        return bool(self.lone_person) and not self.counted

    @property
    def begun(self) -> bool:
        """Has a person made a move?"""
        return any(at.turn in self.people for at in self.game.positions[self.given_plies : -1])

    @property
    def played_out(self) -> bool:
        """Is it over, with nobody giving up?"""
        return bool((outcome := self.game.outcome) and outcome.reason is not Ending.RESIGNATION)

    @property
    def leads_on(self) -> bool:
        """Is it over, and one step of something longer?"""
        return bool(self.occasion and self.game.outcome)

    @property
    def can_take_back(self) -> bool:
        return self.begun or len(acts_of(self.game)) > len(self.game.moves)


def save_game(file: JsonFile, saved: SavedGame) -> None:
    game = saved.game
    file.save(
        VERSION,
        {
            "id": saved.id,
            "start": format_fen(game.positions[0]),
            "captures_optional": game.captures_optional,
            "acts": list(map(act_text, acts_of(game))),
            "undone": [list(map(act_text, acts)) for acts in saved.undone],
            "player": saved.lone_person.value if saved.lone_person else None,
            "counted": saved.counted,
            "given_plies": saved.given_plies,
            "easiest": str(saved.easiest) if saved.easiest else None,
            "helped": saved.helped,
            "finished_at": saved.finished_at,
            "names": {side.value: name for side, name in saved.names.items()},
            "occasion": saved.occasion,
            "opening_chosen": saved.opening_chosen,
            "time_control": str(saved.control) if saved.control else None,
            "clocks": {side.value: _readings(clock) for side, clock in saved.clocks.items()},
            "engine": saved.engine.members() if saved.engine else None,
            "level": str(saved.level) if saved.level else None,
        },
    )


def _readings(clock: Clock) -> dict[str, object]:
    """In milliseconds, rounded down so that no flag falls by it."""
    spent = [int(1000 * seconds) for seconds in clock.spent]
    return {"spent": spent, "current": int(1000 * clock.current)}


def load_game(file: JsonFile) -> SavedGame | None:
    return file.load(VERSION, _build)


def _build(members: dict[str, Any]) -> SavedGame:
    game = Game(
        typed(members["start"], str), captures_optional=typed(members["captures_optional"], bool)
    )
    for text in typed(members["acts"], list):
        _perform(game, text)
    ahead, texts = game.copy(), reversed(typed(members["undone"], list))
    undone = [[_perform(ahead, text) for text in typed(acts, list)] for acts in texts]
    if not all(undone):
        raise ValueError("an Undo that took back nothing")
    player, easiest, finished_at = members["player"], members["easiest"], members["finished_at"]
    saved = SavedGame(
        game,
        tuple(Side) if player is None else (Side(player),),
        typed(members["id"], str),
        typed(members["counted"], bool),
        typed(members["given_plies"], int),
        undone[::-1],
        None if easiest is None else Difficulty.parse(easiest),
        typed(members["helped"], bool),
        None if finished_at is None else typed(finished_at, int),
        {Side(side): typed(name, str) for side, name in members.get("names", {}).items()},
        typed(members.get("occasion", ""), str),
        None if members.get("level") is None else Difficulty.parse(members["level"]),
        opening_chosen=typed(members.get("opening_chosen", False), bool),
    )
    if not (
        saved.id.isascii() and saved.id.isalnum() and 0 <= saved.given_plies <= len(game.moves)
    ):
        raise ValueError("impossible id or opening")
    if (engine := members.get("engine")) is not None:
        saved.engine = ListedEngine.parse(engine)
    if (control := members.get("time_control")) is not None:
        saved.set_clocks(TimeControl.parse(control))
        _read_clocks(saved, members["clocks"], ahead)
    elif ahead.outcome and ahead.outcome.reason is Ending.TIME:
        raise ValueError("a loss on time with no clocks")
    return saved


def _read_clocks(saved: SavedGame, members: dict[str, Any], redone: Game) -> None:
    def made(game: Game, side: Side) -> int:
        return sum(at.turn is side for at in game.positions[saved.given_plies : -1])

    for side, clock in saved.clocks.items():
        readings = [*members[side.value]["spent"], members[side.value]["current"]]
        if not all(0 <= typed(reading, int) < 2**53 for reading in readings):
            raise ValueError("an impossible time")
        *clock.spent, current = (reading / 1000 for reading in readings)
        if len(clock.spent) < made(redone, side):
            raise ValueError("a move with no time")
        clock.wind(made(saved.game, side))
        clock.stop_at(current)
