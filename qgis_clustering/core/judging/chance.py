"""Whether clusters are more than chance: every density method finds some in points that lie at random."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import as_points
from ..base.labels import NOISE
from ..base.places import as_weights
from ..base.runs import Groups, equal_rows, equal_values
from ..base.seeds import seeded
from ..spaces.neighbors import build_tree, nearest

_MOST_POINTS, _MOST_CLUSTERS, _PROBES = 30_000, 100, 24
# Larger clusters are thinned to this many points, so that many of them fit into the sample.
_USUAL_SIZE = 500
_INNER_NEIGHBORS, _GROUND_NEIGHBORS, _TOUCHING = 16, 48, 8
# A method picks its clusters' shapes, so a large one is always a little denser than the ground. Size counts up to this.
_MOST_EVIDENCE = 50


@dataclass(frozen=True)
class Chance:
    """Shares of the clusters, from 0 to 1. No cluster counts in both."""

    like_chance: float
    """Those that are neither set apart by a gap, nor denser than the ground around them beyond what chance gives."""
    stacks: float
    """Those that are only points repeated on one place."""

    @property
    def explains_all(self) -> bool:
        """Whether random points would give much the same. A few of their clusters stand out too."""
        return self.like_chance > 0 and self.like_chance + self.stacks >= 0.8


def against_chance(
    points: ArrayLike, labels: ArrayLike, weights: ArrayLike | None = None, *, dimensions: int | None = None
) -> Chance:
    """Compare each cluster with the ground around it. A negative label is noise.

    A cluster stands out when its likelihood ratio against that ground's density, as in Kulldorff's scan, is higher
    than the number of such clusters that the points could make. It is a rule of thumb for advice, and gives no
    p-value. `dimensions` is the number that the points fill, if that is less than their columns: 2 on a globe.

    It looks at no more than 100 clusters, among the 30,000 points around a middling one, so it takes little time.
    """
    points, labels = as_points(points), np.asarray(labels)
    weights = np.ones(len(points)) if weights is None else as_weights(weights, len(points))
    if not (weights[labels >= 0] > 0).any():
        return Chance(0, 0)
    rows = _sample(points, labels, weights)
    stacks = equal_rows(np.column_stack((points[rows], labels[rows])))
    firsts = rows[stacks.firsts]
    places, owners, loads = points[firsts], np.maximum(labels[firsts], NOISE), stacks.sum(weights[rows[stacks.order]])
    if (owners == NOISE).all():
        return Chance(0, 0)
    clusters = _groups(owners)
    is_stack = clusters.sizes == 1
    like_chance = np.zeros(len(clusters), dtype=bool)
    if len(places) > _GROUND_NEIGHBORS:
        like_chance = ~_stand_out(places, owners, loads, clusters, dimensions or points.shape[1], len(points))
    return Chance(float((like_chance & ~is_stack).mean()), float(is_stack.mean()))


def _sample(points: np.ndarray, labels: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The rows to look at. They depend on the coordinates alone, and stacked points stay together."""
    rows = np.flatnonzero(weights > 0)
    if len(rows) <= _MOST_POINTS:
        return rows
    sizes = np.bincount(np.maximum(labels[rows], NOISE) + 1)[1:]
    used = np.flatnonzero(sizes)
    middling = used[np.argsort(sizes[used], kind="stable")[len(used) // 2]]
    own = points[labels == middling]
    squares = ((column - (part.min() + part.max()) / 2) ** 2 for column, part in zip(points.T, own.T))
    gaps = sum(squares, np.zeros(len(points)))[rows]
    if (share := max(_USUAL_SIZE / sizes[middling], _MOST_POINTS / len(rows))) < 1 and sizes[middling] > _USUAL_SIZE:
        # The last digits of a distance are as good as a lottery.
        kept = np.modf(np.frexp(gaps)[0] * (2**30 * math.pi))[0] < share
        rows, gaps = rows[kept], gaps[kept]
    last = min(_MOST_POINTS, len(rows)) - 1
    return rows[gaps <= np.partition(gaps, last)[last]] if len(rows) else rows


def _groups(owners: np.ndarray) -> Groups:
    """The places of some of the clusters, taken evenly from the first to the last."""
    ids = np.unique(owners[owners != NOISE])
    chosen = np.flatnonzero(np.isin(owners, ids[:: len(ids) // _MOST_CLUSTERS + 1]))
    return Groups(equal_values(owners[chosen]).sizes, chosen[np.argsort(owners[chosen], kind="stable")])


def _stand_out(
    places: np.ndarray, owners: np.ndarray, loads: np.ndarray, clusters: Groups, dimensions: int, tries: int
) -> np.ndarray:
    tree, shape = build_tree(places), (len(clusters), _PROBES)
    draws = (seeded(0).random_sample((3, *shape)) * clusters.sizes[:, None]).astype(np.intp)
    members, one, other = clusters.order[clusters.starts[:, None] + draws].reshape(3, -1)

    distances, near = nearest(tree, places[members], _INNER_NEIGHBORS + 1)
    touching = (owners[near[:, : _TOUCHING + 1]] != owners[members, None]).any(axis=1).reshape(shape)
    row, last = np.arange(len(near)), np.repeat(np.clip(clusters.sizes - 1, 1, _INNER_NEIGHBORS), _PROBES)
    inner = _log_density(loads[near[:, 1:]].cumsum(axis=1)[row, last - 1], distances[row, last], dimensions)

    # Steps made of the cluster's own spans lead out of it, and stay on a globe's surface or along a street.
    around = places[members] + 1.5 * (places[one] - places[other])
    distances, near = nearest(tree, _mirrored_into(around, places), _GROUND_NEIGHBORS)
    ground = _log_density(loads[near].sum(axis=1), distances[:, -1], dimensions)

    contrast = np.maximum(np.median(inner.reshape(shape), axis=1) - np.median(ground.reshape(shape), axis=1), 0)
    evidence = np.minimum(clusters.sum(loads[clusters.order]) / loads.mean() - 1, _MOST_EVIDENCE)
    return (touching.mean(axis=1) < 0.05) | (
        evidence * (contrast - 1 + np.exp(-contrast)) > np.log(tries / np.maximum(evidence, 1))
    )


def _log_density(load: np.ndarray, radius: np.ndarray, dimensions: int) -> np.ndarray:
    return np.log(load) - dimensions * np.log(np.maximum(radius, 1e-150))


def _mirrored_into(probes: np.ndarray, places: np.ndarray) -> np.ndarray:
    """Beyond the edge of the data nothing was looked for, so that is no empty ground."""
    low, high = places.min(axis=0), places.max(axis=0)
    return np.clip(2 * np.clip(probes, low, high) - probes, low, high)
