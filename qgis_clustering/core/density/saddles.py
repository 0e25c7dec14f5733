"""Merge hills whose saddle is no deeper than chance explains.

This is persistence-based merging (Chazal, Guibas, Oudot and Skraba 2013), with depth counted in standard errors
(d'Errico, Facco, Laio and Rodriguez 2021). To those it adds several scales and the width of the border.
The constants were chosen together on labelled shapes; `python -m benchmarks.accuracy` shows what a change does.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.graphs import follow_cheapest
from ..base.parallel import each, pieces
from ..base.progress import Progress, part
from ..base.runs import equal_values
from ..spaces.neighbors import digest_nearest
from .hills import TINY, Terrain, density_from

# Multiples of k at which density is measured. The small ones see narrow gaps, the large ones shallow valleys.
SCALES = (1, 2, 4)
# The standard errors of dip that chance explains, among 1,000 places, between two clusters that k**2 links join.
CHANCE = 5.6
# Past this many places, a deeper dip is not asked for: a town must not merge because the map holds many others.
_MANY_PLACES = 10_000


@dataclass(frozen=True)
class Relief:
    """The shape of the density around each place."""

    scales: np.ndarray
    """The numbers of neighbours."""
    heights: np.ndarray
    """The logarithm of the density, with a column for each scale."""
    evenness: np.ndarray
    """The mean distance to the inner neighbours over that to the last, averaged over the scales."""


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


def merge_at_saddles(terrain: Terrain, relief: Relief, hill: np.ndarray, progress: Progress) -> np.ndarray:
    """The cluster of each place.

    In each round, every cluster joins the higher neighbour from which it is least distinct, unless it is distinct
    from them all. As it joins only one, low ground never ties two peaks together.
    """
    scales, heights = relief.scales, relief.heights
    borders = _hill_borders(terrain, hill, heights, part(progress, 0, 0.9))
    hills = hill.max() + 1
    peaks = highest(hill, heights, hills)
    sizes, evenness = np.bincount(hill, np.ones(len(hill))), np.bincount(hill, relief.evenness)
    cluster = np.arange(hills)
    while True:
        progress(0.97)
        lower, upper = borders.lower, borders.upper
        dips = np.minimum(peaks[lower], peaks[upper]) - borders.saddle
        dimension = dimension_of((evenness[lower] + evenness[upper]) / (sizes[lower] + sizes[upper]))
        # Along a line, chance dips are twice as deep as on a plane, and any one of them cuts it: hence the cube.
        depth = in_errors(dips, scales).max(axis=1) * (dimension / 2) ** 3
        excess = depth - _chance_depth(borders.links, len(hill), terrain.k)
        shallow = excess < 0
        if not shallow.any():
            return cluster[hill]
        root = follow_cheapest(hills, lower[shallow], upper[shallow], excess[shallow])
        cluster, borders, peaks = root[cluster], borders.between(root), highest(root, peaks, hills)
        sizes, evenness = np.bincount(root, sizes, hills), np.bincount(root, evenness, hills)


def measure_relief(terrain: Terrain, progress: Progress) -> Relief:
    tree = terrain.tree
    scales = np.array([scale * terrain.k for scale in SCALES if scale * terrain.k < tree.n])

    def digest(distances: np.ndarray, near: np.ndarray) -> np.ndarray:
        weights = terrain.places.weights[near]
        heights = [np.log(density_from(distances[:, : k + 1], weights[:, : k + 1])) for k in scales]
        evenness = [distances[:, :k].sum(axis=1) / np.maximum((k - 1) * distances[:, k], TINY) for k in scales]
        return np.column_stack((*heights, np.mean(evenness, axis=0)))

    measures = np.empty((tree.n, len(scales) + 1))
    measures[tree.indices] = digest_nearest(tree, tree.data[tree.indices], scales[-1] + 1, digest, progress=progress)
    return Relief(scales, measures[:, :-1], measures[:, -1])


def dimension_of(evenness: np.ndarray) -> np.ndarray:
    """In a ball of dimension d, points lie d / (d + 1) of the radius from the centre on average. From 1 to 2."""
    evenness = np.clip(evenness, 1 / 2, 2 / 3)
    return evenness / (1 - evenness)


def _chance_depth(links: np.ndarray, places: int, k: int) -> np.ndarray:
    """The deepest dip that still lets two clusters merge.

    A wide border speaks for one cluster, and many places give more room for a chance peak or dip.
    """
    return CHANCE + 0.8 * np.log(links / k**2 * min(places, _MANY_PLACES) / 1000)


def in_errors(dips: np.ndarray, k: np.ndarray | int) -> np.ndarray:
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


def highest(group: np.ndarray, values: np.ndarray, groups: int) -> np.ndarray:
    """The largest value, or row of largest values, in each group; minus infinity in an empty one."""
    members = equal_values(group)
    largest = np.full((groups, *values.shape[1:]), -np.inf)
    largest[group[members.firsts]] = members.max(values[members.order])
    return largest
