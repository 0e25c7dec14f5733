"""The clusters that a field of the input names, whichever tool wrote it."""

from __future__ import annotations

import math

import numpy as np

from ...core import NOISE
from ...core.base.progress import Progress, along, part
from .numbers import is_missing, text_of


def as_labels(values: list, progress: Progress) -> tuple[np.ndarray, list]:
    """A code from 0 for each point, or -1 for noise, and the value that each code stands for, in rising order.

    NULL, empty text and -1 are noise. Among numbers, so are words for a missing value, such as R's NA.
    """
    numbers = {
        value: _number(value)
        for value in along(set(values), part(progress, 0, 0.8))
        if value == value and text_of(value)
    }
    ids = [value for value, number in numbers.items() if number != NOISE]
    if all(is_missing(text_of(value)) for value in ids if numbers[value] == math.inf):
        ids = [value for value in ids if numbers[value] != math.inf]
    ids.sort(key=str)
    progress(0.8)
    ids.sort(key=numbers.__getitem__)
    progress(0.9)
    codes = {value: code for code, value in enumerate(ids)}
    return np.array([codes.get(value, NOISE) for value in values], dtype=np.intp), ids


def _number(value: object) -> float:
    """Infinite for a word, which so comes after all numbers."""
    try:
        number = float(text_of(value))
    except ValueError:
        return math.inf
    return number if math.isfinite(number) else math.inf
