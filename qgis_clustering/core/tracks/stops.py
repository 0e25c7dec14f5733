"""Where tracks stop, and the sites that they come back to. Stops are also called stay points (Li and others 2008)."""

from __future__ import annotations

import math
import numbers
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError
from ..base.labels import NOISE
from ..base.progress import Progress, part, silent
from ..base.runs import Runs, ranges, runs_of
from ..centers.forel import forel
from .fixes import checked_rows, fixes_in_order
from .stays import Stays


@dataclass(frozen=True, eq=False)
class Stops:
    """Stops are numbered from 0 by track, and then by time. Tracks are numbered in the order of their names."""

    labels: np.ndarray
    """The stop of each fix, or -1."""
    is_wild: np.ndarray
    """Whether each fix jumped away during a stop. Such a fix is not part of the stop."""
    fix_tracks: np.ndarray
    """The track of each fix."""
    centers: np.ndarray
    """For each stop, like the next five: the mean of its fixes, each weighted by the time that it stands for."""
    tracks: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    sites: np.ndarray
    """Numbered from 0 by falling total time. All tracks share them."""
    visits: np.ndarray
    """1 for a track's first stop at that site, 2 for its second, and so on."""
    site_centers: np.ndarray
    max_gaps: np.ndarray
    """For each track, the `max_gap` that was used."""

    @property
    def durations(self) -> np.ndarray:
        return self.ends - self.starts


def stops(
    points: ArrayLike,
    *,
    times: ArrayLike,
    radius: float,
    min_duration: float,
    tracks: ArrayLike | None = None,
    max_gap: float | None = None,
    progress: Progress = silent,
) -> Stops:
    """Find the runs of consecutive fixes that stay within `radius` of their centre for at least `min_duration`.

    `times` are numbers in the unit of `min_duration`, and `tracks` name the track of each fix. A stop lasts from its
    first fix to its last, and the stops of a track never overlap. It goes on through a lone wild fix, or several
    within a fiftieth of `min_duration`. It ends where there is no fix for longer than `max_gap`: by default 4.5 times
    the track's usual interval, or `min_duration` if that is longer. A run that moves on steadily, by more than
    `radius` in `min_duration`, is a walk and not a stop.

    A site is a circle of `radius` that holds the centres of stops, so sites do not chain along a shore or a street.

    Memory is linear, and time is about n log n.
    """
    for name, value in (("radius", radius), ("min_duration", min_duration), ("max_gap", max_gap)):
        if not (isinstance(value, numbers.Real) and 0 < float(value) < math.inf) and (name, value) != ("max_gap", None):
            raise InputError(f"{name} must be a finite number above 0, not {value!r}")
    array, clock, names = checked_rows(points, times, tracks)
    if not len(array):
        progress(1)
        return Stops(names, names > 0, names, array, names, clock, clock, names, names, array, clock)
    fixes = fixes_in_order(array, clock, names)
    progress(0.1)
    max_gaps = fixes.longest_gaps(min_duration) if max_gap is None else np.full(fixes.tracks[-1] + 1, float(max_gap))
    stays = Stays(fixes, max_gaps, float(radius), float(min_duration), part(progress, 0.15, 0.8))
    firsts, sizes = stays.stops()
    labels = np.full(len(fixes), NOISE)
    labels[ranges(firsts, sizes)] = Runs(sizes).spread(np.arange(len(firsts)))
    is_wild = stays.is_wild & (labels != NOISE)
    labels[is_wild] = NOISE
    centers, starts, ends = stays.centers(firsts, sizes), fixes.times[firsts], fixes.times[firsts + sizes - 1]
    sites, site_centers = _sites(centers, ends - starts, radius, part(progress, 0.85, 1))
    of_stops = fixes.tracks[firsts]
    visits = _visits(sites, of_stops)
    progress(1)
    rows = fixes.of_rows
    return Stops(
        labels[rows], is_wild[rows], names, centers, of_stops, starts, ends, sites, visits, site_centers, max_gaps
    )


def _sites(
    centers: np.ndarray, durations: np.ndarray, radius: float, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    circles = forel(centers, radius=radius, weights=durations, progress=progress)
    ranked = np.argsort(-np.bincount(circles.labels, durations), kind="stable")
    return np.argsort(ranked)[circles.labels], circles.centers[ranked]


def _visits(sites: np.ndarray, tracks: np.ndarray) -> np.ndarray:
    keys = tracks.astype(np.int64) * len(sites) + sites
    order = np.argsort(keys, kind="stable")
    sizes = runs_of(keys[order]).sizes
    visits = np.empty_like(sites)
    visits[order] = ranges(np.ones_like(sizes), sizes)
    return visits
