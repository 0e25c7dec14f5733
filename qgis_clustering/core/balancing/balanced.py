"""Balanced clustering: compact clusters of equal load, or with hard limits on their loads."""

from __future__ import annotations

import math
import numbers
from dataclasses import dataclass
from typing import Any, cast

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import cKDTree

from ..base.checks import InputError, Phrase, as_points, require_count
from ..base.labels import NOISE, number_by_size
from ..base.places import Places, as_weights, distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import equal_rows
from ..base.seeds import seeded
from ..base.vectors import lengths
from ..centers.steps import CenterClustering, means, nearest_centers
from ..spaces.globe import Globe
from ..spaces.network.graph import Graph, graph_of
from ..spaces.network.network import NetworkPoints
from .along import along_network, served_part
from .costs import SquaredDistances
from .loads import Loads
from .sharing import Demands, divide, share_out
from .stacks import with_whole_stacks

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
    points: ArrayLike | NetworkPoints,
    *,
    clusters: int | None = None,
    min_load: float | None = None,
    max_load: float | None = None,
    weights: ArrayLike | None = None,
    centers: ArrayLike | NetworkPoints | None = None,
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

    A point is never split. Stacked points may part at given centres, on a network, or where the loads cannot be met
    otherwise. A point of weight 0 joins the nearest centre. An impossible request raises `InputError`. Unequal
    weights make it a packing problem, so under very tight limits the search may use a few clusters more than the
    fewest (or fewer than the most), or find no way and say so.

    On a network, given centres get the least sum of the ways from them, not of their squares. Free centres stand on
    points, keep their zones compact on the map too, and serve only the piece of the network with most load. A point
    that no centre reaches is noise. Where limits bind, centres times places are limited to 40 million.

    Time is near n log n, and with given centres grows with the square of their number. So above 3,000 of them, only
    part of the load may have to leave its nearest centre: 9% with 10,000. Memory is linear.
    """
    graph, nodes = _graph(points, centers)
    array = as_points(cast(ArrayLike, points) if graph is None else graph.coordinates[nodes[0]])
    if clusters is not None:
        require_count("clusters", clusters)
    require_count("seed", seed, least=0)
    low, high = _as_limits(min_load, max_load)
    loads = np.ones(len(array)) if weights is None else as_weights(weights, len(array), _LARGEST_WEIGHT)
    given = room = None
    if centers is not None:
        given = _as_centers(centers if graph is None else graph.coordinates[nodes[1]], array.shape[1], clusters)
        if equal_loads and (capacities is not None or low or high < math.inf):
            raise InputError("equal_loads takes no capacities and no limits on the load")
        room = None if equal_loads else _as_capacities(capacities, len(given), high)
    elif capacities is not None:
        raise InputError("capacities need centers")
    elif clusters is None and not low and high == math.inf:
        raise InputError(Phrase("Give a number of clusters, a minimum or maximum load above 0, or centres."))

    if graph is None:
        order = _weightless_last(array, loads, part(progress, 0, 0.05))
    else:
        allowed = served_part(graph, nodes[0], loads) if given is None else nodes[1]
        order = np.lexsort((loads, nodes[0]))
        order = order[graph.nearest(allowed)[0][nodes[0][order]] != NOISE]
        order = order[_weightless_last(array[order], loads[order], part(progress, 0, 0.05))]
    if not len(order):
        progress(1)
        none, noise = np.empty(0, dtype=np.intp), np.full(len(array), NOISE)
        indices = None if given is None else none
        return BalancedClustering(noise, array[:0], np.full(len(array), math.inf), loads[:0], 0.0, indices)

    loads = loads[order]
    shared = Loads(loads[loads > 0], are_counts=weights is None)
    if given is None and not loads.any() and not low:  # any clusters will do, so make them equal in count
        shared, clusters, high = Loads(loads + 1, are_counts=True), clusters or 1, math.inf
    demands, work = Demands(shared, clusters, low, high, room, seeded(seed), globe), part(progress, 0.05, 0.98)
    if graph is None:
        labels, sites, distances = _in_straight_lines(array[order], given, demands, work)
    else:
        labels, sites, distances = along_network(graph, nodes[0][order], allowed, given is None, demands, work)

    # Stacked points may part, so here every point is a place of its own.
    numbered, old_labels = number_by_size(Places(order[:, None], np.ones(len(order)), np.arange(len(order))), labels)
    all_labels, all_distances = np.full(len(array), NOISE), np.full(len(array), math.inf)
    all_labels[order], all_distances[order] = numbered, distances
    progress(1)
    return BalancedClustering(
        all_labels,
        sites[old_labels],
        all_distances,
        np.bincount(labels, loads)[old_labels],
        float((loads * distances**2).sum()),
        None if given is None else old_labels,
    )


def _graph(points: Any, centers: Any) -> tuple[Graph | None, list[np.ndarray]]:
    sets = [points] if centers is None else [points, centers]
    return graph_of(*sets) if any(isinstance(one, NetworkPoints) for one in sets) else (None, [])


def _in_straight_lines(
    points: np.ndarray, centers: np.ndarray | None, demands: Demands, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Labels, centres and distances. The points with a load come first, and the others join the nearest centre."""
    laden, rest = np.split(points, [len(demands.loads.weights)])
    if centers is None:
        found = with_whole_stacks(divide(laden, demands, part(progress, 0, 0.9)), part(progress, 0.9, 1))
        centers = means(laden, demands.loads.weights, found, found.max() + 1, demands.globe)
    else:
        found = share_out(laden, centers, SquaredDistances(laden, centers), demands, progress)
    labels = np.append(found, nearest_centers(rest, centers)[0])
    return labels, centers, lengths(points - centers[labels])


def _weightless_last(points: np.ndarray, weights: np.ndarray, progress: Progress) -> np.ndarray:
    """The points with a weight in a spatial order, on which those without have no bearing, and then those."""
    laden, rest = np.flatnonzero(weights > 0), np.flatnonzero(weights == 0)
    steps = (laden, part(progress, 0, 0.5)), (rest, part(progress, 0.5, 1))
    return np.concatenate(
        [
            rows[_spatial_order(points.take(rows, axis=0), weights[rows], step)] if len(rows) else rows
            for rows, step in steps
        ]
    )


def _spatial_order(points: np.ndarray, weights: np.ndarray, progress: Progress) -> np.ndarray:
    """An order in which near points are near and stacked points together, and that owes nothing to the row order."""
    places = distinct_places(points)
    progress(0.3)
    rank = np.empty(len(places))
    rank[cKDTree(places.coordinates, leafsize=4, compact_nodes=False).indices] = np.arange(len(places))
    progress(0.7)
    return equal_rows(np.column_stack((rank[places.of_points], weights))).order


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


def _as_centers(centers: Any, dimensions: int, clusters: int | None) -> np.ndarray:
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
