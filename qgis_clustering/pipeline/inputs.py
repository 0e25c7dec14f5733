"""Opens the layers that a tool declares, and finds the fields that it reads from each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass

from qgis.core import QgsProcessingContext, QgsVectorLayer

from ..contract.parameters import Parameter, is_read
from ..contract.values import Values
from ..i18n import tr
from ..layers.read.cells import field_index
from ..layers.read.opening import TableSettings, open_input
from ..layers.read.source import Source

_CONNECTION = re.compile(r"://|\b(password|pwd|dbname|host|user|service|authcfg|url|token)=", re.IGNORECASE)


@dataclass(frozen=True)
class Input:
    parameter: Parameter
    source: Source
    field_parameters: list[str]

    def fields(self, values: Values) -> list[str]:
        """The fields whose values the run needs, once for each use."""
        chosen = filter(None, map(values.get, self.field_parameters))
        names = [name for names in chosen for name in (names if isinstance(names, list) else [names])]
        for name in names:
            field_index(self.source.fields, name)
        return names


def open_inputs(
    parameters: Sequence[Parameter], values: Values, table: TableSettings, context: QgsProcessingContext
) -> list[Input]:
    """The first is the one whose rows are the points."""
    layers = [layer for layer in parameters if layer.type() == "source" and values[layer.name()] is not None]
    return [
        Input(
            layer,
            open_input(layer, values[layer.name()], context, table, is_main=layer is layers[0]),
            [field.name() for field in filter(is_read, parameters) if field.parentLayerParameterName() == layer.name()],
        )
        for layer in layers
    ]


def layer_name(layer: QgsVectorLayer) -> str:
    """A layer that was opened from a connection string may be named after it."""
    return tr("Unnamed layer") if not layer.name() or _CONNECTION.search(layer.name()) else layer.name()
