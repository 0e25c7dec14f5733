"""A SQLite connection in which names and values stay text."""

from __future__ import annotations

import sqlite3
import struct
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

# Every SQLite allows this many values in one statement.
_MOST_VALUES = 999


def quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


class Database:
    def __init__(self, path: Path) -> None:
        self.connection = sqlite3.connect(path, isolation_level=None, timeout=2, check_same_thread=False)
        self.connection.create_function("with_srs_id", 2, _with_srs_id)

    def close(self) -> None:
        """Rolls back whatever was not committed."""
        self.connection.close()

    def run(self, sql: str, *values: Any, **names: str | Sequence[str]) -> list[tuple]:
        return self.cursor(sql, *values, **names).fetchall()

    def cursor(self, sql: str, *values: Any, **names: str | Sequence[str]) -> sqlite3.Cursor:
        """Run `sql`, with `values` bound to each `?`, and a quoted name or list of names in place of each `{key}`."""
        if names:
            lists = {key: [name] if isinstance(name, str) else name for key, name in names.items()}
            sql = sql.format(**{key: ", ".join(map(quoted, name)) for key, name in lists.items()})
        return self.connection.execute(sql, values)

    def select(self, names: Sequence[str], table: str, condition: str, key: str) -> sqlite3.Cursor:
        """Those columns of the rows for which the SQL `condition` holds, in the order of `key`."""
        columns = ", ".join(map(quoted, names))
        return self.cursor(
            " ".join(("SELECT", columns, "FROM", quoted(table), "WHERE", condition, "ORDER BY", quoted(key)))
        )

    def value(self, sql: str, *values: Any, **names: str) -> Any:
        rows = self.run(sql, *values, **names)
        return rows[0][0] if rows else None

    def columns(self, table: str, schema: str = "main") -> list[str]:
        return [name for (name,) in self.run("SELECT name FROM pragma_table_info(?, ?)", table, schema)]

    def primary_key(self, table: str) -> list[str]:
        """Empty for a view, which has no quick way to find a row."""
        return [name for (name,) in self.run("SELECT name FROM pragma_table_info(?) WHERE pk", table)]

    def insert(self, before: str, rows: np.ndarray, after: str = "") -> int:
        """Run `before VALUES (...), (...) after` over all the rows, and return how many it inserted.

        Many rows to a statement are three times as fast as one.
        """
        width = rows.shape[1]
        step = _MOST_VALUES // width
        whole, inserted = len(rows) - len(rows) % step, 0
        for block, size in ((rows[:whole], step), (rows[whole:], len(rows) - whole)):
            if len(block):
                marks = ",".join(["(" + ",".join("?" * width) + ")"] * size)
                statement = " ".join((before, "VALUES", marks, after))
                inserted += self.connection.executemany(statement, block.reshape(-1, size * width).tolist()).rowcount
        return inserted


def geometry_in(column: str, srs_id: int, new_srs_id: int) -> str:
    """SQL for a geometry that moves to another file, where its CRS may have another number."""
    return column if srs_id == new_srs_id else f"with_srs_id({column}, {int(new_srs_id)})"


def _with_srs_id(blob: bytes | None, srs_id: int) -> bytes | None:
    return blob and blob[:4] + struct.pack("<i" if blob[3] & 1 else ">i", srs_id) + blob[8:]
