"""Places sorted into cells so small that any two in one cell are neighbours, and the cells around a spot."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from ..base.parallel import each, pieces
from ..base.progress import Progress, part
from ..base.runs import ranges, run_starts
from ..spaces.grid import cell_positions, occupied_cells
from .neighborhoods import Neighborhood

# Squares of gaps below this are lost to underflow.
_TINY = 1e-150


class CellRuns(NamedTuple):
    """Query `query[i]` has to look in the cells from `first[i]` up to `stop[i]`. Queries come in rising order."""

    query: np.ndarray
    first: np.ndarray
    stop: np.ndarray

    def where(self, chosen: np.ndarray) -> CellRuns:
        rows = np.flatnonzero(chosen)
        return CellRuns(self.query[rows], self.first[rows], self.stop[rows])

    def pairs(self) -> tuple[np.ndarray, np.ndarray]:
        """A query and a cell, for every cell of every run."""
        sizes = self.stop - self.first
        return np.repeat(self.query, sizes), ranges(self.first, sizes)


class Axis:
    """Numbers the slices of the grid along one column, from 0 to below `span`. A greater value never gets less."""

    def __init__(self, points: np.ndarray, column: int, neighborhood: Neighborhood) -> None:
        self.column = column
        self.reach = neighborhood.reaches[column] * (1 + 1e-12) + _TINY
        self.side = max(neighborhood.sides[column], _TINY) * (1 - 1e-5)
        values = points[:, column]
        self._low, self._high = values.min(), values.max()
        self._is_vast = max(-self._low, self._high) > self.side * 2**32
        if self._is_vast:  # too many slices to number them all, so only the occupied ones are
            self._occupied = np.unique(self._vast_slices(values))
        self.span = int(self.positions(np.array([self._high]))[0]) + 1

    def positions(self, values: np.ndarray) -> np.ndarray:
        values = values.clip(self._low, self._high)
        if self._is_vast:
            return np.searchsorted(self._occupied, self._vast_slices(values))
        return cell_positions(values, self.side).astype(np.int64) - math.floor(self._low / self.side)

    def _vast_slices(self, values: np.ndarray) -> np.ndarray:
        # The margin on `side` absorbs rounding up to 2**34. Beyond, a power of two divides without rounding.
        slices = cell_positions(values, self.side)
        return np.where(np.abs(slices) < 2**34, slices, cell_positions(values, 2.0 ** (math.frexp(self.side)[1] - 1)))


class Cells:
    """Cell c holds the rows from `bounds[c]` up to `bounds[c + 1]` of `points`; `place` names each row's place.

    Cells are in lexicographic order of their positions, so those that differ only along the last of `axes` are
    consecutive, and so are their rows.
    """

    def __init__(
        self, axes: list[Axis], positions: np.ndarray, sizes: np.ndarray, place: np.ndarray, points: np.ndarray
    ) -> None:
        self.axes, self.positions, self.sizes, self.place, self.points = axes, positions, sizes, place, points
        self.bounds = np.concatenate(([0], np.cumsum(sizes)))
        # For each axis, the distinct positions up to that axis: each is numbered among its like, and extends a parent.
        self._levels = []
        parent = np.zeros(len(sizes), dtype=np.int64)
        for axis, position in zip(axes, positions):
            keys = parent * axis.span + position
            starts = run_starts(keys)
            self._levels.append(keys[starts])
            parent = np.repeat(np.arange(len(starts), dtype=np.int64), np.diff(starts, append=len(keys)))

    def __len__(self) -> int:
        return len(self.sizes)

    def only(self, chosen: np.ndarray) -> Cells:
        """The cells of the chosen rows alone."""
        rows = np.flatnonzero(chosen)
        sizes = np.add.reduceat(chosen, self.bounds[:-1], dtype=np.intp)
        kept = np.flatnonzero(sizes)
        positions = self.positions.take(kept, axis=1)
        return Cells(self.axes, positions, sizes[kept], self.place[rows], self.points.take(rows, axis=0))

    def rows_of(self, cells: np.ndarray) -> np.ndarray:
        return ranges(self.bounds[cells], self.sizes[cells])

    def around(self, low: np.ndarray, high: np.ndarray, *, only_ahead: bool = False) -> CellRuns:
        """For each box from `low` to `high`, the cells that can hold a neighbour of a point in it.

        They are narrowed down axis by axis, so empty parts of the grid cost nothing. `only_ahead` leaves out
        the cells that lie before the box on the first axis.
        """
        query, parent = np.arange(len(low)), np.zeros(len(low), dtype=np.int64)
        for axis, keys in zip(self.axes, self._levels):
            base = parent * axis.span
            behind = 0 if only_ahead and axis is self.axes[0] else axis.reach
            least = base + axis.positions(low[:, axis.column] - behind)[query]
            most = base + axis.positions(high[:, axis.column] + axis.reach)[query]
            runs = CellRuns(query, *_between(keys, least, most))
            if axis is not self.axes[-1]:
                query, parent = runs.pairs()
        return runs.where(runs.first < runs.stop)

    def pieces(self, queries: int) -> list[slice]:
        """Slices of so many queries that the cells around them stay few."""
        return pieces(queries, 4 << min(len(self.axes), 6))


def sort_into_cells(points: np.ndarray, neighborhood: Neighborhood, progress: Progress) -> Cells:
    # The last column leads: where it is time, it rules out the most.
    axes = each(lambda column: Axis(points, column, neighborhood), range(points.shape[1])[::-1], part(progress, 0, 0.1))
    positions = np.empty(points.shape[::-1], dtype=np.int64)

    def locate(rows: slice) -> None:
        positions[:, rows] = [axis.positions(points[rows, axis.column]) for axis in axes]

    each(locate, pieces(len(points), 2), part(progress, 0.1, 0.3))
    cells = occupied_cells(positions.T)
    progress(0.7)
    return Cells(axes, positions.take(cells.firsts, axis=1), cells.sizes, cells.order, points.take(cells.order, axis=0))


def _between(keys: np.ndarray, least: np.ndarray, most: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Where the sorted keys from `least` to `most` start and stop. Only the stretch that matters is searched."""
    if not len(least):
        return least, most
    start, stop = keys.searchsorted([least.min(), most.max() + 1])
    stretch = keys[start:stop]
    return start + stretch.searchsorted(least), start + stretch.searchsorted(most, "right")
