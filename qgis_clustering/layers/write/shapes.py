"""Outputs whose features a tool makes itself, such as edges, centres and outlines."""

from __future__ import annotations

import struct
from collections.abc import Iterator, Sequence

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsFields, QgsGeometry, QgsWkbTypes

from ...core.base.progress import Progress, along
from ..ground.outlines import Lines
from ..read.locations import Locations
from ..read.source import BATCH
from .output import Column, Output, output_fields
from .styles import Style


class _Shapes:
    def __init__(self, shapes: Sequence[bytes], crs: QgsCoordinateReferenceSystem) -> None:
        self._shapes, self.crs, self.fields = shapes, crs, QgsFields()

    def batches(self) -> Iterator[list[QgsFeature]]:
        for start in range(0, len(self._shapes), BATCH):
            yield [_feature(number, shape) for number, shape in enumerate(self._shapes[start : start + BATCH], start)]


def _feature(number: int, shape: bytes) -> QgsFeature:
    feature, geometry = QgsFeature(number), QgsGeometry()
    if shape:
        geometry.fromWkb(shape)
        feature.setGeometry(geometry)
    return feature


def shapes_output(
    shapes: Sequence[bytes],
    boxes: np.ndarray,
    wkb_type: QgsWkbTypes.Type,
    crs: QgsCoordinateReferenceSystem,
    columns: Sequence[Column],
    style: Style | None,
) -> Output:
    """`shapes` are WKB, empty for none, and `boxes` their (n, 4) xmin, ymin, xmax and ymax, NaN for none."""
    has_geometry = np.fromiter(map(bool, shapes), bool, len(shapes))
    locations = Locations(np.arange(len(shapes)), boxes[:, :2], boxes, has_geometry, wkb_type, file=None)
    return Output(_Shapes(shapes, crs), locations, output_fields(QgsFields(), columns, None)[0], columns, style)


def table_output(columns: Sequence[Column]) -> Output:
    """Rows without geometry."""
    rows, kind = len(columns[0].values), QgsWkbTypes.Type.NoGeometry
    return shapes_output([b""] * rows, np.full((rows, 4), np.nan), kind, QgsCoordinateReferenceSystem(), columns, None)


def points_output(xy: np.ndarray, crs: QgsCoordinateReferenceSystem, columns: Sequence[Column], style: Style) -> Output:
    """A point that is not finite gets no geometry."""
    placed = np.isfinite(xy).all(axis=1)
    shapes = [struct.pack("<BIdd", 1, 1, *point) if is_placed else b"" for point, is_placed in zip(xy.tolist(), placed)]
    boxes = np.where(placed[:, None], np.hstack((xy, xy)), np.nan)
    return shapes_output(shapes, boxes, QgsWkbTypes.Type.Point, crs, columns, style)


def polygons_output(
    polygons: Sequence[QgsGeometry],
    crs: QgsCoordinateReferenceSystem,
    columns: Sequence[Column],
    style: Style,
    progress: Progress,
) -> Output:
    shapes, boxes = [b""] * len(polygons), np.full((len(polygons), 4), np.nan)
    for row, polygon in enumerate(along(polygons, progress)):
        if not polygon.isEmpty():
            box = polygon.boundingBox()
            shapes[row] = polygon.asWkb().data()
            boxes[row] = box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()
    return shapes_output(shapes, boxes, QgsWkbTypes.Type.MultiPolygon, crs, columns, style)


def segments_output(lines: Lines, crs: QgsCoordinateReferenceSystem, columns: Sequence[Column], style: Style) -> Output:
    """Line strings; or multi-line strings, if any of them is in two parts."""
    ends, kind = lines.ends, QgsWkbTypes.Type.LineString
    boxes = np.hstack((ends.min(axis=1), ends.max(axis=1)))
    if not len(lines.torn):
        return shapes_output(_segments(ends), boxes, kind, crs, columns, style)
    shapes = _segments(ends, struct.pack("<BII", 1, 5, 1))
    firsts, seconds = _segments(lines.halves[:, :2], struct.pack("<BII", 1, 5, 2)), _segments(lines.halves[:, 2:])
    for row, first, second in zip(lines.torn.tolist(), firsts, seconds):
        shapes[row] = first + second
    boxes[lines.torn] = np.hstack((lines.halves.min(axis=1), lines.halves.max(axis=1)))
    return shapes_output(shapes, boxes, QgsWkbTypes.multiType(kind), crs, columns, style)


def _segments(ends: np.ndarray, prefix: bytes = b"") -> list[bytes]:
    head = prefix + struct.pack("<BII", 1, 2, 2)
    records = np.empty(len(ends), [("head", f"V{len(head)}"), ("ends", "<f8", (2, 2))])
    records["head"], records["ends"] = head, ends
    return records.view(f"V{records.itemsize}").tolist()
