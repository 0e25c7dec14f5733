"""Complete linkage (Sørensen 1948), in linear memory."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial.distance import cdist

from ..base.graphs import components
from ..base.parallel import each, pieces
from ..base.places import Places
from ..base.progress import Progress, part, standing_at
from ..base.runs import equal_values
from ..base.vectors import lengths, squared_lengths
from .edges import Edges, joined
from .farthest import MergeTree
from .reducible import BOUNDED_DIMENSIONS, LARGEST_MATRIX, Clusters, merge_by_matrix, merge_in_rounds

# The last clusters are the dearest to measure, so a matrix keeps their distances.
MATRIX_CLUSTERS = 64


def complete_merges(places: Places, progress: Progress, up_to: float = math.inf) -> Edges:
    """The height of a merge is the diameter of the cluster that it makes. Those above `up_to` may be left out."""
    clusters, is_bounded = _CompleteClusters(places.coordinates), places.coordinates.shape[1] <= BOUNDED_DIMENSIONS
    last, measuring = MATRIX_CLUSTERS if is_bounded else LARGEST_MATRIX, part(progress, 0.9, 1)
    early = merge_in_rounds(clusters, part(progress, 0, 0.9), last, up_to)
    if len(clusters) > last:
        return early
    matrix = clusters.matrix(measuring) if is_bounded else _matrix_from_all_pairs(places.coordinates, early, measuring)
    late = merge_by_matrix(clusters, matrix, lambda one, other, _: np.maximum(one, other), standing_at(progress, 1))
    return joined([early, late]).by_length()


def _matrix_from_all_pairs(coordinates: np.ndarray, merges: Edges, progress: Progress) -> np.ndarray:
    """`_CompleteClusters.matrix` after these merges, without a search."""
    component = components(len(coordinates), merges.first, merges.second)
    lowest_place = np.unique(component, return_index=True)[1][component]
    clusters = equal_values(lowest_place)
    points = coordinates[clusters.order]
    matrix = np.empty((len(clusters), len(clusters)))

    def fill(cluster: int) -> None:
        own = points[clusters.rows(np.array([cluster]))]
        farthest = [cdist(own, points[rows]).max(axis=0) for rows in pieces(len(points), len(own))]
        matrix[cluster] = clusters.max(np.concatenate(farthest))

    each(fill, range(len(clusters)), progress)
    np.fill_diagonal(matrix, math.inf)
    return matrix


class _CompleteClusters(Clusters):
    def __init__(self, coordinates: np.ndarray) -> None:
        super().__init__(coordinates, np.ones(len(coordinates)))
        self.tree = MergeTree(coordinates)
        self.nodes = np.arange(len(coordinates))
        self.variances = np.zeros(len(coordinates))
        self.rounding = 1e-12 * np.abs(coordinates).max()  # how far a centre may be off

    def distances(self, first: np.ndarray, second: np.ndarray, limits: np.ndarray) -> np.ndarray:
        # The largest squared distance is at least the mean one: the squared gap plus both variances.
        distances = np.sqrt(squared_lengths(self.gaps(first, second)) + self.variances[first] + self.variances[second])
        near = np.flatnonzero(distances <= limits * (1 + 1e-9) + self.rounding)
        distances[near] = self.tree.farthest(self.nodes[first[near]], self.nodes[second[near]], limits[near])
        return distances

    def least_distances(self, clusters: np.ndarray, gaps: np.ndarray, lightest: float) -> np.ndarray:
        return np.sqrt(gaps * gaps + self.variances[clusters])

    def distances_to_union(self, pairs: Edges, others: np.ndarray, limits: np.ndarray) -> np.ndarray:
        return np.maximum(self.distances(pairs.first, others, limits), self.distances(pairs.second, others, limits))

    def merge(self, pairs: Edges, kept: np.ndarray) -> None:
        first, second, share = pairs.first, pairs.second, self.shares(pairs)
        within = (1 - share) * self.variances[first] + share * self.variances[second]
        self.variances[first] = within + share * (1 - share) * lengths(self.gaps(first, second)) ** 2
        self.nodes[first] = self.tree.join(self.nodes[first], self.nodes[second])
        self.variances, self.nodes = self.variances[kept], self.nodes[kept]
        super().merge(pairs, kept)

    def matrix(self, progress: Progress) -> np.ndarray:
        """The distances between all clusters, with infinity on the diagonal."""
        matrix = np.full((len(self), len(self)), math.inf)
        first, second = np.triu_indices(len(self), 1)
        no_limits = matrix[first, second]
        batches = pieces(len(first), self.tree.size // 500)
        parts = each(lambda rows: self.distances(first[rows], second[rows], no_limits[rows]), batches, progress)
        matrix[first, second] = matrix[second, first] = np.concatenate(parts)
        return matrix
