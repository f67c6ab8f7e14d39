"""Squares such as c3, as online sites export them. The first mover plays up from row 1."""

import re
from collections.abc import Callable
from statistics import fmean

from kingfisher.i18n import tr
from kingfisher.pdn.tokens import Token
from kingfisher.rules import START, FenError, Position, format_fen
from kingfisher.rules.geometry import square_at

_SQUARE = re.compile("([a-h])([1-8])", re.IGNORECASE)
# The B that names Black's list is no file: "B:W18:B1,2" has no lettered square.
_FEN_SQUARE = re.compile(r"(?:(?<=[,K])|(?<=:[BW])|(?<=, ))([A-H])([1-8])(?![0-9])")
_SWAP_SIDES = re.compile(r"(?:^|(?<=:))[BW]")


def light_square(name: str) -> str:
    return tr("{square} is a light square, where no piece can stand.").format(square=name.lower())


def first_lettered_move(text: str, tokens: list[Token]) -> str:
    depth = 0
    for token in tokens:
        depth += (token.kind == "open") - (token.kind == "close")
        if token.kind == "lettered" and depth <= 0:
            return text[token.start : token.end]
    return ""


def numbered_fen(fen: str, first_move: str, on_swapped: Callable[[], None]) -> str:
    """The FEN with numbers for its lettered squares. Black is the side that plays up the board."""
    plain = fen.upper().replace(" ", "")
    if not _FEN_SQUARE.search(plain):
        return fen

    def numbered(fen: str, turned: bool) -> str:
        def number(found: re.Match[str]) -> str:
            if square := _number(found, turned):
                return str(square)
            raise FenError(light_square(found[0]))

        return _FEN_SQUARE.sub(number, fen)

    if _black_plays_up(plain, first_move.upper()):
        return numbered(plain, False)
    if _entries(turned := numbered(plain, True)) == _entries(format_fen(START)):
        return turned
    on_swapped()
    return numbered(_SWAP_SIDES.sub(lambda side: "B" if side[0] == "W" else "W", plain), False)


def number_moves(text: str, tokens: list[Token], start: Position) -> None:
    """Make the lettered tokens moves. The board is turned round if the first move calls for it."""
    turned = False
    if origin := _SQUARE.match(first_lettered_move(text, tokens)):
        pieces = (start.piece_at(_number(origin, way) or 1) for way in (False, True))
        usual, other = (piece is not None and piece.side is start.turn for piece in pieces)
        turned = other and not usual
    for token in tokens:
        if token.kind == "lettered":
            found = _SQUARE.finditer(text, token.start, token.end)
            token.squares = tuple(_number(square, turned) or 0 for square in found)
            token.kind = "move" if all(token.squares) else "light"


def _number(square: re.Match[str], turned: bool) -> int | None:
    row, column = int(square[2]) - 1, ord("h") - ord(square[1].lower())
    return square_at(7 - row, 7 - column) if turned else square_at(row, column)


def _entries(fen: str) -> set[str]:
    turn, *lists = fen.rstrip(".").split(":")
    return {turn, *(field[:1] + entry for field in lists for entry in field[1:].split(","))}


def _black_plays_up(fen: str, first_move: str) -> bool:
    """A man's move shows it. Failing that, men stand nearer home than the other side's do."""
    men = [entry for entry in _entries(fen) if _SQUARE.fullmatch(entry[1:])]
    if first_move and fen[0] + first_move[:2] in men:
        return (first_move[-1] > first_move[1]) == (fen[0] == "B")
    black, white = ([float(man[2]) for man in men if man[0] == side] or [4.5] for side in "BW")
    if 8 in black or 1 in white or 1 in black or 8 in white:
        return 1 in black or 8 in white
    return fmean(black) <= fmean(white)
