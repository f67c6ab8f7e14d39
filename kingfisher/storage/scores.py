"""The running score of each two people. Each game is one entry, so none counts twice."""

from functools import cached_property
from typing import Any, NamedTuple

from kingfisher.rules import Side
from kingfisher.storage.files import JsonFile, typed

VERSION = 1

Pair = tuple[str, str]  # Black's name and White's


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


class Tally(NamedTuple):
    first: int
    second: int
    drawn: int


class _Meeting(NamedTuple):
    black: str
    white: str
    winner: Side | None
    counts: bool = True  # A reset keeps its games, or one still on a board would be counted again.

    def seen_by(self, pair: Pair) -> "_Meeting | None":
        """With `pair` in their present seats. None if others played it."""
        turned = _Meeting(self.white, self.black, self.winner and self.winner.opponent)
        return next((each for each in (self, turned) if all(map(same_name, each[:2], pair))), None)


class Scores:
    def __init__(self, file: JsonFile) -> None:
        self._file = file

    def tally(self, pair: Pair) -> Tally:
        seen = (game.seen_by(pair) for game in self._games.values() if game.counts)
        winners = [game.winner for game in seen if game]
        return Tally(*map(winners.count, (Side.BLACK, Side.WHITE, None)))

    def record(self, game_id: str, pair: Pair, winner: Side | None) -> None:
        """Safe to repeat, as a restart does."""
        game = self._games.get(game_id, _Meeting(*pair, winner))
        self._store(self._games | {game_id: game._replace(winner=winner)})

    def forget(self, game_id: str) -> None:
        self._store({key: game for key, game in self._games.items() if key != game_id})

    def reset(self, pair: Pair) -> None:
        theirs = {key: game for key, game in self._games.items() if game.seen_by(pair)}
        self._store(
            self._games | {key: game._replace(counts=False) for key, game in theirs.items()}
        )

    def rename(self, old: str, new: str) -> None:
        self._store(
            {
                key: _Meeting(*renamed((game.black, game.white), old, new), *game[2:])
                for key, game in self._games.items()
            }
        )

    @cached_property
    def _games(self) -> dict[str, _Meeting]:
        return self._file.load(VERSION, _meetings) or {}

    def _store(self, games: dict[str, _Meeting]) -> None:
        if games != self._games:
            self._games = games
            written = {
                key: game._asdict() | {"winner": game.winner and game.winner.value}
                for key, game in games.items()
            }
            self._file.save(VERSION, {"games": written})


def renamed(pair: Pair, old: str, new: str) -> Pair:
    first, second = (new if same_name(name, old) else name for name in pair)
    return first, second


def _meetings(members: dict[str, Any]) -> dict[str, _Meeting]:
    return {
        key: _Meeting(
            typed(game["black"], str),
            typed(game["white"], str),
            None if game["winner"] is None else Side(game["winner"]),
            typed(game["counts"], bool),
        )
        for key, game in members["games"].items()
    }
