"""Edges between nodes: those of a graph, or the merges of a hierarchy.

As a merge, an edge joins the cluster that holds one end to the cluster that holds the other, and its length is the
height of the merge. So a hierarchy is a list of edges in order, as are those of a spanning tree by rising length.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from ..base.graphs import roots


class Edges(NamedTuple):
    first: np.ndarray
    second: np.ndarray
    lengths: np.ndarray

    def take(self, rows: np.ndarray) -> Edges:
        return Edges(self.first[rows], self.second[rows], self.lengths[rows])

    def by_length(self) -> Edges:
        return self.take(np.argsort(self.lengths, kind="stable"))


def joined(parts: list[Edges]) -> Edges:
    if not parts:
        return Edges(np.empty(0, dtype=np.intp), np.empty(0, dtype=np.intp), np.empty(0))
    return Edges(*map(np.concatenate, zip(*parts)))


def merged_components(partner: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The new number of each component once it has joined its partner, and whether it needs its edge for that.

    One without an edge is its own partner. Two may choose the same edge, but there must be no longer cycle.
    """
    own = np.arange(len(partner))
    is_root = (partner[partner] == own) & (own <= partner)
    return (is_root.cumsum() - 1)[roots(np.where(is_root, own, partner))], ~is_root
