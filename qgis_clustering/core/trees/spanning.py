"""The minimum spanning tree, by Borůvka's rounds (1926) with a dual-tree search (March, Ram and Gray 2010)."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial import cKDTree

from ..base.parallel import pieces
from ..base.progress import Progress, part, silent, standing_at
from ..base.runs import equal_rows
from ..spaces.neighbors import build_tree
from . import few
from .edges import Edges, joined, merged_components
from .graph import CoresOf, Graph

# The share of components that must be in doubt before a round pays for a search. It tunes the speed only.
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
        progress(1)
        return edges.take(np.lexsort((edges.second, edges.first, edges.lengths)))
    cores_of = None if core_distances is None else lambda own, _: core_distances[own]
    edges = _in_rounds(Graph(build_tree(coordinates), cores_of, part(progress, 0.05, 0.45)), part(progress, 0.45, 1))
    return _in_order(edges)


def cores_and_spanning_tree(tree: cKDTree, cores_of: CoresOf, progress: Progress) -> tuple[np.ndarray, Edges]:
    """Core distances that need no more than `NEIGHBORS_WITH_CORES` neighbours, and their tree, from one search."""
    cores = np.empty(tree.n)

    def measure(own: np.ndarray, near: np.ndarray) -> np.ndarray:
        cores[own] = found = cores_of(own, near)
        return found

    return cores, _in_order(_in_rounds(Graph(tree, measure, part(progress, 0, 0.5)), part(progress, 0.5, 1)))


def _in_rounds(graph: Graph, progress: Progress) -> Edges:
    places = len(graph.place)
    known, floors = graph.short_edges, graph.floors
    component, count, chosen = np.arange(places), places, []
    while count > 1:
        step = standing_at(progress, 1 - math.log(count) / math.log(places))
        shortest = _prune(known, component, count, step)
        in_doubt = np.zeros(count, dtype=bool)
        in_doubt[component[floors < graph.to_beat(shortest)[component]]] = True
        if in_doubt.mean() > SEARCH_SHARE:
            # The largest component costs the most to search from, and can wait for the others to join it.
            searched = in_doubt & (np.arange(count) != np.bincount(component).argmax())
            known.append(_Search(graph, floors, component, shortest, searched).run(step))
            in_doubt &= ~searched
        choosers, edges = _choose(graph, known, component, np.where(in_doubt, -1, shortest), step)
        partner = np.arange(count)
        partner[choosers] = component[edges.first] + component[edges.second] - choosers
        merged, is_needed = merged_components(partner)
        chosen.append(edges.take(np.flatnonzero(is_needed[choosers])))
        component, count = merged[component], count - len(chosen[-1].first)
    edges = joined(chosen)
    progress(1)
    return Edges(*graph.places_of(edges), edges.lengths)


def _in_order(edges: Edges) -> Edges:
    return edges.take(equal_rows(np.column_stack((edges.lengths, edges.first, edges.second))).order)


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


def _choose(
    graph: Graph, known: list[Edges], component: np.ndarray, wanted: np.ndarray, progress: Progress
) -> tuple[np.ndarray, Edges]:
    """The components with an edge of the wanted length, and that between the lowest places: one order bars cycles."""
    places = len(component)
    best = np.full(len(wanted), places**2)
    for batch, edges in enumerate(known):
        progress(batch / len(known))
        for chooser in component.take(edges.first), component.take(edges.second):
            rows = np.flatnonzero(edges.lengths == wanted[chooser])
            low, high = graph.places_of(edges.take(rows))
            np.minimum.at(best, chooser[rows], low * places + high)
    choosers = np.flatnonzero(best < places**2)
    low, high = np.divmod(best[choosers], places)
    return choosers, Edges(graph.point[low], graph.point[high], wanted[choosers])


class _Search:
    """Finds the shortest edge out of each `searched` component, and lowers `shortest` to its length.

    It descends through pairs of a source and a target node, and drops a pair that lies within one component or is
    too far apart to help a component of the source. Depth first, in batches, so that memory stays bounded.
    """

    def __init__(
        self, graph: Graph, floors: np.ndarray, component: np.ndarray, shortest: np.ndarray, searched: np.ndarray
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
