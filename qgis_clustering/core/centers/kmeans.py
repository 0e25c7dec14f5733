"""k-means: Lloyd's iteration from greedy k-means++, best of several restarts."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, as_points, require_count
from ..base.labels import number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import equal_rows
from ..spaces.globe import Globe
from .lloyd import Cloud, Fit, assign, hand_down, lloyd
from .starts import search_centers
from .steps import CenterClustering, grid_cells, join_weightless

# Up to this many places, iterate until no assignment changes; above, until a step gains under _LEAST_GAIN.
_CONVERGE_FULLY = 10_000
_LEAST_GAIN = 1e-4


@dataclass(frozen=True, eq=False)
class KMeansClustering(CenterClustering):
    inertia: float
    """The sum of squared distances from the points to their centres, each times the point's weight."""


def kmeans(
    points: ArrayLike,
    *,
    clusters: int = 5,
    restarts: int | None = None,
    seed: int = 0,
    weights: ArrayLike | None = None,
    start_centers: ArrayLike | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> KMeansClustering:
    """Divide the points into `clusters` compact groups, each point with its nearest centre (Lloyd 1982).

    There are fewer clusters only where there are fewer distinct places. The result is a local optimum: the best
    of `restarts` tries (by default from 1 to 100, more where they are cheap), improved by moving its least useful
    centres to its worst clusters. A weight of 3 acts as three stacked points, and a point of weight 0 only joins
    the nearest centre. With `globe`, the points are geocentric and the centres stay on its surface.

    `start_centers`, a (k, d) array, replaces that search, and with it `clusters`, `restarts` and `seed`. The centres
    move on from there, one that gets no point jumps to the worst-served point, and clusters are still numbered by size.

    The search runs on a summary of the points, so only the last few steps cost n log k. Memory is linear.
    """
    require_count("clusters", clusters)
    require_count("seed", seed, least=0)
    if restarts is not None:
        require_count("restarts", restarts)
    places = distinct_places(points, weights)
    cloud = Cloud(*places.weighty(), globe)
    start = None if start_centers is None else _checked_start(cloud, start_centers)
    clusters = int(clusters) if start is None else len(start)
    progress(0.1)
    if len(cloud) <= clusters:
        fit = Fit(cloud.points, np.arange(len(cloud)), np.zeros(len(cloud)), np.zeros(len(cloud)), 0.0)
    else:
        cells = grid_cells(cloud.points, max(_CONVERGE_FULLY, 100 * clusters), part(progress, 0.1, 0.15))
        summary = cloud if cells is None else cloud.merged(cells)
        progress(0.15)
        if start is None:
            fit = search_centers(summary, clusters, restarts, seed, part(progress, 0.15, 0.5))
        else:
            fit = assign(summary, start, part(progress, 0.15, 0.5))
        if cells is not None:
            fit = lloyd(summary, fit, _LEAST_GAIN / 2, part(progress, 0.5, 0.6))
            fit = hand_down(cloud, summary, cells, fit, part(progress, 0.6, 0.7))
        least_gain = _LEAST_GAIN if len(cloud) > _CONVERGE_FULLY else 0
        fit = lloyd(cloud, fit, least_gain, part(progress, 0.7, 1), hurry=start is None or least_gain > 0)
    of_places, distances = join_weightless(places, fit.labels, fit.centers)
    labels, old_labels = number_by_size(places, of_places)
    progress(1)
    return KMeansClustering(labels, fit.centers[old_labels], distances[places.of_points], fit.inertia)


def _checked_start(cloud: Cloud, start_centers: ArrayLike) -> np.ndarray:
    try:
        centers = as_points(start_centers)
    except ValueError as error:
        raise InputError(f"start_centers: {error}") from None
    if not len(centers) or centers.shape[1] != cloud.points.shape[1]:
        raise InputError(f"start_centers must have the shape (k, {cloud.points.shape[1]}), k > 0, not {centers.shape}")
    # Sorted, so that their order cannot decide a tie.
    return cloud.grounded(centers[equal_rows(centers).order])
