"""The layers that a run reads."""

from __future__ import annotations

from dataclasses import dataclass

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsWkbTypes,
)

from ..algorithms.base import PointAlgorithm
from ..algorithms.values import Values
from ..layers.crs import sound
from ..layers.source import Source, open_source
from ..layers.tables import TableSource
from ..layers.values import field_index

_CENTER_PARAMETERS = ("START_CENTERS", "CENTERS_LAYER")


@dataclass(frozen=True)
class Inputs:
    source: Source
    centers: Source | None

    @property
    def layers(self) -> list:
        return [source.layer for source in (self.source, self.centers) if source]


def open_inputs(algorithm: PointAlgorithm, values: Values, context: QgsProcessingContext) -> Inputs:
    def opened(name: str, x_field: str | None, y_field: str | None) -> Source:
        source = open_source(algorithm.parameterDefinition(name), values[name], context)
        if not source.crs.isValid():
            source.crs = sound(values["TABLE_CRS"] or QgsCoordinateReferenceSystem())
        if source.wkb_type != QgsWkbTypes.Type.NoGeometry:
            return source
        # A table of centres may have the input's coordinate columns, or longitude and latitude.
        if name != "INPUT" and not (
            x_field and y_field and min(map(source.fields.lookupField, (x_field, y_field))) >= 0
        ):
            source.crs, x_field, y_field = QgsCoordinateReferenceSystem(), None, None
        return TableSource(source, x_field, y_field)

    names = ["INPUT", *(name for name in _CENTER_PARAMETERS if values.get(name) is not None)]
    source, *centers = (opened(name, values["X_FIELD"], values["Y_FIELD"]) for name in names)
    for name in algorithm.input_fields(values):
        field_index(source.fields, name)
    return Inputs(source, centers[0] if centers else None)
