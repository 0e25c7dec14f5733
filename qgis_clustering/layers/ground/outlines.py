"""Outlines and lines as a layer holds them: in its CRS, and measured on the ground."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from pyproj import Geod
from qgis.core import QgsGeometry, QgsRectangle

from ...core.base.progress import Progress, part, silent
from ...core.base.vectors import lengths
from ...core.summaries.members import cluster_members
from ...core.summaries.outlines import shapes_around
from ...core.summaries.polygons import one_each
from .earth import HAIR, Earth
from .metres import Ground
from .multipolygons import clipped, multipolygon, parts_of
from .placing import Placer
from .zoning import draw_zones

# Metres. A piece of an edge this short is much the same on any map.
_STEP = 10_000


@dataclass(frozen=True)
class DrawnOutlines:
    shapes: list[QgsGeometry]
    """Valid multipolygons in the layer's CRS, one for each cluster that has points, in rising order of label.

    One is empty if it lies outside the boundary, or is the zone of a cluster whose every place went to another.
    """
    areas: np.ndarray
    """Square metres on the ground, or the layer's units where those are used, after clipping."""
    is_padded: np.ndarray
    displaced: int = 0
    """Points in another cluster's zone, because they share their place with points of that cluster."""


def draw_outlines(
    ground: Ground,
    xy: np.ndarray,
    labels: np.ndarray,
    *,
    outline_type: str,
    centers: np.ndarray,
    boundary: QgsGeometry | None = None,
    groups: np.ndarray | None = None,
    areas_only: bool = False,
    progress: Progress,
) -> DrawnOutlines:
    """`centers` are on the ground, one for each shape; `boundary` is in the layer's CRS; `groups` are the points'.

    With `areas_only`, there are no shapes unless the areas depend on them.
    """
    members, placer = cluster_members(ground.points, labels, None, ground.globe)[0], Placer(ground, xy)
    progress(0.1)
    displaced = 0
    boundary = None if boundary is None else _plain(boundary, ground.earth, xy)
    if len(members) and outline_type == "voronoi":
        of_clusters = np.zeros(len(members), np.int64)
        if groups is not None:
            of_clusters[members.labels.searchsorted(labels[labels >= 0])] = groups[labels >= 0]
        shapes, is_padded, displaced = draw_zones(
            ground, placer, members, centers, of_clusters, boundary, part(progress, 0.1, 0.8)
        )
    else:
        unweighted = replace(members, weights=np.ones(len(members.weights)))
        found = shapes_around(unweighted, outline_type, part(progress, 0.1, 0.5))
        if areas_only and boundary is None:
            return DrawnOutlines([], found.areas, found.is_padded)
        is_padded = found.is_padded
        shapes = placer.polygons(one_each(found.rings), len(members), part(progress, 0.5, 0.8))
        if boundary is None:
            return DrawnOutlines(shapes, found.areas, is_padded)
    if boundary is not None:
        shapes = clipped(shapes, boundary, part(progress, 0.8, 0.9))
    areas = ground_areas(ground, shapes, part(progress, 0.9, 1))
    return DrawnOutlines(shapes, np.where(is_padded, 0, areas), is_padded, displaced)


def ground_areas(ground: Ground, shapes: Sequence[QgsGeometry], progress: Progress = silent) -> np.ndarray:
    """The areas of polygons in the layer's CRS, in the unit of `DrawnOutlines.areas`."""
    if ground.earth is None:
        return np.array([shape.area() for shape in shapes]) * ground.scale**2
    geod, areas = Geod(a=ground.earth.globe.semi_major, b=ground.earth.globe.semi_minor), np.zeros(len(shapes))
    for row, shape in enumerate(shapes):
        progress(row / len(shapes))
        for half in _halves(shape, ground.earth):
            # Geod joins vertices by geodesics, where the layer has straight lines.
            for rings in parts_of(_dense(half, ground.earth)):
                outer, *holes = (abs(geod.polygon_area_perimeter(*ground.earth.degrees(ring).T)[0]) for ring in rings)
                areas[row] += outer - sum(holes)
    return areas


def _dense(shape: QgsGeometry, earth: Earth) -> QgsGeometry:
    """With short edges, but not countless ones where a map runs on towards infinity."""
    return shape.densifyByDistance(max(_STEP / earth.metres_per_unit, shape.length() / 100_000))


