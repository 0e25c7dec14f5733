"""Voronoi cells in the plane or on a globe, cut from a frame one bisector at a time."""

from __future__ import annotations

import itertools

import numpy as np

from ..base.progress import Progress
from ..base.runs import equal_rows
from ..base.vectors import dots, lengths, unit
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .polygons import Rings, circle_rings, equal_rings

_SPHERE = Globe(1, 1)


def voronoi_cells(centers: np.ndarray, frame: np.ndarray | None, globe: Globe | None, progress: Progress) -> Rings:
    """The part of the convex `frame` that is nearest to each centre. Centres that coincide share a cell.

    On a globe, nearness is the angle at its middle. There, two or more centres may do without a frame.
    """
    if globe is not None:
        centers, frame = unit(centers), None if frame is None else unit(frame)
    slack = 1e-12 if frame is None else 1e-13 * np.ptp(frame, axis=0).max() + 1e-14 * np.abs(frame).max()
    twins = equal_rows(np.round(centers / (100 * slack)))
    sites = centers[twins.min(twins.order)]
    cells = _hemispheres(sites) if frame is None else equal_rings(np.tile(frame, (len(sites), 1, 1)))
    cells = _cut_to_size(cells, sites, slack, progress).only(twins.of_rows())
    return cells if globe is None else Rings(cells.sizes, globe.onto_surface(cells.vertices))


def _hemispheres(sites: np.ndarray) -> Rings:
    """For each site, the half of the sphere that is nearer to it than to its nearest neighbour."""
    if len(sites) == 1:
        return circle_rings(sites, np.array([np.pi]), _SPHERE)
    others = sites[nearest(build_tree(sites), sites, 2)[1][:, 1]]
    # A hair less than half, so that no cut leaves an edge between antipodes, which would have no direction.
    return circle_rings(-_bisectors(sites, others), np.full(len(sites), np.pi / 2 - 1e-7), _SPHERE)


def _bisectors(sites: np.ndarray, rivals: np.ndarray) -> np.ndarray:
    """The unit normals, towards the rivals. On a sphere, rounding must not tilt a bisector off its middle."""
    normals = rivals - sites
    if sites.shape[1] == 3:
        middles = (sites + rivals) / 2
        normals -= dots(normals, middles)[:, None] * middles
    return unit(normals)


def _cut_to_size(cells: Rings, sites: np.ndarray, slack: float, progress: Progress) -> Rings:
    """A convex cell is finished when none of its corners is nearer to another site."""
    tree, active, finished = build_tree(sites), np.arange(len(sites)), []

    def beyond(rivals: np.ndarray) -> np.ndarray:
        own = cells.spread(sites[active])
        offsets = cells.vertices if sites.shape[1] == 3 else cells.vertices - (own + rivals) / 2
        heights = dots(offsets, _bisectors(own, rivals))
        return np.where(np.abs(heights) > slack, heights, 0)

    for number in itertools.count(1):
        rivals = sites[nearest(tree, cells.vertices, 1)[1][:, 0]]
        is_lost = beyond(rivals) > 0
        going = cells.max(is_lost)
        finished.append((active[~going], cells.only(~going)))
        progress(number / (number + 10))
        if not going.any():
            break
        gaps = np.where(is_lost, lengths(rivals - cells.spread(sites[active])), np.inf)
        closest = rivals[cells.argmax(-gaps)[going]]
        active, cells = active[going], cells.only(going)
        cells = _clip(cells, beyond(cells.spread(closest)))
    numbers, parts = zip(*finished)
    joined = Rings(np.concatenate([part.sizes for part in parts]), np.concatenate([part.vertices for part in parts]))
    return joined.only(np.argsort(np.concatenate(numbers)))


def _clip(cells: Rings, heights: np.ndarray) -> Rings:
    """The part of each ring where the height is not positive (Sutherland and Hodgman 1974)."""
    following = cells.following
    crossing = heights * heights[following] < 0
    shares = heights / np.where(crossing, heights - heights[following], np.inf)
    cuts = cells.vertices + shares[:, None] * (cells.vertices[following] - cells.vertices)
    kept = np.column_stack((heights <= 0, crossing))
    vertices = np.stack((cells.vertices, cuts), axis=1)[kept]
    return Rings(cells.sum(kept.sum(axis=1)), unit(vertices) if vertices.shape[1] == 3 else vertices)
