"""One layer of a GeoPackage."""

from __future__ import annotations

import re
from pathlib import Path

from ....core.base.progress import Progress
from ....i18n import tr
from ...sqlite import Database
from ..geopackage.transplant import transplant
from ..geopackage.write import write_geopackage
from ..origins import Origin
from ..output import Output
from .base import Destination
from .sqlite_files import explained, locked, table_feeds, table_is
from .staging import Staging

_FORBIDDEN_NAME = re.compile(r"gpkg|sqlite_|rtree_|layer_styles$|[^\w ]", re.IGNORECASE)


class GeoPackageDestination(Destination):
    file: Path

    def __init__(self, path: Path, table: str) -> None:
        self._path, self._is_named = path, bool(table)
        self._staging = Staging(path)
        self.file, self.table = self._staging.target, table or path.stem
        self._version = "AUTO"
        self.name = f"{path}|layername={table}" if table else str(path)

    @property
    def is_copied_in(self) -> bool:
        return self.file.is_file() and self.file.stat().st_size > 0

    def check(self) -> None:
        self._staging.check([self.file])
        if _FORBIDDEN_NAME.match(self.table):
            message = tr("a GeoPackage allows no layer named '{name}'. Choose another name, starting with a letter.")
            raise OSError(message.format(name=self.table))
        if self.is_copied_in:
            with locked(self.file) as database:
                self._check_contents(database)
                # The triggers of a spatial index differ between versions of the standard.
                self._version = "1.2" if database.value("PRAGMA user_version") < 10400 else "AUTO"

    def is_shown_by(self, origin: Origin) -> bool:
        return table_is(origin, self.file, self.table)

    def feeds(self, origin: Origin) -> bool:
        return table_feeds(origin, self.file, self.table)

    def write(self, output: Output, progress: Progress) -> None:
        with explained():
            write_geopackage(self._staging.create(), self.table, output, progress, version=self._version)

    def commit(self, progress: Progress) -> str:
        if self.is_copied_in:
            with explained():
                self._is_named |= transplant(self.file, self.table, self._staging.path, progress) > 1
        else:
            # SQLite would apply the journal of a deleted file to the new one.
            journals = [self.file.with_name(self.file.name + ending) for ending in ("-wal", "-shm", "-journal")]
            self._staging.move_into_place({self._staging.path: self.file}, filter(Path.is_file, journals))
        return f"{self._path}|layername={self.table}" if self._is_named else self.name

    def clean_up(self) -> None:
        self._staging.remove()

    def _check_contents(self, database: Database) -> None:
        if not database.columns("gpkg_contents"):
            raise OSError(tr("the file exists and is not a GeoPackage. Delete it, or choose another name."))
        sql = """SELECT name, type = 'table' AND data_type IN ('features', 'attributes'), name = ? COLLATE NOCASE
            FROM sqlite_master LEFT JOIN gpkg_contents ON table_name = name COLLATE NOCASE"""
        for name, is_layer, is_same_table in database.run(sql, self.table):
            if name.casefold() != self.table.casefold():
                continue
            if not is_layer:
                raise OSError(tr("it holds something named '{name}' that is not a vector layer.").format(name=name))
            # SQLite ignores the case of Latin letters only, and QGIS that of all, so it could not tell the two apart.
            if not is_same_table:
                message = tr("it holds a layer '{name}', which differs only in case. Use that name, or a new one.")
                raise OSError(message.format(name=name))
