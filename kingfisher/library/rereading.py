"""Putting right the letters of a file that was read in the wrong encoding."""

import contextlib
import re
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from kingfisher.i18n import tr
from kingfisher.library.game_file import GameFile
from kingfisher.pdn import PdnError
from kingfisher.pdn.decoding import ANY_BYTE, UTF_8, WESTERN, Encoding

Mend = Callable[[str], str]

_FOREIGN_WORDS = re.compile(rb'[A-Za-z]{0,12}[\x80-\xff][^"}\r\n]{0,23}')
_FOREIGN_LETTERS = re.compile(r"[^\x00-\x7f\s]+")
_SAMPLE_BYTES, _MOST_LINES = 40, 200


class Rereading(NamedTuple):
    """`mend` puts the file's words right in an edited text, and leaves those that were typed."""

    file: GameFile
    mend: Mend


def reread(file: GameFile, codec: str) -> Rereading:
    encoding = Encoding(codec, codec)
    again = replace(GameFile.parse(file.data, codec), encoding=encoding)
    if len(again.records) != len(file.records):
        raise PdnError(tr("In that encoding it has other games. Choose another."))
    if file.source:
        again = replace(again, source=file.source._replace(text=again.records[0].text))
        again.records[0].number = file.records[0].number
    misread = "\n".join(run.text for run in file.encoding.runs(file.data) if run.codec != UTF_8)
    words, letters = set(_FOREIGN_LETTERS.findall(misread)), {*misread} - {*map(chr, range(128))}

    def mended(found: re.Match[str]) -> str:
        with contextlib.suppress(UnicodeError):
            if words.issuperset(_FOREIGN_LETTERS.findall(found[0])):
                return as_read(found[0], file.encoding).decode(codec)
        return found[0]

    # The second byte of a letter of two may have been read as ASCII.
    stretch = re.compile(f"(?:[{''.join(letters)}][@-~]?)+" if letters else "(?!)")
    return Rereading(again, lambda text: stretch.sub(mended, text))


def as_read(text: str, encoding: Encoding) -> bytes:
    """The bytes that a text of a file came from."""

    def line_as_read(line: str) -> bytes:
        for codec in (encoding.codec, *[ANY_BYTE] * (encoding.codec == WESTERN)):
            with contextlib.suppress(UnicodeEncodeError):
                return line.encode(codec)
        return line.encode()

    return b"".join(map(line_as_read, re.split("(\n)", text)))


def foreign_words(data: bytes) -> bytes:
    """A few words that show whether an encoding is the file's."""
    if b"\0" in data[:_SAMPLE_BYTES]:
        return data[:_SAMPLE_BYTES]
    words: dict[bytes, None] = {}
    end = lines = 0
    for run in Encoding(WESTERN).runs(data):
        start, end = end, end + run.size
        if run.codec != UTF_8:
            words |= dict.fromkeys(_FOREIGN_WORDS.findall(data, start, end)[:2])
            lines += 1
        if sum(map(len, words)) > _SAMPLE_BYTES // 2 or lines > _MOST_LINES:
            break
    return b", ".join(words)[:_SAMPLE_BYTES]
