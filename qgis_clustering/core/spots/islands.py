"""Groups of places with no events at all around them, whose surroundings no neighbour can measure."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import cKDTree

from ..base.progress import Progress
from ..base.runs import equal_keys
from ..base.vectors import lengths

# An island with more than this share of the places is the map itself.
MAINLAND = 0.9


def spread_out(tree: cKDTree, islands: np.ndarray, evidence: np.ndarray, progress: Progress) -> np.ndarray:
    """For each place, the density of its island if that were spread over a circle as wide as the gap around it.

    It is infinite where no empty ring fits around the island, as when only a river parts it from the next.
    """
    groups = equal_keys(islands, islands.max() + 1)
    densities: list[float] = []
    for own in np.split(groups.order, groups.starts[1:]):
        progress(len(densities) / len(groups))
        gap = _gap(tree, tree.data[own]) if len(own) <= MAINLAND * tree.n else 0
        densities.append(evidence[own].sum() / (math.pi * gap**2) if gap > 1e-100 else math.inf)
    return np.array(densities)[groups.of_rows()]


def _gap(tree: cKDTree, island: np.ndarray) -> float:
    """The width of the empty ring around the island."""
    middle = island.mean(axis=0)
    return float(tree.query(middle, [len(island) + 1])[0][0] - lengths(island - middle).max())
