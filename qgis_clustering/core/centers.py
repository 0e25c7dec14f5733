"""What the methods that move centres share: assignment, means, seeding, and a summary of many points."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from .globe import Globe
from .grid import cell_positions, occupied_cells
from .labels import Clustering
from .neighbors import build_tree, nearest
from .progress import Progress, silent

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


def means(
    points: np.ndarray, weights: np.ndarray, labels: np.ndarray, clusters: int, globe: Globe | None = None
) -> np.ndarray:
    """The weighted mean of each cluster, on the surface of `globe` if one is given. No cluster may be empty."""
    sums = np.column_stack([np.bincount(labels, column * weights, clusters) for column in points.T])
    centers = sums / np.bincount(labels, weights, clusters)[:, None]
    return centers if globe is None else globe.onto_surface(centers)


def spread_centers(
    points: np.ndarray, weights: np.ndarray, clusters: int, random: np.random.RandomState, progress: Progress = silent
) -> np.ndarray:
    """Greedy k-means++ (Arthur and Vassilvitskii 2007): `clusters` of the points, far apart."""
    trials = 2 + int(math.log(clusters))
    chosen = [_draw(weights, 1, random)[0]]
    cost = weights * cdist(points[chosen], points, "sqeuclidean")[0]
    while len(chosen) < clusters:
        candidates = _draw(cost, trials, random)
        costs = cdist(points[candidates], points, "sqeuclidean")
        costs *= weights
        np.minimum(costs, cost, out=costs)
        best = costs.sum(axis=1).argmin()
        chosen.append(candidates[best])
        cost = costs[best]
        progress(len(chosen) / clusters)
    return points[chosen]


def _draw(odds: np.ndarray, count: int, random: np.random.RandomState) -> np.ndarray:
    total = odds.cumsum()
    return np.minimum(total.searchsorted(random.random_sample(count) * total[-1], side="right"), len(odds) - 1)


def summary(points: np.ndarray, weights: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """At least `size` weighted points that stand for the distinct `points`: the means of the cells of a grid."""
    if len(points) <= 2 * size:
        return points, weights
    sample = points[:: max(1, len(points) // (6 * size))]
    # Bisect on the logarithm of the side: the extent says little when there is a far outlier.
    coarse = math.log2(np.abs(sample).max()) + 1
    fine = coarse - 400
    side = None
    while coarse - fine > 0.2:
        middle = (coarse + fine) / 2
        if len(occupied_cells(cell_positions(sample, 2**middle))) >= size:
            fine, side = middle, 2**middle
        else:
            coarse = middle
    if side is None:
        return points, weights
    cells = occupied_cells(cell_positions(points, side))
    cell = cells.of_rows()
    return means(points, weights, cell, len(cells)), np.bincount(cell, weights)
