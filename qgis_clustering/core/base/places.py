"""The distinct places of a point set, which is what every method works on.

Sorted and with stacked points merged, the input no longer has a row order for a result to depend on,
and 100,000 points on one spot cost as much as one.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike

from .checks import InputError, Phrase, as_points
from .progress import Progress, silent
from .runs import equal_rows

# Weighted squared distances, summed over all points, must not overflow.
LARGEST_WEIGHT = 1e100
# What a weightless place weighs beside the lightest other one: too little to change a sum, but safe to divide by.
NEGLIGIBLE = 1e-30


@dataclass(frozen=True)
class Places:
    coordinates: np.ndarray
    """(m, d), in lexicographic order: to prefer the lower index is to break a tie by coordinates."""
    weights: np.ndarray
    """The summed weight of each place, always above zero. Without weights, its number of points, as floats."""
    of_points: np.ndarray
    """The place of each input point: `values[places.of_points]` turns values per place into values per point."""
    weightless: np.ndarray = field(default_factory=lambda: np.empty(0, dtype=np.intp))
    """The places whose points all weigh 0. Where all places do, none is listed: they count alike."""

    def __len__(self) -> int:
        return len(self.coordinates)

    @cached_property
    def counts(self) -> np.ndarray:
        """The number of points on each place, whatever they weigh."""
        return np.bincount(self.of_points, minlength=len(self))

    def weighty(self) -> tuple[np.ndarray, np.ndarray]:
        """The coordinates and weights of all but the weightless places."""
        if not len(self.weightless):
            return self.coordinates, self.weights
        return np.delete(self.coordinates, self.weightless, axis=0), np.delete(self.weights, self.weightless)

    def with_weightless(self, of_weighty: np.ndarray, of_weightless: np.ndarray) -> np.ndarray:
        """A value for every place, from those for the two kinds."""
        return np.insert(of_weighty, self.weightless - np.arange(len(self.weightless)), of_weightless)


def distinct_places(points: ArrayLike, weights: ArrayLike | None = None, progress: Progress = silent) -> Places:
    """A point of weight 3 acts as three stacked points. One of weight 0 counts for nothing, but keeps its place."""
    array = as_points(points)
    stacks = equal_rows(array)
    progress(0.6)
    of_points, counts = stacks.of_rows(), stacks.sizes
    totals = counts if weights is None else _stack_sums(as_weights(weights, len(array)), of_points, counts)
    progress(0.8)
    coordinates = array.take(stacks.firsts, axis=0)
    coordinates += 0.0  # turns -0.0 into 0.0, whichever of the two came first
    if totals.all():
        return Places(coordinates, totals.astype(np.float64), of_points)
    return Places(coordinates, _above_zero(totals), of_points, np.flatnonzero((totals == 0) & totals.any()))


def as_weights(weights: ArrayLike, points: int, largest: float = LARGEST_WEIGHT) -> np.ndarray:
    """The weights as float64: one for each point, finite and not negative."""
    try:
        array = np.asarray(weights, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise InputError("weights must be numbers") from error
    if array.shape != (points,):
        raise InputError(f"weights must have the shape ({points},), one for each point, not {array.shape}")
    if points and not 0 <= array.min() <= array.max() <= largest:
        raise InputError(Phrase("The weights must be numbers from 0 to {largest}.", largest=largest))
    return array


def _stack_sums(weights: np.ndarray, of_points: np.ndarray, counts: np.ndarray) -> np.ndarray:
    # Rounding makes a sum of three or more depend on their order, so those are added from the lightest up.
    rows = np.arange(len(weights))
    in_tall_stack = np.flatnonzero(counts[of_points] > 2)
    rows[in_tall_stack] = in_tall_stack[np.argsort(weights[in_tall_stack])]
    return np.bincount(of_points[rows], weights[rows])


def _above_zero(weights: np.ndarray) -> np.ndarray:
    lightest = weights.min(where=weights > 0, initial=1)
    return np.where(weights > 0, weights, max(lightest * NEGLIGIBLE, float(np.finfo(np.float64).tiny)))
