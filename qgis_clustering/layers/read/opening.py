"""From the value of a parameter to a source that has geometry, or columns with coordinates."""

from __future__ import annotations

import re
from dataclasses import dataclass, replace
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFields,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeatureSource,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameters,
    QgsProperty,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ...i18n import tr
from ..crs import with_definition
from ..ogr import configured
from .files import FORCED_HEADERS, HEADER_OPTIONS, is_plain
from .finding import find_layer, table_rules
from .source import Source

# Matched against a name's letters alone, so "Longitude (deg)" and Movebank's "location-long" both count.
_LONGITUDE = re.compile("(decimal|location|gps)?(lon|long|lng|longitude)(dd|deg|degrees|wgs)?")
_LATITUDE = re.compile("(decimal|location|gps)?(lat|latitude)(dd|deg|degrees|wgs)?")
# What GDAL calls the columns of a table whose first row it takes for data.
_UNNAMED = re.compile(r"(Field|field_)\d+")


@dataclass(frozen=True)
class TableSettings:
    """What the user said about an input that has no geometry, or no CRS."""

    x_field: str | None = None
    y_field: str | None = None
    crs: QgsCoordinateReferenceSystem | None = None


def open_input(
    definition: QgsProcessingParameterDefinition,
    value: Any,
    context: QgsProcessingContext,
    table: TableSettings,
    *,
    is_main: bool,
) -> Source:
    """A second table may have the coordinate columns of the main one, or longitude and latitude."""
    narrowing = value if isinstance(value, QgsProcessingFeatureSourceDefinition) else None

    def has_coordinates(layer: QgsVectorLayer) -> bool:
        fields = _named_fields(layer, table) or layer.fields()
        return _has_columns(fields, table) or any(_matches(name, _LONGITUDE) for name in fields.names())

    layer = find_layer(definition, narrowing.source if narrowing else value, context, has_coordinates)
    source = _source(definition, layer, narrowing, context)
    if source.file and source.is_plain and source.selection is None and (fields := _named_fields(layer, table)):
        source.fields, source.file = fields, replace(source.file, options=(HEADER_OPTIONS[source.file.driver],))
    is_table = source.wkb_type == QgsWkbTypes.Type.NoGeometry
    if is_table and not is_main and not _has_columns(source.fields, table):
        table = TableSettings()
    if not source.crs.isValid() and table.crs is not None:
        source.crs = table.crs
    if is_table:
        x, y = _column(source.fields, table.x_field, _LONGITUDE), _column(source.fields, table.y_field, _LATITUDE)
        source.coordinate_fields, source.wkb_type = (x, y), QgsWkbTypes.Type.Point
        if not source.crs.isValid() and _matches(x, _LONGITUDE) and _matches(y, _LATITUDE):
            source.crs = QgsCoordinateReferenceSystem("EPSG:4326")
    source.crs = with_definition(source.crs)
    return source


def _source(
    definition: QgsProcessingParameterDefinition,
    layer: QgsVectorLayer,
    narrowing: QgsProcessingFeatureSourceDefinition | None,
    context: QgsProcessingContext,
) -> Source:
    if narrowing and narrowing.selectedFeaturesOnly:
        return Source(layer, QgsProcessingFeatureSource(layer, context), _selection(layer, narrowing))
    if narrowing and (narrowing.featureLimit != -1 or _filter_of(narrowing)):
        narrowed = QgsProcessingFeatureSourceDefinition(narrowing)
        narrowed.source = QgsProperty.fromValue(layer.id())
        return Source(layer, QgsProcessingParameters.parameterAsSource(definition, narrowed, context), is_narrowed=True)
    return Source(layer, QgsProcessingFeatureSource(layer, context))


def _selection(layer: QgsVectorLayer, narrowing: QgsProcessingFeatureSourceDefinition) -> list[int]:
    """The ids that count. Processing's own source for a selection reads it all to count it, and forgets a filter."""
    ids = set(layer.selectedFeatureIds())
    if expression := _filter_of(narrowing):
        ids.intersection_update(map(QgsFeature.id, layer.getFeatures(expression)))
    return sorted(ids)[: None if narrowing.featureLimit == -1 else narrowing.featureLimit]


def _filter_of(narrowing: QgsProcessingFeatureSourceDefinition) -> str:
    return getattr(narrowing, "filterExpression", "")  # from QGIS 3.32


def _named_fields(layer: QgsVectorLayer, table: TableSettings) -> QgsFields | None:
    """The fields that the first row of a table names, if GDAL took that row for data and the user does not."""
    option = HEADER_OPTIONS.get(layer.storageType())
    if option is None or not is_plain(layer) or layer.isSpatial() or _has_columns(layer.fields(), table):
        return None
    if not all(map(_UNNAMED.fullmatch, layer.fields().names())):
        return None
    with configured(FORCED_HEADERS):
        return QgsVectorLayer(f"{layer.source()}|option:{option}", "", "ogr").fields()


def _has_columns(fields: QgsFields, table: TableSettings) -> bool:
    return all(name and fields.lookupField(name) >= 0 for name in (table.x_field, table.y_field))


def _matches(name: str, pattern: re.Pattern) -> bool:
    return pattern.fullmatch(re.sub("[^a-z]", "", name.lower())) is not None


def _column(fields: QgsFields, chosen: str | None, pattern: re.Pattern) -> str:
    names = fields.names()
    if chosen:
        index = fields.lookupField(chosen)
        if index >= 0:
            return names[index]
        problem = tr("The input has no column '{name}'.").format(name=chosen)
    else:
        found = [name for name in names if _matches(name, pattern)]
        if len(found) == 1:
            return found[0]
        problem = tr(
            "The input has no geometry, and no single pair of longitude and latitude columns. "
            "Choose the coordinate columns with X_FIELD and Y_FIELD, and their CRS with TABLE_CRS."
        )
    listing = tr("Its columns are: {names}.").format(names=", ".join(names))
    raise QgsProcessingException(f"{problem} {listing} {table_rules()}")
