"""The three ways to put games in a file: update it, add to it, or replace it."""

import dataclasses
import os
from collections.abc import Iterable, Mapping, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from dataclasses import dataclass, field
from multiprocessing import get_context
from pathlib import Path

from kingfisher.disk import check_writable, sole_writer, write_atomically
from kingfisher.i18n import tr
from kingfisher.library.backups import replace_file
from kingfisher.library.game_file import GameFile, only_game, portable_text
from kingfisher.library.matching import Destination, reordered
from kingfisher.pdn import PdnError, Record, write_game
from kingfisher.pdn.decoding import read_bytes
from kingfisher.rules import Game

LARGE_FILE = 4_000_000  # bytes


class GoneError(PdnError):
    """The file that the games came from has been renamed, moved or deleted."""


@dataclass(frozen=True)
class Changes:
    """New texts for some of the games of `base`. An index past its last is an added game.

    `followed` are unchanged games whose new places are wanted too. `moved` gives the place that a
    game should end in. The others keep their order.
    """

    base: GameFile
    texts: Mapping[int, str] = field(default_factory=dict)
    followed: Sequence[int] = ()
    deleted: Sequence[int] = ()
    moved: Mapping[int, int] = field(default_factory=dict)

    def order(self) -> list[int]:
        count = max([len(self.base.records), *(index + 1 for index in self.texts)])
        displaced = {*self.deleted, *self.moved}
        order = [index for index in range(count) if index not in displaced]
        for index in sorted(self.moved, key=self.moved.__getitem__):
            order.insert(self.moved[index], index)
        return order

    def destinations(self) -> dict[int, Destination]:
        order = self.order() if self.moved else []
        return {i: Destination(to, order[to - 1] if to else None) for i, to in self.moved.items()}

    def applied(self, *, convert: bool = False) -> GameFile:
        """`convert` first turns the whole file into UTF-8."""
        base = self.base.in_utf_8() if convert else self.base
        count = len(self.base.records)
        edits = {index: text for index, text in self.texts.items() if index < count}
        additions = [self.texts[index] for index in sorted(self.texts.keys() - edits)]
        return base.changed(edits, additions).arranged(self.order())

    def records(self) -> list[Record]:
        return [
            only_game(self.texts[index]) if index in self.texts else self.base.records[index]
            for index in self.order()
        ]


@dataclass(frozen=True)
class Saved:
    """`places` takes a game's place among those that were saved to its index in `file`.

    `clashes` are the new indexes of games that were changed in the file too, which now has both.
    """

    file: GameFile
    places: Mapping[int, int]
    backup: Path | None = None
    clashes: Sequence[int] = ()


def update(path: Path, changes: Changes, convert: bool = False) -> Saved:
    """Save changes to the file that they came from, merging with whatever it has become.

    Raises UnfitError at letters that its encoding lacks, unless it is to be converted to UTF-8.
    """
    base = changes.base
    with sole_writer(path):
        data = _contents(path)
        if not path.exists():
            raise GoneError(tr("It has been renamed, moved or deleted."))
        if base.source or (data.strip() and data != base.data):
            present = GameFile.parse(data, base.encoding.named)
            file, places, clashes = _merged(present.in_utf_8() if convert else present, changes)
        else:
            file, clashes = changes.applied(convert=convert), []
            places = {index: index for index in range(len(file.records))}
        backup = replace_file(path, file.data, routine=file.routine and not convert)
        return Saved(file, places, backup, clashes)


def update_excerpt(path: Path, changes: Changes, convert: bool = False) -> Saved:
    """As `update`, for one game of the file. A large file is read by another process, as merging
    takes eight times its size in memory."""
    if not path.is_file() or path.stat().st_size < LARGE_FILE:
        return _update_excerpt(path, changes, convert)
    try:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(_update_excerpt, path, changes, convert).result()
    except BrokenExecutor:
        raise OSError(None, tr("The saving process stopped"), str(path)) from None


def _update_excerpt(path: Path, changes: Changes, convert: bool) -> Saved:
    saved = update(path, changes, convert)
    if 0 not in saved.places:  # It had no edit, and the file has another version now.
        return Saved(changes.base, {0: 0})
    return dataclasses.replace(saved, file=saved.file.excerpt(saved.places[0]), places={0: 0})


def _merged(present: GameFile, changes: Changes) -> tuple[GameFile, dict[int, int], list[int]]:
    base, deleted, order = changes.base, changes.deleted, changes.order()
    moves = changes.destinations()
    anchors = [after for _, after in moves.values() if after is not None]
    indexes = (*changes.texts, *changes.followed, *moves, *anchors, *deleted)
    origins = {index: base.origin(index) for index in indexes if index < len(base.records)}
    texts = {index: base.new_text(text) for index, text in changes.texts.items()}
    places = present.matcher.match(origins, texts, deleted)
    edits = {places[index]: text for index, text in changes.texts.items() if index in places}
    additions: list[str] = []
    clashes = []
    for index in sorted(texts.keys() - places):
        places[index] = len(present.records) + len(additions)
        additions.append(changes.texts[index])
        if index in origins:
            clashes.append(places[index])
    file = present.changed(edits, additions)
    merged = reordered(len(file.records), places, deleted, moves)
    final = {place: index for index, place in enumerate(merged)}
    found = {at: final[places[i]] for at, i in enumerate(order) if places.get(i) in final}
    return file.arranged(merged), found, [final[place] for place in clashes]


def add(
    path: Path,
    texts: Sequence[str],
    encoding: str | None = None,
    *,
    if_plain: str | None = None,
    convert: bool = False,
) -> Saved:
    """Put games after those that the file has. `if_plain` is the encoding for one in ASCII."""
    with sole_writer(path):
        data = _contents(path)
        plain = data.isascii() and b"\0" not in data
        present = GameFile.parse(data, if_plain if if_plain and plain else encoding)
        file, backup = (present.in_utf_8() if convert else present).changed({}, texts), None
        if file.routine and not convert:
            write_atomically(path, file.data)
        else:
            backup = replace_file(path, file.data)
    return Saved(file, dict(enumerate(range(len(present.records), len(file.records)))), backup)


def replace(path: Path, file: GameFile) -> Saved:
    with sole_writer(path):
        backup = replace_file(path, file.data)
    return Saved(file, {index: index for index in range(len(file.records))}, backup)


def new_file(texts: Sequence[str], encoding: str | None = None) -> GameFile:
    return GameFile.parse(b"", encoding).changed({}, texts)


def write_pdn(
    path: str | os.PathLike[str], games: Iterable[Game | Record], append: bool = False
) -> None:
    """Write Games, or records from `read_pdn`: all of them, or on any error none.

    A file that is replaced is kept beside the new one. With `append`, the games go after those
    that the file has. Raises OSError, TypeError, or ValueError if the file to add to is not PDN
    or its encoding cannot hold their letters.
    """
    texts = [_text(game) for game in ([games] if isinstance(games, Game | Record) else games)]
    if append:
        add(Path(path), texts)
    else:
        replace(Path(path), new_file(texts))


def _text(game: object) -> str:
    if isinstance(game, Game):
        return write_game(game)
    if isinstance(game, Record):
        return portable_text(game)
    raise TypeError(f"expected a Game or a record from read_pdn, not {type(game).__name__}")


def _contents(path: Path) -> bytes:
    check_writable(path)
    try:
        return read_bytes(path)
    except FileNotFoundError:
        return b""
