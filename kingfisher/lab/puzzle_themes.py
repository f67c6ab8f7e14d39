"""Where a solution ends, and what its idea is. Nothing here asks the engine."""

from collections.abc import Sequence
from itertools import accumulate

from kingfisher.coach.shots import Shot, shot_allowed
from kingfisher.coach.tasks import Theme
from kingfisher.rules import Move, Position
from kingfisher.rules.geometry import bits, squares_in

_LONGEST_RUN = 3  # steps to the far row


def lead(position: Position) -> int:
    """How many more pieces the side to move has."""
    return position.piece_count(position.turn) - position.piece_count(position.turn.opponent)


def positions_along(start: Position, line: Sequence[Move]) -> list[Position]:
    return list(accumulate(line, Position.play, initial=start))


def is_complete(start: Position, line: Sequence[Move], *, saving: bool) -> bool:
    """Whether the last move of `line`, the solver's, banks what the puzzle is about."""
    *_, before, after = positions = positions_along(start, line)
    if not after.legal_moves():
        return True
    if after.jumps():
        return False
    enough = lead(after) <= 0 if saving else -lead(after) > lead(start)
    if enough and line[-1].captured:
        return not shot_allowed(before, line[-1])
    return not saving and _breaks_through(positions, line)


def winning_theme(start: Position, solution: Sequence[Move]) -> Theme:
    positions = positions_along(start, solution)
    first, last, after = solution[0], positions[-1], positions[1]
    shot = Shot(start.turn, tuple(solution))
    if last.piece_count(last.turn) and not last.legal_moves():
        return Theme.BLOCK
    if _breaks_through(positions, solution):
        return Theme.BREAKTHROUGH
    if first.captured and not shot.given:
        return Theme.DOUBLE if len(first.captured) > 1 else Theme.CHOICE
    for ply in range(1, len(solution) - 2, 2):
        crowned, onward = solution[ply], solution[ply + 2]
        forced = crowned.captured and onward.captured
        if forced and crowned.crowns and onward.origin == crowned.destination:
            return Theme.IN_AND_OUT
    if first.captured:
        return Theme.CHOICE
    if _traps_a_king(positions, solution):
        return Theme.KING_TRAP
    if after.jumps():
        return Theme.TWO_FOR_ONE if (shot.given, shot.taken) == (1, 2) else _big_or_quiet(shot)
    return (Theme.QUIET, Theme.SQUEEZE, Theme.FORK)[min(len(_attacked(after, first)), 2)]


def _big_or_quiet(shot: Shot) -> Theme:
    return Theme.BIG_SHOT if shot.given > 1 or shot.taken > 2 else Theme.QUIET


def _attacked(after: Position, move: Move) -> set[int]:
    threats = after.with_turn(after.turn.opponent).jumps()
    return {jump.captured[0] for jump in threats if jump.origin == move.destination}


def _traps_a_king(positions: list[Position], solution: Sequence[Move]) -> bool:
    """The last step leaves one king to be jumped, whatever its side does. A fork is no trap."""
    if len(solution) < 3 or solution[-3].captured or solution[-2].captured:
        return False
    trapped, taken = positions[-3], solution[-1].captured
    if len(taken) != 1 or len(_attacked(trapped, solution[-3])) > 1:
        return False
    king = solution[-2].origin if solution[-2].destination in taken else taken[0]
    return bool(trapped.kings & bits([king])) and all(
        any(
            (reply.destination if reply.origin == king else king) in jump.captured
            for jump in trapped.play(reply).jumps()
        )
        for reply in trapped.legal_moves()
    )


def _breaks_through(positions: list[Position], line: Sequence[Move]) -> bool:
    """A gift, which wins no piece, opens a way to the solver's first king where there was none."""
    start, end = positions[0], positions[-1]
    solver = start.turn
    if len(line) < 3 or line[0].captured or not line[1].captured or -lead(end) > lead(start):
        return False
    men = start.occupied_by(solver)
    if start.kings & men or any(_runs_home(start, man) for man in squares_in(men)):
        return False
    return not end.jumps() and (line[-1].crowns or _cannot_be_stopped(end, line[-1].destination))


def _runs_home(position: Position, man: int, steps: int = _LONGEST_RUN) -> bool:
    """Whether the man, moving alone, is crowned safely whatever the other side does."""
    for move in position.legal_moves() if steps else ():
        if move.origin == man:
            after = position.play(move)
            if move.crowns or _cannot_be_stopped(after, move.destination, steps - 1):
                return True
    return False


def _cannot_be_stopped(position: Position, man: int, steps: int = _LONGEST_RUN) -> bool:
    replies = position.legal_moves()
    return bool(replies) and all(
        not reply.captured and _runs_home(position.play(reply), man, steps) for reply in replies
    )
