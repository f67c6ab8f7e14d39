"""Asking the index. Every method raises UnusableIndexError if it has to be made afresh."""

import json
import os
import sqlite3
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress, count
from pathlib import Path
from typing import NamedTuple

from kingfisher.core.board import BoardMove, board_of, moves_along
from kingfisher.library import database
from kingfisher.library._postings import Finder
from kingfisher.library.database import BUCKET_SHIFT, GAME_BITS, RESULTS
from kingfisher.library.game_file import GameFile
from kingfisher.library.game_filter import GameFilter
from kingfisher.library.matching import Origin, fingerprint
from kingfisher.library.query import LibraryQuery
from kingfisher.library.rereading import as_read
from kingfisher.library.sources import Trouble
from kingfisher.pdn import Record
from kingfisher.pdn.decoding import Encoding
from kingfisher.pdn.splitting import split_games
from kingfisher.rules import START, Move, Position, Side

SORT_KEYS = ("black_key", "white_key", "result", "year", "event_key", "opening", "plies")
EVERY_GAME = GameFilter()
_FILE_OF_GAME = f"JOIN files ON files.id = {{}}.id >> {GAME_BITS}"

_Found = list[tuple[BoardMove | None, list[int], list[int]]]  # a move, its games, their results


class Listed(NamedTuple):
    """A game as lists show it. `number` is its place in its file, from 1."""

    id: int
    black: str
    white: str
    result: str
    year: int | None
    event: str
    opening: str
    plies: int
    path: Path
    number: int


class Played(NamedTuple):
    """A game in which a player had `side`."""

    id: int
    side: Side
    result: str
    squares: bytes

    def steps(self) -> Iterator[tuple[Position, Move]]:
        """Its main line. There is none from a set-up position, or under the house rule."""
        position = START
        for ends in zip(self.squares[::2], self.squares[1::2], strict=True):
            moves = [
                each for each in position.legal_moves() if (each.path[0], each.path[-1]) == ends
            ]
            if len(moves) != 1:
                return
            yield position, moves[0]
            position = position.play(moves[0])


@dataclass(frozen=True)
class Tally:
    """The games that went on with `move`, or with None ended. Some may have no result."""

    move: Move | None
    games: Sequence[int]
    black: int
    draws: int
    white: int


@dataclass(frozen=True)
class Explored:
    """`tallies` have the commonest move first."""

    position: Position
    tallies: Sequence[Tally]

    @property
    def games(self) -> int:
        return sum(len(tally.games) for tally in self.tallies)


