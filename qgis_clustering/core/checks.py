"""Argument checks that every method shares."""

from __future__ import annotations

import math
import numbers

import numpy as np
from numpy.typing import ArrayLike

# Squared distances, summed over all points, must not overflow.
LARGEST_COORDINATE = 1e100


class InputError(ValueError):
    """The points or a parameter cannot be used; the message says why."""


def as_points(points: ArrayLike) -> np.ndarray:
    """The points as a finite (n, d) array of float64."""
    array = np.asarray(points, dtype=np.float64)
    if array.ndim != 2 or array.shape[1] == 0:
        raise InputError(f"points must have the shape (n, d), not {array.shape}")
    if array.size and not -LARGEST_COORDINATE <= array.min() <= array.max() <= LARGEST_COORDINATE:
        raise InputError(f"points must be finite and within {LARGEST_COORDINATE:g} of zero")
    return array


def require_count(name: str, value: int, least: int = 1) -> None:
    if not isinstance(value, numbers.Integral) or value < least:
        raise InputError(f"{name} must be a whole number of at least {least}, not {value!r}")


def require_distance(name: str, value: float) -> None:
    if not isinstance(value, numbers.Real) or not 0 <= float(value) < math.inf:
        raise InputError(f"{name} must be a finite distance of 0 or more, not {value!r}")
