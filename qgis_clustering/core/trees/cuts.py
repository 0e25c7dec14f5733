"""Flat clusters from a hierarchy. Labels count from 0 in no set order."""

from __future__ import annotations

import numpy as np

from ..base.graphs import components
from .edges import Edges


def cut_by_count(nodes: int, merges: Edges, clusters: int) -> np.ndarray:
    """The label of each node when merging stops at `clusters` clusters. With fewer nodes, each stays alone."""
    kept = max(0, nodes - clusters)
    return components(nodes, merges.first[:kept], merges.second[:kept])


def cut_by_distance(nodes: int, merges: Edges, distance: float) -> np.ndarray:
    """The label of each node when only the merges at a height of at most `distance` stay.

    Where a merge can be lower than one that it builds on, pass the greatest height within each merged cluster.
    """
    stays = merges.lengths <= distance
    return components(nodes, merges.first[stays], merges.second[stays])
