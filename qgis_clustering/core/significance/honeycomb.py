"""The geometry of a grid of hexagons. A cell is a column and a row. Each row is half a cell right of the last."""

from __future__ import annotations

import math

import numpy as np

from ..base.parallel import each, pieces
from ..base.progress import Progress
from ..base.runs import equal_rows, ranges
from ..spaces.adjacency import Adjacency, linking
from .ground import spans_within

_ROW = math.sqrt(3) / 2
# A hexagon's share of ground is measured at this many spots across, on this many lines for each row of hexagons.
_ACROSS, _LINES = 4, 6
# In halves of a column and thirds of a row. As whole numbers, they give neighbours exactly the same corners.
_CORNERS = np.array([(1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1)])


def size_for(area: float, count: float) -> float:
    """Of that many hexagons, to two digits."""
    return float(f"{math.sqrt(area / count / _ROW):.2g}")


def centers_and_corners(cells: np.ndarray, size: float) -> tuple[np.ndarray, np.ndarray]:
    middles, steps = cells @ np.array([(2, 0), (1, 3)]), np.array((1 / 2, _ROW / 3)) * size
    return middles * steps, (middles[:, None] + _CORNERS) * steps


def adjacency(cells: np.ndarray) -> Adjacency:
    """Of cells in rising order."""
    column, row = (cells - cells.min(axis=0)).T
    height = int(row.max()) + 2
    keys = column * height + row
    wanted = keys + np.array([[1], [height - 1], [height]])
    found = keys.searchsorted(wanted)
    exists = keys.take(found, mode="clip") == wanted
    return linking(len(keys), np.nonzero(exists)[1], found[exists])


def cells_of(points: np.ndarray) -> np.ndarray:
    """The hexagon of size 1 that holds each point: the nearer of the nearest in the rows below and above."""
    x, y = points.T
    rows = np.floor(y / _ROW) + np.array([[0], [1]])
    columns = np.floor(x - rows / 2 + 0.5)
    below, above = (x - columns - rows / 2) ** 2 + (y - rows * _ROW) ** 2
    return np.where(above < below, (columns[1], rows[1]), (columns[0], rows[0])).T.astype(np.int64)


def shares_within(edges: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """The cells of size 1 that polygons cover, and how much of each. A cell may come in several shares."""
    # The grid is shifted so that no spot falls on a hexagon's side.
    scale, shift = np.array((_ACROSS, _LINES / _ROW)), np.array((0.3, 0.5))
    line, left, right = spans_within(edges * scale - shift)
    first, sizes = np.ceil(left).astype(np.int64), (np.ceil(right) - np.ceil(left)).astype(np.int64)

    def count(spans: slice) -> tuple[np.ndarray, np.ndarray]:
        spots = np.column_stack((ranges(first[spans], sizes[spans]), np.repeat(line[spans], sizes[spans])))
        cells = cells_of((spots + shift) / scale)
        groups = equal_rows(cells)
        return cells[groups.firsts], groups.sizes

    cells, counts = zip(*each(count, pieces(len(line), int(sizes.sum()) // max(1, len(line))), progress))
    return np.concatenate(cells), np.concatenate(counts) / (_ACROSS * _LINES)
