"""The groups of the toolbox, by what users want done."""

from __future__ import annotations

from ..i18n import tr
from .base import ClusteringAlgorithm, PointAlgorithm
from .values import Values


class DensityAlgorithm(ClusteringAlgorithm):
    def groupId(self) -> str:
        return "density"

    def group(self) -> str:
        return tr("Find dense areas")


class CenterAlgorithm(ClusteringAlgorithm):
    def groupId(self) -> str:
        return "centers"

    def group(self) -> str:
        return tr("Divide around centres")


class TreeAlgorithm(ClusteringAlgorithm):
    def groupId(self) -> str:
        return "trees"

    def group(self) -> str:
        return tr("Merge the nearest")

    def bytes_per_row(self, values: Values) -> int:
        return 400


class JudgingAlgorithm(PointAlgorithm):
    def groupId(self) -> str:
        return "judging"

    def group(self) -> str:
        return tr("Choose, judge and summarise")
