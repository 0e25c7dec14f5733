"""Core distances that take in very many points, without listing them all for each place."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np
from scipy.spatial import cKDTree
from scipy.spatial.distance import cdist

from ..base.parallel import each, pieces
from ..base.places import Places
from ..base.progress import Progress
from ..base.vectors import lengths


def farthest_needed(places: Places, tree: cKDTree, size: float, k: int, progress: Progress) -> np.ndarray:
    """For each place, the one at which the nearest places come to weigh `size`. The nearest `k` are sure to.

    Take a small block of places, all within d of its middle, around which a radius r is needed. For each of them the
    answer lies between r - 2d and r + 2d from that middle, and all that is nearer counts. So only a ring is searched.
    """
    coordinates, weights, found = places.coordinates, places.weights, np.empty(len(places), dtype=np.intp)

    def search(block: np.ndarray) -> None:
        spots = coordinates[block]
        middle = (spots.min(axis=0) + spots.max(axis=0)) / 2
        distances, near = tree.query(middle, k)
        radius = distances[weights[near[:-1]].cumsum().searchsorted(size)]
        margin = 2 * lengths(spots - middle).max() + 1e-9 * radius + 1e-150
        near = np.sort(tree.query_ball_point(middle, radius + margin))
        is_inside = lengths(coordinates[near] - middle) < radius - margin
        ring, missing = near[~is_inside], size - weights[near[is_inside]].sum()
        for rows in pieces(len(block), len(ring)):
            squares = cdist(spots[rows], coordinates[ring], "sqeuclidean")
            found[block[rows]] = ring[_weighted_rank(squares, weights[ring], missing)]

    each(search, list(_leaves(cKDTree(coordinates, leafsize=int(6 * k ** (1 / 3))))), progress)
    return found


def _weighted_rank(table: np.ndarray, weights: np.ndarray, wanted: float) -> np.ndarray:
    """The column of each row at which the weights, taken by rising value, reach `wanted`."""
    if (weights == 1).all():
        rank = min(int(np.ceil(wanted)), len(weights)) - 1
        return (table == np.partition(table, rank, axis=1)[:, rank, None]).argmax(axis=1)
    order = np.argsort(table, axis=1)
    return order[np.arange(len(table)), (weights[order[:, :-1]].cumsum(axis=1) < wanted).sum(axis=1)]


def _leaves(tree: cKDTree) -> Iterator[np.ndarray]:
    nodes = [tree.tree]
    while nodes:
        node = nodes.pop()
        if node.lesser is None:
            yield node.indices
        else:
            nodes += node.greater, node.lesser
