"""What the search for a spanning tree works on: the places, their nearest neighbours, and the boxes around them."""

from __future__ import annotations

import math
from typing import Callable

import numpy as np
from scipy.spatial import cKDTree

from ..base.parallel import each
from ..base.progress import Progress, part
from ..base.vectors import lengths
from ..spaces.neighbors import nearest, query_pieces
from .boxes import Boxes
from .edges import Edges

# These tune the speed only: the neighbours listed for each place, without and with core distances.
NEIGHBORS, NEIGHBORS_WITH_CORES = 8, 14

# The core distances of some places, given a row of the nearest places for each, which starts with itself.
CoresOf = Callable[[np.ndarray, np.ndarray], np.ndarray]


class Graph:
    """The complete graph on the places, renumbered as points in the order of a k-d tree to keep neighbours close."""

    def __init__(self, tree: cKDTree, cores_of: CoresOf | None, progress: Progress) -> None:
        progress(0)
        self.place = tree.indices.copy()
        self.point = np.empty(tree.n, dtype=np.int32)  # the lists of neighbours set the peak of memory
        self.point[self.place] = np.arange(tree.n)
        self.points = tree.data.take(self.place, axis=0)
        self.cores = None if cores_of is None else np.empty(tree.n)
        self.short_edges, self.floors = self._short_edges(tree, cores_of, part(progress, 0, 0.9))
        self.boxes = Boxes(tree, self.points)

    def edges(self, first: np.ndarray, second: np.ndarray) -> Edges:
        spans = lengths(self.points.take(first, axis=0) - self.points.take(second, axis=0))
        if self.cores is not None:
            spans = np.maximum(spans, np.maximum(self.cores[first], self.cores[second]))
        return Edges(first, second, spans)

    def places_of(self, edges: Edges) -> tuple[np.ndarray, np.ndarray]:
        """The lower and the higher place of each edge."""
        first, second = self.place[edges.first], self.place[edges.second]
        return np.minimum(first, second), np.maximum(first, second)

    def to_beat(self, shortest: np.ndarray) -> np.ndarray:
        """An edge matters when it is shorter than this. Without core distances, that includes a tie."""
        return np.nextafter(shortest, math.inf) if self.cores is None else shortest

    def _short_edges(
        self, tree: cKDTree, cores_of: CoresOf | None, progress: Progress
    ) -> tuple[list[Edges], np.ndarray]:
        """The edges to nearest neighbours, in batches, and a floor for each point: no other edge of it is shorter."""
        k = min(tree.n, 1 + (NEIGHBORS if self.cores is None else NEIGHBORS_WITH_CORES))
        batches = query_pieces(tree, tree.n, k)
        near, floors = np.empty((tree.n, k), dtype=np.int32), np.empty(tree.n)

        def query(rows: slice) -> None:
            distances, places = nearest(tree, self.points[rows], k)
            near[rows], floors[rows] = self.point[places], distances[:, -1] * (1 - 1e-12)  # it may round differently
            if cores_of is not None and self.cores is not None:
                self.cores[rows] = cores_of(self.place[rows], places)

        def listed(rows: slice) -> Edges:
            edges = self.edges(np.arange(rows.start, rows.stop, dtype=np.int32).repeat(k), near[rows].ravel())
            # An edge below the floor of its other end is listed there too, and is needed once.
            return edges.take(np.flatnonzero((edges.first < edges.second) | (edges.lengths >= floors[edges.second])))

        each(query, batches, part(progress, 0, 0.8))
        if self.cores is not None:
            np.maximum(floors, self.cores, out=floors)
        return each(listed, batches, part(progress, 0.8, 1)), floors
