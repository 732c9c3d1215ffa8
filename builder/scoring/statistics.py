"""Estimate means with 95% intervals over scenarios, and apply Holm's correction.

Context twins share their audio, so callers give a whole family as one scenario.
"""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

import numpy as np
from numpy.typing import NDArray

Values = NDArray[np.float64]
Indices = NDArray[np.intp]

REPLICATES = 4000
ALPHA = 0.05
_SEED = 7
_Z = 1.959964
_Z_WITH_POWER = 2.80  # two-sided alpha of 0.05, and 80% power
_FEW_SCENARIOS = 256
_TINY = 1e-6
_BOOTSTRAP_SCENARIOS = 30
_BOOTSTRAP_DISSENTERS = 10


class Estimate(TypedDict):
    """Hold a mean over `n` items, with its 95% interval."""

    value: float
    low: float
    high: float
    n: int


class Difference(Estimate):
    """Hold a mean of paired differences, with its test against zero."""

    scenarios: int
    p: float
    detectable: float | None
    """The smallest true difference that this test would find four times in five."""


def proportion(hits: float, n: float) -> Estimate:
    """Estimate a share of independent trials, with Wilson's interval."""
    low, high = _wilson(hits / n, n)
    return {"value": hits / n, "low": low, "high": high, "n": round(n)}


def rate(values: Values, scenarios: Indices) -> Estimate | None:
    """Estimate the mean of values between 0 and 1. NaN marks a cell that does not count."""
    sums, counts = _by_scenario(values, scenarios)
    if not len(sums):
        return None
    n = int(counts.sum())
    mean = float(sums.sum()) / n
    if _can_resample(sums, counts):
        low, high = _interval(_replicates(sums, counts))
    else:
        low, high = _wilson(mean, _effective_size(counts))
    return {"value": mean, "low": low, "high": high, "n": n}


def difference(values: Values, scenarios: Indices) -> Difference | None:
    """Estimate the mean of paired differences, with a two-sided test against zero."""
    sums, counts = _by_scenario(values, scenarios)
    if not len(sums):
        return None
    n = int(counts.sum())
    means = _replicates(sums, counts)
    low, high = _interval(means) if _can_resample(sums, counts) else _adjusted(sums, counts)
    tail = min(np.count_nonzero(means <= _TINY), np.count_nonzero(means >= -_TINY))
    # The bootstrap is too sure when few scenarios move. All of them moving one way by chance
    # is as likely as that many coins agreeing, so no p-value may be smaller than that.
    moved = int(np.count_nonzero(np.abs(sums) > _TINY))
    spread = float(means.std(ddof=1))
    return {
        "value": float(sums.sum()) / n,
        "low": low,
        "high": high,
        "n": n,
        "scenarios": len(sums),
        "p": min(1.0, max(2 * int(tail) / REPLICATES, 1 / REPLICATES, 0.5 ** (moved - 1))),
        "detectable": _detectable(spread, len(sums)),
    }


def holm(p_values: Sequence[float]) -> list[float]:
    """Adjust p-values for multiple comparisons, by Holm's method."""
    adjusted, highest = [1.0] * len(p_values), 0.0
    for rank, at in enumerate(sorted(range(len(p_values)), key=p_values.__getitem__)):
        highest = max(highest, min(1.0, p_values[at] * (len(p_values) - rank)))
        adjusted[at] = highest
    return adjusted


def fewest_scenarios(agents: int = 1) -> int:
    """Count the scenarios that a perfect agent needs, among this many corrected together."""
    return math.floor(2 - math.log2(ALPHA / agents))


def _can_resample(sums: Values, counts: Values) -> bool:
    """Tell whether a bootstrap can be trusted. It is too sure if scenarios are few, or agree."""
    if len(sums) < _BOOTSTRAP_SCENARIOS:
        return False
    repeats = np.unique(np.round(sums / counts, 6), return_counts=True)[1]
    return len(sums) - int(repeats.max()) >= _BOOTSTRAP_DISSENTERS


def _effective_size(counts: Values) -> float:
    """Count the scenarios of equal size that would give as steady a mean."""
    return float(counts.sum() ** 2 / (counts @ counts))


def _wilson(share: float, n: float) -> tuple[float, float]:
    z2 = _Z**2
    centre = (share * n + z2 / 2) / (n + z2)
    half = _Z * math.sqrt(max(0.0, n * share * (1 - share)) + z2 / 4) / (n + z2)
    return max(0.0, min(share, centre - half)), min(1.0, max(share, centre + half))


def _adjusted(sums: Values, counts: Values) -> tuple[float, float]:
    """Give Student's interval for a difference, after adding scenarios at -1 and at +1."""
    means, size = sums / counts, _effective_size(counts)
    values = np.append(means, [-1.0, 1.0])
    weights = np.append(counts * size / counts.sum(), [1.0, 1.0])
    centre = float(np.average(values, weights=weights))
    variance = float(np.average((values - centre) ** 2, weights=weights))
    half = _student(size + 1) * math.sqrt(variance / (size + 2))
    return max(float(values.min()), centre - half), min(float(values.max()), centre + half)


def _student(degrees: float) -> float:
    """Approximate the 97.5th percentile of Student's t by its series about the normal's."""
    return _Z + 2.372 / degrees + 2.823 / degrees**2 + 2.556 / degrees**3


def _detectable(spread: float, scenarios: int) -> float | None:
    """Estimate the smallest difference that the test would find.

    Even an agent with no noise must move six scenarios, so a zero spread promises nothing.
    """
    if scenarios < fewest_scenarios():
        return None
    # Scenarios that each move with this chance number six or more at least four times in five.
    return max(_Z_WITH_POWER * spread, min(1.0, 7.9 / scenarios))


def _by_scenario(values: Values, scenarios: Indices) -> tuple[Values, Values]:
    known = ~np.isnan(values)
    counts = np.bincount(scenarios[known])
    sums = np.bincount(scenarios[known], values[known])
    present = counts > 0
    return sums[present].astype(np.float64), counts[present].astype(np.float64)


def _replicates(sums: Values, counts: Values) -> Values:
    """Give the means of resampled sets of scenarios, in rising order."""
    totals, size = np.array([sums, counts]), len(sums)
    if size <= _FEW_SCENARIOS:
        drawn = totals @ _weights(size).astype(np.float64)
    else:
        # Scenarios with equal totals are interchangeable, so only their numbers are drawn.
        kinds, repeats = np.unique(totals, axis=1, return_counts=True)
        draws = np.random.default_rng(_SEED).multinomial(size, repeats / size, REPLICATES)
        drawn = kinds @ draws.T
    return np.sort(drawn[0] / drawn[1])


@lru_cache(maxsize=64)
def _weights(size: int) -> NDArray[np.uint8]:
    """Count how often each scenario is drawn (rows) in each replicate (columns)."""
    picks = np.random.default_rng(_SEED).integers(size, size=(size, REPLICATES))
    slots = (picks * REPLICATES + np.arange(REPLICATES)).ravel()
    return np.bincount(slots, minlength=picks.size).reshape(picks.shape).astype(np.uint8)


def _interval(ordered: Values) -> tuple[float, float]:
    tail = round(REPLICATES * ALPHA / 2)
    return float(ordered[tail - 1]), float(ordered[-tail])
