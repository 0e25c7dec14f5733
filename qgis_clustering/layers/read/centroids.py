"""Where lines, polygons and multipoints count as lying."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import QgsGeometry


def centroids(shapes: Sequence[bytes], types: set[int], *, is_lon_lat: bool) -> tuple[np.ndarray, np.ndarray]:
    """The centroid, with the mean Z, and the box of each shape. Adds the shapes' types to `types`."""
    xy, boxes = np.full((len(shapes), 3), np.nan), np.full((len(shapes), 4), np.nan)
    for row, shape in enumerate(shapes):
        geometry = QgsGeometry()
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


def _across_antimeridian(geometry: QgsGeometry) -> QgsGeometry:
    """The parts side by side, if they are far apart only because the longitudes wrap. Each stays as QGIS draws it."""
    middle = geometry.boundingBox().center().x()
    parts = geometry.asGeometryCollection()
    for part in parts:
        if part.boundingBox().center().x() < middle:
            part.translate(360, 0)
    joined = QgsGeometry.collectGeometry(parts)
    return joined if joined.boundingBox().width() < 180 else geometry
