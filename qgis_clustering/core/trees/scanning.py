"""Centroid and median linkage in many dimensions, where no grid helps: the generic algorithm of Müllner (2011).

Time is about n ** 2, and memory is linear.
"""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial.distance import cdist

from ..base.progress import Progress
from .edges import Edges


def merge_by_scanning(centers: np.ndarray, weights: np.ndarray, progress: Progress, *, by_weight: bool) -> Edges:
    """Each centre keeps a lower bound on its distance to all later ones, and scans them when its bound is the least."""
    count = len(centers)
    centers, weights = np.array(centers, order="C"), weights.copy()
    # Where `partner` is a row, the bound is the distance to it.
    bounds, partner = np.append(np.zeros(count - 1), math.inf), np.full(count, -1)
    merges = Edges(np.empty(count - 1, dtype=np.intp), np.empty(count - 1, dtype=np.intp), np.empty(count - 1))
    for done in range(count - 1):
        while partner[(first := int(bounds.argmin()))] < 0:
            progress(done / count)
            gaps = cdist(centers[first, None], centers[first + 1 :])[0]
            bounds[first], partner[first] = gaps.min(), first + 1 + gaps.argmin()
        second = partner[first]
        merges.first[done], merges.second[done], merges.lengths[done] = first, second, bounds[first]
        weights[second] += weights[first]
        share = weights[first] / weights[second] if by_weight else 0.5
        centers[second] += share * (centers[first] - centers[second])
        centers[first] = bounds[first] = math.inf
        partner[(partner == first) | (partner == second)] = -1
        if second < count - 1:
            bounds[second], partner[second] = 0, -1
        gaps = cdist(centers[second, None], centers[:second])[0]
        nearer = np.flatnonzero(gaps < bounds[:second])
        bounds[nearer], partner[nearer] = gaps[nearer], second
        progress(done / count)
    return merges
