"""OPTICS (Ankerst, Breunig, Kriegel and Sander 1999), exact, on a sparse graph."""

from __future__ import annotations

import math
import numbers
from dataclasses import dataclass
from heapq import heappop, heappush

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, require_choice, require_count, require_distance
from ..base.labels import number_by_size
from ..base.parallel import pieces
from ..base.places import Places, distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import run_starts
from ..trees.edges import Edges, joined
from ..trees.single import SingleLinkage
from .core_distances import NearestPlaces
from .dbscan import DensityClustering
from .valleys import valleys_below, valleys_by_steepness


@dataclass(frozen=True, eq=False)
class OrderedClustering(DensityClustering):
    order: np.ndarray
    """The rows in the order of the walk: `reachability[order]` is the plot. Stacked points keep their row order."""
    reachability: np.ndarray
    """The distance at which the walk reached each point; infinite where it had to start afresh."""
    predecessor: np.ndarray
    """The row from which it reached each point, or -1."""
    core_distances: np.ndarray
    """The radius around each point that holds `min_size` points; infinite if that is over `max_eps`."""
    max_eps: float


def optics(
    points: ArrayLike,
    *,
    min_size: int = 5,
    max_eps: float | None = None,
    extraction: str = "xi",
    xi: float = 0.05,
    eps: float | None = None,
    progress: Progress = silent,
) -> OrderedClustering:
    """Walk through the points, always to the one most easily reached, so that clusters are valleys in a plot.

    A point reaches another at the larger of their distance and its own core distance, the radius that holds
    `min_size` points with itself. No step is longer than `max_eps`: by default the largest core distance, or `eps` if
    that is larger. It has no bearing on speed.

    `extraction="xi"` takes the innermost valleys whose walls are steeper than `xi`, a share by which reachability
    changes from point to point. `extraction="eps"` cuts the plot at `eps`, which gives DBSCAN's clusters but for a
    few border points. `is_core` refers to `eps` then, and otherwise to `max_eps`.

    Time is near n (log n + min_size) in few dimensions, and memory is linear.
    """
    _check(min_size, max_eps, extraction, xi, eps)
    cut = eps if extraction == "eps" else None
    places = distinct_places(points)
    progress(0.01)
    cores, steps = _possible_steps(places, min_size, part(progress, 0.02, 0.6))
    if max_eps is None:
        max_eps = cores[cores < math.inf].max(initial=cut or 0)
    cores[cores > max_eps] = math.inf
    steps = steps.take(np.flatnonzero(steps.lengths <= max_eps))
    walk = _walk(len(places), steps, part(progress, 0.6, 0.9))
    order, arrival, plot, reached_from = _plot(places, cores, *walk)
    progress(0.93)

    core_distances = cores[places.of_points]
    if cut is None:
        valley = valleys_by_steepness(plot, reached_from, xi, min_size, part(progress, 0.93, 0.99))
    else:
        valley = valleys_below(plot, core_distances[order], cut)
    labels = number_by_size(places, valley[arrival])[0]
    is_core = core_distances <= (max_eps if cut is None else cut)
    position = np.argsort(order)
    predecessor = np.append(order, -1)[reached_from[position]]
    progress(1)
    return OrderedClustering(labels, is_core, order, plot[position], predecessor, core_distances, float(max_eps))


def _check(min_size: int, max_eps: float | None, extraction: str, xi: float, eps: float | None) -> None:
    require_count("min_size", min_size, least=2)
    if max_eps is not None:
        require_distance("max_eps", max_eps)
    require_choice("extraction", extraction, ("xi", "eps"))
    if extraction == "xi":
        if not isinstance(xi, numbers.Real) or not 0 < xi < 1:
            raise InputError(f"xi must lie between 0 and 1, not {xi!r}")
        return
    if eps is None:
        raise InputError("extraction by eps needs a value for eps")
    require_distance("eps", eps)
    if max_eps is not None and eps > max_eps:
        raise InputError(f"eps must be at most max_eps ({max_eps!r}), not {eps!r}")


def _possible_steps(places: Places, min_size: int, progress: Progress) -> tuple[np.ndarray, Edges]:
    """The core distances, and a few steps per place among which the shortest way out of any set of places lies.

    A step at least as long as its target's core distance is as long in both directions: its length is the mutual
    reachability, and the spanning tree holds a path with no longer step. Any other is a shortcut, which comes from
    within the target's own neighbourhood.
    """
    if places.weights.sum() < min_size:
        return np.full(len(places), math.inf), joined([])
    around = NearestPlaces(places, min_size)
    cores, tree = around.reachability_tree(part(progress, 0, 0.65))
    hierarchy = SingleLinkage(tree, places.weights, part(progress, 0.65, 0.8))

    def shortcuts(own: np.ndarray, distances: np.ndarray, near: np.ndarray) -> Edges:
        reach = np.maximum(distances, cores[near])
        best = near[np.arange(len(own)), reach.argmin(axis=1)]
        row, column = np.nonzero(reach < cores[own, None])
        steps, best = Edges(near[row, column], own[row], reach[row, column]), best[row]
        # A shortcut is needless when the tree leads from its source to that of the best one with no longer step.
        apart = hierarchy.cluster_at(steps.first, steps.lengths) != hierarchy.cluster_at(best, steps.lengths)
        return steps.take(np.flatnonzero(apart | (steps.first == best)))

    both_ways = [tree, Edges(tree.second, tree.first, tree.lengths)]
    return cores, joined(both_ways + around.visit(shortcuts, part(progress, 0.8, 1)))


def _walk(places: int, steps: Edges, progress: Progress) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The places in the order of the walk; the reachability of each place; and the place that reached it, or -1."""
    steps = steps.take(np.argsort(steps.first))
    bounds = np.append(0, np.cumsum(np.bincount(steps.first, minlength=places))).data
    targets, lengths = steps.second.data, steps.lengths.data
    # A loop reads and writes memory views as fast as lists, and they need no copy.
    order, reach, source = np.empty(places, np.intp).data, np.full(places, math.inf).data, np.full(places, -1).data
    visited = bytearray(places)
    seeds: list[tuple[float, int]] = []
    fresh = 0
    for positions in pieces(places, 4):
        progress(positions.start / max(places, 1))
        for position in range(positions.start, positions.stop):
            while seeds:
                place = heappop(seeds)[1]
                if not visited[place]:
                    break
            else:
                place = fresh = visited.index(False, fresh)
            order[position], visited[place] = place, True
            for step in range(bounds[place], bounds[place + 1]):
                target = targets[step]
                if not visited[target] and lengths[step] < reach[target]:
                    reach[target], source[target] = lengths[step], place
                    heappush(seeds, (lengths[step], target))
    return np.asarray(order), np.asarray(reach), np.asarray(source)


def _plot(
    places: Places, cores: np.ndarray, walk: np.ndarray, reach: np.ndarray, source: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """The walk over points: the row at each position, the first position of each place, and for each position its
    reachability and the position that reached it, or -1.

    The first point of a stack reaches the others at its core distance, and nothing else is nearer then.
    """
    rank = np.argsort(walk)
    order = np.argsort(rank[places.of_points], kind="stable")
    place = places.of_points[order]
    arrival = run_starts(place)[rank]
    from_stack = (np.arange(len(order)) > arrival[place]) & (cores < reach)[place]
    plot = np.where(from_stack, cores[place], reach[place])
    return order, arrival, plot, np.append(arrival, -1)[np.where(from_stack, place, source[place])]
