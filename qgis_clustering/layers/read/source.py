"""The input of a run, as the user sees it: with its selection, filter, edits, joins and CRS."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import cycle, takewhile
from pathlib import Path
from typing import Any

from qgis.core import (
    NULL,
    QgsFeature,
    QgsFeatureRequest,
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

from ...i18n import tr
from ..crs import sound
from .files import PlainFile, file_of, plain_file

BATCH = 2000
_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")


class Source:
    def __init__(
        self,
        layer: QgsVectorLayer,
        features: QgsProcessingFeatureSource,
        file: PlainFile | None,
        selection: list[int] | None = None,
    ) -> None:
        self.layer, self.file = layer, file
        self.fields = features.fields()
        self.crs = sound(features.sourceCrs())
        self.wkb_type = features.wkbType()
        self.expected_rows = max(1, _rows(layer, features) if selection is None else len(selection))
        self._features, self._selection = features, selection
        self._wkt_column = self.fields.lookupField("WKT") if layer.storageType() == "CSV" else -1
        # Unsaved rows hold a placeholder, such as "Autogenerate", where the database will put a key.
        clauses = map(layer.dataProvider().defaultValueClause, range(layer.dataProvider().fields().count()))
        self._placeholders = {i: text for i, text in enumerate(clauses) if text} if layer.isModified() else {}

    def batches(self, fields: list[int] | None = None, *, geometry: bool = True) -> Iterator[list[QgsFeature]]:
        """The features, with all their fields or at least these. Each batch is overwritten by the next but one."""
        request = QgsFeatureRequest()
        if fields is not None and self._wkt_column < 0:
            request.setSubsetOfAttributes(fields)
        if not geometry:
            request.setFlags(request.flags() | QgsFeatureRequest.Flag.NoGeometry)
        if self._selection is not None:
            request.setFilterFids(self._selection)
            if self.layer.providerType() != "ogr":  # the others return a selection in no particular order
                request.addOrderBy("$id")
        rows = self._features.getFeatures(request, QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks)
        # To fill a feature again takes half as long as to make one.
        for spare in cycle([QgsFeature() for _ in range(BATCH)] for _ in range(2)):
            batch = list(takewhile(rows.nextFeature, spare))
            self._mend(batch)
            if batch:
                yield batch
            if len(batch) < BATCH:
                return

    def _mend(self, batch: list[QgsFeature]) -> None:
        if self._wkt_column >= 0:  # QGIS reads "POINT EMPTY" in a CSV file as (0, 0)
            for feature in batch:
                if str(feature.attribute(self._wkt_column)).upper().endswith("EMPTY"):
                    feature.clearGeometry()
        for index, text in self._placeholders.items():
            for feature in batch:
                if feature.id() < 0 and feature.attribute(index) == text:
                    feature.setAttribute(index, NULL)


def _rows(layer: QgsVectorLayer, features: QgsProcessingFeatureSource) -> int:
    """About how many there are. In a text file, lines are counted ten times as fast as GDAL counts rows."""
    path = file_of(layer) if layer.source().startswith("CSV:") else None
    if path is None:
        return features.featureCount()
    with path.open(encoding="latin-1") as lines:
        return sum(1 for _ in lines)


def open_source(definition: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext) -> Source:
    narrowing = value if isinstance(value, QgsProcessingFeatureSourceDefinition) else None
    layer = _find_layer(definition, narrowing.source if narrowing else value, context)
    if narrowing and narrowing.selectedFeaturesOnly:
        selection = _selection(layer, narrowing)
        return Source(layer, QgsProcessingFeatureSource(layer, context), plain_file(layer, selection), selection)
    if narrowing and (narrowing.featureLimit != -1 or _filter_of(narrowing)):
        narrowed = QgsProcessingFeatureSourceDefinition(narrowing)
        narrowed.source = QgsProperty.fromValue(layer.id())
        return Source(layer, QgsProcessingParameters.parameterAsSource(definition, narrowed, context), None)
    return Source(layer, QgsProcessingFeatureSource(layer, context), plain_file(layer, None))


def _selection(layer: QgsVectorLayer, narrowing: QgsProcessingFeatureSourceDefinition) -> list[int]:
    """The ids that count. Processing's own source for a selection reads it all to count it, and forgets a filter."""
    ids = set(layer.selectedFeatureIds())
    if expression := _filter_of(narrowing):
        ids.intersection_update(map(QgsFeature.id, layer.getFeatures(expression)))
    return sorted(ids)[: None if narrowing.featureLimit == -1 else narrowing.featureLimit]


def _filter_of(narrowing: QgsProcessingFeatureSourceDefinition) -> str:
    return getattr(narrowing, "filterExpression", "")  # from QGIS 3.32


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
