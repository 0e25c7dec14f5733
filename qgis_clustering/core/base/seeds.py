"""Random numbers that are the same on every run."""

from __future__ import annotations

import numpy as np


def seeded(seed: int) -> np.random.RandomState:
    # RandomState, unlike Generator, promises the same numbers in every NumPy release.
    return np.random.RandomState(seed % 2**32)
