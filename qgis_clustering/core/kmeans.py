"""k-means: Lloyd's iteration from greedy k-means++, best of several restarts."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .centers import CenterClustering, means, nearest_centers, spread_centers, summary
from .checks import require_count
from .globe import Globe
from .labels import number_by_size
from .places import distinct_places
from .progress import Progress, part, silent

# Up to this many points, iterate until no assignment changes; above, until a step gains under _LEAST_GAIN.
_CONVERGE_FULLY = 10_000
_LEAST_GAIN = 1e-4


@dataclass(frozen=True, eq=False)
class KMeansClustering(CenterClustering):
    inertia: float
    """The sum of squared distances from the points to their centres."""


@dataclass(frozen=True, eq=False)
class _Fit:
    centers: np.ndarray
    labels: np.ndarray
    distances: np.ndarray
    inertia: float


def kmeans(
    points: ArrayLike,
    *,
    clusters: int = 5,
    restarts: int | None = None,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> KMeansClustering:
    """Divide the points into `clusters` compact groups, each point with its nearest centre.

    There are fewer clusters only where there are fewer distinct places. The result is a local optimum, the best
    of `restarts` tries: by default from 2 to 100, more where they are cheap. With `globe`, the points are
    geocentric and the centres stay on its surface.

    The tries run on a summary of the points, so only the last few steps cost n log k. Memory is linear.
    """
    require_count("clusters", clusters)
    require_count("seed", seed, least=0)
    if restarts is not None:
        require_count("restarts", restarts)
    places = distinct_places(points)
    progress(0.1)
    if len(places) <= clusters:
        fit = _Fit(places.coordinates, np.arange(len(places)), np.zeros(len(places)), 0.0)
    else:
        fine = summary(places.coordinates, places.weights, max(20_000, 100 * clusters))
        coarse = summary(*fine, max(500, 12 * clusters))
        fit = _best_start(*coarse, clusters, restarts, seed, globe, part(progress, 0.2, 0.6))
        if len(fine[0]) < len(places):
            fit = _lloyd(*fine, fit.centers, _LEAST_GAIN / 2, globe, part(progress, 0.6, 0.7))
        least_gain = _LEAST_GAIN if len(places.of_points) > _CONVERGE_FULLY else 0
        fit = _lloyd(places.coordinates, places.weights, fit.centers, least_gain, globe, part(progress, 0.7, 1))
    labels, old_labels = number_by_size(places, fit.labels)
    progress(1)
    return KMeansClustering(labels, fit.centers[old_labels], fit.distances[places.of_points], fit.inertia)


def _best_start(
    points: np.ndarray,
    weights: np.ndarray,
    clusters: int,
    restarts: int | None,
    seed: int,
    globe: Globe | None,
    progress: Progress,
) -> _Fit:
    restarts = restarts or int(np.clip(300_000 // (len(points) * clusters), 2, 100))
    # RandomState, unlike Generator, promises the same numbers in every NumPy release.
    random = np.random.RandomState(seed % 2**32)

    def attempt(number: int) -> _Fit:
        step = part(progress, number / restarts, (number + 1) / restarts)
        centers = spread_centers(points, weights, clusters, random, part(step, 0, 0.5))
        return _lloyd(points, weights, centers, _LEAST_GAIN, globe, part(step, 0.5, 1))

    return min(map(attempt, range(restarts)), key=lambda fit: fit.inertia)


def _lloyd(
    points: np.ndarray,
    weights: np.ndarray,
    centers: np.ndarray,
    least_gain: float,
    globe: Globe | None,
    progress: Progress,
) -> _Fit:
    """Move each centre to its cluster's mean and reassign, until that gains no more than the share `least_gain`."""
    fit = _assign(points, weights, centers, part(progress, 0, 0.25))
    for step in itertools.count(1):
        moved = means(points, weights, fit.labels, len(centers), globe)
        before, fit = fit, _assign(points, weights, moved, part(progress, step / (step + 3), (step + 1) / (step + 4)))
        if fit.inertia >= before.inertia * (1 - least_gain) or np.array_equal(fit.labels, before.labels):
            break
    return fit


def _assign(points: np.ndarray, weights: np.ndarray, centers: np.ndarray, progress: Progress) -> _Fit:
    """Give each point to its nearest centre. A centre that gets none moves to the worst-served point."""
    labels, distances = nearest_centers(points, centers, progress)
    while True:
        progress(1)
        costs = weights * distances**2
        idle = np.flatnonzero(np.bincount(labels, minlength=len(centers)) == 0)
        if not len(idle):
            return _Fit(centers, labels, distances, float(costs.sum()))
        centers = centers.copy()
        centers[idle] = points[np.argsort(-costs, kind="stable")[: len(idle)]]
        labels, distances = nearest_centers(points, centers)
