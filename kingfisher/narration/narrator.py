"""The one narrator: what he calls players, sides, squares and moves, and where a fact is worded."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from kingfisher.coach.facts import Fact, GameFact
from kingfisher.i18n import tr
from kingfisher.narration import game_words, plain_words
from kingfisher.narration.key_names import KeyNames
from kingfisher.narration.phrases import sentences
from kingfisher.narration.square_names import SquareNames
from kingfisher.rules import Move, Side


class SideNames(Enum):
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
    cast: Cast = field(default_factory=Cast)
    squares: SquareNames = field(default_factory=SquareNames)
    sides: SideNames = SideNames.BOOKS
    brief: bool = False
    aloud: bool = False
    plain: bool = False  # for a board whose squares show no names
    keys: KeyNames = field(default_factory=KeyNames)

    def say(self, *facts: "Fact | None") -> str:
        return sentences(*(self._word(fact) for fact in facts if fact))

    def _word(self, fact: Fact) -> str:
        if self.plain and (said := plain_words.word(self, fact)) is not None:
            return said
        if isinstance(fact, GameFact):
            return game_words.word(self, fact)
        # A game needs none of these at its start, and they would slow the first paint.
        from kingfisher.coach.board_facts import BoardFact
        from kingfisher.coach.moments import MomentFact
        from kingfisher.coach.study_facts import StudyFact
        from kingfisher.coach.training_facts import TrainingFact
        from kingfisher.narration import (
            board_words,
            coach_words,
            moment_words,
            study_words,
            training_words,
        )

        if isinstance(fact, BoardFact):
            return board_words.word(self, fact)
        if isinstance(fact, MomentFact):
            return moment_words.word(self, fact)
        if isinstance(fact, StudyFact):
            return study_words.word(self, fact)
        if isinstance(fact, TrainingFact):
            return training_words.word(self, fact)
        return coach_words.word(self, fact)

    @property
    def piece_words(self) -> dict[str, str]:
        """The fields {piece}, {pieces} and {Pieces}. A child calls them what they look like."""
        if self.plain and self.sides is SideNames.COOKIES:
            return {"piece": tr("cookie"), "pieces": tr("cookies"), "Pieces": tr("Cookies")}
        return {"piece": tr("piece"), "pieces": tr("pieces"), "Pieces": tr("Pieces")}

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
