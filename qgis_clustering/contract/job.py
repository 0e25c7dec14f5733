"""What the runner gives a tool."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from .values import Values

if TYPE_CHECKING:
    import numpy as np

    from ..core import Globe
    from ..core.base.progress import Progress
    from ..layers.ground.frame import Frame
    from ..layers.ground.placed import PlacedLayer


@dataclass(frozen=True)
class Job:
    """The points to work on: all those that take part, or those of one group. Each array has an entry for each."""

    values: Values
    frame: Frame
    input: PlacedLayer
    layers: Mapping[str, PlacedLayer]
    """The further layers that were given, by parameter."""
    progress: Progress
    weights: np.ndarray | None = None
    times: Any = None
    """Milliseconds since 1970."""
    heights: np.ndarray | None = None
    attributes: np.ndarray | None = None
    """As they were read, with a column for each."""
    groups: np.ndarray | None = None
    """Indices into `group_names`."""
    group_names: Sequence = ()

    def __getitem__(self, parameter: str) -> Any:
        return self.values[parameter]

    @property
    def points(self) -> np.ndarray:
        return self.input.points

    @property
    def globe(self) -> Globe | None:
        return self.frame.globe

    def length(self, parameter: str) -> Any:
        """A distance parameter as a length between `points`, or None if it is empty."""
        return None if self[parameter] is None else self.frame.to_length(self[parameter])

    def only(self, chosen: np.ndarray) -> Job:
        arrays = {name: getattr(self, name) for name in ("weights", "times", "heights", "attributes", "groups")}
        chosen_of = {name: array[chosen] for name, array in arrays.items() if array is not None}
        return replace(self, input=self.input.only(chosen), **chosen_of)
