"""Average and weighted linkage (Sokal and Michener 1958): quadratic in time, but not in memory.

Under both, each place has a share of its cluster, and the distance between two clusters is the mean distance between
their places by those shares. Small clusters merge in rounds. Only the last ones are given a distance matrix.
"""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial.distance import cdist

from ..base import parallel
from ..base.parallel import each, pieces
from ..base.places import Places
from ..base.progress import Progress, part
from ..base.runs import ranges, run_starts
from ..base.vectors import lengths
from .edges import Edges, joined
from .reducible import BOUNDED_DIMENSIONS, LARGEST_MATRIX, Clusters, merge_by_matrix, merge_in_rounds

# Two clusters with this many pairs of places are measured on their own, and only once.
LARGE_PAIR = 1000


def average_merges(places: Places, progress: Progress) -> Edges:
    """All points of a cluster have the same share (UPGMA)."""
    return _merges(_AverageClusters(places.coordinates, places.weights), progress)


def weighted_merges(places: Places, progress: Progress) -> Edges:
    """The two sides of every merge have the same share, whatever their sizes (WPGMA)."""
    return _merges(_WeightedClusters(places.coordinates, places.weights), progress)


class _AverageClusters(Clusters):
    def __init__(self, coordinates: np.ndarray, weights: np.ndarray) -> None:
        super().__init__(coordinates, weights)
        # The places and their shares, cluster by cluster.
        self.members, self.member_shares = coordinates, np.ones(len(weights))
        self.starts, self.sizes = np.arange(len(weights)), np.ones(len(weights), dtype=np.intp)
        self.measured: dict[tuple[int, ...], float] = {}

    def distances(self, first: np.ndarray, second: np.ndarray, limits: np.ndarray) -> np.ndarray:
        distances = lengths(self.gaps(first, second))
        first, second, is_near = np.minimum(first, second), np.maximum(first, second), distances <= limits
        work = self.sizes[first] * self.sizes[second]
        small = np.flatnonzero(is_near & (work < LARGE_PAIR))
        for batch in np.split(small, run_starts(np.cumsum(work[small]) // parallel.PIECE)[1:]):
            distances[batch] = self._small_distances(first[batch], second[batch])
        for row in np.flatnonzero(is_near & (work >= LARGE_PAIR)):
            distances[row] = self._large_distance(first[row], second[row])
        return distances

    def least_distances(self, clusters: np.ndarray, gaps: np.ndarray, lightest: float) -> np.ndarray:
        # By Jensen's inequality, the mean distance is at least the distance between the means.
        return gaps

    def distances_to_union(self, pairs: Edges, others: np.ndarray, limits: np.ndarray) -> np.ndarray:
        share, no_limits = self.shares(pairs), np.full(len(others), math.inf)
        to_first, to_second = (self.distances(side, others, no_limits) for side in (pairs.first, pairs.second))
        return _between(to_first, to_second, share)

    def merge(self, pairs: Edges, kept: np.ndarray) -> None:
        scale, owner = np.ones(len(self)), np.arange(len(self))
        scale[pairs.second] = self.shares(pairs)
        scale[pairs.first] -= scale[pairs.second]
        owner[pairs.second] = pairs.first
        owners = np.repeat(owner, self.sizes)
        order = np.argsort(owners, kind="stable")
        self.members, self.member_shares = self.members[order], (self.member_shares * scale.repeat(self.sizes))[order]
        self.starts, self.sizes = run_starts(owners[order]), np.bincount(owners)[kept]
        super().merge(pairs, kept)

    def matrix(self, progress: Progress) -> np.ndarray:
        """The distances between all clusters, with infinity on the diagonal."""

        def to_later_clusters(cluster: int) -> np.ndarray:
            later = self.starts[cluster + 1 :]
            return np.add.reduceat(self._terms(cluster, slice(later[0], None)), later - later[0])

        matrix = np.full((len(self), len(self)), math.inf)
        for cluster, row in enumerate(each(to_later_clusters, range(len(self) - 1), progress)):
            matrix[cluster, cluster + 1 :] = matrix[cluster + 1 :, cluster] = row
        return matrix

    def _rows(self, cluster: int) -> slice:
        return slice(self.starts[cluster], self.starts[cluster] + self.sizes[cluster])

    def _terms(self, cluster: int, rows: slice) -> np.ndarray:
        """What each of those members adds to the distance between its cluster and this one."""
        own, shares = self.members[self._rows(cluster)], self.member_shares[self._rows(cluster)]
        others = self.members[rows]
        means = [np.einsum("i,ij->j", shares, cdist(own, others[some])) for some in pieces(len(others), len(own))]
        return np.concatenate(means) * self.member_shares[rows]

    def _large_distance(self, first: int, second: int) -> float:
        # Clusters only grow, so a lowest place and a size name one for good.
        key = self.places[first], self.sizes[first], self.places[second], self.sizes[second]
        if key not in self.measured:
            self.measured[key] = self._terms(first, self._rows(second)).sum()
        return self.measured[key]

    def _small_distances(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        own = ranges(self.starts[first], self.sizes[first])
        partner = second.repeat(self.sizes[first])
        own, other = own.repeat(self.sizes[partner]), ranges(self.starts[partner], self.sizes[partner])
        terms = lengths(self.members.take(own, axis=0) - self.members.take(other, axis=0))
        counts = self.sizes[first] * self.sizes[second]
        return np.add.reduceat(terms * self.member_shares[own] * self.member_shares[other], np.cumsum(counts) - counts)


class _WeightedClusters(_AverageClusters):
    def shares(self, pairs: Edges) -> np.ndarray:
        return np.full(len(pairs.first), 0.5)


def _merges(clusters: _AverageClusters, progress: Progress) -> Edges:
    # Rounds get dearer as clusters grow, and a matrix with their number. This many balances the two.
    last = int(4 * math.sqrt(len(clusters))) if clusters.centers.shape[1] <= BOUNDED_DIMENSIONS else LARGEST_MATRIX
    early = merge_in_rounds(clusters, part(progress, 0, 0.25), until=last)
    matrix = clusters.matrix(part(progress, 0.25, 0.875))
    late = merge_by_matrix(clusters, matrix, _between, part(progress, 0.875, 1))
    return joined([early, late]).by_length()


def _between(to_first: np.ndarray, to_second: np.ndarray, share: np.ndarray) -> np.ndarray:
    return (1 - share) * to_first + share * to_second
