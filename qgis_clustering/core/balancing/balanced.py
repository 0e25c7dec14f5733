"""Balanced clustering: compact clusters of equal load, or with hard limits on their loads."""

from __future__ import annotations

import heapq
import math
import numbers
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import cKDTree

from ..base.checks import InputError, Phrase, as_points, require_count
from ..base.labels import number_by_size
from ..base.places import Places, as_weights, distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import equal_rows
from ..base.seeds import seeded
from ..base.vectors import lengths
from ..centers.steps import CenterClustering, means, nearest_centers
from ..spaces.globe import Globe
from .exchange import Zones
from .loads import Cargo, same_limits
from .packing import first_count_that_fits, repacked
from .transport import transport
from .zoning import Planner

# Times a squared distance, and summed over all points, a weight must not overflow.
_LARGEST_WEIGHT = 1e50


@dataclass(frozen=True, eq=False)
class BalancedClustering(CenterClustering):
    loads: np.ndarray
    """The summed weight of each cluster; without weights, its count."""
    inertia: float
    """The sum of squared distances from the points to their centres, each times the point's weight."""
    center_indices: np.ndarray | None
    """Which of the given centres each cluster is. One that gets no point is no cluster. None if none were given."""


def balanced(
    points: ArrayLike,
    *,
    clusters: int | None = None,
    min_load: float | None = None,
    max_load: float | None = None,
    weights: ArrayLike | None = None,
    centers: ArrayLike | None = None,
    capacities: ArrayLike | None = None,
    equal_loads: bool = False,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> BalancedClustering:
    """Divide the points into compact clusters whose loads, counts or sums of `weights`, are equal or within limits.

    With only `clusters`, counts differ by at most one, and sums of weights by as little as the search can reach;
    there are fewer clusters only where fewer points have a weight. `min_load` and `max_load` are hard limits.
    Without `clusters`, a maximum gives as few clusters as fit, a minimum as many, and both give a mean load midway.
    The result is a local optimum of k-means with constraints (Bradley, Bennett and Demiriz 2000).

    Given `centers` stay put, each holding at most its entry in `capacities` or, without one or for NaN, `max_load`.
    With equal weights the sum of squared distances is then the least possible. `equal_loads` shares the points
    equally among them, in place of any limits.

    A point is never split, but stacked points may part. One of weight 0 joins the nearest centre. An impossible
    request raises `InputError`. Unequal weights make it a packing problem, so under very tight limits the search may
    use a few clusters more than the fewest (or fewer than the most), or find no way and say so.

    Time is near n log n, and with given centres grows with the square of their number. Memory is linear.
    """
    array = as_points(points)
    if clusters is not None:
        require_count("clusters", clusters)
    require_count("seed", seed, least=0)
    low, high = _as_limits(min_load, max_load)
    loads = np.ones(len(array)) if weights is None else as_weights(weights, len(array), _LARGEST_WEIGHT)
    if centers is not None:
        centers = _as_centers(centers, array.shape[1], clusters)
        if equal_loads and (capacities is not None or low or high < math.inf):
            raise InputError("equal_loads takes no capacities and no limits on the load")
        capacities = None if equal_loads else _as_capacities(capacities, len(centers), high)
    elif capacities is not None:
        raise InputError("capacities need centers")
    elif clusters is None and not low and high == math.inf:
        raise InputError(Phrase("Give a number of clusters, a minimum or maximum load above 0, or centres."))
    if not len(array):
        progress(1)
        none = np.empty(0, dtype=np.intp)
        return BalancedClustering(none, array, loads, loads, 0.0, None if centers is None else none)

    order = _weightless_last(array, loads, part(progress, 0, 0.05))
    ordered, loads = array[order], loads[order]
    laden = loads > 0
    cargo = Cargo(loads[laden], are_counts=weights is None)
    planner = Planner(seeded(seed), globe)
    work = part(progress, 0.05, 0.98)
    if centers is not None:
        sites, found = centers, _assign(ordered[laden], cargo, centers, low, capacities, planner, work)
    else:
        if not laden.any() and not low:  # any clusters will do, so make them equal in count
            laden, cargo, clusters, high = ~laden, Cargo(loads + 1, are_counts=True), clusters or 1, math.inf
        found = _divide(ordered[laden], cargo, clusters, low, high, planner, work)
        sites = means(ordered[laden], cargo.weights, found, found.max() + 1, globe)
    labels = np.empty(len(ordered), dtype=np.intp)
    labels[laden], labels[~laden] = found, nearest_centers(ordered[~laden], sites)[0]

    # Stacked points may part, so here every point is a place of its own.
    places = Places(ordered, np.ones(len(ordered)), np.argsort(order))
    numbered, old_labels = number_by_size(places, labels)
    distances = lengths(ordered - sites[labels])
    progress(1)
    return BalancedClustering(
        numbered,
        sites[old_labels],
        distances[places.of_points],
        np.bincount(labels, loads)[old_labels],
        float((loads * distances**2).sum()),
        None if centers is None else old_labels,
    )


def _weightless_last(points: np.ndarray, weights: np.ndarray, progress: Progress) -> np.ndarray:
    """The points with a weight in a spatial order, on which those without have no bearing, and then those."""
    laden, rest = np.flatnonzero(weights > 0), np.flatnonzero(weights == 0)
    steps = (laden, part(progress, 0, 0.5)), (rest, part(progress, 0.5, 1))
    return np.concatenate(
        [rows[_spatial_order(points.take(rows, axis=0), weights[rows], step)] for rows, step in steps if len(rows)]
    )


def _spatial_order(points: np.ndarray, weights: np.ndarray, progress: Progress) -> np.ndarray:
    """An order in which near points are near and stacked points together, and that owes nothing to the row order."""
    places = distinct_places(points)
    progress(0.3)
    rank = np.empty(len(places))
    rank[cKDTree(places.coordinates, leafsize=4, compact_nodes=False).indices] = np.arange(len(places))
    progress(0.7)
    return equal_rows(np.column_stack((rank[places.of_points], weights))).order


def _assign(
    points: np.ndarray,
    cargo: Cargo,
    centers: np.ndarray,
    low: float,
    capacities: Any,
    planner: Planner,
    progress: Progress,
) -> np.ndarray:
    """The given centre of each point. Without capacities, the loads are as equal as the search can make them."""
    if capacities is None and not len(points):
        return np.empty(0, np.intp)
    limits = cargo.even_limits(len(centers)) if capacities is None else cargo.center_limits(low, capacities)
    nearest = nearest_centers(points, centers, part(progress, 0, 0.05))[0]
    if not limits.misfit(np.bincount(nearest, cargo.weights, len(centers))).any():
        return nearest
    labels = transport(points, cargo.weights, centers, limits, part(progress, 0.05, 0.8))[0]
    zones = Zones(points, cargo.weights, labels, limits, planner.random, centers=centers)
    if zones.indivisible:
        zones.repair(part(progress, 0.8, 0.85))
        if capacities is not None:
            zones = repacked(zones, part(progress, 0.85, 0.9))
            if zones.misfit:
                raise cargo.no_packing()
        zones.tighten(part(progress, 0.9, 1))
    return zones.labels


def _divide(
    points: np.ndarray,
    cargo: Cargo,
    clusters: int | None,
    low: float,
    high: float,
    planner: Planner,
    progress: Progress,
) -> np.ndarray:
    """The cluster of each point, where the centres are free."""
    if clusters and not low:
        clusters = min(clusters, len(points))
    if clusters and not low and high == math.inf:
        zones = planner.draft(points, cargo.weights, cargo.even_limits(clusters), part(progress, 0, 0.6))
        return planner.refine(zones, part(progress, 0.6, 1)).labels

    counts: Sequence[int] = cargo.cluster_counts(clusters, low, high)
    least, most = max(float(cargo.least(low)), cargo.weights.min()), float(cargo.most(high))
    if high == math.inf:
        counts = counts[::-1]
    elif low:
        counts = heapq.nsmallest(3, counts, key=lambda count: abs(cargo.total / count - (least + most) / 2))

    def draft(count: int, progress: Progress) -> Zones:
        zones = planner.draft(points, cargo.weights, same_limits(count, least, most), part(progress, 0, 0.9))
        # One cluster more or less is better than a scrambled map.
        return repacked(zones, part(progress, 0.9, 1)) if count == counts[-1] else zones

    zones = first_count_that_fits(counts, draft, part(progress, 0, 0.6))
    if zones.misfit:
        raise cargo.no_packing()
    return planner.refine(zones, part(progress, 0.6, 1)).labels


def _as_limits(min_load: float | None, max_load: float | None) -> tuple[float, float]:
    low, high = 0 if min_load is None else min_load, math.inf if max_load is None else max_load
    if not isinstance(low, numbers.Real) or not 0 <= float(low) < math.inf:
        raise InputError(f"min_load must be a finite number of 0 or more, not {min_load!r}")
    if not isinstance(high, numbers.Real) or not float(high) > 0:
        raise InputError(Phrase("The maximum load (MAX_LOAD) must be a number above 0."))
    if low > high:
        raise InputError(
            Phrase(
                "The minimum load (MIN_LOAD), {low}, is above the maximum (MAX_LOAD), {high}.",
                low=float(low),
                high=float(high),
            )
        )
    return float(low), float(high)


def _as_centers(centers: ArrayLike, dimensions: int, clusters: int | None) -> np.ndarray:
    array = as_points(centers)
    if not len(array) or array.shape[1] != dimensions:
        raise InputError(f"centers must be one or more points with {dimensions} coordinates, not {array.shape}")
    if clusters not in (None, len(array)):
        raise InputError(f"{clusters:,} clusters were asked for, but {len(array):,} centres were given.")
    return array


def _as_capacities(capacities: ArrayLike | None, count: int, max_load: float) -> np.ndarray:
    if capacities is None:
        return np.full(count, max_load)
    array = np.asarray(capacities, dtype=np.float64)
    if array.shape != (count,):
        raise InputError(f"capacities must be one number for each of the {count:,} centres")
    if (array < 0).any():
        raise InputError(
            Phrase("A capacity (CAPACITY_FIELD) must be 0 or more, not {capacity}.", capacity=np.nanmin(array))
        )
    return np.where(np.isnan(array), max_load, array)
