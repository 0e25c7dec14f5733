"""Points sorted into the cells of a square grid."""

from __future__ import annotations

import numpy as np

from ..base.runs import Groups, equal_keys, equal_rows


def cell_positions(points: np.ndarray, side: float) -> np.ndarray:
    """The whole-number position of each point's cell, as floats, which a far outlier cannot overflow."""
    positions = points / side
    return np.floor(positions, out=positions)


def occupied_cells(positions: np.ndarray) -> Groups:
    """The points of each occupied cell, with the cells in lexicographic order."""
    keys, cells = _cell_keys(positions)
    return equal_rows(positions) if keys is None else equal_keys(keys, cells)


def cell_numbers(positions: np.ndarray) -> np.ndarray:
    """Which of the `occupied_cells` each point is in. In a small grid, that takes no sort."""
    keys, cells = _cell_keys(positions)
    if keys is None:
        return equal_rows(positions).of_rows()
    if cells > len(positions):
        return equal_keys(keys, cells).of_rows()
    keys = keys.astype(np.intp)
    return (np.cumsum(np.bincount(keys) > 0) - 1)[keys]


def _cell_keys(positions: np.ndarray) -> tuple[np.ndarray | None, float]:
    """The place of each point's cell among all those of the grid, and their number. None if they are too many."""
    keys, cells = np.zeros(len(positions)), 1.0
    for column in positions.T:
        low = column.min()
        span = column.max() - low + 1
        cells *= float(span)
        if cells > 2**53:
            return None, cells
        keys *= span
        keys += column - low
    return keys, cells
