"""Clusters from cutting the longest edges of the minimum spanning tree (Zahn 1971)."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_count, require_count_or_distance
from ..base.labels import NOISE, Clustering, number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import first_rows
from .cuts import cut_by_count
from .edges import Edges
from .single import SingleLinkage
from .spanning import spanning_tree


@dataclass(frozen=True, eq=False)
class TreeClustering(Clustering):
    edge_rows: np.ndarray
    """(edges, 2): the input row at each end of each edge, by rising length. Stacked points share their first row."""
    edge_lengths: np.ndarray
    edge_is_cut: np.ndarray


def mst(
    points: ArrayLike,
    *,
    clusters: int | None = None,
    cut_distance: float | None = None,
    min_size: int = 1,
    progress: Progress = silent,
) -> TreeClustering:
    """Join all points by the shortest network, and cut it at its widest gaps. Give `clusters` or `cut_distance`.

    `cut_distance` cuts every edge that is longer. `clusters` cuts the longest edges, as few as give that many pieces
    of at least `min_size` points; where no number of cuts does, as few as give the most. Smaller pieces are noise.
    The longest edges tend to lead to lone outliers, so `min_size` is what makes the cut fall between groups.

    Time is near n log n in few dimensions, and memory is linear.
    """
    require_count_or_distance(clusters, "cut_distance", cut_distance)
    require_count("min_size", min_size)
    places = distinct_places(points)
    tree = spanning_tree(places.coordinates, progress=part(progress, 0.05, 0.75))
    if clusters is None:
        kept = int(np.count_nonzero(tree.lengths <= cut_distance))
    else:
        kept = _edges_to_keep(tree, places.weights, clusters, min_size, part(progress, 0.75, 0.95))
    piece = cut_by_count(len(places), tree, len(places) - kept)
    is_large = np.bincount(piece, places.weights) >= min_size
    labels = number_by_size(places, np.where(is_large[piece], piece, NOISE))[0]
    edge_rows = first_rows(places.of_points, len(places))[np.column_stack((tree.first, tree.second))]
    progress(1)
    return TreeClustering(labels, edge_rows, tree.lengths, np.arange(len(edge_rows)) >= kept)


def _edges_to_keep(tree: Edges, weights: np.ndarray, clusters: int, min_size: int, progress: Progress) -> int:
    """The most edges, shortest first, that leave `clusters` large pieces, or as near to that as any number does."""
    places = len(weights)
    if places == 0 or weights.min() >= min_size:
        return max(0, places - clusters)
    hierarchy = SingleLinkage(tree, weights, progress)
    is_large = hierarchy.sizes >= min_size
    gained = is_large[places:] - np.bincount(hierarchy.parent[:-1] - places, is_large[:-1])
    large_pieces = np.cumsum(np.append(is_large[:places].sum(), gained))
    # An edge changes the count by one at most, so no count is skipped.
    return int(np.flatnonzero(large_pieces == min(clusters, large_pieces.max()))[-1])
