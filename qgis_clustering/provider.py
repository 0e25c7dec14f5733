"""The Processing provider."""

from __future__ import annotations

from pathlib import Path

from qgis.core import QgsProcessingProvider
from qgis.PyQt.QtGui import QIcon

from .algorithms import all_tools
from .algorithms.common.sample_model import HotSpots
from .i18n import tr
from .layers.write.formats import SUFFIXES


class ClusteringProvider(QgsProcessingProvider):
    def id(self) -> str:
        return "clustering"

    def name(self) -> str:
        return tr("Clustering")

    def svgIconPath(self) -> str:
        return str(Path(__file__).with_name("icon.svg"))

    def icon(self) -> QIcon:
        return QIcon(self.svgIconPath())

    def supportedOutputVectorLayerExtensions(self) -> list[str]:
        return [suffix[1:] for suffix in SUFFIXES]

    supportedOutputTableExtensions = supportedOutputVectorLayerExtensions  # noqa: N815

    def load(self) -> bool:
        """Load nothing yet: a model finds its steps only once the provider is registered."""
        return True

    def loadAlgorithms(self) -> None:
        for algorithm in (*all_tools(), HotSpots):
            self.addAlgorithm(algorithm())
