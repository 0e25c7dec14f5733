"""Centres and outlines, from the ground back into the layer's CRS."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from qgis.core import QgsGeometry, QgsRectangle

from ...core.base.parallel import each, pieces
from ...core.base.progress import Progress, part
from ...core.base.vectors import lengths
from ...core.spaces.neighbors import build_tree
from ...core.summaries.edges import densified
from ...core.summaries.lonlat import ring_to_lonlat, to_lonlat
from ...core.summaries.polygons import Regions, Rings
from .earth import HAIR, Earth
from .metres import Ground
from .multipolygons import Part, multipolygon, parts_of, valid

# Metres. Mercator's maps put the poles further off than this, or nowhere.
_OFF_THE_MAP = 1e8
# Degrees. A seam is straight in degrees, but may be curved on a map.
_SEAM_STEP = 0.1


class Placer:
    def __init__(self, ground: Ground, xy: np.ndarray) -> None:
        """`xy` are the coordinates that the points of `ground` came from."""
        self._ground, self._xy = ground, xy
        self._map = None if ground.earth is None else _Map(ground.earth, ground, xy)

    def points(self, points: np.ndarray) -> np.ndarray:
        """One of the layer's own points gets exactly its coordinates back, so that a hull does not just miss it."""
        if not len(points):
            return np.empty((0, 2))
        ground = self._ground
        xy = points / ground.scale if self._map is None else self._map.draw(ground.geocentric(points)).copy()
        keys, of_points = np.unique(_keys(points), return_inverse=True)
        own_keys = _keys(ground.points)
        found = np.minimum(keys.searchsorted(own_keys), len(keys) - 1)
        rows = np.flatnonzero(keys[found] == own_keys)
        row_of_key = np.zeros(len(keys), np.intp)
        row_of_key[found[rows]] = rows
        rows = row_of_key[of_points]
        is_own = (ground.points[rows] == points).all(axis=1)
        xy[is_own] = self._xy[rows[is_own]]
        return xy

    def polygons(
        self, regions: Regions, count: int, progress: Progress, beside: np.ndarray | None = None
    ) -> list[QgsGeometry]:
        """A valid multipolygon for each of `count` owners, in several parts where the map's seam runs through it.

        The rings are in the terms of the ground's points, or geocentric. See `densified` for `beside`.
        """
        parts: list[list[Part]] = [[] for _ in range(count)]
        if len(regions.rings):
            for owner, found in zip(regions.owners[~regions.is_hole], self._parts(regions, beside, progress)):
                parts[owner] += found
        shapes = []
        for row, own in enumerate(parts):
            progress(0.6 + 0.4 * row / count)
            shape = valid(multipolygon(own))
            shapes.append(shape if self._map is None else self._map.parted_at_180(shape))
        return shapes

    def _parts(self, regions: Regions, beside: np.ndarray | None, progress: Progress) -> Iterator[list[Part]]:
        """What the map shows of each outer ring with its holes."""
        ground, rings, is_torn = self._ground, regions.rings, np.zeros(len(regions.rings), bool)
        is_as_points = rings.vertices.shape[1] == ground.points.shape[1]
        corners = self.points(rings.vertices) if is_as_points else None
        if self._map is None:
            rings, is_old = densified(rings, None, beside, part(progress, 0, 0.3))
            xy = rings.vertices / ground.scale
        else:
            rings = Rings(rings.sizes, ground.geocentric(rings.vertices)) if is_as_points else rings
            rings, is_old = densified(rings, self._map.globe, beside, part(progress, 0, 0.3))
            xy, is_torn = self._map.traced(rings, regions.is_hole, part(progress, 0.3, 0.6))
        if corners is not None:
            xy[is_old] = corners
        lines, shells = _closed(Rings(rings.sizes, xy)), np.flatnonzero(~regions.is_hole).tolist()
        for first, end in zip(shells, [*shells[1:], len(rings)]):
            progress(0.6)
            if self._map is not None and is_torn[first:end].any():
                whole = (line[:-1] for line in _closed(rings.only(np.arange(first, end))))
                yield _snapped(self._map.cut(*whole), np.vstack(lines[first:end]), self._map.millimetre / 1000)
            else:
                yield [lines[first:end]]


