"""One space for location and attributes."""

from __future__ import annotations

import math

import numpy as np

from ..base.parallel import each
from ..base.progress import Progress, silent


def blend(points: np.ndarray, attributes: np.ndarray, share: float, progress: Progress = silent) -> np.ndarray:
    """Points whose total variance is 1, of which `share` lies in the attributes, equally, and the rest in the location.

    The location is scaled as a whole, so that its shapes stay. An attribute that never varies is left out.
    """
    location = points - [_mean(column) for column in points.T]
    spread = _mean((location**2).sum(axis=1)) if share < 1 else 0
    axes = list(location.T * math.sqrt((1 - share) / spread)) if spread else []
    varying = [column for column in attributes.T if share > 0 and (column != column[:1]).any()]

    def standardised(column: np.ndarray) -> np.ndarray:
        column = np.ldexp(column, -np.frexp(np.abs(column).max())[1])  # exactly, to near 1, so that squares fit
        offsets = column - _mean(column)
        return offsets * math.sqrt(share / len(varying) / _mean(offsets**2))

    axes += each(standardised, varying, progress)
    return np.column_stack(axes) if axes else np.zeros((len(points), 1))


def _mean(values: np.ndarray) -> float:
    # Summed in sorted order, as rounding must not depend on the order of the rows.
    return float(np.sort(values).sum()) / max(1, len(values))
