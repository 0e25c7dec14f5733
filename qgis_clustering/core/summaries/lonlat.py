"""From geocentric points and rings to longitude and latitude, as a flat map draws them."""

from __future__ import annotations

import numpy as np

from ..base.vectors import lengths, unit
from ..spaces.globe import Globe
from .edges import ON_POLE
from .polygons import Rings


def to_lonlat(points: np.ndarray, globe: Globe) -> np.ndarray:
    """(n, 2): longitude, from -180 to 180, and latitude of the surface at or above each point, in degrees."""
    x, y, z = points.T
    squash = (globe.semi_minor / globe.semi_major) ** 2
    return np.degrees(np.column_stack((np.arctan2(y, x), np.arctan2(z, squash * np.hypot(x, y)))))


def ring_to_lonlat(ring: np.ndarray, globe: Globe) -> list[np.ndarray]:
    """The polygon in longitude and latitude for a counter-clockwise ring that is `densified`.

    It comes as closed rings: the outer one, and a hole only if both poles are inside.
    Longitudes do not jump at the antimeridian, so they may run past 180 on either side: clip the polygon, and its
    copies moved by 360 degrees each way, to -180..180, and unite the pieces. A ring around a pole is closed over it.
    """
    directions = unit(ring)
    on_pole = np.hypot(directions[:, 0], directions[:, 1]) <= ON_POLE
    line = to_lonlat(directions[~on_pole], globe)
    # The pole, +90 or -90, that the edge after each vertex passes through; else 0.
    poles = 90 * np.roll(on_pole * np.sign(directions[:, 2]), -1)[~on_pole]
    line = np.vstack((line, line[0]))
    steps = np.diff(line[:, 0])
    # With the inside on its left, a ring runs west along the top of the map and east along the bottom.
    turns = np.where(poles == 0, -np.round(steps / 360), -np.floor(steps / 360) - (poles > 0))
    line[1:, 0] += 360 * np.cumsum(turns)
    for edge in np.flatnonzero(poles)[::-1]:
        line = np.insert(line, edge + 1, [(line[edge, 0], poles[edge]), (line[edge + 1, 0], poles[edge])], axis=0)
    if turns.sum():
        return [_closed_over_pole(line, np.sign(turns.sum()))]
    west, east = line[:, 0].min(), line[:, 0].max()
    line[:, 0] -= 360 * np.round((west + east) / 720)
    if Rings(np.array([len(line)]), line).areas()[0] >= 0:
        return [line]
    middle = 0 if np.abs(line[:, 0]).max() < 180 else np.round((line[:, 0].min() + line[:, 0].max()) / 2)
    return [np.array([(-180.0, -90), (180, -90), (180, 90), (-180, 90), (-180, -90)]) + np.array((middle, 0)), line]


def _closed_over_pole(line: np.ndarray, side: float) -> np.ndarray:
    """Close a line that goes once round the globe: eastwards round the north pole (side 1), or else the south.

    It is cut where it crosses the antimeridian nearest to the pole, so the seam meets no edge and is the map's own.
    """
    line = line * side  # half a turn of the map makes the south like the north
    laps = np.floor((line[:, 0] + 180) / 360)
    edges = np.flatnonzero(np.diff(laps))
    seams = 360 * np.maximum(laps[edges], laps[edges + 1]) - 180
    start, end = line[edges], line[edges + 1]
    latitudes = start[:, 1] + (seams - start[:, 0]) / (end[:, 0] - start[:, 0]) * (end[:, 1] - start[:, 1])
    cut = np.lexsort((end[:, 0] > start[:, 0], latitudes))[-1]
    edge, latitude = edges[cut], latitudes[cut]
    lap = np.vstack((line[edge + 1 : -1], line[: edge + 1] + np.array((360, 0)))) - (seams[cut] + 180, 0)
    lap = lap[lengths(np.column_stack((np.abs(lap[:, 0]) - 180, lap[:, 1] - latitude))) > 1e-9]
    return np.vstack(([(-180, latitude)], lap, [(180, latitude), (180, 90), (-180, 90), (-180, latitude)])) * side