class Index:
    """It holds no connection, so any thread may ask, and the file may be replaced between."""

    def __init__(self, path: Path) -> None:
        self.path = path

    def counts(self) -> dict[Path, int]:
        """Each file's sound games."""
        with database.reading(self.path) as tables:
            return {_path(path): n for path, n in tables.execute("SELECT path, games FROM files")}

    def troubles(self) -> list[Trouble]:
        with database.reading(self.path) as tables:
            join = _FILE_OF_GAME.format("troubles")
            rows = tables.execute(f"SELECT path, cause FROM troubles {join} ORDER BY troubles.id")
            return [Trouble(_path(path), cause) for path, cause in rows]

    def total(self) -> int:
        """The games that differ."""
        with database.reading(self.path) as tables:
            (copies,) = tables.execute("SELECT count(*) FROM games WHERE is_copy").fetchone()
            return int(tables.execute("SELECT total(games) FROM files").fetchone()[0] - copies)

    def spellings(self, among: GameFilter) -> list[str]:
        """The names that the filter takes for its player's."""
        with database.reading(self.path) as tables:
            return list(among.subject(tables))

    def explore(self, position: Position, among: GameFilter = EVERY_GAME) -> Explored:
        """However each game's main line came to it. One that returns counts at its first visit.

        Raises ValueError at a bad filter.
        """
        with database.reading(self.path) as tables:
            found = _postings(tables, position, False)
            if among or tables.execute("SELECT 1 FROM games WHERE is_copy").fetchone():
                found = _sifted(found, _counted(tables, among))
        tallies = [
            Tally(next(moves_along(position, [move])) if move else None, games, *results[1:])
            for move, games, results in found
        ]
        tallies.sort(key=lambda t: (t.move is None, -len(t.games), t.move.path if t.move else ()))
        return Explored(position, tallies)

    def games_of(self, among: GameFilter) -> list[Played]:
        """The games of the filter's player, by year. Raises ValueError at a bad filter."""
        played = []
        with database.reading(self.path) as tables:
            for side in [among.side] if among.side else Side:
                ids = json.dumps([*_marked(_counted(tables, replace(among, side=side)))])
                rows = tables.execute(
                    "SELECT id, result, squares FROM games LEFT JOIN lines USING (id)"
                    " WHERE id IN (SELECT value FROM json_each(?)) ORDER BY year, id",
                    (ids,),
                )
                played += [Played(id, side, RESULTS[n], squares or b"") for id, n, squares in rows]
        return played

    def search(self, query: LibraryQuery, sort_key: int | None = None) -> list[int]:
        """The games' ids, by one of SORT_KEYS or else by file. Raises ValueError at a bad query."""
        conditions, openings = query.conditions(), query.opening_positions()
        order = "id" if sort_key is None else f"{SORT_KEYS[sort_key]}, id"
        where = " AND ".join(text for text, _ in conditions)
        values = [value for _, values in conditions for value in values]
        with database.reading(self.path) as tables:
            # A copy is listed if no earlier one fits, as when only it has the comment.
            earlier = (
                "SELECT 1 FROM games AS other INDEXED BY by_identity"
                f" WHERE identity = games.identity AND id < games.id AND {where}"
            )
            rows = tables.execute(
                f"SELECT id FROM games WHERE {where} AND NOT (is_copy AND EXISTS ({earlier}))"
                f" ORDER BY {order}",
                values * 2,
            )
            ids = [id for (id,) in rows]
            if query.among:
                ids = list(filter({*_marked(query.among.marks(tables))}.__contains__, ids))
            if query.position:
                ids = _reaching(tables, ids, [query.position], query.either_colour)
            if openings:
                ids = _reaching(tables, ids, openings, False)
            files = tables.execute("SELECT id FROM files ORDER BY path").fetchall()
        if sort_key is None and files != sorted(files):
            ranks = {file: rank for rank, (file,) in enumerate(files)}
            ids.sort(key=lambda game: ranks[game >> GAME_BITS])
        return ids

    def listed(self, ids: Sequence[int]) -> dict[int, Listed]:
        """A few hundred at most. Games that have gone are left out."""
        columns = "games.id, black, white, result, year, event, opening, plies, path"
        join, marks = _FILE_OF_GAME.format("games"), ",".join("?" * len(ids))
        with database.reading(self.path) as tables:
            rows = tables.execute(
                f"SELECT {columns} FROM games {join} WHERE games.id IN ({marks})", ids
            )
            return {
                id: Listed(
                    id,
                    black,
                    white,
                    RESULTS[result],
                    year,
                    event,
                    opening,
                    plies,
                    _path(path),
                    _number(id),
                )
                for id, black, white, result, year, event, opening, plies, path in rows
            }

    def records(self, ids: Sequence[int]) -> list[Record]:
        """Those of the games that are still there."""
        with database.reading(self.path) as tables:
            return [
                replace(record, number=_number(id))
                for id in ids
                for record in split_games(_text(tables, id))
            ]

    def excerpt(self, game: int) -> tuple[Path, GameFile] | None:
        """One game, with all that is needed to save it into its file."""
        with database.reading(self.path) as tables:
            text = _text(tables, game)
            if not (records := [replace(each, number=_number(game)) for each in split_games(text)]):
                return None
            file = game >> GAME_BITS
            path, encoding = _files(tables)[file]
            facts = "black, white, event, result, plies"
            alike = tables.execute(
                f"SELECT id FROM games WHERE id BETWEEN ? AND ? AND ({facts})"
                f" = (SELECT {facts} FROM games WHERE id = ?) ORDER BY id",
                (file << GAME_BITS, (file + 1 << GAME_BITS) - 1, game),
            ).fetchall()
            twins = [id for (id,) in alike if _text(tables, id).strip() == text.strip()]
            around = [fingerprint(_text(tables, game + step)) for step in (-1, 1)]
        origin = Origin(text, _number(game) - 1, len(twins), twins.index(game), around)
        return path, GameFile(records, [as_read(text, encoding)], encoding, source=origin)

    def in_doubt(self, ids: Sequence[int]) -> Path | None:
        """A file whose encoding is a guess, on which the letters of one of these games rest."""
        with database.reading(self.path) as tables:
            guessed = {id: file for id, file in _files(tables).items() if file[1].warning}
            for game in ids:
                if (file := guessed.get(game >> GAME_BITS)) and not _text(tables, game).isascii():
                    return file[0]
        return None


