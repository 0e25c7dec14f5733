"""Where each row of a source lies, as arrays."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import QgsWkbTypes

from ...core.base.progress import Progress
from .centroids import centroids
from .source import Source
from .stored import Shapes, Stored

_POINT_WKB_SIZES = {1: 21, 1001: 29, 2001: 29, 3001: 37}
_NEVER_LINES = QgsWkbTypes.GeometryType.PointGeometry, QgsWkbTypes.GeometryType.PolygonGeometry


@dataclass(frozen=True)
class Locations:
    ids: np.ndarray
    """The id of each row, as `Contents.features` gives it."""
    xy: np.ndarray
    """(n, 2) in the source's CRS: the point, or the centroid of any other shape. NaN where there is none."""
    boxes: np.ndarray | None
    """(n, 4): xmin, ymin, xmax, ymax. None where all shapes are points."""
    has_geometry: np.ndarray
    wkb_type: QgsWkbTypes.Type
    """A type that holds all the shapes, which the type that a layer declares may not."""
    file: Stored | None
    """Set where the rows can be copied in bulk from this file."""
    from_columns: bool = False
    """Whether the points were made from a table's columns, which so hold the coordinates already."""
    z: np.ndarray | None = None
    """The Z of each row, or the mean Z of a shape's vertices. NaN where there is none; None if no row has a Z."""
    drawn_xy: np.ndarray | None = None
    """Set where some rows have a point that is only a placeholder: `xy`, with those points too."""
    lines: Sequence[bytes] = ()
    """The WKB of each row of a layer of lines, which so need not be read again to make a network."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def located(self) -> np.ndarray:
        return np.isfinite(self.xy[:, 0]) & np.isfinite(self.xy[:, 1])

    @property
    def extents(self) -> np.ndarray:
        """For a spatial index: the box of each row's geometry, or the x and y of its point."""
        return next(known for known in (self.boxes, self.drawn_xy, self.xy) if known is not None)

    def without(self, rows: np.ndarray) -> Locations:
        """With no location for the rows that are marked. They keep their geometry."""
        return replace(self, xy=np.where(rows[:, None], np.nan, self.xy), drawn_xy=self.xy) if rows.any() else self


def locate(source: Source, batches: Iterable[Shapes], file: Stored | None, progress: Progress) -> Locations:
    ids, xy, boxes, has_geometry = [np.empty(0, np.int64)], [np.empty((0, 3))], [np.empty((0, 4))], [np.empty(0, bool)]
    types: set[int] = set()
    only_points, rows = True, 0
    lines: list[bytes] = []
    for batch_ids, shapes in batches:
        present = np.ones(len(shapes), bool) if all(shapes) else np.fromiter(map(bool, shapes), bool, len(shapes))
        first = next(filter(None, shapes), b"")
        kind = int.from_bytes(first[1:5], "little") if first else int(source.wkb_type)
        points = _points(shapes, present, kind)
        if points is None:
            points, extents = centroids(shapes, types, is_lon_lat=source.crs.isGeographic())
            only_points = False
            boxes.append(extents)
        else:
            types.update([kind] if first else [])
            boxes.append(points[:, :2])
        if QgsWkbTypes.geometryType(source.wkb_type) not in _NEVER_LINES:
            lines += shapes
        ids.append(batch_ids)
        xy.append(points)
        has_geometry.append(present)
        rows += len(shapes)
        progress(min(1, rows / source.expected_rows))
    has_z = any(QgsWkbTypes.hasZ(QgsWkbTypes.Type(number)) for number in types)
    wkb_type = _common_type(source.wkb_type, types)
    # SQL copies each shape as it is, where QGIS would turn it into the layer's type.
    fit = wkb_type == QgsWkbTypes.Type.Unknown or types <= {int(wkb_type)}
    can_be_copied = fit and not any(QgsWkbTypes.isCurvedType(QgsWkbTypes.Type(number)) for number in types)
    return Locations(
        ids=np.concatenate(ids),
        xy=np.column_stack([np.concatenate([some[:, axis] for some in xy]) for axis in (0, 1)]),
        boxes=None if only_points else np.concatenate([np.hstack((box[:, :2], box[:, -2:])) for box in boxes]),
        has_geometry=np.concatenate(has_geometry),
        wkb_type=wkb_type,
        file=file if can_be_copied else None,
        z=np.concatenate([some[:, 2] for some in xy]) if has_z else None,
        lines=lines,
    )


def _points(shapes: Sequence[bytes], present: np.ndarray, wkb_type: int) -> np.ndarray | None:
    """The coordinates, all at once, if every shape is a little-endian point of that type."""
    size = _POINT_WKB_SIZES.get(wkb_type)
    if size is None:
        return None
    data = b"".join(shapes)
    if len(data) != size * np.count_nonzero(present):
        return None
    records = np.frombuffer(data, [("order", "u1"), ("type", "<u4"), ("coordinates", "<f8", (size // 8,))])
    if (records["order"] != 1).any() or (records["type"] != wkb_type).any():
        return None
    xyz = np.full((len(shapes), 3), np.nan, order="F")
    for axis in range(3 if wkb_type in (1001, 3001) else 2):
        xyz[slice(None) if len(records) == len(shapes) else present, axis] = records["coordinates"][:, axis]
    return xyz


def _common_type(declared: QgsWkbTypes.Type, found: set[int]) -> QgsWkbTypes.Type:
    types = [QgsWkbTypes.Type(number) for number in found]
    if not types or types == [declared]:
        return declared
    flat = {QgsWkbTypes.flatType(kind) for kind in (declared, *types) if kind != QgsWkbTypes.Type.Unknown}
    for widen in (QgsWkbTypes.multiType, QgsWkbTypes.curveType):
        if len(flat) > 1:
            flat = set(map(widen, flat))
    if len(flat) > 1:
        return QgsWkbTypes.Type.Unknown
    common = flat.pop()
    common = QgsWkbTypes.addZ(common) if any(map(QgsWkbTypes.hasZ, types)) else common
    return QgsWkbTypes.addM(common) if any(map(QgsWkbTypes.hasM, types)) else common
