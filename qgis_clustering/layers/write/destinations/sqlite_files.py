"""What GeoPackages and other SQLite files share as destinations."""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from ....i18n import tr
from ...sqlite import Database
from ..origins import Origin


@contextmanager
def explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        reasons = {
            "database is locked": tr(
                "the file is locked. Save or stop the edits that are open on it, here or in another program."
            ),
            "file is not a database": tr("the file exists and is not a database. Delete it, or choose another name."),
            "disk I/O error": tr("the disk is full, or failed."),
            "database or disk is full": tr("the disk is full."),
        }
        raise OSError(reasons.get(str(error), str(error))) from None


@contextmanager
def locked(path: Path) -> Iterator[Database]:
    """An existing file, which no other program is changing. Raises OSError."""
    with explained(), closing(Database(path)) as database:
        database.run("BEGIN EXCLUSIVE")
        yield database


def table_feeds(origin: Origin, path: Path, table: str) -> bool:
    """Whether the table exists, and the origin may read it. Raises OSError."""
    if not path.is_file() or not origin.reads_files([path]):
        return False
    with explained():
        with closing(Database(path)) as database:
            exists = bool(database.columns(table))
        return exists and origin.reads_table(path, table)


def table_is(origin: Origin, path: Path, table: str) -> bool:
    return origin.is_stored_in([path]) and origin.table.casefold() == table.casefold()
