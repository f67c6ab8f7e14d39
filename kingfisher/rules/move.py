"""A whole move."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Move:
    """Every square that the piece stands on, the squares that it jumps, and whether it crowns."""

    path: tuple[int, ...]
    captured: tuple[int, ...] = ()
    crowns: bool = False

    @property
    def origin(self) -> int:
        return self.path[0]

    @property
    def destination(self) -> int:
        return self.path[-1]

    def __str__(self) -> str:
        return ("x" if self.captured else "-").join(map(str, self.path))

    def __repr__(self) -> str:
        return f"<Move {self}>"
