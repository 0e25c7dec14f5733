"""Argument checks that every method shares."""

from __future__ import annotations

import math
import numbers
from collections.abc import Callable, Collection

import numpy as np
from numpy.typing import ArrayLike

# Squared distances, summed over all points, must not overflow.
LARGEST_COORDINATE = 1e100


class Phrase:
    """Part of a message that can reach the users of a tool. Give a literal template, so that it can be translated."""

    def __init__(self, template: str, **figures: float) -> None:
        self.template, self.figures = template, figures


class InputError(ValueError):
    """The points or a parameter cannot be used. It says why in phrases, or in plain text if only code can cause it."""

    def __str__(self) -> str:
        return self.worded(str, "{:,.10g}".format)

    def worded(self, translate: Callable[[str], str], write: Callable[[float], str]) -> str:
        return " ".join(
            translate(part.template).format(**{name: write(value) for name, value in part.figures.items()})
            if isinstance(part, Phrase)
            else str(part)
            for part in self.args
        )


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


def require_choice(name: str, value: str, choices: Collection[str]) -> None:
    if not isinstance(value, str) or value not in choices:
        raise InputError(f"{name} must be one of {', '.join(choices)}, not {value!r}")


def require_count_or_distance(clusters: int | None, name: str, distance: float | None) -> None:
    """For a method that stops either at a number of clusters or at the distance called `name`."""
    if distance is None and clusters is not None:
        require_count("clusters", clusters)
    elif clusters is None and distance is not None:
        require_distance(name, distance)
    else:
        raise InputError(f"give either clusters or {name}")
