"""The rules of American checkers in plain Python: the oracle for the compiled ones."""

from kingfisher.rules.fen import FenError, format_fen, parse_fen
from kingfisher.rules.game import QUIET_PLY_LIMIT, Game
from kingfisher.rules.move import Move
from kingfisher.rules.move_text import (
    AmbiguousMoveError,
    IllegalMoveError,
    MalformedMoveError,
    MoveError,
)
from kingfisher.rules.outcome import Ending, Outcome
from kingfisher.rules.piece import Piece, Side
from kingfisher.rules.position import START, Position

__all__ = [
    "QUIET_PLY_LIMIT",
    "START",
    "AmbiguousMoveError",
    "Ending",
    "FenError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "MoveError",
    "Outcome",
    "Piece",
    "Position",
    "Side",
    "format_fen",
    "parse_fen",
]
