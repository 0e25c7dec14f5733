"""Questions about the neighbours of many points, answered without keeping a list of neighbours.

A query with few points in the cells around it is compared with them all. Any other walks down the trees of
those cells, and stops as soon as its answer is certain.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from typing import Callable

import numpy as np

from ..base import parallel
from ..base.parallel import each
from ..base.progress import Progress, part
from ..base.runs import ranges, run_starts
from .cell_trees import LEAF_SIZE, CellTrees
from .cells import CellRuns, Cells
from .neighborhoods import Neighborhood

# Up to this many candidates, comparing a query with each is quicker than a walk.
FEW = 256


class Search(ABC):
    """One question, asked for each of `queries`. In every array of pairs, the queries come in rising order."""

    def __init__(self, cells: Cells, weights: np.ndarray, neighborhood: Neighborhood, queries: np.ndarray) -> None:
        self.cells, self.weights, self.neighborhood, self.queries = cells, weights, neighborhood, queries

    @abstractmethod
    def meet(self, query: np.ndarray, row: np.ndarray) -> None:
        """Take note that each row of the cells is a neighbour of its query."""

    @abstractmethod
    def must_open(
        self, trees: CellTrees, query: np.ndarray, node: np.ndarray, least: np.ndarray, most: np.ndarray
    ) -> np.ndarray:
        """Which nodes can still change their query's answer, given the gaps to their boxes."""

    def run(self, progress: Progress, only_cell: np.ndarray | None = None) -> None:
        """Search all cells, or for each query its `only_cell`."""

        def runs_around(chosen: np.ndarray) -> CellRuns:
            if only_cell is not None:
                return CellRuns(chosen, only_cell[chosen], only_cell[chosen] + 1)
            points = self.queries.take(chosen, axis=0)
            query, first, stop = self.cells.around(points, points)
            return CellRuns(chosen[query], first, stop)

        crowded, wanted = self._scan_where_few(runs_around, part(progress, 0, 0.6))
        if len(crowded):
            trees = CellTrees(self.cells, wanted, self.weights, part(progress, 0.6, 0.7))
            pieces = self.cells.pieces(len(crowded))
            each(lambda rows: self._walk(trees, runs_around(crowded[rows])), pieces, part(progress, 0.7, 1))

    def _scan_where_few(
        self, runs_around: Callable[[np.ndarray], CellRuns], progress: Progress
    ) -> tuple[np.ndarray, np.ndarray]:
        """Answer the queries with few candidates. Returns the others, and which cells those look in."""
        bounds, wanted = self.cells.bounds, np.zeros(len(self.cells), dtype=bool)

        def scan(rows: slice) -> np.ndarray:
            runs = runs_around(np.arange(rows.start, rows.stop))
            starts, own = bounds[runs.first], runs.query - rows.start
            sizes = bounds[runs.stop] - starts
            is_crowded = np.bincount(own, sizes) > FEW
            wanted[runs.where(is_crowded[own]).pairs()[1]] = True
            sizes[is_crowded[own]] = 0
            self._compare(np.repeat(runs.query, sizes), ranges(starts, sizes))
            return rows.start + np.flatnonzero(is_crowded)

        return np.concatenate(each(scan, self.cells.pieces(len(self.queries)), progress)), wanted

    def _walk(self, trees: CellTrees, runs: CellRuns) -> None:
        query, cell = runs.pairs()
        waiting = [(query, trees.root[cell])]
        while waiting:
            query, node = waiting.pop()
            if len(query) > 2 * parallel.PIECE and query[0] < query[-1]:  # halving the queries bounds the memory
                half = query.searchsorted((query[0] + query[-1]) // 2, "right")
                waiting += [(query[:half], node[:half]), (query[half:], node[half:])]
            elif len(query):
                waiting.append(self._step_down(trees, query, node))

    def _step_down(self, trees: CellTrees, query: np.ndarray, node: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Of the nodes that matter, compare the points of the leaves and return the children of the others."""
        least, most = trees.gaps(self.queries.take(query, axis=0), node)
        near = np.flatnonzero(self.neighborhood.holds(least))
        query, node = query[near], node[near]
        opened = self.must_open(trees, query, node, least.take(near, axis=0), most.take(near, axis=0))
        is_leaf = trees.sizes[node] <= LEAF_SIZE
        leaves, forks = np.flatnonzero(opened & is_leaf), np.flatnonzero(opened & ~is_leaf)
        sizes = trees.sizes[node[leaves]]
        self._compare(np.repeat(query[leaves], sizes), trees.rows[ranges(trees.starts[node[leaves]], sizes)])
        children = np.repeat(trees.child[node[forks]], 2)
        children[1::2] += 1
        return np.repeat(query[forks], 2), children

    def _compare(self, query: np.ndarray, row: np.ndarray) -> None:
        near = np.flatnonzero(self.neighborhood.holds(self._gaps(query, row)))
        self.meet(query[near], row[near])

    def _gaps(self, query: np.ndarray, row: np.ndarray) -> np.ndarray:
        gaps = self.queries.take(query, axis=0)
        gaps -= self.cells.points.take(row, axis=0)
        return gaps


class EnoughWeight(Search):
    """Whether the neighbours of each query weigh at least `enough`."""

    def answer(self, enough: float, progress: Progress, only_cell: np.ndarray | None = None) -> np.ndarray:
        self._enough, self._found = enough, np.zeros(len(self.queries))
        self.run(progress, only_cell)
        return self._found >= enough

    def meet(self, query: np.ndarray, row: np.ndarray) -> None:
        starts = run_starts(query)
        self._found[query[starts]] += np.add.reduceat(self.weights[row], starts)

    def must_open(
        self, trees: CellTrees, query: np.ndarray, node: np.ndarray, least: np.ndarray, most: np.ndarray
    ) -> np.ndarray:
        starts, weights, is_inside = run_starts(query), trees.weights[node], self.neighborhood.holds(most)
        asked = query[starts]
        at_most = self._found[asked] + np.add.reduceat(weights, starts)
        self._found[asked] += np.add.reduceat(weights * is_inside, starts)
        unsure = (self._found[asked] < self._enough) & (at_most >= self._enough)
        return np.repeat(unsure, np.diff(starts, append=len(query))) & ~is_inside


class NearestNeighbor(Search):
    """The place of each query's nearest neighbour, or -1. Of two equally near, it is the lower place."""

    def answer(self, progress: Progress) -> np.ndarray:
        self._distance, self._place = np.full(len(self.queries), math.inf), np.full(len(self.queries), -1)
        self.run(progress)
        return self._place

    def meet(self, query: np.ndarray, row: np.ndarray) -> None:
        starts, distances = run_starts(query), self.neighborhood.distances(self._gaps(query, row))
        asked, no_place = query[starts], np.iinfo(np.intp).max
        least = np.minimum(self._distance[asked], np.minimum.reduceat(distances, starts))
        earlier = np.where(self._distance[asked] == least, self._place[asked], no_place)
        self._distance[asked] = least
        places = np.where(distances == self._distance[query], self.cells.place[row], no_place)
        self._place[asked] = np.minimum(earlier, np.minimum.reduceat(places, starts))

    def must_open(
        self, trees: CellTrees, query: np.ndarray, node: np.ndarray, least: np.ndarray, most: np.ndarray
    ) -> np.ndarray:
        self._compare(query, trees.rows[trees.starts[node]])  # any one point of a node gives a distance to beat
        return self.neighborhood.distances(least) <= self._distance[query]
