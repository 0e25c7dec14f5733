"""One space for location and attributes."""

from __future__ import annotations

import math

import numpy as np


def blend(points: np.ndarray, attributes: np.ndarray, share: float) -> np.ndarray:
    """Points whose total variance is 1, of which `share` lies in the attributes, equally, and the rest in the location.

    The location is scaled as a whole, so that its shapes stay. An attribute that never varies is left out.
    """
    location = _centered(points)
    varying = _centered(attributes[:, (attributes != attributes[:1]).any(axis=0)])
    parts = [np.zeros((len(points), 0))]
    if share < 1 and (spread := _mean((location**2).sum(axis=1))):
        parts.append(location * math.sqrt((1 - share) / spread))
    if share > 0 and varying.size:
        parts.append(varying * np.sqrt([share / varying.shape[1] / _mean(column**2) for column in varying.T]))
    return np.hstack(parts) if len(parts) > 1 else np.zeros((len(points), 1))


def _centered(values: np.ndarray) -> np.ndarray:
    return values - [_mean(column) for column in values.T]


def _mean(values: np.ndarray) -> float:
    # Summed in sorted order, as rounding must not depend on the order of the rows.
    return float(np.sort(values).sum()) / max(1, len(values))
