"""The top of a hierarchy, in a form to draw."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .cuts import cut_by_count
from .edges import Edges

TOP_MERGES = 50


@dataclass(frozen=True, eq=False)
class DendrogramTop:
    """The last t merges, in order. As in SciPy, nodes 0 to t are the leaves and merge i makes node t + 1 + i.

    A leaf stands for all that merged before. Without points there are no nodes.
    """

    children: np.ndarray
    """(t, 2): the nodes that each merge joins."""
    heights: np.ndarray
    """The height of each merge. With centroid and median linkage they do not always rise."""
    sizes: np.ndarray
    """The number of points under each node."""
    labels: np.ndarray
    """The cluster that each node lies in, or -1 where the cut splits it."""
    cut_height: float
    """Where to draw the cut. It lies below all these merges when it leaves more clusters than there are leaves."""


def top_of(merges: Edges, counts: np.ndarray, labels: np.ndarray, cut_height: float) -> DendrogramTop:
    """The top of a whole hierarchy, given the number of points and the final label of each place."""
    leaf = cut_by_count(len(counts), merges, TOP_MERGES + 1)
    sizes = np.bincount(leaf, counts).tolist()
    common = np.empty(len(sizes), dtype=np.intp)
    common[leaf] = labels
    common[leaf[labels != common[leaf]]] = -1
    node_labels = common.tolist()

    top = merges.take(np.arange(len(merges.lengths))[-TOP_MERGES:])
    parent = list(range(len(sizes) + len(top.lengths)))
    children = np.column_stack((leaf[top.first], leaf[top.second])).tolist()
    for pair in children:
        left, right = pair[:] = _highest(parent, pair[0]), _highest(parent, pair[1])
        parent[left] = parent[right] = len(sizes)
        sizes.append(sizes[left] + sizes[right])
        node_labels.append(node_labels[left] if node_labels[left] == node_labels[right] else -1)
    pairs = np.array(children, dtype=np.intp).reshape(-1, 2)
    return DendrogramTop(pairs, top.lengths, np.array(sizes), np.array(node_labels, dtype=np.intp), cut_height)


def _highest(parent: list[int], node: int) -> int:
    while parent[node] != node:
        node = parent[node]
    return node
