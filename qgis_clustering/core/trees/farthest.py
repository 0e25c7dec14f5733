"""The largest distance between two clusters, by branch and bound down the merges that made them."""

from __future__ import annotations

from functools import reduce
from typing import NamedTuple

import numpy as np

from ..base import parallel
from ..base.runs import equal_keys
from ..base.vectors import lengths

ROUNDING = 1e-13


class _Branches(NamedTuple):
    """Pairs of nodes still to search, each on behalf of a pair of clusters, with an upper bound on their distance."""

    pair: np.ndarray
    first: np.ndarray
    second: np.ndarray
    bound: np.ndarray

    def take(self, rows: np.ndarray) -> _Branches:
        return _Branches(*(column[rows] for column in self))


class MergeTree:
    """Every place and every cluster so far is a node, with its bounding box and its greatest distance from a hub."""

    def __init__(self, coordinates: np.ndarray) -> None:
        self.size = len(coordinates)
        self.low, self.high = np.tile(coordinates, (2, 1)), np.tile(coordinates, (2, 1))
        self.diagonals = np.full(2 * self.size, -1.0)  # which marks a single place
        self.left, self.right = np.zeros((2, 2 * self.size), dtype=np.intp)
        self.hub = _center_of_fitted_sphere(coordinates)
        self.radii = np.tile(lengths(coordinates - self.hub), 2)
        self.usual_radius = np.median(self.radii)

    def forget_clusters(self) -> None:
        self.size = len(self.left) // 2

    def join(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        """Add a node above each pair, and return those."""
        new = slice(self.size, self.size + len(left))
        self.size = new.stop
        self.left[new], self.right[new] = left, right
        self.radii[new] = np.maximum(self.radii[left], self.radii[right])
        self.low[new] = np.minimum(self.low[left], self.low[right])
        self.high[new] = np.maximum(self.high[left], self.high[right])
        self.diagonals[new] = lengths(self.high[new] - self.low[new])
        return np.arange(new.start, new.stop)

    def farthest(self, first: np.ndarray, second: np.ndarray, limits: np.ndarray) -> np.ndarray:
        """The largest distance between the places of each two nodes, or a smaller one that is over its limit."""
        # Most pairs are asked for from both sides.
        keys = np.minimum(first, second).astype(np.int64) * self.size + np.maximum(first, second)
        pairs = equal_keys(keys, self.size**2)
        return self._search(first[pairs.firsts], second[pairs.firsts], 0, pairs.max(limits[pairs.order]))[
            pairs.of_rows()
        ]

    def are_within(self, first: np.ndarray, second: np.ndarray, distance: float) -> np.ndarray:
        """Whether all places of one node are at most `distance` from all places of the other."""
        return self._search(first, second, distance, np.full(len(first), distance)) <= distance

    def _search(self, first: np.ndarray, second: np.ndarray, floor: float, limits: np.ndarray) -> np.ndarray:
        spans = self._spans(first, second)
        bounds, are_places = lengths(spans), np.maximum(self.diagonals[first], self.diagonals[second]) < 0
        best = reduce(np.maximum, spans.T, np.maximum(bounds * are_places, floor))
        stack = [_Branches(np.arange(len(first)), first, second, bounds)]
        while stack:
            branches = stack.pop()
            so_far = best[branches.pair]
            promising = np.flatnonzero((branches.bound > so_far) & (so_far <= limits[branches.pair]))
            if len(promising) > parallel.PIECE // 4:
                stack += [branches.take(half) for half in np.array_split(promising, 2)]
            elif len(promising):
                stack.append(self._dive(branches.take(promising), best))
        return best

    def _dive(self, branches: _Branches, best: np.ndarray) -> _Branches:
        """Follow the higher bound down to two places, and raise `best` to their distance. Returns the rest."""
        passed = []
        while len(branches.pair):
            pair, first, second, bound = branches
            first_size, second_size = self.diagonals[first], self.diagonals[second]
            at_end = (first_size < 0) & (second_size < 0)
            np.maximum.at(best, pair.compress(at_end), bound.compress(at_end))
            larger = np.where(first_size > second_size, first, second)
            rows = np.flatnonzero(bound > best[pair])
            pair, larger, other = pair[rows], larger[rows], (first + second - larger)[rows]
            left, right = self.left[larger], self.right[larger]
            left_bound, right_bound = self._bounds(left, other), self._bounds(right, other)
            higher = np.where(left_bound > right_bound, left, right)
            branches = _Branches(pair, higher, other, np.maximum(left_bound, right_bound))
            passed.append(_Branches(pair, left + right - higher, other, np.minimum(left_bound, right_bound)))
        return _Branches(*map(np.concatenate, zip(*passed)))

    def _bounds(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """An upper bound on the distance between the places of each two nodes. For two places, it is their distance."""
        bounds = lengths(self._spans(first, second))
        far = np.flatnonzero(bounds > 1.5 * self.usual_radius)
        if len(far):
            bounds[far] = np.minimum(bounds[far], self._bounds_across_hub(first[far], second[far]))
        return bounds

    def _bounds_across_hub(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """On a globe or a ring, all opposite places are about equally far apart, and boxes cannot tell between them.

        The parallelogram law can: seen from the hub, |p - q|^2 = 2 |p|^2 + 2 |q|^2 - |p + q|^2.
        """
        low = (self.low.take(first, axis=0) - self.hub) + (self.low.take(second, axis=0) - self.hub)
        high = (self.high.take(first, axis=0) - self.hub) + (self.high.take(second, axis=0) - self.hub)
        least_sum = lengths(np.maximum(np.maximum(low, -high), 0))
        return np.sqrt((2 + ROUNDING) * (self.radii[first] ** 2 + self.radii[second] ** 2) - least_sum**2)

    def _spans(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """Along each axis, the largest difference between a place of one node and a place of the other."""
        ahead = self.high.take(second, axis=0) - self.low.take(first, axis=0)
        behind = self.high.take(first, axis=0) - self.low.take(second, axis=0)
        return np.maximum(ahead, behind)


def _center_of_fitted_sphere(coordinates: np.ndarray) -> np.ndarray:
    """By least squares on a sample. Only speed depends on it."""
    sample = coordinates[:: 1 + len(coordinates) // 1000]
    offsets = sample - sample.mean(axis=0)
    squares = lengths(offsets) ** 2
    return sample.mean(axis=0) + np.linalg.lstsq(2 * offsets, squares - squares.mean(), rcond=1e-6)[0]
