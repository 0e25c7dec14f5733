"""Small point sets that every method must handle, and helpers to compare results."""

import numpy as np


def _cases():
    random = np.random.RandomState(7)
    blobs = np.vstack([random.normal(center, 1, (60, 2)) for center in ((0, 0), (9, 1), (4, 8))])
    return {
        "empty": np.empty((0, 2)),
        "one": np.array([[3.0, 4.0]]),
        "two": np.array([[0.0, 0.0], [1.0, 0.0]]),
        "one spot": np.full((40, 2), 2.5),
        "blobs": blobs,
        "uniform": random.uniform(0, 12, (200, 2)),
        "duplicates": blobs[random.randint(60, 150, 250)],
        "grid": np.mgrid[:12, :11].reshape(2, -1).T.astype(float),
        "grid with gaps and stacks": random.randint(0, 15, (200, 2)).astype(float),
        "collinear": np.cumsum(random.exponential(0.5, 90))[:, None] * [0.6, 0.8],
        "far from the origin": blobs + np.array([500_000, 4_600_000]),
        "far outlier": np.vstack((blobs, [[1e9, -1e9]])),
        "1D": random.uniform(0, 40, (120, 1)),
        "3D": random.uniform(0, 6, (200, 3)),
    }


CASES = _cases()


def partition(labels):
    """The clusters as a set of sets of rows, whatever their numbers, without the noise."""
    labels = np.asarray(labels)
    return {frozenset(np.flatnonzero(labels == label).tolist()) for label in np.unique(labels[labels >= 0])}
