"""The neighbourhoods and core distances on which HDBSCAN and OPTICS stand."""

from __future__ import annotations

import math
from typing import Callable, TypeVar

import numpy as np

from ..neighbors import build_tree, lengths, nearest
from ..parallel import each, pieces
from ..places import Places
from ..progress import Progress

Digested = TypeVar("Digested")


class Neighborhoods:
    """Around each place, the nearest places: enough to hold `size` points, which the input must have in all."""

    def __init__(self, places: Places, size: int) -> None:
        self.places, self.size = places, size
        self._tree = build_tree(places.coordinates)
        self._k = min(len(places), math.ceil(size / places.weights.min()))

    def core_distances(self, progress: Progress) -> np.ndarray:
        """The radius around each place that holds `size` points, its own included."""
        coordinates, weights = self.places.coordinates, self.places.weights

        def radius(own: np.ndarray, _: np.ndarray, near: np.ndarray) -> np.ndarray:
            too_few = (weights[near[:, :-1]].cumsum(axis=1) < self.size).sum(axis=1)
            # Measured as the spanning tree measures edges, so that a tie between the two is exact.
            return lengths(coordinates[own] - coordinates[near[np.arange(len(own)), too_few]])

        cores = np.empty(len(self.places))
        cores[self._tree.indices] = np.concatenate(self.visit(radius, progress))
        return cores

    def visit(
        self, digest: Callable[[np.ndarray, np.ndarray, np.ndarray], Digested], progress: Progress
    ) -> list[Digested]:
        """`digest(own, distances, near)` for one batch of places after another, with a row for each place."""

        def digest_batch(rows: slice) -> Digested:
            own = self._tree.indices[rows]
            return digest(own, *nearest(self._tree, self.places.coordinates.take(own, axis=0), self._k))

        return each(digest_batch, pieces(len(self.places), self._k + 3), progress)
