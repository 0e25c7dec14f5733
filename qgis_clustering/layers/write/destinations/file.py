"""A file that is replaced as a whole: Shapefile, GeoJSON, FlatGeobuf, CSV and the like."""

from __future__ import annotations

import os
from pathlib import Path

from osgeo import gdal

from ....core.base.progress import Progress, part
from ....i18n import tr
from ...ogr import open_file
from ..fitting import Fitted, stored_name
from ..formats import Format
from ..moving import same_file
from ..origins import Origin
from ..output import Output
from ..proofreading import proofread
from .base import Destination
from .sqlite_files import explained, locked
from .staging import Staging

# What GDAL adds to a SQLite file of one layer.
_SQLITE_CATALOGS = {"geometry_columns", "spatial_ref_sys", "sqlite_sequence"}
# The most that Excel and LibreOffice load, below the header.
_SHEET_ROWS = 2**20 - 1


class FileDestination(Destination):
    file: Path

    def __init__(self, path: Path, form: Format, layer_name: str) -> None:
        self.name, self.form, self.field_name_length = str(path), form, form.name_length
        self.staging = Staging(path)
        self.file = self.staging.target
        # As the file will give it back. A sheet's name has at most 31 letters.
        self._layer_name = stored_name(layer_name or self.file.stem, form)[: None if form.has_geometry else 31]
        self._moves: dict[Path, Path] = {}
        self.files: list[Path] = []
        """The existing files that make up the destination, as last checked."""

    def field_name(self, name: str) -> str:
        return stored_name(name, self.form)

    def check(self) -> None:
        if gdal.GetDriverByName(self.form.driver) is None:
            raise OSError(tr("this QGIS cannot write the format. Choose a GeoPackage."))
        files = self.files = self._find_files()
        self.staging.check(files)
        if self.form.driver != "SQLite":  # whose locks a process loses when it closes the file
            self.staging.check_closed(files, even_to_readers=False)
        if (files and not self.file.exists()) or len({file.name.lower() for file in files}) < len(files):
            message = tr("{name} is there, and belongs to other data. Delete it, or choose another name.")
            raise OSError(message.format(name=min(set(files) - {self.file}).name))
        if files and self.file.stat().st_size:
            self._check_contents()

    def check_unused(self) -> None:
        self.staging.check_closed(self.files, even_to_readers=True)

    def is_shown_by(self, origin: Origin) -> bool:
        return origin.is_stored_in(self.files)

    def feeds(self, origin: Origin) -> bool:
        return origin.reads_files(self._find_files())

    def write(self, output: Output, progress: Progress) -> None:
        if self.form.driver in ("XLSX", "ODS") and len(output.locations) > _SHEET_ROWS:
            raise OSError(tr("a sheet cannot hold so many rows. Choose a GeoPackage."))
        path, fitted = self.staging.create().with_suffix(self.form.suffix), Fitted(output, self.form)
        halfway = 0.6 if self.form.has_limits else 1
        try:
            with explained():
                fitted.write(path, self._layer_name, part(progress, 0, halfway))
        finally:
            self.take_staged_files(path)  # which names a full disk, as the drivers do not
        proofread(str(path), "ogr", fitted, part(progress, halfway, 1))

    def take_staged_files(self, main: Path) -> None:
        """Note where each staged file goes. They must have room to grow, or the disk was full."""
        for path in (path for path in main.parent.iterdir() if path.stem == main.stem):
            size = path.stat().st_size
            with path.open("ab") as stream:
                stream.write(bytes(8192))
            os.truncate(path, size)
            suffix = path.suffix.upper() if self.file.suffix.isupper() and self.form.suffix == ".shp" else path.suffix
            self._moves[path] = self.file if path == main else self.file.with_suffix(suffix)

    def commit(self, progress: Progress) -> str:
        self.staging.move_into_place(self._moves, self.files)
        return self.name

    def clean_up(self) -> None:
        self.staging.remove()

    def _find_files(self) -> list[Path]:
        endings = list(self.form.companions)
        if self.form.suffix == ".shp":  # whose parts GDAL finds in either case
            endings += [".shp", ".SHP", *map(str.upper, endings)]
        names = [(self.file.stem if ending[0] == "." else self.file.name) + ending for ending in endings]
        files: list[Path] = []
        for path in filter(Path.exists, [self.file, *map(self.file.with_name, names)]):
            if not any(path.name.lower() == known.name.lower() and same_file(path, known) for known in files):
                files.append(path)
        return files

    def _check_contents(self) -> None:
        """Refuse unless the file is seen to be of this format, and to hold no other layer."""
        names = self._layer_names()
        if names is None:
            message = tr("the file exists and cannot be read as {format}. Delete it, or choose another name.")
            raise OSError(message.format(format=self.form.driver))
        if not {name.casefold() for name in names} <= {self._layer_name.casefold()}:
            raise OSError(tr("the file holds other layers, which would be lost. Choose a new file, or a GeoPackage."))

    def _layer_names(self) -> list[str] | None:
        if self.form.driver == "SQLite":  # GDAL would leave out the tables that have no geometry
            with locked(self.file) as database:
                names = database.run("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')")
            return [name for (name,) in names if name not in _SQLITE_CATALOGS]
        if self.form.driver == "CSV":  # any text is one table
            return []
        driver = gdal.IdentifyDriverEx(str(self.file), gdal.OF_VECTOR)
        if driver is None or driver.ShortName != self.form.driver:
            return None
        if not self.form.has_layers:
            return []
        with open_file(self.file) as dataset:
            return [dataset.GetLayer(number).GetName() for number in range(dataset.GetLayerCount())] or None
