"""The minimum spanning tree, by Borůvka's rounds (1926) with a dual-tree search (March, Ram and Gray 2010)."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from .boxes import Boxes
from .groups import equal_rows
from .neighbors import build_tree, components, lengths, nearest
from .parallel import each, pieces
from .progress import Progress, part, silent

# These tune the speed only: the neighbours listed for each place, without and with core distances,
NEIGHBORS, NEIGHBORS_WITH_CORES = 8, 14
# and the share of components that must be in doubt before a round pays for a search.
SEARCH_SHARE = 0.9


@dataclass(frozen=True, eq=False)
class SpanningTree:
    """Edge i joins the places `first[i] < second[i]`. Edges are sorted by length, then by `first` and `second`."""

    first: np.ndarray
    second: np.ndarray
    lengths: np.ndarray


class Edges(NamedTuple):
    first: np.ndarray
    second: np.ndarray
    lengths: np.ndarray

    def take(self, rows: np.ndarray) -> Edges:
        return Edges(self.first[rows], self.second[rows], self.lengths[rows])


def joined(parts: list[Edges]) -> Edges:
    return Edges(*map(np.concatenate, zip(*parts)))


def spanning_tree(
    coordinates: np.ndarray, core_distances: np.ndarray | None = None, progress: Progress = silent
) -> SpanningTree:
    """The exact minimum spanning tree of distinct places, in any dimension.

    Of equally long edges, the one between lower places is preferred, which makes the tree unique. With
    `core_distances`, an edge is as long as the largest of its distance and the core distances of its ends (mutual
    reachability); ties are then so many that the result is one of the minimal trees, the same on every run.

    Each round joins components along their shortest outgoing edges. Lists of nearest neighbours prove most of those
    edges shortest, and a search settles the rest. Time is near n log n in few dimensions; memory is linear.
    """
    places = len(coordinates)
    if places < 2:
        progress(1)
        return SpanningTree(np.empty(0, dtype=np.intp), np.empty(0, dtype=np.intp), np.empty(0))
    graph = _Graph(coordinates, core_distances, progress)
    known, floors = graph.short_edges(part(progress, 0.1, 0.45))
    component, count, chosen = np.arange(places), places, []
    while count > 1:
        done = 1 - 0.55 * math.log(count) / math.log(places)
        progress(done)
        known = known.take(np.flatnonzero(component[known.first] != component[known.second]))
        shortest = _shortest_lengths(known, component, count)
        in_doubt = np.zeros(count, dtype=bool)
        in_doubt[component[floors < graph.to_beat(shortest)[component]]] = True
        if in_doubt.mean() > SEARCH_SHARE:
            known = joined([known, _Search(graph, floors, component, shortest).run(part(progress, done, done))])
            in_doubt[:] = False
        edges = _choose(graph, known, component, np.where(in_doubt, -1, shortest))
        chosen.append(edges)
        component = components(count, component[edges.first], component[edges.second]).astype(np.intp)[component]
        count -= len(edges.first)
    edges = joined(chosen)
    first, second = graph.places_of(edges)
    order = equal_rows(np.column_stack((edges.lengths, first, second))).order
    progress(1)
    return SpanningTree(first[order], second[order], edges.lengths[order])


class _Graph:
    """The complete graph on the places, renumbered as points in the order of a k-d tree to keep neighbours close."""

    def __init__(self, coordinates: np.ndarray, core_distances: np.ndarray | None, progress: Progress) -> None:
        self.tree = build_tree(coordinates)
        progress(0.05)
        self.boxes = Boxes(self.tree)
        self.place = self.tree.indices
        self.cores = None if core_distances is None else core_distances[self.place]

    def edges(self, first: np.ndarray, second: np.ndarray) -> Edges:
        spans = lengths(self.boxes.points.take(first, axis=0) - self.boxes.points.take(second, axis=0))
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

    def short_edges(self, progress: Progress) -> tuple[Edges, np.ndarray]:
        """The edges to nearest neighbours, and a floor for each point: none of its other edges is shorter."""
        k = min(self.tree.n, 1 + (NEIGHBORS if self.cores is None else NEIGHBORS_WITH_CORES))
        distances, near = nearest(self.tree, self.boxes.points, k, progress=part(progress, 0, 0.8))
        radii = distances[:, -1] * (1 - 1e-12)  # the k-d tree may round in another way
        point_of_place = np.argsort(self.place)

        def listed(rows: slice) -> Edges:
            own, other = np.arange(rows.start, rows.stop)[:, None], point_of_place[near[rows]]
            # An edge that both ends list is needed once.
            needed = np.flatnonzero((own < other) | (distances[rows] >= radii[other]))
            return self.edges(rows.start + needed // k, other.ravel()[needed])

        edges = joined(each(listed, pieces(self.tree.n, k), part(progress, 0.8, 1)))
        return edges, radii if self.cores is None else np.maximum(radii, self.cores)


def _shortest_lengths(edges: Edges, component: np.ndarray, count: int) -> np.ndarray:
    """The length of the shortest edge at each component."""
    shortest = np.full(count, math.inf)
    np.minimum.at(shortest, component[edges.first], edges.lengths)
    np.minimum.at(shortest, component[edges.second], edges.lengths)
    return shortest


def _choose(graph: _Graph, known: Edges, component: np.ndarray, wanted: np.ndarray) -> Edges:
    """For each component, its edge of the wanted length between the lowest places. One order for all bars cycles."""
    wanted = wanted[component]
    at_first, at_second = (np.flatnonzero(known.lengths == wanted[end]) for end in (known.first, known.second))
    rows = np.concatenate((at_first, at_second))
    chooser = component[np.concatenate((known.first[at_first], known.second[at_second]))]
    low, high = graph.places_of(known.take(rows))
    rank = low * len(component) + high
    best = np.full(len(component), len(component) ** 2)
    np.minimum.at(best, chooser, rank)
    wins = np.flatnonzero(rank == best[chooser])
    return known.take(rows[wins[np.unique(rank[wins], return_index=True)[1]]])


class _Search:
    """Finds the shortest edge out of each component where the neighbour lists lack it, and lowers `shortest` to it.

    It descends through pairs of a source and a target node, and drops a pair that lies within one component or is
    too far apart to help a component of the source. Depth first, in batches, so that memory stays bounded.
    """

    def __init__(self, graph: _Graph, floors: np.ndarray, component: np.ndarray, shortest: np.ndarray) -> None:
        self.graph, self.component, self.shortest = graph, component, shortest
        boxes = graph.boxes
        # Steps along the tree's order give each component a first edge, no longer than any node that it shares.
        steps = np.flatnonzero(component[1:] != component[:-1])
        self.found = [self._improvements(np.append(steps, steps + 1), np.append(steps + 1, steps))]
        lowest = boxes.reduce(np.minimum, component)
        self.owner = np.where(lowest == boxes.reduce(np.maximum, component), lowest, -1)
        self.floor = boxes.reduce(np.minimum, floors)
        limits = graph.to_beat(shortest)[component]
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
