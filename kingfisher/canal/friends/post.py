"""Parcels as text. Only its letters and digits count, so wrapping and quoting do no harm."""

import base64
import binascii
import re
import textwrap
from collections.abc import Iterable
from contextlib import suppress

from kingfisher.i18n import tr

LONGEST_PASTE = 1_000_000  # characters
MOST_PARCELS = 500
# Base 32 has no 0, so the marks cannot occur inside.
_START, _END = "Kingfisher-0", "0-End"
_PARCEL = re.compile("KINGFISHER0([A-Z2-7]+)0END")


def as_text(parcels: Iterable[bytes]) -> str:
    """In short groups, which any program can wrap."""
    texts = (base64.b32encode(parcel).decode().rstrip("=") for parcel in parcels)
    return "\n".join(" ".join([_START, *textwrap.wrap(text, 12), _END]) for text in texts)


def parcels_in(text: str) -> list[bytes]:
    """Raises ValueError, with the cause, if there is none."""
    if len(text) > LONGEST_PASTE:
        raise ValueError(tr("That is too long to be a letter. Copy only the latest message."))
    bare, parcels = re.sub("[^A-Za-z0-9]+", "", text).upper(), []
    for body in _PARCEL.findall(bare)[:MOST_PARCELS]:
        with suppress(binascii.Error):
            parcels.append(base64.b32decode(body + "=" * (-len(body) % 8)))
    if parcels:
        return parcels
    if "KINGFISHER0" in bare or "0END" in bare:
        cause = tr("Part of that letter is missing. Copy all of it, from {start} to {end}.")
    else:
        cause = tr("No letter has been copied. Copy your friend's, from {start} to {end}.")
    raise ValueError(cause.format(start=_START, end=_END))
