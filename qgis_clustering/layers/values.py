"""The values of chosen fields, as arrays with one entry for each row."""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import closing
from itertools import islice
from typing import Any

import numpy as np
from qgis.core import NULL, QgsFields, QgsProcessingException
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from ..core.progress import Progress
from ..i18n import tr
from .geopackage.database import Database
from .locations import Locations, RowFinder, input_changed
from .numbers import NumberReader, text_of
from .source import Source

_BATCH = 20_000


def field_index(fields: QgsFields, name: str) -> int:
    index = fields.lookupField(name)
    if index < 0:
        message = tr("The input has no column '{name}'. Its columns are: {names}.")
        raise QgsProcessingException(message.format(name=name, names=", ".join(fields.names())))
    return index


def read_fields(source: Source, locations: Locations, names: Sequence[str], progress: Progress) -> dict[str, list]:
    """Each field's values: numbers, text or None, with dates and times as ISO text."""
    indices = [field_index(source.fields, name) for name in names]
    if not names:
        return {}
    if locations.file is not None and locations.file.driver == "GPKG":
        with closing(Database(locations.file.path)) as database:
            table, key, _ = locations.file.layout()
            if database.primary_key(table) == [key]:
                stored = [source.fields.at(index).name() for index in indices]
                return dict(zip(names, _from_table(database, table, key, stored, len(locations), progress)))
    return dict(zip(names, _from_features(source, locations, indices, progress)))


def _from_table(
    database: Database, table: str, key: str, names: list[str], rows: int, progress: Progress
) -> list[list]:
    columns: list[list] = [[] for _ in names]
    cursor = database.cursor("SELECT {names} FROM {table} ORDER BY {key}", names=names, table=table, key=key)
    while batch := cursor.fetchmany(_BATCH):
        for column, values in zip(columns, zip(*batch)):
            column += values
        progress(min(1, len(columns[0]) / max(1, rows)))
    if len(columns[0]) != rows:
        raise input_changed()
    return columns


def _from_features(source: Source, locations: Locations, indices: list[int], progress: Progress) -> list[list]:
    columns = np.full((len(indices), len(locations)), None, dtype=object)
    features, finder = source.features(), RowFinder(locations.ids)
    while batch := list(islice(features, _BATCH)):
        rows = finder.next_rows([feature.id() for feature in batch])
        for column, index in zip(columns, indices):
            column[rows] = [_plain(feature.attribute(index)) for feature in batch]
        progress(finder.done / len(locations))
    finder.finish()
    return columns.tolist()


def _plain(value: Any) -> Any:
    if isinstance(value, (str, int, float)):
        return value
    if isinstance(value, QDateTime):
        return value.toString(Qt.DateFormat.ISODateWithMs) or None
    if isinstance(value, (QDate, QTime)):
        return value.toString(Qt.DateFormat.ISODate) or None
    return None if value is None or value == NULL else str(value)


def as_numbers(name: str, values: list) -> np.ndarray:
    """NaN where a value is missing or infinite."""
    if {str, bytes}.isdisjoint(map(type, values)):
        numbers = np.array(values, dtype=np.float64)
    else:
        reader = NumberReader(name)
        numbers = np.array([reader.read(value, row) for row, value in enumerate(values, start=1)], dtype=np.float64)
        reader.require_clear_marks()
    return np.where(np.isfinite(numbers), numbers, np.nan)


def as_categories(values: list) -> tuple[np.ndarray, list]:
    """A number for each value, and the distinct values in rising order. NULL and empty text are -1."""
    distinct = (value for value in set(values) if value == value and text_of(value))
    kinds = sorted(distinct, key=lambda value: (type(value).__name__ in ("str", "bytes"), type(value) is bytes, value))
    code = dict(zip(kinds, range(len(kinds))))
    return np.array([code.get(value, -1) for value in values], dtype=np.intp), kinds
