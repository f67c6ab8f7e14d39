"""From a file's bytes to text with plain line ends, and back."""

import codecs
import math
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.pdn.errors import MOST_BYTES, PdnError, too_large

UTF_8, WESTERN = "utf-8", "cp1252"
_WIDE = ("utf_16", "utf_16_le", "utf_16_be", "utf_32")
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
# Joined files meet at a line's end, or at the second one's byte order mark.
_FOREIGN_LINE = re.compile(rb"([\x80-\xff](?:[^\r\n\xef]+|\xef(?!\xbb\xbf))*+)")
# An old editor adds Western letters to a line of UTF-8, whose own letters begin like this.
_UTF_8_LETTERS = re.compile(rb"((?<![\x80-\xff])[\xc2-\xf4][\x80-\xbf][\x80-\xff]*+)")
_INVISIBLE = "\x00\x1a\u200b\u200e\u200f\u2060\ufeff"
_PLAINER = {
    **dict.fromkeys(["\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029"], "\n"),
    **dict.fromkeys(_INVISIBLE, ""),
}
DROPPED = re.compile(rf"\r(?=\r{{0,2}}\n)|[{_INVISIBLE}]")  # by plain_lines


def _as_windows_does(error: UnicodeError) -> tuple[str | bytes, int]:
    """Windows-1252's five unused bytes stand for themselves, so they survive being saved."""
    if isinstance(error, UnicodeDecodeError):
        return chr(error.object[error.start]), error.start + 1
    if isinstance(error, UnicodeEncodeError) and error.object[error.start] <= "\x9f":
        return error.object[error.start].encode("latin-1"), error.start + 1
    raise error


codecs.register_error("as-windows-does", _as_windows_does)


def _unicode_form(data: bytes) -> str | None:
    from charset_normalizer import from_bytes  # Here, for a quick start.

    # Offered every form at once, the library takes short Western texts for UTF-16, and short
    # UTF-8 ones for Windows-1252. Its threshold would refuse moves as not being language.
    start = data.rstrip(b"\0\r\n\x1a")[:1000]
    wide = start.count(0) > len(start) // 20
    best = from_bytes(
        data[: len(data) // 4 * 4] if wide else data,  # It may be cut short within a letter.
        cp_isolation=list(_WIDE) if wide else ["utf_8"],
        threshold=math.inf,
    ).best()
    return best.encoding if best else None


def _codec(name: str, data: bytes) -> str:
    """The usual name of a codec that neither eats nor adds a byte order mark."""
    try:
        "".encode(name)
    except LookupError:
        raise PdnError(
            tr("{name!r} is not an encoding. Name one such as cp1251 or utf-8.").format(name=name)
        ) from None
    name = codecs.lookup(name).name.removesuffix("-sig")
    if name in ("utf-16", "utf-32"):
        name += "-be" if data.startswith("\ufeff".encode(f"{name}-be")) else "-le"
    return name


@dataclass(frozen=True)
class Encoding:
    """How a file is read and written. Where that is not Unicode, any line may still be UTF-8."""

    codec: str = UTF_8
    named: str | None = None  # what the player said that it is

    @classmethod
    def of(cls, data: bytes, named: str | None = None) -> "Encoding":
        if len(data) > MOST_BYTES:
            raise too_large()
        if data.startswith(_DOCUMENTS):
            raise _not_text()
        if named and (data.isascii() or _codec(named, data).startswith("utf-")):
            return cls(_codec(named, data), named)
        return cls(_codec(_unicode_form(data) or named or WESTERN, data), named)

    @property
    def is_unicode(self) -> bool:
        return self.codec.startswith("utf-")

    @property
    def warning(self) -> str:
        if self.is_unicode or self.named:
            return ""
        return tr(
            "The file is not Unicode, and was read as Windows-1252 (cp1252). "
            "If letters look wrong, choose another encoding."
        )

    def runs(self, data: bytes) -> Iterator[tuple[str, "Encoding"]]:
        """The text, in stretches of one encoding each."""
        line = 1
        seams = _UTF_8_LETTERS if self.codec == WESTERN else _FOREIGN_LINE
        for part in [data] if self.is_unicode else seams.split(data):
            used = self.for_part(part)
            try:
                yield part.decode(used.codec, used._errors), used
            except UnicodeDecodeError as error:
                cause = tr("Line {line} is not in the encoding {name}. Choose another.")
                line += part.count(b"\n", 0, error.start)
                raise PdnError(cause.format(line=line, name=self.named)) from None
            line += part.count(b"\n")

    def for_part(self, part: bytes) -> "Encoding":
        joined_on = not (self.is_unicode or part.isascii()) and _unicode_form(part) == "utf_8"
        return Encoding() if joined_on else self

    def decode(self, data: bytes) -> str:
        return "".join(text for text, _ in self.runs(data))

    def size(self, text: str) -> int:
        """How many bytes a stretch of one run took."""
        return len(text.encode(self.codec, self._errors))

    def encode(self, text: str) -> bytes:
        """A line that would not read back the same is written in UTF-8."""
        if self.is_unicode:
            return text.encode(self.codec)
        return b"".join(
            line.encode(self.codec, self._errors) if self.fits(line) else line.encode()
            for line in re.split("([\r\n]+)", text)
        )

    def fits(self, text: str) -> bool:
        try:
            return self.decode(text.encode(self.codec, self._errors)) == text
        except UnicodeEncodeError:
            return False

    @property
    def _errors(self) -> str:
        if self.codec == WESTERN:
            return "as-windows-does"
        return "replace" if self.is_unicode and self.codec != UTF_8 else "strict"


def read_bytes(path: str | os.PathLike[str]) -> bytes:
    if Path(path).stat().st_size > MOST_BYTES:
        raise too_large()
    with Path(path).open("rb") as file:
        return file.read(MOST_BYTES + 1)  # A pipe has no size to ask for.


def decode(data: bytes) -> str:
    return plain_text(Encoding.of(data).decode(data))


def plain_text(text: str) -> str:
    """Refuses what no text file holds."""
    start = text.rstrip("\0\r\n\x1a")[:1000]
    if sum(letter < "\t" for letter in start) > len(start) / 10:
        raise _not_text()
    return text


def _not_text() -> PdnError:
    return PdnError(tr("This is not a plain text file. Save or unpack it as text first."))


def plain_lines(text: str) -> str:
    """End every line with a line feed, and drop the characters that nobody can see."""
    for odd, plain in _PLAINER.items():
        if odd[0] in text:
            text = text.replace(odd, plain)
    return text
