"""FOREL (Yolkina, Yolkin and Zagoruiko 1967)."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_count, require_count_or_distance
from ..base.labels import number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, nth_of, part, silent
from ..base.vectors import lengths
from ..spaces.globe import Globe
from .spheres import Cover, cover
from .steps import CenterClustering, join_weightless, summary


@dataclass(frozen=True, eq=False)
class ForelClustering(CenterClustering):
    radius: float
    """The radius that was given or found. No point is further than this from its centre, unless it weighs 0."""


def forel(
    points: ArrayLike,
    *,
    radius: float | None = None,
    clusters: int | None = None,
    seed: int = 0,
    weights: ArrayLike | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> ForelClustering:
    """Cover the points with clusters of at most `radius` around their centres.

    A sphere starts on a random unclustered point and moves to the centre of mass of the unclustered points in it
    until these stay the same. They become a cluster, and the next sphere starts. Early clusters are round and
    sit on dense spots, and late ones take what is left between, so a point's centre need not be its nearest.

    Give `clusters` in place of `radius` to search for the radius that comes nearest to that count. The count
    jumps up and down as the radius grows, so it can be missed. The radius found gives the same result again.

    A weight of 3 acts as three stacked points. A point of weight 0 only joins the nearest centre, however far that is.

    Time is about n log n, plus n times the moves of a sphere; a search takes several runs. Memory is linear.
    """
    require_count_or_distance(clusters, "radius", radius)
    require_count("seed", seed, least=0)
    places = distinct_places(points, weights)
    progress(0.05)
    step = part(progress, 0.05, 0.98)
    if radius is not None:
        found = cover(*places.weighty(), float(radius), seed, globe, step)
    elif clusters is not None:
        found = _cover_with_count(*places.weighty(), clusters, seed, globe, step)
    of_places, distances = join_weightless(places, found.labels, found.centers)
    labels, old_labels = number_by_size(places, of_places)
    progress(1)
    return ForelClustering(labels, found.centers[old_labels], distances[places.of_points], found.radius)


def _cover_with_count(
    points: np.ndarray, weights: np.ndarray, clusters: int, seed: int, globe: Globe | None, progress: Progress
) -> Cover:
    """Search on a summary of many points first, so that a few runs on the points themselves are enough."""
    if len(points) <= clusters:
        return cover(points, weights, 0.0, seed, globe, progress)
    guess = max(float(lengths(np.ptp(points, axis=0)[None])[0]), 1e-150) / math.sqrt(clusters)
    coarse = summary(points, weights, max(10_000, 20 * clusters))
    if len(coarse[0]) < len(points):
        guess = _search(*coarse, clusters, guess, 10, seed, globe, part(progress, 0, 0.2)).radius
        progress = part(progress, 0.2, 1)
    runs = int(np.clip(2_000_000 // len(points), 3, 40))
    return _search(points, weights, clusters, guess, runs, seed, globe, progress)


def _search(
    points: np.ndarray,
    weights: np.ndarray,
    clusters: int,
    radius: float,
    runs: int,
    seed: int,
    globe: Globe | None,
    progress: Progress,
) -> Cover:
    """The cover nearest to `clusters` spheres in `runs` tries, the first with `radius`."""
    best = None
    too_small, too_large, stride = 0.0, math.inf, 0.5
    for run in range(runs):
        found = cover(points, weights, radius, seed, globe, nth_of(progress, run, runs))
        best = min(best or found, found, key=lambda tried: abs(len(tried.centers) - clusters))
        excess = len(found.centers) / clusters
        if excess == 1:
            break
        too_small, too_large = (radius, too_large) if excess > 1 else (too_small, radius)
        if too_large < too_small * 1.002:  # the count jumps over the target here, so look nearby
            too_small, too_large, stride = 0.0, math.inf, 0.5
        # On a plane the count goes as 1 / radius**2. Strides grow until the target is bracketed.
        radius *= math.exp(np.clip(stride * math.log(excess), -5, 5))
        if too_small and too_large < math.inf:
            if not too_small < radius < too_large or run % 2:
                radius = math.sqrt(too_small * too_large)
            stride = 0.5
        else:
            stride *= 1.5
    return best or found
