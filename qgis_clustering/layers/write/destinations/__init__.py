"""Where outputs go. Processing's own sinks destroy a destination as they open it, so none is used."""

from __future__ import annotations

import re
from pathlib import Path
from typing import Any

from osgeo import gdal
from qgis.core import (
    QgsDataSourceUri,
    QgsProcessing,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProperty,
    QgsRemappingSinkDefinition,
)

from ....i18n import tr
from ..formats import FORMATS, SUFFIXES
from .append import AppendDestination, FileAppendDestination, append_in_sqlite
from .base import Destination, refusal
from .database import SpatialiteDestination
from .file import FileDestination
from .geopackage import GeoPackageDestination
from .page import PageDestination
from .postgis import PostgisDestination
from .temporary import MemoryDestination

__all__ = ["Destination", "parse_destination", "refusal"]

# Of a database or a service. It starts with two letters or more, which a Windows drive does not.
_ADDRESS = re.compile(r"[a-z]\w+:(//|\w+=)", re.IGNORECASE)
_DATABASES = {"postgres": PostgisDestination, "postgis": PostgisDestination, "spatialite": SpatialiteDestination}


def parse_destination(
    parameter: QgsProcessingParameterDefinition, value: Any, context: QgsProcessingContext
) -> Destination:
    """The destination that the value of a parameter stands for."""
    if parameter.type() == "fileDestination":
        return PageDestination(parameter, value, context)
    definition = value if isinstance(value, QgsProcessingOutputLayerDefinition) else None
    mapping = definition.remappingDefinition() if definition and definition.useRemapping() else None
    value = definition.sink if definition else value
    text = value.valueAsString(context.expressionContext())[0] if isinstance(value, QgsProperty) else str(value or "")
    if text in ("", QgsProcessing.TEMPORARY_OUTPUT) or text.startswith("memory:"):
        return MemoryDestination(text.partition("memory:")[2] or parameter.description(), context)

    provider, colon, uri = text.partition(":")
    uri = uri.removeprefix("//")
    if colon and provider in _DATABASES:
        table = _DATABASES[provider](uri, context)
        return table if mapping is None else AppendDestination(table, table.provider, uri, mapping, context)
    if colon and provider == "ogr":
        return _in_file(uri, mapping, context)
    if _ADDRESS.match(text):  # which may hold a password, so it is not shown
        raise refusal(provider, tr("only files, PostGIS and SpatiaLite can take an output."))
    return _in_file(text, mapping, context)


def _in_file(uri: str, mapping: QgsRemappingSinkDefinition | None, context: QgsProcessingContext) -> Destination:
    path, layer = _file_and_layer(uri)
    form = FORMATS.get(path.suffix.lower())
    target = GeoPackageDestination(path, layer) if form is None else FileDestination(path, form, layer)
    if mapping is None:
        return target
    if form is None or form.driver == "SQLite":
        return append_in_sqlite(target, path, layer, mapping, context)
    return FileAppendDestination(target, "ogr", str(path), mapping, context)


def _file_and_layer(uri: str) -> tuple[Path, str]:
    if uri.startswith("dbname="):
        file, layer = QgsDataSourceUri(uri).database(), QgsDataSourceUri(uri).table()
    else:
        file, bar, option = uri.partition("|")
        key, _, layer = option.partition("=")
        if bar and (key.lower() != "layername" or "|" in layer):
            raise refusal(uri, tr("only layername= may follow the name of the file."))
    if file.replace("\\", "/").startswith("/vsi"):
        raise refusal(file, tr("only files, PostGIS and SpatiaLite can take an output."))
    suffix = Path(file).suffix.lower()
    if suffix in SUFFIXES:
        return Path(file), layer
    if _is_of_a_format(suffix):
        message = tr("this format would not give back all that goes in. Choose one of {suffixes}.")
        raise refusal(file, message.format(suffixes=", ".join(SUFFIXES)))
    return Path(f"{file}.gpkg"), layer


def _is_of_a_format(suffix: str) -> bool:
    """Whether it names a vector format, and is not just part of a name such as `run.2`."""
    drivers = map(gdal.GetDriver, range(gdal.GetDriverCount()))
    known = (driver.GetMetadataItem("DMD_EXTENSIONS") for driver in drivers if driver.GetMetadataItem("DCAP_VECTOR"))
    return any(f".{name}".endswith(suffix) for names in filter(None, known) for name in names.split() if suffix)
