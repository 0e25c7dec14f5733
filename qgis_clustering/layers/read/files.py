"""The file behind a layer."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsFields, QgsProviderRegistry, QgsVectorLayer

from ..ogr import open_layer
from ..sqlite import quoted


@dataclass(frozen=True)
class PlainFile:
    """A layer that is exactly what its file holds, so that it may be read without going through QGIS."""

    path: Path
    layer: str | int
    driver: str
    encoding: str
    selection: Sequence[int] | None
    """The keys of the only rows that count, which only a GeoPackage may have."""

    def layout(self) -> tuple[str, str, str]:
        """The names of the table, its key and its geometry column."""
        with open_layer(self.path, self.layer) as layer:
            return layer.GetName(), layer.GetFIDColumn(), layer.GetGeometryColumn()

    def condition(self, key: str) -> str:
        """SQL that holds for the rows that count."""
        return "1" if self.selection is None else f"{quoted(key)} IN ({','.join(map(str, self.selection))})"


def plain_file(layer: QgsVectorLayer, selection: Sequence[int] | None) -> PlainFile | None:
    provider, fields = layer.dataProvider(), layer.fields()
    if layer.providerType() != "ogr" or layer.subsetString() or layer.isEditable() or layer.crs() != provider.crs():
        return None
    if any(fields.fieldOrigin(i) != QgsFields.FieldOrigin.OriginProvider for i in range(fields.count())):
        return None
    parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    path, name, number = parts.pop("path"), parts.pop("layerName", None), parts.pop("layerId", None)
    if any(parts.values()) or not Path(path).is_file():  # an archive, open options or a geometry filter
        return None
    file = PlainFile(Path(path), name or number or 0, provider.storageType(), provider.encoding(), selection)
    return None if selection is not None and (file.driver != "GPKG" or not file.layout()[1]) else file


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
