"""What a tool hands back to the pipeline, and parts of it that several tools share."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from ..i18n import tr
from .job import Job

if TYPE_CHECKING:
    import numpy as np

    from ..core import Clustering


@dataclass(frozen=True)
class Lines:
    rows: np.ndarray
    """(n, 2): the points at each line's ends."""
    columns: dict[str, np.ndarray]


@dataclass(frozen=True)
class Outcome:
    record: Any
    """What `core` returned: `labels`, and perhaps `centers` and more."""
    columns: dict[str, np.ndarray] = field(default_factory=dict)
    """The method's own fields, with a value for each point. One that is not finite is written as NULL."""
    label_columns: dict[str, np.ndarray] = field(default_factory=dict)
    """Fields that hold labels, and so are numbered along with the clusters."""
    results: dict[str, float] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    edges: Lines | None = None


def roles(result: Clustering, is_core: np.ndarray | bool = True) -> np.ndarray:
    """The field CLUSTER_ROLE. Its words are data, and so are not translated."""
    import numpy as np

    return np.array(("noise", "border", "core"), dtype=object)[(result.labels >= 0) * (1 + is_core)]


def inertia(job: Job, distances: np.ndarray) -> float:
    squares = distances**2 if job.weights is None else distances**2 * job.weights
    squares.sort()  # so that rounding does not depend on the order of the rows
    return float(squares.sum())


def shortfall(job: Job, result: Clustering) -> list[str]:
    """A warning if there are fewer clusters than `CLUSTERS` asked for."""
    asked, made = job["CLUSTERS"], len(result.sizes)
    message = tr("{asked} clusters were asked for, but the points allow only {made}.")
    return [message.format(asked=asked, made=made)] if asked and made < asked else []
