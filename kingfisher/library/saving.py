"""The three ways to put games in a file: update it, add to it, or replace it."""

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kingfisher.disk import check_writable, sole_writer, write_atomically
from kingfisher.i18n import tr
from kingfisher.library.backups import replace_file
from kingfisher.library.game_file import GameFile, only_game, portable_text
from kingfisher.pdn import Record, write_game
from kingfisher.pdn.decoding import read_bytes
from kingfisher.rules import Game

LARGE_FILE = 4_000_000  # bytes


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

    def applied(self) -> GameFile:
        count = len(self.base.records)
        edits = {index: text for index, text in self.texts.items() if index < count}
        additions = [self.texts[index] for index in sorted(self.texts.keys() - edits)]
        return self.base.changed(edits, additions).arranged(self.order())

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
    excerpt: bool = False  # whether `file` is only a part of what was written


def update(path: Path, changes: Changes) -> Saved:
    """Save changes to the file that they came from, merging with whatever it has become."""
    base = changes.base
    with sole_writer(path):
        data = _contents(path)
        if data.strip() and data != base.data:
            file, places, clashes = _merged(GameFile.parse(data, base.encoding.named), changes)
        else:
            file, clashes = changes.applied(), []
            places = {index: index for index in range(len(file.records))}
        return Saved(file, places, replace_file(path, file.data, routine=file.routine), clashes)


def update_excerpt(path: Path, changes: Changes) -> Saved:
    """As `update`, for one game of the file. A large file is read by another process, as merging
    takes eight times its size in memory."""
    if not path.is_file() or path.stat().st_size < LARGE_FILE:
        return _update_excerpt(path, changes)
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
    from multiprocessing import get_context

    try:
        with ProcessPoolExecutor(1, get_context("spawn")) as process:
            return process.submit(_update_excerpt, path, changes).result()
    except BrokenExecutor:
        raise OSError(None, tr("The saving process stopped"), str(path)) from None


def _update_excerpt(path: Path, changes: Changes) -> Saved:
    saved = update(path, changes)
    if 0 not in saved.places:  # It had no edit, and the file has another version now.
        return Saved(changes.base, {0: 0}, excerpt=True)
    return Saved(saved.file.excerpt(saved.places[0]), {0: 0}, saved.backup, saved.clashes, True)


def _merged(present: GameFile, changes: Changes) -> tuple[GameFile, dict[int, int], list[int]]:
    known = changes.base.records
    order = changes.order()
    anchors = {index: order[place - 1] for index, place in changes.moved.items() if place}
    # Where twins have become fewer, one that is left may be the one to keep.
    deleted = [
        index
        for index in changes.deleted
        if present.copies[text := known[index].text.strip()] >= changes.base.copies[text]
    ]
    indexes = (*changes.texts, *changes.followed, *changes.moved, *anchors.values(), *deleted)
    places = present.locate({index: known[index].text for index in indexes if index < len(known)})
    edits = {places[index]: text for index, text in changes.texts.items() if index in places}
    strays = {index: text for index, text in sorted(changes.texts.items()) if index not in places}
    places |= present.locate(strays)  # A save that was cancelled too late has put them there.
    additions: list[str] = []
    clashes = []
    for index in sorted(strays.keys() - places):
        places[index] = len(present.records) + len(additions)
        additions.append(strays[index])
        if index < len(known):
            clashes.append(places[index])
    file = present.changed(edits, additions)
    moved = [index for index in order if index in changes.moved and index in places]
    displaced = {places[index] for index in (*deleted, *moved) if index in places}
    merged = [place for place in range(len(file.records)) if place not in displaced]
    at = -1
    for index in moved:  # Each follows the game that it was put after, wherever that now is.
        anchor = places.get(anchors.get(index, -1))
        if merged[at : at + 1] == [anchor]:  # This spares a search for each game of a run.
            at += 1
        elif anchor is not None and anchor in merged:
            at = merged.index(anchor) + 1
        else:
            at = changes.moved[index]
        merged.insert(at, places[index])
    final = {place: index for index, place in enumerate(merged)}
    found = {at: final[places[i]] for at, i in enumerate(order) if places.get(i) in final}
    return file.arranged(merged), found, [final[place] for place in clashes]


def add(path: Path, texts: Sequence[str], encoding: str | None = None) -> Saved:
    """Put games after those that the file has. `encoding` is for one with no letters yet."""
    with sole_writer(path):
        data = _contents(path)
        present = GameFile.parse(data, encoding if data.isascii() and b"\0" not in data else None)
        file, backup = present.changed({}, texts), None
        if file.routine:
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
    that the file has. Raises OSError, TypeError, or ValueError if the file to add to is not PDN.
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
