"""The sorted k-distance curve (Ester et al. 1996), whose knee is DBSCAN's eps where most points are in clusters."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_choice, require_count
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..density.core_distances import NearestPlaces

STATISTICS = {"kth": NearestPlaces.core_distances, "mean": NearestPlaces.mean_distances}
_CURVE_POINTS = 400


@dataclass(frozen=True, eq=False)
class KDistanceCurve:
    ranks: np.ndarray
    """Positions in the sorted curve, from 1 to n: at most 800, which keep its shape."""
    distances: np.ndarray
    """The k-distance at each of those positions, rising."""
    suggested_eps: float
    """The knee, rounded up to three digits. It is 0 only when there are fewer than two places."""
    knee_rank: int
    """The number of points whose k-distance is at most `suggested_eps`."""


def kdistance_curve(
    points: ArrayLike, *, min_size: int = 5, statistic: str = "kth", progress: Progress = silent
) -> KDistanceCurve:
    """Sort the points by their distance to their neighbours, and find where that distance takes off.

    With "kth" it is the distance to the `min_size`-th point, itself counted: the least eps that makes it a core
    point. With "mean" it is the mean distance to the `min_size` - 1 others, which is smoother and smaller. With
    fewer points than `min_size`, all are used.

    The knee is where the curve lies farthest below its chord (Satopää et al. 2011), leaving out far outliers and
    the zeros of stacked points. Where most places are such stacks, it is the knee of the places, counted once each.

    Time is about n (log n + min_size), and memory is linear.
    """
    curve = KDistances(points, min_size, statistic, part(progress, 0, 0.95)).curve
    progress(1)
    return curve


class KDistances:
    """The curve, with the nearest places from which it came."""

    def __init__(self, points: ArrayLike, min_size: int, statistic: str, progress: Progress) -> None:
        require_count("min_size", min_size)
        require_choice("statistic", statistic, STATISTICS)
        measure = STATISTICS[statistic]
        self.places = places = distinct_places(points)
        progress(0.1)
        self.distances, eps = np.zeros(len(places)), 0.0
        if len(places) > 1:
            self.around = NearestPlaces(places, min(min_size, len(places.of_points)))
            self.distances = telling = measure(self.around, part(progress, 0.25, 0.8))
            if mostly_stacks(telling):
                once = NearestPlaces(replace(places, weights=np.ones(len(places))), min(max(min_size, 2), len(places)))
                telling = measure(once, part(progress, 0.8, 1))
            eps = knee_of(telling)
        curve = np.sort(self.distances[places.of_points])
        kept = _thinned(curve)
        self.curve = KDistanceCurve(kept + 1, curve[kept], eps, int(curve.searchsorted(eps, side="right")))


def mostly_stacks(distances: np.ndarray) -> bool:
    """Whether so many of the places' k-distances are 0 that each place should count once instead."""
    return 2 * int(np.count_nonzero(distances)) < len(distances)


def knee_of(distances: np.ndarray) -> float:
    """The knee of these k-distances, rounded up to three digits."""
    rising = np.sort(distances[distances > 0])
    if not len(rising):  # places so close that their distances underflow
        return 1e-150
    # The top of the curve sets the slope of the chord, so far outliers and the last hundredth must not.
    usual = rising[rising <= 10 * rising[int(0.9 * (len(rising) - 1))]]
    usual = usual[: math.ceil(0.99 * len(usual))]
    below_chord = np.linspace(usual[0], usual[-1], len(usual)) - usual
    # On a round knee, chance decides which point is lowest; the end of the low stretch is steadier.
    return round_up(usual[below_chord >= 0.95 * below_chord.max()][-1])


def round_up(value: float) -> float:
    """The next number of three digits, clear of the distances that equal `value` but for rounding."""
    exponent = math.floor(math.log10(value)) - 2
    return float(f"{math.ceil(value * (1 + 1e-6) / 10.0**exponent)}e{exponent}")


def _thinned(curve: np.ndarray) -> np.ndarray:
    """Positions at even steps along both axes, so that the steep end keeps its shape too."""
    if len(curve) <= 2 * _CURVE_POINTS:
        return np.arange(len(curve))
    across = np.linspace(0, len(curve) - 1, _CURVE_POINTS).round().astype(np.intp)
    return np.union1d(across, curve.searchsorted(np.linspace(curve[0], curve[-1], _CURVE_POINTS)))
