"""Outlines and lines as a layer holds them: in its CRS, and measured on the ground."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from pyproj import Geod
from qgis.core import QgsGeometry

from ...core.base.progress import Progress, part
from ...core.summaries.outlines import summarize_with_outlines
from ...core.summaries.polygons import Rings
from .metres import Ground
from .placing import Placer, _lines, _parts, _polygon


@dataclass(frozen=True)
class DrawnOutlines:
    shapes: list[QgsGeometry]
    """Valid multipolygons in the layer's CRS, one for each cluster that has points, in rising order of label."""
    areas: np.ndarray
    """Square metres on the ground, or the layer's units where those are used, after clipping."""
    is_padded: np.ndarray


def draw_outlines(
    ground: Ground,
    xy: np.ndarray,
    labels: np.ndarray,
    *,
    outline_type: str,
    centers: np.ndarray,
    boundary: QgsGeometry | None = None,
    groups: np.ndarray | None = None,
    progress: Progress,
) -> DrawnOutlines:
    """`centers` are on the ground, one for each shape; `boundary` is in the layer's CRS; `groups` are the points'."""
    clustered = labels >= 0
    ranks = np.full(len(labels), -1)
    ranks[clustered] = np.unique(labels[clustered], return_inverse=True)[1]
    found = summarize_with_outlines(
        ground.points,
        ranks,
        outline_type=outline_type,
        centers=centers,
        globe=ground.globe,
        progress=part(progress, 0, 0.7),
    )[1]
    shapes = Placer(ground, xy).polygons(Rings(np.diff(found.offsets), found.vertices), part(progress, 0.7, 1))
    if boundary is None:
        return DrawnOutlines(shapes, found.areas, found.is_padded)
    shapes = [_polygon(*map(_lines, _parts(shape.intersection(boundary)))) for shape in shapes]
    return DrawnOutlines(shapes, np.where(found.is_padded, 0, ground_areas(ground, shapes)), found.is_padded)


def ground_areas(ground: Ground, shapes: Sequence[QgsGeometry]) -> np.ndarray:
    """The areas of polygons in the layer's CRS, in the unit of `DrawnOutlines.areas`."""
    earth = ground.earth
    if earth is None:
        return np.array([shape.area() for shape in shapes]) * ground.scale**2
    geod = Geod(a=earth.globe.semi_major, b=earth.globe.semi_minor)

    def area(polygon: QgsGeometry) -> float:
        outer, *holes = (abs(geod.polygon_area_perimeter(*earth.degrees(line).T)[0]) for line in _lines(polygon))
        return outer - sum(holes)

    return np.array([sum(map(area, _parts(shape))) for shape in shapes], np.float64)


def draw_lines(ground: Ground, ends: np.ndarray) -> np.ndarray:
    """Lines between (n, 2, 2) coordinates of the layer, to be passed as they are to `segments_output`."""
    return ends
