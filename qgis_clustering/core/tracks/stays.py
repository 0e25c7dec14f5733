"""Stays: runs of consecutive fixes that lie within a radius of their centre, apart from a few wild ones."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, nth, part
from ..base.runs import Runs, ranges
from ..base.vectors import lengths
from .fixes import Fixes
from .scan import scan

# Wild fixes in a row may span this share of the least duration. A lone one spans no time, so it always may.
PATIENCE = 1 / 50
# At most one fix in so many is wild. With more, the track is going to and fro.
FIXES_PER_WILD = 3


class Stays:
    """A cut of all the fixes into runs. A run is given by its first fix and its size."""

    def __init__(
        self, fixes: Fixes, max_gaps: np.ndarray, radius: float, min_duration: float, progress: Progress
    ) -> None:
        self._points, self._times, self._radius, self._min_duration = fixes.points, fixes.times, radius, min_duration
        intervals = fixes.intervals()
        self._after_gap = intervals > max_gaps[fixes.tracks]
        intervals[self._after_gap] = 0
        # A fix weighs the time that it stands for, so that a burst of fixes does not pull the centre.
        self._weights = np.maximum(intervals + np.append(intervals[1:], 0), min_duration * 1e-9)
        self._patience = PATIENCE * min_duration
        self._is_start, self.is_wild = scan(
            self._points, self._times, self._weights, self._after_gap, radius, self._patience, part(progress, 0, 0.6)
        )
        self._tighten(part(progress, 0.6, 0.8))
        self._join(part(progress, 0.8, 1))

    def stops(self) -> tuple[np.ndarray, np.ndarray]:
        """The runs that last long enough, and that do not move on by more than the radius in that time."""
        firsts, sizes = self._long(*_runs_from(self._is_start))
        # In a longer run no trend can be that steep, as it would leave the circle.
        unsure = self._times[firsts + sizes - 1] - self._times[firsts] < 4 * self._min_duration
        is_stop = ~unsure
        is_stop[unsure] = self._speeds(firsts[unsure], sizes[unsure]) * self._min_duration <= self._radius
        return firsts[is_stop], sizes[is_stop]

    def centers(self, firsts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        rows = ranges(firsts, sizes)
        return _means(self._points.take(rows, axis=0), self._tame_weights(rows), Runs(sizes))

    def _tighten(self, progress: Progress) -> None:
        """Cut the long runs until each is a stay. The scan's centre moved, so it may have left early fixes behind."""
        firsts, sizes = self._long(*_runs_from(self._is_start))
        number = 0
        while len(firsts):
            nth(progress, number, 2)(0)
            rows, runs = ranges(firsts, sizes), Runs(sizes)
            away, was_wild = self._outside(rows, runs), self.is_wild[rows]
            if number:  # from now on a wild fix stays wild until its run is cut, so that the rounds must end
                away |= was_wild
            is_start, is_wild = self._cut_around(away, self._times[rows], runs)
            changed = runs.max((is_start != self._is_start[rows]) | (is_wild != was_wild))
            self._is_start[rows], self.is_wild[rows] = is_start, is_wild
            starts, sizes = _runs_from(is_start)
            again = changed[runs.starts.searchsorted(starts, "right") - 1]
            firsts, sizes = self._long(rows[starts[again]], sizes[again])
            number += 1

    def _cut_around(self, away: np.ndarray, times: np.ndarray, runs: Runs) -> tuple[np.ndarray, np.ndarray]:
        """New starts and wild fixes for the runs: a brief absence is wild, and any other becomes a run of its own."""
        is_start = np.zeros(len(away) + 1, dtype=bool)
        is_start[runs.starts] = is_start[-1] = True
        firsts, sizes = _runs_from(is_start[:-1] | np.diff(away, prepend=False))
        firsts, sizes = firsts[away[firsts]], sizes[away[firsts]]
        ends, run = firsts + sizes, runs.starts.searchsorted(firsts, "right") - 1
        brief = ~is_start[firsts] & ~is_start[ends] & (times[ends - 1] - times[firsts] <= self._patience)
        brief &= (FIXES_PER_WILD * np.bincount(run, sizes * brief, len(runs)) <= runs.sizes)[run]
        is_start[firsts[~brief]] = is_start[ends[~brief]] = True
        is_start[(firsts + sizes // 2)[sizes == runs.sizes[run]]] = True  # a ring, with no fix near its centre
        is_wild = np.zeros(len(away), dtype=bool)
        is_wild[ranges(firsts[brief], sizes[brief])] = True
        return is_start[:-1], is_wild

    def _join(self, progress: Progress) -> None:
        """Join neighbouring runs that make one stay, such as the two sides of a field, until no two do."""
        firsts, sizes = _runs_from(self._is_start)
        totals = Runs(sizes).sum(self._tame_weights(slice(None)))
        centers, untried = self.centers(firsts, sizes), ~self._after_gap[firsts]
        number = 0
        while untried.any():
            nth(progress, number, 4)(0)
            # Every other pair, counted from the last gap: pairs then share no run, and other tracks change nothing.
            since_gap = _runs_from(self._after_gap[firsts])[1]
            right = np.flatnonzero(untried & (ranges(np.full_like(since_gap, number), since_gap) % 2 == 1))
            untried[right] = False
            left = right - 1
            joint = centers[left] + (centers[right] - centers[left]) / (1 + totals[left] / totals[right])[:, None]
            fits = np.ones(len(right), dtype=bool)
            for end in (firsts[left], firsts[right] + sizes[right] - 1):  # these rule out most, and cheaply
                fits &= lengths(self._points[end] - joint) <= self._radius * (1 + 1e-6)
            fits[fits] = self._are_stays(firsts[left[fits]], (sizes[left] + sizes[right])[fits])
            left, right = left[fits], right[fits]
            self._is_start[firsts[right]] = False
            centers[left] = joint[fits]
            totals[left] += totals[right]
            sizes[left] += sizes[right]
            untried[left] = untried[(right + 1) % len(firsts)] = True
            kept = self._is_start[firsts]
            firsts, sizes, totals, centers = firsts[kept], sizes[kept], totals[kept], centers[kept]
            untried = untried[kept] & ~self._after_gap[firsts]
            number += 1

    def _are_stays(self, firsts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        rows, runs = ranges(firsts, sizes), Runs(sizes)
        wild = self.is_wild[rows]
        return ~runs.max(self._outside(rows, runs) & ~wild) & (FIXES_PER_WILD * runs.sum(wild.astype(np.intp)) <= sizes)

    def _outside(self, rows: np.ndarray, runs: Runs) -> np.ndarray:
        points = self._points.take(rows, axis=0)
        points -= runs.spread(_means(points, self._tame_weights(rows), runs))
        return lengths(points) > self._radius

    def _speeds(self, firsts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
        """The speed of the steady, straight movement that fits each run best."""
        rows, runs = ranges(firsts, sizes), Runs(sizes)
        weights, path = self._tame_weights(rows), np.column_stack((self._times[rows], self._points.take(rows, axis=0)))
        path -= runs.spread(_means(path, weights, runs))
        moments = runs.sum(path * (weights * path[:, 0])[:, None])
        return lengths(moments[:, 1:]) / moments[:, 0]

    def _long(self, firsts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        long = self._times[firsts + sizes - 1] - self._times[firsts] >= self._min_duration
        return firsts[long], sizes[long]

    def _tame_weights(self, rows: np.ndarray | slice) -> np.ndarray:
        return self._weights[rows] * ~self.is_wild[rows]


def _runs_from(is_start: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    firsts = np.flatnonzero(is_start)
    return firsts, np.diff(firsts, append=len(is_start))


def _means(values: np.ndarray, weights: np.ndarray, runs: Runs) -> np.ndarray:
    return runs.sum(values * weights[:, None]) / runs.sum(weights)[:, None]
