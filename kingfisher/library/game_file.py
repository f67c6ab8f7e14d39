"""A file's games, each with the bytes that it came from."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.library.matching import Matcher, NewText, Origin
from kingfisher.library.pieces import cut_into_pieces
from kingfisher.pdn import PdnError, Record, write_tree
from kingfisher.pdn.collection import games_in
from kingfisher.pdn.decoding import Encoding, plain_text, read_bytes
from kingfisher.pdn.errors import MOST_BYTES, MOST_GAMES, too_large
from kingfisher.pdn.splitting import split_games
from kingfisher.pdn.tags import TAG, UNFINISHED

_TAG = re.compile(TAG)
_MARGIN = "\ufeff \t\r\n\x1a"
_LINE_END = re.compile("\r*\n|\r")


@dataclass(frozen=True)
class GameFile:
    """`pieces[i]` are the bytes of `records[i]`. A change gives a new GameFile."""

    records: Sequence[Record] = ()
    pieces: Sequence[bytes] = ()
    encoding: Encoding = field(default_factory=Encoding)
    blank: bytes = b""  # a byte order mark, or all that the file held while it had no game
    # Whether the change that gave this file left the other games as they were.
    routine: bool = True
    source: Origin | None = None  # if this is one game of a file, which

    @classmethod
    def open(cls, path: Path, encoding: str | None = None) -> "GameFile":
        return cls.parse(read_bytes(path), encoding)

    @classmethod
    def parse(cls, data: bytes, named: str | None = None) -> "GameFile":
        encoding = Encoding.of(data, named)
        runs = list(encoding.runs(data))
        records = list(games_in(plain_text("".join(run.text for run in runs)), encoding.warning))
        pieces = cut_into_pieces(data, runs, records)
        return cls(records, pieces, encoding, data[: len(data) - sum(map(len, pieces))])

    def in_utf_8(self) -> "GameFile":
        return self.parse(self.encoding.decode(self.data).encode())

    @property
    def data(self) -> bytes:
        return self.blank + b"".join(self.pieces)

    @cached_property
    def matcher(self) -> Matcher:
        return Matcher(self.records)

    def origin(self, index: int) -> Origin:
        return self.source or self.matcher.origin(index)

    def new_text(self, text: str) -> NewText:
        return NewText(text, None if self.source else len(self.matcher.places_of(text)))

    def changed(self, edits: Mapping[int, str], additions: Sequence[str] = ()) -> "GameFile":
        """With the games at some indexes replaced, and others added at the end.

        Each text is one game with tags and an ending. The other games keep their bytes, unless
        they have no tags and would no longer be told apart: then they are written out in full.
        """
        if not edits and not additions:
            return replace(self, routine=True)
        count = len(self.records)
        touched = {*edits, *range(count, count + len(additions))}
        # A file with no tag at all is cut into games by looser rules, which a first tag ends.
        had_tags = any(_TAG.search(record.text) for record in self.records)
        near = {index + step for index in touched for step in (-1, 0, 1)}
        affected = [i for i in range(count + len(additions)) if i in near or not had_tags]
        file = self._spliced(edits, additions)
        if not file._reads_back(affected):
            bare = {i for i in affected if i not in touched and not has_tags(self.records[i])}
            in_full = {index: portable_text(self.records[index]) for index in bare}
            file = replace(self._spliced({**edits, **in_full}, additions), routine=False)
            if not file._reads_back(range(len(file.records))):
                raise _run_together()
        if sum(map(len, file.pieces)) > MOST_BYTES:
            raise too_large()
        if len(file.records) > MOST_GAMES:
            raise PdnError(tr("A file holds at most {count:,} games.").format(count=MOST_GAMES))
        return file

    def excerpt(self, index: int) -> "GameFile":
        records, pieces = [self.records[index]], [self.pieces[index]]
        return GameFile(records, pieces, self.encoding, source=self.origin(index))

    def arranged(self, order: Sequence[int]) -> "GameFile":
        """With only the games at these indexes, in this order. They keep their bytes."""
        if list(order) == list(range(len(self.records))):
            return self
        file = self._in_order(order)
        seams = [place for place, pair in enumerate(pairwise([-1, *order])) if _parted(*pair)]
        near = {place + step for place in seams for step in (-1, 0) if place + step >= 0}
        bare = [index for index in order if not has_tags(self.records[index])]
        if not file._reads_back(range(len(order)) if bare else sorted(near)):
            in_full = {index: portable_text(self.records[index]) for index in bare}
            file = replace(self._spliced(in_full, ())._in_order(order), routine=False)
            if not file._reads_back(range(len(order))):
                raise _run_together()
        return file

    def _in_order(self, order: Sequence[int]) -> "GameFile":
        records, pieces = [self.records[i] for i in order], [self.pieces[i] for i in order]
        for place, (index, following) in enumerate(pairwise(order)):
            if _parted(index, following):
                closing = _closing(records[place], self.records[following].text)
                records[place] = replace(records[place], text=records[place].text + closing)
                pieces[place] += self.encoding.encode(closing.replace("\n", self._line_end(index)))
        routine = self.routine and len(order) == len(self.records)
        return GameFile(list(renumbered(records)), pieces, self.encoding, self.blank, routine)

    def _spliced(self, edits: Mapping[int, str], additions: Sequence[str]) -> "GameFile":
        records, pieces = list(self.records), list(self.pieces)
        for index, text in edits.items():
            text = self._in_place_of(index, text)
            records[index], pieces[index] = only_game(text), self.encoding.encode(text)
        line_end = self._line_end(len(records) - 1)
        for text in additions:
            if records:
                closing = _closing(records[-1])
                records[-1] = replace(records[-1], text=records[-1].text + closing)
                pieces[-1] += self.encoding.encode(closing.replace("\n", line_end))
            records.append(only_game(text))
            pieces.append(self.encoding.encode(text.replace("\n", line_end)))
        return GameFile(list(renumbered(records)), pieces, self.encoding, self.blank)

    def _in_place_of(self, index: int, text: str) -> str:
        """With the line ends of the game that it replaces, and the space around that."""
        old, line_end = self.encoding.decode(self.pieces[index]), self._line_end(index)
        before, after = old[: -len(old.lstrip(_MARGIN))], old[len(old.rstrip(_MARGIN)) :]
        if index and not _LINE_END.search(self.records[index - 1].text[-1:] + before):
            before = line_end + before
        game = text.strip().replace("\n", line_end)
        return before + game + (after if _LINE_END.search(after) else line_end + after)

    def _line_end(self, index: int) -> str:
        for piece in (*self.pieces[index : index + 1], *self.pieces[:1]):
            if found := _LINE_END.search(self.encoding.decode(piece)):
                return found[0]
        return "\n"

    def _reads_back(self, indexes: Sequence[int]) -> bool:
        """Whether the reader finds these very games in the bytes, with none run together."""
        stretches: list[list[int]] = []
        for index in indexes:
            if not stretches or stretches[-1][-1] != index - 1:
                stretches.append([])
            stretches[-1].append(index)
        return all(
            list(map(_gist, split_games(self.encoding.decode(b"".join(self.pieces[i] for i in s)))))
            == [_gist(self.records[i]) for i in s]
            for s in stretches
        )


def only_game(text: str) -> Record:
    (record,) = split_games(text)
    return record


def has_tags(record: Record) -> bool:
    return bool(_TAG.match(record.text, record.start))


def has_ending(record: Record) -> bool:
    body = record.text[record.start :]
    return record.closing_result != UNFINISHED or any(
        part.rstrip().endswith(UNFINISHED) for part in (body, body[: record.end - record.start])
    )


def portable_text(record: Record) -> str:
    """A game's text, to stand in any file. It is as it was read, if that has its present tags."""
    ending = "\n" if has_ending(record) else "\n*\n"
    text = record.text.strip() + ending
    if has_tags(record) and _is_one_game(text, record.tags):
        return text
    reading = record.read()
    if reading.error and not has_tags(record):  # Written out, it would pass for a sound game.
        text = f'{record.text[: record.start]}[Event "?"]\n{record.text[record.start :]}'
        if _is_one_game(text := text.strip() + ending, record.tags | {"Event": "?"}):
            return text
    return write_tree(reading.tree)


def _is_one_game(text: str, tags: Mapping[str, str]) -> bool:
    return [record.tags for record in split_games(text)] == [tags]


def _parted(index: int, following: int) -> bool:
    return following != index + 1


def _run_together() -> PdnError:
    return PdnError(tr("Its games would run together. Export them to a new file."))


def _closing(record: Record, following: str = "") -> str:
    """What must follow a game before another can: an ending, and a blank line."""
    line_ends = len(record.text) - len(record.text.rstrip("\n"))
    if has_ending(record):
        return "\n" * max(2 - line_ends - following.startswith("\n"), 0)
    return "*\n\n" if line_ends else "\n*\n\n"


def _gist(record: Record) -> tuple[dict[str, str], str]:
    return record.tags, re.sub("[^0-9]+", "", record.text[record.start : record.end])


def renumbered(records: Iterable[Record]) -> Iterable[Record]:
    line = 1
    for number, record in enumerate(records, 1):
        placed = (record.number, record.first_line) == (number, line)
        yield record if placed else replace(record, number=number, first_line=line)
        line += record.text.count("\n")
