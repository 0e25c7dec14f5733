"""Which polygons of a layer border on each other."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes

from ...core.base.progress import Progress, along, part, silent
from ...core.base.runs import Runs
from ...core.spaces.adjacency import Adjacency, polygon_adjacency

_POLYGON, _MULTIPOLYGON = QgsWkbTypes.Type.Polygon, QgsWkbTypes.Type.MultiPolygon
_COUNT = struct.Struct("=I")
_HEADER_BYTES, _VERTEX_BYTES = 5, 16


def read_adjacency(
    geometries: Sequence[QgsGeometry],
    contiguity: str = "queen",
    *,
    is_lon_lat: bool = False,
    progress: Progress = silent,
) -> Adjacency:
    """The links between the geometries, by their place in the list. One that holds no polygon has none."""
    vertices, sizes, rows = read_rings(geometries, part(progress, 0, 0.4))
    if is_lon_lat and len(vertices):  # a copy of the westernmost rings meets those across the antimeridian
        rings = Runs(sizes)
        wrapped = rings.min(vertices[:, 0]) <= np.nanmax(vertices[:, 0]) - 360 + 1e-6
        vertices = np.concatenate((vertices, vertices[rings.rows(wrapped)] + (360, 0)))
        sizes, rows = np.append(sizes, sizes[wrapped]), np.append(rows, rows[wrapped])
    return polygon_adjacency(
        vertices, sizes, rows, len(geometries), contiguity=contiguity, progress=part(progress, 0.4, 1)
    )


def read_rings(
    geometries: Sequence[QgsGeometry], progress: Progress = silent
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The (x, y) of one ring after another, the number of vertices in each ring, and the geometry that it is from."""
    coordinates, sizes, rows = bytearray(), [], []
    for row, geometry in enumerate(along(geometries, progress)):
        for ring in rings_of(geometry):
            coordinates += ring
            sizes.append(len(ring) // _VERTEX_BYTES)
            rows.append(row)
    return np.frombuffer(coordinates).reshape(-1, 2), np.array(sizes, dtype=np.int64), np.array(rows, dtype=np.int64)


def rings_of(geometry: QgsGeometry) -> Iterator[bytes]:
    """The coordinates of each ring, cut from the WKB, which is many times as fast as asking for the vertices."""
    kind = geometry.wkbType()
    if kind not in (_POLYGON, _MULTIPOLYGON):
        for polygon in _plain_polygons(geometry):
            yield from rings_of(polygon)
        return
    wkb = geometry.asWkb().data()
    polygons, at = (1, 0) if kind == _POLYGON else (_COUNT.unpack_from(wkb, _HEADER_BYTES)[0], _HEADER_BYTES + 4)
    for _ in range(polygons):
        (rings,) = _COUNT.unpack_from(wkb, at + _HEADER_BYTES)
        at += _HEADER_BYTES + 4
        for _ in range(rings):
            start = at + 4
            at = start + _COUNT.unpack_from(wkb, at)[0] * _VERTEX_BYTES
            if at > start:
                yield wkb[start:at]


def _plain_polygons(geometry: QgsGeometry) -> Iterator[QgsGeometry]:
    """The polygons in any geometry, without curves, Z or M."""
    if geometry.isEmpty():
        return
    if geometry.isMultipart():
        for member in geometry.asGeometryCollection():
            yield from _plain_polygons(member)
    elif geometry.type() == QgsWkbTypes.GeometryType.PolygonGeometry:
        polygon = geometry.constGet().toPolygon()
        polygon.dropZValue()
        polygon.dropMValue()
        if polygon.wkbType() == _POLYGON:
            yield QgsGeometry(polygon)
