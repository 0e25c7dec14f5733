"""DBSCAN (Ester, Kriegel, Sander and Xu 1996), exact, on a grid."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from .checks import require_count, require_distance
from .grid import cell_positions, occupied_cells
from .groups import ranges, run_starts
from .labels import NOISE, Clustering, number_by_size
from .neighbors import Digest, build_tree, components, digest_nearest, lengths
from .parallel import PIECE, each, pieces
from .places import Places, distinct_places
from .progress import Progress, part, silent


@dataclass(frozen=True, eq=False)
class DensityClustering(Clustering):
    is_core: np.ndarray
    """Whether each point is a core point. A clustered point that is not, is a border point."""


def dbscan(
    points: ArrayLike, *, eps: float, min_size: int = 5, dbscan_star: bool = False, progress: Progress = silent
) -> DensityClustering:
    """Find dense areas of any shape, and leave the rest as noise.

    A point is core when at least `min_size` points, itself included, lie at most `eps` from it. Clusters are
    the connected components of core points. Any other point within `eps` of a core point joins the nearest one,
    or is noise with `dbscan_star`. `eps` bounds each step of a chain, not the width of a cluster.

    In two or three dimensions, time is about n (log n + min_size) and memory is linear, whatever `eps` is.
    """
    require_distance("eps", eps)
    require_count("min_size", min_size)
    places = distinct_places(points)
    progress(0.1)
    labels, is_core = np.full(len(places), NOISE), np.zeros(len(places), dtype=bool)
    if places.weights.sum() >= min_size:
        grid = _Grid(places, eps)
        progress(0.25)
        search = _SparseSearch(grid, min_size)
        core = search.core_points(part(progress, 0.35, 0.7))
        clusters = _connect(grid, core, part(progress, 0.7, 0.9))
        if not dbscan_star:
            border, anchor = search.border_points(core, part(progress, 0.9, 1))
            clusters[border] = clusters[anchor]
        labels[grid.place], is_core[grid.place] = clusters, core
    progress(1)
    return DensityClustering(number_by_size(places, labels)[0], is_core[places.of_points])


class _Grid:
    """The places, sorted into cells so small that any two within one cell are neighbours."""

    def __init__(self, places: Places, eps: float) -> None:
        side = _cell_side(places.coordinates, eps)
        positions = cell_positions(places.coordinates, side)
        cells = occupied_cells(positions)
        self.eps = eps
        self.cells = len(cells)
        self.place = cells.order
        self.points = places.coordinates.take(cells.order, axis=0)
        self.weights = places.weights[cells.order]
        self.cell = np.repeat(np.arange(len(cells)), cells.sizes)
        # The pairs of cells that are close enough to hold neighbours.
        tree = build_tree(positions.take(cells.firsts, axis=0))
        self.first, self.second = tree.query_pairs(eps // side + 1, p=math.inf, output_type="ndarray").T.copy()

    def around(self, chosen: np.ndarray) -> np.ndarray:
        """Which cells are among the chosen ones or close to one."""
        reached = chosen.copy()
        reached[self.first[chosen[self.second]]] = True
        reached[self.second[chosen[self.first]]] = True
        return reached


def _cell_side(points: np.ndarray, eps: float) -> float:
    side = max(eps, 1e-150) / math.sqrt(points.shape[1]) * (1 - 1e-5)
    # That margin absorbs the rounding of positions up to 2**34. Beyond, a power of two divides without rounding.
    return side if max(points.max(), -points.min()) < side * 2**34 else 2.0 ** math.floor(math.log2(side))


class _SparseSearch:
    """Neighbour queries for the points of cells with fewer than `min_size` points. All others are core."""

    def __init__(self, grid: _Grid, min_size: int) -> None:
        self.grid, self.min_size = grid, min_size
        self.is_sparse = np.bincount(grid.cell, grid.weights) < min_size
        self.searched = np.flatnonzero(grid.around(self.is_sparse)[grid.cell])
        self.tree = build_tree(grid.points.take(self.searched, axis=0))

    def core_points(self, progress: Progress) -> np.ndarray:
        weights = np.append(self.grid.weights[self.searched], 0)
        core = ~self.is_sparse[self.grid.cell]
        unsure = np.flatnonzero(~core)
        core[unsure] = self._digest(unsure, lambda _, near: weights[near].sum(axis=1) >= self.min_size, progress)
        return core

    def border_points(self, core: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """The border points, and the nearest core point of each; of two equally near, the lower place."""
        grid = self.grid
        is_core = np.append(core[self.searched], False)
        point, place = np.append(self.searched, 0), np.append(grid.place[self.searched], 0)

        # A point that is not core has under `min_size` neighbours, so the query returns them all.
        def nearest_core(distances: np.ndarray, near: np.ndarray) -> np.ndarray:
            distances = np.where(is_core[near], distances, math.inf)
            least = distances.min(axis=1, keepdims=True)
            best = np.where(distances == least, place[near], len(core)).argmin(axis=1)
            return np.where(least[:, 0] < math.inf, point[near[np.arange(len(near)), best]], -1)

        has_core = np.bincount(grid.cell[core], minlength=grid.cells) > 0
        candidates = np.flatnonzero(~core & grid.around(has_core)[grid.cell])
        anchors = self._digest(candidates, nearest_core, progress)
        return candidates[anchors >= 0], anchors[anchors >= 0]

    def _digest(self, rows: np.ndarray, digest: Digest, progress: Progress) -> np.ndarray:
        queries, k = self.grid.points.take(rows, axis=0), max(1, min(self.min_size, self.tree.n))
        return digest_nearest(self.tree, queries, k, digest, within=self.grid.eps, progress=progress)


def _connect(grid: _Grid, core: np.ndarray, progress: Progress) -> np.ndarray:
    """The cluster of each core point. Those of one cell are connected already, so it is enough to link cells."""
    points = grid.points.compress(core, axis=0)
    sizes = np.bincount(grid.cell[core], minlength=grid.cells)
    starts = np.cumsum(sizes) - sizes
    has_core = sizes > 0
    both = has_core[grid.first] & has_core[grid.second]
    first, second = grid.first[both], grid.second[both]

    def first_points_touch(pairs: slice) -> np.ndarray:
        gaps = points.take(starts[first[pairs]], axis=0) - points.take(starts[second[pairs]], axis=0)
        return lengths(gaps) <= grid.eps

    # One pair of points links most cells. Only cells that it leaves apart need a full test.
    linked = np.concatenate(each(first_points_touch, pieces(len(first), 2), part(progress, 0, 0.2)))
    patch = components(grid.cells, first[linked], second[linked])
    apart = patch[first] != patch[second]
    first, second = first[apart], second[apart]
    linked = _cells_touch(points, starts, sizes, first, second, grid.eps, part(progress, 0.5, 1))
    cluster = components(patch.max() + 1, patch[first[linked]], patch[second[linked]])[patch]
    return np.where(core, cluster[grid.cell], NOISE)


def _cells_touch(
    points: np.ndarray,
    starts: np.ndarray,
    sizes: np.ndarray,
    first: np.ndarray,
    second: np.ndarray,
    eps: float,
    progress: Progress,
) -> np.ndarray:
    """For each pair of cells, whether a point of one lies within `eps` of a point of the other."""
    swap = sizes[first] > sizes[second]
    small, large = np.where(swap, second, first), np.where(swap, first, second)

    # An extra coordinate puts each cell on a storey of its own, so one tree searches any single cell.
    def lifted(cells: np.ndarray, storeys: np.ndarray) -> np.ndarray:
        members = points.take(ranges(starts[cells], sizes[cells]), axis=0)
        return np.column_stack((members, np.repeat(storeys * (2 * eps + 1e-140), sizes[cells])))

    targets = np.flatnonzero(np.bincount(large))
    tree = build_tree(lifted(targets, targets))
    touch = np.zeros(len(small), dtype=bool)
    batches = np.split(np.arange(len(small)), run_starts(np.cumsum(sizes[small]) // (4 * PIECE))[1:])
    for number, pairs in enumerate(batches):
        step = part(progress, number / len(batches), (number + 1) / len(batches))
        queries = lifted(small[pairs], large[pairs])
        found = digest_nearest(tree, queries, 1, lambda _, near: near[:, 0] < tree.n, within=eps, progress=step)
        touch[np.repeat(pairs, sizes[small[pairs]])[found]] = True
    return touch
