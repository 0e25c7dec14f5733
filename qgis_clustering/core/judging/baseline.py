"""What chance would score on the measures of `quality`. Noise is left out of them, so random clumps score well."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.labels import NOISE
from ..base.progress import Progress, nth_of, silent
from ..base.seeds import seeded
from ..spaces.neighbors import build_tree, nearest
from .quality import agreement, quality

_ROUNDS, _STEPS = 5, 8
_MOST_POINTS, _MOST_CLUSTERS, _LARGEST_SIZE = 5000, 40, 25


@dataclass(frozen=True)
class Baseline:
    """A score that is undefined is NaN."""

    f0_f1: float
    silhouette: float
    purity: float
    ari: float
    f_score: float


def chance_scores(
    labels: ArrayLike,
    *,
    dimensions: int = 2,
    truth: ArrayLike | None = None,
    seed: int = 0,
    progress: Progress = silent,
) -> Baseline:
    """The scores of a clustering with as many clusters and as much noise as `labels`, but nothing to find.

    F0/F1 and the silhouette are those of the tightest round clusters among points strewn evenly over a square, or a
    cube of more `dimensions`. They are means over five small simulations, and so are rough. The scores against `truth`
    are those of classes dealt out at random.
    """
    labels = np.sort(labels)
    random, clustered = seeded(seed), labels[labels >= 0]
    external = (math.nan,) * 3
    if truth is not None:
        purity, _, f_score = agreement(labels, random.permutation(np.sort(truth)))
        external = purity, math.nan if math.isnan(purity) else 0.0, f_score
    clusters = len(np.unique(clustered))
    if not 2 <= clusters < len(clustered):
        return Baseline(math.nan, math.nan, *external)
    # A smaller map, with the same share of noise.
    share, size = len(clustered) / len(labels), min(len(clustered) / clusters, _LARGEST_SIZE)
    fewer = max(2, min(clusters, _MOST_CLUSTERS, int(_MOST_POINTS * share / size)))
    kept, scores = math.ceil(fewer * size), []
    for number in range(_ROUNDS):
        points = random.rand(min(math.ceil(kept / share), _MOST_POINTS), dimensions)
        found = quality(points, _tightest(points, fewer, kept, nth_of(progress, number, _ROUNDS)))
        scores.append((found.f0_f1, found.silhouette))
    f0_f1, silhouette = np.mean(scores, axis=0).tolist()
    return Baseline(f0_f1 * (fewer / clusters) ** (1 / dimensions), silhouette, *external)


def _tightest(points: np.ndarray, clusters: int, kept: int, progress: Progress) -> np.ndarray:
    """Trimmed k-means (Cuesta-Albertos, Gordaliza and Matrán 1997), started on the densest clumps."""
    distances, near = nearest(build_tree(points), points, math.ceil(kept / clusters), progress=progress)
    spacing, starts = distances[:, -1].copy(), []
    for _ in range(clusters):
        starts.append(spacing.argmin())
        spacing[np.isin(near, near[starts[-1]]).any(axis=1)] += 1  # clumps that overlap it come last
        spacing[starts[-1]] = math.inf
    centers = points[starts]
    for _ in range(_STEPS):
        gaps, labels = build_tree(centers).query(points)
        labels[np.argsort(gaps)[kept:]] = NOISE
        centers = np.array([points[labels == label].mean(axis=0) for label in np.unique(labels[labels != NOISE])])
    return labels
