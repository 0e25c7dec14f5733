"""Which spots are rising and falling, beside the change in the whole layer."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import chdtrc, fdtrc

from ..base.checks import InputError, Phrase

FALLING, STEADY, RISING = -1, 0, 1
# Each period is cut into so many parts, to see how much its events vary without a trend.
SLICES = 6


class OnePeriodError(InputError):
    """The events do not lie both before and after the split time."""


@dataclass(frozen=True, eq=False)
class Trends:
    split_time: float
    """An event at this very time counts as after."""
    total_before: float
    total_after: float
    """The events of the whole layer in the two periods."""
    before: np.ndarray
    after: np.ndarray
    """The events of each spot in the two periods."""
    directions: np.ndarray
    """1 for a spot whose share of all events is rising, -1 for falling, and 0 for steady."""


class Periods:
    """The events before and after a time. Those whose time is NaN are in neither period."""

    def __init__(self, times: ArrayLike, weights: np.ndarray, split_time: float | None) -> None:
        array = np.asarray(times)
        if array.dtype.kind not in "iuf" or array.shape != weights.shape or np.isinf(array).any():
            raise InputError(f"times must be {len(weights)} finite numbers or NaN, one for each point")
        rows = np.flatnonzero(~np.isnan(array) & (weights > 0))
        self._rows = rows[np.argsort(weights[rows], kind="stable")]  # so that row order cannot change a sum
        self._weights = weights[self._rows]
        moments, moment = np.unique(array[self._rows].astype(np.float64), return_inverse=True)
        if len(moments) < 2:
            raise OnePeriodError(
                Phrase("A trend needs events at two or more times. Choose another time field, or none.")
            )
        self._split_time = float(moments[0] / 2 + moments[-1] / 2 if split_time is None else split_time)
        if not moments[0] < self._split_time <= moments[-1]:
            raise OnePeriodError(
                Phrase("All events lie on one side of the split time. Choose a time between the first and the last.")
            )
        earlier = int(moments.searchsorted(self._split_time))
        first, second = (np.arange(n, dtype=np.int64) * SLICES // n for n in (earlier, len(moments) - earlier))
        self._slice = np.concatenate((first, SLICES + second))[moment]

    def trends(self, labels: np.ndarray, spots: int, significance: float, top: int | None) -> Trends:
        """Test each spot's share of the events for a change. The `significance` is divided among all the spots.

        Events come in bursts, so the change is measured against how much the shares vary within the two periods.
        """
        cells = (labels[self._rows] + 1) * 2 * SLICES + self._slice
        table = np.bincount(cells, self._weights, (spots + 1) * 2 * SLICES).reshape(-1, 2, SLICES)
        inside, whole = table[1:], table.sum(axis=0)
        change, _ = _pearson(inside.sum(axis=2), whole.sum(axis=1))
        unrest, freedom = (each.sum() for each in _pearson(inside, whole))
        by_chance = max(min(1.0, self._weights[0]), 1e-15 * whole.sum())
        if freedom:
            p_values = fdtrc(1, freedom, change / max(by_chance, unrest / freedom))
        else:
            p_values = chdtrc(1, change / by_chance)
        (before, after), totals = inside.sum(axis=2).T, whole.sum(axis=1).tolist()
        directions = np.where(after / totals[1] > before / totals[0], RISING, FALLING)
        directions = np.where(p_values * spots <= significance, directions, STEADY)
        return Trends(self._split_time, totals[0], totals[1], before[:top], after[:top], directions[:top])


def _pearson(inside: np.ndarray, whole: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Chi-squared, and its degrees of freedom, for `inside` being one share of `whole` all along the last axis."""
    share = inside.sum(axis=-1, keepdims=True) / whole.sum(axis=-1, keepdims=True)
    variances = whole * share * (1 - share)
    terms = np.divide((inside - whole * share) ** 2, variances, out=np.zeros(inside.shape), where=variances > 0)
    return terms.sum(axis=-1), np.maximum((variances > 0).sum(axis=-1) - 1, 0)
