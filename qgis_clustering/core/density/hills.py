"""Density from nearest neighbours, and the hills that it forms: steps 1 to 3 of Klyshinsky's method."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from ..base.graphs import follow_cheapest
from ..base.parallel import each, pieces
from ..base.places import Places
from ..base.progress import Progress, part
from ..spaces.neighbors import build_tree, query_pieces, ranked_nearest

# Distinct places can be so close that their distance rounds to zero.
TINY = 1e-100


@dataclass(frozen=True)
class Terrain:
    """What the places know of their surroundings. A place is not among its own neighbours."""

    places: Places
    tree: cKDTree
    k: int
    """The number of neighbours from which density is taken."""
    near: np.ndarray
    """The nearest places of each, k or more, by rising distance and then index."""
    spacing: np.ndarray
    """The mean distance to the k nearest."""
    density: np.ndarray


def survey(places: Places, k: int, reach: int, progress: Progress) -> Terrain:
    """The neighbours and the density of each place. Both counts must be less than the number of places."""
    tree, width = build_tree(places.coordinates), max(k, reach)
    near, spacing, density = np.empty((len(places), width), np.int32), np.empty(len(places)), np.empty(len(places))

    def fill(rows: slice) -> None:
        own = tree.indices[rows]
        distances, found = ranked_nearest(tree, tree.data[own], width + 1)
        near[own] = np.where(found[:, 1:] == own[:, None], found[:, :1], found[:, 1:])
        spacing[own] = distances[:, 1 : k + 1].mean(axis=1)
        density[own] = density_from(distances[:, : k + 1], places.weights[found[:, : k + 1]])

    each(fill, query_pieces(tree, len(places), width), part(progress, 0.1, 1))
    return Terrain(places, tree, k, near, spacing, density)


def density_from(distances: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The inverse of the mean distance in each row, whose first entry is the place itself.

    Where places hold w points on average, the points would lie sqrt(w) times as close if they were spread over
    the ground. That average gives the farthest neighbour no say, so a tie for the last place cannot change it.
    """
    density = 1 / np.maximum(distances[:, 1:].mean(axis=1), TINY)
    if (weights == 1).all():
        return density
    say = 1 - (distances / np.maximum(distances[:, -1:], TINY)) ** 2
    return density * np.sqrt((weights * say).sum(axis=1) / say.sum(axis=1))


def find_hills(terrain: Terrain, reach: int, progress: Progress) -> np.ndarray:
    """The hill of each place, numbered from the highest peak down. Of equal densities, the lower index is higher.

    The paper's queue lets every place offer its links once, and a place keeps the shortest that it is offered.
    So each ends under the nearest place that may take it, in whatever order the offers come.
    """
    count = len(terrain.places)
    rank = np.empty(count, dtype=np.intp)
    rank[np.argsort(-terrain.density, kind="stable")] = np.arange(count)
    offers = each(lambda rows: _offers(terrain, rank, reach, rows), pieces(count, reach), part(progress, 0.1, 0.7))
    taker, taken, length = (np.concatenate(column) for column in zip(*offers))
    peak = follow_cheapest(count, taken, taker, length)
    progress(0.9)
    return np.unique(rank[peak], return_inverse=True)[1]


def _offers(terrain: Terrain, rank: np.ndarray, reach: int, rows: slice) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The downhill Gabriel edges from these places to those within reach: upper end, lower end, length."""
    points, near = terrain.places.coordinates, terrain.near[rows, :reach].T.copy()
    offsets = [column[near] - column[rows] for column in points.T]
    allowed = rank[near] > rank[rows]
    # A place inside the circle on an edge sees its ends at an obtuse angle. It is nearer than the far end,
    # so it comes earlier among the neighbours.
    for j in range(1, reach):
        allowed[j] &= np.all(sum(axis[:j] * (axis[:j] - axis[j]) for axis in offsets) >= 0, axis=0)
    length = np.sqrt(sum(axis[allowed] ** 2 for axis in offsets))
    return np.nonzero(allowed)[1] + rows.start, near[allowed], length
