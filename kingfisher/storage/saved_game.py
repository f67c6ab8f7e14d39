"""The game on the table, with all that is needed to carry on with it another day."""

import os
from dataclasses import dataclass, field
from typing import Any, TypeVar

from kingfisher.rules import Ending, Game, Side, format_fen
from kingfisher.storage.files import JsonFile
from kingfisher.storage.statistics import Opponent

VERSION = 1

# A game's history is a list of acts: moves as text, and perhaps one of these at the end.
AGREED_DRAW = "draw agreed"
RESIGNS = {side: f"{side.value} resigns" for side in Side}

Value = TypeVar("Value")


def perform(game: Game, act: str) -> None:
    if act == AGREED_DRAW:
        game.agree_draw()
    elif act in RESIGNS.values():
        game.resign(Side(act.split()[0]))
    else:
        game.push(act)


def declaration(game: Game) -> str | None:
    """The act that ended the game, if it was not a move."""
    outcome = game.outcome
    if outcome and outcome.winner and outcome.reason is Ending.RESIGNATION:
        return RESIGNS[outcome.winner.opponent]
    return AGREED_DRAW if outcome and outcome.reason is Ending.AGREEMENT else None


@dataclass
class SavedGame:
    game: Game
    player: Side | None  # None when two people play
    id: str = field(default_factory=lambda: os.urandom(8).hex())
    counted: bool = True  # whether it belongs in the statistics
    given_plies: int = 0  # a drawn opening, which Undo leaves alone
    undone: list[list[str]] = field(default_factory=list)  # the acts of each Undo, latest last
    easiest: Opponent | None = None
    helped: bool = False
    finished_at: int | None = None  # milliseconds since 1970


def save_game(file: JsonFile, saved: SavedGame) -> None:
    game = saved.game
    file.save(
        VERSION,
        {
            "id": saved.id,
            "start": format_fen(game.positions[0]),
            "captures_optional": game.captures_optional,
            "acts": [*map(str, game.moves), *filter(None, [declaration(game)])],
            "undone": saved.undone,
            "player": saved.player.value if saved.player else None,
            "counted": saved.counted,
            "given_plies": saved.given_plies,
            "easiest": str(saved.easiest) if saved.easiest else None,
            "helped": saved.helped,
            "finished_at": saved.finished_at,
        },
    )


def load_game(file: JsonFile) -> SavedGame | None:
    return file.load(VERSION, _build)


def _build(members: dict[str, Any]) -> SavedGame:
    game = Game(
        _typed(members["start"], str), captures_optional=_typed(members["captures_optional"], bool)
    )
    for act in _typed(members["acts"], list):
        perform(game, act)
    ahead = game.copy()
    for acts in reversed(_typed(members["undone"], list)):
        if not _typed(acts, list):
            raise ValueError("an Undo that took back nothing")
        for act in acts:
            perform(ahead, act)
    player, easiest, finished_at = members["player"], members["easiest"], members["finished_at"]
    saved = SavedGame(
        game,
        None if player is None else Side(player),
        _typed(members["id"], str),
        _typed(members["counted"], bool),
        _typed(members["given_plies"], int),
        members["undone"],
        None if easiest is None else Opponent.parse(easiest),
        _typed(members["helped"], bool),
        None if finished_at is None else _typed(finished_at, int),
    )
    if not (
        saved.id.isascii() and saved.id.isalnum() and 0 <= saved.given_plies <= len(game.moves)
    ):
        raise ValueError("impossible id or opening")
    return saved


def _typed(value: object, kind: type[Value]) -> Value:
    if not isinstance(value, kind):
        raise TypeError(f"expected {kind.__name__}")
    return value
