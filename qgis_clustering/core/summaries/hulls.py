"""Convex and concave hulls in the plane, as rings of row numbers."""

from __future__ import annotations

import numpy as np
from scipy import ndimage, spatial

from ..base.parallel import each_on_threads
from ..base.progress import Progress
from ..base.runs import Runs, runs_of
from ..base.vectors import crosses, lengths, squared_lengths
from .polygons import THINNEST, Rings

# Qhull triangulates about this many points between two reports of progress.
_BATCH = 20_000


def far_pairs(runs: Runs, points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Two corners of each run's convex hull, at least half its diameter apart."""
    first = runs.argmax(squared_lengths(points))
    return first, runs.argmax(squared_lengths(points - runs.spread(points[first])))


def convex_hulls(runs: Runs, points: np.ndarray, ends: tuple[np.ndarray, np.ndarray], progress: Progress) -> Rings:
    """Quickhull (Eddy 1977) for all runs at once: each edge takes in the point farthest outside it."""
    x, y = np.ascontiguousarray(points.T)
    hulls = Rings(np.full(len(runs), 2), np.column_stack(ends).ravel())

    def outside(groups: Runs, rows: np.ndarray, start: np.ndarray, end: np.ndarray) -> np.ndarray:
        """How far each point is to the right of its group's edge, times its length; 0 within rounding."""
        dx, dy = x[end] - x[start], y[end] - y[start]
        heights = (x[rows] - groups.spread(x[start])) * groups.spread(dy)
        heights -= (y[rows] - groups.spread(y[start])) * groups.spread(dx)
        heights[np.abs(heights) <= groups.spread(1e-14 * np.hypot(dx, dy) * np.hypot(x[start], y[start]))] = 0
        return heights

    rows, edge = np.arange(len(points)), runs.spread(hulls.starts)
    before = outside(runs, rows, *ends)
    after, rounds = -before, 0
    while True:
        # The points of one edge stay together, though the edges do not stay in order.
        first, second = np.flatnonzero(before > 0), np.flatnonzero((after > 0) & (before <= 0))
        rows, edge = np.append(rows[first], rows[second]), np.append(edge[first], edge[second] + 1)
        rounds += 1
        progress(rounds / (rounds + 2))
        if not len(rows):
            return hulls
        groups = runs_of(edge)
        split, apex = edge[groups.starts], rows[groups.argmax(np.append(before[first], after[second]))]
        before = outside(groups, rows, hulls.vertices[split], apex)
        after = outside(groups, rows, apex, hulls.vertices[hulls.following[split]])
        added = np.bincount(split, minlength=len(hulls.vertices))
        edge = groups.spread(split + (np.cumsum(added) - added)[split])
        hulls = Rings(hulls.sizes + hulls.sum(added), np.insert(hulls.vertices, split + 1, apex))


def concave_hulls(
    runs: Runs, points: np.ndarray, convex: Rings, longest: np.ndarray, chosen: np.ndarray, progress: Progress
) -> Rings:
    """`convex`, with the hulls of the chosen runs dug out until their edges are no longer than `longest`.

    These are the chi-shapes of Duckham et al. (2008): Delaunay triangles leave from the rim inwards, unless that
    would pinch the ring. A run that is too ill-conditioned to triangulate keeps its convex hull.
    """
    numbers = np.flatnonzero(chosen)

    def dig(batch: np.ndarray) -> list[np.ndarray]:
        hulls = np.split(convex.only(batch).vertices, np.cumsum(convex.sizes[batch])[:-1])
        rows = np.split(runs.rows(batch), np.cumsum(runs.sizes[batch])[:-1])
        meshes = [_triangulate(points, *each_run) for each_run in zip(rows, hulls, longest[batch])]
        meshed = [number for number, mesh in enumerate(meshes) if mesh is not None]
        if meshed:
            mesh = _Mesh(points, [mesh for mesh in meshes if mesh is not None], longest[batch[meshed]])
            for number, ring in zip(meshed, mesh.dug_rings()):
                hulls[number] = ring
        return hulls

    if not len(numbers):
        return convex
    batches = np.split(numbers, runs_of(np.cumsum(runs.sizes[numbers]) // _BATCH).starts[1:])
    dug = [ring for rings in each_on_threads(dig, batches, progress) for ring in rings]
    return convex.replacing(chosen, Rings(np.array([len(ring) for ring in dug]), np.concatenate(dug)))


def _triangulate(
    points: np.ndarray, rows: np.ndarray, hull: np.ndarray, longest: float
) -> tuple[np.ndarray, np.ndarray, np.ndarray] | None:
    """Counter-clockwise triangles, the neighbour opposite each corner, and which triangles must stay."""
    if len(rows) > 2000:
        rows = rows[_within_reach(points[rows], longest)]
    try:
        mesh = spatial.Delaunay(points[rows])
    except RuntimeError:  # QhullError, which older SciPy does not export
        return None
    if mesh.simplices.max() >= len(rows):
        return None
    # Qhull skips a point that it cannot tell from a vertex. The triangles around that vertex stay, to cover it.
    stays = np.zeros(len(mesh.simplices), dtype=bool)
    if len(mesh.coplanar):
        skipped, _, twins = mesh.coplanar.T
        is_apart = lengths(mesh.points[skipped] - mesh.points[twins]) > 1e-9 * longest
        if np.isin(rows[skipped[is_apart]], hull).any():
            return None
        stays = np.isin(mesh.simplices, twins[is_apart]).any(axis=1)
    return rows[mesh.simplices], mesh.neighbors, stays


def _within_reach(points: np.ndarray, longest: float) -> np.ndarray:
    """Which points the digging may reach, and one from each grid cell to stand for the rest.

    Digging passes only through empty circles wider than `longest`. Such a circle, if it reached a point, would
    hold a whole cell among the 5 by 5 around that point; so where those are all occupied, it cannot.
    """
    # The grid leaves out the outermost points, as one far outlier would stretch it.
    low, high = np.quantile(points, (0.001, 0.999), axis=0)
    rows = np.flatnonzero(((points >= low) & (points <= high)).all(axis=1))
    offsets = np.ascontiguousarray((points[rows] - low).T)
    most, side = np.zeros(len(rows), dtype=bool), min(longest / 3, (high - low).max() / 8)
    # Finer cells leave a thinner rim, until they start to fall empty.
    while side > 0 and ((high - low) / side + 1).prod() < len(rows):
        cells = tuple((offsets / side).astype(np.intp))
        last = np.full([axis.max() + 1 for axis in cells], -1)
        last[cells] = np.arange(len(rows))
        hidden = ndimage.binary_erosion(last >= 0, np.ones((5, 5)))[cells]
        hidden[last[last >= 0]] = False
        most, side = max(most, hidden, key=np.count_nonzero), side / 2
    kept = np.ones(len(points), dtype=bool)
    kept[rows[most]] = False
    return kept


class _Mesh:
    """Several triangulations as one. Side 3t + i of triangle t lies opposite its corner i."""

    def __init__(
        self, points: np.ndarray, meshes: list[tuple[np.ndarray, np.ndarray, np.ndarray]], longest: np.ndarray
    ) -> None:
        self.runs = Runs(np.array([len(mesh[0]) for mesh in meshes]))
        corners, neighbors, self.stays = map(np.concatenate, zip(*meshes))
        self.first_row = corners.min()
        self.points, corners = points[self.first_row : corners.max() + 1], corners - self.first_row
        self.neighbors = np.where(neighbors < 0, -1, neighbors + self.runs.spread(self.runs.starts)[:, None])
        self.apex, self.start, self.end = (np.roll(corners, -turn, axis=1).ravel() for turn in range(3))
        self.longest = self.runs.spread(longest)
        self.is_gone = np.append(np.zeros(len(corners), dtype=bool), True)
        self.on_rim = np.zeros(len(self.points), dtype=bool)
        self.on_rim[self.start[self._rim()]] = True

    def dug_rings(self) -> list[np.ndarray]:
        # Slivers go first: a point that all but lies on an edge of the rim must count as part of it.
        self._dig(only_slivers=True)
        self._dig(only_slivers=False)
        rim = self._rim()
        following = dict(zip(self.start[rim].tolist(), self.end[rim].tolist()))
        rings = []
        for first, size in zip(*self._first_vertices(rim)):
            ring = [first]
            for _ in range(size - 1):
                ring.append(following[ring[-1]])
            rings.append(np.array(ring) + self.first_row)
        return rings

    def _first_vertices(self, rim: np.ndarray) -> tuple[list[int], list[int]]:
        starts = rim.searchsorted(3 * self.runs.starts)
        return np.minimum.reduceat(self.start[rim], starts).tolist(), np.diff(starts, append=len(rim)).tolist()

    def _rim(self) -> np.ndarray:
        return np.flatnonzero(self.is_gone[self.neighbors] & ~self.is_gone[:-1, None])

    def _dig(self, *, only_slivers: bool) -> None:
        sides = self._rim()
        while len(sides):
            start, apex = self.points[self.start[sides]], self.apex[sides]
            along = self.points[self.end[sides]] - start
            length = lengths(along)
            if only_slivers:
                wanted = crosses(along, self.points[apex] - start) < THINNEST * length**2
            else:
                wanted = length > self.longest[sides // 3]
            wanted &= ~self.on_rim[apex] & ~self.stays[sides // 3]
            # Triangles with different inner apexes can leave together; at each apex, the longest side wins.
            sides = sides[wanted][np.lexsort((-length[wanted], apex[wanted]))]
            sides = sides[runs_of(self.apex[sides]).starts]
            gone = sides // 3
            self.is_gone[gone], self.on_rim[self.apex[sides]] = True, True
            bared = np.concatenate([self.neighbors[gone, (sides + turn) % 3] for turn in (1, 2)])
            sides = 3 * bared + (self.neighbors[bared] == np.tile(gone, 2)[:, None]).argmax(axis=1)
