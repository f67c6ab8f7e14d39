"""The games of one file."""

import os
from collections.abc import Iterator
from dataclasses import replace

from kingfisher.i18n import tr
from kingfisher.pdn.decoding import read_text
from kingfisher.pdn.errors import PdnError
from kingfisher.pdn.record import Record
from kingfisher.pdn.searching import Query
from kingfisher.pdn.splitting import split_games
from kingfisher.pdn.tree import GameTree
from kingfisher.pdn.writer import is_standard, write_tree

_STEP = 100  # games between two chances to cancel


def read_pdn(path: str | os.PathLike[str]) -> Iterator[Record]:
    """The games of a PDN file, lazily, each with `tags`, `game`, `error` and `warnings`.

    A broken game has an `error` and no `game`, and the others still load. Raises OSError, or
    ValueError for a file that is too large, is not text, or has text but no game.
    """
    return _games_in(read_text(path))


def _games_in(text: str) -> Iterator[Record]:
    record = None
    for record in split_games(text):
        yield record
    if record is None and text.strip("\ufeff \t\r\n"):
        raise _no_game()


def _no_game() -> PdnError:
    return PdnError(tr("There is no game or position here: no tags, no moves and no FEN."))


class Collection:
    """Lists games from their tags alone. `records[i].read()` gives a game's tree."""

    def __init__(self, text: str = "") -> None:
        self.records = list(_games_in(text))

    @classmethod
    def open(cls, path: str | os.PathLike[str]) -> "Collection":
        return cls(read_text(path))

    @classmethod
    def pasted(cls, text: str) -> "Collection":
        """At least one game or position, from PDN, a bare list of moves or a FEN."""
        collection = cls(text)
        if not collection.records:
            raise _no_game()
        return collection

    def append(self, tree: GameTree) -> int:
        """Add a game, and return its index."""
        self.records.append(_record(tree, len(self.records) + 1))
        return len(self.records) - 1

    def replace(self, index: int, tree: GameTree) -> None:
        self.records[index] = _record(tree, self.records[index].number)

    def search(self, query: Query) -> Iterator[tuple[int, list[int]]]:
        """Step by step: how many games have been looked at, and the indexes newly found."""
        records = list(self.records)
        for start in range(0, len(records), _STEP):
            step = range(start, min(start + _STEP, len(records)))
            yield step.stop, [index for index in step if query.matches(records[index])]

    def texts(self) -> Iterator[str]:
        """Each game's text for saving, in turn, so that a long save can show progress.

        A game in an older style is rewritten as PDN 3.0. A broken one is kept as it was.
        """
        for record in list(self.records):
            yield _saved_text(record).strip() + "\n\n"

    def text(self) -> str:
        return "".join(self.texts())


def _record(tree: GameTree, number: int) -> Record:
    (record,) = split_games(write_tree(tree))
    return replace(record, number=number)


def _saved_text(record: Record) -> str:
    if is_standard(record.text):
        return record.text
    reading = record.read()
    if not reading.error:
        return write_tree(reading.tree)
    # Without tags of its own, a broken game could be taken for the end of the one before.
    has_tags = record.text[record.start :].startswith("[") or "FEN" in record.tags
    header = "" if has_tags else '[Event "?"]\n'
    body = record.text[record.start : record.end].strip()
    ending = "" if record.closing_result != "*" or body.endswith("*") else "\n*"
    return record.text[: record.start] + header + body + ending + record.text[record.end :]
