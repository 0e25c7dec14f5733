"""The one way in: from the value of a parameter to a source that has geometry."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from qgis.core import QgsCoordinateReferenceSystem, QgsProcessingContext, QgsProcessingParameterDefinition, QgsWkbTypes

from ..crs import sound
from .source import Source, open_source
from .tables import TableSource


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
    source, x_field, y_field = open_source(definition, value, context), table.x_field, table.y_field
    if not source.crs.isValid():
        source.crs = sound(table.crs or QgsCoordinateReferenceSystem())
    if source.wkb_type != QgsWkbTypes.Type.NoGeometry:
        return source
    if not is_main and not (x_field and y_field and min(map(source.fields.lookupField, (x_field, y_field))) >= 0):
        source.crs, x_field, y_field = QgsCoordinateReferenceSystem(), None, None
    return TableSource(source, x_field, y_field)
