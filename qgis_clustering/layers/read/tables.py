"""Points from a table that has coordinates in two columns: a CSV file, a spreadsheet, a database table."""

from __future__ import annotations

import re
from array import array
from collections.abc import Iterator
from itertools import compress

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFields,
    QgsGeometry,
    QgsPointXY,
    QgsProcessingException,
    QgsWkbTypes,
)

from ...core.base.progress import Progress, standing_at
from ...i18n import tr
from ..crs import sound
from .cells import cells
from .locations import Locations
from .numbers import as_coordinates, text_of
from .rereading import RowFinder
from .source import Source, table_rules

# Matched against a name's letters alone, so "Longitude (deg)" and Movebank's "location-long" both count.
_LONGITUDE = re.compile("(decimal|location|gps)?(lon|long|lng|longitude)(dd|deg|degrees|wgs)?")
_LATITUDE = re.compile("(decimal|location|gps)?(lat|latitude)(dd|deg|degrees|wgs)?")


class TableSource(Source):
    """A source without geometry, with the columns that hold its coordinates."""

    def __init__(self, table: Source, x_field: str | None, y_field: str | None) -> None:
        self.layer, self.fields, self.expected_rows = table.layer, table.fields, table.expected_rows
        self.file, self.wkb_type = None, QgsWkbTypes.Type.Point
        self.x_field = _column(table.fields, x_field, _LONGITUDE)
        self.y_field = _column(table.fields, y_field, _LATITUDE)
        is_lon_lat = _matches(self.x_field, _LONGITUDE) and _matches(self.y_field, _LATITUDE)
        self.crs = (
            sound(QgsCoordinateReferenceSystem("EPSG:4326")) if is_lon_lat and not table.crs.isValid() else table.crs
        )
        self._table = table

    def batches(self, fields: list[int] | None = None, *, geometry: bool = True) -> Iterator[list[QgsFeature]]:
        return self._table.batches(fields)


class PlacedTable:
    """The rows of a table as points, without the blank ones."""

    def __init__(self, table: TableSource, ids: np.ndarray, xy: np.ndarray, is_blank: np.ndarray) -> None:
        self.fields, self.crs = table.fields, table.crs
        self._table, self._ids, self._xy, self._is_blank = table, ids, xy, is_blank
        self._has_point = ~np.isnan(xy).any(axis=1)
        kept = ~is_blank if is_blank.any() else slice(None)
        self.locations = Locations(
            ids[kept], xy[kept], None, self._has_point[kept], table.wkb_type, None, from_columns=True
        )

    def batches(self) -> Iterator[list[QgsFeature]]:
        finder = RowFinder(self._ids)
        for batch in self._table.batches():
            rows = finder.next_rows(list(map(QgsFeature.id, batch)))
            for feature, (x, y), has_point in zip(batch, self._xy[rows].tolist(), self._has_point[rows].tolist()):
                feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(x, y)) if has_point else QgsGeometry())
            # Even if empty: to skip a batch would overwrite the last one too soon.
            yield list(compress(batch, (~self._is_blank[rows]).tolist()))


def read_table(table: TableSource, indices: list[int], progress: Progress) -> tuple[PlacedTable, list[list]]:
    """The table as points, and the values of some of its fields."""
    names = table.x_field, table.y_field
    coordinates: dict[int, list] = {table.fields.indexOf(name): [] for name in names}
    columns: list[list] = [[] for _ in indices]
    ids = array("q")
    is_filled: list[bool] = []
    _require_readable([table.fields.names()], first_row=0)
    for batch in table.batches():
        rows = list(map(QgsFeature.attributes, batch))
        _require_readable(rows, first_row=len(ids) + 1)
        ids.extend(map(QgsFeature.id, batch))
        is_filled += [any(map(text_of, row)) for row in rows]
        for index, column in coordinates.items():
            column += [row[index] for row in rows]
        for index, column in zip(indices, columns):
            column += cells(batch, index)
        progress(min(1, len(ids) / table.expected_rows))
    are_degrees = table.crs.isGeographic()
    xy = np.column_stack(
        [
            as_coordinates(
                name, coordinates[table.fields.indexOf(name)], standing_at(progress, 1), are_degrees=are_degrees
            )
            for name in names
        ]
    )
    placed = PlacedTable(table, np.array(ids, np.int64), xy, ~np.array(is_filled, bool))
    return placed, [list(compress(column, is_filled)) for column in columns]


def _require_readable(rows: list[list], first_row: int) -> None:
    # QGIS puts this character for each byte that it cannot decode: to write it out would lose the text.
    for number, row in enumerate(rows, first_row):
        for value in row:
            if isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value:
                message = tr(
                    "The text '{value}' in row {row} is not in the expected encoding. Save the file as UTF-8, "
                    "or add it with Layer > Add Layer > Add Delimited Text Layer and choose its encoding there."
                )
                raise QgsProcessingException(message.format(value=value, row=number))


def _matches(name: str, pattern: re.Pattern) -> bool:
    return pattern.fullmatch(re.sub("[^a-z]", "", name.lower())) is not None


def _column(fields: QgsFields, chosen: str | None, pattern: re.Pattern) -> str:
    names = fields.names()
    if chosen:
        index = fields.lookupField(chosen)
        if index >= 0:
            return names[index]
        problem = tr("The input has no column '{name}'.").format(name=chosen)
    else:
        found = [name for name in names if _matches(name, pattern)]
        if len(found) == 1:
            return found[0]
        problem = tr(
            "The input has no geometry, and no single pair of longitude and latitude columns. "
            "Choose the coordinate columns with X_FIELD and Y_FIELD, and their CRS with TABLE_CRS."
        )
    listing = tr("Its columns are: {names}.").format(names=", ".join(names))
    raise QgsProcessingException(f"{problem} {listing} {table_rules()}")
