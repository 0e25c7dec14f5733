"""The first reading of a source, by the quickest route that it allows."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from osgeo import ogr
from qgis.core import QgsCoordinateReferenceSystem, QgsFeature, QgsFields, QgsGeometry
from qgis.PyQt.QtCore import QByteArray

from ...core.base.progress import Progress, part
from ...i18n import tr
from ..ogr import open_layer
from ..sqlite import Database
from .cells import cells, field_index
from .files import PlainFile
from .locations import Locations, Shapes, locate
from .rereading import input_changed
from .source import Source
from .tables import TableSource, read_table

# Not FlatGeobuf, whose reader breaks on a row without geometry.
_BULK_DRIVERS = ("GPKG", "ESRI Shapefile", "GeoJSON")
_HAS_BULK_READER = hasattr(ogr.Layer, "GetArrowStreamAsNumPy")  # from GDAL 3.6


class Features(Protocol):
    fields: QgsFields
    crs: QgsCoordinateReferenceSystem

    def batches(self) -> Iterator[list[QgsFeature]]: ...


@dataclass(frozen=True)
class Contents:
    locations: Locations
    fields: dict[str, list]
    """The values of the fields that were asked for: numbers, text or None, with dates and times as ISO text."""
    features: Features
    """The same rows, to be read again."""
    notes: Sequence[str] = ()
    """For the log: how the rows were read."""
    warnings: Sequence[str] = ()


def read_contents(source: Source, names: Sequence[str], progress: Progress) -> Contents:
    indices = [field_index(source.fields, name) for name in names]
    if isinstance(source, TableSource):
        table, columns = read_table(source, indices, progress)
        note = tr("Coordinates come from the columns {x} and {y}.").format(x=source.x_field, y=source.y_field)
        return Contents(table.locations, dict(zip(names, columns)), table, [note])
    if source.file is not None and source.file.driver in _BULK_DRIVERS and _HAS_BULK_READER:
        locations = locate(source, _shapes_in_file(source.file), source.file, part(progress, 0, 0.5))
        columns = _columns(source, locations, indices, part(progress, 0.5, 1)) if indices else []
    else:
        columns = [[] for _ in indices]
        locations = locate(source, _shapes_of_features(source, indices, columns), None, progress)
    return Contents(locations, dict(zip(names, columns)), source)


def _shapes_in_file(file: PlainFile) -> Iterator[Shapes]:
    with open_layer(file.path, file.layer) as layer:
        layer.SetIgnoredFields([field.name for field in layer.schema])
        if file.selection is not None:
            layer.SetAttributeFilter(file.condition(layer.GetFIDColumn()))
        for batch in layer.GetArrowStreamAsNumPy(["USE_MASKED_ARRAYS=NO"]):
            ids, shapes = batch.values()
            yield np.array(ids), [shape or b"" for shape in shapes.tolist()]


def _shapes_of_features(source: Source, indices: list[int], columns: list[list]) -> Iterator[Shapes]:
    """On the way, adds the values of some fields to `columns`."""
    for batch in source.batches(indices):
        for index, column in zip(indices, columns):
            column += cells(batch, index)
        shapes = map(QByteArray.data, map(QgsGeometry.asWkb, map(QgsFeature.geometry, batch)))
        yield np.array(list(map(QgsFeature.id, batch))), list(shapes)


def _columns(source: Source, locations: Locations, indices: list[int], progress: Progress) -> list[list]:
    """The values of some fields of a plain file."""
    columns: list[list] = [[] for _ in indices]
    for batch in _column_batches(source, indices):
        for column, values in zip(columns, batch):
            column += values
        progress(min(1, len(columns[0]) / source.expected_rows))
    if len(columns[0]) != len(locations):
        raise input_changed()
    return columns


def _column_batches(source: Source, indices: list[int]) -> Iterator[Sequence[Sequence]]:
    if source.file is not None and source.file.driver == "GPKG":
        table, key, _ = source.file.layout()
        with closing(Database(source.file.path)) as database:
            if database.primary_key(table) == [key]:
                names = [source.fields.at(index).name() for index in indices]
                cursor = database.select(names, table, source.file.condition(key), key)
                while rows := cursor.fetchmany(20_000):
                    yield list(zip(*rows))
                return
    for batch in source.batches(indices, geometry=False):
        yield [cells(batch, index) for index in indices]
