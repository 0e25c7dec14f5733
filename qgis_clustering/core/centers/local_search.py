"""Ways out of a local optimum of Lloyd's iteration: move a whole centre, or a few points."""

from __future__ import annotations

import numpy as np
from scipy.spatial.distance import cdist

from ..base.progress import Progress, nth_of, part
from ..spaces.neighbors import build_tree
from .lloyd import Cloud, Fit, assign, lloyd
from .splitting import cut_in_two
from .steps import means

# A trial is judged once a step gains under this share.
_TRIAL_GAIN = 2e-3


def relocate_centers(cloud: Cloud, fit: Fit, trials: int, random: np.random.RandomState, progress: Progress) -> Fit:
    """Move the least useful centres into the worst clusters, and keep what lowers inertia (after Fritzke 1997)."""
    count = max(1, len(fit.centers) // 16)
    for trial in range(trials):
        if not fit.inertia:
            break
        step = nth_of(progress, trial, trials)
        centers = _relocated(cloud, assign(cloud, fit.centers, part(step, 0, 0.2)), count, random)
        moved = lloyd(cloud, assign(cloud, centers, part(step, 0.2, 0.4)), _TRIAL_GAIN, part(step, 0.4, 1))
        if moved.inertia < fit.inertia:
            fit = moved
        else:
            count = max(1, count // 2)
    return fit


def _relocated(cloud: Cloud, fit: Fit, count: int, random: np.random.RandomState) -> np.ndarray:
    clusters = len(fit.centers)
    # The jitter lets a trial that failed be followed by a different one.
    jitter = 1 + 0.5 * random.random_sample((2, clusters))
    use = np.bincount(fit.labels, cloud.weights * (fit.clearances**2 - fit.distances**2)) * jitter[0]
    beyond, inertias = cut_in_two(cloud.points, cloud.weights, fit.labels, clusters)
    worst = np.argsort(-inertias * jitter[1], kind="stable")[:count]
    worst = worst[inertias[worst] > 0]
    use[worst] = np.inf
    # Two centres side by side each seem useless, but only one of them is.
    neighbor = build_tree(fit.centers).query(fit.centers, 2)[1][:, 1]
    spare = np.argsort(np.where(use <= use[neighbor], use, np.inf), kind="stable")[: len(worst)]
    second_half = np.arange(clusters)
    second_half[worst] = clusters + np.arange(len(worst))
    labels = np.where(beyond, second_half[fit.labels], fit.labels)
    halves = cloud.means(labels, clusters + len(worst))
    return np.delete(halves, spare, axis=0)


def transfer_points(cloud: Cloud, fit: Fit) -> Fit:
    """Move points across a border wherever that lowers inertia once both means have followed.

    This is the test of Hartigan and Wong (1979), put to several points at a time as well as to one.
    Each round compares every point with every centre, so this is for small clouds.
    """
    while fit.inertia:
        labels = _transferred(cloud, fit.labels, len(fit.centers))
        if labels is None:
            break
        moved = lloyd(cloud, assign(cloud, cloud.means(labels, len(fit.centers))), 0, hurry=False)
        if moved.inertia >= fit.inertia:
            break
        fit = moved
    return fit


def _transferred(cloud: Cloud, labels: np.ndarray, clusters: int) -> np.ndarray | None:
    loads, centers = np.bincount(labels, cloud.weights), means(cloud.points, cloud.weights, labels, clusters)
    rows, squares = np.arange(len(cloud)), cdist(cloud.points, centers, "sqeuclidean")
    squares -= squares[rows, labels][:, None]
    squares[rows, labels] = np.inf
    targets = squares.argmin(axis=1)
    # The points queue at each border, the nearest first. A party is a point with all those ahead of it.
    queue = np.lexsort((squares[rows, targets], targets, labels))
    source, target, weights = labels[queue], targets[queue], cloud.weights[queue]
    heads = np.searchsorted(source * clusters + target, source * clusters + target)
    terms = np.column_stack((weights, weights[:, None] * (cloud.points[queue] - centers[source])))
    sums = terms.cumsum(axis=0)
    sums -= (sums - terms)[heads]
    weight, left = np.maximum(sums[:, 0], weights), loads[source] - sums[:, 0]
    offset = sums[:, 1:] / weight[:, None]
    can_leave = (rows - heads + 1 < np.bincount(labels)[source]) & (left > 0)
    leaving = (offset**2).sum(axis=1) * (loads[source] / np.where(can_leave, left, np.inf))
    joining = ((offset + centers[source] - centers[target]) ** 2).sum(axis=1) / (1 + weight / loads[target])
    gains = weight * (leaving - joining)
    parties = np.flatnonzero(gains > 0)
    if not len(parties):
        return None
    # The gains add up as long as no cluster takes part in two moves.
    moved = labels.copy()
    busy: set[int] = set()
    for last in parties[np.argsort(-gains[parties], kind="stable")]:
        if busy.isdisjoint((source[last], target[last])):
            busy.update((source[last], target[last]))
            moved[queue[heads[last] : last + 1]] = target[last]
    return moved
