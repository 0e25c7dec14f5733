"""Has Processing load an output into the project when the run ends, styled."""

from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingParameterDefinition, QgsProcessingUtils, QgsVectorLayer

from .styles import Style, apply_style


def load_on_completion(
    result: str,
    sink: QgsProcessingParameterDefinition,
    value: Any,
    style: Style | None,
    showing: list[QgsVectorLayer],
    context: QgsProcessingContext,
) -> None:
    """Load `result` if the `value` of `sink` asks for it. The layers already `showing` it keep their styles."""
    if getattr(value, "destinationProject", None) is None:
        return
    title = value.destinationName or sink.description()
    details = QgsProcessingContext.LayerDetails(
        title, value.destinationProject, sink.name(), QgsProcessingUtils.LayerHint.Vector
    )
    context.addLayerToLoadOnCompletion(result, details)
    # Processing loads no stored style, but it will find this layer in the context, and load it as it is.
    layer = QgsProcessingUtils.mapLayerFromString(result, context)
    if layer is not None and layer not in showing and layer.isSpatial():
        apply_style(layer, style)