class _Map:
    """The part of the globe that a CRS shows, with its seam where the layer's own points have it."""

    def __init__(self, earth: Earth, ground: Ground, xy: np.ndarray) -> None:
        self._earth, self._ground, self.globe, self._west = earth, ground, earth.globe, earth.west(xy)
        self.millimetre = 0.001 / earth.metres_per_unit
        poles = earth.coordinates(np.array([(0.0, -90), (0, 90)]))
        self._shows_poles = (np.abs(poles) * earth.metres_per_unit < _OFF_THE_MAP).all(axis=1)

    def draw(self, points: np.ndarray) -> np.ndarray:
        degrees = to_lonlat(points, self.globe)
        degrees[:, 0] -= 360 * np.floor((degrees[:, 0] - self._west) / 360)
        degrees[:, 1] = np.clip(degrees[:, 1], *np.where(self._shows_poles, 90, 90 - 100 * HAIR) * (-1, 1))
        return self._earth.coordinates(degrees)

    def traced(self, rings: Rings, is_hole: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """Dense geocentric rings on the map, and which are torn: by its seam or rim, or by being turned inside out."""
        both = np.vstack((rings.vertices, (rings.vertices + rings.vertices[rings.following]) / 2))
        xy, middles = np.split(np.vstack(each(lambda rows: self.draw(both[rows]), pieces(len(both), 2), progress)), 2)
        with np.errstate(invalid="ignore"):  # off the map, coordinates are infinite
            ends = xy[rings.following]
            is_smooth = lengths(middles - (xy + ends) / 2) < lengths(ends - xy) / 4 + self.millimetre
            is_smooth &= lengths(xy) * self._earth.metres_per_unit < _OFF_THE_MAP
            return xy, ~(rings.min(is_smooth) & (Rings(rings.sizes, xy).areas() * np.where(is_hole, -1, 1) > 0))

    def cut(self, outer: np.ndarray, *holes: np.ndarray) -> list[Part]:
        """What the map shows of a geocentric polygon, cut at the seam and closed over a pole."""
        shape = self._in_degrees(outer)
        if holes:
            shape = shape.difference(QgsGeometry.unaryUnion([self._in_degrees(hole[::-1]) for hole in holes]))
        drawn = (map(self._earth.coordinates, lines) for lines in parts_of(shape.intersection(self._frame)))
        shown = ([line[np.isfinite(line).all(axis=1)] for line in lines] for lines in drawn)
        return [[_shut(line) for line in lines if len(line) > 2] for lines in shown]

    def parted_at_180(self, shape: QgsGeometry) -> QgsGeometry:
        """Longitudes past 180 degrees land on the far side of other maps, and would draw a band across them."""
        if self._earth.is_projected or self._west == -180:
            return shape
        side, unit = (1 if self._west > -180 else -1), self._earth.degrees_per_unit
        slit = QgsRectangle(side * 180 / unit, -91 / unit, side * (180 + HAIR) / unit, 91 / unit)
        if not shape.boundingBox().intersects(slit):
            return shape
        return multipolygon(parts_of(shape.difference(QgsGeometry.fromRect(slit).densifyByDistance(_SEAM_STEP / unit))))

    def _in_degrees(self, ring: np.ndarray) -> QgsGeometry:
        lines = ring_to_lonlat(ring, self.globe)
        first, last = ((f(lines[0][:, 0]) - self._west) // 360 for f in (np.min, np.max))
        copies = ([line - (360 * lap, 0) for line in lines] for lap in range(int(first), int(last) + 1))
        # Joined before they are clipped, so that no gap is left where two copies meet.
        return QgsGeometry.unaryUnion([valid(multipolygon([copy])) for copy in copies])

    @cached_property
    def _frame(self) -> QgsGeometry:
        """In degrees. Towards a pole that is off the map, it ends a little beyond the last point."""
        latitudes = to_lonlat(self._ground.geocentric(self._ground.points), self.globe)[:, 1]
        poles, outermost = np.array((-90, 90)), np.array((latitudes.min(), latitudes.max()))
        south, north = np.where(self._shows_poles, poles, poles + (outermost - poles) / 10)
        hair = HAIR if self._earth.is_projected else 0
        box = QgsRectangle(self._west + hair, south, self._west + 360 - hair, north)
        return QgsGeometry.fromRect(box).densifyByDistance(_SEAM_STEP)


def _keys(points: np.ndarray) -> np.ndarray:
    return points[:, 0] + 1j * points[:, 1:].sum(axis=1)


def _closed(rings: Rings) -> list[np.ndarray]:
    vertices = np.insert(rings.vertices, rings.starts + rings.sizes, rings.vertices[rings.starts], axis=0)
    ends = np.cumsum(rings.sizes + 1).tolist()
    return [vertices[start:end] for start, end in zip([0, *ends], ends)]


def _snapped(parts: list[Part], vertices: np.ndarray, within: float) -> list[Part]:
    """Cutting rounds the vertices. They must be exact again, as they are points, or are shared with a neighbour."""
    tree = build_tree(vertices[np.isfinite(vertices).all(axis=1)])

    def snapped(line: np.ndarray) -> np.ndarray:
        gaps, found = tree.query(line, distance_upper_bound=within)
        exact = line.copy()
        exact[gaps < within] = tree.data[found[gaps < within]]
        return exact

    return [list(map(snapped, lines)) for lines in parts]


def _shut(line: np.ndarray) -> np.ndarray:
    return line if (line[0] == line[-1]).all() else np.vstack((line, line[:1]))
