"""The fixes of all tracks in order, and the gaps between them."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import LARGEST_COORDINATE, InputError, as_points
from ..base.runs import equal_rows, order_within, runs_of

# A track may miss three fixes in a row before that is a gap.
INTERVALS_IN_A_GAP = 4.5
# The share of a track's time that passes in intervals no longer than its usual one.
USUAL_SHARE = 0.8
# So few long intervals are accidents, whatever share of the time they take.
ACCIDENTS = 3


@dataclass(frozen=True, eq=False)
class Fixes:
    """The distinct fixes, by track, then time, then coordinates. There is at least one."""

    points: np.ndarray
    times: np.ndarray
    tracks: np.ndarray
    of_rows: np.ndarray
    """The fix of each input row."""

    def __len__(self) -> int:
        return len(self.times)

    def intervals(self) -> np.ndarray:
        """The time since the fix before; infinite for the first of a track."""
        intervals = np.diff(self.times, prepend=-np.inf)
        intervals[1:][self.tracks[1:] != self.tracks[:-1]] = np.inf
        return intervals

    def usual_intervals(self, longest_counted: float) -> np.ndarray:
        """For each track, the interval at the slowest rate that it often runs at; 0 if it has only one time.

        Intervals count by their length, so that bursts of quick fixes do not outvote the time between the bursts,
        but only up to `longest_counted`, so that a flat battery does not outvote the rest.
        """
        usual, intervals = np.zeros(self.tracks[-1] + 1), self.intervals()
        real = (intervals > 0) & (intervals < np.inf)
        if real.any():
            tracks, intervals = self.tracks[real], intervals[real]
            intervals, runs = intervals[order_within(tracks, intervals)], runs_of(tracks)
            # Whole numbers add up exactly, so that no track's answer depends on another's.
            votes = np.ceil(np.minimum(intervals / longest_counted, 1) * 2**24).astype(np.int64)
            totals = runs.sum(votes)
            rows = np.cumsum(votes).searchsorted(np.cumsum(totals) - ((1 - USUAL_SHARE) * totals).astype(np.int64))
            last_allowed = runs.starts + np.maximum(runs.sizes - 1 - ACCIDENTS, (runs.sizes - 1) // 2)
            usual[tracks[runs.starts]] = intervals[np.minimum(rows, last_allowed)]
        return usual

    def longest_gaps(self, min_duration: float) -> np.ndarray:
        """For each track, the longest time without a fix through which a stop goes on."""
        return np.maximum(INTERVALS_IN_A_GAP * self.usual_intervals(min_duration), min_duration)


def checked_rows(
    points: ArrayLike, times: ArrayLike, tracks: ArrayLike | None
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The three as arrays, with the tracks numbered from 0 in the order of their names."""
    array, clock = as_points(points), np.asarray(times)
    if array.shape[1] > 3:
        raise InputError(f"points must have at most 3 dimensions, not {array.shape[1]}")
    if clock.dtype.kind not in "iuf" or clock.shape != (len(array),) or not (np.abs(clock) <= LARGEST_COORDINATE).all():
        raise InputError(f"times must be {len(array)} finite numbers, one for each point")
    if tracks is None:
        return array, clock.astype(np.float64), np.zeros(len(array), dtype=np.intp)
    names = np.asarray(tracks)
    if names.shape != (len(array),):
        raise InputError(f"tracks must have the shape ({len(array)},), one for each point, not {names.shape}")
    return array, clock.astype(np.float64), np.unique(names, return_inverse=True)[1]


def fixes_in_order(points: np.ndarray, times: np.ndarray, tracks: np.ndarray) -> Fixes:
    # One key for track and time sorts nearly all rows at once; the other columns only break its ties.
    key = tracks * (2 * np.ptp(times) + 1) + (times - times.min())
    same = equal_rows(np.vstack((key, tracks, times, points.T)).T)
    rows = same.firsts
    return Fixes(points.take(rows, axis=0) + 0.0, times[rows], tracks[rows], same.of_rows())
