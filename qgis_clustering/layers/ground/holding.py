"""Which polygon holds each point, as the map draws them, or else is nearest to it on the ground."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import QgsGeometry

from ...core.base.progress import Progress, part, standing_at
from ...core.centers.assignment import holding_polygons
from ...core.spaces.network.index import SegmentIndex
from ...core.spaces.network.segments import Segments
from ..read.adjacency import read_rings
from .metres import Ground

# Metres. So short a piece of an edge is as straight on the ground as on the map.
_STRAIGHT = 2000


def nearest_polygons(
    ground: Ground, xy: np.ndarray, shapes: Sequence[QgsGeometry], reach: float | None, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """For each point of `ground`, the first shape that holds it, or the nearest within `reach`, or -1; and how far."""
    vertices, firsts, owners = _edges(shapes, part(progress, 0, 0.1))
    edges, earth = np.stack((vertices[firsts], vertices[firsts + 1]), axis=1), ground.earth
    found = holding_polygons(xy, edges, owners, part(progress, 0.1, 0.6))
    # One layer may count longitudes from 0 to 360, and the other from -180.
    turn = 360 / earth.degrees_per_unit if earth and not earth.is_projected and len(edges) else 0
    for shift in (-turn, turn) if turn else ():
        moved = xy + np.array((shift, 0))
        rows = np.flatnonzero(
            (found < 0) & (moved[:, 0] >= vertices[:, 0].min()) & (moved[:, 0] <= vertices[:, 0].max())
        )
        found[rows] = holding_polygons(moved[rows], edges, owners, standing_at(progress, 0.6))
    lengths, outside = np.where(found < 0, np.nan, 0), np.flatnonzero(found < 0)
    if not (reach and len(outside) and len(edges)):
        return found, lengths
    if earth is not None:
        pieces = [shape.densifyByDistance(_STRAIGHT / earth.metres_per_unit) for shape in shapes]
        vertices, firsts, owners = _edges(pieces, standing_at(progress, 0.6))
    segments = Segments(ground.place(vertices), firsts, firsts + 1, np.ones((len(firsts), 2)))
    index = SegmentIndex(segments, np.arange(len(firsts)), standing_at(progress, 0.6))
    nearest = index.nearest(ground.points[outside], reach, part(progress, 0.6, 1))
    rows, nearest = outside[nearest >= 0], nearest[nearest >= 0]
    found[rows], lengths[rows] = owners[nearest], index.feet(ground.points[rows], nearest)[1]
    return found, lengths


def _edges(shapes: Sequence[QgsGeometry], progress: Progress) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The vertices of all the rings, those at which an edge of some length starts, and each such edge's shape."""
    vertices, sizes, rows = read_rings(shapes, progress)
    is_first = np.append((vertices[:-1] != vertices[1:]).any(axis=1), False)[: len(vertices)]
    is_first[np.cumsum(sizes) - 1] = False
    return vertices, np.flatnonzero(is_first), np.repeat(rows, sizes)[is_first]
