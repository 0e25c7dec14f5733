"""Go through points by rank, and choose each that no chosen point is too near to."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, along
from ..base.vectors import lengths
from ..spaces.grid import cell_numbers, cell_positions
from ..spaces.neighbors import build_tree, nearest

# Pairs are listed only where a point shares its cell with no more than so many, on average.
CELL_MATES = 4
# Up to this many points, all their pairs are few.
SMALL = 64


def spaced_out(points: np.ndarray, ranks: np.ndarray, distance: float, progress: Progress) -> np.ndarray:
    """The rows of the chosen points, which are at least `distance` apart. `ranks` all differ, and the lowest is first.

    Among crowded points, the better half chooses first. That rules out most of the others, with no list of pairs.
    """
    progress(0)
    if len(points) <= SMALL or not _is_crowded(points, distance):
        return _by_pairs(points, ranks, distance, progress)
    is_better = ranks < np.partition(ranks, len(ranks) // 2)[len(ranks) // 2]
    better, others = np.flatnonzero(is_better), np.flatnonzero(~is_better)
    chosen = better[spaced_out(points.take(better, axis=0), ranks[better], distance, progress)]
    gaps = nearest(build_tree(points[chosen]), points.take(others, axis=0), 1, within=distance, progress=progress)[0]
    others = others[gaps[:, 0] >= distance]
    return np.concatenate((chosen, others[spaced_out(points[others], ranks[others], distance, progress)]))


def _is_crowded(points: np.ndarray, distance: float) -> bool:
    sizes = np.bincount(cell_numbers(cell_positions(points, distance))).astype(np.int64)
    return bool(sizes @ sizes > CELL_MATES * len(points))


def _by_pairs(points: np.ndarray, ranks: np.ndarray, distance: float, progress: Progress) -> np.ndarray:
    if len(points) < 2:
        return np.arange(len(points))
    one, other = build_tree(points).query_pairs(distance * (1 + 1e-12), output_type="ndarray").T
    close = lengths(points.take(one, axis=0) - points.take(other, axis=0)) < distance
    one, other = one[close], other[close]
    swap = ranks[one] > ranks[other]
    better, worse = np.where(swap, other, one), np.where(swap, one, other)
    # A point with no better neighbour is sure to be chosen, which settles most pairs before the loop.
    has_better, is_out = np.zeros((2, len(points)), dtype=bool)
    has_better[worse] = True
    is_out[worse[~has_better[better]]] = True
    undecided = np.flatnonzero(~(is_out[better] | is_out[worse]))
    undecided, out = undecided[np.argsort(ranks[better[undecided]])], is_out.data
    for first, second in zip(along(better[undecided].tolist(), progress), worse[undecided].tolist()):
        if not out[first]:
            out[second] = True
    return np.flatnonzero(~is_out)
