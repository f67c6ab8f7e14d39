"""What an outside engine thinks, as far as its status line can be read. No form is laid down."""

import re
from contextlib import suppress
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
    score, depth = (
        int(number[1]) if (number := pattern.search(status)) else None
        for pattern in (_SCORE, _DEPTH)
    )
    line: list[Move] = []
    if found := _LINE.search(status):
        line = _playable(_MOVE.findall(found[1]), game)
    elif score is not None or depth is not None:
        line = _playable(_MOVE.findall(status)[:1], game)
    if chosen and line[:1] != [chosen]:
        line = [chosen]
    return Opinion(tuple(line), score, depth, " ".join(status.split()))


def after_forced_moves(game: Game) -> Game:
    """A copy, played on until there is a choice or the game is over."""
    ahead = game.copy()
    while len(moves := ahead.legal_moves()) == 1:
        ahead.record(moves[0])
    return ahead


def _playable(texts: list[str], game: Game) -> list[Move]:
    line, ahead = [], game.copy()
    with suppress(MoveError):
        for text in texts:
            line.append(ahead.push(text.replace(" ", "")))
    return line
