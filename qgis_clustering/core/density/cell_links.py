"""The connected components of neighbours. Points of one cell are connected already, so it is enough to link cells."""

from __future__ import annotations

import numpy as np

from ..base.graphs import components
from ..base.parallel import each
from ..base.progress import Progress, part
from .cell_search import EnoughWeight
from .cells import CellRuns, Cells
from .neighborhoods import Neighborhood


def connected_cells(cells: Cells, neighborhood: Neighborhood, progress: Progress) -> np.ndarray:
    """The component of each cell. One pair of points links most cells; only those left apart get a full test."""
    patch, first, second = _patches(cells, neighborhood, part(progress, 0, 0.7))
    touch = _touch(cells, neighborhood, first, second, part(progress, 0.7, 1))
    return components(patch.max() + 1, patch[first[touch]], patch[second[touch]])[patch]


def _patches(cells: Cells, neighborhood: Neighborhood, progress: Progress) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The patches of cells that their middle rows link, and the pairs of cells that might join two patches."""
    starts = cells.bounds[:-1]
    low, high = each(lambda extreme: extreme.reduceat(cells.points, starts), (np.minimum, np.maximum))
    middles = cells.points.take(starts + cells.sizes // 2, axis=0)

    def link(piece: slice) -> tuple[np.ndarray, np.ndarray]:
        first, second = _pairs_ahead(cells.around(low[piece], high[piece], only_ahead=True), piece.start)
        linked = np.flatnonzero(neighborhood.holds(middles.take(first, axis=0) - middles.take(second, axis=0)))
        # Settling what the piece can by itself leaves about one link for each cell to remember.
        leader = piece.start + _leaders(first[linked] - piece.start, second[linked] - piece.start, second - piece.start)
        led = np.flatnonzero(leader != np.arange(piece.start, piece.start + len(leader)))
        apart = np.flatnonzero(leader[first - piece.start] != leader[second - piece.start])
        return np.array([piece.start + led, leader[led]]), np.array([first[apart], second[apart]])

    links, unsure = map(np.hstack, zip(*each(link, cells.pieces(len(cells)), part(progress, 0, 0.9))))
    patch = components(len(cells), *links)
    progress(1)
    first, second = unsure.compress(patch[unsure[0]] != patch[unsure[1]], axis=1)
    gaps = np.maximum(low.take(first, 0) - high.take(second, 0), low.take(second, 0) - high.take(first, 0))
    close = neighborhood.holds(np.maximum(gaps, 0))
    return patch, first[close], second[close]


def _pairs_ahead(around: CellRuns, first_cell: int) -> tuple[np.ndarray, np.ndarray]:
    """Each cell from `first_cell` on, with each later cell around it."""
    cell = first_cell + around.query
    ahead = CellRuns(cell, np.maximum(around.first, cell + 1), around.stop)
    return ahead.where(ahead.first < ahead.stop).pairs()


def _leaders(first: np.ndarray, second: np.ndarray, seen: np.ndarray) -> np.ndarray:
    """For each node up to the last one seen, one node that stands for its component."""
    component = components(seen.max(initial=0) + 1, first, second)
    leader = np.empty(len(component), dtype=np.intp)
    leader[component] = np.arange(len(component))
    return leader[component]


def _touch(
    cells: Cells, neighborhood: Neighborhood, first: np.ndarray, second: np.ndarray, progress: Progress
) -> np.ndarray:
    """For each pair of cells, whether a point of the smaller has a neighbour in the larger."""
    swap = cells.sizes[first] > cells.sizes[second]
    small, large = np.where(swap, second, first), np.where(swap, first, second)
    pair = np.repeat(np.arange(len(small)), cells.sizes[small])
    queries = cells.points.take(cells.rows_of(small), axis=0)
    found = EnoughWeight(cells, np.ones(len(cells.points)), neighborhood, queries).answer(1, progress, large[pair])
    return np.bincount(pair[found], minlength=len(small)) > 0
