"""Who holds each seat of a game, as it is remembered from one day to the next."""

from enum import Enum, auto
from typing import NamedTuple

from kingfisher.canal.game.difficulty import Difficulty
from kingfisher.play.engine_list import ListedEngine
from kingfisher.play.seats import Seat
from kingfisher.rules import Side


class Kind(Enum):
    PERSON = auto()  # at this board
    OTIS = auto()
    ENGINE = auto()  # an added one
    FRIEND = auto()  # far away


class Sitter(NamedTuple):
    """All that is needed to fill one seat."""

    kind: Kind
    name: str = ""  # a person's, if two are playing
    level: Difficulty | None = None  # Otis's, in place of the one in the settings
    engine: ListedEngine | None = None
    seat: Seat | None = None  # a friend's, from the feature that keeps such games


OTIS = Sitter(Kind.OTIS)


def otis_or(engine: ListedEngine | None, level: Difficulty | None = None) -> Sitter:
    return Sitter(Kind.ENGINE, engine=engine) if engine else Sitter(Kind.OTIS, level=level)


def against(side: Side, opponent: Sitter = OTIS) -> dict[Side, Sitter]:
    """One person, who plays `side`."""
    return {each: Sitter(Kind.PERSON) if each is side else opponent for each in Side}


def two_people(black: str = "", white: str = "") -> dict[Side, Sitter]:
    return {Side.BLACK: Sitter(Kind.PERSON, black), Side.WHITE: Sitter(Kind.PERSON, white)}
