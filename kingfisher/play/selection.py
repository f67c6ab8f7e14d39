"""A move in the making. Clicks, drags and keys all come down to pressing squares."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from kingfisher.rules import Move, Piece, Position


class Selection(Struct, frozen=True):
    position: Position
    moves: Sequence[Move] = ()  # what the player may do: nothing, when it is not their turn
    path: tuple[int, ...] = ()  # the held piece's square, then each landing so far

    @property
    def held(self) -> int | None:
        return self.path[-1] if self.path else None

    @property
    def mid_jump(self) -> bool:
        return len(self.path) > 1

    @property
    def must_jump(self) -> bool:
        return bool(self.moves) and all(move.captured for move in self.moves)

    @property
    def movable(self) -> frozenset[int]:
        return frozenset() if self.mid_jump else frozenset(move.origin for move in self.moves)

    @property
    def jumpers(self) -> frozenset[int]:
        return self.movable & {move.origin for move in self.moves if move.captured}

    @property
    def stops(self) -> frozenset[int]:
        """Every square that the held piece could yet land on in this move."""
        return frozenset(at for move in self._candidates() for at in move.path[len(self.path) :])

    def ways_to(self, square: int) -> set[tuple[int, ...]]:
        """The paths that bring the held piece there. A lit square is always one hop away."""
        if square in self.landings:
            return {(*self.path, square)}
        return {
            move.path[: hop + 1]
            for move in self._candidates()
            for hop in range(len(self.path), len(move.path))
            if move.path[hop] == square != self.held
        }

    @property
    def landings(self) -> dict[int, int | None]:
        """Where the held piece can go next, and the square that it would jump to get there."""
        hop = len(self.path) - 1
        return {
            move.path[hop + 1]: move.captured[hop] if move.captured else None
            for move in self._candidates()
            if len(move.path) > hop + 1
        }

    @property
    def jumped(self) -> tuple[int, ...]:
        return self._candidates()[0].captured[: len(self.path) - 1] if self.path else ()

    @property
    def finished(self) -> Move | None:
        return next((move for move in self.moves if move.path == self.path), None)

    def pieces(self) -> dict[int, Piece]:
        """The board as the player sees it: jumped pieces stay until the move ends."""
        pieces = self.position.pieces()
        if self.path:
            pieces[self.path[-1]] = pieces.pop(self.path[0])
        return pieces

    def shown_position(self) -> Position:
        return Position.from_pieces(self.pieces(), self.position.turn)

    def holding(self, *path: int) -> "Selection":
        return replace(self, path=path)

    def _candidates(self) -> list[Move]:
        depth = len(self.path)
        return [move for move in self.moves if depth and move.path[:depth] == self.path]
