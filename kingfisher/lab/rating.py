"""What a run of results says about strength. Each result is 1, 0.5 or 0 for the first player."""

import math
from collections.abc import Sequence
from statistics import fmean, pvariance

Z_95 = 1.96
# Wald's bound for a 5% risk of either error.
SPRT_BOUND = math.log(0.95 / 0.05)
# Two imagined pairs, one won and one lost, keep a short run from looking certain.
PRIOR_PAIRS = (0.25, 0.75)


def elo_of(share: float) -> float:
    if not 0 < share < 1:
        return math.copysign(math.inf, share - 0.5)
    return 400 * math.log10(share / (1 - share))


def share_of(elo: float) -> float:
    return 0.5 + 0.5 * math.tanh(elo * math.log(10) / 800)


def _pairs(results: Sequence[float]) -> list[float]:
    # The two games of an opening are not independent, so the pair is the unit.
    return [(one + other) / 2 for one, other in zip(results[::2], results[1::2], strict=False)]


def _variance_of_mean(pairs: list[float]) -> float:
    return pvariance([*pairs, *PRIOR_PAIRS]) / len(pairs)


def elo_interval(results: Sequence[float]) -> tuple[float, float]:
    """The 95% interval."""
    if not (pairs := _pairs(results)):
        return -math.inf, math.inf
    share, reach = fmean(results), Z_95 * math.sqrt(_variance_of_mean(pairs))
    return elo_of(share - reach), elo_of(share + reach)


def log_likelihood_ratio(results: Sequence[float], low_elo: float, high_elo: float) -> float:
    """The evidence for a lead of `high_elo` against one of `low_elo`, by a normal approximation."""
    if not (pairs := _pairs(results)):
        return 0.0
    low, high = share_of(low_elo), share_of(high_elo)
    return (high - low) * (fmean(pairs) - (low + high) / 2) / _variance_of_mean(pairs)