def _files(tables: sqlite3.Connection) -> dict[int, tuple[Path, Encoding]]:
    rows = tables.execute("SELECT id, path, codec, named FROM files WHERE codec IS NOT NULL")
    return {id: (_path(path), Encoding(codec, named)) for id, path, codec, named in rows}


def _text(tables: sqlite3.Connection, game: int) -> str:
    return "".join(
        text for (text,) in tables.execute("SELECT text FROM texts WHERE id = ?", [game])
    )


def _number(game: int) -> int:
    return game % (1 << GAME_BITS) + 1


def _path(stored: bytes) -> Path:
    return Path(os.fsdecode(stored))


def _reaching(
    tables: sqlite3.Connection, ids: list[int], positions: Sequence[Position], either_colour: bool
) -> list[int]:
    found = (games for at in positions for _, games, _ in _postings(tables, at, either_colour))
    reaching = set[int]().union(*found)
    return [id for id in ids if id in reaching]


def _counted(tables: sqlite3.Connection, among: GameFilter) -> Iterator[tuple[int, bytearray]]:
    """The filter's marks, with the copies left out too."""
    copies = "SELECT group_concat(id - ?) FROM games WHERE is_copy AND id BETWEEN ? AND ?"
    for first, marks in among.marks(tables):
        (places,) = tables.execute(copies, (first, first, first + len(marks) - 1)).fetchone()
        for place in json.loads(f"[{places or ''}]"):
            marks[place] = 0
        yield first, marks


def _marked(batches: Iterable[tuple[int, bytearray]]) -> Iterator[int]:
    for first, marks in batches:
        yield from compress(count(first), marks)


def _sifted(found: _Found, batches: Iterable[tuple[int, bytearray]]) -> _Found:
    """Each move's games are in order, and so are the batches."""
    sifted = [(move, list[int](), bytearray()) for move, _, _ in found]
    for first, marks in batches:
        for (_, games, _), (_, kept, results) in zip(found, sifted, strict=True):
            part = games[bisect_left(games, first) : bisect_left(games, first + len(marks))]
            theirs = bytes([marks[game - first] for game in part])
            kept += compress(part, theirs)
            results += theirs
    return [
        (move, kept, [results.count(1 + result) for result in range(len(RESULTS))])
        for move, kept, results in sifted
        if kept
    ]


def _postings(tables: sqlite3.Connection, position: Position, either_colour: bool) -> _Found:
    finder = Finder(board_of(position), position.turn is Side.WHITE, either_colour)
    first = finder.bucket << BUCKET_SHIFT
    span = (first, first + (1 << BUCKET_SHIFT) - 1)
    for id, checksum, data in tables.execute(
        "SELECT * FROM postings WHERE id BETWEEN ? AND ?", span
    ):
        finder.feed(database.checked(checksum, data), id - first)
    return finder.found()
