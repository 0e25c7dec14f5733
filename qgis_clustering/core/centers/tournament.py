"""The search for a few centres among a few places: many tries run side by side, and the worse half keeps dropping out.

At this size a call into NumPy costs more than its work, so each call serves all the tries. Their centres are arrays of
the shape (clusters, tries, d), which lets the inner loops run along the places.
"""

from __future__ import annotations

import numpy as np
from scipy.spatial.distance import cdist

from .lloyd import Cloud

# For fewer places the usual search is as quick. More clusters need their centres relocated.
PLACES, MOST_CLUSTERS = range(40, 251), 5
_TRIES_PER_BORDER = 24
_HALVINGS = 3


def finalists(cloud: Cloud, clusters: int, random: np.random.RandomState) -> np.ndarray:
    """(sets, clusters, d): the best few sets of centres, from k-means++ and some of Lloyd's steps."""
    tries = _TRIES_PER_BORDER * (clusters - 1)
    centers = _spread(cloud, clusters, tries, random)
    for survivors in [*(tries >> halvings for halvings in range(1, _HALVINGS + 1)), max(1, clusters - 2)]:
        centers, inertias = _step(cloud, _step(cloud, centers)[0])
        # Tries that have met would only crowd out the others.
        centers = centers[:, np.unique(inertias, return_index=True)[1][:survivors]]
    return centers.swapaxes(0, 1)


def _spread(cloud: Cloud, clusters: int, tries: int, random: np.random.RandomState) -> np.ndarray:
    """Plain k-means++. Its tries differ more than those of the greedy kind, and cost less."""
    costs = cdist(cloud.points, cloud.points, "sqeuclidean") * cloud.weights
    chosen: list[np.ndarray] = []
    odds = cloud.weights[None]
    for marks in random.random_sample((clusters, tries, 1)):
        totals = odds.cumsum(axis=1)
        drawn = (totals >= marks * totals[:, -1:]).argmax(axis=1)
        odds = np.minimum(odds, costs[drawn]) if chosen else costs[drawn]
        chosen.append(drawn)
    return cloud.points[np.array(chosen)]


def _step(cloud: Cloud, centers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The centres after one of Lloyd's steps, and the inertia of each try before it. A point on a border pulls both."""
    flat = centers.reshape(-1, centers.shape[2])
    squares = cdist(flat, cloud.points, "sqeuclidean").reshape(len(centers), -1, len(cloud))
    least = squares.min(axis=0)
    shares = (squares == least).reshape(len(flat), -1).astype(np.float64)
    # Unlike a matrix product, this rounds alike on any number of cores.
    sums = np.einsum("ij,kj->ik", shares, np.array([cloud.weights, *(cloud.points.T * cloud.weights)]))
    moved = np.divide(sums[:, 1:], sums[:, :1], out=flat.copy(), where=sums[:, :1] > 0)
    return cloud.grounded(moved).reshape(centers.shape), np.einsum("ij,j->i", least, cloud.weights)
