"""Markers for every map scale: from the smallest scale on, add the most important points that have room."""

from __future__ import annotations

import math
import numbers
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError
from ..base.places import Places, distinct_places
from ..base.progress import Progress, nth_of, part, silent, standing_at
from ..base.seeds import seeded
from ..base.vectors import lengths
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .spacing import spaced_out

# The scales at which markers are added, in each power of ten. None is over twice the last, which is what keeps
# a hidden point within twice the spacing of a marker at the scales in between.
STEPS = (10, 15, 25, 50)


@dataclass(frozen=True, eq=False)
class Thinning:
    max_scales: np.ndarray
    """The largest scale denominator at which each point shows: one of `scales`, infinity for the most important point,
    and 0 for one that never shows, as another lies on it."""
    scales: np.ndarray
    """Falling. At the first, a single point shows."""
    stacks: np.ndarray
    """For each point that ever shows, the number of points on its spot."""
    crowds: tuple[tuple[np.ndarray, np.ndarray], ...]
    """For each of `scales`, the markers that stand for other spots too, and the number of points on those."""

    def counts(self, scale: float) -> np.ndarray:
        """How many points each stands for at 1:`scale`: itself and the hidden ones nearest to it, or 0 if hidden."""
        counts = self.stacks * (self.max_scales >= scale)
        if len(counts):
            markers, sizes = self.crowds[max(int((self.scales >= scale).sum()) - 1, 0)]
            counts[markers] += sizes
        return counts


def thin(
    points: ArrayLike,
    *,
    spacing: float,
    priorities: ArrayLike | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Thinning:
    """Choose which points, in metres, show at which map scale, with `spacing` millimetres between the markers.

    At any scale from 1:10 on, the points that show are at least `spacing` apart, each hidden point lies within twice
    that of one that shows, and zooming in never hides a point. Higher `priorities` get the room first, and NaN last.
    Of equal ones, taller stacks come first, and then a fixed shuffle of the places decides. Of equal points on one
    spot, the first row shows.

    Memory is linear. Time is about n log n for each doubling of the scale that it takes to part most points.
    """
    if not isinstance(spacing, numbers.Real) or not 0 < float(spacing) < math.inf:
        raise InputError(f"spacing must be a finite number above 0, not {spacing!r}")
    places = distinct_places(points, progress=part(progress, 0, 0.05))
    values = _as_priorities(priorities, len(places.of_points))
    if not len(places):
        progress(1)
        return Thinning(values, np.empty(0), places.counts, ())
    rows, ranks = _leading_rows_and_ranks(places, values)
    order = build_tree(places.coordinates).indices  # neighbours in memory are searched for twice as fast
    rows, markers = rows[order], _Markers(places.coordinates[order], ranks[order], places.counts[order])
    scales, distances = _ladder(places.coordinates, spacing, globe)
    max_scales, stacks, crowds = np.zeros(len(values)), places.counts[places.of_points], []
    max_scales[rows[markers.first]] = math.inf
    for number, (scale, distance) in enumerate(zip(scales, distances)):
        max_scales[rows[markers.add(distance, nth_of(part(progress, 0.1, 1), number, len(scales)))]] = scale
        crowded, sizes = markers.crowds()
        crowds.append((rows[crowded], sizes))
    progress(1)
    return Thinning(max_scales, scales, stacks * (max_scales > 0), tuple(crowds))


class _Markers:
    """The places that show so far, and the nearest of them to each hidden place."""

    def __init__(self, points: np.ndarray, ranks: np.ndarray, stacks: np.ndarray) -> None:
        self._points, self._ranks, self._stacks = points, ranks, stacks
        self.first = ranks.argmin()
        self._hidden = np.delete(np.arange(len(points)), self.first)
        self._nearest = np.full(len(self._hidden), self.first)
        self._gaps = lengths(points[self._hidden] - points[self.first])

    def add(self, distance: float, progress: Progress) -> np.ndarray:
        """Show every place that has `distance` of room when its turn comes, and return those."""
        progress(0)
        free = np.flatnonzero(self._gaps >= distance)
        if not len(free):
            return free
        places = self._hidden[free]
        chosen = spaced_out(self._points.take(places, axis=0), self._ranks[places], distance, standing_at(progress, 0))
        new = places[chosen]
        stays = np.ones(len(self._hidden), dtype=bool)
        stays[free[chosen]] = False
        self._hidden, self._nearest, self._gaps = self._hidden[stays], self._nearest[stays], self._gaps[stays]
        # A place within half the distance of an old marker is nearer to it than to any new one.
        asking = np.flatnonzero(self._gaps > distance / 2)
        queries = self._points.take(self._hidden[asking], axis=0)
        gaps, found = nearest(build_tree(self._points[new]), queries, 1, within=distance, progress=progress)
        nearer = np.flatnonzero(gaps[:, 0] < self._gaps[asking])
        self._gaps[asking[nearer]], self._nearest[asking[nearer]] = gaps[nearer, 0], new[found[nearer, 0]]
        return new

    def crowds(self) -> tuple[np.ndarray, np.ndarray]:
        """The markers that are nearest to hidden places, and the number of points on those."""
        counts = np.bincount(self._nearest, self._stacks[self._hidden])
        crowded = np.flatnonzero(counts > 0)
        return crowded, counts[crowded].astype(np.int64)


def _as_priorities(priorities: ArrayLike | None, points: int) -> np.ndarray:
    array = np.zeros(points) if priorities is None else np.asarray(priorities)
    if array.dtype.kind not in "biuf" or array.shape != (points,):
        raise InputError(f"priorities must be {points} numbers, one for each point, not {array.shape} of {array.dtype}")
    return np.where(np.isnan(array), -math.inf, array)


def _leading_rows_and_ranks(places: Places, priorities: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """For each place, the row that shows for it, and its turn."""
    by_priority = np.argsort(-priorities, kind="stable")[::-1]
    rows = np.empty(len(places), dtype=np.intp)
    rows[places.of_points[by_priority]] = by_priority  # the last write wins
    # In the order of their coordinates, the markers would crowd to the west of what they stand for.
    shuffled = seeded(0).permutation(len(places))
    ranks = np.empty(len(places), dtype=np.intp)
    ranks[shuffled[np.lexsort((-places.counts[shuffled], -priorities[rows[shuffled]]))]] = np.arange(len(places))
    return rows, ranks


def _ladder(points: np.ndarray, spacing: float, globe: Globe | None) -> tuple[np.ndarray, list[float]]:
    """The scales, from one at which only one marker has room, and the straight distance that `spacing` is at each."""
    width = float(np.linalg.norm(np.ptp(points, axis=0))) * (math.pi / 2 if globe else 1)
    scales: list[float] = []
    while not scales or scales[-1] * spacing / 1000 <= width:
        power, step = divmod(len(scales), len(STEPS))
        scales.append(STEPS[step] * 10.0**power)
    distances = [scale * spacing / 1000 for scale in reversed(scales)]
    return np.array(scales[::-1]), [globe.chord(distance) for distance in distances] if globe else distances
