"""A layer to be written: the input's rows with new columns, or new features."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import count

import numpy as np
from qgis.core import (
    QgsFeature,
    QgsField,
    QgsFieldConstraints,
    QgsFields,
)
from qgis.PyQt.QtCore import QDateTime, Qt

from ...core.base.progress import Progress
from ..read import cells
from ..read.contents import Features
from ..read.locations import Locations
from ..read.rereading import RowFinder, borrowed
from .styles import Style


@dataclass(frozen=True)
class Column:
    name: str
    values: np.ndarray
    """Integers, floats, datetime64 in UTC, or an object array of text."""
    known: np.ndarray
    """False where the value is NULL."""

    def field(self) -> QgsField:
        kind = self.values.dtype.kind
        if kind == "i" and ((self.values < -(2**31)) | (self.values >= 2**31)).any():
            return make_field(self.name, np.int64)
        return make_field(self.name, {"i": int, "f": float, "O": str, "M": QDateTime}[kind])

    def python_values(self, rows: np.ndarray) -> np.ndarray:
        """An object array, as QGIS takes no NumPy scalars."""
        values = self.sql_values(rows)
        if self.values.dtype.kind == "M":
            values[:] = [text and QDateTime.fromString(text, Qt.DateFormat.ISODateWithMs) for text in values]
        return values

    def sql_values(self, rows: np.ndarray) -> np.ndarray:
        """The same, with times as the text that a GeoPackage holds."""
        values = self.values[rows]
        values = (np.datetime_as_string(values, "ms", "UTC") if values.dtype.kind == "M" else values).astype(object)
        values[~self.known[rows]] = None
        return values


@dataclass(frozen=True)
class Output:
    source: Features
    locations: Locations
    fields: QgsFields
    """The source's fields under their output names, then those of `columns`."""
    columns: Sequence[Column]
    style: Style | None

    def batches(self, progress: Progress, held: int | None = None) -> Iterator[list[QgsFeature]]:
        """The finished features, in order, a few at a time. With `held`, only the last so many batches stay valid."""
        width = self.fields.count()
        for batch, rows in self.source_batches(progress, held):
            for feature in batch:
                feature.resizeAttributes(width)
            for index, column in enumerate(self.columns, start=width - len(self.columns)):
                for feature, value in zip(batch, column.python_values(rows).tolist()):
                    feature[index] = value
            yield batch

    def source_batches(self, progress: Progress, held: int | None) -> Iterator[tuple[list[QgsFeature], np.ndarray]]:
        """The source's features, a few at a time, and which row of `locations` each one is."""
        finder = RowFinder(self.locations.ids)
        for batch in borrowed(self.source, held):
            yield batch, finder.next_rows(list(map(QgsFeature.id, batch)))
            progress(finder.done / max(1, len(self.locations)))
        finder.finish()


def output_fields(
    fields: QgsFields, columns: Sequence[Column], name_length: int | None
) -> tuple[QgsFields, dict[str, str]]:
    """The fields of an output, and the input fields that had to be renamed for it.

    Names clash where they are equal, in any case, in their first `name_length` bytes: all that some formats keep.
    """
    added = {cut(column.name, name_length).lower() for column in columns}
    taken = [*fields.names(), *(column.name for column in columns)]
    result, renamed, seen = QgsFields(), {}, set()
    for original in fields:
        field, name = QgsField(original), original.name()
        # A copy may break the original's rules, for one with the NULL key of an unsaved row.
        field.setConstraints(QgsFieldConstraints())
        if cut(name, name_length).lower() in added or name.lower() in seen:
            renamed[name] = free_name(name if name.lower() in seen else f"OLD_{name}", taken)
            field.setName(renamed[name])
            taken.append(renamed[name])
        seen.add(field.name().lower())
        result.append(field)
    for column in columns:
        result.append(column.field())
    return result, renamed


def free_name(wanted: str, taken: Iterable[str], length: int | None = None) -> str:
    """`wanted`, with a number if it is taken, in at most `length` bytes."""
    lower = {name.lower() for name in taken}
    suffixes = ("" if n == 1 else f"_{n}" for n in count(1))
    names = (cut(wanted, length and length - len(suffix)) + suffix for suffix in suffixes)
    return next(name for name in names if name.lower() not in lower)


def cut(name: str, length: int | None) -> str:
    """The whole letters of `name` that fit in `length` bytes."""
    return name.encode()[:length].decode(errors="ignore")


def make_field(name: str, kind: type) -> QgsField:
    type_name = {int: "Int", np.int64: "LongLong", float: "Double", str: "QString", QDateTime: "QDateTime"}[kind]
    return cells.make_field(name, type_name)
