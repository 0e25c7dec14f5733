"""A temporary layer."""

from __future__ import annotations

from qgis.core import (
    QgsFeature,
    QgsFeatureSink,
    QgsMemoryProviderUtils,
    QgsProcessingContext,
    QgsProxyFeatureSink,
    QgsVectorLayer,
)

from ....core.base.progress import Progress
from ..output import Output
from ..styles import apply_style
from ..writer import add_meanwhile
from .base import Destination


class MemoryDestination(Destination):
    def __init__(self, name: str, context: QgsProcessingContext) -> None:
        self.name, self._context = name, context

    def write(self, output: Output, progress: Progress) -> None:
        self._layer: QgsVectorLayer = QgsMemoryProviderUtils.createMemoryLayer(
            self.name, output.fields, output.locations.wkb_type, output.source.crs
        )
        provider = self._layer.dataProvider()
        sink = QgsProxyFeatureSink(provider)  # which, unlike the provider, does not hand back copies of the features

        def add(batch: list[QgsFeature]) -> None:
            if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
                raise OSError(provider.lastError())

        add_meanwhile(add, output.batches(progress))
        self._layer.updateExtents()
        apply_style(self._layer, output.style)

    def commit(self, progress: Progress) -> str:
        return self._context.temporaryLayerStore().addMapLayer(self._layer).id()
