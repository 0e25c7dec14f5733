"""Where each row of a source lies, as arrays."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, islice

import numpy as np
from osgeo import ogr
from qgis.core import QgsGeometry, QgsProcessingException, QgsWkbTypes

from ..core.progress import Progress
from ..i18n import tr
from .ogr import open_layer
from .source import PlainFile, Source

# Not FlatGeobuf, whose reader breaks on a row without geometry.
_BULK_DRIVERS = ("GPKG", "ESRI Shapefile", "GeoJSON")
_POINT_WKB_SIZES = {1: 21, 1001: 29, 2001: 29, 3001: 37}

# Feature ids, and their geometries as WKB (empty where there is none).
_Batch = tuple[np.ndarray, Sequence[bytes]]


@dataclass(frozen=True)
class Locations:
    ids: np.ndarray
    """The feature id of each row."""
    xy: np.ndarray
    """(n, 2) in the source's CRS: the point, or the centroid of any other shape. NaN where there is none."""
    boxes: np.ndarray | None
    """(n, 4): xmin, ymin, xmax, ymax. None where all shapes are points."""
    has_geometry: np.ndarray
    wkb_type: QgsWkbTypes.Type
    """A type that holds all the shapes, which the type that a layer declares may not."""
    file: PlainFile | None
    """Set where the rows can be copied in bulk from this file."""

    def __len__(self) -> int:
        return len(self.ids)

    @property
    def located(self) -> np.ndarray:
        return np.isfinite(self.xy[:, 0]) & np.isfinite(self.xy[:, 1])


class RowFinder:
    """Matches the second reading of a source to the first, as a database may return rows in another order."""

    def __init__(self, ids: np.ndarray) -> None:
        self._ids = ids
        self._row_of: dict[int, int] | None = None
        self.done = 0

    def next_rows(self, ids: list[int]) -> np.ndarray:
        start, self.done = self.done, self.done + len(ids)
        if np.array_equal(self._ids[start : self.done], ids):
            return np.arange(start, self.done)
        if self._row_of is None:
            self._row_of = dict(zip(self._ids.tolist(), count()))
        if len(self._row_of) < len(self._ids) or not all(number in self._row_of for number in ids):
            raise input_changed()
        return np.array([self._row_of[number] for number in ids])

    def finish(self) -> None:
        if self.done != len(self._ids):
            raise input_changed()


def input_changed() -> QgsProcessingException:
    return QgsProcessingException(tr("The input changed while it was being clustered. Run the tool again."))


def read_locations(source: Source, progress: Progress) -> Locations:
    in_bulk = source.file is not None and source.file.driver in _BULK_DRIVERS and _has_arrow_reader()
    ids, xy, boxes, has_geometry = [np.empty(0, np.int64)], [np.empty((0, 2))], [np.empty((0, 4))], [np.empty(0, bool)]
    types: set[int] = set()
    only_points, rows = True, 0
    for batch_ids, shapes in _file_batches(source.file) if source.file and in_bulk else _feature_batches(source):
        present = np.fromiter(map(len, shapes), np.intp, len(shapes)) > 0
        points = _points(shapes, present, int(source.wkb_type))
        if points is None:
            points, extents = _centroids(shapes, types, is_lon_lat=source.crs.isGeographic())
            only_points = False
            boxes.append(extents)
        else:
            types.add(int(source.wkb_type))
            boxes.append(points)
        ids.append(batch_ids)
        xy.append(points)
        has_geometry.append(present)
        rows += len(shapes)
        progress(min(1, rows / source.expected_rows))
    return Locations(
        ids=np.concatenate(ids),
        xy=np.concatenate(xy),
        boxes=None if only_points else np.concatenate([np.hstack((box[:, :2], box[:, -2:])) for box in boxes]),
        has_geometry=np.concatenate(has_geometry),
        wkb_type=_common_type(source.wkb_type, types),
        file=source.file if in_bulk and only_points else None,
    )


def _has_arrow_reader() -> bool:
    return hasattr(ogr.Layer, "GetArrowStreamAsNumPy")  # from GDAL 3.6


def _file_batches(file: PlainFile) -> Iterator[_Batch]:
    with open_layer(file.path, file.layer) as layer:
        layer.SetIgnoredFields([field.name for field in layer.schema])
        for batch in layer.GetArrowStreamAsNumPy(["USE_MASKED_ARRAYS=NO"]):
            ids, shapes = batch.values()
            yield np.array(ids), [shape or b"" for shape in shapes.tolist()]


def _feature_batches(source: Source) -> Iterator[_Batch]:
    features = source.features(attributes=False)
    while batch := [(feature.id(), feature.geometry().asWkb().data()) for feature in islice(features, 5000)]:
        ids, shapes = zip(*batch)
        yield np.array(ids), shapes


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
    xy = np.full((len(shapes), 2), np.nan)
    xy[slice(None) if len(records) == len(shapes) else present] = records["coordinates"][:, :2]
    return xy


def _centroids(shapes: Sequence[bytes], types: set[int], *, is_lon_lat: bool) -> tuple[np.ndarray, np.ndarray]:
    """The centroid and the box of each shape. Adds the shapes' types to `types`."""
    xy, boxes = np.full((len(shapes), 2), np.nan), np.full((len(shapes), 4), np.nan)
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
        xy[row] = center.x(), center.y()
    return xy, boxes


def _across_antimeridian(geometry: QgsGeometry) -> QgsGeometry:
    """The shape in one piece, if it seems wide only because the longitudes wrap around."""
    middle = geometry.boundingBox().center().x()
    joined = QgsGeometry(geometry)
    for number, vertex in enumerate(geometry.vertices()):
        if vertex.x() < middle:
            joined.moveVertex(vertex.x() + 360, vertex.y(), number)
    return joined if joined.boundingBox().width() < 180 else geometry


def _common_type(declared: QgsWkbTypes.Type, found: set[int]) -> QgsWkbTypes.Type:
    types = [QgsWkbTypes.Type(number) for number in found]
    if not types or types == [declared] or declared == QgsWkbTypes.Type.Unknown:
        return declared
    flat = {QgsWkbTypes.flatType(kind) for kind in (declared, *types)}
    for widen in (QgsWkbTypes.multiType, QgsWkbTypes.curveType):
        if len(flat) > 1:
            flat = set(map(widen, flat))
    if len(flat) > 1:
        return QgsWkbTypes.Type.Unknown
    common = flat.pop()
    common = QgsWkbTypes.addZ(common) if any(map(QgsWkbTypes.hasZ, types)) else common
    return QgsWkbTypes.addM(common) if any(map(QgsWkbTypes.hasM, types)) else common
