"""What can be won or lost by force, counted in pieces."""

from msgspec import Struct

from kingfisher.coach.pointing import Pointing
from kingfisher.rules import Move, Position, Side

# Jumps are followed to their end. These limit the steps among them.
_ATTACKING_STEPS = 3
_DEFENDING_STEPS = 2
_EVASIONS = 2
_ALL_PIECES = 12


class Shot(Struct, frozen=True):
    """`side` starts `line`. `conceded` counts the pieces taken by the move that allowed it."""

    side: Side
    line: tuple[Move, ...]
    conceded: int = 0

    @property
    def taken(self) -> int:
        return sum(len(move.captured) for move in self.line[::2])

    @property
    def given(self) -> int:
        return sum(len(move.captured) for move in self.line[1::2])

    @property
    def gain(self) -> int:
        return self.taken - self.given - self.conceded

    @property
    def pointing(self) -> Pointing:
        return Pointing(dangers=self.line[:1])


def shot_allowed(position: Position, move: Move, captures_optional: bool = False) -> Shot | None:
    """The simplest way for the other side to come out of `move` with more pieces, by force."""
    after, conceded = position.play(move), len(move.captured)
    for steps in range(_ATTACKING_STEPS + 1):
        gain, line = _Exchanges(captures_optional).best(
            after, steps, _DEFENDING_STEPS, _EVASIONS, conceded, _ALL_PIECES
        )
        if gain > conceded:
            return Shot(after.turn, _to_last_capture(line), conceded)
    return None


def shot_begun(position: Position, move: Move, captures_optional: bool = False) -> Shot | None:
    """The pieces that `move` wins by force, against the best replies."""
    taken = len(move.captured)
    for steps in range(_ATTACKING_STEPS):
        regained, line = _Exchanges(captures_optional).best(
            position.play(move), _DEFENDING_STEPS, steps, _EVASIONS, -_ALL_PIECES, taken
        )
        if regained < taken:
            return Shot(position.turn, _to_last_capture((move, *line)))
    return None


def _to_last_capture(line: tuple[Move, ...]) -> tuple[Move, ...]:
    return line[: max(ply for ply, move in enumerate(line) if move.captured) + 1]


class _Exchanges:
    """An alpha-beta search of jumps, of steps that force or threaten one, and of the answers."""

    def __init__(self, captures_optional: bool) -> None:
        self._captures_optional = captures_optional

    def best(
        self, position: Position, steps: int, foe_steps: int, evasions: int, low: int, high: int
    ) -> tuple[int, tuple[Move, ...]]:
        """The pieces that the side to move gains on balance, and how."""
        moves = position.jumps()
        gain, line = -_ALL_PIECES, tuple[Move, ...]()
        if self._captures_optional or not moves:
            ways_out = position.steps() if evasions else []
            if ways_out and (len(ways_out) == 1 or _threatened(position)):
                # Standing still is no option, and the answer costs none of the side's own steps.
                moves, evasions = moves + ways_out, evasions - 1
            else:
                gain = 0
                if steps and high > 0:
                    moves, steps = moves + self._forcing_steps(position, evasions), steps - 1
        for move in moves:
            if gain >= high:
                break
            taken = len(move.captured)
            lost, rest = self.best(
                position.play(move),
                foe_steps,
                steps,
                evasions,
                taken - high,
                taken - max(low, gain),
            )
            if taken - lost > gain:
                gain, line = taken - lost, (move, *rest)
        return gain, line

    def _forcing_steps(self, position: Position, evasions: int) -> list[Move]:
        return [
            step
            for step in position.steps()
            if (after := position.play(step))
            and (
                (not self._captures_optional and after.jumps()) or (evasions and _threatened(after))
            )
        ]


def _threatened(position: Position) -> bool:
    return bool(position.with_turn(position.turn.opponent).jumps())
