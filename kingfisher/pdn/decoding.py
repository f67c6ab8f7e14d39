"""From a file's bytes to text with plain line ends."""

import codecs
import os
from pathlib import Path

from kingfisher.i18n import tr
from kingfisher.pdn.errors import MOST_BYTES, PdnError, too_large

# UTF-32's little-endian mark starts like UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_DOCUMENTS = (b"PK\x03\x04", b"%PDF-", b"{\\rtf", b"\xd0\xcf\x11\xe0", b"\x1f\x8b")
_WINDOWS_1252 = {
    0xDC00 + byte: bytes([byte]).decode("cp1252", "replace") for byte in range(0x80, 0x100)
}
_PLAINER = {
    **dict.fromkeys(["\r\r\n", "\r\n", *"\r\x0b\x0c\x85\u2028\u2029"], "\n"),
    **dict.fromkeys("\x00\x1a\u200b\u200e\u200f\u2060\ufeff", ""),
}
# One long call would keep the window's thread waiting for the GIL.
_AT_ONCE = 100_000  # characters


def read_text(path: str | os.PathLike[str]) -> str:
    if Path(path).stat().st_size > MOST_BYTES:
        raise too_large()
    with Path(path).open("rb") as file:
        return decode(file.read(MOST_BYTES + 1))  # A pipe has no size to ask for.


def decode(data: bytes) -> str:
    """UTF-8, UTF-16 or Windows-1252. Files joined end to end may mix the first and the last."""
    if len(data) > MOST_BYTES:
        raise too_large()
    if encoding := _wide_encoding(data):
        text = data.decode(encoding, "replace")
    else:
        try:
            text = data.decode()
        except UnicodeDecodeError:
            mixed = data.decode(errors="surrogateescape")
            text = "".join(
                mixed[start : start + _AT_ONCE].translate(_WINDOWS_1252)
                for start in range(0, len(mixed), _AT_ONCE)
            )
    if data.startswith(_DOCUMENTS) or "\0" in text.rstrip("\0\r\n\x1a")[:1000]:
        raise PdnError(tr("This is not a plain text file. Save or unpack it as text first."))
    return text


def plain_lines(text: str) -> str:
    """End every line with a line feed, and drop the characters that nobody can see."""
    for odd, plain in _PLAINER.items():
        if odd[0] in text:
            text = text.replace(odd, plain)
    return text


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    sample = data[:400]
    for zeros, encoding in ((sample[1::2], "utf-16-le"), (sample[::2], "utf-16-be")):
        if zeros.count(0) > len(zeros) / 2:
            return encoding
    return None
