"""What hangs together with what."""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components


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
