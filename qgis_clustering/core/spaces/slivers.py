"""Borders that meet without sharing their vertices: T-junctions, overlaps and thin gaps."""

from __future__ import annotations

import numpy as np

from ..base.parallel import each, pieces
from ..base.progress import Progress
from ..base.runs import equal_values
from ..base.vectors import crosses, dots, lengths, squared_lengths
from .neighbors import build_tree

# Contacts that lie within this many tolerances of each other are one spot, such as a badly drawn corner.
ONE_SPOT = 4
_EDGES_IN_A_SEARCH = 8192


def near_contacts(
    starts: np.ndarray, ends: np.ndarray, owner: np.ndarray, tolerance: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The pairs of owners whose edges cross, or come within the tolerance of both; and if so in more than one spot."""
    if not len(owner):
        return owner, owner, np.zeros(0, dtype=bool)
    middles, reach = (starts + ends) / 2, lengths(ends - starts) / 2 + tolerance
    boxes = np.hstack((np.minimum(starts, ends) - tolerance[:, None], np.maximum(starts, ends) + tolerance[:, None])).T
    owners = int(owner.max()) + 1
    # Edges are searched in classes of like length, or one long edge would widen the search for all.
    by_length = equal_values(np.frexp(reach)[1])
    classes = np.split(by_length.order, by_length.starts[1:])
    trees = [build_tree(middles[edges]) for edges in classes]
    reaches = by_length.max(reach[by_length.order])

    def contacts(one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        for low, high in ((0, 2), (1, 3)):
            overlap = (boxes[low][one] <= boxes[high][other]) & (boxes[low][other] <= boxes[high][one])
            one, other = one[overlap], other[overlap]
        within = np.minimum(tolerance[one], tolerance[other])
        pair, spots = _meetings(starts[one], ends[one], starts[other], ends[other], within)
        keys = np.minimum(owner[one], owner[other]) * owners + np.maximum(owner[one], owner[other])
        return _extents(keys[pair], np.column_stack((spots, -spots, within[pair])))

    def search(task: tuple[int, np.ndarray]) -> list[tuple[np.ndarray, np.ndarray]]:
        rank, edges = task
        tree, found = build_tree(middles[edges]), []
        for shorter in range(rank + 1):
            near = tree.sparse_distance_matrix(trees[shorter], reaches[rank] + reaches[shorter], output_type="ndarray")
            one, other = edges[near["i"]], classes[shorter][near["j"]]
            wanted = owner[one] < owner[other] if shorter == rank else owner[one] != owner[other]
            one, other = one[wanted], other[wanted]
            found += [contacts(one[piece], other[piece]) for piece in pieces(len(one), 4)]
        return found

    tasks = [
        (rank, edges[tree.indices[start : start + _EDGES_IN_A_SEARCH]])
        for rank, (edges, tree) in enumerate(zip(classes, trees))
        for start in range(0, len(edges), _EDGES_IN_A_SEARCH)
    ]
    found = [batch for batches in each(search, tasks, progress) for batch in batches]
    keys, extents = _extents(*map(np.concatenate, zip(*found)))
    return keys // owners, keys % owners, lengths(extents[:, :2] + extents[:, 2:4]) > ONE_SPOT * extents[:, 4]


def _meetings(
    a: np.ndarray, b: np.ndarray, c: np.ndarray, d: np.ndarray, within: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Where the edges ab and cd meet: at an end that is near the other edge, or at a crossing. Rows, and spots."""
    rows, spots = [], []
    for tip, start, end in ((a, c, d), (b, c, d), (c, a, b), (d, a, b)):
        along, offset = end - start, tip - start
        share = np.clip(dots(offset, along) / np.maximum(squared_lengths(along), 1e-300), 0, 1)
        rows.append(np.flatnonzero(squared_lengths(offset - share[:, None] * along) <= within**2))
        spots.append(tip[rows[-1]])
    side_a, side_b = crosses(d - c, a - c), crosses(d - c, b - c)
    crossing = np.flatnonzero((side_a * side_b < 0) & (crosses(b - a, c - a) * crosses(b - a, d - a) < 0))
    share = side_a[crossing] / (side_a - side_b)[crossing]
    spots.append(a[crossing] + share[:, None] * (b - a)[crossing])
    return np.concatenate([*rows, crossing]), np.concatenate(spots)


def _extents(keys: np.ndarray, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each key once, with the largest of its values in every column."""
    groups = equal_values(keys)
    return keys[groups.firsts], groups.max(values[groups.order])
