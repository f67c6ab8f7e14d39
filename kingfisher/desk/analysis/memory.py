"""The deepest analysis of each position. It is a cache: whatever goes wrong, it is made afresh."""

import contextlib
import hashlib
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

import msgspec

from kingfisher.desk.analysis.facts import Candidate, Unscored
from kingfisher.rules import Game, Move, format_fen

VERSION = 1
MOST_RESULTS = 20_000
LONGEST_LINE = 40  # plies

_SCHEMA = f"""
    PRAGMA journal_mode = WAL;
    CREATE TABLE results (
        key BLOB, width INTEGER, depth INTEGER, used INTEGER, lines BLOB, UNIQUE (key, width));
    CREATE INDEX by_use ON results (used);
    PRAGMA user_version = {VERSION};
"""
_NOW = "(SELECT coalesce(max(used), 0) + 1 FROM results)"


class Result(NamedTuple):
    depth: int
    candidates: Sequence[Candidate]


class _Line(msgspec.Struct, array_like=True):
    paths: list[bytes]
    expected: float
    score: int | None
    plies: int | None
    unscored: bool


class AnalysisMemory:
    """When it is full, the result that was looked at longest ago goes."""

    def __init__(self, path: Path, most: int = MOST_RESULTS) -> None:
        self._path, self._most = path, most
        self._database: sqlite3.Connection | None = None

    def recall(self, analyst: str, game: Game, width: int) -> Result | None:
        """The deepest that has at least `width` lines."""
        if not (self._database or self._path.exists()):
            return None
        try:
            with self._open() as database:
                row = database.execute(
                    "SELECT rowid, depth, lines FROM results WHERE key = ? AND width >= ? "
                    "ORDER BY depth DESC",
                    (_key(analyst, game), width),
                ).fetchone()
                if not row:
                    return None
                database.execute(f"UPDATE results SET used = {_NOW} WHERE rowid = ?", row[:1])
            lines = msgspec.msgpack.decode(row[2], type=list[_Line])
            return Result(int(row[1]), [_candidate(line, game) for line in lines[:width]])
        except (sqlite3.Error, OSError, msgspec.DecodeError, LookupError, TypeError) as error:
            self._give_up(error)
            return None

    def keep(self, analyst: str, game: Game, result: Result) -> None:
        """Unless one as deep is there already."""
        lines = msgspec.msgpack.encode([_line(candidate) for candidate in result.candidates])
        try:
            with self._open() as database:
                database.execute(
                    f"INSERT INTO results VALUES (?, ?, ?, {_NOW}, ?) ON CONFLICT (key, width) "
                    "DO UPDATE SET depth = excluded.depth, lines = excluded.lines "
                    "WHERE excluded.depth > depth",
                    (_key(analyst, game), len(result.candidates), result.depth, lines),
                )
                database.execute(
                    "DELETE FROM results WHERE rowid IN (SELECT rowid FROM results ORDER BY used "
                    "LIMIT max((SELECT count(*) FROM results) - ?, 0))",
                    (self._most,),
                )
        except (sqlite3.Error, OSError) as error:
            self._give_up(error)

    def close(self) -> None:
        if self._database:
            self._database.close()
            self._database = None

    def clear(self) -> None:
        self.close()
        for ending in ("", "-wal", "-shm"):
            with contextlib.suppress(OSError):
                Path(f"{self._path}{ending}").unlink()

    def _give_up(self, error: Exception) -> None:
        """A full disk is no reason to forget."""
        passing = (sqlite3.SQLITE_FULL, sqlite3.SQLITE_BUSY, sqlite3.SQLITE_IOERR)
        if getattr(error, "sqlite_errorcode", 0) & 0xFF not in passing:
            self.clear()

    def _open(self) -> sqlite3.Connection:
        if not self._database:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            self._database = sqlite3.connect(self._path, timeout=0)
            if self._database.execute("PRAGMA user_version").fetchone() != (VERSION,):
                self.clear()
                self._database = sqlite3.connect(self._path, timeout=0)
                self._database.execute("PRAGMA synchronous = OFF")
                self._database.executescript(_SCHEMA)
            self._database.execute("PRAGMA synchronous = NORMAL")
        return self._database


def _key(analyst: str, game: Game) -> bytes:
    """Earlier positions that could recur are part of it, since a repetition draws."""
    parts = [analyst, str(game.captures_optional), *map(format_fen, game.repeatable_positions)]
    return hashlib.blake2b(repr(parts).encode(), digest_size=16).digest()


def _line(candidate: Candidate) -> _Line:
    paths = [bytes(move.path) for move in candidate.line[:LONGEST_LINE]]
    unscored = isinstance(candidate, Unscored)
    return _Line(paths, candidate.expected, candidate.score, candidate.plies, unscored)


def _candidate(line: _Line, game: Game) -> Candidate:
    position, moves = game.position, list[Move]()
    for path in line.paths:
        legal = {move.path: move for move in position.legal_moves(game.captures_optional)}
        moves.append(legal[tuple(path)])
        position = position.play(moves[-1])
    kind = Unscored if line.unscored else Candidate
    return kind(game.turn, tuple(moves), line.expected, line.score, line.plies)
