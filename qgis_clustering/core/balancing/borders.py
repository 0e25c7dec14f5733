"""The best border between two clusters whose loads have limits.

For two fixed centres, the cheapest way to give one of them a certain load is a straight cut across the line
between them. So a sort does the work of a linear programme, and many pairs share one sort.
"""

from __future__ import annotations

import numpy as np

from ..base.runs import order_within, ranges
from .loads import Limits

# Where no straight cut gives loads within the limits, try every way to share out this many points beside the cut.
_BESIDE_CUT = 8
_SUBSETS = (np.arange(2**_BESIDE_CUT) >> np.arange(_BESIDE_CUT)[:, None] & 1).astype(np.float64)


def goes_second(
    pair: np.ndarray, lean: np.ndarray, weights: np.ndarray, limits: Limits, indivisible: bool
) -> np.ndarray:
    """Which points go to their pair's second cluster. `lean` is what a unit of weight saves by going there."""
    count = len(limits) // 2
    first, second = limits.of(np.s_[::2]), limits.of(np.s_[1::2])
    totals = np.bincount(pair, weights, count)
    least, most = np.maximum(first.low, totals - second.high), np.minimum(first.high, totals - second.low)
    wanted = np.bincount(pair, weights * (lean < 0), count)
    # A pair that cannot fit shares its misfit, which so spreads to where there is room.
    target = np.where(least <= most, np.clip(wanted, least, most), (least + most) / 2)

    order = order_within(pair, lean)
    sizes = np.bincount(pair, minlength=count)
    ends = np.cumsum(sizes)
    starts = ends - sizes
    weights = weights[order]
    before = np.concatenate(([0], np.cumsum(weights)))
    cuts = np.clip(np.searchsorted(before[:-1] + weights / 2, before[starts] + target), starts, ends)
    goes = np.arange(len(order)) >= np.repeat(cuts, sizes)

    loads = before[cuts] - before[starts]
    missed = np.flatnonzero((loads < least) | (loads > most))
    if indivisible and len(missed):
        lowest = np.clip(cuts - _BESIDE_CUT // 2, starts, np.maximum(starts, ends - _BESIDE_CUT))[missed]
        present = lowest[:, None] + np.arange(_BESIDE_CUT) < ends[missed, None]
        beside = ranges(lowest, present.sum(axis=1))
        stakes, leans = np.zeros(present.shape), np.zeros(present.shape)
        stakes[present], leans[present] = weights[beside], lean[order[beside]]
        # From here on there is a row for each subset that might go first, and a column for each pair.
        options = np.einsum("pi,is->sp", stakes, _SUBSETS) + (before[lowest] - before[starts[missed]])
        misfits = first.of(missed).misfit(options) + second.of(missed).misfit(totals[missed] - options)
        costs = np.where(misfits == misfits.min(axis=0), np.einsum("pi,is->sp", stakes * leans, _SUBSETS), np.inf)
        goes[beside] = _SUBSETS.T[costs.argmin(axis=0)][present] == 0
    unsorted = np.empty_like(goes)
    unsorted[order] = goes
    return unsorted
