"""An ellipsoid in geocentric 3D, on which straight-line methods measure ground distance."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..base.vectors import lengths


@dataclass(frozen=True)
class Globe:
    """The default is WGS 84. Lengths are metres, angles are degrees, points are geocentric (n, 3) arrays."""

    semi_major: float = 6378137.0
    semi_minor: float = 6356752.314245179

    @property
    def mean_radius(self) -> float:
        return (2 * self.semi_major + self.semi_minor) / 3

    def points(self, longitude: np.ndarray, latitude: np.ndarray) -> np.ndarray:
        """Geocentric points on the surface. A place has one position, however its longitude is written."""
        longitude = longitude - 360 * np.floor((longitude + 180) / 360)
        lon, lat = np.radians(longitude), np.radians(latitude)
        sin_lat, cos_lat = np.sin(lat), np.where(np.abs(latitude) == 90, 0.0, np.cos(lat))
        squash = (self.semi_minor / self.semi_major) ** 2
        normal = self.semi_major / np.sqrt(1 - (1 - squash) * sin_lat**2)
        from_axis = normal * cos_lat
        return np.column_stack((from_axis * np.cos(lon), from_axis * np.sin(lon), normal * squash * sin_lat))

    def onto_surface(self, points: np.ndarray) -> np.ndarray:
        """The surface above each point, such as a mean. The very middle, which has no above, goes to (0, 0)."""
        height = lengths(points / self._radii)[:, None]
        return np.where(height > 0, points / np.where(height > 0, height, 1), (self.semi_major, 0, 0))

    def up(self, points: np.ndarray) -> np.ndarray:
        """The unit vector that stands upright on the surface at each point."""
        normals = points / self._radii**2
        return normals / lengths(normals)[:, None]

    def axes(self, points: np.ndarray) -> np.ndarray:
        """(n, 3, 3): the unit vectors east, north and up at each point."""
        up = self.up(points)
        lon = np.arctan2(up[:, 1], up[:, 0])
        east = np.column_stack((-np.sin(lon), np.cos(lon), np.zeros(len(lon))))
        return np.stack((east, np.cross(up, east), up), axis=1)

    def chord(self, arc: float) -> float:
        """The straight-line length that stands for a distance over the ground."""
        diameter = 2 * self.mean_radius
        if arc >= np.pi * self.mean_radius:  # reaches the antipodes, even along the longest axis
            return 2 * self.semi_major + 1
        return float(diameter * np.sin(arc / diameter))

    def arcs(self, chords: np.ndarray) -> np.ndarray:
        """The distances over the ground that straight-line lengths stand for; infinity and NaN stay."""
        diameter = 2 * self.mean_radius
        return np.where(np.isfinite(chords), diameter * np.arcsin(np.minimum(chords / diameter, 1)), chords)

    @property
    def _radii(self) -> np.ndarray:
        return np.array((self.semi_major, self.semi_major, self.semi_minor), float)
