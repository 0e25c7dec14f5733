"""Points from a table that has coordinates in two columns: a CSV file, a spreadsheet, a database table."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFields,
    QgsGeometry,
    QgsPoint,
    QgsProcessingException,
    QgsWkbTypes,
)

from ..i18n import tr
from .crs import sound
from .numbers import NumberReader, text_of
from .source import Source, table_rules

# Matched against a name's letters alone, so "Longitude (deg)" and Movebank's "location-long" both count.
_LONGITUDE = re.compile("(decimal|location|gps)?(lon|long|lng|longitude)(dd|deg|degrees|wgs)?")
_LATITUDE = re.compile("(decimal|location|gps)?(lat|latitude)(dd|deg|degrees|wgs)?")


class TableSource(Source):
    """A source without geometry, seen as points. Blank rows are left out."""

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

    def features(self, *, attributes: bool = True) -> Iterator[QgsFeature]:
        columns = [NumberReader(name) for name in (self.x_field, self.y_field)]
        x_index, y_index = (self.fields.indexOf(column.name) for column in columns)
        _require_readable(self.fields.names(), row=0)
        for row, feature in enumerate(self._table.features(), start=1):
            values = feature.attributes()
            _require_readable(values, row)
            x, y = columns[0].read(values[x_index], row), columns[1].read(values[y_index], row)
            if not (math.isnan(x) or math.isnan(y)):
                feature.setGeometry(QgsGeometry(QgsPoint(x, y)))
            elif not any(map(text_of, values)):
                continue
            yield feature
        if not self.crs.isGeographic():  # degrees never reach a thousand
            for column in columns:
                column.require_clear_marks()


def _require_readable(values: list, row: int) -> None:
    # QGIS puts this character for each byte that it cannot decode: to write it out would lose the text.
    for value in values:
        if isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value:
            message = tr(
                "The text '{value}' in row {row} is not in the expected encoding. Save the file as UTF-8, "
                "or add it with Layer > Add Layer > Add Delimited Text Layer and choose its encoding there."
            )
            raise QgsProcessingException(message.format(value=value, row=row))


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
