"""SKATER (Assunção, Neves, Câmara and Freitas 2006): cut the spanning tree where it parts the values best."""

from __future__ import annotations

import heapq

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import depth_first_order, minimum_spanning_tree

from ..base.progress import Progress, along, part
from ..trees.edges import Edges
from .areas import Areas


def skater_merges(areas: Areas, cuts: int, progress: Progress) -> Edges:
    """The tree's edges as merges. The last ones undo the first `cuts` cuts, and have what those explain."""
    order, parent = depth_first_order(_spanning_tree(areas), 0, directed=False)
    tree = _Tree(areas, order, parent, part(progress, 0.3, 0.4))
    offers, gains, rank = tree.offer(np.arange(len(areas))), np.zeros(len(areas)), np.zeros(len(areas))
    for made in range(min(cuts, len(areas) - 1)):
        progress(0.4 + 0.6 * made / cuts)
        loss, top, piece, below = heapq.heappop(offers)
        gains[order[top]], rank[order[top]] = -loss, cuts - made
        for offer in tree.offer(piece[below]) + tree.offer(np.delete(piece, below)):
            heapq.heappush(offers, offer)
    children = np.argsort(rank[1:], kind="stable") + 1
    return Edges(children, parent[children], gains[children])


def _spanning_tree(areas: Areas) -> csr_matrix:
    # With its rank as a border's cost, none is 0 and no two tie.
    ranks = np.empty(len(areas.first))
    ranks[np.argsort(areas.gaps(), kind="stable")] = np.arange(1, len(ranks) + 1)
    return minimum_spanning_tree(areas.with_lengths(ranks))


class _Tree:
    """Areas are known by their place in depth-first order. A branch is then a slice, also of a piece of the tree."""

    def __init__(self, areas: Areas, order: np.ndarray, parent: np.ndarray, progress: Progress) -> None:
        counts, parents = [1] * len(areas), parent.tolist()
        for area in along(order[:0:-1].tolist(), progress):
            counts[parents[area]] += counts[area]
        self._ends = np.arange(len(areas)) + np.array(counts)[order]
        self._sizes, self._sums = areas.sizes[order], (areas.values * areas.sizes[:, None])[order].T.copy()

    def offer(self, piece: np.ndarray) -> list[tuple[float, int, np.ndarray, slice]]:
        """The best cut of a piece, for the heap: minus its gain, the area under it, the piece, and the branch."""
        if len(piece) == 1:
            return []
        lasts = piece.searchsorted(self._ends[piece[1:]]) - 1

        def of_branches(values: np.ndarray) -> tuple[np.ndarray, float]:
            running = np.cumsum(values[piece])
            return running[lasts] - running[:-1], running[-1]

        sizes, size = of_branches(self._sizes)
        squares = sum((sums - sizes * (total / size)) ** 2 for sums, total in map(of_branches, self._sums))
        gains = squares * size / (sizes * (size - sizes))
        best = int(gains.argmax())
        return [(-gains[best], piece[best + 1], piece, slice(best + 1, lasts[best] + 1))]
