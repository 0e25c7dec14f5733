"""Divide clusters at clean gaps, which density cannot see where neighbours reach across them.

Two thin curves side by side are equally dense, with no dip between. But each hangs together by far shorter steps
than the one between them: an inconsistent edge of the spanning tree (Zahn 1971).
"""

from __future__ import annotations

import math

import numpy as np

from ..base.graphs import components, nearest_marked
from ..base.labels import NOISE
from ..base.progress import Progress, part
from ..base.runs import equal_keys
from ..trees.single import SingleLinkage
from ..trees.spanning import spanning_tree

# A gap is this many times as wide as the longest step that holds one of its sides together.
_WIDER = 2


def divided_at_gaps(points: np.ndarray, cluster: np.ndarray, k: int, progress: Progress) -> np.ndarray:
    """The cluster of each place. Each new one has at least 2 k places, and the square root of them all."""
    least = max(2 * k, math.sqrt(len(cluster)))
    island = _islands(points, least, progress)
    islands = int(island.max()) + 1
    parts = equal_keys((cluster.astype(np.int64) + 1) * islands + island, (cluster.max() + 2.0) * islands)
    owner = cluster[parts.firsts] + 1
    # A fringe that hangs from another island stays with its cluster's largest part.
    largest = np.empty(cluster.max() + 2, dtype=np.intp)
    by_size = np.argsort(parts.sizes, kind="stable")
    largest[owner[by_size]] = by_size
    divided = np.where(parts.sizes >= least, np.arange(len(parts)), largest[owner])
    return np.where(cluster == NOISE, NOISE, divided[parts.of_rows()])


def _islands(points: np.ndarray, least: float, progress: Progress) -> np.ndarray:
    count = len(points)
    tree = spanning_tree(points, None, part(progress, 0, 0.7))
    hierarchy = SingleLinkage(tree, np.ones(count), part(progress, 0.7, 0.95))
    parent, sizes, heights = hierarchy.parent, hierarchy.sizes, np.append(np.zeros(count), tree.lengths)
    is_large = sizes >= least
    is_bridge = np.bincount(parent[:-1], is_large[:-1], len(parent)) == 2
    side = nearest_marked(parent, is_bridge[parent])
    bridge = parent[side]
    # The last few places of a side may be strays, which come in by longer steps.
    shows_gap = is_bridge[bridge] & is_large & (sizes >= 0.9 * sizes[side]) & (heights[bridge] > _WIDER * heights)
    gaps = bridge[shows_gap] - count
    return components(count, np.delete(tree.first, gaps), np.delete(tree.second, gaps))
