"""Moves a finished layer into an existing GeoPackage, in one transaction that leaves its other layers alone.

Unlike replacing the file, this also works while the file is open, on Windows too.
"""

from __future__ import annotations

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from ....core.base.progress import Progress, standing_at
from ...feedback import relayed
from ...sqlite import Database, geometry_in, quoted
from .crs_numbers import srs_id_in
from .write import STYLE_NAME

# The tables that describe a layer, in a column `table_name`.
_CATALOGS = ("gpkg_contents", "gpkg_geometry_columns", "gpkg_ogr_contents", "gpkg_extensions", "gpkg_data_columns")
_INDEX_PARTS = ("_node", "_rowid", "_parent")


def transplant(path: Path, table: str, staged: Path, progress: Progress) -> int:
    """Add or replace `table`, from the file that `write_geopackage` made of it. Returns the count of layers."""
    srs_id = srs_id_in(path, staged, table)
    with closing(Database(path)) as database, _write_ahead_log(database):
        database.run("PRAGMA secure_delete = ON")  # the old rows must not linger in free pages
        database.run("ATTACH ? AS new", str(staged))
        with _transaction(database, standing_at(progress, 0)):
            _remove_layer(database, table)
            progress(0.3)
            _copy_layer(database, table, srs_id)
            progress(0.8)
            return database.value("SELECT count(*) FROM main.gpkg_contents WHERE table_name != 'layer_styles'")


@contextmanager
def _write_ahead_log(database: Database) -> Iterator[None]:
    """With the usual journal, a kill would leave a file that cannot be opened read-only until a writer repairs it."""
    if database.value("PRAGMA journal_mode") == "wal":
        yield
        return
    # So that the log needs no shared memory, which a network drive lacks.
    database.run("PRAGMA main.locking_mode = EXCLUSIVE")
    database.run("PRAGMA main.journal_mode = WAL")
    try:
        yield
    finally:
        with suppress(sqlite3.OperationalError):  # a full disk: the file and its log stay valid together
            database.run("PRAGMA main.journal_mode = DELETE")


@contextmanager
def _transaction(database: Database, heartbeat: Progress) -> Iterator[None]:
    """A transaction in which `heartbeat` can cancel a long statement."""
    database.run("BEGIN IMMEDIATE")
    try:
        with relayed(heartbeat) as carry_on:
            database.connection.set_progress_handler(lambda: not carry_on(0), 200_000)
            try:
                yield
            finally:
                database.connection.set_progress_handler(None, 0)
        database.run("COMMIT")
    finally:
        database.connection.rollback()


def _remove_layer(database: Database, table: str) -> None:
    for catalog in filter(database.columns, _CATALOGS):
        if catalog == "gpkg_geometry_columns":
            sql = "SELECT column_name FROM main.gpkg_geometry_columns WHERE lower(table_name) = lower(?)"
            for (geometry,) in database.run(sql, table):
                database.run("DROP TABLE IF EXISTS main.{index}", index=f"rtree_{table}_{geometry}")
        database.run("DELETE FROM main.{catalog} WHERE lower(table_name) = lower(?)", table, catalog=catalog)
    if database.columns("gpkg_metadata_reference"):  # what the user wrote about the layer as a whole stays
        sql = (
            "DELETE FROM main.gpkg_metadata_reference WHERE lower(table_name) = lower(?) AND reference_scope != 'table'"
        )
        database.run(sql, table)
    database.run("DROP TABLE IF EXISTS main.{table}", table=table)


def _copy_layer(database: Database, table: str, srs_id: int | None) -> None:
    geometry = database.value("SELECT column_name FROM new.gpkg_geometry_columns")
    index = f"rtree_{table}_{geometry}"
    wanted = (*_CATALOGS, "gpkg_data_column_constraints", "layer_styles", table, index)
    missing = [name for name in wanted if database.columns(name, "new") and not database.columns(name)]
    definitions = "SELECT sql FROM new.sqlite_master WHERE tbl_name = ? AND type = ?"
    for name in missing:
        database.run(database.value(definitions, name, "table"))

    # With a plain `*`, SQLite copies the rows without decoding them.
    selected, staged_srs_id = "*", database.value("SELECT srs_id FROM new.gpkg_geometry_columns")
    if srs_id is not None and srs_id != staged_srs_id:
        moved = geometry_in(quoted(geometry), staged_srs_id, srs_id)
        selected = ", ".join(moved if name == geometry else quoted(name) for name in database.columns(table))
    database.run(" ".join(("INSERT INTO", f"main.{quoted(table)}", "SELECT", selected, "FROM", f"new.{quoted(table)}")))
    if geometry is not None:
        database.run("DELETE FROM main.{nodes}", nodes=f"{index}_node")
        for suffix in _INDEX_PARTS:
            database.run("INSERT INTO main.{part} SELECT * FROM new.{part}", part=index + suffix)

    for catalog in _CATALOGS:
        if columns := database.columns(catalog, "new"):
            sql = """INSERT INTO main.{catalog} ({columns}) SELECT {columns} FROM new.{catalog}
                WHERE table_name IN (?, 'layer_styles', 'gpkg_data_columns', 'gpkg_data_column_constraints')
                AND table_name NOT IN (SELECT table_name FROM main.{catalog} WHERE table_name IS NOT NULL)"""
            database.run(sql, table, catalog=catalog, columns=columns)
    for catalog in ("gpkg_contents", "gpkg_geometry_columns"):
        database.run("UPDATE main.{catalog} SET srs_id = ? WHERE table_name = ?", srs_id, table, catalog=catalog)
    if database.columns("layer_styles", "new"):
        _copy_style(database, table)
    for name in missing:
        for (trigger,) in database.run(definitions, name, "trigger"):
            database.run(trigger)


def _copy_style(database: Database, table: str) -> None:
    """Replace the style of the earlier result. The user's own styles stay, and so does their choice of default."""
    database.run("DELETE FROM main.layer_styles WHERE f_table_name = ? AND styleName = ?", table, STYLE_NAME)
    has_default = database.value("SELECT 1 FROM main.layer_styles WHERE f_table_name = ? AND useAsDefault", table)
    columns = [name for name in database.columns("layer_styles", "new") if name not in ("id", "useAsDefault")]
    sql = "INSERT INTO main.layer_styles ({columns}, useAsDefault) SELECT {columns}, ? FROM new.layer_styles"
    database.run(sql, not has_default, columns=columns)
