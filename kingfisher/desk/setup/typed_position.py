"""A position as a player types it: a FEN, or words like those in which the narrator reads one."""

import re

from kingfisher.i18n import tr
from kingfisher.narration.narrator import Narrator, SideNames
from kingfisher.rules import START, MalformedMoveError, Piece, Position, Side, parse_fen
from kingfisher.rules.fen import no_such_square
from kingfisher.rules.geometry import SQUARES

_FEN = re.compile(r"\s*[BW]\s*:\s*[BW]", re.IGNORECASE)


def typed_position(text: str, position: Position, narrator: Narrator) -> Position:
    """`position` as `text` changes it. Raises a ValueError that names what is not understood."""
    if _FEN.match(text):
        return parse_fen(text)
    sides = {each.of(side)[1].casefold(): side for each in SideNames for side in Side}
    kinds = dict.fromkeys(tr("man men", "typed words").split(), False)
    kinds |= dict.fromkeys(tr("king kings k", "typed words").split(), True)
    pieces, turn = position.pieces(), position.turn
    side, king, erasing = None, False, False
    for word in re.findall(r"[0-9]+|[^\W\d]+", narrator.squares.to_numbers(text).casefold()):
        if word in sides:
            side, king, erasing = sides[word], False, False
        elif word in kinds:
            king = kinds[word]
        elif word in tr("empty remove", "typed words").split():
            erasing = True
        elif word == tr("clear", "a typed word"):
            pieces = {}
        elif word == tr("start", "a typed word"):
            pieces, turn = START.pieces(), START.turn
        elif side and word in tr("move moves", "typed words, as in 'white to move'").split():
            turn = side
        elif word.isdecimal() and erasing:
            pieces.pop(_square(word), None)
        elif word.isdecimal() and side:
            pieces[_square(word)] = Piece(side, king)
        elif word not in tr("on and to", "typed words that are passed over").split():
            advice = tr(
                "{word!r} is not understood. Name a side and its squares, as in “{side} 18 22 "
                "king 5”, or type “empty 18”, “{side} to move”, “clear” or a FEN."
            )
            raise MalformedMoveError(
                advice.format(word=word, side=narrator.side(Side.WHITE, inside=True))
            )
    return Position.from_pieces(pieces, turn)


def _square(digits: str) -> int:
    if int(digits) not in SQUARES:
        raise MalformedMoveError(no_such_square(int(digits)))
    return int(digits)
