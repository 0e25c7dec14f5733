"""What a tool returns."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    import numpy as np

    from ..layers.ground.placed import PlacedLayer


@dataclass(frozen=True)
class Result:
    """In every column, a number that is not finite, or None, is written as NULL."""

    labels: np.ndarray | None = None
    """The cluster of each point, from 0, or -1 for noise. None for a tool that makes no clusters."""
    ids: Sequence | None = None
    """The id of each cluster, where they have an order or names of their own. Such a cluster may have no points.

    Without ids, clusters are numbered from 1 by falling size. Those of several groups are always numbered anew.
    """
    columns: dict[str, np.ndarray] = field(default_factory=dict)
    """Fields with a value for each point."""
    label_columns: dict[str, np.ndarray] = field(default_factory=dict)
    """Fields that hold a label for each point, and so are numbered along with the clusters."""
    cluster_columns: dict[str, np.ndarray] = field(default_factory=dict)
    """Fields with a value for each cluster."""
    centers: np.ndarray | None = None
    """The method's own centre of each cluster, in the frame."""
    colors: np.ndarray | None = None
    """Each cluster's index into the palette, where colours have a meaning. Otherwise neighbours get different ones."""
    given_centers: PlacedLayer | None = None
    """The layer whose rows are the first clusters' centres, in order. They keep their places and attributes."""
    numbers: dict[str, float | None] = field(default_factory=dict)
    """What the run returns. One on which the groups differ is returned as None."""
    totals: dict[str, float] = field(default_factory=dict)
    """The same, for numbers that add up over groups."""
    notes: Sequence[str] = ()
    warnings: Sequence[str] = ()
    record: Any = None
    """Whatever the tool needs for its own charts and outputs. The runner only keeps it."""
