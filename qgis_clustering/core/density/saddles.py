"""Merge hills whose saddle is no deeper than chance explains, and tell clusters from their background.

This is persistence-based merging (Chazal, Guibas, Oudot and Skraba 2013), with depth counted in standard errors
(d'Errico, Facco, Laio and Rodriguez 2021). To those it adds several scales, the width of the border and size.
The constants were chosen together on labelled shapes; `python -m benchmarks.accuracy` shows what a change does.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.graphs import follow_cheapest
from ..base.labels import NOISE
from ..base.parallel import each, pieces
from ..base.progress import Progress, part
from ..base.runs import equal_values
from ..spaces.neighbors import digest_nearest
from .hills import TINY, Terrain, density_from

# Multiples of k at which density is measured. The small ones see narrow gaps, the large ones shallow valleys.
SCALES = (1, 2, 4, 8)
# The standard errors of dip that chance explains, between two clusters of k places that k**2 links join.
CHANCE = 5.75
# A place is background where the spacing is this many times that of its cluster.
FAINT = 7.0
# Beside a cluster r times as dense, a peak must rise LEAST_RISE * ln(r) errors, or its cluster is background.
LEAST_RISE = 1.5


@dataclass(frozen=True)
class _Borders:
    """Pairs of clusters that touch."""

    lower: np.ndarray
    upper: np.ndarray
    """The one with the higher peak, and so the lower number."""
    links: np.ndarray
    """How many pairs of mutual neighbours cross the border."""
    saddle: np.ndarray
    """At each scale, the height of the highest link; a link is as high as its lower end."""

    def between(self, cluster: np.ndarray) -> _Borders:
        """The borders that remain when each side becomes part of its `cluster`, one for each pair."""
        first, second = cluster[self.lower], cluster[self.upper]
        apart = np.flatnonzero(first != second)
        lower, upper = np.maximum(first, second)[apart], np.minimum(first, second)[apart]
        pairs = equal_values(lower.astype(np.int64) * len(cluster) + upper)
        rows = apart[pairs.order]
        return _Borders(
            lower[pairs.firsts],
            upper[pairs.firsts],
            np.add.reduceat(self.links[rows], pairs.starts),
            np.maximum.reduceat(self.saddle[rows], pairs.starts),
        )


def merge_at_saddles(terrain: Terrain, hill: np.ndarray, progress: Progress) -> np.ndarray:
    """The cluster of each place.

    In each round, every cluster joins the higher neighbour from which it is least distinct, unless it is distinct
    from them all. As it joins only one, low ground never ties two peaks together.
    """
    scales = np.array([scale * terrain.k for scale in SCALES if scale * terrain.k < len(hill)])
    heights, evenness = _measure(terrain, scales, part(progress, 0, 0.85))
    borders = _hill_borders(terrain, hill, heights, part(progress, 0.85, 0.95))
    hills = hill.max() + 1
    peaks = _highest(hill, heights, hills)
    sizes, evenness = np.bincount(hill, np.ones(len(hill))), np.bincount(hill, evenness)
    cluster = np.arange(hills)
    while True:
        progress(0.97)
        lower, upper = borders.lower, borders.upper
        dips = np.minimum(peaks[lower], peaks[upper]) - borders.saddle
        dimension = _dimension((evenness[lower] + evenness[upper]) / (sizes[lower] + sizes[upper]))
        # Along a line, chance dips are twice as deep as on a plane, and any one of them cuts it: hence the square.
        depth = _in_errors(dips, scales).max(axis=1) * (dimension / 2) ** 2
        excess = depth - _chance_depth(borders.links, np.minimum(sizes[lower], sizes[upper]), terrain.k)
        shallow = excess < 0
        if not shallow.any():
            return cluster[hill]
        root = follow_cheapest(hills, lower[shallow], upper[shallow], excess[shallow])
        cluster, borders, peaks = root[cluster], borders.between(root), _highest(root, peaks, hills)
        sizes, evenness = np.bincount(root, sizes, hills), np.bincount(root, evenness, hills)


def _measure(terrain: Terrain, scales: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Each place's height (log density) at each scale, and its evenness.

    Evenness is the mean distance to the inner neighbours over that to the last, averaged over the scales.
    """
    tree = terrain.tree

    def digest(distances: np.ndarray, near: np.ndarray) -> np.ndarray:
        weights = terrain.places.weights[near]
        heights = [np.log(density_from(distances[:, : k + 1], weights[:, : k + 1])) for k in scales]
        evenness = [distances[:, :k].sum(axis=1) / np.maximum((k - 1) * distances[:, k], TINY) for k in scales]
        return np.column_stack((*heights, np.mean(evenness, axis=0)))

    measures = np.empty((tree.n, len(scales) + 1))
    measures[tree.indices] = digest_nearest(tree, tree.data[tree.indices], scales[-1] + 1, digest, progress=progress)
    return measures[:, :-1], measures[:, -1]


