"""An output as a `Format` takes it: with names that fit, and text for the values that it would spoil."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import count
from pathlib import Path

import numpy as np
from qgis.core import QgsFeature, QgsField, QgsFields, QgsWkbTypes

from ...core.base.progress import Progress
from ..meanwhile import BATCHES_HELD
from ..sqlite import Database
from .formats import DOUBLE, LONG, Format
from .output import Output, cut, free_name, make_field
from .writer import flat_batches, flat_fields, spoiled_by_writers, write_file


def stored_name(name: str, form: Format) -> str:
    """We change a name ourselves, as a driver would not say what it has made of it."""
    return re.sub(form.not_in_names, "_", cut(name, form.name_length))


class Fitted:
    def __init__(self, output: Output, form: Format) -> None:
        self.output, self.form = output, form
        self.fields, self.first_new = QgsFields(), output.fields.count() - len(output.columns)
        own_texts = {
            index: column.values[column.known]
            for index, column in enumerate(output.columns, self.first_new)
            if column.values.dtype == object
        }
        for field, name in zip(flat_fields(output.fields, self._needs_text), self._names()):
            field = _refitted(field, name, form)
            if form.has_widths and (texts := own_texts.get(self.fields.count())) is not None:
                field.setLength(max((len(text.encode()) for text in set(texts) if text), default=1))  # and not 254
            self.fields.append(field)
        locations = output.locations
        self._needs_columns = not (
            form.has_geometry or locations.from_columns or locations.wkb_type == QgsWkbTypes.Type.NoGeometry
        )
        self._place_columns: dict[str, type] = {}
        # The CSV driver adds a column itself, but gets mixed shapes from QGIS without their heights.
        if self._needs_columns and (form.driver != "CSV" or locations.wkb_type == QgsWkbTypes.Type.Unknown):
            is_point = locations.wkb_type == QgsWkbTypes.Type.Point
            self._place_columns = {"X": float, "Y": float} if is_point else {"WKT": str}
        for name, kind in self._place_columns.items():
            self.fields.append(make_field(free_name(name, self.fields.names()), kind))

    def write(self, path: Path, layer_name: str, progress: Progress) -> None:
        options, names = list(self.form.options), self.fields.names()
        if self.form.driver == "CSV" and self._needs_columns and not self._place_columns:
            options += ["GEOMETRY=AS_WKT", f"GEOMETRY_NAME={free_name('WKT', names)}"]
        if self.form.driver == "SQLite":
            options += [f"GEOMETRY_NAME={free_name('GEOMETRY', names)}"]
        kind, nowhere = self.output.locations.wkb_type, list[int]()
        if self._place_columns:
            kind = QgsWkbTypes.Type.NoGeometry
        elif kind == QgsWkbTypes.Type.Unknown and self.output.locations.z is not None and self.form.driver == "GeoJSON":
            kind = QgsWkbTypes.Type.GeometryCollectionZ  # or QGIS would drop the heights
        output, batches = (
            replace(self.output, locations=replace(self.output.locations, wkb_type=kind)),
            self.batches(progress, BATCHES_HELD),
        )
        if self.form.driver == "SQLite" and kind != QgsWkbTypes.Type.NoGeometry and not output.locations.located.all():
            batches = _noting_empty(batches, nowhere)
        write_file(
            path, output, self.fields, batches, driver=self.form.driver, layer_name=layer_name, layer_options=options
        )
        if nowhere:
            _clear_geometry(path, layer_name, free_name("GEOMETRY", names), nowhere)

    def batches(self, progress: Progress, held: int | None = None) -> Iterator[list[QgsFeature]]:
        for batch in flat_batches(self.output.fields, self.output.batches(progress, held), self._needs_text):
            if self._place_columns:
                for feature in batch:
                    feature.setAttributes(feature.attributes() + self._place(feature))
            yield batch

    def _place(self, feature: QgsFeature) -> list:
        shape = feature.geometry()
        if shape.isEmpty():
            return [None] * len(self._place_columns)
        if "WKT" in self._place_columns:
            return [shape.asWkt(12)]
        return [value if np.isfinite(value) else None for value in shape.asPoint()]

    def _needs_text(self, field: QgsField) -> bool:
        return (spoiled_by_writers(field) and not self.form.has_lists) or int(field.type()) in self.form.as_text

    def _names(self) -> list[str]:
        """Distinct in any case. The new columns choose first, as the style reads them by name."""
        names, first_new = self.output.fields.names(), self.first_new
        stored: dict[int, str] = {}
        for index in (*range(first_new, len(names)), *range(first_new)):
            stored[index] = free_name(stored_name(names[index], self.form), stored.values(), self.form.name_length)
        return [stored[index] for index in range(len(names))]


def _refitted(field: QgsField, name: str, form: Format) -> QgsField:
    """A number loses its declared digits, which may be too few, unless they come from a file of fixed widths."""
    # With many decimals, such a file holds large and small numbers only by rounding them, or with an exponent.
    is_proven = field.typeName() in ("Real", "Integer64") and field.length() > 0 and field.precision() < 10
    kind = int(field.type())
    if kind in (DOUBLE, LONG) and not (form.has_widths and is_proven):
        field = make_field(name, float if kind == DOUBLE else np.int64)
        if form.has_widths:  # GDAL reads a whole number of over 18 digits as a real one
            field.setLength(30 if kind == DOUBLE else 18)
            field.setPrecision(15 if kind == DOUBLE else 0)
    field = QgsField(field)
    field.setName(name)
    return field


def _noting_empty(batches: Iterator[list[QgsFeature]], keys: list[int]) -> Iterator[list[QgsFeature]]:
    """Adds to `keys` the number, from 1, of each row without a shape."""
    numbers = count(1)
    for batch in batches:
        keys += [key for feature, key in zip(batch, numbers) if feature.geometry().isEmpty()]
        yield batch


def _clear_geometry(path: Path, table: str, column: str, keys: list[int]) -> None:
    """QGIS writes an empty point for a missing one, which GDAL stores in a SQLite file as 0, 0."""
    with closing(Database(path)) as database:
        database.run("BEGIN")
        for key in keys:
            database.run("UPDATE {table} SET {column} = NULL WHERE _rowid_ = ?", key, table=table, column=column)
        database.run("COMMIT")
