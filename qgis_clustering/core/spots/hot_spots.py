"""Hot spots: the innermost parts of the density's level sets that are significantly denser than their surroundings."""

from __future__ import annotations

import math
import numbers
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, as_points, require_count
from ..base.labels import NOISE, Clustering
from ..base.places import Places, as_weights, distinct_places
from ..base.progress import Progress, part, silent
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .contrast import Contrast
from .growing import grow_spots
from .repeats import weigh_repeats
from .surface import NEIGHBORS, survey
from .trends import Periods, Trends

# Fewer distinct places cannot hold both a spot and its surroundings.
FEWEST_PLACES = 25


@dataclass(frozen=True, eq=False)
class HotSpots(Clustering):
    """Spots are numbered by rank: from 0, by falling `counts - expected`."""

    counts: np.ndarray
    """The events, or the weight, in each spot."""
    expected: np.ndarray
    """What its ground would hold at the density of its surroundings."""
    p_values: np.ndarray
    """About the chance of so strong a spot anywhere on a map that has none."""
    shares: np.ndarray
    """Its part of all events, from 0 to 1."""
    tallest_stacks: np.ndarray
    """The most events on any one of its places."""
    found: int
    """The number of spots, before `top` was applied."""
    places: int
    """The number of distinct places with events, in all."""
    trends: Trends | None

    @property
    def ratios(self) -> np.ndarray:
        return self.counts / self.expected


def hot_spots(
    points: ArrayLike,
    *,
    top: int | None = None,
    significance: float = 0.05,
    weights: ArrayLike | None = None,
    times: ArrayLike | None = None,
    split_time: float | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> HotSpots:
    """Find the places, of any size and shape, with clearly more events than their own surroundings.

    Every connected patch that is denser than its rim is tested against the ground that joins it next. The innermost
    significant ones then grow while they stay well above their surroundings. `significance` is for the whole map: it
    is about the most often that a map without any spot gets one. `top` keeps that many of the strongest.

    Repeats at one place count for less the more usual they are, so the unit of `weights` does not matter. Ground
    without events counts as outside the map, unless it lies wide around a group. The method does not know where people
    live, so a spot need not be a place of high risk. With `times`, each spot's change from before `split_time` (by
    default, halfway from the first time to the last) is tested against that of the rest.

    Points are 2D, or geocentric with `globe`. Time is about n log n, and memory is linear.
    """
    array = as_points(points)
    _check(array, top, significance, times is None and split_time is not None, globe)
    amounts = np.ones(len(array)) if weights is None else as_weights(weights, len(array))
    places = distinct_places(array, weights, part(progress, 0, 0.05))
    periods = None if times is None else Periods(times, amounts, split_time)
    if len(places) - len(places.weightless) < FEWEST_PLACES or not amounts.any():
        spots = _Spots(np.full(len(places), NOISE), np.empty(0), np.empty(0))
    else:
        spots = _find(places, significance, globe, part(progress, 0.05, 0.95))
    result = _ranked(places, spots, top, periods, significance)
    progress(1)
    return result


class _Spots(NamedTuple):
    labels: np.ndarray
    """Of the places. The spots are in no order."""
    expected: np.ndarray
    p_values: np.ndarray


def _find(places: Places, significance: float, globe: Globe | None, progress: Progress) -> _Spots:
    coordinates, events = places.weighty()
    tree = build_tree(coordinates)
    evidence = weigh_repeats(tree, events, part(progress, 0.05, 0.15))
    surface = survey(tree, evidence.of_places, globe, part(progress, 0.15, 0.55))
    contrast = Contrast(surface, evidence, part(progress, 0.55, 0.85))
    chosen, p_values = grow_spots(contrast, significance, part(progress, 0.85, 0.95))
    counts = np.bincount(contrast.labels(chosen) + 1, events, len(chosen) + 1)[1:]
    expected = np.maximum(contrast.expected(chosen), 1e-15 * counts)  # so that every ratio is finite
    is_kept = counts > expected  # where a few weights outweigh all the rest, many places need not add up to much
    labels = contrast.labels(chosen[is_kept])
    # A weightless point joins the spot of the nearest place, if it is as near as that place's neighbours.
    distances, closest = (column[:, 0] for column in nearest(tree, places.coordinates[places.weightless], 1))
    is_near = distances <= np.sqrt(NEIGHBORS / math.pi / surface.density[closest])
    labels = places.with_weightless(labels, np.where(is_near, labels[closest], NOISE))
    return _Spots(labels, expected[is_kept], p_values[is_kept])


def _check(points: np.ndarray, top: int | None, significance: float, lacks_times: bool, globe: Globe | None) -> None:
    if points.shape[1] != (3 if globe else 2):
        raise InputError(f"points must be 2D, or geocentric 3D with a globe, not of the shape {points.shape}")
    if top is not None:
        require_count("top", top)
    if not isinstance(significance, numbers.Real) or not 0 < float(significance) < 1:
        raise InputError(Phrase("The significance level must be above 0 and below 1, such as 0.05."))
    if lacks_times:
        raise InputError(Phrase("A split time needs the times of the events. Choose a time field too."))


def _ranked(places: Places, spots: _Spots, top: int | None, periods: Periods | None, significance: float) -> HotSpots:
    found, events, weighty = len(spots.expected), places.weighty()[1], np.delete(spots.labels, places.weightless)
    counts = np.bincount(weighty + 1, events, found + 1)[1:]
    tallest = np.zeros(found)
    np.maximum.at(tallest, weighty[weighty != NOISE], events[weighty != NOISE])
    order = np.argsort(spots.expected - counts, kind="stable")
    ranks, kept = np.append(np.argsort(order), NOISE)[spots.labels][places.of_points], order[:top]
    return HotSpots(
        labels=np.where(ranks < len(kept), ranks, NOISE),
        counts=counts[kept],
        expected=spots.expected[kept],
        p_values=spots.p_values[kept],
        shares=counts[kept] / events.sum(),
        tallest_stacks=tallest[kept],
        found=found,
        places=len(events),
        trends=periods.trends(ranks, found, significance, top) if periods else None,
    )
