"""Where lines, polygons and multipoints count as lying."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import QgsGeometry

from ...core.base.runs import Runs
from ...core.base.vectors import lengths
from .lines import plain_lines


def centroids(shapes: Sequence[bytes], types: set[int], *, is_lon_lat: bool) -> tuple[np.ndarray, np.ndarray]:
    """The centroid, with the mean Z, and the box of each shape. Adds the shapes' types to `types`."""
    xy, boxes = np.full((len(shapes), 3), np.nan), np.full((len(shapes), 4), np.nan)
    rows, middles, extents = _of_plain_lines(shapes)
    xy[rows, :2], boxes[rows] = middles, extents
    types.update(shapes[row][1] for row in rows.tolist())
    for row in np.flatnonzero(np.isnan(xy[:, 0])).tolist():
        shape, geometry = shapes[row], QgsGeometry()
        if shape:
            geometry.fromWkb(shape)
            types.add(int(geometry.wkbType()))
        if geometry.isEmpty():
            continue
        box = geometry.boundingBox()
        boxes[row] = box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()
        if is_lon_lat and box.width() > 180:
            geometry = _across_antimeridian(geometry)
        centroid = geometry.centroid()
        # GEOS has no centroid for a shape that is too broken, such as a ring of two points.
        center = box.center() if centroid.isEmpty() else centroid.asPoint()
        xy[row, :2] = center.x(), center.y()
        if geometry.constGet().is3D():
            xy[row, 2] = np.mean([vertex.z() for vertex in geometry.vertices()])
    return xy, boxes


def _of_plain_lines(shapes: Sequence[bytes]) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Their rows, centroids and boxes, all at once, as a network has very many. A line of no length gets NaN."""
    xy, sizes, rows = plain_lines(shapes)
    if not len(rows):
        return rows, xy, np.empty((0, 4))
    lines, following = Runs(sizes), np.roll(xy, -1, axis=0)
    following[lines.starts + sizes - 1] = xy[lines.starts + sizes - 1]
    origins = xy[lines.starts]
    with np.errstate(all="ignore"):
        steps = lengths(following - xy)[:, None]
        middles = origins + lines.sum(((xy + following) / 2 - lines.spread(origins)) * steps) / lines.sum(steps)
    return rows, middles, np.hstack((lines.min(xy), lines.max(xy)))


def _across_antimeridian(geometry: QgsGeometry) -> QgsGeometry:
    """The parts side by side, if they are far apart only because the longitudes wrap. Each stays as QGIS draws it."""
    middle = geometry.boundingBox().center().x()
    parts = geometry.asGeometryCollection()
    for part in parts:
        if part.boundingBox().center().x() < middle:
            part.translate(360, 0)
    joined = QgsGeometry.collectGeometry(parts)
    return joined if joined.boundingBox().width() < 180 else geometry
