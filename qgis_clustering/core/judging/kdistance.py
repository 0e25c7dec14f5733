"""The k-distance curve, with what DBSCAN finds at several eps around the suggested one."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..base.progress import Progress, nth_of, part, silent
from ..density.dbscan import dbscan
from .knee import KDistanceCurve, KDistances
from .settings import suggest_dbscan

_FACTORS = (0.5, 0.75, 1, 1.5, 2)


@dataclass(frozen=True, eq=False)
class KDistance(KDistanceCurve):
    """Here `suggested_eps` is that of `suggest_dbscan`, which lies below the knee where there is a background."""

    min_size: int
    """The minimum that goes with the suggestion."""
    knee_eps: float
    has_background: bool
    eps: np.ndarray
    """The rows of the table: 0.5, 0.75, 1, 1.5 and 2 times the suggestion, or one row if that is 0."""
    clusters: np.ndarray
    """The number of clusters that DBSCAN finds at each eps."""
    noise: np.ndarray
    """The number of points that it leaves as noise."""


def kdistance(
    points: ArrayLike, *, min_size: int | None = None, statistic: str = "kth", progress: Progress = silent
) -> KDistance:
    """`kdistance_curve`, and the exact numbers of clusters and noise points at five eps around the suggestion.

    With "kth", the suggestion and an empty `min_size` are those of `suggest_dbscan`. With "mean", they are the knee
    and 5.

    Counts that change little from row to row mark a safe choice. The rows share one neighbour search, so each
    costs only the linking of its core points. Memory is linear.
    """
    settings = suggest_dbscan(points, min_size=min_size, knee_only=statistic != "kth", progress=part(progress, 0, 0.15))
    min_size = settings.min_size
    found = KDistances(points, min_size, statistic, part(progress, 0.15, 0.35))
    curve = found.curve
    if statistic == "kth":
        rank = int(found.places.counts[found.distances <= settings.eps].sum())
        curve = replace(curve, suggested_eps=settings.eps, knee_rank=rank)
    eps = np.unique(np.multiply(_FACTORS, curve.suggested_eps))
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
    return KDistance(
        **vars(curve),
        min_size=min_size,
        knee_eps=found.curve.suggested_eps,
        has_background=settings.has_background,
        eps=eps,
        clusters=clusters,
        noise=noise,
    )


def _count_clusters(places: np.ndarray, cores: np.ndarray, eps: np.ndarray, progress: Progress) -> np.ndarray:
    """Clusters are the components of the core points, which DBSCAN finds with no search when `min_size` is 1."""
    counts = []
    for row, radius in enumerate(eps):
        step = nth_of(progress, row, len(eps))
        linked = dbscan(places.compress(cores <= radius, axis=0), eps=radius, min_size=1, progress=step)
        counts.append(linked.labels.max(initial=-1) + 1)
    return np.array(counts)
