"""The distinct places of a point set, which is what every method works on.

Sorted and with stacked points merged, the input no longer has a row order for a result to depend on,
and 100,000 points on one spot cost as much as one.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .checks import as_points
from .groups import equal_rows


@dataclass(frozen=True)
class Places:
    coordinates: np.ndarray
    """(m, d), in lexicographic order: to prefer the lower index is to break a tie by coordinates."""
    weights: np.ndarray
    """The number of points on each place, as floats."""
    of_points: np.ndarray
    """The place of each input point: `values[places.of_points]` turns values per place into values per point."""

    def __len__(self) -> int:
        return len(self.coordinates)


def distinct_places(points: ArrayLike) -> Places:
    array = as_points(points)
    stacks = equal_rows(array)
    # Adding zero turns -0.0 into 0.0, whichever of the two came first.
    return Places(array.take(stacks.firsts, axis=0) + 0.0, stacks.sizes.astype(np.float64), stacks.of_rows())
