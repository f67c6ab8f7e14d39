"""A review as a whole: its graph, its turning point and its stretches."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from kingfisher.coach.review import Verdict
from kingfisher.coach.standing import Balance, Standing, standing_of
from kingfisher.rules import Side

# A lead that wavers by less than this round a boundary is not worth a new stretch.
_NOTICEABLE = 0.06


def graph(verdicts: Sequence[Verdict], side: Side) -> list[float]:
    """`side`'s expected share of the point at the start, and after each ply."""
    shares = [(first.side, first.before) for first in verdicts[:1]]
    shares += [(verdict.side, verdict.after) for verdict in verdicts]
    return [share if mover is side else 1 - share for mover, share in shares]


def turning_point(verdicts: Sequence[Verdict]) -> Verdict | None:
    """The loser's last mistake from a level game, or else the loser's costliest blamed move.

    If nobody ends up behind, it is the costliest mistake of all.
    """
    suspects = [verdict for verdict in verdicts if verdict.is_serious]
    for side in Side:
        blamed = [verdict for verdict in verdicts if verdict.side is side and verdict.is_blamed]
        if blamed and standing_of(graph(verdicts, side)[-1]) < Standing.LEVEL:
            for verdict in reversed(blamed):
                was, now = standing_of(verdict.before), standing_of(verdict.after)
                if verdict.is_serious and was >= Standing.LEVEL > now:
                    return verdict
            suspects = blamed
    return max(suspects, key=lambda each: (each.is_serious, each.before - each.after), default=None)


def last_in_book(verdicts: Sequence[Verdict]) -> Verdict | None:
    """The move that left the book for good, unless the game ended there."""
    return next((verdict for verdict in reversed(verdicts) if verdict.booked), None)


def stretches(verdicts: Sequence[Verdict]) -> Iterator[tuple[int, int, Balance]]:
    """The first and last move numbers of each stretch in which the balance stays the same."""
    balances: list[Balance] = []
    for verdict, share in zip(verdicts, graph(verdicts, Side.BLACK)[1:], strict=True):
        if (proved := verdict.proved_after) is not None:
            blacks = proved if verdict.side is Side.BLACK else 1 - proved
            balances.append(Balance(standing_of(blacks), proved=True))
            continue
        low, high = standing_of(share - _NOTICEABLE), standing_of(share + _NOTICEABLE)
        stays = balances and not verdict.is_blamed and low <= balances[-1].blacks <= high
        balances.append(Balance(balances[-1].blacks if stays else standing_of(share)))
    for balance, stretch in groupby(zip(balances, verdicts, strict=True), lambda pair: pair[0]):
        numbers = [verdict.number for _, verdict in stretch]
        yield numbers[0], numbers[-1], balance
