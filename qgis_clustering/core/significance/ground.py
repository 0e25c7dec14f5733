"""The ground on which events could have happened, as the edges of polygons on a flat map."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from scipy.spatial import Delaunay

from ..base.parallel import each_on_threads, pieces
from ..base.progress import Progress
from ..base.runs import ranges
from ..base.seeds import seeded
from ..base.vectors import crosses, lengths, unit
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest

_MOST_PLACES = 50_000
# A gap is sea, or some other place without events, if it is this many times as wide as the spacing of the sparser
# places: the distance within which nine in ten have three others. Evenly scattered points leave almost none so wide.
_WIDEST_GAP = 3


@dataclass(frozen=True, eq=False)
class EqualAreaMap:
    """A flat map about the middle of some places. For a globe, it is Lambert's azimuthal one."""

    middle: np.ndarray
    globe: Globe | None

    @classmethod
    def around(cls, places: np.ndarray, globe: Globe | None) -> EqualAreaMap:
        middle = places.mean(axis=0, keepdims=True)
        return cls(middle if globe is None else globe.onto_surface(middle), globe)

    def flatten(self, points: np.ndarray) -> np.ndarray:
        if self.globe is None:
            return points - self.middle
        east, north, up = self._axes @ unit(points.reshape(-1, 3)).T
        scale = self.globe.mean_radius * np.sqrt(2 / np.maximum(1 + up, 1e-12))
        return np.column_stack((east * scale, north * scale)).reshape(*points.shape[:-1], 2)

    def unflatten(self, flat: np.ndarray) -> np.ndarray:
        if self.globe is None:
            return flat + self.middle
        xy = flat.reshape(-1, 2) / self.globe.mean_radius
        squared = np.minimum(lengths(xy) ** 2, 4)[:, None]
        local = np.hstack((xy * np.sqrt(1 - squared / 4), 1 - squared / 2))
        directions = (local[:, :, None] * self._axes).sum(axis=1)  # unlike a matrix product, it rounds all rows alike
        return self.globe.onto_surface(directions).reshape(*flat.shape[:-1], 3)

    @property
    def _axes(self) -> np.ndarray:
        return Globe(1, 1).axes(self.middle)[0]


def covered_ground(places: np.ndarray, progress: Progress) -> np.ndarray:
    """The (n, 2, 2) edges around those Delaunay triangles of the places that span no wide gap."""
    if len(places) > _MOST_PLACES:
        places = places[seeded(0).choice(len(places), _MOST_PLACES, replace=False)]
    widest = _WIDEST_GAP * np.quantile(nearest(build_tree(places), places, 4)[0][:, -1], 0.9)
    try:
        mesh = each_on_threads(Delaunay, [places], progress)[0]
    except RuntimeError:  # Qhull's error for places on one line
        return np.empty((0, 2, 2))
    # Side i lies opposite corner i, as neighbour i does. The corners run counter-clockwise.
    sides = places[mesh.simplices[:, [(1, 2), (2, 0), (0, 1)]]]
    is_ground = (np.linalg.norm(sides[:, :, 1] - sides[:, :, 0], axis=2) <= widest).all(axis=1)
    return sides[is_ground[:, None] & ~np.append(is_ground, False)[mesh.neighbors]]


def area_within(edges: np.ndarray) -> float:
    return abs(float(crosses(edges[:, 0], edges[:, 1]).sum())) / 2


def spans_within(edges: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Where the lines y = 0, 1, 2... run inside the polygons: the y of each stretch, and its first and last x."""
    heights = np.ceil(edges[:, :, 1]).astype(np.int64)
    crossed = np.abs(heights[:, 1] - heights[:, 0])
    y = ranges(heights.min(axis=1), crossed)
    x = _x_at(np.repeat(edges, crossed, axis=0), y)
    order = np.lexsort((x, y))
    return y[order[::2]], x[order[::2]], x[order[1::2]]


def lie_within(points: np.ndarray, edges: np.ndarray, progress: Progress) -> np.ndarray:
    """Whether each point has an odd number of edges to its left."""
    order = np.argsort(points[:, 1])
    (x, y), is_inside = points[order].T, np.zeros(len(points), dtype=bool)
    first, last = np.sort(y.searchsorted(edges[:, :, 1]), axis=1).T
    batches = pieces(len(edges), int((last - first).sum()) // len(edges))
    for done, batch in enumerate(batches):
        progress(done / len(batches))
        beside = last[batch] - first[batch]
        rows = ranges(first[batch], beside)
        np.logical_xor.at(is_inside, order[rows], _x_at(np.repeat(edges[batch], beside, axis=0), y[rows]) <= x[rows])
    return is_inside


def _x_at(edges: np.ndarray, y: np.ndarray) -> np.ndarray:
    (x0, y0), (x1, y1) = edges.transpose(1, 2, 0)
    return x0 + (y - y0) / (y1 - y0) * (x1 - x0)
