"""A file that is replaced as a whole: Shapefile, GeoJSON, FlatGeobuf, CSV and the like."""

from __future__ import annotations

import os
from pathlib import Path

from qgis.core import QgsProviderRegistry, QgsVectorFileWriter, QgsVectorLayer

from ....core.base.progress import Progress
from ....i18n import tr
from ...ogr import open_layer
from ...read.files import file_of
from ...read.tables import PlacedTable
from ..output import Output, free_name
from ..writer import flat_batches, flat_fields, write_file
from .base import Destination
from .staging import Staging

# Files that describe the old data, and would be wrong beside the new.
_COMPANIONS = {
    "ESRI Shapefile": (".shp", ".shx", ".dbf", ".prj", ".qpj", ".cpg", ".qix", ".sbn", ".sbx", ".idm", ".ind"),
    "CSV": (".csvt",),
    "GML": (".gfs", ".xsd"),
}
_CONTAINERS = ("SQLite", "OpenFileGDB", "FileGDB", "XLSX", "ODS", "GML", "KML", "LIBKML")


class FileDestination(Destination):
    def __init__(self, path: Path, driver: str, layer_name: str) -> None:
        self.name, self.driver, self._layer_name = str(path), driver, layer_name
        self.field_name_length = 10 if driver == "ESRI Shapefile" else None
        self.staging = Staging(path.resolve())

    @property
    def files(self) -> list[Path]:
        """The existing files that make up the destination."""
        target = self.staging.target
        companions = map(target.with_suffix, _COMPANIONS.get(self.driver, ()))
        return [path for path in {target, *companions} if path.exists()]

    def check(self) -> None:
        self.staging.check()
        if self.staging.target.exists() and self._holds_other_layers():
            raise OSError(tr("the file holds other layers, which would be lost. Choose a new file, or a GeoPackage."))

    def _holds_other_layers(self) -> bool:
        if self.driver not in _CONTAINERS:
            return False
        inside = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(self.staging.target))
        return any(layer.name().lower() != (self._layer_name or self.staging.target.stem).lower() for layer in inside)

    def is_shown_by(self, layer: QgsVectorLayer) -> bool:
        path = file_of(layer)
        return path is not None and path.exists() and any(map(path.samefile, self.files))

    def write(self, output: Output, progress: Progress) -> None:
        path = self.staging.create()
        fields, batches = flat_fields(output.fields), flat_batches(output.fields, output.batches(progress))
        name = self._layer_name or path.stem
        try:
            write_file(
                path, output, fields, batches, driver=self.driver, layer_name=name, layer_options=self._options(output)
            )
        except OSError:
            self._require_room()  # names a full disk, which the drivers do not
            raise
        self.require_whole(len(output.locations))

    def _options(self, output: Output) -> list[str]:
        if self.driver == "CSV":
            # The mark lets Excel read UTF-8. A table's coordinates are in its columns already.
            geometry = ["GEOMETRY=AS_WKT", "GEOMETRY_NAME=" + free_name("WKT", output.fields.names())]
            return ["WRITE_BOM=YES", *([] if isinstance(output.source, PlacedTable) else geometry)]
        if self.driver == "FlatGeobuf":
            return ["SPATIAL_INDEX=NO"]  # the index would reorder the rows, and drop those without geometry
        if self.driver == "GeoJSON":
            return ["SIGNIFICANT_FIGURES=17"]
        return QgsVectorFileWriter.defaultLayerOptions(self.driver)

    def require_whole(self, rows: int) -> None:
        """Several drivers write to a full disk without a word. So the files must have room to grow, and read back."""
        self._require_room()
        if rows:
            with open_layer(self.staging.path) as layer:
                found = layer.GetFeatureCount()
            if found != rows:
                raise OSError(
                    tr("only {found} of {rows} rows were stored. Try a GeoPackage.").format(found=found, rows=rows)
                )

    def _require_room(self) -> None:
        for path in filter(Path.is_file, self.staging.path.parent.rglob("*")):
            size = path.stat().st_size
            with path.open("ab") as stream:
                stream.write(bytes(8192))
            os.truncate(path, size)

    def commit(self, progress: Progress) -> str:
        self.staging.move_into_place(self.staging.path.parent.iterdir(), self.files)
        return self.name

    def clean_up(self) -> None:
        self.staging.remove()
