"""Points above or below the ground. Lengths between them are straight lines in three dimensions."""

from __future__ import annotations

import numpy as np

from ..base.vectors import dots
from .globe import Globe


def raised(points: np.ndarray, heights: np.ndarray, globe: Globe | None = None) -> np.ndarray:
    """From points on a plane, or on the surface of `globe`."""
    if globe is None:
        return np.column_stack((points, heights))
    return points + globe.up(points) * heights[:, None]


def lowered(points: np.ndarray, globe: Globe | None = None) -> tuple[np.ndarray, np.ndarray]:
    """The reverse of `raised`: the points on the ground, and their heights."""
    if globe is None:
        return points[:, :2], points[:, 2]
    feet = points
    for _ in range(5):  # each step shrinks the error by the flattening, times the height's share of the radius
        surface = globe.onto_surface(feet)
        up = globe.up(surface)
        heights = dots(points - surface, up)
        feet = points - up * heights[:, None]
    return globe.onto_surface(feet), heights
