"""What the methods that move centres share: assignment, means, seeding, and a summary of many points."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import reduce

import numpy as np
from scipy.spatial.distance import cdist

from ..base import parallel
from ..base.labels import Clustering
from ..base.parallel import each, each_on_threads, pieces
from ..base.places import Places
from ..base.progress import Progress, silent
from ..base.vectors import lengths
from ..spaces.globe import Globe
from ..spaces.grid import cell_numbers, cell_positions, occupied_cells
from ..spaces.neighbors import build_tree, nearest

# Up to this many point-centre pairs, comparing them all beats building a tree.
_FEW_PAIRS = 100_000


@dataclass(frozen=True, eq=False)
class CenterClustering(Clustering):
    centers: np.ndarray
    """(k, d): the centre of each cluster."""
    distances: np.ndarray
    """From each point to the centre of its cluster."""


def nearest_centers(
    points: np.ndarray, centers: np.ndarray, progress: Progress = silent
) -> tuple[np.ndarray, np.ndarray]:
    """Each point's nearest centre, and the distance to it."""
    if len(points) * len(centers) <= _FEW_PAIRS:
        squares = cdist(points, centers, "sqeuclidean")
        labels = squares.argmin(axis=1)
        return labels, np.sqrt(squares[np.arange(len(points)), labels])
    distances, labels = nearest(build_tree(centers), points, 1, progress=progress)
    return labels[:, 0], distances[:, 0]


def join_weightless(places: Places, labels: np.ndarray, centers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centre of every place and the distance to it, given those of the weighty ones. The others get the nearest."""
    if len(places.weightless):
        labels = places.with_weightless(labels, nearest_centers(places.coordinates[places.weightless], centers)[0])
    distances = np.empty(len(places))

    def measure(rows: slice) -> None:
        distances[rows] = lengths(places.coordinates[rows] - centers.take(labels[rows], axis=0))

    each(measure, pieces(len(places), 2))
    return labels, distances


def means(
    points: np.ndarray, weights: np.ndarray, labels: np.ndarray, clusters: int, globe: Globe | None = None
) -> np.ndarray:
    """The weighted mean of each cluster, on the surface of `globe` if one is given. No cluster may be empty."""

    def sums(rows: slice) -> np.ndarray:
        own, loads = labels[rows], weights[rows]
        return np.array([np.bincount(own, term, clusters) for term in (loads, *(points[rows].T * loads))])

    # Each piece sums into all the clusters, so pieces pay only where those are far fewer than the points.
    totals = (
        sums(slice(None))
        if len(points) <= parallel.PIECE or clusters > parallel.PIECE // 8
        else reduce(np.add, each(sums, pieces(len(points))))
    )
    centers = np.ascontiguousarray((totals[1:] / totals[0]).T)
    return centers if globe is None else globe.onto_surface(centers)


def spread_centers(
    points: np.ndarray, weights: np.ndarray, clusters: int, random: np.random.RandomState, progress: Progress = silent
) -> np.ndarray:
    """Greedy k-means++ (Arthur and Vassilvitskii 2007): `clusters` of the points, far apart."""
    return spread_center_sets(points, weights, clusters, 1, random, progress)[0]


def spread_center_sets(
    points: np.ndarray,
    weights: np.ndarray,
    clusters: int,
    sets: int,
    random: np.random.RandomState,
    progress: Progress = silent,
) -> np.ndarray:
    """(sets, clusters, d): independent runs of `spread_centers`, side by side."""
    trials, rows = 2 + int(math.log(clusters)), np.arange(sets)
    chosen = [_draw(weights[None], sets, random)[0]]
    cost = weights * cdist(points[chosen[0]], points, "sqeuclidean")
    while len(chosen) < clusters:
        candidates = _draw(cost, trials, random)
        costs = cdist(points[candidates.ravel()], points, "sqeuclidean").reshape(sets, trials, -1)
        costs *= weights
        np.minimum(costs, cost[:, None], out=costs)
        best = costs.sum(axis=2).argmin(axis=1)
        chosen.append(candidates[rows, best])
        cost = costs[rows, best]
        progress(len(chosen) / clusters)
    return points[np.transpose(chosen)]


def _draw(odds: np.ndarray, count: int, random: np.random.RandomState) -> np.ndarray:
    """`count` columns for each row of `odds`."""
    totals = odds.cumsum(axis=1)
    marks = random.random_sample((len(odds), count)) * totals[:, -1:]
    return np.minimum([total.searchsorted(mark, "right") for total, mark in zip(totals, marks)], odds.shape[1] - 1)


def summary(points: np.ndarray, weights: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """At least `size` weighted points that stand for the distinct `points`: the means of the cells of a grid."""
    cells = grid_cells(points, size)
    return (points, weights) if cells is None else merged(points, weights, cells)


def merged(points: np.ndarray, weights: np.ndarray, cells: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean and the weight of each cell."""
    totals = np.bincount(cells, weights)
    return means(points, weights, cells, len(totals)), totals


def grid_cells(points: np.ndarray, size: int, progress: Progress = silent) -> np.ndarray | None:
    """Each point's cell in a grid with at least `size` occupied cells; None where the points are about as few."""
    if len(points) <= 2 * size:
        return None
    sample = np.asfortranarray(points[:: max(1, len(points) // (3 * size))])
    side = float(np.ptp(sample, axis=0).max())
    finest, occupied = side * 1e-120, 1
    while occupied < size:
        progress(0)
        # Cells multiply fastest where the points fill space, so this step does not go much too far.
        side /= (1.3 * size / occupied) ** (1 / points.shape[1])
        if side <= finest:
            return None
        before, occupied = occupied, len(occupied_cells(cell_positions(sample, side)))
        if occupied == before:  # tight clumps, or a far outlier
            side /= 2
    return each_on_threads(cell_numbers, [cell_positions(points, side)], progress)[0]
