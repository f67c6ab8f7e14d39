"""What either of two friends can do. These are stored and sent, so their shapes are promises."""

import zlib
from enum import IntEnum, StrEnum, auto
from typing import Annotated

from msgspec import Meta, Struct, msgpack

from kingfisher.rules import START, Game, Side
from kingfisher.rules.geometry import bits
from kingfisher.rules.handicap import MOST_GIVEN, men_given

Count = Annotated[int, Meta(ge=0, lt=2**32)]
_MoveText = Annotated[str, Meta(max_length=40, pattern=r"\A[0-9]+([-x][0-9]+)+\Z")]
_Square = Annotated[int, Meta(ge=1, le=32)]


class Role(IntEnum):
    HOST = 0  # made the code
    GUEST = 1

    @property
    def other(self) -> "Role":
        return Role(1 - self)


class Phrase(StrEnum):
    HELLO = auto()
    GOOD_MOVE = auto()
    OOPS = auto()
    THANKS = auto()
    BACK_LATER = auto()
    GOOD_GAME = auto()


class _Act(Struct, frozen=True, array_like=True, forbid_unknown_fields=True): ...


class Play(_Act, frozen=True, tag="move"):
    move: _MoveText


class Resign(_Act, frozen=True, tag="resign"): ...


class Say(_Act, frozen=True, tag="say"):
    phrase: Phrase


class AskDraw(_Act, frozen=True, tag="draw?"): ...


class AskBack(_Act, frozen=True, tag="back?"):
    """To just before the asker's last move."""


class AskGame(_Act, frozen=True, tag="game?"):
    side: Side  # the asker's
    captures_optional: bool = False
    without: Annotated[tuple[_Square, ...], Meta(max_length=MOST_GIVEN)] = ()  # squares left empty
    opening: Annotated[tuple[_MoveText, ...], Meta(max_length=3)] = ()

    def game(self) -> Game:
        """Raises ValueError unless it is the usual start, a head start or a ballot."""
        kept = ~bits(self.without)
        start = START._replace(black=START.black & kept, white=START.white & kept)
        if self.opening:
            fair = start.piece_count(Side.BLACK) == start.piece_count(Side.WHITE) >= 11
        else:
            fair = start == START or any(men_given(start, side) for side in Side)
        if not fair:
            raise ValueError("neither a head start nor a ballot")
        game = Game(start, self.captures_optional)
        for move in self.opening:
            game.push(move)
        return game

    def rematch(self, side: Side) -> "AskGame":
        """For whoever played `side`. Sides change, and a head start stays with who had it."""
        without = self.without if self.opening else tuple(33 - square for square in self.without)
        return AskGame(side.opponent, self.captures_optional, without, self.opening)


class Answer(_Act, frozen=True, tag="answer"):
    yes: bool


Question = AskDraw | AskBack | AskGame
Act = Play | Resign | Say | Question | Answer


class Entry(Struct, frozen=True, array_like=True, forbid_unknown_fields=True):
    seen: Count  # how many of the other's acts its maker had
    act: Act


class Log(Struct, frozen=True):
    """One friend's acts, in order. The earliest are dropped once their games are history."""

    entries: tuple[Entry, ...] = ()
    dropped: Count = 0
    dropped_mark: Count = 0

    @property
    def length(self) -> int:
        return self.dropped + len(self.entries)

    def since(self, count: int) -> tuple[Entry, ...]:
        return self.entries[count - self.dropped :]

    def up_to(self, count: int) -> "Log":
        return Log(self.entries[: count - self.dropped], self.dropped, self.dropped_mark)

    def plus(self, *entries: Entry) -> "Log":
        return Log(self.entries + entries, self.dropped, self.dropped_mark)

    def dropping(self, count: int) -> "Log":
        return Log(self.since(count), count, self.mark(count))

    def mark(self, count: int) -> int:
        """A checksum of the first acts. It shows up a copy that has gone another way."""
        packed = map(msgpack.encode, self.up_to(count).entries)
        return zlib.crc32(b"".join(packed), self.dropped_mark)
