"""Where outputs go. Processing's own sinks destroy a destination as they open it, so none is used."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorFileWriter,
)

from .append import AppendDestination
from .base import Destination
from .database import DatabaseDestination, PostgisDestination
from .file import FileDestination
from .geopackage import GeoPackageDestination
from .page import PageDestination
from .temporary import MemoryDestination

__all__ = ["Destination", "parse_destination"]

# Three letters or more, which a Windows drive is not.
_PROVIDER_PREFIX = re.compile(r"(\w{3,}):(?://)?(.*)", re.DOTALL)


def parse_destination(
    parameter: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext
) -> Destination:
    """The destination that the value of a parameter stands for."""
    if parameter.type() == "fileDestination":
        return PageDestination(parameter, value, context)
    definition = value if isinstance(value, QgsProcessingOutputLayerDefinition) else None
    value = definition.sink if definition else value
    text = value.valueAsString(context.expressionContext())[0] if isinstance(value, QgsProperty) else str(value or "")
    if text in ("", QgsProcessing.TEMPORARY_OUTPUT) or text.startswith("memory:"):
        return MemoryDestination(text.partition("memory:")[2] or parameter.description(), context)

    prefixed = _PROVIDER_PREFIX.fullmatch(text)
    provider, uri = (prefixed[1].replace("postgis", "postgres"), prefixed[2]) if prefixed else ("ogr", text)
    destination: Destination
    if provider == "ogr":
        destination = _in_file(uri)
        uri = destination.name
    else:
        destination = (PostgisDestination if provider == "postgres" else DatabaseDestination)(provider, uri, context)
    if definition and definition.useRemapping():
        return AppendDestination(destination, provider, uri, definition.remappingDefinition(), context)
    return destination


def _in_file(uri: str) -> Destination:
    if uri.startswith("dbname="):
        file, layer = QgsDataSourceUri(uri).database(), QgsDataSourceUri(uri).table()
    else:
        parts = QgsProviderRegistry.instance().decodeUri("ogr", uri)
        file, layer = parts["path"], parts.get("layerName") or ""
    driver = QgsVectorFileWriter.driverForExtension(Path(file).suffix.lower()) if Path(file).suffix else ""
    if driver and driver != "GPKG":
        return FileDestination(Path(file), driver, layer)
    return GeoPackageDestination(Path(file if driver else f"{file}.gpkg"), layer)
