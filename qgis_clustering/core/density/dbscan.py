"""DBSCAN (Ester, Kriegel, Sander and Xu 1996) and ST-DBSCAN (Birant and Kut 2007): one method, two neighbourhoods."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import LARGEST_COORDINATE, InputError, as_points, require_count, require_distance
from ..base.labels import NOISE, Clustering, number_by_size
from ..base.places import Places, distinct_places
from ..base.progress import Progress, part, silent
from ..spaces.network.graph import graph_of
from ..spaces.network.network import NetworkPoints
from .cell_links import connected_cells
from .cell_search import EnoughWeight, NearestNeighbor
from .cells import sort_into_cells
from .neighborhoods import Ball, Cylinder, Neighborhood
from .network_steps import AlongLines, AlongLinesInTime

# Up to this many places, a table of all pairs is quicker than a grid.
SMALL = 200
# Weights that fall short of `min_size` by this share of it do so by rounding: ten times 0.1 must reach 1.
ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class DensityClustering(Clustering):
    is_core: np.ndarray
    """Whether each point is a core point. A clustered point that is not, is a border point."""


def dbscan(
    points: ArrayLike | NetworkPoints,
    *,
    eps: float,
    min_size: int = 5,
    dbscan_star: bool = False,
    weights: ArrayLike | None = None,
    progress: Progress = silent,
) -> DensityClustering:
    """Find dense areas of any shape, and leave the rest as noise.

    A point is core when at least `min_size` points, itself included, lie at most `eps` from it; with `weights`,
    when those points weigh at least `min_size`. Clusters are the connected components of core points. Any other
    point within `eps` of a core point joins the nearest one, or is noise with `dbscan_star`. `eps` bounds each
    step of a chain, not the width of a cluster.

    In two or three dimensions, memory is linear and time is about n log n, whatever `eps` is. Only points whose
    neighbours number close to a large `min_size` cost more, as they have to be counted to the last.

    Between points on a network, distances run along its lines, both ways. Memory is linear there too.
    """
    require_distance("eps", eps)
    require_count("min_size", min_size)
    if isinstance(points, NetworkPoints):
        graph, (nodes,) = graph_of(points, both_ways=True)
        places = graph.places(nodes, weights)
        steps: _Steps = AlongLines(graph, places, float(eps))
    else:
        places = distinct_places(points, weights, part(progress, 0, 0.1))
        steps = _straight_steps(places, Ball(float(eps), places.coordinates.shape[1]), progress)
    return _cluster(places, steps, min_size, dbscan_star, progress)


def st_dbscan(
    points: ArrayLike | NetworkPoints,
    *,
    times: ArrayLike,
    eps: float,
    time_window: float,
    min_size: int = 5,
    dbscan_star: bool = False,
    weights: ArrayLike | None = None,
    progress: Progress = silent,
) -> DensityClustering:
    """`dbscan` in space and time: neighbours are at most `eps` apart, and at most `time_window` apart in time.

    `times` are numbers in the unit of `time_window`. Like `eps`, the window bounds each step of a chain, not the
    duration of a cluster. A border point joins the neighbouring core point that is nearest in space; of equally
    near ones, that with the lowest coordinates, and then the earliest. Time and memory grow as for `dbscan`; on a
    network, time grows with the number of pairs within `eps`.
    """
    require_distance("eps", eps)
    require_distance("time_window", time_window)
    require_count("min_size", min_size)
    if isinstance(points, NetworkPoints):
        graph, (nodes,) = graph_of(points, both_ways=True)
        places = graph.places(nodes, weights, _as_times(times, len(points)))
        steps: _Steps = AlongLinesInTime(graph, places, float(eps), float(time_window))
    else:
        array = as_points(points)
        events = np.column_stack((array, _as_times(times, len(array))))
        places = distinct_places(events, weights, part(progress, 0, 0.1))
        steps = _straight_steps(places, Cylinder(Ball(float(eps), array.shape[1]), float(time_window)), progress)
    return _cluster(places, steps, min_size, dbscan_star, progress)


def _as_times(times: ArrayLike, points: int) -> np.ndarray:
    array = np.asarray(times)
    if array.dtype.kind not in "iuf" or array.shape != (points,):
        raise InputError(f"times must be {points} numbers, one for each point, not {array.shape} of {array.dtype}")
    array = array.astype(np.float64)
    if not (np.abs(array) <= LARGEST_COORDINATE).all():
        raise InputError(f"times must be finite and within {LARGEST_COORDINATE:g} of zero")
    return array


class _Steps(Protocol):
    """The three steps of DBSCAN, to be taken in order."""

    def core_places(self, enough: float, progress: Progress) -> np.ndarray:
        """Whether each place is core."""

    def connect_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """The core places, and the cluster of each."""

    def nearest_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """The other places, and the nearest core place among the neighbours of each, or -1."""


def _straight_steps(places: Places, neighborhood: Neighborhood, progress: Progress) -> _Steps:
    progress(0.1)
    return _Table(places, neighborhood) if len(places) <= SMALL else _Grid(places, neighborhood, progress)


def _cluster(places: Places, steps: _Steps, min_size: int, dbscan_star: bool, progress: Progress) -> DensityClustering:
    labels = np.full(len(places), NOISE)
    core = steps.core_places(min_size * (1 - ROUNDING), part(progress, 0.25, 0.6))
    if core.any():
        members, clusters = steps.connect_cores(part(progress, 0.6, 0.85))
        labels[members] = clusters
        if not dbscan_star:
            others, anchors = steps.nearest_cores(part(progress, 0.85, 0.97))
            labels[others] = np.where(anchors >= 0, labels[anchors], NOISE)
    result = DensityClustering(number_by_size(places, labels)[0], core[places.of_points])
    progress(1)
    return result


class _Grid:
    """The steps on cells in which all points are neighbours."""

    def __init__(self, places: Places, neighborhood: Neighborhood, progress: Progress) -> None:
        self._neighborhood = neighborhood
        self._cells = sort_into_cells(places.coordinates, neighborhood, part(progress, 0.1, 0.25))
        self._weights = places.weights[self._cells.place]

    def core_places(self, enough: float, progress: Progress) -> np.ndarray:
        """All the places of a cell that weighs enough are core, without a search."""
        progress(0)
        cells = self._cells
        self._is_core = np.repeat(np.add.reduceat(self._weights, cells.bounds[:-1]) >= enough, cells.sizes)
        unsure = np.flatnonzero(~self._is_core)
        search = EnoughWeight(cells, self._weights, self._neighborhood, cells.points.take(unsure, axis=0))
        self._is_core[unsure] = search.answer(enough, progress)
        core = np.empty_like(self._is_core)
        core[cells.place] = self._is_core
        return core

    def connect_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        self._cores = cores = self._cells.only(self._is_core)
        progress(0)
        return cores.place, np.repeat(connected_cells(cores, self._neighborhood, progress), cores.sizes)

    def nearest_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        rows = np.flatnonzero(~self._is_core)
        queries = self._cells.points.take(rows, axis=0)
        search = NearestNeighbor(self._cores, self._weights[self._is_core], self._neighborhood, queries)
        return self._cells.place[rows], search.answer(progress)


class _Table:
    """The steps on a table of all pairs, which spares a small input the fixed cost of a grid."""

    def __init__(self, places: Places, neighborhood: Neighborhood) -> None:
        columns, shape = places.coordinates.T.copy(), (len(places), len(places))
        gaps = (columns[:, :, None] - columns[:, None, :]).reshape(len(columns), -1).T
        self._weights = places.weights
        self._near = neighborhood.holds(gaps).reshape(shape)
        self._distances = neighborhood.distances(gaps).reshape(shape)

    def core_places(self, enough: float, progress: Progress) -> np.ndarray:
        self._is_core = (self._near * self._weights).sum(axis=1) >= enough
        return self._is_core

    def connect_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        cores = np.flatnonzero(self._is_core)
        near, clusters = self._near[cores][:, cores], np.arange(len(cores))
        while True:  # each takes the lowest label among its neighbours, and then that label's own
            lowest = np.where(near, clusters, len(cores)).min(axis=1)
            if (lowest == clusters).all():
                return cores, clusters
            clusters = lowest[lowest]

    def nearest_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        others = np.flatnonzero(~self._is_core)
        near_core = self._near[others] & self._is_core
        nearest = np.where(near_core, self._distances[others], math.inf).argmin(axis=1)
        return others, np.where(near_core.any(axis=1), nearest, -1)
