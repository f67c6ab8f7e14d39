"""Whose games the explorer counts, and of which years."""

import json
import os
import re
import sqlite3
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from kingfisher.disk import real_path
from kingfisher.i18n import tr
from kingfisher.library.database import GAME_BITS, Condition
from kingfisher.library.names import name_key, spellings_of
from kingfisher.rules import Side

_MOST_WORDS = 20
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

    def condition(self, tables: sqlite3.Connection) -> Condition:
        """On the table of games. Raises ValueError at what cannot be understood."""
        named, conditions = self.player.strip(), [in_years(self.years)]
        if named or (self.owner and self.side):
            conditions.append(_played_by(self.subject(tables), self.side))
        elif self.side:
            raise ValueError(tr("Name the player who had that colour."))
        if self.owner:
            by_name, names = _played_by(_own_names(tables, self.owner), None)
            # The copy that counts may be in another file.
            in_file = (
                "SELECT identity FROM files JOIN games AS own ON own.id BETWEEN"
                f" files.id << {GAME_BITS} AND (files.id + 1 << {GAME_BITS}) - 1 WHERE path = ?"
            )
            path = os.fsencode(real_path(self.owner.file))
            conditions.append((f"({by_name} OR identity IN ({in_file}))", [*names, path]))
        return all_of(conditions)

    def subject(self, tables: sqlite3.Connection) -> list[str]:
        """The library's spellings of the player, or with no player of the owner."""
        if self.player.strip():
            return spellings_of(self.player, _names_near(tables, self.player))
        return _own_names(tables, self.owner) if self.owner else []


def all_of(conditions: list[Condition]) -> Condition:
    values = [value for _, values in conditions for value in values]
    return " AND ".join(text for text, _ in conditions), values


def in_years(years: str) -> Condition:
    if not (text := years.strip()):
        return "1", []
    found = _YEARS.fullmatch(text)
    if not found or not (found[1] or len(found[3] or "") == 4):
        raise ValueError(
            tr("{text!r} is not a year. Write 1955, or 1946-1958.").format(text=text[:40])
        )
    first, between, last = found.groups("")
    last = (first[:2] * (len(last) == 2) + last or "9999") if between else first
    return "year BETWEEN ? AND ?", [*sorted([int(first or 0), int(last)])]


def _played_by(names: list[str], side: Side | None) -> Condition:
    columns = [each.name.lower() for each in Side if side in (None, each)]
    cases = " OR ".join(f"{column} IN (SELECT value FROM json_each(?))" for column in columns)
    return f"({cases})", [json.dumps(names)] * len(columns)


def _own_names(tables: sqlite3.Connection, owner: Owner) -> list[str]:
    keys = {name_key(name) for name in owner.names}
    return [name for name in _names_near(tables, " ".join(keys)) if name_key(name) in keys]


def _names_near(tables: sqlite3.Connection, text: str) -> list[str]:
    """Those that have any of its words, and still have a game."""
    words = name_key(text).split()[:_MOST_WORDS]
    near = " OR ".join(["instr(key, ?)"] * len(words)) or "0"
    played = " OR ".join(
        f"EXISTS (SELECT 1 FROM games WHERE {column} = name)" for column in ("black", "white")
    )
    rows = tables.execute(f"SELECT name FROM names WHERE ({near}) AND ({played})", words)
    return [name for (name,) in rows]
