"""From the value of a parameter to the layer that it means."""

from __future__ import annotations

from pathlib import Path
from typing import Any, Callable

from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingParameterDefinition,
    QgsProcessingParameters,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorLayer,
)

from ...i18n import tr
from .files import file_of, table_of

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
# They repeat, as lines, the points of a GPX file.
_GPX_LINES = ("tracks", "routes")


def find_layer(
    definition: QgsProcessingParameterDefinition,
    value: Any,
    context: QgsProcessingContext,
    has_coordinates: Callable[[QgsVectorLayer], bool],
) -> QgsVectorLayer:
    """`has_coordinates` tells which of a file's tables without geometry can be clustered."""
    if isinstance(value, QgsProperty):
        value = value.value(context.expressionContext())[0]
    if isinstance(value, Path):
        value = str(value)
    is_path = isinstance(value, str) and "|" not in value and not _is_in_project(value, context)
    if is_path and _is_text_table(value):
        # Left alone, GDAL opens few suffixes as text, and takes a header with a number in it for data.
        layer = QgsVectorLayer(f"CSV:{value}|option:HEADERS=YES", Path(value).stem, "ogr")
        if not layer.isValid():
            problem = tr("{file} cannot be read as a table.").format(file=value)
            raise QgsProcessingException(f"{problem} {table_rules()}")
        return context.temporaryLayerStore().addMapLayer(layer)
    layer = QgsProcessingParameters.parameterAsVectorLayer(definition, value, context)
    if layer is None and ".zip|" in str(value).lower():  # Processing looks inside an archive only by its bare path
        inside = "/vsizip/" + value.removeprefix("/vsizip/")
        layer = context.temporaryLayerStore().addMapLayer(QgsVectorLayer(inside, Path(value).stem, "ogr"))
    if layer is None or not layer.isValid():
        message = tr("{name}: there is no vector layer or readable file at '{value}'.")
        raise QgsProcessingException(message.format(name=definition.name(), value=value))
    is_whole_file = is_path and value != layer.id() and layer.providerType() == "ogr" and "|" not in layer.source()
    if is_whole_file and layer.dataProvider().subLayerCount() > 1:
        return context.temporaryLayerStore().addMapLayer(_only_layer(layer, has_coordinates))
    return layer


def table_rules() -> str:
    return tr(
        "The first row must hold the column names, with no title above it, and a text file must be saved as UTF-8."
    )


def _is_in_project(value: str, context: QgsProcessingContext) -> bool:
    """Whether it is the id, the name or the source of a layer that the user has open."""
    layer = QgsProcessingUtils.mapLayerFromString(value, context, False)
    return layer is not None and context.temporaryLayerStore().mapLayer(layer.id()) is None


def _is_text_table(value: str) -> bool:
    path = Path(value)
    suffix = path.suffix.lower()
    if suffix == ".tab":  # tab-separated text, unless it is MapInfo's, which comes with other files
        return path.is_file() and _layers_in(value) == []
    return suffix in _TEXT_SUFFIXES and path.is_file()


def _layers_in(source: str) -> list:
    return QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(source)


def _only_layer(first: QgsVectorLayer, has_coordinates: Callable[[QgsVectorLayer], bool]) -> QgsVectorLayer:
    """The one layer of a file that can be meant."""
    path, driver = file_of(first) or Path(first.source()), first.storageType()
    inside = [one for one in _layers_in(first.source()) if not (driver == "GPX" and one.name() in _GPX_LINES)]
    namesakes = [one for one in inside if driver == "GPKG" and one.name().lower() == path.stem.lower()]
    layers = [QgsVectorLayer(one.uri(), one.name(), "ogr") for one in namesakes or inside]
    filled = [layer for layer in layers if _has_rows(layer)] or layers[:1] or [first.clone()]
    usable = [layer for layer in filled if layer.isSpatial()] or list(filter(has_coordinates, filled)) or filled
    if len(usable) > 1:
        message = tr("{file} holds several layers: {names}. Choose one, as in {file}|layername={first}")
        names = list(map(table_of, usable))
        del layers, filled, usable  # or the exception would keep the file open
        raise QgsProcessingException(message.format(file=path, names=", ".join(names), first=names[0]))
    return usable[0]


def _has_rows(layer: QgsVectorLayer) -> bool:
    return layer.getFeatures(QgsFeatureRequest().setLimit(1)).nextFeature(QgsFeature())
