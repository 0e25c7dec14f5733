"""Slow, literal checks on rings in the plane, whose first vertex is not repeated."""

import numpy as np

from qgis_clustering.core.base.progress import silent
from qgis_clustering.core.summaries.edges import densified
from qgis_clustering.core.summaries.lonlat import ring_to_lonlat
from qgis_clustering.core.summaries.polygons import equal_rings


def in_degrees(ring, globe):
    return ring_to_lonlat(densified(equal_rings(ring[None]), globe, ring[:0], silent)[0].vertices, globe)


def turn(a, b, c):
    return (b - a)[..., 0] * (c - a)[..., 1] - (b - a)[..., 1] * (c - a)[..., 0]


def area(ring):
    return turn(ring[0], ring, np.roll(ring, -1, axis=0)).sum() / 2


def gaps(ring, points):
    """(points, edges): the distance from each point to each edge."""
    edges, offsets = np.roll(ring, -1, axis=0) - ring, points[:, None] - ring
    shares = np.clip((offsets * edges).sum(axis=2) / (edges**2).sum(axis=1), 0, 1)
    return np.linalg.norm(offsets - shares[..., None] * edges, axis=2)


def is_valid(ring):
    """Counter-clockwise, with no edges that cross and no vertex on an edge other than its own two."""
    a, b = ring, np.roll(ring, -1, axis=0)
    straddles = turn(a[:, None], b[:, None], a) * turn(a[:, None], b[:, None], b) < 0
    touches = (gaps(ring, ring) < 1e-13).sum(axis=1)
    return area(ring) > 0 and not (straddles & straddles.T).any() and (touches <= 2).all()


def covers(ring, points, slack=1e-9):
    a, b, at = ring, np.roll(ring, -1, axis=0), points[:, None]
    winding = np.arctan2(turn(at, a, b), ((a - at) * (b - at)).sum(axis=2)).sum(axis=1)
    return (winding > np.pi) | (gaps(ring, points).min(axis=1) <= slack)


def pairs(adjacency):
    return set(zip(adjacency.first.tolist(), adjacency.second.tolist()))
