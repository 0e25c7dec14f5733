"""Zones in the layer's CRS, which end a little beyond their points unless they have a boundary to fill."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsGeometry

from ...core.base.progress import Progress, nth_of, part
from ...core.summaries.members import Members
from ...core.summaries.polygons import Regions, Rings, joined, one_each, unflatten
from ...core.summaries.zones import Zones, zones
from .metres import Ground
from .multipolygons import clipped, multipolygon, parts_of, valid
from .placing import Placer


def draw_zones(
    ground: Ground,
    placer: Placer,
    members: Members,
    centers: np.ndarray,
    groups: np.ndarray,
    boundary: QgsGeometry | None,
    progress: Progress,
) -> tuple[list[QgsGeometry], np.ndarray, int]:
    """The `DrawnOutlines` but for their areas, and not yet clipped to the boundary.

    Each group of clusters shares out the land around its own points. A lone group fills the boundary instead.
    """
    if ground.earth is not None:  # zones may run on for farther than a local plane is true
        members = replace(members, points=ground.geocentric(members.points), globe=ground.earth.globe)
        centers = ground.geocentric(centers)
    rows = [np.flatnonzero(groups == group) for group in np.unique(groups)]
    filled = boundary if len(rows) == 1 else None
    cover = centers[:0] if filled is None else _probes(filled, ground)
    found = [
        zones(members.only(groups == groups[own[0]]), centers[own], cover, nth_of(part(progress, 0, 0.6), n, len(rows)))
        for n, own in enumerate(rows)
    ]
    regions = Regions(
        joined([each.regions.rings for each in found]),
        np.concatenate([own[each.regions.owners] for own, each in zip(rows, found)]),
        np.concatenate([each.regions.is_hole for each in found]),
    )
    shapes = placer.polygons(regions, len(members), part(progress, 0.6, 0.8), beside=members.points)
    is_padded = np.zeros(len(members), bool)
    framed = [(own, each) for own, each in zip(rows, found) if filled is None and len(each.footprint)]
    if framed:
        rims = joined([unflatten(_rim(each), each.middle, members.globe) for _, each in framed])
        frames = placer.polygons(one_each(rims), len(rims), part(progress, 0.8, 0.85))
        for number, ((own, each), frame) in enumerate(zip(framed, frames)):
            step = nth_of(part(progress, 0.85, 1), number, len(framed))
            is_padded[own] = each.is_spot
            for row, shape in zip(own, clipped([shapes[row] for row in own], frame, step)):
                shapes[row] = shape
    return shapes, is_padded, sum(each.displaced for each in found)


def _rim(found: Zones) -> Rings:
    """The footprint with its margin, and with its narrow bays filled."""
    ring = found.footprint
    shape = (
        valid(multipolygon([[np.vstack((ring, ring[:1]))]])).buffer(3 * found.margin, 6).buffer(-2 * found.margin, 6)
    )
    outer = max((rings[0][:-1] for rings in parts_of(shape)), key=len)
    rim = Rings(np.array([len(outer)]), outer)
    return rim if rim.areas()[0] > 0 else Rings(rim.sizes, outer[::-1])


def _probes(boundary: QgsGeometry, ground: Ground) -> np.ndarray:
    """Places that show how far a boundary reaches."""
    if boundary.isEmpty():
        return np.empty((0, 2 if ground.earth is None else 3))
    dense = boundary.densifyByDistance(boundary.boundingBox().perimeter() / 100)
    xy = np.vstack([rings[0] for rings in parts_of(dense)])
    if ground.earth is None:
        return xy * ground.scale
    degrees = ground.earth.degrees(xy)
    return ground.earth.globe.points(*degrees[np.isfinite(degrees).all(axis=1)].T)
