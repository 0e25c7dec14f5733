"""Points from a table that has coordinates in two columns: a CSV file, a spreadsheet, a database table."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from itertools import compress
from typing import Callable

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFields,
    QgsGeometry,
    QgsPoint,
    QgsProcessingException,
)
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from ...core.base.progress import Progress
from ...i18n import tr
from ..sqlite import quoted
from .cells import cells
from .numbers import is_missing, text_of
from .rereading import RowFinder
from .source import BATCH, Features, Source
from .stored import Stored

# From what SQLite holds to what QGIS does, by QMetaType's number for the type of the field.
_FROM_SQL: dict[int, Callable] = {
    1: bool,
    6: float,
    12: QByteArray,
    14: lambda text: QDate.fromString(text, Qt.DateFormat.ISODate),
    15: lambda text: QTime.fromString(text, Qt.DateFormat.ISODateWithMs),
    16: lambda text: QDateTime.fromString(text, Qt.DateFormat.ISODateWithMs),
}


@dataclass(frozen=True)
class Table:
    """A table that has been read once, blank rows and all."""

    features: Features
    stored: Stored | None
    ids: np.ndarray
    values: list[list]
    """Those of the fields that were asked for."""
    is_filled: np.ndarray


@dataclass
class StoredFeatures:
    """The rows of a scratch table."""

    stored: Stored
    fields: QgsFields
    crs: QgsCoordinateReferenceSystem

    def batches(self) -> Iterator[list[QgsFeature]]:
        converters = [_FROM_SQL.get(int(field.type())) for field in self.fields]
        for rows in self.stored.rows([self.stored.key, *self.stored.columns], size=BATCH):
            keys, *columns = zip(*rows)
            typed = (
                [None if value is None else convert(value) for value in column] if convert else column
                for convert, column in zip(converters, columns)
            )
            batch = list(map(partial(QgsFeature, self.fields), keys))
            for feature, values in zip(batch, zip(*typed)):
                feature.setAttributes(list(values))
            yield batch


class PlacedTable:
    """The rows of a table as points, without the blank ones."""

    def __init__(self, table: Table, xy: np.ndarray) -> None:
        self.fields, self.crs = table.features.fields, table.features.crs
        self._features, self._ids, self._is_filled, self._xy = table.features, table.ids, table.is_filled, xy

    def batches(self) -> Iterator[list[QgsFeature]]:
        finder = RowFinder(self._ids)
        for batch in self._features.batches():
            rows = finder.next_rows(list(map(QgsFeature.id, batch)))
            xy = self._xy[rows]
            for feature, (x, y) in compress(zip(batch, xy.tolist()), np.isfinite(xy).all(axis=1).tolist()):
                feature.setGeometry(QgsPoint(x, y))
            if filled := list(compress(batch, self._is_filled[rows].tolist())):
                yield filled


class WktTable:
    """The rows of a table, each with the shape that its column WKT describes."""

    def __init__(self, table: Table) -> None:
        self.fields, self.crs = table.features.fields, table.features.crs
        self._features = table.features

    def batches(self) -> Iterator[list[QgsFeature]]:
        for batch in self._features.batches():
            for feature, text in zip(batch, map(text_of, cells(batch, self.fields.lookupField("WKT")))):
                feature.setGeometry(QgsGeometry.fromWkt(text))
                if not (feature.hasGeometry() or is_missing(text)):
                    message = tr(
                        "Row {row} has '{value}' in column WKT, which is no shape. Correct or empty that cell."
                    )
                    raise QgsProcessingException(message.format(row=feature.id(), value=text[:80]))
            yield batch


def table_in_sql(source: Source, stored: Stored, features: Features, indices: list[int], progress: Progress) -> Table:
    names = [stored.key, *(stored.columns[index] for index in indices)]
    keys, *values = stored.values(names, source.expected_rows, progress)
    # Only a row without a value in the first of those columns can be blank.
    unfilled = f"trim(coalesce({quoted(stored.columns[indices[0]])}, '')) = ''"
    others = [name for name in stored.columns if name != stored.key]
    rows = (row for some in stored.rows([stored.key, *others], unfilled) for row in some)
    blank = [key for key, *row in rows if not any(map(text_of, row))]
    ids = np.array(keys, np.int64)
    return Table(features, stored, ids, values, ~np.isin(ids, blank))


def table_in_qgis(features: Features, expected_rows: int, indices: list[int], progress: Progress) -> Table:
    values: list[list] = [[] for _ in indices]
    ids: list[int] = []
    is_filled: list[bool] = []
    for batch in features.batches():
        rows = list(map(QgsFeature.attributes, batch))
        require_readable(rows, first_row=len(ids) + 1)
        ids += map(QgsFeature.id, batch)
        is_filled += [any(map(text_of, row)) for row in rows]
        for index, column in zip(indices, values):
            column += cells(batch, index)
        progress(min(1, len(ids) / expected_rows))
    return Table(features, None, np.array(ids, np.int64), values, np.array(is_filled, bool))


def require_readable(rows: list[list], first_row: int) -> None:
    # QGIS puts this character for each byte that it cannot decode: to write it out would lose the text.
    for number, row in enumerate(rows, first_row):
        for value in row:
            if isinstance(value, str) and "\N{REPLACEMENT CHARACTER}" in value:
                raise wrong_encoding(value, number)


def wrong_encoding(value: str, row: int) -> QgsProcessingException:
    message = tr(
        "The text '{value}' in row {row} is not in the expected encoding. Save the file as UTF-8, "
        "or add it with Layer > Add Layer > Add Delimited Text Layer and choose its encoding there."
    )
    return QgsProcessingException(message.format(value=value, row=row))
