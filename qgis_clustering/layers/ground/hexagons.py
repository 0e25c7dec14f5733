"""A boundary put on the ground for hexagons to fill, and the hexagons put back on the map."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import QgsGeometry

from ...core.base.progress import Progress
from ...core.summaries.polygons import Rings, equal_rings, one_each
from ..read.adjacency import read_rings
from .metres import Ground
from .placing import Placer

# An edge that is straight on the map bends on the ground, so none may be longer than this share of the boundary.
_LONGEST_EDGE = 0.005


def boundary_edges(shapes: Sequence[QgsGeometry], ground: Ground) -> np.ndarray:
    """The (n, 2, d) edges around all the polygons together, each with the inside on the same hand."""
    whole = QgsGeometry.unaryUnion([shape.makeValid() for shape in shapes])
    box = whole.boundingBox()
    whole = whole.densifyByDistance(_LONGEST_EDGE * max(box.width(), box.height(), 1e-9))
    vertices, sizes, _ = read_rings([part.forceRHR() for part in whole.asGeometryCollection()])
    points = ground.place(vertices)
    return np.stack((points, points[Rings(sizes, points).following]), axis=1)


def drawn_hexagons(corners: np.ndarray, ground: Ground, xy: np.ndarray, progress: Progress) -> list[QgsGeometry]:
    return Placer(ground, xy).polygons(one_each(equal_rings(corners)), len(corners), progress)


def joined_hexagons(shapes: Sequence[QgsGeometry], labels: np.ndarray, progress: Progress) -> list[QgsGeometry]:
    """A multipolygon for each cluster."""
    members: list[list[QgsGeometry]] = [[] for _ in range(labels.max() + 2)]
    for label, shape in zip(labels.tolist(), shapes):
        members[label].append(shape)
    joined: list[QgsGeometry] = []
    for own in members[:-1]:
        progress(len(joined) / len(members))
        joined.append(QgsGeometry.unaryUnion(own))
        joined[-1].convertToMultiType()
    return joined
