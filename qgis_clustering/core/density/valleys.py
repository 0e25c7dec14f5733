"""Clusters as the valleys of a reachability plot (Ankerst, Breunig, Kriegel and Sander 1999)."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..base.labels import NOISE
from ..base.progress import Progress


def valleys_below(plot: np.ndarray, core_distances: np.ndarray, eps: float) -> np.ndarray:
    """The label of each position. A point above `eps` opens a cluster if it is core, and otherwise is noise."""
    is_above, is_core = plot > eps, core_distances <= eps
    return np.where(is_above & ~is_core, NOISE, np.cumsum(is_above & is_core) - 1)


@dataclass
class _Wall:
    """A steep area, from its first steep position to its last."""

    start: int
    end: int
    peak: float = 0
    """Of a falling wall: the highest reachability since."""


def valleys_by_steepness(
    plot: np.ndarray, reached_from: np.ndarray, xi: float, min_size: int, progress: Progress
) -> np.ndarray:
    """The label of each position: the xi-clusters that hold no other, with NOISE between them.

    It follows scikit-learn's reading of the paper, with the predecessor correction of Schubert and Gertz (2018).
    """
    labels = np.full(len(plot), NOISE)
    plot = np.append(plot, math.inf)
    heights, sources = plot.data, reached_from.data
    starts, ends, falls = _steep_areas(plot, xi, min_size)
    peaks = np.maximum.reduceat(plot, np.column_stack((np.append(0, ends + 1)[:-1], starts + 1)).ravel())[::2]
    open_walls: list[_Wall] = []
    areas = zip(starts.tolist(), ends.tolist(), falls.tolist(), peaks.tolist())
    for number, (start, end, is_falling, peak) in enumerate(areas):
        if number % 4096 == 0:
            progress(number / len(starts))
        open_walls = [wall for wall in open_walls if math.inf > peak <= heights[wall.start] * (1 - xi)]
        for wall in open_walls:
            wall.peak = max(wall.peak, peak)
        if is_falling:
            open_walls.append(_Wall(start, end))
            continue
        for wall in reversed(open_walls):
            valley = _valley(heights, sources, wall, _Wall(start, end), xi)
            if len(valley) >= min_size:
                labels[valley.start : valley.stop] = number
                open_walls = []  # any valley from an earlier wall would hold this one
                break
    return labels


def _steep_areas(plot: np.ndarray, xi: float, min_size: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The first and last position of each steep area, and whether it falls.

    An area never turns back, and has at most `min_size` positions in a row that are not steep.
    """
    with np.errstate(divide="ignore", invalid="ignore", over="ignore"):
        ratio = plot[:-1] / plot[1:]
    steep = np.flatnonzero((ratio <= 1 - xi) | (ratio >= 1 / (1 - xi)))
    falls = ratio[steep] > 1
    rises_between, falls_between = np.diff(np.cumsum(ratio < 1)[steep]), np.diff(np.cumsum(ratio > 1)[steep])
    breaks = (np.where(falls[:-1], rises_between, falls_between) > 0) | (np.diff(steep) > min_size + 1)
    is_first, is_last = np.ones((2, len(steep)), dtype=bool)
    is_first[1:] = is_last[:-1] = breaks
    return steep[is_first], steep[is_last], falls[is_first]


def _valley(heights: memoryview, sources: memoryview, falling: _Wall, rising: _Wall, xi: float) -> range:
    """The positions of the cluster between two walls, if they enclose one."""
    start, end = falling.start, rising.end
    left, right = heights[start], heights[end + 1]
    if right * (1 - xi) < falling.peak:
        return range(0)
    # The higher wall counts only up to the height of the lower.
    if left * (1 - xi) >= right:
        while start < falling.end and heights[start + 1] > right:
            start += 1
    elif right * (1 - xi) >= left:
        while end > rising.start and heights[end - 1] > left:
            end -= 1
    # A high point at the end belongs only if it was reached from within.
    while end >= rising.start and heights[end] >= heights[start] and sources[end] < start:
        end -= 1
    return range(start, end + 1) if end >= rising.start else range(0)
