"""What the pipeline hands to a tool."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from .values import Values

if TYPE_CHECKING:
    import numpy as np

    from ..core import Globe
    from ..core.base.progress import Progress
    from ..layers.ground.metres import Ground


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

    @property
    def globe(self) -> Globe | None:
        return self.space.globe
