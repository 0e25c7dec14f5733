"""Argument checks that the tests of significance share."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import LARGEST_COORDINATE, InputError, Phrase


def as_values(name: str, values: ArrayLike, rows: int) -> np.ndarray:
    """One finite number for each row, as float64."""
    array = np.asarray(values)
    if array.dtype.kind not in "biuf" or array.shape != (rows,):
        raise InputError(f"{name} must be {rows} numbers, one for each point, not {array.shape} of {array.dtype}")
    array = array.astype(np.float64)
    if not (np.abs(array) <= LARGEST_COORDINATE).all():
        raise InputError(Phrase("The values must be numbers within {largest} of zero.", largest=LARGEST_COORDINATE))
    return array


def require_significance(significance: float) -> None:
    if not 0 < significance <= 1:
        raise InputError(Phrase("SIGNIFICANCE must be above 0 and at most 1. The usual value is 0.05."))
