"""Flat clusters from a hierarchy.

A hierarchy is an ordered list of merges: merge i joins the cluster that holds node `first[i]` to the one that holds
node `second[i]`. The edges of a spanning tree, by rising length, are such a list. Labels count from 0 in no set order.
"""

from __future__ import annotations

import numpy as np

from ..neighbors import components


def cut_by_count(nodes: int, first: np.ndarray, second: np.ndarray, clusters: int) -> np.ndarray:
    """The label of each node when merging stops at `clusters` clusters. With fewer nodes, each stays alone."""
    merges = max(0, nodes - clusters)
    return components(nodes, first[:merges], second[:merges])


def cut_by_distance(
    nodes: int, first: np.ndarray, second: np.ndarray, heights: np.ndarray, distance: float
) -> np.ndarray:
    """The label of each node when only the merges at a height of at most `distance` stay.

    Where a merge can be lower than one that it builds on, pass the greatest height within each merged cluster.
    """
    stays = heights <= distance
    return components(nodes, first[stays], second[stays])
