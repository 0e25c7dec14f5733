"""What the tools that find dense areas share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .clustering import ClusteringTool

if TYPE_CHECKING:
    import numpy as np

    from ...core import Clustering


class DensityTool(ClusteringTool):
    toolbox_group = "density"


def roles(found: Clustering, is_core: np.ndarray | bool = True) -> np.ndarray:
    """The field CLUSTER_ROLE. Its words are data, and so are not translated."""
    import numpy as np

    return np.array(("noise", "border", "core"), dtype=object)[(found.labels >= 0) * (1 + is_core)]
