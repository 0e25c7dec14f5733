"""A k-d tree inside each crowded cell, so that a search can take or leave many points at once."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress
from ..base.runs import ranges
from .cells import Cells

LEAF_SIZE = 12


class CellTrees:
    """The trees of the wanted cells. Node n holds `sizes[n]` rows of the cells, from `rows[starts[n]]` on.

    The tree of cell c starts at node `root[c]`. A node above `LEAF_SIZE` has the children `child[n]` and the next.
    """

    def __init__(self, cells: Cells, wanted: np.ndarray, weights: np.ndarray, progress: Progress) -> None:
        self.root = np.cumsum(wanted) - 1
        self.rows = cells.rows_of(np.flatnonzero(wanted))
        sides = np.array([axis.side for axis in sorted(cells.axes, key=lambda axis: axis.column)])
        sizes = cells.sizes[wanted]
        starts = np.cumsum(sizes) - sizes
        levels: list[tuple[np.ndarray, ...]] = []
        while len(sizes):
            slots, offsets = ranges(starts, sizes), np.cumsum(sizes) - sizes
            rows = self.rows[slots]
            points = cells.points.take(rows, axis=0)
            low, high = np.minimum.reduceat(points, offsets), np.maximum.reduceat(points, offsets)
            levels.append((starts, sizes, low, high, np.add.reduceat(weights[rows], offsets)))
            progress(1 - 0.9 ** len(levels))
            is_upper = _in_upper_half(points, sizes, low, high, sides)
            lower = sizes - np.add.reduceat(is_upper, offsets, dtype=np.intp)
            self.rows[ranges(starts, lower)] = rows.compress(~is_upper)
            self.rows[ranges(starts + lower, sizes - lower)] = rows.compress(is_upper)
            forks = sizes > LEAF_SIZE
            starts = np.column_stack((starts, starts + lower))[forks].ravel()
            sizes = np.column_stack((lower, sizes - lower))[forks].ravel()
        self.starts, self.sizes, self._low, self._high, self.weights = map(np.concatenate, zip(*levels))
        self.child = np.count_nonzero(wanted) + 2 * np.cumsum(self.sizes > LEAF_SIZE) - 2

    def gaps(self, points: np.ndarray, nodes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The least and the greatest gaps between each point and the box of its node."""
        before, beyond = self._low.take(nodes, axis=0) - points, points - self._high.take(nodes, axis=0)
        return np.maximum(np.maximum(before, beyond), 0), np.minimum(before, beyond)


def _in_upper_half(
    points: np.ndarray, sizes: np.ndarray, low: np.ndarray, high: np.ndarray, sides: np.ndarray
) -> np.ndarray:
    """Which points lie past the middle of their box, along the axis on which it fills most of a cell."""
    nodes = np.arange(len(sizes))
    axis = np.where(high > low, (high - low) / sides, -1).argmax(axis=1)
    low, high = low[nodes, axis], high[nodes, axis]
    # Kept below the top, where rounding can put it, the middle leaves neither half empty.
    middle = np.minimum((low + high) / 2, np.nextafter(high, low))
    return points.ravel()[np.arange(0, points.size, len(sides)) + np.repeat(axis, sizes)] > np.repeat(middle, sizes)
