"""Whose games the explorer counts, and of which years."""

import os
import re
import sqlite3
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.library.database import GAME_BITS, checked
from kingfisher.library.names import name_key, spellings_of
from kingfisher.rules import Side

_MOST_WORDS = 20
_BYTES_A_GAME = 13
_YEARS = re.compile(r"([0-9]{4})?\s*(?:([-\u2013\u2014/]|\.\.|to|\s)\s*([0-9]{4}|[0-9]{2})?)?")


class Owner(NamedTuple):
    """A person's games are those of their own file, and any that has one of their names."""

    file: Path
    names: tuple[str, ...]


@dataclass(frozen=True)
class GameFilter:
    """`side` is the player's colour, or with no player the owner's."""

    player: str = ""
    side: Side | None = None
    years: str = ""
    owner: Owner | None = None

    def __bool__(self) -> bool:
        return bool(self.player.strip() or self.side or self.years.strip() or self.owner)

    def subject(self, tables: sqlite3.Connection) -> dict[str, int]:
        """The library's spellings of the player, or with no player of the owner, and their ids."""
        if not self.player.strip():
            return _own_names(tables, self.owner) if self.owner else {}
        near = _names_near(tables, self.player)
        return {name: near[name] for name in sorted(spellings_of(self.player, near))}

    def marks(self, tables: sqlite3.Connection) -> Iterator[tuple[int, bytearray]]:
        """Each batch's first id, and for each game 0 if it is left out, or else its result + 1.

        Raises ValueError at what cannot be understood.
        """
        if self.side and not (self.player.strip() or self.owner):
            raise ValueError(tr("Name the player who had that colour."))
        names = {*self.subject(tables).values()} if self.player.strip() or self.side else None
        years = set(span) if (span := years_in(self.years)) else None
        own = _own_games(tables, self.owner) if self.owner else None
        for first, checksum, data in tables.execute("SELECT * FROM arrays"):
            count = len(checked(checksum, data)) // _BYTES_A_GAME
            numbers, kept = memoryview(data[:-count]).cast("I"), int.from_bytes(data[-count:])
            if names is not None:
                black = 0 if self.side is Side.WHITE else _mask(names, numbers[:count])
                white = 0 if self.side is Side.BLACK else _mask(names, numbers[count:-count])
                kept &= black | white
            if years is not None:
                kept &= _mask(years, numbers[-count:])
            if own is not None:
                kept &= _mask(own, range(first, first + count))
            yield first, bytearray(kept.to_bytes(count))


def years_in(years: str) -> range | None:
    if not (text := years.strip()):
        return None
    found = _YEARS.fullmatch(text)
    if not found or not (found[1] or len(found[3] or "") == 4):
        raise ValueError(
            tr("{text!r} is not a year. Write 1955, or 1946-1958.").format(text=text[:40])
        )
    first, between, last = found.groups("")
    last = (first[:2] * (len(last) == 2) + last or "9999") if between else first
    low, high = sorted([int(first or 0), int(last)])
    return range(max(low, 1), max(high, 1) + 1)  # A game with no year has 0.


def _mask(wanted: set[int], values: Iterable[int]) -> int:
    """A byte of ones for each value that is wanted."""
    return 255 * int.from_bytes(bytes(map(wanted.__contains__, values)))


def _own_games(tables: sqlite3.Connection, owner: Owner) -> set[int]:
    """With their copies, since the one that counts may be in another file."""
    in_file = (
        "SELECT identity FROM files JOIN games AS own ON own.id BETWEEN"
        f" files.id << {GAME_BITS} AND (files.id + 1 << {GAME_BITS}) - 1 WHERE path = ?"
    )
    path = os.fsencode(real_path(owner.file))
    rows = tables.execute(f"SELECT id FROM games WHERE identity IN ({in_file})", (path,)).fetchall()
    for name in _own_names(tables, owner):
        rows += tables.execute("SELECT id FROM games WHERE black = ? OR white = ?", (name, name))
    return {id for (id,) in rows}


def _own_names(tables: sqlite3.Connection, owner: Owner) -> dict[str, int]:
    keys = {name_key(name) for name in owner.names}
    near = _names_near(tables, " ".join(keys))
    return {name: id for name, id in near.items() if name_key(name) in keys}


def _names_near(tables: sqlite3.Connection, text: str) -> dict[str, int]:
    """Those that still have a game, and any of its words that is more than initials."""
    words = name_key(text).split()[:_MOST_WORDS]
    words = [word for word in words if len(word) > 1] or words
    near = " OR ".join(["instr(key, ?)"] * len(words)) or "0"
    played = " OR ".join(
        f"EXISTS (SELECT 1 FROM games WHERE {column} = name)" for column in ("black", "white")
    )
    return dict(tables.execute(f"SELECT name, id FROM names WHERE ({near}) AND ({played})", words))
