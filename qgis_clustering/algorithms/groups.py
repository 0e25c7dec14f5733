"""The groups of the toolbox, by what users want done."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..i18n import tr
from .base import ClusteringAlgorithm

if TYPE_CHECKING:
    import numpy as np

    from ..core.dbscan import DensityClustering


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


def density_roles(result: DensityClustering) -> np.ndarray:
    """The values of `CLUSTER_ROLE`. They are data, and so are not translated."""
    import numpy as np

    return np.array(["noise", "border", "core"], dtype=object)[(result.labels >= 0) * (1 + result.is_core)]