def _dimension(evenness: np.ndarray) -> np.ndarray:
    """In a ball of dimension d, points lie d / (d + 1) of the radius from the centre on average. From 1 to 2."""
    evenness = np.clip(evenness, 1 / 2, 2 / 3)
    return evenness / (1 - evenness)


def _chance_depth(links: np.ndarray, size: np.ndarray, k: int) -> np.ndarray:
    """The deepest dip that still lets two clusters merge, given the places in the smaller one.

    A wide border speaks for one cluster. A large cluster has more room for a chance peak or dip.
    """
    return CHANCE + np.log(links / k**2 * np.sqrt(size / k))


def _in_errors(dips: np.ndarray, k: np.ndarray | int) -> np.ndarray:
    """Differences of height in standard errors: on a plane, that of k neighbours is about 1 / (2 sqrt(k))."""
    return dips * 2 * np.sqrt(k)


def _hill_borders(terrain: Terrain, hill: np.ndarray, heights: np.ndarray, progress: Progress) -> _Borders:
    near = terrain.near[:, : terrain.k]

    def borders_of(rows: slice) -> tuple[np.ndarray, ...]:
        own = terrain.tree.indices[rows]
        row, column = np.nonzero(hill[near[own]] < hill[own, None])
        first, second = own[row], near[own[row], column]
        mutual = (near[second] == first[:, None]).any(axis=1)
        first, second = first[mutual], second[mutual]
        links = _Borders(first, second, np.ones(len(first)), np.minimum(heights[first], heights[second]))
        borders = links.between(hill)
        return borders.lower, borders.upper, borders.links, borders.saddle

    parts = each(borders_of, pieces(len(hill), terrain.k), progress)
    return _Borders(*(np.concatenate(column) for column in zip(*parts))).between(np.arange(hill.max() + 1))


def _highest(group: np.ndarray, values: np.ndarray, groups: int) -> np.ndarray:
    """The largest value, or row of largest values, in each group; minus infinity in an empty one."""
    members = equal_values(group)
    highest = np.full((groups, *values.shape[1:]), -np.inf)
    highest[group[members.firsts]] = members.max(values[members.order])
    return highest


def without_background(terrain: Terrain, cluster: np.ndarray, progress: Progress) -> np.ndarray:
    """The clusters, with noise for places far sparser than their cluster, and for clusters that are plains.

    A plain lies at the foot of a denser cluster, and hardly rises above the pass that leads out of it. The denser
    that neighbour is, the more it must rise. A place that outweighs k ordinary ones is never noise.
    """
    height, weights, clusters = np.log(terrain.density), terrain.places.weights, cluster.max() + 1
    # The mean of density squared, which is points per area, is hardly lowered by background that a cluster took in.
    crowding = np.bincount(cluster, weights * terrain.density**2)[cluster] / np.bincount(cluster, weights)[cluster]
    level = np.log(crowding) / 2

    def look_outside(rows: slice) -> np.ndarray:
        near = terrain.near[rows, : terrain.k]
        outside = cluster[near] != cluster[rows, None]
        seen = [np.where(outside, values[near], -np.inf).max(axis=1) for values in (height, level)]
        return np.column_stack((height[rows], np.minimum(height[rows], seen[0]), seen[1]))

    views = np.concatenate(each(look_outside, pieces(len(cluster), terrain.k), part(progress, 0, 0.7)))
    peak, way_out, neighbor_level = _highest(cluster, views, clusters)[cluster].T
    is_plain = _in_errors(peak - way_out, terrain.k) < LEAST_RISE * (neighbor_level - level)
    is_faint = level - height > np.log(FAINT)
    is_crowd = weights > terrain.k * np.median(weights)
    return np.where((is_plain | is_faint) & ~is_crowd, NOISE, cluster)
