"""Balances of material, each as one letter, and a player's way of asking for some."""

import re
from itertools import product

from kingfisher.i18n import tr
from kingfisher.rules import Position, Side

_MOST = 12
_BETWEEN = re.compile(r"\s*(?:versus|against|vs\.?|v\.?|[-x:/\u2013])\s*")
_PIECES = re.compile(r"([0-9]{1,2})\s*(k(?:ings?)?|m(?:[ae]n)?)?")
_SIDE = re.compile(
    rf"{_PIECES.pattern}(?:\s*(?:[+,&]|and)?\s*\b{_PIECES.pattern}|{_PIECES.pattern}(?<=\D))?"
)


def letter_of(position: Position) -> str:
    black, white = (position.occupied_by(side) for side in Side)
    counts = (each & kind for each in (black, white) for kind in (~position.kings, position.kings))
    return _letter(*(squares.bit_count() for squares in counts))


def letters_for(text: str, either_colour: bool) -> str:
    """`4 v 3` counts pieces of any kind. Once kings or men are named, a bare number is of men."""
    sides = _BETWEEN.split(text.strip().lower())
    if len(sides) != 2 or not all(map(_SIDE.fullmatch, sides)):
        cause = tr("{text!r} is not material. Write it like 4 v 3, 3K v 2K or 2+1K v 3.")
        raise ValueError(cause.format(text=text[:40]))
    parts = [_PIECES.findall(side) for side in sides]
    exact = any(kind for side in parts for _, kind in side)
    black, white = (_armies(side, exact) for side in parts)
    pairs = [*product(black, white), *(product(white, black) if either_colour else ())]
    return "".join({_letter(*first, *second) for first, second in pairs})


def _armies(parts: list[tuple[str, str]], exact: bool) -> list[tuple[int, int]]:
    total = sum(int(count) for count, _ in parts)
    if total > _MOST:
        raise ValueError(tr("A side has at most twelve pieces."))
    named = sum(int(count) for count, kind in parts if kind.startswith("k"))
    return [(total - kings, kings) for kings in ([named] if exact else range(total + 1))]


def _letter(*counts: int) -> str:
    code = 0
    for count in counts:
        code = (_MOST + 1) * code + count
    return chr(256 + code)
