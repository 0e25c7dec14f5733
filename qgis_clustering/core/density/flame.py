"""FLAME: fuzzy clustering by local approximation of memberships (Fu and Medico 2007)."""

from __future__ import annotations

import math
import numbers
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import cKDTree

from ..base.checks import InputError, Phrase, require_count
from ..base.dimensions import require_few_for_dimensions
from ..base.labels import NOISE, Clustering, number_by_size
from ..base.parallel import each, pieces
from ..base.places import Places, distinct_places
from ..base.progress import Progress, part, silent
from ..base.seeds import seeded
from ..spaces.neighbors import build_tree, query_pieces, ranked_nearest
from .averaging import strongest_memberships

_LARGEST_TEAM = 32
MOST_NEIGHBORS = 250


@dataclass(frozen=True, eq=False)
class FlameClustering(Clustering):
    memberships: np.ndarray
    """Each point's membership in its strongest cluster; for noise, in the group of outliers."""
    is_supporting: np.ndarray
    """Whether each point is on the peak of density that supports its cluster."""
    is_outlier: np.ndarray
    """Whether each point is an outlier. Points that belong more to outliers than to any cluster are noise too."""
    settled: bool
    """False if the averaging had to be cut short. Points that it had not reached are noise with membership 0."""


def flame(
    points: ArrayLike, *, neighbors: int = 15, outlier_threshold: float = 2, progress: Progress = silent
) -> FlameClustering:
    """Grow a fuzzy cluster of any shape around each local peak of density.

    A place that is denser than all its `neighbors` nearest places supports a cluster. One that is sparser than
    them all is an outlier, if the logarithm of its density is also more than `outlier_threshold` standard
    deviations below the mean. Every other place has the weighted mean of its neighbours' memberships, with
    weights that fall evenly from the nearest to the furthest. Points stacked on a place add to the density.

    Clusters are local: expect one for every 2 to 3 times `neighbors` places, however many places there are.

    Memberships are iterated to about 0.003. Time is about n (log n + neighbors**1.5), memory n * `neighbors`.
    More than 250 neighbours are refused.
    In more dimensions time tends to quadratic, and there are limits: from 1,200,000 places in four dimensions down
    to 120,000 in nine or more.
    """
    require_count("neighbors", neighbors)
    if not isinstance(outlier_threshold, numbers.Real) or not float(outlier_threshold) >= 0:
        raise InputError(f"outlier_threshold must be 0 or more, not {outlier_threshold!r}")
    places = distinct_places(points)
    require_few_for_dimensions(places)
    if min(neighbors, len(places) - 1) > MOST_NEIGHBORS:
        raise InputError(
            Phrase(
                "FLAME is limited to {limit} neighbours, as its time grows fast with them. For larger clusters, use "
                "adaptive density or HDBSCAN.",
                limit=MOST_NEIGHBORS,
            )
        )
    progress(0.02)
    labels, memberships = np.zeros(len(places), dtype=np.intp), np.ones(len(places))
    is_supporting, is_outlier, settled = np.ones(len(places), dtype=bool), np.zeros(len(places), dtype=bool), True
    if len(places) > 1:
        # Ties go by a fixed shuffle. In plain order, a regular grid would have one peak, and all would lean one way.
        lots = seeded(0).permutation(len(places))
        near, log_density = _neighborhoods(places, min(neighbors, len(places) - 1), lots, part(progress, 0.02, 0.2))
        is_supporting, is_dip = _peaks_and_dips(near, log_density, lots)
        is_outlier = is_dip & ~is_supporting & _is_sparse(log_density, places.weights, outlier_threshold)
        progress(0.23)
        labels, memberships, settled = _spread(places, near, is_supporting, is_outlier, part(progress, 0.25, 0.99))
    labels, rows = number_by_size(places, labels)[0], places.of_points
    progress(1)
    return FlameClustering(labels, memberships[rows], is_supporting[rows], is_outlier[rows], settled)


def _falling_shares(count: int) -> np.ndarray:
    return np.arange(count, 0, -1) / (count * (count + 1) / 2)


def _neighborhoods(places: Places, k: int, lots: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """The k nearest other places of each place, and the logarithm of its density.

    Density is the inverse of the mean distance to them, times the points per place there, the nearer counting more.
    """
    tree = build_tree(places.coordinates)
    near, log_density = np.empty((len(places), k), dtype=np.int32), np.empty(len(places))

    def fill(rows: slice) -> None:
        own = tree.indices[rows]
        distances, found = (both[:, 1:] for both in ranked_nearest(tree, tree.data[own], k + 1, lots))
        stacking = 1 + ((places.weights[np.column_stack((own, found))] - 1) * _falling_shares(k + 1)).sum(axis=1)
        near[own], log_density[own] = found, np.log(stacking / np.maximum(distances.mean(axis=1), 1e-200))

    each(fill, query_pieces(tree, len(places), k), progress)
    return near, log_density


def _peaks_and_dips(near: np.ndarray, density: np.ndarray, lots: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Which places are denser than all their neighbours, and which sparser."""
    rank = np.empty(len(near), dtype=np.int32)
    rank[np.lexsort((lots, density))] = np.arange(len(near))
    below = np.concatenate(each(lambda rows: (rank[near[rows]] < rank[rows, None]).sum(axis=1), pieces(*near.shape)))
    return below == near.shape[1], below == 0


def _is_sparse(log_density: np.ndarray, weights: np.ndarray, threshold: float) -> np.ndarray:
    shortfall = np.average(log_density, weights=weights) - log_density
    # The floor keeps rounding from making outliers where all densities are equal.
    return shortfall / max(math.sqrt(np.average(shortfall**2, weights=weights)), 1e-6) > threshold


def _spread(
    places: Places, near: np.ndarray, is_supporting: np.ndarray, is_outlier: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray, bool]:
    """Each supporting place is the source of a cluster, and the outliers together are the source of one more."""
    supports, outliers = np.flatnonzero(is_supporting), np.flatnonzero(is_outlier)
    source_of = np.full(len(places), -1)
    source_of[supports], source_of[outliers] = np.arange(len(supports)), len(supports)
    # Halves of halves of a balanced tree lie close together.
    halvings = max(0, math.ceil(math.log2(len(supports) / _LARGEST_TEAM)))
    teams = np.array_split(supports[cKDTree(places.coordinates[supports]).indices], 2**halvings)
    if len(outliers):
        teams.append(outliers)
    labels, memberships, settled = strongest_memberships(
        near, _falling_shares(near.shape[1]), source_of, teams, progress
    )
    return np.where(labels == len(supports), NOISE, labels), memberships, settled
