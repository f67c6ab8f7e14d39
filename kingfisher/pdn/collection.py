"""The games of one file."""

import os
from collections.abc import Iterable, Iterator

from kingfisher.i18n import tr
from kingfisher.pdn.decoding import Encoding, plain_text, read_bytes
from kingfisher.pdn.errors import PdnError
from kingfisher.pdn.record import Record
from kingfisher.pdn.searching import Query
from kingfisher.pdn.splitting import split_games

_STEP = 100  # games between two chances to cancel


def read_pdn(path: str | os.PathLike[str], encoding: str | None = None) -> Iterator[Record]:
    """The games of a PDN file, lazily, each with `tags`, `game`, `error` and `warnings`.

    A file that is not Unicode is read as Windows-1252, with a warning, unless `encoding` names
    another. A broken game has an `error` and no `game`, and the others still load. Raises OSError,
    or ValueError for a file that is too large, is not text, or has text but no game.
    """
    return decode_games(read_bytes(path), encoding)


def decode_games(data: bytes, named: str | None = None) -> Iterator[Record]:
    encoding = Encoding.of(data, named)
    return games_in(plain_text(encoding.decode(data)), encoding.warning)


def games_in(text: str, warning: str = "") -> Iterator[Record]:
    """`warning` goes to each game that has a letter outside ASCII."""
    record = None
    for record in split_games(text):
        if not record.text.isascii():
            record.file_warning = warning
        yield record
    if record is None and text.strip("\ufeff \t\r\n"):
        raise _no_game()


def _no_game() -> PdnError:
    return PdnError(tr("There is no game or position here: no tags, no moves and no FEN."))


class Collection:
    """Lists games from their tags alone. `records[i].read()` gives a game's tree."""

    def __init__(self, text: str = "") -> None:
        self.records = list(games_in(text))

    @classmethod
    def of(cls, records: Iterable[Record]) -> "Collection":
        collection = cls()
        collection.records = list(records)
        return collection

    @classmethod
    def open(cls, path: str | os.PathLike[str], encoding: str | None = None) -> "Collection":
        return cls.of(read_pdn(path, encoding))

    @classmethod
    def pasted(cls, text: str) -> "Collection":
        """At least one game or position, from PDN, a bare list of moves or a FEN."""
        collection = cls(text)
        if not collection.records:
            raise _no_game()
        return collection

    def search(self, query: Query) -> Iterator[tuple[int, list[int]]]:
        """Step by step: how many games have been looked at, and the indexes newly found."""
        records = list(self.records)
        for start in range(0, len(records), _STEP):
            step = range(start, min(start + _STEP, len(records)))
            yield step.stop, [index for index in step if query.matches(records[index])]
