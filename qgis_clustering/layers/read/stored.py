"""Rows that SQL can read: the input itself if it is a plain GeoPackage, else a scratch copy of it."""

from __future__ import annotations

import shutil
import sqlite3
import tempfile
import weakref
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from operator import itemgetter
from pathlib import Path

import numpy as np
from qgis.core import QgsProcessingUtils

from ...core.base.progress import Progress
from ..sqlite import Database, quoted

# Feature ids, and their geometries as WKB (empty where there is none).
Shapes = tuple[np.ndarray, Sequence[bytes]]

_AT_ONCE = 20_000
_LARGEST_KEY = 2**63 - 1
# The bytes before the WKB in a GeoPackage's geometry, by its flags, which say how large a box comes first.
_HEADER = [8 + (0, 32, 48, 48, 64, 0, 0, 0)[flags >> 1 & 7] for flags in range(256)]
_PACKED = "SELECT group_concat(k), count(g), CAST(group_concat(g, '') AS BLOB) FROM ("
SQL_FAILURES = (OSError, sqlite3.Error)


@dataclass(frozen=True)
class Stored:
    """A table in a SQLite file."""

    path: Path
    table: str
    key: str
    geometry: str
    """The name of the column, or nothing."""
    columns: list[str]
    """One for each field of the source."""
    selection: Sequence[int] | None = None
    """The keys of the only rows that count, rising."""

    def rows(self, names: Sequence[str], condition: str = "1", size: int = _AT_ONCE) -> Iterator[list[tuple]]:
        """Those columns of the rows that count, in the order of their keys, some at a time."""
        if self.selection is not None:
            condition += " AND " + self._among(self.selection)
        with closing(Database(self.path)) as database:
            cursor = database.select(names, self.table, condition, self.key)
            while rows := cursor.fetchmany(size):
                yield rows

    def values(self, names: Sequence[str], expected_rows: int, progress: Progress) -> list[list]:
        """Those columns, whole."""
        columns: list[list] = [[] for _ in names]
        for rows in self.rows(names) if names else ():
            for number, column in enumerate(columns):
                column += map(itemgetter(number), rows)
            progress(min(1, len(columns[0]) / expected_rows))
        return columns

    def shapes(self, condition: str = "1") -> Iterator[Shapes]:
        for rows in self.rows([self.key, self.geometry], condition, size=2000):
            keys, blobs = zip(*rows)
            yield np.array(keys, np.int64), [blob[_HEADER[blob[3]] :] if blob else b"" for blob in blobs]

    def points(self) -> Iterator[Shapes]:
        """The same for points, three times as fast: SQLite packs many rows into one."""
        key = quoted(self.key)
        select = " ".join(("SELECT", key, "k,", quoted(self.geometry), "g FROM", quoted(self.table)))
        done, condition = 0, "1"
        with closing(Database(self.path)) as database:
            while True:
                if self.selection is not None:
                    condition = self._among(self.selection[done : done + _AT_ONCE])
                # With a last key in place of a limit, SQLite need not copy each row into a subquery.
                last = database.value(
                    " ".join((select, "WHERE", condition, "ORDER BY 1 LIMIT 1 OFFSET ?")), _AT_ONCE - 1
                )
                statement = " ".join((_PACKED, select, "WHERE", condition, "AND", key, "<= ?)"))
                listed, count, data = database.run(statement, _LARGEST_KEY if last is None else last)[0]
                if listed is None:
                    return
                keys = np.fromstring(listed, np.int64, sep=",")
                shapes = _unpacked(data or b"", count)
                in_range = f"{key} BETWEEN {keys.min()} AND {keys.max()}"
                if shapes is None or (keys[1:] < keys[:-1]).any():
                    yield from self.shapes(in_range)
                else:
                    is_null = f"{in_range} AND {quoted(self.geometry)} IS NULL"
                    for missing in self.rows([self.key], is_null) if count < len(keys) else ():
                        for row in keys.searchsorted(missing).ravel().tolist():
                            shapes.insert(row, b"")
                    yield keys, shapes
                done, condition = done + _AT_ONCE, f"{key} > {keys.max()}"

    def _among(self, keys: Sequence[int]) -> str:
        return f"{quoted(self.key)} IN ({','.join(map(str, keys))})"


def _unpacked(data: bytes, count: int) -> list[bytes] | None:
    """The WKB of `count` geometries that lie end to end. None unless they all start alike, and so have one size."""
    size = len(data) // max(1, count)
    if size < 8 or size * count != len(data) or any(data[i::size] != data[i : i + 1] * count for i in range(4)):
        return None
    header = _HEADER[data[3]]
    return np.frombuffer(data, f"V{header},V{size - header}")["f1"].tolist()


@contextmanager
def scratch_table(key: str, geometry: str, columns: list[str]) -> Iterator[Stored]:
    """A place for a table. Its file goes if the block fails, or else when nothing refers to the table any more."""
    folder = Path(tempfile.mkdtemp(dir=QgsProcessingUtils.tempFolder()))
    stored = Stored(folder / "rows.gpkg", "rows", key, geometry, columns)
    remove = weakref.finalize(stored, shutil.rmtree, folder, ignore_errors=True)
    try:
        yield stored
    except BaseException:
        remove()
        raise
