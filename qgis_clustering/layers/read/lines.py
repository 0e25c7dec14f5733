"""The vertices of lines, cut from their WKB, which is many times as fast as asking QGIS for them."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes

from ...core.base.progress import Progress, along

_LINE = struct.pack("<BI", 1, 2)
_ONE_PART = struct.pack("<BII", 1, 5, 1) + _LINE
_HEADER_BYTES, _VERTEX_BYTES = 9, 16

# The (x, y) of one line after another, the number of vertices in each line, and the shape that it is from.
Lines = tuple[np.ndarray, np.ndarray, np.ndarray]


def plain_lines(shapes: Sequence[bytes]) -> Lines:
    """Of those shapes that are one straight, flat line."""
    coordinates = [
        shape[_HEADER_BYTES:] if shape[:5] == _LINE else shape[2 * _HEADER_BYTES :] if shape[:14] == _ONE_PART else b""
        for shape in shapes
    ]
    sizes, rest = np.divmod(np.fromiter(map(len, coordinates), np.int64, len(shapes)), _VERTEX_BYTES)
    if rest.any():  # damaged
        return plain_lines([])
    return np.frombuffer(b"".join(coordinates), "<f8").reshape(-1, 2), sizes[sizes > 0], np.flatnonzero(sizes)


def all_lines(shapes: Sequence[bytes], progress: Progress) -> Lines:
    """Of shapes of any form."""
    xy, sizes, rows = plain_lines(shapes)
    parts, owners = [], []
    for row in along(np.delete(np.arange(len(shapes)), rows).tolist(), progress):
        geometry = QgsGeometry()
        geometry.fromWkb(shapes[row])
        for line in _flattened(geometry):
            parts.append(line)
            owners.append(row)
    more_xy, more_sizes, kept = plain_lines(parts)
    return np.vstack((xy, more_xy)), np.append(sizes, more_sizes), np.append(rows, np.array(owners, np.intp)[kept])


def _flattened(geometry: QgsGeometry) -> Iterator[bytes]:
    """The WKB of each line, without curves, Z or M."""
    if geometry.isMultipart():
        for member in geometry.asGeometryCollection():
            yield from _flattened(member)
    elif geometry.type() == QgsWkbTypes.GeometryType.LineGeometry:
        line = geometry.constGet().curveToLine()
        line.dropZValue()
        line.dropMValue()
        yield line.asWkb().data()
