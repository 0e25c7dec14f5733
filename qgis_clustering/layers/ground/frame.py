"""The space in which a run measures distances. It is fitted once, and can then place more points and turn them back."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ...core import Globe
from ...core.base.progress import Progress
from ...core.spaces.attributes import blend
from ...core.spaces.height import lowered, raised
from ...i18n import tr
from .metres import Ground


@dataclass(frozen=True)
class Frame:
    ground: Ground
    """Where the points are on the map."""
    has_heights: bool = False
    attribute_share: float | None = None
    """Set where attributes count too."""

    @property
    def globe(self) -> Globe | None:
        """Set where points lie on its surface, so that lengths between them are chords."""
        return self.ground.globe if self.attribute_share is None and not self.has_heights else None

    @property
    def unit(self) -> str:
        """How distances are labelled."""
        return self.ground.unit if self.attribute_share is None else ""

    @property
    def description(self) -> str:
        """What counts beside the ground, for the user."""
        lines = [tr("Heights count too: distances are straight lines in three dimensions.")] if self.has_heights else []
        if self.attribute_share is not None:
            text = tr(
                "The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit."
            )
            lines.append(text.format(share=100 * self.attribute_share))
        return " ".join(lines)

    def own_points(self, heights: np.ndarray | None, attributes: np.ndarray | None, progress: Progress) -> np.ndarray:
        """The points of `ground`, in the frame."""
        points = self.ground.points if heights is None else raised(self.ground.points, heights, self.ground.globe)
        return points if attributes is None else blend(points, attributes, self.attribute_share or 0, progress)

    def place(self, xy: np.ndarray, heights: np.ndarray | None = None) -> np.ndarray:
        """Further points, from the input's CRS. Without heights they stay on the ground."""
        return self.ground.place(xy) if heights is None else raised(self.ground.place(xy), heights, self.ground.globe)

    def turn_back(self, points: np.ndarray) -> tuple[np.ndarray | None, np.ndarray | None]:
        """Where points such as centres are on the ground, and their heights. Among attributes, they are nowhere."""
        if self.attribute_share is not None:
            return None, None
        return lowered(points, self.ground.globe) if self.has_heights else (points, None)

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
