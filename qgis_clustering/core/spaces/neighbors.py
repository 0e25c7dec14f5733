"""Neighbour search with a k-d tree."""

from __future__ import annotations

import math
from typing import Callable

import numpy as np
from scipy.spatial import cKDTree

from ..base.parallel import each, pieces
from ..base.progress import Progress, silent

Digest = Callable[[np.ndarray, np.ndarray], np.ndarray]


def build_tree(points: np.ndarray) -> cKDTree:
    # Sliding-midpoint splits build in half the time of median splits, and query as fast.
    return cKDTree(points, balanced_tree=False, compact_nodes=False)


def nearest(
    tree: cKDTree, queries: np.ndarray, k: int, *, within: float = math.inf, progress: Progress = silent
) -> tuple[np.ndarray, np.ndarray]:
    """Distances to, and indices of, each query's k nearest points at most `within` away: two (n, k) arrays.

    Missing neighbours have distance infinity and index `tree.n`. Queries in a spatial order, such as
    `tree.indices`, run about twice as fast.
    """
    distances = np.empty((len(queries), k))
    indices = np.empty((len(queries), k), dtype=np.intp)

    def fill(rows: slice) -> None:
        distances[rows], indices[rows] = _query(tree, queries[rows], k, within)

    each(fill, query_pieces(tree, len(queries), k), progress)
    return distances, indices


def ranked_nearest(
    tree: cKDTree, queries: np.ndarray, k: int, ranks: np.ndarray | None = None, spare: int = 1
) -> tuple[np.ndarray, np.ndarray]:
    """As `nearest`, with ties going to the point with the lower of `ranks`, or else of indices."""
    distances, found = nearest(tree, queries, k + spare)
    unsure = distances[:, k - 1] == distances[:, -1]
    tied = ~unsure & (distances[:, 1:] == distances[:, :-1]).any(axis=1)
    keys = found[tied] if ranks is None else ranks.take(found[tied], mode="clip")
    found[tied] = np.take_along_axis(found[tied], np.lexsort((keys, distances[tied])), axis=1)
    if unsure.any():  # a tie that runs past the last one is asked again, further
        found[unsure, :k] = ranked_nearest(tree, queries[unsure], k, ranks, 8 * spare)[1]
    return distances[:, :k], found[:, :k]


def digest_nearest(
    tree: cKDTree,
    queries: np.ndarray,
    k: int,
    digest: Digest,
    *,
    within: float = math.inf,
    progress: Progress = silent,
) -> np.ndarray:
    """`digest(*nearest(...))`, a row for each query, without ever holding all n * k neighbours."""
    batches = query_pieces(tree, len(queries), k)
    return np.concatenate(each(lambda rows: digest(*_query(tree, queries[rows], k, within)), batches, progress))


def query_pieces(tree: cKDTree, queries: int, k: int) -> list[slice]:
    """`pieces` for a search of k neighbours. Each dimension past the fifth about doubles the cost of a query."""
    return pieces(queries, (k + 3) << min(max(tree.m - 5, 0), 6))


def _query(tree: cKDTree, queries: np.ndarray, k: int, within: float) -> tuple[np.ndarray, np.ndarray]:
    # SciPy's bound is exclusive and is compared squared, so ask a little further and cut exactly.
    distances, indices = tree.query(queries, k, distance_upper_bound=within * (1 + 1e-12) + 1e-150)
    distances, indices = distances.reshape(-1, k), indices.reshape(-1, k)
    if within < math.inf:
        beyond = distances > within
        distances[beyond], indices[beyond] = math.inf, tree.n
    return distances, indices
