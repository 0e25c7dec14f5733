"""The circles of a scan: around every place, one through each other place, up to a limit."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from ..base.vectors import lengths
from ..spaces.neighbors import build_tree

# Distances that differ by less than this share are equal, as on a grid.
_ROUNDING = 1e-9


@dataclass(frozen=True, eq=False)
class Growth:
    """A row for each centre, and a column for each step by which its circle grows."""

    places: np.ndarray
    """The place that the step takes in."""
    radii: np.ndarray
    at_risk: np.ndarray
    """The sum so far."""
    is_circle: np.ndarray
    """False past the limit, and where the next place is just as far: no circle parts the two."""


class Circles:
    def __init__(self, coordinates: np.ndarray, at_risk: np.ndarray, max_share: float, max_radius: float) -> None:
        self.coordinates, self.at_risk, self._tree = coordinates, at_risk, build_tree(coordinates)
        self._most, self._reach = at_risk.sum() * max_share / 100 * (1 + _ROUNDING), max_radius * (1 + _ROUNDING)

    def __len__(self) -> int:
        return len(self.coordinates)

    def batches(self, size: int) -> list[np.ndarray]:
        """All centres, in batches of near ones."""
        return [self._tree.indices[start : start + size] for start in range(0, len(self), size)]

    def candidates(self, centers: np.ndarray) -> np.ndarray:
        """The places that a circle around any of the centres might reach."""
        if self._reach == np.inf:
            return np.arange(len(self))
        middle = self.coordinates[centers].mean(axis=0)
        reach = (self._reach + lengths(self.coordinates[centers] - middle).max()) * (1 + _ROUNDING)
        return np.array(self._tree.query_ball_point(middle, reach, return_sorted=True))

    def inside(self, center: int, radius: float) -> list[int]:
        return self._tree.query_ball_point(self.coordinates[center], radius * (1 + _ROUNDING / 2))

    def around(self, centers: np.ndarray) -> Growth:
        near = self.candidates(centers)
        distances = cdist(self.coordinates[centers], self.coordinates[near])
        order = np.argsort(distances, axis=1)
        places, radii = near[order], np.take_along_axis(distances, order, axis=1)
        at_risk = np.cumsum(self.at_risk[places], axis=1)
        is_circle = (at_risk <= self._most) & (radii <= self._reach)
        is_circle[:, :-1] &= radii[:, 1:] > radii[:, :-1] * (1 + _ROUNDING)
        steps = np.flatnonzero(is_circle.any(axis=0)).max(initial=0) + 1
        return Growth(places[:, :steps], radii[:, :steps], at_risk[:, :steps], is_circle[:, :steps])
