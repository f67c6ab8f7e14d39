"""What an outside engine thinks, as far as its status line can be read. No form is laid down."""

import re
from typing import NamedTuple

from kingfisher.rules import Game, Move, MoveError

_SCORE = re.compile(r"\b(?:value|eval|score)\s*[=:<>]?\s*([-+]?\d{1,6})\b(?!\.\d)", re.IGNORECASE)
_DEPTH = re.compile(r"\bdepth\s*[=:]?\s*(\d{1,3})", re.IGNORECASE)
_LINE = re.compile(r"\bpv\b(.*)", re.IGNORECASE | re.DOTALL)
_MOVE = re.compile(r"\d{1,2}(?:[-x] ?\d{1,2})+")


class Opinion(NamedTuple):
    line: tuple[Move, ...]  # legal from the position, and empty if the engine has named no move yet
    score: int | None  # the engine's own figure: its scale, and whose view it takes, are its own
    depth: int | None
    status: str


def opinion_in(status: str, game: Game, chosen: Move | None = None) -> Opinion:
    line, ahead, found = [], game.copy(), _LINE.search(status)
    for text in _MOVE.findall(found[1] if found else ""):
        try:
            line.append(ahead.push(text.replace(" ", "")))
        except MoveError:
            break
    if chosen and line[:1] != [chosen]:
        line = [chosen]
    score, depth = (
        int(number[1]) if (number := pattern.search(status)) else None
        for pattern in (_SCORE, _DEPTH)
    )
    return Opinion(tuple(line), score, depth, " ".join(status.split()))
