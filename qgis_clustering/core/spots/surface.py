"""The density of evidence at each place, from its nearest neighbours."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial import cKDTree

from ..base.parallel import each
from ..base.progress import Progress
from ..spaces.globe import Globe
from ..spaces.neighbors import nearest, query_pieces

# The neighbours from which density is taken. Fewer show smaller spots, and more show fainter ones.
NEIGHBORS = 16
# The nearest of them, through which a patch can spread. Fewer let a street break, and more let a spot leak.
LINKS = 10
# Distinct places can be so close that their distance rounds to zero.
TINY = 1e-100


@dataclass(frozen=True)
class Surface:
    tree: cKDTree
    density: np.ndarray
    """Evidence to the unit of area."""
    thinness: np.ndarray
    """On average, 1 where places fill the ground and 2 where they lie along a line (Levina and Bickel 2004)."""
    links: np.ndarray
    """The nearest places of each."""


def survey(tree: cKDTree, evidence: np.ndarray, globe: Globe | None, progress: Progress) -> Surface:
    """There must be more than `NEIGHBORS` places."""
    density, thinness, links = np.empty(tree.n), np.empty(tree.n), np.empty((tree.n, LINKS), np.int32)

    def fill(rows: slice) -> None:
        own = tree.indices[rows]
        chords, near = nearest(tree, tree.data[own], NEIGHBORS + 1)
        squares = np.maximum(globe.arcs(chords[:, 1:]) if globe else chords[:, 1:], TINY) ** 2
        density[own] = _density(squares, evidence[near[:, 1:]], np.maximum(evidence[own] - 1, 0))
        thinness[own] = np.log(squares[:, -1]) - np.log(squares[:, 3])
        links[own] = near[:, 1 : LINKS + 1]

    each(fill, query_pieces(tree, tree.n, NEIGHBORS), progress)
    return Surface(tree, density, thinness / sum(1 / rank for rank in range(4, NEIGHBORS)), links)


def _density(squares: np.ndarray, around: np.ndarray, repeats: np.ndarray) -> np.ndarray:
    """From the mean squared distance to the nearest `NEIGHBORS` units of evidence, which no tie can change.

    A place's own repeats come first. No stack counts as nearer than if it were spread over this place's own ground.
    """
    before = around.cumsum(axis=1) - around + repeats[:, None]
    taken = np.clip(NEIGHBORS - before, 0, around)
    total = taken.sum(axis=1) + repeats
    own = squares[:, 3] / 8  # within a quarter of the circle that holds four places
    mean_square = ((taken * np.maximum(squares, own[:, None])).sum(axis=1) + repeats * own) / total
    return total / (2 * math.pi * mean_square)
