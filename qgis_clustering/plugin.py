"""The plugin, which only registers the Processing provider."""

from __future__ import annotations

from qgis.core import QgsApplication

from .provider import ClusteringProvider


class ClusteringPlugin:
    def __init__(self) -> None:
        self._provider: ClusteringProvider | None = None

    def initProcessing(self) -> None:
        if self._provider is None:
            self._provider = ClusteringProvider()
            QgsApplication.processingRegistry().addProvider(self._provider)
            self._provider.refreshAlgorithms()

    def initGui(self) -> None:
        self.initProcessing()

    def unload(self) -> None:
        if self._provider is not None:
            QgsApplication.processingRegistry().removeProvider(self._provider)
            self._provider = None
