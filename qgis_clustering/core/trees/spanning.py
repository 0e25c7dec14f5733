"""The minimum spanning tree, by Borůvka's rounds (1926) with a dual-tree search (March, Ram and Gray 2010)."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import cKDTree

from ..base.graphs import components
from ..base.parallel import each, pieces
from ..base.progress import Progress, part, silent, standing_at
from ..base.runs import equal_rows, run_starts
from ..base.vectors import lengths
from ..spaces.neighbors import build_tree, nearest, query_pieces
from . import few
from .boxes import Boxes
from .edges import Edges, joined

# These tune the speed only: the neighbours listed for each place, without and with core distances,
NEIGHBORS, NEIGHBORS_WITH_CORES = 8, 14
# and the share of components that must be in doubt before a round pays for a search.
SEARCH_SHARE = 0.9


def spanning_tree(
    coordinates: np.ndarray, core_distances: np.ndarray | None = None, progress: Progress = silent
) -> Edges:
    """The exact minimum spanning tree of distinct places, in any dimension.

    Each edge leads from the lower place to the higher, and they are sorted by length, then by those places.
    Of equally long edges, the one between lower places is preferred, which makes the tree unique. With
    `core_distances`, an edge is as long as the largest of its distance and the core distances of its ends (mutual
    reachability); ties are then so many that the result is one of the minimal trees, the same on every run.

    Each round joins components along their shortest outgoing edges. Lists of nearest neighbours prove most of those
    edges shortest, and a search settles the rest. Time is near n log n in few dimensions; memory is linear.
    The slow case, about n ** 1.5, is two thin curves that keep an exactly even gap, such as concentric circles.
    """
    if len(coordinates) <= few.FEW_PLACES:
        edges = few.spanning_by_matrix(coordinates, core_distances)
        order = np.lexsort((edges.second, edges.first, edges.lengths))
    else:
        edges = _in_rounds(coordinates, core_distances, progress)
        order = equal_rows(np.column_stack((edges.lengths, edges.first, edges.second))).order
    progress(1)
    return edges.take(order)


def _in_rounds(coordinates: np.ndarray, core_distances: np.ndarray | None, progress: Progress) -> Edges:
    places = len(coordinates)
    graph = _Graph(coordinates, core_distances, part(progress, 0, 0.45))
    known, floors = graph.short_edges, graph.floors
    component, count, chosen = np.arange(places), places, []
    while count > 1:
        step = standing_at(progress, 1 - 0.55 * math.log(count) / math.log(places))
        shortest = _prune(known, component, count, step)
        in_doubt = np.zeros(count, dtype=bool)
        in_doubt[component[floors < graph.to_beat(shortest)[component]]] = True
        if in_doubt.mean() > SEARCH_SHARE:
            # The largest component costs the most to search from, and can wait for the others to join it.
            searched = in_doubt & (np.arange(count) != np.bincount(component).argmax())
            known.append(_Search(graph, floors, component, shortest, searched).run(step))
            in_doubt &= ~searched
        edges = _choose(graph, known, component, np.where(in_doubt, -1, shortest), step)
        chosen.append(edges)
        component = components(count, component[edges.first], component[edges.second]).astype(np.intp)[component]
        count -= len(edges.first)
    edges = joined(chosen)
    return Edges(*graph.places_of(edges), edges.lengths)


class _Graph:
    """The complete graph on the places, renumbered as points in the order of a k-d tree to keep neighbours close."""

    def __init__(self, coordinates: np.ndarray, core_distances: np.ndarray | None, progress: Progress) -> None:
        tree = build_tree(coordinates)
        progress(0.1)
        self.place = tree.indices.copy()
        self.point = np.empty(tree.n, dtype=np.int32)  # the lists of neighbours set the peak of memory
        self.point[self.place] = np.arange(tree.n)
        self.points = coordinates.take(self.place, axis=0)
        self.cores = None if core_distances is None else core_distances[self.place]
        self.short_edges, self.floors = self._short_edges(tree, part(progress, 0.1, 0.9))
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

    def _short_edges(self, tree: cKDTree, progress: Progress) -> tuple[list[Edges], np.ndarray]:
        """The edges to nearest neighbours, in batches, and a floor for each point: no other edge of it is shorter."""
        k = min(tree.n, 1 + (NEIGHBORS if self.cores is None else NEIGHBORS_WITH_CORES))
        batches = query_pieces(tree, tree.n, k)
        near, floors = np.empty((tree.n, k), dtype=np.int32), np.empty(tree.n)

        def query(rows: slice) -> None:
            distances, places = nearest(tree, self.points[rows], k)
            near[rows], floors[rows] = self.point[places], distances[:, -1] * (1 - 1e-12)  # it may round differently

        def listed(rows: slice) -> Edges:
            edges = self.edges(np.arange(rows.start, rows.stop, dtype=np.int32).repeat(k), near[rows].ravel())
            # An edge below the floor of its other end is listed there too, and is needed once.
            return edges.take(np.flatnonzero((edges.first < edges.second) | (edges.lengths >= floors[edges.second])))

        each(query, batches, part(progress, 0, 0.8))
        if self.cores is not None:
            np.maximum(floors, self.cores, out=floors)
        return each(listed, batches, part(progress, 0.8, 1)), floors


def _prune(known: list[Edges], component: np.ndarray, count: int, progress: Progress) -> np.ndarray:
    """Drop the known edges that lie within a component, and find the length of the shortest one out of each."""
    shortest = np.full(count, math.inf)
    for batch, edges in enumerate(known):
        progress(batch / len(known))
        first, second = component.take(edges.first), component.take(edges.second)
        between = np.flatnonzero(first != second)
        for column in edges:  # in place, as the memory that other threads took would not be reused for a copy
            column[: len(between)] = column[between]
        known[batch] = edges = Edges(*(column[: len(between)] for column in edges))
        np.minimum.at(shortest, first[between], edges.lengths)
        np.minimum.at(shortest, second[between], edges.lengths)
    return shortest


def _choose(graph: _Graph, known: list[Edges], component: np.ndarray, wanted: np.ndarray, progress: Progress) -> Edges:
    """For each component, its edge of the wanted length between the lowest places. One order for all bars cycles."""
    places = len(component)
    best = np.full(len(wanted), places**2)
    for batch, edges in enumerate(known):
        progress(batch / len(known))
        for chooser in component.take(edges.first), component.take(edges.second):
            rows = np.flatnonzero(edges.lengths == wanted[chooser])
            low, high = graph.places_of(edges.take(rows))
            np.minimum.at(best, chooser[rows], low * places + high)
    best = np.sort(best[best < places**2])
    low, high = np.divmod(best[run_starts(best)], places)
    return graph.edges(graph.point[low], graph.point[high])


class _Search:
    """Finds the shortest edge out of each `searched` component, and lowers `shortest` to its length.

    It descends through pairs of a source and a target node, and drops a pair that lies within one component or is
    too far apart to help a component of the source. Depth first, in batches, so that memory stays bounded.
    """

    def __init__(
        self, graph: _Graph, floors: np.ndarray, component: np.ndarray, shortest: np.ndarray, searched: np.ndarray
    ) -> None:
        self.graph, self.component, self.shortest = graph, component, shortest
        boxes = graph.boxes
        # Steps along the tree's order give each component a first edge, no longer than any node that it shares.
        steps = np.flatnonzero(component[1:] != component[:-1])
        self.found = [self._improvements(np.append(steps, steps + 1), np.append(steps + 1, steps))]
        lowest = boxes.reduce(np.minimum, component)
        self.owner = np.where(lowest == boxes.reduce(np.maximum, component), lowest, -1)
        self.floor = boxes.reduce(np.minimum, floors)
        limits = np.where(searched, graph.to_beat(shortest), 0)[component]
        self.limit = boxes.reduce(np.maximum, np.where(floors < limits, limits, 0))

    def run(self, progress: Progress) -> Edges:
        boxes = self.graph.boxes
        stack = [(np.zeros(1, dtype=np.intp), np.zeros(1, dtype=np.intp))]
        while stack:
            progress(0)
            source, target = self._promising(*stack.pop())
            self.found.append(self._improvements(boxes.first_point[source], boxes.first_point[target]))
            source, target = boxes.split(source, target)
            if len(source):
                stack.extend((source[rows], target[rows]) for rows in pieces(len(source), 4))
        return joined(self.found)

    def _promising(self, source: np.ndarray, target: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        owner, limit = self.owner[source], self.limit[source]
        limit = np.where(owner < 0, limit, np.minimum(limit, self.graph.to_beat(self.shortest[owner])))
        rows = np.flatnonzero(((owner < 0) | (owner != self.owner[target])) & (self.floor[target] < limit))
        source, target = source[rows], target[rows]
        rows = np.flatnonzero(np.maximum(self.graph.boxes.gaps(source, target), self.floor[source]) < limit[rows])
        return source[rows], target[rows]

    def _improvements(self, first: np.ndarray, second: np.ndarray) -> Edges:
        """Those of the edges that are the shortest yet out of the component of their first end."""
        leaves = np.flatnonzero(self.component[first] != self.component[second])
        edges = self.graph.edges(first[leaves], second[leaves])
        edges = edges.take(
            np.flatnonzero(edges.lengths < self.graph.to_beat(self.shortest[self.component[edges.first]]))
        )
        source = self.component[edges.first]
        np.minimum.at(self.shortest, source, edges.lengths)
        return edges.take(np.flatnonzero(edges.lengths == self.shortest[source]))
