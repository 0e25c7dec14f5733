"""New points join clusters that exist: that of the nearest clustered point, or of the polygon that holds them."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, as_points, require_distance
from ..base.labels import NOISE, Clustering
from ..base.parallel import each, pieces
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import ranges
from ..spaces.neighbors import build_tree, ranked_nearest
from ..spaces.network.graph import SLACK, graph_of
from ..spaces.network.network import NetworkPoints

# A point this near an edge, for the size of the coordinates, is on it: about 0.01 mm on the Earth.
_ON_EDGE = 2e-12


@dataclass(frozen=True, eq=False)
class Assignment(Clustering):
    """Its labels are those that were given."""

    distances: np.ndarray
    """To the nearest clustered point; NaN where there is none in reach."""


def assign(
    points: ArrayLike | NetworkPoints,
    *,
    clustered: ArrayLike | NetworkPoints,
    labels: ArrayLike,
    max_distance: float | None = None,
    progress: Progress = silent,
) -> Assignment:
    """Give each point the label of the nearest `clustered` point that is not noise, or -1 beyond `max_distance`.

    Of equally near points, the one with the lowest coordinates counts, and on one spot the lowest label.
    On a network, the way runs from the clustered point. Time is n log n, and memory is linear.
    """
    if max_distance is not None:
        require_distance("max_distance", max_distance)
    reach = math.inf if max_distance is None else max_distance
    if isinstance(points, NetworkPoints) or isinstance(clustered, NetworkPoints):
        return _along_network(points, clustered, labels, reach, progress)
    array, known = as_points(points), as_points(clustered)
    if known.shape[1] != array.shape[1]:
        raise InputError("clustered must be points like the others")
    labels = _as_labels(labels, len(known))
    known, labels = known[labels >= 0], labels[labels >= 0]
    if not (len(known) and len(array)):
        return Assignment(np.full(len(array), NOISE), np.full(len(array), np.nan))
    sites, places = distinct_places(known), distinct_places(array, progress=part(progress, 0, 0.2))
    site_labels = np.full(len(sites), labels.max())
    np.minimum.at(site_labels, sites.of_points, labels)
    tree, batches = build_tree(sites.coordinates), pieces(len(places), 8)
    found = each(lambda rows: ranked_nearest(tree, places.coordinates[rows], 1), batches, part(progress, 0.2, 1))
    distances, nearest = (np.concatenate(arrays)[places.of_points, 0] for arrays in zip(*found))
    in_reach = distances <= reach
    return Assignment(np.where(in_reach, site_labels[nearest], NOISE), np.where(in_reach, distances, np.nan))


def _along_network(points: Any, clustered: Any, labels: ArrayLike, reach: float, progress: Progress) -> Assignment:
    graph, (nodes, sites) = graph_of(points, clustered)
    labels = _as_labels(labels, len(sites))
    progress(0.3)
    order = np.lexsort((labels, *graph.coordinates[sites].T[::-1]))
    order = order[labels[order] >= 0]
    owners, ways = graph.nearest(sites[order], reach * (1 + SLACK))
    progress(1)
    return Assignment(np.append(labels[order], NOISE)[owners[nodes]], np.where(owners < 0, np.nan, ways)[nodes])


def _as_labels(labels: ArrayLike, count: int) -> np.ndarray:
    array = np.asarray(labels)
    if array.shape != (count,) or array.dtype.kind not in "iu":
        raise InputError("labels must be a whole number for each clustered point")
    return array


def holding_polygons(xy: np.ndarray, edges: np.ndarray, owners: np.ndarray, progress: Progress = silent) -> np.ndarray:
    """For each point, the first polygon that has it inside or on its edge, or -1.

    `edges` are (n, 2, 2), of all the rings, and `owners` their polygons, rising. The points are sorted into bands from
    south to north, so that an edge is tried only against those in its bands that are within its polygon's width.
    """
    found = np.full(len(xy), len(edges), np.int64)
    if len(xy) and len(edges):
        bands, slack = _Bands(xy), _ON_EDGE * float(np.abs(edges).max())
        starts = np.flatnonzero(np.diff(owners, prepend=-1))
        for number, own in enumerate(np.split(edges, starts[1:])):
            progress(number / len(starts))
            held = bands.inside(own, slack, lambda _: progress(number / len(starts)))  # noqa: B023
            found[held] = np.minimum(found[held], owners[starts[number]])
    return np.where(found < len(edges), found, NOISE)


class _Bands:
    def __init__(self, xy: np.ndarray) -> None:
        by_y, size = np.argsort(xy[:, 1]), 1 + math.isqrt(len(xy)) // 2
        self._xs = np.sort(xy[:, 0])
        keys = np.arange(len(xy), dtype=np.int64) // size * len(xy) + self._xs.searchsorted(xy[by_y, 0])
        order = np.argsort(keys)
        self._keys, self._rows, self._xy = keys[order], by_y[order], xy[by_y[order]]
        self._ys, self._size = xy[by_y, 1], size

    def inside(self, edges: np.ndarray, slack: float, progress: Progress) -> np.ndarray:
        """The rows of the points from which a ray to the east crosses an odd number of edges, or that lie on one."""
        low, high = edges.min(axis=1) - slack, edges.max(axis=1) + slack
        first, last = (
            self._ys.searchsorted(low[:, 1]) // self._size,
            self._ys.searchsorted(high[:, 1], "right") // self._size,
        )
        bands = np.arange(first.min(), last.max() + 1, dtype=np.int64) * len(self._rows)
        starts = self._keys.searchsorted(bands + self._xs.searchsorted(low[:, 0].min()))
        sizes = self._keys.searchsorted(bands + self._xs.searchsorted(high[:, 0].max(), "right")) - starts
        candidates, offsets = ranges(starts, sizes), np.append(0, np.cumsum(sizes))
        begins, counts = offsets[first - first.min()], offsets[last - first.min() + 1] - offsets[first - first.min()]
        crossings, is_on_edge = np.zeros(len(candidates), np.int64), np.zeros(len(candidates), bool)
        for batch in pieces(len(edges), int(counts.mean()) + 1):
            progress(0)
            slots, tried = ranges(begins[batch], counts[batch]), np.repeat(edges[batch], counts[batch], axis=0)
            (ax, ay), (bx, by) = (tried - self._xy[candidates[slots], None]).transpose(1, 2, 0)
            turn = ax * by - ay * bx
            np.add.at(crossings, slots[((ay > 0) != (by > 0)) & ((turn > 0) == (by > 0))], 1)
            is_between = (ax * bx + ay * by <= 0) | (np.abs(ax) + np.abs(ay) <= slack)
            is_on_edge[slots[is_between & (np.abs(turn) <= slack * (np.abs(bx - ax) + np.abs(by - ay)))]] = True
        return self._rows[candidates[is_on_edge | (crossings % 2 == 1)]]