def _halves(shape: QgsGeometry, earth: Earth) -> list[QgsGeometry]:
    """Geod takes a ring round most of the globe for one round the rest, so a wide shape is measured in two."""
    box = shape.boundingBox()
    if shape.isEmpty() or box.width() * earth.metres_per_unit < 10_000_000:
        return [shape]
    sides = (
        QgsRectangle(x, box.yMinimum(), box.center().x(), box.yMaximum()) for x in (box.xMinimum(), box.xMaximum())
    )
    return [multipolygon(parts_of(shape.intersection(QgsGeometry.fromRect(side)))) for side in sides]


def _plain(boundary: QgsGeometry, earth: Earth | None, xy: np.ndarray) -> QgsGeometry:
    """Valid, flat and with straight edges; and in degrees, with its longitudes written as the layer's are."""
    straight = QgsGeometry(boundary)
    straight.convertToStraightSegment()
    parts, laps = list(parts_of(straight)), [0.0]
    if parts and earth is not None and not earth.is_projected:
        box, lap, west = straight.boundingBox(), 360 / earth.degrees_per_unit, earth.west(xy) / earth.degrees_per_unit
        laps += [lap] * (box.xMinimum() < west) + [-lap] * (box.xMaximum() > west + lap)
    copies = [multipolygon([[ring + np.array((x, 0)) for ring in rings]]) for rings in parts for x in laps]
    whole = multipolygon(parts_of(QgsGeometry.unaryUnion([copy.makeValid() for copy in copies])))
    return whole if earth is None else _dense(whole, earth)


@dataclass(frozen=True)
class Lines:
    ends: np.ndarray
    """(n, 2, 2), in the layer's CRS."""
    torn: np.ndarray
    """The rows that cross the map's seam."""
    halves: np.ndarray
    """For each of those, (4, 2): its start, where it leaves the map, where it comes back, and its end."""


def draw_lines(ground: Ground, ends: np.ndarray) -> Lines:
    """Straight lines between (n, 2, 2) coordinates of the layer, the short way round the globe."""
    earth = ground.earth
    if earth is None or not len(ends):
        return Lines(ends, np.empty(0, np.intp), np.empty((0, 4, 2)))
    # On a projected map, a line that should have crossed the seam is a long one.
    rows = np.flatnonzero(lengths(ends[:, 1] - ends[:, 0]) * earth.metres_per_unit > 100_000 * earth.is_projected)
    rows, sides = _crossings(earth, ends, rows)
    leaves, returns = (earth.coordinates(side) for side in sides)
    with np.errstate(invalid="ignore"):  # a map round a pole has no seam, and some have no place for it
        gaps = lengths(returns - leaves) * earth.metres_per_unit
    is_torn = np.isfinite(gaps) & (gaps >= 1000 * earth.is_projected)
    return Lines(ends, rows[is_torn], np.stack((ends[rows, 0], leaves, returns, ends[rows, 1]), axis=1)[is_torn])


def _crossings(earth: Earth, ends: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Those of the rows that cross a seam, and (2, rows, 2): the degrees at which they meet its two sides."""
    west = earth.west(ends.reshape(-1, 2))
    longitudes, latitudes = earth.degrees(ends[rows].reshape(-1, 2)).reshape(-1, 2, 2).T
    if earth.is_projected:
        longitudes = (longitudes - west) % 360 + west
    # Other maps have their seam at 180 degrees, even if a layer in degrees runs on past it.
    past = np.sign(longitudes) * (np.abs(longitudes) > 180) * (not earth.is_projected)
    laps = 360 * np.round((longitudes[1] - longitudes[0]) / 360)
    spans = longitudes[1] - longitudes[0] - laps
    crosses = ((laps != 0) | (past[0] != past[1])) & (spans != 0)
    longitudes, latitudes, past, laps, spans = (of[..., crosses] for of in (longitudes, latitudes, past, laps, spans))
    seams = np.where(laps == 0, 180 * past.sum(axis=0), west + 360 * (laps < 0))
    latitude = latitudes[0] + (latitudes[1] - latitudes[0]) * (seams - longitudes[0]) / spans
    before, after = HAIR * np.sign(spans) * (earth.is_projected | (past != 0))
    return rows[crosses], np.stack([np.column_stack((x, latitude)) for x in (seams - before, seams + laps + after)])
