"""Between QGIS's polygons and arrays of vertices. A part is a list of closed rings, the outer one first."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes

from ...core.base.progress import Progress
from ..read.adjacency import rings_of

Part = list[np.ndarray]


def multipolygon(parts: Iterable[Part]) -> QgsGeometry:
    parts = list(filter(None, parts))
    wkb = [struct.pack("<BII", 1, 6, len(parts))]
    for rings in parts:
        wkb.append(struct.pack("<BII", 1, 3, len(rings)))
        wkb += [struct.pack("<I", len(ring)) + ring.astype("<f8").tobytes() for ring in rings]
    shape = QgsGeometry()
    shape.fromWkb(b"".join(wkb))
    return shape


def parts_of(shape: QgsGeometry) -> Iterator[Part]:
    """The polygons of a shape with straight edges, without the lines and points that clipping and repair may leave."""
    for piece in shape.asGeometryCollection():
        if piece.isMultipart():
            yield from parts_of(piece)
        elif piece.type() == QgsWkbTypes.GeometryType.PolygonGeometry and not piece.isEmpty():
            yield [np.frombuffer(ring).reshape(-1, 2) for ring in rings_of(piece)]


def valid(shape: QgsGeometry) -> QgsGeometry:
    """Edges that all but touch on the ground may cross on the map, or fall on one line.

    Each of the two ways to repair that can turn a part inside out, so the one that best keeps the area is taken.
    """
    if shape.isGeosValid():
        return shape
    repairs = (multipolygon(parts_of(repair)) for repair in (shape.makeValid(), shape.buffer(0, 1)))
    return min(repairs, key=lambda repair: abs(repair.area() - shape.area()))


def clipped(shapes: Sequence[QgsGeometry], frame: QgsGeometry, progress: Progress) -> list[QgsGeometry]:
    engine, kept = QgsGeometry.createGeometryEngine(frame.constGet()), []
    engine.prepareGeometry()
    for row, shape in enumerate(shapes):
        progress(row / len(shapes))
        is_inside = shape.isEmpty() or engine.contains(shape.constGet())
        kept.append(shape if is_inside else multipolygon(parts_of(QgsGeometry(engine.intersection(shape.constGet())))))
    return kept
