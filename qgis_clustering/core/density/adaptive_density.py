"""Adaptive density (Klyshinsky, "A clustering method based on the analysis of point density")."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_matrix

from ..base.checks import require_choice, require_count
from ..base.dimensions import require_few_for_dimensions
from ..base.graphs import components
from ..base.labels import Clustering, number_by_size
from ..base.parallel import each, pieces
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.vectors import lengths
from .background import without_background
from .gaps import divided_at_gaps
from .hills import Terrain, find_hills, survey
from .saddles import measure_relief, merge_at_saddles

# For each way to merge, the usual `density_neighbors` and `link_neighbors`.
NEIGHBORS = {"saddle": (16, 10), "border": (10, 20), "none": (10, 20)}


@dataclass(frozen=True, eq=False)
class AdaptiveClustering(Clustering):
    density: np.ndarray
    """At each point, the inverse of the mean distance to the nearest places, times the square root of the points
    per place there. It is infinite only when there is no other place."""
    density_neighbors: int
    link_neighbors: int
    """The two counts that were used, which are lower than those asked for where there are few places."""


def adaptive_density(
    points: ArrayLike,
    *,
    merge: str = "saddle",
    density_neighbors: int | None = None,
    link_neighbors: int | None = None,
    border_pairs: int = 0,
    progress: Progress = silent,
) -> AdaptiveClustering:
    """Find clusters of any shape and density, given neither a radius nor a count.

    Density is the inverse of the mean distance to the `density_neighbors` nearest places. Each place hangs from
    the nearest denser one that has it among its `link_neighbors` nearest, with no third place inside the circle
    between them. That divides the places into hills, one to each peak. `merge` says what becomes of them:

    - "saddle" joins two hills unless density dips between them by more than chance explains, at any of three
      scales. Wide borders, many places and thin shapes need a deeper dip. A clean gap divides two large parts.
      Even or sparse background becomes noise, and so does a cluster of fewer than half of `density_neighbors` points.
      Evenly spread points are all noise.
    - "border", the paper's rule, joins two clusters while more than `border_pairs` pairs of their points lie
      closer than the mean neighbour distance of one of the pair. Nothing is noise.
    - "none" keeps the hills, which suits many small clusters that touch. Nothing is noise.

    Neighbours are distinct places: points on one spot raise the density there, and stay together. Shapes that
    cross, or overlap with no dip between them, are not told apart. With "saddle", a cluster needs about
    `density_neighbors` places to be seen, and a long band may break at a chance dip; more neighbours give fewer,
    larger clusters.

    With k neighbours, in two or three dimensions, time is about n k (k + log n) and memory is n k.
    In more dimensions time tends to quadratic, and there are limits: from 1,200,000 places in four dimensions down
    to 120,000 in nine or more.
    """
    require_choice("merge", merge, NEIGHBORS)
    require_count("border_pairs", border_pairs, least=0)
    places = distinct_places(points)
    require_few_for_dimensions(places)
    k = _neighbor_count("density_neighbors", density_neighbors, NEIGHBORS[merge][0], merge, len(places))
    reach = _neighbor_count("link_neighbors", link_neighbors, NEIGHBORS[merge][1], merge, len(places))
    progress(0.02)
    labels, density = np.zeros(len(places), dtype=np.intp), np.full(len(places), math.inf)
    if len(places) > 1:
        climbed = 0.25 if merge == "saddle" else 0.85
        terrain = survey(places, k, reach, part(progress, 0.02, climbed / 2))
        labels, density = find_hills(terrain, reach, part(progress, climbed / 2, climbed)), terrain.density
        if merge == "saddle":
            relief = measure_relief(terrain, part(progress, climbed, 0.55))
            labels = merge_at_saddles(terrain, relief, labels, part(progress, 0.55, 0.6))
            labels = without_background(terrain, relief, labels, part(progress, 0.6, 0.7))
            del terrain, relief  # the spanning tree needs their memory
            labels = divided_at_gaps(places.coordinates, labels, k, part(progress, 0.7, 1))
        elif merge == "border":
            labels = _merge_at_borders(terrain, labels, border_pairs, part(progress, climbed, 1))
    progress(1)
    return AdaptiveClustering(number_by_size(places, labels)[0], density[places.of_points], k, reach)


def _neighbor_count(name: str, asked: int | None, usual: int, merge: str, places: int) -> int:
    """The count to use. Left to us, it is lower for few places, so that a small set can still divide."""
    if asked is None:
        asked = min(usual, max(3, places // 3))
        if merge == "saddle":
            asked = min(asked, max(6, round(0.7 * math.sqrt(places))))
    require_count(name, asked)
    return min(int(asked), max(0, places - 1))


def _merge_at_borders(terrain: Terrain, hill: np.ndarray, border_pairs: int, progress: Progress) -> np.ndarray:
    """The cluster of each place. Merging only adds to the pairs on a border, so its order does not matter."""
    found = each(lambda rows: _close_pairs(terrain, hill, rows), pieces(len(hill), terrain.k), part(progress, 0, 0.7))
    first, second, pairs = (np.concatenate(column) for column in zip(*found))
    cluster = np.arange(hill.max() + 1)
    while True:
        progress(0.8)
        ends = np.minimum(first, second), np.maximum(first, second)
        borders = coo_matrix((pairs, ends), shape=(len(cluster), len(cluster))).tocsr().tocoo()  # sums each border
        wide = borders.data > border_pairs
        if not wide.any():
            return cluster[hill]
        merged = components(len(cluster), borders.row[wide], borders.col[wide])
        apart = merged[borders.row] != merged[borders.col]
        first, second, pairs = merged[borders.row[apart]], merged[borders.col[apart]], borders.data[apart]
        cluster = merged[cluster]


def _close_pairs(terrain: Terrain, hill: np.ndarray, rows: slice) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The two hills, and the number of pairs of points, wherever one of these places is close to another hill.

    What is closer than the mean of the k nearest is among them. A pair that both ends find counts half at each.
    """
    points, weights, near = terrain.places.coordinates, terrain.places.weights, terrain.near[rows, : terrain.k]
    row, column = np.nonzero(hill[near] != hill[rows, None])
    own, other = row + rows.start, near[row, column]
    gap = lengths(points[own] - points[other])
    pairs = weights[own] * weights[other] * np.where(gap < terrain.spacing[other], 0.5, 1)
    close = gap < terrain.spacing[own]
    return hill[own[close]], hill[other[close]], pairs[close]
