"""A map of square cells, with fields that change smoothly and a very uneven population."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from scipy.ndimage import gaussian_filter

from qgis_clustering.core.spaces.adjacency import Adjacency, linking


class Map(NamedTuple):
    points: np.ndarray
    attributes: np.ndarray
    people: np.ndarray
    adjacency: Adjacency


def lattice(n: int, seed: int = 0) -> Map:
    """About `n` cells, with queen neighbours. Each of five fields is smoothed noise plus half as much white noise."""
    side, random = round(n**0.5), np.random.RandomState(seed)
    smooth = [gaussian_filter(random.normal(size=(side, side)), 5).ravel() for _ in range(5)]
    attributes = np.column_stack([field / field.std() + random.normal(0, 0.5, side**2) for field in smooth])
    cell = np.arange(side**2).reshape(side, side)
    shifts = (cell[1:], cell[:-1]), (cell[:, 1:], cell[:, :-1]), (cell[1:, 1:], cell[:-1, :-1])
    pairs = [np.column_stack((a.ravel(), b.ravel())) for a, b in (*shifts, (cell[1:, :-1], cell[:-1, 1:]))]
    points = 100.0 * np.column_stack(np.divmod(cell.ravel(), side))
    return Map(points, attributes, random.lognormal(5, 1, side**2).round(), linking(side**2, *np.vstack(pairs).T))
