"""A CSV file, read once into a scratch table whose columns have types."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress

import numpy as np
from osgeo import gdal
from qgis.core import QgsFields, QgsWkbTypes

from ...core.base.progress import Progress
from ...i18n import tr
from ..sqlite import Database, quoted
from .cells import make_field
from .files import HEADER_OPTIONS, GdalLayer
from .numbers import unclear_mark
from .source import Source
from .stored import SQL_FAILURES, Stored, scratch_table
from .tables import StoredFeatures, Table, wrong_encoding
from .text_columns import TextColumn
from .text_rows import BadRowError, TextRows

_MOST_COLUMNS = 998  # that one statement can fill


def read_text(source: Source, indices: list[int], progress: Progress) -> Table | None:
    """The table, with the values of some fields. None if it is not a CSV file, or is one that QGIS has to read."""
    if source.file is None or source.file.driver != "CSV":
        return None
    try:
        text = TextRows(
            source.file, (source.fields if source.is_plain else source.layer.dataProvider().fields()).names()
        )
        if not (text.has_header and _is_all_text(source, source.file)):
            _require_same_rows(source.file, text, progress)
            return None
        try:
            return _read(source, text, indices, progress, quoting=True)
        except BadRowError:
            if text.may_lack_quoting:  # as in the downloads of GBIF and GeoNames
                with suppress(BadRowError):
                    return _read(source, text, indices, progress, quoting=False)
            raise
    except SQL_FAILURES as error:
        raise source.unreadable(error) from None


def _is_all_text(source: Source, file: GdalLayer) -> bool:
    """Whether the layer is the whole file, with nothing said about its types or geometry."""
    has_wkt = source.fields.lookupField("WKT") >= 0
    return (
        source.is_plain
        and source.selection is None
        and set(file.options) <= {HEADER_OPTIONS["CSV"]}
        and (has_wkt or source.layer.wkbType() == QgsWkbTypes.Type.NoGeometry)
        and source.fields.count() <= _MOST_COLUMNS
        and gdal.VSIStatL(file.path.removeprefix("CSV:").rpartition(".")[0] + ".csvt") is None
    )


def _require_same_rows(file: GdalLayer, text: TextRows, progress: Progress) -> None:
    """GDAL is going to read the file, and must not lose a row."""
    rows = 0
    for batch in text.batches():
        rows += len(batch)
        progress(0)
    with file.opened() as (_, layer):
        found = layer.GetFeatureCount()
    if found < rows:
        problem = tr("QGIS finds only {found} of its {rows} rows. Look for a stray quotation mark, and delete it.")
        raise OSError(problem.format(found=found, rows=rows))


def _read(source: Source, text: TextRows, indices: list[int], progress: Progress, *, quoting: bool) -> Table:
    names = source.fields.names()
    columns = [TextColumn(",." if text.separator == ";" else ",") for _ in names]
    with scratch_table("key", "", [f"column {number}" for number in range(len(names))]) as stored:
        values, is_filled = _fill(stored, source, text.batches(quoting=quoting), columns, indices, progress)
        if any(column.must_restart for column in columns):
            values, is_filled = _fill(stored, source, text.batches(quoting=quoting), columns, indices, progress)
        if any(column.kind == "comma" for column in columns):
            _require_no_thousands(names, columns, indices, values)
    fields = QgsFields()
    for name, column in zip(names, columns):
        fields.append(make_field(name, column.type_name))
    features = StoredFeatures(stored, fields, source.crs)
    return Table(features, stored, np.arange(1, len(is_filled) + 1), values, np.array(is_filled, bool))


def _fill(
    stored: Stored,
    source: Source,
    batches: Iterator[list[list[str]]],
    columns: list[TextColumn],
    indices: list[int],
    progress: Progress,
) -> tuple[list[list], list[bool]]:
    """Write the rows. Return the values of some columns, and which rows are not blank."""
    wanted: list[list] = [[] for _ in indices]
    is_filled: list[bool] = []
    stored.path.unlink(missing_ok=True)
    insert = " ".join(("INSERT INTO", quoted(stored.table), "(", ", ".join(map(quoted, stored.columns)), ")"))
    with closing(Database(stored.path)) as database:
        database.run("PRAGMA journal_mode = OFF")
        database.run("PRAGMA synchronous = OFF")
        sql = "CREATE TABLE {table} ({key} INTEGER PRIMARY KEY, {columns})"
        database.run(sql, table=stored.table, key=stored.key, columns=stored.columns)
        database.run("BEGIN")
        for rows in batches:
            typed = [column.typed(cells) for column, cells in zip(columns, zip(*rows))]
            try:
                database.insert(insert, np.array(typed, object).T)
            except (UnicodeEncodeError, sqlite3.InterfaceError):
                raise _first_wrong_encoding(rows, len(is_filled) + 1) from None
            for index, values in zip(indices, wanted):
                values += typed[index]
            is_filled += map(bool, map(str.strip, map("".join, rows)))
            progress(min(1, len(is_filled) / source.expected_rows))
        database.run("COMMIT")
    return wanted, is_filled


def _first_wrong_encoding(rows: list[list[str]], first: int) -> Exception:
    """Each byte that is not UTF-8 was read as a character that cannot be written."""
    cells = ((number, cell) for number, row in enumerate(rows, first) for cell in row)
    shown = ((number, cell, cell.encode(errors="replace").decode()) for number, cell in cells)
    return next(wrong_encoding(safe, number) for number, cell, safe in shown if safe != cell)


def _require_no_thousands(names: list[str], columns: list[TextColumn], indices: list[int], values: list[list]) -> None:
    """In a file with decimal commas, 1.200 is hardly a decimal."""
    for index, cells in zip(indices, values):
        if columns[index].may_be_thousands and (marked := [cell for cell in cells if cell and "." in cell]):
            raise unclear_mark(names[index], marked[0])
