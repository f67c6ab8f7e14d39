"""Kingfisher Canal Checkers. The names in `__all__` are the public interface."""

from kingfisher.rules import (
    AmbiguousMoveError,
    Ending,
    FenError,
    Game,
    IllegalMoveError,
    MalformedMoveError,
    Move,
    Outcome,
    Side,
)
from kingfisher.version import VERSION as __version__  # noqa: F401

__all__ = [
    "AmbiguousMoveError",
    "Ending",
    "FenError",
    "Game",
    "IllegalMoveError",
    "MalformedMoveError",
    "Move",
    "Outcome",
    "Side",
]
