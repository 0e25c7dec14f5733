"""Single linkage: as a list of merges, and as a tree of clusters that HDBSCAN, OPTICS and `mst` can climb."""

from __future__ import annotations

import math

import numpy as np

from ..base.parallel import pieces
from ..base.places import Places
from ..base.progress import Progress, silent
from .edges import Edges
from .spanning import spanning_tree


def single_merges(places: Places, progress: Progress) -> Edges:
    """The edges of the minimum spanning tree are the merges (Gower and Ross 1969)."""
    return spanning_tree(places.coordinates, progress=progress)


class SingleLinkage:
    """The clusters that form as the edges of a spanning tree are added by rising length.

    Nodes below m are the places, and node m + i is the cluster that edge i makes. Each has a `parent` (the root is
    its own) and a total weight in `sizes`. There must be at least one place.
    """

    def __init__(self, tree: Edges, weights: np.ndarray, progress: Progress = silent) -> None:
        places = len(weights)
        self.parent = np.arange(2 * places - 1)
        self.sizes = np.concatenate((weights, np.empty(places - 1)))
        # A union-find forest. Its paths are never shortened, so it remembers when each place began to follow another.
        self._leader, self._follows_from = np.arange(places), np.full(places, math.inf)
        # A loop reads and writes memory views as fast as lists, and they need no copy.
        parent, sizes, leader, follows_from = (
            self.parent.data,
            self.sizes.data,
            self._leader.data,
            self._follows_from.data,
        )
        node = np.arange(places).data
        for rows in pieces(places - 1, 2):
            edges = zip(tree.first[rows].tolist(), tree.second[rows].tolist(), tree.lengths[rows].tolist())
            for merged, (large, small, length) in enumerate(edges, places + rows.start):
                while leader[large] != large:
                    large = leader[large]
                while leader[small] != small:
                    small = leader[small]
                one, other = node[large], node[small]
                if sizes[one] < sizes[other]:  # this keeps paths about log m long
                    large, small = small, large
                leader[small], follows_from[small], node[large] = large, length, merged
                parent[one] = parent[other] = merged
                sizes[merged] = sizes[one] + sizes[other]
            progress((rows.stop + 1) / places)

    def cluster_at(self, places: np.ndarray, heights: np.ndarray) -> np.ndarray:
        """For each place, the one that stands for its cluster when edges up to that finite height are added."""
        found = places.copy()
        moving = np.flatnonzero(self._follows_from[found] <= heights)
        while len(moving):
            found[moving] = self._leader[found[moving]]
            moving = moving[self._follows_from[found[moving]] <= heights[moving]]
        return found
