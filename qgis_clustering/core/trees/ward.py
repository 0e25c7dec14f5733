"""Ward's linkage (Ward 1963), from the centres and weights of the clusters alone."""

from __future__ import annotations

import numpy as np

from ..neighbors import lengths
from ..places import Places
from ..progress import Progress
from .merges import Merges
from .reducible import Clusters, merge_in_rounds


def ward_merges(places: Places, progress: Progress) -> Merges:
    """A merge at height h adds h ** 2 / 2 to the sum of squared distances from points to their centres."""
    return merge_in_rounds(_WardClusters(places), progress)


class _WardClusters(Clusters):
    def __init__(self, places: Places) -> None:
        super().__init__(places.coordinates, places.weights)
        self.lightest = self.weights.min()

    def distances(self, first: np.ndarray, second: np.ndarray, limits: np.ndarray) -> np.ndarray:
        return _ward(lengths(self.gaps(first, second)), self.weights[first], self.weights[second])

    def least_distances(self, clusters: np.ndarray, gaps: np.ndarray) -> np.ndarray:
        return _ward(gaps, self.weights[clusters], self.lightest)

    def distances_to_union(self, pairs: Merges, others: np.ndarray, limits: np.ndarray) -> np.ndarray:
        gaps = self.gaps(others, pairs.first) + self.gaps(pairs.first, pairs.second) * self.shares(pairs)[:, None]
        return _ward(lengths(gaps), self.weights[pairs.first] + self.weights[pairs.second], self.weights[others])

    def merge(self, pairs: Merges, kept: np.ndarray) -> None:
        super().merge(pairs, kept)
        self.lightest = self.weights.min()


def _ward(gaps: np.ndarray, weights: np.ndarray, other_weights: np.ndarray) -> np.ndarray:
    return gaps * np.sqrt(2 * (weights * other_weights) / (weights + other_weights))
