"""Polygons as flat arrays, and the flat maps on which those of a globe are drawn."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..base.runs import Runs
from ..base.vectors import crosses, dots, unit
from ..spaces.globe import Globe

# A shape this thin for its length might turn inside out when it is reprojected.
THINNEST = 1e-3
_CIRCLE_CORNERS = 64


@dataclass(frozen=True, eq=False)
class Rings(Runs):
    """A run of vertices for each ring, counter-clockwise. The first vertex is not repeated."""

    vertices: np.ndarray

    @property
    def following(self) -> np.ndarray:
        """The row of the vertex after each."""
        rows = np.arange(1, len(self.vertices) + 1)
        rows[self.starts + self.sizes - 1] = self.starts
        return rows

    def only(self, chosen: np.ndarray) -> Rings:
        return Rings(self.sizes[chosen], self.vertices[self.rows(chosen)])

    def replacing(self, chosen: np.ndarray, others: Rings) -> Rings:
        """These rings, with `others` in the places that a mask chooses."""
        both = joined((self, others))
        return both.only(np.where(chosen, len(self) + np.cumsum(chosen) - 1, np.arange(len(self))))

    def areas(self) -> np.ndarray:
        """The areas of rings in the plane."""
        offsets = self.vertices - self.spread(self.vertices[self.starts])
        return self.sum(crosses(offsets, offsets[self.following])) / 2

    def ground_areas(self, inside: np.ndarray, globe: Globe) -> np.ndarray:
        """The areas of rings on a globe, given for each a point whose antipode it does not hold."""
        # This stretch turns geocentric latitudes into those of the sphere of equal area, to about 1 in 100,000.
        stretch = np.array((1, 1, (globe.semi_major / globe.semi_minor) ** (2 / 3)))
        a, c = unit(self.vertices * stretch), self.spread(unit(inside * stretch))
        b = a[self.following]
        # The solid angles of a fan of triangles (Van Oosterom and Strackee 1983).
        angles = 2 * np.arctan2(dots(c, np.cross(a - c, b - c)), dots(a + c, b + c))
        return self.sum(angles) * globe.mean_radius**2


@dataclass(frozen=True, eq=False)
class Regions:
    """Polygons in several parts: each outer ring is followed by its holes, which run clockwise."""

    rings: Rings
    owners: np.ndarray
    """Whose each ring is."""
    is_hole: np.ndarray


def one_each(rings: Rings) -> Regions:
    return Regions(rings, np.arange(len(rings)), np.zeros(len(rings), dtype=bool))


def joined(parts: Sequence[Rings]) -> Rings:
    return Rings(np.concatenate([part.sizes for part in parts]), np.concatenate([part.vertices for part in parts]))


def equal_rings(corners: np.ndarray) -> Rings:
    """Rings from an array of the shape (rings, corners, d)."""
    return Rings(np.full(len(corners), corners.shape[1]), corners.reshape(-1, corners.shape[2]))


def circle_rings(centers: np.ndarray, radii: np.ndarray, globe: Globe | None) -> Rings:
    """Regular polygons just around circles. On a globe, a radius is the angle at its middle."""
    turns = np.arange(_CIRCLE_CORNERS) * 2 * np.pi / _CIRCLE_CORNERS
    spokes, inset = np.column_stack((np.cos(turns), np.sin(turns))), np.cos(np.pi / _CIRCLE_CORNERS) * (1 - 1e-6)
    if globe is None:
        return equal_rings(centers[:, None] + radii[:, None, None] / inset * spokes)
    # Beyond a hemisphere, edges bow outwards by themselves.
    angles = np.minimum(np.maximum(np.arctan2(np.sin(radii), np.cos(radii) * inset), radii + 1e-12), np.pi - 1e-7)
    axes, angles = sphere_axes(centers), angles[:, None, None]
    rings = equal_rings(np.cos(angles) * axes[:, 2:] + np.sin(angles) * (spokes @ axes[:, :2]))
    return Rings(rings.sizes, globe.onto_surface(rings.vertices))


def flatten(runs: Runs, points: np.ndarray, origins: np.ndarray, globe: Globe | None) -> np.ndarray:
    """Each run of points on a map about its origin. A globe's map is gnomonic: great circles are straight on it."""
    if globe is None:
        return points - runs.spread(origins)
    east, north, up = (dots(points, runs.spread(axis)) for axis in sphere_axes(origins).transpose(1, 0, 2))
    return np.column_stack((east, north)) * (globe.mean_radius / up)[:, None]


def unflatten(rings: Rings, origins: np.ndarray, globe: Globe | None) -> Rings:
    """The reverse of `flatten`."""
    if globe is None:
        return Rings(rings.sizes, rings.vertices + rings.spread(origins))
    east, north, up = map(rings.spread, sphere_axes(origins).transpose(1, 0, 2))
    directions = rings.vertices[:, :1] * east + rings.vertices[:, 1:] * north + globe.mean_radius * up
    return Rings(rings.sizes, globe.onto_surface(directions))


def sphere_axes(points: np.ndarray) -> np.ndarray:
    """East, north, and straight away from the middle of the globe."""
    return Globe(1, 1).axes(points)
