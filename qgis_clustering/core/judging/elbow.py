"""The elbow method (Thorndike 1953): how the fit of k-means improves with k."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_count
from ..base.places import Places, distinct_places
from ..base.progress import Progress, nth_of, part, silent
from ..centers.kmeans import kmeans
from ..spaces.globe import Globe
from ..summaries.members import cluster_members
from .separation import draw_evenly, measure_from, pseudo_f

_SILHOUETTE_PLACES = 4000


@dataclass(frozen=True, eq=False)
class Elbow:
    clusters: np.ndarray
    """The rows of the table: k from 1 to `max_clusters`, or to the number of distinct places if that is less."""
    inertia: np.ndarray
    """What `kmeans` reaches with the same seed."""
    silhouette: np.ndarray
    """NaN where it is undefined, as for k = 1; so is `pseudo_f`."""
    pseudo_f: np.ndarray
    sample_size: int
    """The number of points behind the silhouettes, or 0 if they are exact."""
    suggested_clusters: int
    """The elbow; 0 when there are no points."""


def elbow(
    points: ArrayLike, *, max_clusters: int = 10, seed: int = 0, globe: Globe | None = None, progress: Progress = silent
) -> Elbow:
    """Run k-means for each k up to `max_clusters`, and suggest the k after which more clusters gain little.

    Points without groups give an inertia that falls as a power of k: a straight line on logarithmic axes. The
    suggestion is the k that lies farthest below that line, so `max_clusters` should be well above the number
    expected. There is always a suggestion; a silhouette under about 0.5 says that it is a weak one.

    The cost is that of the k-means runs. Above 4,000 distinct places the silhouettes are those of a seeded sample
    of that size, good to about 0.01.
    """
    require_count("max_clusters", max_clusters)
    require_count("seed", seed, least=0)
    places = distinct_places(points)
    count = len(places.of_points)
    # Points that are sorted already spare each run most of its own sorting.
    stacks = places.weights.astype(np.intp)
    ordered, firsts = np.repeat(places.coordinates, stacks, axis=0), np.cumsum(stacks) - stacks
    is_sampled = len(places) > _SILHOUETTE_PLACES
    sample = firsts[draw_evenly(places.weights, _SILHOUETTE_PLACES, seed)] if is_sampled else np.arange(count)
    clusters = np.arange(1, min(max_clusters, len(places)) + 1)
    inertia, silhouette = np.zeros(len(clusters)), np.full(len(clusters), math.nan)
    for row, k in enumerate(clusters.tolist()):
        step = nth_of(progress, row, len(clusters))
        fit = kmeans(ordered, clusters=k, seed=seed, globe=globe, progress=part(step, 0, 0.8))
        inertia[row] = fit.inertia
        if 1 < k < count:
            silhouette[row] = _silhouette(ordered, fit.labels, sample, globe, part(step, 0.8, 1))
    index = np.array([pseudo_f(inertia[0], within, count, k) for k, within in enumerate(inertia, 1)])
    progress(1)
    return Elbow(clusters, inertia, silhouette, index, is_sampled * len(sample), _bend(inertia, places))


def _silhouette(
    points: np.ndarray, labels: np.ndarray, sample: np.ndarray, globe: Globe | None, progress: Progress
) -> float:
    # A cluster that the sample misses, such as a far outlier, may still be the nearest one to the others.
    missed = np.setdiff1d(np.arange(labels.max() + 1), labels[sample])
    rows = np.append(sample, [np.argmax(labels == label) for label in missed]).astype(np.intp)
    members = cluster_members(points[rows], labels[rows], None, globe)[0]
    widths = measure_from(members, np.arange(len(members.points)), progress)[2]
    return float(np.average(widths, weights=members.weights))


def _bend(inertia: np.ndarray, places: Places) -> int:
    if len(inertia) == len(places) and (places.weights > 1).all():  # a few stacks, each a perfect cluster
        return len(places)
    heights = np.log(inertia[inertia > 0])
    if len(heights) < 3:
        return min(len(inertia), max(1, len(heights)))
    steps = np.log(np.arange(1, len(heights) + 1))
    below_line = heights[0] + (heights[-1] - heights[0]) * steps / steps[-1] - heights
    return int(below_line[1:-1].argmax()) + 2
