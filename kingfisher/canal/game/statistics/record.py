"""The player's results. Each game is one key and totals are derived, so none counts twice."""

import time
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.players.levels import FIRST_MATCHED, matched_after
from kingfisher.storage.ini import IniFile
from kingfisher.storage.preferences import Level
from kingfisher.storage.profile import Profile

_GAMES = "games/"
_RESET = "reset/last_game"


class Result(StrEnum):
    WON = "won"
    LOST = "lost"
    DRAWN = "drawn"


class Entry(NamedTuple):
    finished_at: int  # milliseconds since 1970
    difficulty: Difficulty
    result: Result
    helped: bool

    @classmethod
    def parse(cls, text: str) -> "Entry":
        finished_at, difficulty, result, help_word = text.split()
        helped = bool(("alone", "helped").index(help_word))
        return cls(int(finished_at), Difficulty.parse(difficulty), Result(result), helped)

    def __str__(self) -> str:
        help_word = "helped" if self.helped else "alone"
        return f"{self.finished_at} {self.difficulty} {self.result} {help_word}"


class Totals(Struct):
    played: int = 0
    won: int = 0
    lost: int = 0
    drawn: int = 0
    streak: int = 0
    best_streak: int = 0
    unaided_wins: int = 0

    def add(self, entry: Entry) -> None:
        won = entry.result is Result.WON
        self.played += 1
        self.won += won
        self.lost += entry.result is Result.LOST
        self.drawn += entry.result is Result.DRAWN
        self.streak = self.streak + 1 if won else 0
        self.best_streak = max(self.best_streak, self.streak)
        self.unaided_wins += won and not entry.helped


def now_in_milliseconds() -> int:
    return time.time_ns() // 1_000_000


class Statistics:
    def __init__(self, profile: Profile) -> None:
        self._file = IniFile(profile.folder / "statistics.ini", profile.notices)

    def record(self, game_id: str, entry: Entry) -> None:
        """Count a game, or replace its result. Safe to repeat, as a restart does."""
        # A finished game that is still on the board must not come back after a reset.
        if f"{game_id}@{entry.finished_at}" != self._file.values.get(_RESET):
            self._file.update({_GAMES + game_id: str(entry)})

    def forget(self, game_id: str) -> None:
        self._file.update({_GAMES + game_id: None})

    def reset(self) -> None:
        changes: dict[str, str | None] = {
            key: None for key in self._file.values if key.startswith(_GAMES)
        }
        if entries := self._entries():
            game_id, latest = entries[-1]
            changes[_RESET] = f"{game_id}@{latest.finished_at}"
        self._file.update(changes)

    def totals(self) -> dict[Level, Totals]:
        totals = {level: Totals() for level in Level}
        for _, entry in self._entries():
            totals[entry.difficulty.level].add(entry)
        return totals

    def history(self, up_to: str | None = None) -> list[Entry]:
        """The results in order, as far as the game with that id: none, if it is not counted."""
        entries = self._entries()
        while up_to and entries and entries[-1][0] != up_to:
            entries.pop()
        return [entry for _, entry in entries]

    def matched_rung(self, game_id: str) -> float:
        """The rung for Match me and the journey in this game: a step up or down from the last.

        The first is near the bottom, or just above the best that the player has beaten alone.
        """
        entries = [entry for other_id, entry in self._entries() if other_id != game_id]
        for entry in reversed(entries):
            if entry.difficulty.level is Level.MATCH_ME:
                return matched_after(entry.difficulty.rung, won=entry.result is Result.WON)
        beaten = (entry for entry in entries if entry.result is Result.WON and not entry.helped)
        return max([FIRST_MATCHED, *(entry.difficulty.stepped(1).rung for entry in beaten)])

    def _entries(self) -> list[tuple[str, Entry]]:
        entries = []
        for key, text in self._file.values.items():
            if key.startswith(_GAMES):
                try:
                    entries.append((key.removeprefix(_GAMES), Entry.parse(text)))
                except ValueError:
                    continue
        return sorted(entries, key=lambda item: item[1].finished_at)
