"""A few colours shared out among many clusters, so that neighbours differ."""

from __future__ import annotations

import numpy as np

from ..base.runs import equal_values
from ..centers.steps import means
from ..spaces.neighbors import build_tree, nearest

_MOST_CLUSTERS = 50_000
_SAMPLE = 8000


def color_clusters(points: np.ndarray, labels: np.ndarray, colors: int) -> np.ndarray:
    """A colour from `range(colors)` for each cluster, or for the largest 50,000.

    From the largest down, each cluster takes the colour whose nearest use so far is furthest away.
    """
    clusters = min(labels.max(initial=-1) + 1, _MOST_CLUSTERS)
    if clusters <= colors:
        return np.arange(clusters)
    later, earlier, gaps = _close_pairs(points, labels, clusters)
    ends = later.searchsorted(np.arange(clusters + 1)).tolist()
    neighbors = earlier[np.lexsort((gaps, later))].tolist()
    chosen: list[int] = []
    for cluster in range(clusters):
        # Starting the list at a different colour each time spreads the colours evenly.
        free = [(cluster + step) % colors for step in range(colors)]
        for other in neighbors[ends[cluster] : ends[cluster + 1]]:
            if len(free) > 1 and chosen[other] in free:
                free.remove(chosen[other])
        chosen.append(free[0])
    return np.array(chosen)


def _close_pairs(points: np.ndarray, labels: np.ndarray, clusters: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Pairs of clusters that lie close, as the higher label (sorted), the lower label and the gap between them."""
    colored = np.where((labels >= 0) & (labels < clusters), labels, clusters)
    weights = np.ones(len(points) + 1)
    centers = means(np.vstack((points, points[:1])), weights, np.append(colored, clusters), clusters + 1)[:-1]
    # Centres find the clusters around a compact one; a sample of the points finds those along a long one.
    sample = np.flatnonzero(colored < clusters)
    sample = sample[:: 1 + len(sample) // _SAMPLE]
    markers, owners = np.vstack((centers, points[sample])), np.append(np.arange(clusters), labels[sample])
    found = []
    for count, k in ((clusters, 9), (len(markers), 6)):
        gaps, near = nearest(build_tree(markers[:count]), markers[:count], k)
        found.append((np.repeat(owners[:count], k), owners[near].ravel(), gaps.ravel()))
    one, other, gaps = map(np.concatenate, zip(*found))
    differ = one != other
    later, earlier, gaps = np.maximum(one, other)[differ], np.minimum(one, other)[differ], gaps[differ]
    pairs = equal_values(later.astype(np.int64) * clusters + earlier)
    return later[pairs.firsts], earlier[pairs.firsts], pairs.min(gaps[pairs.order])
