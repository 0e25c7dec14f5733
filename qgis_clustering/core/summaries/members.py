"""Labelled points, sorted by cluster, so that one array operation treats every cluster at once."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, as_points
from ..base.places import as_weights, distinct_places
from ..base.runs import Runs, runs_of
from ..base.vectors import lengths
from ..centers.steps import means
from ..spaces.globe import Globe


@dataclass(frozen=True, eq=False)
class Members(Runs):
    """A run for each cluster: its distinct places, in lexicographic order."""

    labels: np.ndarray
    """The label of each cluster, rising."""
    points: np.ndarray
    weights: np.ndarray
    globe: Globe | None

    def only(self, chosen: np.ndarray) -> Members:
        """The clusters that a mask chooses."""
        if chosen.all():
            return self
        rows = self.rows(chosen)
        points = self.points.take(rows, axis=0)
        return Members(self.sizes[chosen], self.labels[chosen], points, self.weights[rows], self.globe)

    def means(self) -> np.ndarray:
        return means(self.points, self.weights, self.spread(np.arange(len(self))), len(self), self.globe)

    def distances(self, centers: np.ndarray) -> np.ndarray:
        """From each place to the centre of its cluster, over the ground."""
        return on_ground(lengths(self.points - self.spread(centers)), self.globe)


def on_ground(chords: np.ndarray, globe: Globe | None) -> np.ndarray:
    return chords if globe is None else globe.arcs(chords)


def as_codes(name: str, codes: ArrayLike, count: int) -> np.ndarray:
    array = np.asarray(codes)
    if array.shape != (count,) or (count and array.dtype.kind not in "iub"):
        raise InputError(f"{name} must be one whole number for each of the {count} points")
    return array.astype(np.int64)


def cluster_members(
    points: ArrayLike, labels: ArrayLike, weights: ArrayLike | None, globe: Globe | None
) -> tuple[Members, np.ndarray]:
    """The members of every cluster, without the noise, and the number of points in each cluster."""
    points = as_points(points)
    if globe is not None and points.shape[1] != 3:
        raise InputError(f"points on a globe must have the shape (n, 3), not {points.shape}")
    labels = as_codes("labels", labels, len(points))
    loads = np.ones(len(points)) if weights is None else as_weights(weights, len(points))
    clustered = labels >= 0
    places, labels, loads = distinct_places(points.compress(clustered, axis=0)), labels[clustered], loads[clustered]
    ranks = labels if labels.max(initial=0) < 2**31 else np.unique(labels, return_inverse=True)[1]
    keys = ranks * len(places) + places.of_points
    # Stacked weights are added in rising order, so that not even their rounding depends on the row order.
    order = np.argsort(keys) if weights is None else np.lexsort((loads, keys))
    stacks = runs_of(keys[order])
    firsts = order[stacks.starts]
    clusters = runs_of(labels[firsts])
    coordinates = places.coordinates.take(places.of_points[firsts], axis=0)
    members = Members(clusters.sizes, labels[firsts[clusters.starts]], coordinates, stacks.sum(loads[order]), globe)
    return members, clusters.sum(stacks.sizes)
