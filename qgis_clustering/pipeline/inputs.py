"""The layers that a run reads."""

from __future__ import annotations

from dataclasses import dataclass

from qgis.core import (
    QgsProcessingContext,
)

from ..algorithms.base import PointAlgorithm
from ..algorithms.values import Values
from ..layers.read.cells import field_index
from ..layers.read.opening import TableSettings, open_input
from ..layers.read.source import Source

_CENTER_PARAMETERS = ("START_CENTERS", "CENTERS_LAYER")


@dataclass(frozen=True)
class Inputs:
    source: Source
    centers: Source | None

    @property
    def layers(self) -> list:
        return [source.layer for source in (self.source, self.centers) if source]


def open_inputs(algorithm: PointAlgorithm, values: Values, context: QgsProcessingContext) -> Inputs:
    table = TableSettings(values["X_FIELD"], values["Y_FIELD"], values["TABLE_CRS"])
    names = ["INPUT", *(name for name in _CENTER_PARAMETERS if values.get(name) is not None)]
    source, *centers = (
        open_input(algorithm.parameterDefinition(name), values[name], context, table, is_main=name == "INPUT")
        for name in names
    )
    for name in algorithm.input_fields(values):
        field_index(source.fields, name)
    return Inputs(source, centers[0] if centers else None)
