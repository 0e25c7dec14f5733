"""What tracks are like, for choosing settings and for warning of a missing one."""

from __future__ import annotations

import numpy as np

from ..base.vectors import lengths
from .fixes import fixes_in_order

# Enough fixes to judge by, and the most tracks in turn that can be told.
_SAMPLE, _AHEAD = 20_000, 20


def usual_interval(times: np.ndarray, tracks: np.ndarray | None, longest_counted: float) -> float:
    """The median over the tracks of `Fixes.usual_intervals`, or 0 if no track has two times."""
    if not len(times):
        return 0.0
    numbers = np.zeros(len(times), dtype=np.intp) if tracks is None else tracks
    usual = fixes_in_order(np.empty((len(times), 0)), times, numbers).usual_intervals(longest_counted)
    return float(np.median(usual[usual > 0])) if usual.any() else 0.0


def look_like_several_tracks(points: np.ndarray, times: np.ndarray, radius: float) -> bool:
    """Whether the fixes, taken as one track, keep jumping far away and coming straight back."""
    if len(times) < 2 * _AHEAD:
        return False
    path = fixes_in_order(points, times, np.zeros(len(times), dtype=np.intp)).points
    rows = np.arange(0, len(path) - _AHEAD, 1 + len(path) // _SAMPLE)
    jumps, *later = (lengths(path[rows + ahead] - path[rows]) for ahead in range(1, _AHEAD + 1))
    return 3 * int(((jumps > 2 * radius) & (np.min(later, axis=0) < jumps / 10)).sum()) > len(rows)
