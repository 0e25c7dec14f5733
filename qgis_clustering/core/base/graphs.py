"""What hangs together with what."""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from .parallel import pieces
from .progress import Progress, silent


def components(nodes: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """The connected component of each node, given links from `first` to `second`."""
    links = coo_matrix((np.ones(len(first), dtype=bool), (first, second)), shape=(nodes, nodes))
    return connected_components(links, directed=False)[1]


def roots(parent: np.ndarray) -> np.ndarray:
    """The root of each node in a forest, where a root is its own parent."""
    while not np.array_equal(above := parent[parent], parent):
        parent = above
    return parent


def follow_cheapest(nodes: int, child: np.ndarray, candidate: np.ndarray, cost: np.ndarray) -> np.ndarray:
    """The root of each node, when every child hangs from its cheapest candidate; of equal ones, from the lowest."""
    least, parent = np.full(nodes, np.inf), np.arange(nodes)
    np.minimum.at(least, child, cost)
    cheapest = cost == least[child]
    parent[child] = nodes
    np.minimum.at(parent, child[cheapest], candidate[cheapest])
    return roots(parent)


def nearest_marked(parent: np.ndarray, marked: np.ndarray) -> np.ndarray:
    """For each node of a tree, the first marked one on the way from itself to the root, or else the root."""
    return roots(np.where(marked, np.arange(len(parent)), parent))


def greedy_matching(nodes: int, first: np.ndarray, second: np.ndarray, progress: Progress = silent) -> np.ndarray:
    """Go through the links in order, and choose each whose two ends are still free. Returns their rows."""
    rows, earliest = np.arange(len(first)), np.empty(nodes, dtype=np.intp)
    earliest[np.column_stack((first, second))[::-1].ravel()] = np.repeat(rows[::-1], 2)  # the last write wins
    # A link that is the earliest at both its ends is sure to be chosen, which leaves few for the loop.
    is_chosen, is_taken = (earliest[first] == rows) & (earliest[second] == rows), np.zeros(nodes, dtype=bool)
    is_taken[first[is_chosen]] = is_taken[second[is_chosen]] = True
    rows, taken = np.flatnonzero(~(is_taken[first] | is_taken[second])), bytearray(nodes)
    for piece in pieces(len(rows)):
        progress(0)
        for row, one, other in zip(rows[piece].tolist(), first[rows[piece]].tolist(), second[rows[piece]].tolist()):
            if not (taken[one] or taken[other]):
                is_chosen[row] = taken[one] = taken[other] = True
    return np.flatnonzero(is_chosen)
