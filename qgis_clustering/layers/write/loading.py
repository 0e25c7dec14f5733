"""Has Processing load the outputs into the project when the run ends: styled, named, and in one group."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from qgis.core import (
    QgsLayerTreeGroup,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingParameterDefinition,
    QgsProcessingUtils,
    QgsVectorLayer,
)

from .styles import Style, apply_style

# Processing owns each of these, but would lose its Python half if nothing here held it.
_waiting: set[_IntoGroup] = set()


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


def load_together(results: Iterable[str], title: str, context: QgsProcessingContext) -> None:
    """Name the layers after `title`, and group them. Processing itself names a file's layer after the file."""
    loading = list(filter(context.willLoadLayerOnCompletion, results))
    group = _Group(title)
    for rank, result in enumerate(loading):
        details = context.layerToLoadOnCompletionDetails(result)
        details.name = f"{details.name}: {title}"
        if len(loading) > 1:
            _waiting.add(mover := _IntoGroup(group, rank))
            details.setPostProcessor(mover)


class _Group:
    """Points lie over lines, and those over polygons. Of one kind, the later output is on top."""

    def __init__(self, title: str) -> None:
        self._title, self._node = title, None
        self._levels: list[tuple[int, int]] = []

    def take(self, layer: QgsVectorLayer, rank: int, root: QgsLayerTreeGroup) -> None:
        if (node := root.findLayer(layer.id())) is None:
            return
        parent, level = node.parent(), (int(layer.geometryType()), -rank)
        group = self._node = self._node or parent.insertGroup(parent.children().index(node), self._title)
        place = sum(other < level for other in self._levels)
        # QGIS 3.22 adds a layer beside the last one, and so in the group. The copy must be there before it goes.
        group.insertChildNode(place + (node in group.children()[: place + 1]), node.clone())
        parent.removeChildNode(node)
        self._levels.append(level)
        for place, child in enumerate(group.children()):  # the layers share one legend, so one shows it
            child.setExpanded(place == len(self._levels) - 1)


class _IntoGroup(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, group: _Group, rank: int) -> None:
        super().__init__()
        self._group, self._rank = group, rank

    def postProcessLayer(self, layer: QgsVectorLayer, context: QgsProcessingContext, _: QgsProcessingFeedback) -> None:
        _waiting.discard(self)
        self._group.take(layer, self._rank, context.project().layerTreeRoot())
