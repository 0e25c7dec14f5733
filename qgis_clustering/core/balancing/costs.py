"""What it costs to give a unit of each point's load to each of some fixed centres."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Union

import numpy as np
from scipy.spatial.distance import cdist

from ..base.parallel import each, pieces
from ..base.progress import Progress
from ..base.vectors import squared_lengths
from ..centers.steps import nearest_centers


@dataclass(frozen=True, eq=False)
class SquaredDistances:
    points: np.ndarray
    centers: np.ndarray

    def take(self, rows: np.ndarray) -> SquaredDistances:
        return SquaredDistances(self.points.take(rows, axis=0), self.centers)

    def starts_stack(self) -> np.ndarray:
        """Whether each point but the first is on another place than the one before it."""
        return np.diff(self.points, axis=0).any(axis=1)

    def table(self, centers: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """From each of these centres to each of these points."""
        return cdist(self.centers[centers], self.points.take(rows, axis=0), "sqeuclidean")

    def paired(self, centers: np.ndarray) -> np.ndarray:
        """To each point from the centre that is named for it."""
        return squared_lengths(self.points - self.centers.take(centers, axis=0))

    def cheapest(self, prices: np.ndarray | None, progress: Progress) -> np.ndarray:
        """The centre of each point for which cost plus price is least."""
        if prices is None:
            return nearest_centers(self.points, self.centers, progress)[0]
        # A price acts as a height above the map, so a nearest-neighbour search finds the cheapest centre.
        raised = np.column_stack((self.centers, np.sqrt(prices - prices.min())))
        return nearest_centers(np.column_stack((self.points, np.zeros(len(self.points)))), raised, progress)[0]


@dataclass(frozen=True, eq=False)
class ListedCosts:
    """The same questions, answered from a list, such as one of the ways along a network."""

    places: np.ndarray
    """The row of `costs` for each point."""
    costs: np.ndarray
    """(places, centres)"""

    def take(self, rows: np.ndarray) -> ListedCosts:
        return ListedCosts(self.places[rows], self.costs)

    def starts_stack(self) -> np.ndarray:
        return np.diff(self.places) != 0

    def table(self, centers: np.ndarray, rows: np.ndarray) -> np.ndarray:
        return self.costs[self.places[rows], centers[:, None]]

    def paired(self, centers: np.ndarray) -> np.ndarray:
        return self.costs[self.places, centers]

    def cheapest(self, prices: np.ndarray | None, progress: Progress) -> np.ndarray:
        def of(rows: slice) -> np.ndarray:
            return (self.costs.take(self.places[rows], axis=0) + (0 if prices is None else prices)).argmin(axis=1)

        return np.concatenate(each(of, pieces(len(self.places), self.costs.shape[1]), progress))


Costs = Union[SquaredDistances, ListedCosts]
