"""The k-distance curve, with what DBSCAN finds at several eps around its knee."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.progress import Progress, nth_of, part, silent
from ..density.dbscan import dbscan
from .knee import KDistanceCurve, KDistances

_FACTORS = (0.5, 0.75, 1, 1.5, 2)


@dataclass(frozen=True, eq=False)
class KDistance(KDistanceCurve):
    eps: np.ndarray
    """The rows of the table: 0.5, 0.75, 1, 1.5 and 2 times the suggestion, or one row if that is 0."""
    clusters: np.ndarray
    """The number of clusters that DBSCAN finds at each eps."""
    noise: np.ndarray
    """The number of points that it leaves as noise."""


def kdistance(
    points: ArrayLike, *, min_size: int = 5, statistic: str = "kth", progress: Progress = silent
) -> KDistance:
    """`kdistance_curve`, and the exact numbers of clusters and noise points at five eps around the knee.

    Counts that change little from row to row mark a safe choice. The rows share one neighbour search, so each
    costs only the linking of its core points. Memory is linear.
    """
    found = KDistances(points, min_size, statistic, part(progress, 0, 0.35))
    eps = np.unique(np.multiply(_FACTORS, found.curve.suggested_eps))
    count = len(found.places.of_points)
    if count < min_size:
        clusters, noise = np.zeros(len(eps), dtype=int), np.full(len(eps), count)
    elif len(found.places) == 1:
        clusters, noise = np.array([1]), np.array([0])
    else:
        cores = found.distances if statistic == "kth" else found.around.core_distances(part(progress, 0.35, 0.45))
        joins = found.around.joining_distances(cores, eps[0], part(progress, 0.45, 0.5))
        noise = np.array([int(found.places.weights[joins > radius].sum()) for radius in eps])
        clusters = _count_clusters(found.places.coordinates, cores, eps, part(progress, 0.5, 1))
    progress(1)
    return KDistance(**vars(found.curve), eps=eps, clusters=clusters, noise=noise)


def _count_clusters(places: np.ndarray, cores: np.ndarray, eps: np.ndarray, progress: Progress) -> np.ndarray:
    """Clusters are the components of the core points, which DBSCAN finds with no search when `min_size` is 1."""
    counts = []
    for row, radius in enumerate(eps):
        step = nth_of(progress, row, len(eps))
        linked = dbscan(places.compress(cores <= radius, axis=0), eps=radius, min_size=1, progress=step)
        counts.append(linked.labels.max(initial=-1) + 1)
    return np.array(counts)
