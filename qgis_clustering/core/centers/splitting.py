"""Cells made by cutting the worst ones in two, over and over (variance partitioning: Su and Dy 2007)."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, silent
from .steps import means


def split_cells(points: np.ndarray, weights: np.ndarray, count: int, progress: Progress = silent) -> np.ndarray:
    """The cell of each point, among `count` cells of similar inertia; fewer only if no cell can be cut.

    The cost is about n log(count).
    """
    cells, made = np.zeros(len(points), dtype=np.intp), 1
    while made < count:
        beyond, inertias = cut_in_two(points, weights, cells, made)
        if not inertias.any():
            break
        # Cut all those that will need it: cells well above the inertia that they are heading for.
        worst = np.argsort(-inertias, kind="stable")[: count - made]
        worst = worst[inertias[worst] >= inertias[worst[0]] * max(made / count / 2, 0.01)]
        second_half = np.arange(made)
        second_half[worst] = made + np.arange(len(worst))
        cells = np.where(beyond, second_half[cells], cells)
        made += len(worst)
        progress(np.log(made) / np.log(count))
    return cells


def cut_in_two(points: np.ndarray, weights: np.ndarray, cells: np.ndarray, count: int) -> tuple[np.ndarray, np.ndarray]:
    """Whether each point lies beyond its cell's mean, along the cell's widest axis; and each cell's inertia on it.

    That inertia is 0 where the cut leaves a side empty.
    """
    offsets = points - means(points, weights, cells, count).take(cells, axis=0)
    inertias = np.array([np.bincount(cells, weights * column**2, count) for column in offsets.T])
    beyond = offsets.ravel()[np.arange(0, offsets.size, offsets.shape[1]) + inertias.argmax(axis=0)[cells]] > 0
    is_cut = np.bincount(2 * cells + beyond, minlength=2 * count).reshape(count, 2).all(axis=1)
    return beyond, inertias.max(axis=0) * is_cut
