"""The points that a run works on."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..algorithms.job import GivenCenters, Job
from ..algorithms.values import Values
from ..core.base.progress import Progress
from ..layers.ground.metres import Ground
from ..layers.read.locations import Locations
from ..layers.read.source import Source
from ..layers.write.output import Column, Features


@dataclass(frozen=True)
class Points:
    """The rows that take part in a run. Each array has an entry for each of them, unless it says otherwise."""

    source: Source
    features: Features
    """All its rows, to be read again."""
    locations: Locations
    used: np.ndarray
    """Which of all the rows take part."""
    ground: Ground
    space: Ground
    """Where distances are measured: `ground`, or its blend with the attributes."""
    fields: dict[str, list] = field(default_factory=dict)
    """For all the rows, the values of each field that a parameter other than ATTRIBUTES names."""
    weights: np.ndarray | None = None
    times: np.ndarray | None = None
    """Milliseconds since 1970."""
    groups: np.ndarray | None = None
    """Indices into `group_names`."""
    group_names: list = field(default_factory=list)
    centers: GivenCenters | None = None

    def __len__(self) -> int:
        return len(self.ground.points)

    def job(self, values: Values, progress: Progress, rows: np.ndarray | slice = slice(None)) -> Job:
        weights, times = (None if array is None else array[rows] for array in (self.weights, self.times))
        return Job(values, self.space, self.space.points[rows], progress, weights, times, self.centers)

    def column(self, name: str, values: np.ndarray, known: np.ndarray | bool = True) -> Column:
        """A value for each point, spread over all the rows."""
        if values.dtype.kind == "f":
            known = known & np.isfinite(values)
        spread, spread_known = np.zeros(len(self.used), values.dtype), np.zeros(len(self.used), bool)
        spread[self.used], spread_known[self.used] = values, known
        return Column(name, spread, spread_known)
