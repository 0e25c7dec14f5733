"""Exchanges that no two clusters can make alone: each cluster of a ring hands one point to the next."""

from __future__ import annotations

import numpy as np
from scipy.optimize import linear_sum_assignment
from scipy.spatial.distance import cdist

from ..centers.steps import means
from ..spaces.globe import Globe
from .loads import Limits

_MOST_ROUNDS = 100


def pass_around(
    points: np.ndarray, labels: np.ndarray, limits: Limits, least_gain: float, globe: Globe | None
) -> np.ndarray:
    """Better labels for points of weight 1: turn rings and move the centres until a round gains under `least_gain`.

    When no ring gains, the assignment is the best one for its centres, as a flow with no negative cycle is optimal
    (Klein 1967). A round costs points x clusters in time and memory. No cluster may be empty.
    """
    clusters, ones, labels = len(limits), np.ones(len(points)), labels.copy()
    for _ in range(_MOST_ROUNDS):
        order = np.argsort(labels, kind="stable")
        sizes = np.bincount(labels, minlength=clusters)
        starts = np.cumsum(sizes) - sizes
        losses = cdist(means(points, ones, labels, clusters, globe), points[order], "sqeuclidean")
        own = losses[labels[order], np.arange(len(points))]
        losses -= own
        moves = np.minimum.reduceat(losses, starts, axis=1).T
        # A ring may have a gap, from a cluster that can grow to one that can shrink. That costs nothing.
        gaps = (sizes < limits.high)[:, None] & (sizes > limits.low) & (moves > 0)
        moves[gaps] = 0
        # To pair each giver with a taker, itself if it rests, is to choose rings that share no cluster.
        givers, takers = linear_sum_assignment(moves)
        gain = -moves[givers, takers].sum()
        if gain <= 0:
            break
        taker = np.repeat(takers, sizes)
        ranked = np.lexsort((losses[taker, np.arange(len(points))], labels[order]))
        moving = ~gaps[givers, takers]
        labels[order[ranked[starts[moving]]]] = takers[moving]
        if gain < least_gain * own.sum():
            break
    return labels
