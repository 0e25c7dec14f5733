"""What the pipeline hands to a tool, and what it gets back."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from .parameters import Values

if TYPE_CHECKING:
    import numpy as np

    from ..core import Globe
    from ..core.progress import Progress
    from ..layers.ground import Ground


@dataclass(frozen=True)
class GivenCenters:
    points: np.ndarray
    rows: np.ndarray
    """The row number of each, from 1."""
    capacities: np.ndarray | None


@dataclass(frozen=True)
class Job:
    """The points to work on: all of them, or those of one group."""

    values: Values
    space: Ground
    points: np.ndarray
    progress: Progress
    weights: np.ndarray | None = None
    times: Any = None
    """Milliseconds."""
    centers: GivenCenters | None = None

    def __getitem__(self, parameter: str) -> Any:
        return self.values[parameter]

    def length(self, parameter: str) -> Any:
        """A distance parameter as a length between `points`, or None if it is empty."""
        return None if self[parameter] is None else self.space.straight(self[parameter])

    def part(self, start: float, end: float) -> Progress:
        """The progress of one of several steps."""
        from ..core.progress import part

        return part(self.progress, start, end)

    @property
    def globe(self) -> Globe | None:
        return self.space.globe


@dataclass(frozen=True)
class Edges:
    rows: np.ndarray
    """(n, 2): the points at each edge's ends."""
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
    edges: Edges | None = None
