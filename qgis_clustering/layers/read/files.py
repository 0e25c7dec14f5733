"""The file behind a layer."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from osgeo import gdal, ogr
from qgis.core import QgsFields, QgsProviderRegistry, QgsVectorLayer

from ..ogr import configured, open_file

SPREADSHEETS = ("XLSX", "ODS", "XLS")
# GDAL guesses whether a table has column names. For a sheet, before 3.8, only a setting tells it.
FORCED_HEADERS = {f"OGR_{driver}_HEADERS": "FORCE" for driver in SPREADSHEETS}
HEADER_OPTIONS = {"CSV": "HEADERS=YES", **dict.fromkeys(SPREADSHEETS, "HEADERS=FORCE")}


@dataclass(frozen=True)
class GdalLayer:
    """Where GDAL finds the rows of a layer."""

    path: str
    """As GDAL spells it, which may be inside an archive."""
    name: str | int
    driver: str
    options: tuple[str, ...]

    @contextmanager
    def opened(self) -> Iterator[tuple[gdal.Dataset, ogr.Layer]]:
        """Raises OSError."""
        settings = FORCED_HEADERS if HEADER_OPTIONS.get(self.driver) in self.options else {}
        with configured(settings), open_file(self.path, options=self.options) as dataset:
            layer = dataset.GetLayer(self.name)
            if layer is None:
                raise OSError(self.name)
            yield dataset, layer


def gdal_layer(layer: QgsVectorLayer) -> GdalLayer | None:
    if layer.providerType() != "ogr":
        return None
    parts, driver = QgsProviderRegistry.instance().decodeUri("ogr", layer.source()), layer.storageType()
    options = tuple(parts.get("openOptions") or ())
    if driver == "ESRI Shapefile":
        options += (f"ENCODING={layer.dataProvider().encoding()}",)
    path = "".join(parts.get(key) or "" for key in ("vsiPrefix", "path", "vsiSuffix"))
    return GdalLayer(path, parts.get("layerName") or parts.get("layerId") or 0, driver, options)


def is_plain(layer: QgsVectorLayer) -> bool:
    """Whether a layer is exactly what its file holds, so that it may be read without going through QGIS."""
    provider, fields, path = layer.dataProvider(), layer.fields(), file_of(layer)
    if layer.providerType() != "ogr" or layer.subsetString() or layer.isEditable() or layer.crs() != provider.crs():
        return False
    # Those that GDAL and QGIS both know by the same name.
    encodings = ("UTF-8", "ISO-8859-1") if layer.storageType() == "ESRI Shapefile" else ("UTF-8",)
    return (
        provider.encoding() in encodings
        and all(fields.fieldOrigin(i) == QgsFields.FieldOrigin.OriginProvider for i in range(fields.count()))
        and not QgsProviderRegistry.instance().decodeUri("ogr", layer.source()).get("geometryType")
        and path is not None
        and path.exists()
    )


def file_of(layer: QgsVectorLayer) -> Path | None:
    """The file or folder that a layer is stored in."""
    path = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()).get("path")
    return Path(path.removeprefix("CSV:")) if path else None


def table_of(layer: QgsVectorLayer) -> str:
    """The name of a layer inside its file, however its source spells it."""
    parts = QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source())
    if parts.get("layerName"):
        return parts["layerName"]
    inside = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(parts["path"])
    return next((other.name() for other in inside if other.layerNumber() == (parts.get("layerId") or 0)), "")
