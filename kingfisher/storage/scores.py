"""The running score of each two people. Each game is one entry, so none counts twice."""

from functools import cached_property
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from kingfisher.rules import Side
from kingfisher.storage.files import JsonFile

VERSION = 1

Pair = tuple[str, str]  # Black's name and White's


def same_name(one: str, other: str) -> bool:
    return one.casefold() == other.casefold()


class Tally(NamedTuple):
    first: int
    second: int
    drawn: int


class _Meeting(Struct, frozen=True):
    """One game of two people."""

    black: str
    white: str
    winner: Side | None
    counts: bool  # A reset keeps its games, or one still on a board would be counted again.

    @property
    def pair(self) -> Pair:
        return self.black, self.white

    def was_played_by(self, name: str) -> bool:
        return same_name(self.black, name) or same_name(self.white, name)

    def seen_by(self, pair: Pair) -> "_Meeting | None":
        """With `pair` in their present seats. None if others played it."""
        turned = _Meeting(self.white, self.black, self.winner and self.winner.opponent, self.counts)
        return next((each for each in (self, turned) if all(map(same_name, each.pair, pair))), None)


class _StoredScores(Struct):
    games: dict[str, _Meeting]


class Scores:
    def __init__(self, file: JsonFile) -> None:
        self._file = file

    def tally(self, pair: Pair) -> Tally:
        seen = (game.seen_by(pair) for game in self._games.values() if game.counts)
        winners = [game.winner for game in seen if game]
        return Tally(*map(winners.count, (Side.BLACK, Side.WHITE, None)))

    def record(self, game_id: str, pair: Pair, winner: Side | None) -> None:
        """Safe to repeat, as a restart does."""
        game = self._games.get(game_id, _Meeting(*pair, winner, counts=True))
        self._store(self._games | {game_id: replace(game, winner=winner)})

    def forget(self, game_id: str) -> None:
        self._store({key: game for key, game in self._games.items() if key != game_id})

    def reset(self, pair: Pair) -> None:
        theirs = {key: game for key, game in self._games.items() if game.seen_by(pair)}
        self._store(
            self._games | {key: replace(game, counts=False) for key, game in theirs.items()}
        )

    def erase(self, name: str) -> None:
        games = self._games.items()
        self._store({key: game for key, game in games if not game.was_played_by(name)})

    def rename(self, old: str, new: str) -> None:
        self._store(
            {
                key: _Meeting(*renamed(game.pair, old, new), game.winner, game.counts)
                for key, game in self._games.items()
            }
        )

    @cached_property
    def _games(self) -> dict[str, _Meeting]:
        stored = self._file.load(VERSION, _StoredScores)
        return stored.games if stored else {}

    def _store(self, games: dict[str, _Meeting]) -> None:
        if games != self._games:
            self._games = games
            self._file.save(VERSION, _StoredScores(games))


def renamed(pair: Pair, old: str, new: str) -> Pair:
    first, second = (new if same_name(name, old) else name for name in pair)
    return first, second
