"""Seeded point sets, in metres, on a square of side 100 sqrt(n)."""

from __future__ import annotations

import numpy as np


def towns(n: int, seed: int = 0) -> np.ndarray:
    """Nine points in ten lie in Gaussian towns, whose sizes fall as 1 / rank; the rest are uniform."""
    random = np.random.RandomState(seed)
    side = 100 * np.sqrt(n)
    count = max(1, round(np.sqrt(n) / 3))
    shares = 1 / np.arange(1, count + 1)
    sizes = (0.9 * n * shares / shares.sum()).astype(int)
    centers = np.repeat(random.uniform(0, side, (count, 2)), sizes, axis=0)
    sigmas = np.repeat(np.sqrt(sizes) * random.uniform(3, 12, count), sizes)
    urban = centers + random.normal(size=centers.shape) * sigmas[:, None]
    return random.permutation(np.vstack((urban, random.uniform(0, side, (n - len(urban), 2)))))


def uniform(n: int, seed: int = 0) -> np.ndarray:
    return np.random.RandomState(seed).uniform(0, 100 * np.sqrt(n), (n, 2))


def roads(n: int, seed: int = 0) -> np.ndarray:
    """Points along straight lines, 2 m wide."""
    random = np.random.RandomState(seed)
    ends = random.uniform(0, 100 * np.sqrt(n), (2, 60, 2))[:, random.randint(60, size=n)]
    return ends[0] + (ends[1] - ends[0]) * random.uniform(size=(n, 1)) + random.normal(0, 2, (n, 2))


def stacked(n: int, seed: int = 0) -> np.ndarray:
    """Towns snapped to a 100 m grid, with a tenth of all points on one spot."""
    points = np.round(towns(n, seed), -2)
    points[::10] = points[0]
    return points


def blob(n: int, seed: int = 0) -> np.ndarray:
    """One dense blob, and one point far away."""
    points = np.random.RandomState(seed).normal(0, 100, (n, 2))
    points[0] = 300_000
    return points


def gaps(n: int, seed: int = 0) -> np.ndarray:
    """A line on which each gap is wider than the last: the worst case for merging in rounds."""
    along = np.cumsum(np.arange(n, dtype=np.float64))
    return np.random.RandomState(seed).permutation(along / along[-1] * 100 * np.sqrt(n))[:, None] * [0.6, 0.8]


SHAPES = {shape.__name__: shape for shape in (towns, uniform, roads, stacked, blob, gaps)}
