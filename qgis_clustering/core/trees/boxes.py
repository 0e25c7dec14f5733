"""A k-d tree as flat arrays, so that a search can visit many nodes in one step."""

from __future__ import annotations

import numpy as np
from scipy.spatial import cKDTree

from ..base.runs import ranges
from ..base.vectors import lengths


class Boxes:
    """The nodes of a k-d tree, with their tight bounding boxes. Node 0 is the root.

    `points` are in the tree's order. Each is a node too: point p is node `branches + p`, a child of its leaf.
    """

    def __init__(self, tree: cKDTree, points: np.ndarray) -> None:
        starts, sizes, is_fork, levels = _breadth_first(tree)
        self.branches = len(starts)
        self.first_point = np.concatenate((starts, np.arange(tree.n)))
        self._first_child = np.where(is_fork, 2 * np.cumsum(is_fork) - 1, self.branches + starts)
        self._children = np.where(is_fork, 2, sizes)
        leaves = np.flatnonzero(~is_fork)
        self._leaves = leaves[np.argsort(starts[leaves])]
        self._forks_by_level = np.split(np.flatnonzero(is_fork), np.cumsum(is_fork)[levels])
        self._low, self._high = self.reduce(np.minimum, points), self.reduce(np.maximum, points)
        self._width = lengths(self._high - self._low)
        self._width[self.branches :] = -1

    def reduce(self, combine: np.ufunc, values: np.ndarray) -> np.ndarray:
        """For each node, the values of its points combined."""
        result = np.concatenate((np.empty((self.branches, *values.shape[1:]), values.dtype), values))
        result[self._leaves] = combine.reduceat(values, self.first_point[self._leaves])
        for forks in reversed(self._forks_by_level):
            child = self._first_child[forks]
            result[forks] = combine(result[child], result[child + 1])
        return result

    def gaps(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """For each pair of nodes, a distance that no point of one and point of the other fall below."""
        ahead = self._low.take(first, axis=0) - self._high.take(second, axis=0)
        behind = self._low.take(second, axis=0) - self._high.take(first, axis=0)
        return lengths(np.maximum(np.maximum(ahead, behind), 0))

    def split(self, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The pairs that result when the wider node of each gives way to its children. Pairs of points drop out."""
        first_width, second_width = self._width[first], self._width[second]
        split_first = np.flatnonzero(first_width > second_width)
        split_second = np.flatnonzero((first_width <= second_width) & (second_width >= 0))
        new_first, old_second = self._descend(first[split_first], second[split_first])
        new_second, old_first = self._descend(second[split_second], first[split_second])
        return np.concatenate((new_first, old_first)), np.concatenate((old_second, new_second))

    def _descend(self, parents: np.ndarray, partners: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        counts = self._children[parents]
        return ranges(self._first_child[parents], counts), np.repeat(partners, counts)


def _breadth_first(tree: cKDTree) -> tuple[np.ndarray, np.ndarray, np.ndarray, np.ndarray]:
    """Each node's first point, its number of points and whether it has two children; the last node of each level."""
    nodes, starts = [tree.tree], np.zeros(1, dtype=np.intp)
    levels = []
    while nodes:
        sizes = np.array([node.children for node in nodes])
        is_fork = np.array([node.split_dim >= 0 for node in nodes])
        levels.append((starts, sizes, is_fork))
        nodes = [child for node in nodes if node.split_dim >= 0 for child in (node.lesser, node.greater)]
        starts = np.repeat(starts[is_fork], 2)
        starts[1::2] += np.array([node.children for node in nodes[::2]], dtype=np.intp)
    starts, sizes, is_fork = (np.concatenate(column) for column in zip(*levels))
    return starts, sizes, is_fork, np.cumsum([len(level[0]) for level in levels]) - 1
