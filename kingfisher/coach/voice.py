"""How the sentences of reviews, lessons and puzzles name players, moves and squares."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from kingfisher.i18n import tr
from kingfisher.pdn.tags import player_name
from kingfisher.rules import Move, Side


@dataclass(frozen=True)
class Voice:
    """Speaks to `you`, who plays Otis. Otherwise it uses `names`, or else Black and White."""

    you: Side | None = None
    names: Mapping[Side, str] = field(default_factory=dict)
    move_text: Callable[[Move], str] = str
    square_text: Callable[[int], str] = str

    @classmethod
    def from_tags(cls, tags: Mapping[str, str]) -> "Voice":
        names = {side: player_name(tags, side) for side in Side}
        return cls(names=names if len(set(names.values())) == 2 else {})

    def name(self, side: Side) -> str:
        if name := self.names.get(side):
            return name
        if self.you:
            return tr("You") if side is self.you else tr("Otis")
        return tr("Black") if side is Side.BLACK else tr("White")

    def about(self, side: Side, second_person: str, third_person: str, **fields: object) -> str:
        """One of two sentences about `side`, filled in. The second has a {player} field."""
        pattern = second_person if side is self.you else third_person
        return pattern.format(player=self.name(side), **fields)

    def line(self, moves: Iterable[Move]) -> str:
        return ", ".join(map(self.move_text, moves))


def count_text(count: int) -> str:
    words = (tr("one"), tr("two"), tr("three"), tr("four"), tr("five"), tr("six"), tr("seven"))
    return words[count - 1] if 1 <= count <= len(words) else str(count)
