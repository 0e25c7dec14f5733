"""The space in which a run measures distances. It is fitted once, and can then place more points and turn them back."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core import Globe
from ...core.base.progress import Progress
from ...core.spaces.attributes import blend
from ...i18n import tr
from .metres import Ground


@dataclass(frozen=True)
class Frame:
    ground: Ground
    """Where the points are on the map."""
    unit: str
    """How distances are labelled."""
    description: str = ""
    """What counts beside the ground, for the user."""
    has_attributes: bool = False

    @property
    def globe(self) -> Globe | None:
        """Set where points lie on its surface, so that lengths between them are chords."""
        return None if self.has_attributes else self.ground.globe

    def place(self, xy: np.ndarray) -> np.ndarray:
        """Further points, from the input's CRS. Among attributes they have no place."""
        return self.ground.place(xy)

    def onto_ground(self, points: np.ndarray) -> np.ndarray | None:
        """Points such as centres, turned back. None among attributes."""
        return None if self.has_attributes else points

    def to_length(self, distance: float) -> float:
        """A distance that the user gave, as a straight length between points."""
        return distance if self.globe is None else self.globe.chord(distance)

    def to_distances(self, lengths: np.ndarray) -> np.ndarray:
        """Straight lengths between points, as distances for the user."""
        return lengths if self.globe is None else self.globe.arcs(lengths)

    def to_distance(self, length: float) -> float:
        return float(self.to_distances(np.array(length)))

    def in_words(self, length: float) -> str:
        return f"{self.to_distance(length):.6g} {self.unit}".strip()


def fit_frame(
    ground: Ground, attributes: np.ndarray | None, share: float, progress: Progress
) -> tuple[Frame, np.ndarray]:
    """The frame, and the points of `ground` in it."""
    if attributes is None:
        return Frame(ground, ground.unit), ground.points
    text = tr("The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit.")
    frame = Frame(ground, "", text.format(share=100 * share), has_attributes=True)
    return frame, blend(ground.points, attributes, share, progress)
