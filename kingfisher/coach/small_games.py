"""Games with a few pieces and a goal of their own, which come before a whole board."""

from typing import NamedTuple

from kingfisher.coach.tasks import Goal
from kingfisher.rules import Move, Position, Side
from kingfisher.rules.geometry import row_of, squares_in

_PLIES = 6
_WON = 100
_LAST_ROW = 7


class SmallGame(NamedTuple):
    goal: Goal
    learner: Side

    def winner(self, move: Move, mover: Side) -> Side | None:
        """Whoever meets the goal by this move. The usual ways to end a game hold as well."""
        if self.goal is Goal.CAPTURE and mover is self.learner:
            return mover if move.captured else None
        return mover if move.crowns and self.goal is not Goal.WIN else None

    def advice(self, position: Position) -> Move:
        """The engine plays for the whole game, and would dawdle in a race."""
        return max(position.legal_moves(), key=lambda move: self._worth(position, move, _PLIES))

    def _worth(self, position: Position, move: Move, plies: int, enough: int = -2 * _WON) -> int:
        """To the mover, who has no use for it if it is no more than `enough`."""
        after = position.play(move)
        if self.winner(move, position.turn) or not (replies := after.legal_moves()):
            return _WON + plies
        if plies == 1:
            return self._standing(after, position.turn) - self._standing(after, after.turn)
        best = -2 * _WON
        for reply in replies:
            best = max(best, self._worth(after, reply, plies - 1, best))
            if -best <= enough:
                break
        return -best

    def _standing(self, position: Position, side: Side) -> int:
        """Its men, and in a race, how far the front one has come."""
        rows = [
            row_of(square) if side is Side.BLACK else _LAST_ROW - row_of(square)
            for square in squares_in(position.occupied_by(side))
        ]
        return len(rows) + (max(rows) if self.goal is Goal.CROWN else 0)
