"""The input of a run, as the user sees it: with its selection, filter, edits, joins and CRS."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from qgis.core import (
    NULL,
    QgsFeature,
    QgsFeatureRequest,
    QgsFields,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameters,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ..i18n import tr
from .crs import sound
from .ogr import open_layer

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


@dataclass(frozen=True)
class PlainFile:
    """A layer that is exactly what its file holds, so that it may be read without going through QGIS."""

    path: Path
    layer: str | int
    driver: str
    encoding: str

    def layout(self) -> tuple[str, str, str]:
        """The names of the table, its key and its geometry column."""
        with open_layer(self.path, self.layer) as layer:
            return layer.GetName(), layer.GetFIDColumn(), layer.GetGeometryColumn()


class Source:
    def __init__(self, layer: QgsVectorLayer, features: QgsProcessingFeatureSource, *, is_whole: bool) -> None:
        self.layer = layer
        self.fields = features.fields()
        self.crs = sound(features.sourceCrs())
        self.wkb_type = features.wkbType()
        self.expected_rows = max(1, features.featureCount())
        self.file = _plain_file(layer) if is_whole else None
        self._features = features
        # Other providers than GDAL's return a selection in no particular order.
        self._is_unordered = not is_whole and layer.providerType() != "ogr" and layer.selectedFeatureCount() > 0
        self._wkt_column = self.fields.lookupField("WKT") if layer.storageType() == "CSV" else -1
        # Unsaved rows hold a placeholder, such as "Autogenerate", where the database will put a key.
        clauses = map(layer.dataProvider().defaultValueClause, range(layer.dataProvider().fields().count()))
        self._placeholders = {i: text for i, text in enumerate(clauses) if text} if layer.isModified() else {}

    def features(self, *, attributes: bool = True) -> Iterator[QgsFeature]:
        request = QgsFeatureRequest()
        if not attributes and self._wkt_column < 0:
            request.setNoAttributes()
        if self._is_unordered:
            request.addOrderBy("$id")
        rows = self._features.getFeatures(request, QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks)
        if self._wkt_column >= 0:
            return map(self._without_false_origin, rows)
        return map(self._without_placeholders, rows) if attributes and self._placeholders else rows

    def _without_false_origin(self, feature: QgsFeature) -> QgsFeature:
        """QGIS reads "POINT EMPTY" in a CSV file as (0, 0)."""
        if str(feature.attribute(self._wkt_column)).upper().endswith("EMPTY"):
            feature.clearGeometry()
        return feature

    def _without_placeholders(self, feature: QgsFeature) -> QgsFeature:
        for index, text in self._placeholders.items():
            if feature.id() < 0 and feature.attribute(index) == text:
                feature.setAttribute(index, NULL)
        return feature


def open_source(definition: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext) -> Source:
    narrowing = value if isinstance(value, QgsProcessingFeatureSourceDefinition) else None
    layer = _find_layer(definition, narrowing.source if narrowing else value, context)
    if narrowing and (
        narrowing.selectedFeaturesOnly or narrowing.featureLimit != -1 or getattr(narrowing, "filterExpression", "")
    ):
        narrowed = QgsProcessingFeatureSourceDefinition(narrowing)
        narrowed.source = QgsProperty.fromValue(layer.id())
        return Source(layer, QgsProcessingParameters.parameterAsSource(definition, narrowed, context), is_whole=False)
    return Source(layer, QgsProcessingFeatureSource(layer, context), is_whole=True)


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


def _find_layer(
    definition: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext
) -> QgsVectorLayer:
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    if isinstance(value, Path):
        value = str(value)
    if (
        isinstance(value, str)
        and _is_text_table(value)
        and not QgsProcessingUtils.mapLayerFromString(value, context, False)
    ):
        # Left alone, GDAL opens few suffixes as text, and takes a header with a number in it for data.
        layer = QgsVectorLayer(f"CSV:{value}|option:HEADERS=YES", Path(value).stem, "ogr")
        if not layer.isValid():
            raise QgsProcessingException(
                tr("{file} cannot be read as a table.").format(file=value) + " " + table_rules()
            )
        return context.temporaryLayerStore().addMapLayer(layer)
    layer = QgsProcessingParameters.parameterAsVectorLayer(definition, value, context)
    if layer is None or not layer.isValid():
        raise QgsProcessingException(
            tr("{name}: there is no vector layer or readable file at '{value}'.").format(
                name=definition.name(), value=value
            )
        )
    return layer


def table_rules() -> str:
    return tr(
        "The first row must hold the column names, with no title above it, and a text file must be saved as UTF-8."
    )


def _is_text_table(value: str) -> bool:
    path = Path(value)
    suffix = path.suffix.lower()
    if suffix == ".tab":  # tab-separated text, unless it is MapInfo's, which comes with other files
        return path.is_file() and QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(value) == []
    return suffix in _TEXT_SUFFIXES and path.is_file()


def _plain_file(layer: QgsVectorLayer) -> PlainFile | None:
    provider, fields = layer.dataProvider(), layer.fields()
    if layer.providerType() != "ogr" or layer.subsetString() or layer.isEditable() or layer.crs() != provider.crs():
        return None
    if any(fields.fieldOrigin(i) != QgsFields.FieldOrigin.OriginProvider for i in range(fields.count())):
        return None
    parts = QgsProviderRegistry.instance().decodeUri("ogr", layer.source())
    path, name, number = parts.pop("path"), parts.pop("layerName", None), parts.pop("layerId", None)
    if any(parts.values()) or not Path(path).is_file():  # an archive, open options or a geometry filter
        return None
    return PlainFile(Path(path), name or number or 0, provider.storageType(), provider.encoding())
