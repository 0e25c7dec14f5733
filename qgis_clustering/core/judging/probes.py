"""A sample of the places with their nearest neighbours: enough to choose a setting, however large the input is."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import cKDTree

from ..base.progress import Progress, nth
from ..base.seeds import seeded
from ..spaces.neighbors import nearest

_LEAST_PROBES, _MOST_PROBES = 10, 20_000
_MOST_NEIGHBORS = 500_000


class Probes:
    """Around each probe, the nearest places that weigh `size` in all, its own included; or else all places.

    `radii` are the k-distances, which are 0 on a stack that weighs `size` by itself.
    """

    def __init__(self, tree: cKDTree, weights: np.ndarray, size: float, progress: Progress) -> None:
        self.size = size
        lots = seeded(0).permutation(tree.n)
        k, searches = min(max(math.ceil(min(size / np.median(weights), tree.n)), 2), tree.n), 0
        while True:
            self.places = np.sort(lots[: min(max(_MOST_NEIGHBORS // k, _LEAST_PROBES), _MOST_PROBES)])
            self.distances, near = nearest(tree, tree.data[self.places], k, progress=nth(progress, searches, 1))
            self.weights = weights[near]
            too_light = self.weights.cumsum(axis=1) < size
            # A few that lie among light places are measured short, rather than all being searched again.
            if k == tree.n or too_light[:, -1].mean() < 0.01:
                break
            k, searches = min(2 * k, tree.n), searches + 1
        self.radii = self.distances[np.arange(len(near)), too_light[:, :-1].sum(axis=1)]
