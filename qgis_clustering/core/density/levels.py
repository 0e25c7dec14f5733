"""The level of density on which the clusters stand."""

from __future__ import annotations

import math

import numpy as np


def usual_by_area(radii: np.ndarray) -> float:
    """The k-distance on most of the ground: the median by area, with the last hundredth left out as strays."""
    rising = np.sort(radii)[: math.ceil(0.99 * len(radii))]
    areas = np.cumsum(rising**2)
    return float(rising[areas.searchsorted(areas[-1] / 2)]) if len(rising) else 0.0
