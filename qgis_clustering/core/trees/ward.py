"""Ward's linkage (Ward 1963), from the centres and weights of the clusters alone."""

from __future__ import annotations

import numpy as np

from ..base.places import Places
from ..base.progress import Progress
from ..base.vectors import lengths
from .edges import Edges
from .reducible import Clusters, merge_in_rounds

# Clusters whose weights are within this factor are searched together.
TIER_RATIO = 20


def ward_merges(places: Places, progress: Progress) -> Edges:
    """A merge at height h adds h ** 2 / 2 to the sum of squared distances from points to their centres."""
    return merge_in_rounds(_WardClusters(places.coordinates, places.weights), progress)


class _WardClusters(Clusters):
    def distances(self, first: np.ndarray, second: np.ndarray, limits: np.ndarray) -> np.ndarray:
        return _ward(lengths(self.gaps(first, second)), self.weights[first], self.weights[second])

    def least_distances(self, clusters: np.ndarray, gaps: np.ndarray, lightest: float) -> np.ndarray:
        return _ward(gaps, self.weights[clusters], lightest)

    def distances_to_union(self, pairs: Edges, others: np.ndarray, limits: np.ndarray) -> np.ndarray:
        gaps = self.gaps(others, pairs.first) + self.gaps(pairs.first, pairs.second) * self.shares(pairs)[:, None]
        return _ward(lengths(gaps), self.weights[pairs.first] + self.weights[pairs.second], self.weights[others])

    def tiers(self) -> list[np.ndarray]:
        # A light cluster is near from far away. Among all the others, one would void the bounds of every search.
        logs = np.log(self.weights)  # in one call, as NumPy may round the logarithm of a single number differently
        tier = (logs - logs.min()) // np.log(TIER_RATIO)
        return [np.flatnonzero(tier == number) for number in np.flatnonzero(np.bincount(tier.astype(np.intp)))]


def _ward(gaps: np.ndarray, weights: np.ndarray, other_weights: np.ndarray | float) -> np.ndarray:
    return gaps * np.sqrt(2 * (weights * other_weights) / (weights + other_weights))
