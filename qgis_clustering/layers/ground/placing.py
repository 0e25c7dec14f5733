"""Centres and outlines, from the ground back into the layer's CRS."""

from __future__ import annotations

import struct
from collections.abc import Iterable, Iterator
from functools import cached_property

import numpy as np
from qgis.core import QgsGeometry, QgsRectangle, QgsWkbTypes

from ...core.base.progress import Progress, along, part, silent
from ...core.summaries.lonlat import ring_to_lonlat, to_lonlat
from ...core.summaries.polygons import Rings
from .earth import Earth
from .metres import Ground
from .tracing import traced

# Degrees, about a millimetre: enough for a projection to tell the two sides of its seam apart.
_HAIR = 1e-8
# Metres. Mercator's maps put the poles further off than this, or nowhere.
_OFF_THE_MAP = 1e8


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

    def polygons(self, rings: Rings, progress: Progress) -> list[QgsGeometry]:
        """A valid multipolygon for each ring, in several parts where the map's seam runs through it."""
        corners = self.points(rings.vertices)
        if self._map is None or not len(rings):
            return [_polygon([ring]) for ring in _closed(Rings(rings.sizes, corners), progress)]
        rings = Rings(rings.sizes, self._ground.geocentric(rings.vertices))
        drawn, is_torn = traced(rings, corners, self._map.draw, self._map.millimetre, part(progress, 0, 0.5))
        shapes = []
        for row, ring in enumerate(_closed(drawn, silent)):
            if row % 100 == 0 or is_torn[row]:
                progress(0.5 + 0.5 * row / len(rings))
            shape = self._map.cut(rings.vertices[rings.rows(np.array([row]))]) if is_torn[row] else _polygon([ring])
            shapes.append(_valid(shape))
        return shapes


class _Map:
    """The part of the globe that a CRS shows, with its seam where the layer's own points have it."""

    def __init__(self, earth: Earth, ground: Ground, xy: np.ndarray) -> None:
        self._earth, self._ground = earth, ground
        self.millimetre = 0.001 / earth.metres_per_unit
        self._west = earth.central_meridian - 180 if earth.is_projected else _west(xy[:, 0] * earth.degrees_per_unit)
        poles = earth.coordinates(np.array([(0.0, -90), (0, 90)]))
        self._shows_poles = (np.abs(poles) * earth.metres_per_unit < _OFF_THE_MAP).all(axis=1)

    def draw(self, points: np.ndarray) -> np.ndarray:
        degrees = to_lonlat(points, self._earth.globe)
        degrees[:, 0] -= 360 * np.floor((degrees[:, 0] - self._west) / 360)
        degrees[:, 1] = np.clip(degrees[:, 1], *np.where(self._shows_poles, 90, 90 - 100 * _HAIR) * (-1, 1))
        return self._earth.coordinates(degrees)

    def cut(self, ring: np.ndarray) -> QgsGeometry:
        """What the map shows of a geocentric ring, cut at the seam and closed over a pole."""
        lines = ring_to_lonlat(ring, self._earth.globe)
        first, last = ((f(lines[0][:, 0]) - self._west) // 360 for f in (np.min, np.max))
        copies = (_polygon([line - (360 * lap, 0) for line in lines]) for lap in range(int(first), int(last) + 1))
        # Joined before they are clipped, so that no gap is left where two copies meet.
        whole = QgsGeometry.unaryUnion([_valid(copy) for copy in copies])
        pieces = _parts(whole.intersection(self._frame))
        if not self._earth.is_projected:
            return _polygon(*([self._earth.coordinates(line) for line in _lines(piece)] for piece in pieces))
        # The seam is straight in degrees, but may be curved on the map.
        drawn = (map(self._earth.coordinates, _lines(piece.densifyByDistance(0.1))) for piece in pieces)
        shown = ([line[np.isfinite(line).all(axis=1)] for line in lines] for lines in drawn)
        return _polygon(*([np.vstack((line, line[:1])) for line in lines if len(line) > 2] for lines in shown))

    @cached_property
    def _frame(self) -> QgsGeometry:
        """In degrees. Towards a pole that is off the map, it ends a little beyond the last point."""
        latitudes = to_lonlat(self._ground.geocentric(self._ground.points), self._earth.globe)[:, 1]
        poles, outermost = np.array((-90, 90)), np.array((latitudes.min(), latitudes.max()))
        south, north = np.where(self._shows_poles, poles, poles + (outermost - poles) / 10)
        hair = _HAIR if self._earth.is_projected else 0
        return QgsGeometry.fromRect(QgsRectangle(self._west + hair, south, self._west + 360 - hair, north))


def _west(longitudes: np.ndarray) -> float:
    """Where the layer's longitudes begin: at -180, at 0, or wherever holds them all."""
    low, high = longitudes.min(), longitudes.max()
    return next((west for west in (-180, 0) if west <= low and high <= west + 360), float(low + high) / 2 - 180)


def _keys(points: np.ndarray) -> np.ndarray:
    return points[:, 0] + 1j * points[:, 1:].sum(axis=1)


def _closed(rings: Rings, progress: Progress) -> Iterator[np.ndarray]:
    vertices = np.insert(rings.vertices, rings.starts + rings.sizes, rings.vertices[rings.starts], axis=0)
    ends = np.cumsum(rings.sizes + 1).tolist()
    return (vertices[start:end] for start, end in zip([0, *ends], along(ends, progress)))


def _polygon(*parts: list[np.ndarray]) -> QgsGeometry:
    """A multipolygon. Each part is a list of closed rings, the outer one first."""
    parts = tuple(filter(None, parts))
    wkb = [struct.pack("<BII", 1, 6, len(parts))]
    for lines in parts:
        wkb.append(struct.pack("<BII", 1, 3, len(lines)))
        wkb += [struct.pack("<I", len(line)) + line.astype("<f8").tobytes() for line in lines]
    shape = QgsGeometry()
    shape.fromWkb(b"".join(wkb))
    return shape


def _parts(shape: QgsGeometry) -> Iterable[QgsGeometry]:
    """The polygons of a shape, without the lines and points that clipping and repair may leave."""
    for piece in shape.asGeometryCollection():
        if piece.isMultipart():
            yield from _parts(piece)
        elif piece.type() == QgsWkbTypes.GeometryType.PolygonGeometry and not piece.isEmpty():
            yield piece


def _lines(polygon: QgsGeometry) -> list[np.ndarray]:
    return [np.array([(vertex.x(), vertex.y()) for vertex in line]) for line in polygon.asPolygon()]


def _valid(shape: QgsGeometry) -> QgsGeometry:
    """Edges that all but touch on the ground may cross on the map."""
    return shape if shape.isGeosValid() else _polygon(*map(_lines, _parts(shape.makeValid())))
