"""How much a stack of events proves. Repeats at one address are not independent events.

Chance is taken to scatter addresses, and to give each a stack like those on ordinary ground. Where those stacks
are low, as on a rounded grid, every event counts. Where some are very tall, a stack counts by how rare it is.
"""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from ..base.progress import Progress
from ..spaces.neighbors import digest_nearest

# The neighbours that tell whether a place lies on ordinary ground.
NEIGHBORS = 6
# So many of the tallest stacks on ordinary ground may be hot spots themselves. More are a habit of the data.
EXCEPTIONS = 10
# The number of tall stacks from which the chance of a still taller one is estimated.
TAIL = 100


@dataclass(frozen=True)
class Evidence:
    of_places: np.ndarray
    """What each place counts for. On ordinary ground the mean is 1."""
    events_per_unit: np.ndarray
    """The events that a unit of evidence stands for at each place. An exceptional stack is taken as a tall one."""
    ordinary: np.ndarray
    """What a sample of ordinary places count for."""
    filled: float
    """The share of cells that hold events, if places lie on a grid. It is near 0 if they do not."""

    @property
    def dispersion(self) -> float:
        """The variance, by chance, of the evidence on a piece of ground, over its mean. For single events it is 1.

        The cells of a grid cannot crowd, so the number that hold events varies less than that of addresses.
        """
        return float(np.mean(self.ordinary**2)) - self.filled

    def log_likelihood(self, log_ratios: np.ndarray) -> np.ndarray:
        """Against chance, for each unit of evidence on ground that holds exp(`log_ratios`) times the expected.

        It is Chernoff's bound for a Poisson number of ordinary places: for single events, Poisson's likelihood ratio.
        """
        values, counts = np.unique(np.round(self.ordinary, 2), return_counts=True)
        tilts = np.geomspace(1e-3, 40 / values[-1], 400)
        tilted = np.exp(tilts[:, None] * values) * counts / counts.sum()
        means = tilted @ values
        bound = np.interp(log_ratios, np.log(means), tilts - (tilted.sum(axis=1) - 1) / means)
        return bound * (1 + self.filled / self.dispersion)


def weigh_repeats(tree: cKDTree, weights: np.ndarray, progress: Progress) -> Evidence:
    """The answer does not depend on the unit of the weights."""
    if weights.min() == weights.max():
        return Evidence(np.ones(len(weights)), weights, np.ones(1), filled=0)
    beside, nearest, farthest = _look_around(tree, weights, progress)
    # Chosen by their neighbours' stacks and not by their own, these are a fair sample that leaves hot spots out.
    stacks = _Stacks(weights[beside <= np.median(beside)])
    ordinary, heights = stacks.evidence(stacks.heights), np.minimum(weights, stacks.ceiling)
    unit = ordinary.mean()
    return Evidence(
        of_places=stacks.evidence(weights) / unit,
        events_per_unit=heights / stacks.evidence(heights) * unit,
        ordinary=ordinary / unit,
        filled=min(0.5, NEIGHBORS / math.pi * (np.quantile(nearest, 0.1) / np.median(farthest)) ** 2),
    )


def _look_around(tree: cKDTree, weights: np.ndarray, progress: Progress) -> np.ndarray:
    """For each place: how tall the stacks beside it are, and how far the nearest and the farthest of them lie."""
    ranks = np.unique(weights, return_inverse=True)[1]

    def digest(distances: np.ndarray, near: np.ndarray) -> np.ndarray:
        return np.column_stack((ranks[near[:, 1:]].sum(axis=1), distances[:, 1], distances[:, -1] + 1e-100))

    return digest_nearest(tree, tree.data, NEIGHBORS + 1, digest, progress=progress).T


class _Stacks:
    """The heights of the stacks on ordinary ground."""

    def __init__(self, heights: np.ndarray) -> None:
        heights = np.sort(heights)
        exceptions = min(EXCEPTIONS, len(heights) // 30)
        self.ceiling = heights[-1 - exceptions]
        self.heights = np.minimum(heights, self.ceiling)
        self._median = heights[len(heights) // 2]
        tail = self.heights[self.heights > self._median][-TAIL:]
        # Hill's estimate (1975) of a Pareto tail, with the exceptions censored.
        self._tail_index = max(0.01, (np.log(tail) - np.log(tail[:1])).sum() / max(1, len(tail) - exceptions))

    def evidence(self, heights: np.ndarray) -> np.ndarray:
        """A stack's height in median stacks, but at most 1 - ln(the chance of one so tall)."""
        as_tall = len(self.heights) - self.heights.searchsorted(np.minimum(heights, self.ceiling))
        beyond = np.maximum(np.log(heights) - np.log(self.ceiling), 0) / self._tail_index
        in_medians = np.minimum(heights, 1e9 * self._median) / self._median
        return np.clip(in_medians, 1e-9, 1 + np.log(len(self.heights) / as_tall) + beyond)
