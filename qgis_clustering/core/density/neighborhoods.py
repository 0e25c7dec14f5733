"""What it means for two points to be neighbours.

A rule judges the gaps between two points along each axis, and a smaller gap never parts two neighbours.
Rounding keeps that order, so the gaps to a bounding box decide exactly for all the points in it.
"""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from ..base.vectors import lengths


class Neighborhood(Protocol):
    @property
    def reaches(self) -> list[float]:
        """For each axis, the widest gap between neighbours."""

    @property
    def sides(self) -> list[float]:
        """The sides of a box in which all points are neighbours."""

    def distances(self, gaps: np.ndarray) -> np.ndarray:
        """For each row of gaps, the measure by which one neighbour is nearer than another."""

    def holds(self, gaps: np.ndarray) -> np.ndarray:
        """For each row of gaps, whether points so far apart are neighbours."""


@dataclass(frozen=True)
class Ball:
    """At most `radius` apart."""

    radius: float
    dimensions: int

    @property
    def reaches(self) -> list[float]:
        return [self.radius] * self.dimensions

    @property
    def sides(self) -> list[float]:
        return [self.radius / math.sqrt(self.dimensions)] * self.dimensions

    def distances(self, gaps: np.ndarray) -> np.ndarray:
        return lengths(gaps)

    def holds(self, gaps: np.ndarray) -> np.ndarray:
        return lengths(gaps) <= self.radius


@dataclass(frozen=True)
class Cylinder:
    """Neighbours in space, and at most `window` apart in time, which is the last axis. Nearness is in space."""

    space: Ball
    window: float

    @property
    def reaches(self) -> list[float]:
        return [*self.space.reaches, self.window]

    @property
    def sides(self) -> list[float]:
        return [*self.space.sides, self.window]

    def distances(self, gaps: np.ndarray) -> np.ndarray:
        return self.space.distances(gaps[:, :-1])

    def holds(self, gaps: np.ndarray) -> np.ndarray:
        return self.space.holds(gaps[:, :-1]) & (np.abs(gaps[:, -1]) <= self.window)
