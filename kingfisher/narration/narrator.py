"""The one narrator, and what he calls players, sides, squares and moves.

He knows no sentence himself: each module of words registers those for its own facts.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import singledispatch
from typing import Any, TypeVar, cast

from kingfisher.coach.facts import Fact
from kingfisher.i18n import tr
from kingfisher.narration.key_names import KeyNames
from kingfisher.narration.phrases import sentences
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Move, Side

Wording = TypeVar("Wording", bound=Callable[..., str | None])


class SideNames(StrEnum):
    """What the two sides are called."""

    BOOKS = auto()
    COOKIES = auto()
    CLASSIC = auto()

    def of(self, side: Side) -> tuple[str, str]:
        """At the start of a sentence, and inside one."""
        if side is Side.WHITE and self is SideNames.COOKIES:
            return tr("Shortbread"), tr("shortbread", "a side, inside a sentence")
        if side is Side.WHITE:
            return tr("White"), tr("white", "a side, inside a sentence")
        return {
            SideNames.BOOKS: (tr("Black"), tr("black", "a side, inside a sentence")),
            SideNames.COOKIES: (tr("Chocolate"), tr("chocolate", "a side, inside a sentence")),
            SideNames.CLASSIC: (tr("Red"), tr("red", "a side, inside a sentence")),
        }[self]


@dataclass(frozen=True)
class Cast:
    """Who plays. A player with no name goes by their side's, and `listener` is called "you"."""

    names: Mapping[Side, str] = field(default_factory=dict)
    listener: Side | None = None


@dataclass(frozen=True)
class Narrator:
    """Words facts for one audience: the eye, the ear, or a child who sees no numbers."""

    cast: Cast = field(default_factory=Cast)
    squares: SquareNames = field(default_factory=SquareNames)
    sides: SideNames = SideNames.BOOKS
    brief: bool = False
    aloud: bool = False
    plain: bool = False  # for a board whose squares show no names
    keys: KeyNames = field(default_factory=KeyNames)
    own_moves: bool = True  # whether the listener hears a move that they have just made
    reminds: bool = True  # of the way that the listener's men go

    def say(self, *facts: "Fact | None") -> str:
        return sentences(*(self._word(fact) for fact in facts if fact))

    def _word(self, fact: Fact) -> str:
        if self.plain and (said := _plain_words.dispatch(type(fact))(self, fact)) is not None:
            return said
        return _words.dispatch(type(fact))(self, fact)

    @property
    def sees_cookies(self) -> bool:
        """A child calls the pieces what they look like."""
        return self.plain and self.sides is SideNames.COOKIES

    def pick(self, of_pieces: str, of_cookies: str) -> str:
        return of_cookies if self.sees_cookies else of_pieces

    def side(self, side: Side, *, inside: bool = False) -> str:
        return self.sides.of(side)[inside]

    def name(self, side: Side) -> str:
        """In the third person."""
        name = "" if side is self.cast.listener else self.cast.names.get(side)
        return name or self.side(side)

    def player(self, side: Side) -> str:
        return tr("You") if side is self.cast.listener else self.name(side)

    def about(self, side: Side, yours: str, theirs: str, **fields: object) -> str:
        """One of two sentences about `side`, filled in. The second has a {player} field."""
        sentence = yours if side is self.cast.listener else theirs
        return sentence.format(player=self.name(side), **fields)

    def path(self, move: Move) -> str:
        return tr(" to ", "between a move's squares").join(map(self.squares.name, move.path))

    def notation(self, move: Move) -> str:
        """A screen reader makes a sum of `11-15`, so aloud it is `11 to 15`."""
        written = ("x" if move.captured else "-").join(map(self.squares.name, move.path))
        return self.path(move) if self.aloud else written

    def line(self, moves: Iterable[Move]) -> str:
        return ", ".join(map(self.notation, moves))


@singledispatch
def _words(narrator: Narrator, fact: Fact) -> str:
    raise LookupError(f"no words are registered for {type(fact).__qualname__}")


@singledispatch
def _plain_words(narrator: Narrator, fact: Fact) -> str | None:
    return None


def words_for(kinds: Any) -> Callable[[Wording], Wording]:
    """Registers a function of a narrator and a fact, for a class of facts or a union of them."""
    return cast("Callable[[Wording], Wording]", _words.register(kinds))


def plain_words_for(kinds: Any) -> Callable[[Wording], Wording]:
    """The same for a board with no numbers. It gives None where the usual words will do."""
    return cast("Callable[[Wording], Wording]", _plain_words.register(kinds))
