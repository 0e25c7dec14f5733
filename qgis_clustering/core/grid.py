"""Points sorted into the cells of a square grid."""

from __future__ import annotations

import numpy as np

from .groups import Groups, equal_keys, equal_rows


def cell_positions(points: np.ndarray, side: float) -> np.ndarray:
    """The whole-number position of each point's cell, as floats, which a far outlier cannot overflow."""
    positions = points / side
    return np.floor(positions, out=positions)


def occupied_cells(positions: np.ndarray) -> Groups:
    """The points of each occupied cell, with the cells in lexicographic order."""
    key, cells = np.zeros(len(positions)), 1.0
    for column in positions.T:
        low = column.min()
        span = column.max() - low + 1
        cells *= float(span)
        if cells > 2**53:  # too many to number exactly
            return equal_rows(positions)
        key *= span
        key += column - low
    return equal_keys(key, cells)
