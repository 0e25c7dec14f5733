"""Tell the clusters of adaptive density from the background that lies between them."""

from __future__ import annotations

import math

import numpy as np

from ..base.graphs import components
from ..base.labels import NOISE
from ..base.parallel import each, pieces
from ..base.progress import Progress, part
from .hills import Terrain
from .levels import usual_by_area
from .saddles import Relief, dimension_of, highest, in_errors

# A place is background where the spacing is this many times that of its cluster.
FAINT = 7.0
# Beside a cluster r times as dense, a peak must rise LEAST_RISE * ln(r) errors, or its cluster is background.
LEAST_RISE = 1.5
# The rise in height at which there are twice as many points on the same area.
_DOUBLING = math.log(2) / 2
# A plain holds this many times as many places as the foot of its spots. A bell-shaped hill has about as many of each.
_FLATNESS = 5
# The standard errors by which the peak of a spot exceeds twice the density of its plain.
_SPOT_RISE = 3.5
# So many links from each place hold a spot together, and more would only cost memory.
_LINKS = 6


def without_background(terrain: Terrain, relief: Relief, cluster: np.ndarray, progress: Progress) -> np.ndarray:
    """The clusters, with noise for plains, outskirts and clusters of under k / 2 points.

    A place that outweighs k ordinary ones is never noise.
    """
    weights = terrain.places.weights
    cluster, on_plain = _above_plain(terrain, relief, cluster, part(progress, 0, 0.6))
    is_crowd = weights > terrain.k * np.median(weights)
    is_noise = on_plain | _is_outskirts(terrain, cluster, part(progress, 0.6, 1))
    cluster = np.where(is_noise & ~is_crowd, NOISE, cluster)
    return np.where(np.bincount(cluster + 1, weights)[cluster + 1] < terrain.k / 2, NOISE, cluster)


def _above_plain(
    terrain: Terrain, relief: Relief, cluster: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """The clusters with each spot on a plain as its own, and which places lie on that plain.

    A plain is flat ground that covers most of the map. It has no dip, so merging shares it out among the spots that
    rise from it; flat clusters that hold no spot are shapes of their own, unless there is only one.
    """
    height = relief.heights[:, 0]
    is_low = height < _DOUBLING - math.log(usual_by_area(np.exp(-height)))
    rise = relief.heights - np.median(relief.heights[is_low], axis=0) - _DOUBLING
    is_low = rise[:, 0] < 0
    lows, slopes = is_low.sum(), (~is_low & (rise[:, 0] < _DOUBLING)).sum()
    # Along a line, chance alone would raise spots.
    if lows < _FLATNESS * max(slopes, terrain.k) or dimension_of(relief.evenness[is_low].mean()) < 1.7:
        return cluster, np.zeros(len(cluster), dtype=bool)
    piece = _pieces(terrain, np.where(is_low, NOISE, cluster), progress)
    peak = highest(piece, in_errors(rise, relief.scales).max(axis=1), len(piece))[piece]
    is_spot = ~is_low & (peak > _SPOT_RISE)
    has_spot = np.bincount(cluster, is_spot)[cluster] > 0
    if has_spot[is_low].mean() < 2 / 3 and np.bincount(cluster).max() < 0.9 * len(cluster):
        return cluster, np.zeros(len(cluster), dtype=bool)
    return np.unique(np.where(is_spot, piece, -1 - cluster), return_inverse=True)[1], ~is_spot


def _pieces(terrain: Terrain, cluster: np.ndarray, progress: Progress) -> np.ndarray:
    """The parts of the clusters that hang together by links to near neighbours. Noise is linked to nothing."""
    members = np.flatnonzero(cluster != NOISE).astype(np.int32)

    def links_of(rows: slice) -> tuple[np.ndarray, np.ndarray]:
        own = members[rows]
        near = terrain.near[own, : min(terrain.k, _LINKS)]
        row, column = np.nonzero(cluster[near] == cluster[own, None])
        return own[row], near[row, column]

    links = each(links_of, pieces(len(members), terrain.k), progress)
    return components(len(cluster), *map(np.concatenate, zip(*links)))


def _is_outskirts(terrain: Terrain, cluster: np.ndarray, progress: Progress) -> np.ndarray:
    """Which places are far sparser than their cluster, or in a cluster that is only the foot of a denser one.

    Such a foot hardly rises above the pass that leads out of it. The denser its neighbour is, the more it must rise.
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
    peak, way_out, neighbor_level = highest(cluster, views, clusters)[cluster].T
    is_foot = in_errors(peak - way_out, terrain.k) < LEAST_RISE * (neighbor_level - level)
    is_faint = level - height > np.log(FAINT)
    return is_foot | is_faint
