"""The groups of the toolbox, by what users want done, and what the tools in each have in common."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..i18n import tr
from .base import ClusteringAlgorithm, PointAlgorithm
from .job import Job

if TYPE_CHECKING:
    import numpy as np

    from ..core import Clustering, DensityClustering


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


class JudgingAlgorithm(PointAlgorithm):
    def groupId(self) -> str:
        return "judging"

    def group(self) -> str:
        return tr("Choose, judge and summarise")


def words(choices: tuple[str, ...], chosen: np.ndarray) -> np.ndarray:
    """A text column. Its words are data, and so are not translated."""
    import numpy as np

    return np.array(choices, dtype=object)[chosen]


def density_roles(result: DensityClustering) -> np.ndarray:
    return words(("noise", "border", "core"), (result.labels >= 0) * (1 + result.is_core))


def core_or_noise(result: Clustering) -> np.ndarray:
    """The roles, for a method that has no border points."""
    return words(("noise", "core"), (result.labels >= 0) * 1)


def inertia(job: Job, distances: np.ndarray) -> float:
    squares = distances**2 if job.weights is None else distances**2 * job.weights
    squares.sort()  # so that rounding does not depend on the order of the rows
    return float(squares.sum())


def shortfall(job: Job, result: Clustering) -> list[str]:
    """A warning if there are fewer clusters than `CLUSTERS` asked for."""
    asked, made = job["CLUSTERS"], len(result.sizes)
    message = tr("{asked} clusters were asked for, but the points allow only {made}.")
    return [message.format(asked=asked, made=made)] if asked and made < asked else []
