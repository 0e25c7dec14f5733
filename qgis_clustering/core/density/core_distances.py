"""The distances to the nearest places, on which HDBSCAN, OPTICS and the k-distance curve stand."""

from __future__ import annotations

import math
from typing import Callable, TypeVar

import numpy as np

from ..base.checks import InputError, Phrase
from ..base.parallel import each
from ..base.places import Places
from ..base.progress import Progress, part
from ..base.vectors import lengths
from ..spaces.neighbors import build_tree, nearest, query_pieces
from ..trees.edges import Edges
from ..trees.few import FEW_PLACES
from ..trees.graph import NEIGHBORS_WITH_CORES
from ..trees.spanning import cores_and_spanning_tree, spanning_tree
from .far_neighbors import farthest_needed

# From so many neighbours up, and in up to three dimensions, it is quicker not to list them.
_MANY = 250
# In more dimensions, the places times their neighbours are limited, to a run of some minutes.
MOST_LISTED = 2_000_000_000

Digested = TypeVar("Digested")
Digest = Callable[[np.ndarray, np.ndarray, np.ndarray], Digested]


class NearestPlaces:
    """Around each place, the nearest places: enough to hold `size` points, which the input must have in all."""

    def __init__(self, places: Places, size: int) -> None:
        self.places, self.size = places, size
        self._tree = build_tree(places.coordinates)
        self._k = min(len(places), math.ceil(size / places.weights.min()))

    def core_distances(self, progress: Progress) -> np.ndarray:
        """The radius around each place that holds `size` points, its own included."""
        coordinates = self.places.coordinates
        if self._k >= _MANY and coordinates.shape[1] <= 3:
            return lengths(
                coordinates - coordinates[farthest_needed(self.places, self._tree, self.size, self._k, progress)]
            )
        if len(self.places) * self._k > MOST_LISTED:
            reason = Phrase(
                "With this many attributes and {count} places, density can be measured over at most {most} points. "
                "Lower MIN_SIZE, or in HDBSCAN set MIN_SAMPLES to about 20.",
                count=len(self.places),
                most=MOST_LISTED // len(self.places),
            )
            raise InputError(reason)

        return self._measure(lambda own, _, near: self._radii(own, near), self._tree.indices, progress)

    def reachability_tree(self, progress: Progress) -> tuple[np.ndarray, Edges]:
        """The core distances, and the spanning tree of mutual reachability. One search serves both where it can."""
        if self._k <= NEIGHBORS_WITH_CORES + 1 and len(self.places) > FEW_PLACES:
            return cores_and_spanning_tree(self._tree, self._radii, progress)
        cores = self.core_distances(part(progress, 0, 0.25))
        return cores, spanning_tree(self.places.coordinates, cores, part(progress, 0.25, 1))

    def mean_distances(self, progress: Progress) -> np.ndarray:
        """From a point on each place, the mean distance to the `size` - 1 nearest others."""

        def mean(_: np.ndarray, distances: np.ndarray, near: np.ndarray) -> np.ndarray:
            taken = np.diff(np.minimum(self.places.weights[near].cumsum(axis=1), self.size), axis=1, prepend=0)
            return (distances * taken).sum(axis=1) / max(1, self.size - 1)

        return self._measure(mean, self._tree.indices, progress)

    def joining_distances(self, cores: np.ndarray, least: float, progress: Progress) -> np.ndarray:
        """The smallest eps, from `least` up, at which DBSCAN puts each place in a cluster."""

        # Until a place is core itself, its nearest places hold every core point that could take it.
        def joining(_: np.ndarray, distances: np.ndarray, near: np.ndarray) -> np.ndarray:
            return np.maximum(distances, cores[near]).min(axis=1)

        loose = self._tree.indices[cores[self._tree.indices] > least]
        return np.where(cores > least, self._measure(joining, loose, progress), least)

    def visit(self, digest: Digest[Digested], progress: Progress, among: np.ndarray | None = None) -> list[Digested]:
        """`digest(own, distances, near)` for one batch of places after another, with a row for each place."""
        chosen = self._tree.indices if among is None else among

        def digest_batch(rows: slice) -> Digested:
            own = chosen[rows]
            return digest(own, *nearest(self._tree, self.places.coordinates.take(own, axis=0), self._k))

        return each(digest_batch, query_pieces(self._tree, len(chosen), self._k), progress)

    def _radii(self, own: np.ndarray, near: np.ndarray) -> np.ndarray:
        coordinates, weights = self.places.coordinates, self.places.weights
        too_few = (weights[near[:, : self._k - 1]].cumsum(axis=1) < self.size).sum(axis=1)
        # Measured as the spanning tree measures edges, so that a tie between the two is exact.
        return lengths(coordinates.take(own, axis=0) - coordinates.take(near[np.arange(len(own)), too_few], axis=0))

    def _measure(self, digest: Digest[np.ndarray], among: np.ndarray, progress: Progress) -> np.ndarray:
        """One number for each of the places `among`, and 0 for the others."""
        values = np.zeros(len(self.places))
        values[among] = np.concatenate(self.visit(digest, progress, among))
        return values
