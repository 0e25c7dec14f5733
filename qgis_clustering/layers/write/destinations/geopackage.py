"""One layer of a GeoPackage."""

from __future__ import annotations

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from qgis.core import QgsVectorLayer

from ....core.base.progress import Progress
from ....i18n import tr
from ...read.files import file_of, table_of
from ...sqlite import Database
from ..geopackage.transplant import transplant
from ..geopackage.write import write_geopackage
from ..output import Output
from .base import Destination
from .staging import Staging

_FORBIDDEN_NAME = re.compile(r"gpkg|sqlite_|rtree_|layer_styles$|[^\w ]", re.IGNORECASE)


class GeoPackageDestination(Destination):
    def __init__(self, path: Path, table: str) -> None:
        self._path, self._is_named = path, bool(table)
        self._table = table or path.stem
        self._staging = Staging(path.resolve())
        self._version = "AUTO"
        self.name = f"{path}|layername={table}" if table else str(path)

    @property
    def _exists(self) -> bool:
        return self._path.exists() and self._path.stat().st_size > 0

    def is_same_as(self, other: Destination) -> bool:
        if not isinstance(other, GeoPackageDestination):
            return False
        return self._staging.target == other._staging.target and self._table.lower() == other._table.lower()

    def check(self) -> None:
        self._staging.check()
        if _FORBIDDEN_NAME.match(self._table):
            message = tr("a GeoPackage allows no layer named '{name}'. Choose another name, starting with a letter.")
            raise OSError(message.format(name=self._table))
        if not self._exists:
            return
        with _explained(), closing(Database(self._path)) as database:
            database.run("BEGIN EXCLUSIVE")
            if not database.columns("gpkg_contents"):
                raise sqlite3.DatabaseError("file is not a database")
            sql = """SELECT type = 'table' AND data_type IN ('features', 'attributes') FROM sqlite_master
                LEFT JOIN gpkg_contents ON lower(table_name) = lower(name) WHERE lower(name) = lower(?)"""
            if not all(is_layer for (is_layer,) in database.run(sql, self._table)):
                raise OSError(
                    tr("it holds something named '{name}' that is not a vector layer.").format(name=self._table)
                )
            # The triggers of a spatial index differ between versions of the standard.
            self._version = "1.2" if database.value("PRAGMA user_version") < 10400 else "AUTO"

    def is_shown_by(self, layer: QgsVectorLayer) -> bool:
        path = file_of(layer)
        if path is None or not (self._exists and path.exists() and path.samefile(self._path)):
            return False
        return table_of(layer).lower() == self._table.lower()

    def write(self, output: Output, progress: Progress) -> None:
        with _explained():
            write_geopackage(self._staging.create(), self._table, output, progress, version=self._version)

    def commit(self, progress: Progress) -> str:
        target = self._staging.target
        with _explained():
            if self._exists:
                transplant(target, self._table, self._staging.path, progress)
                with closing(Database(target)) as database:
                    self._is_named |= (
                        database.value("SELECT count(*) FROM gpkg_contents WHERE table_name != 'layer_styles'") > 1
                    )
            else:
                # SQLite would apply the journal of a deleted file to the new one.
                journals = [target.with_name(target.name + suffix) for suffix in ("-wal", "-shm", "-journal")]
                self._staging.move_into_place([self._staging.path], journals)
        return f"{self._path}|layername={self._table}" if self._is_named else self.name

    def clean_up(self) -> None:
        self._staging.remove()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except sqlite3.Error as error:
        reasons = {
            "database is locked": tr(
                "the file is locked. Save or stop the edits that are open on it, here or in another program."
            ),
            "file is not a database": tr("the file exists and is not a GeoPackage. Delete it, or choose another name."),
            "disk I/O error": tr("the disk is full, or failed."),
            "database or disk is full": tr("the disk is full."),
        }
        raise OSError(reasons.get(str(error), str(error))) from None
