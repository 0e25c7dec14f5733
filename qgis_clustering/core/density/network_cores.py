"""Core distances along a network, and the spanning tree that HDBSCAN builds on them."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import minimum_spanning_tree

from ..base.checks import InputError, Phrase
from ..base.graphs import components
from ..base.places import Places
from ..base.progress import Progress, nth, nth_of, part
from ..base.runs import equal_keys
from ..spaces.neighbors import build_tree, digest_nearest
from ..spaces.network.graph import SLACK, Graph
from ..trees.edges import Edges, joined

# Each place searches until it has found so many points. This limits their product, to a run of some minutes.
MOST_PAIRS = 500_000_000
# The straight-line search that tells how far to look along the lines lists at most so many places.
_MOST_LISTED = 32
# Core distances within this ratio are one band.
_BAND = 1.5
_EDGES_AT_ONCE = 2_000_000


class NetworkPlaces:
    """Places that are nodes of a graph whose edges are open both ways."""

    def __init__(self, graph: Graph, places: Places) -> None:
        self.graph, self.nodes, self.weights = graph, places.coordinates[:, 0].astype(np.intp), places.weights
        self._loads = np.bincount(self.nodes, self.weights, len(graph))

    def are_core(self, size: float, eps: float, progress: Progress) -> np.ndarray:
        """Whether the places within `eps` of each one weigh at least `size`."""
        return self._search(size, eps, False, progress) <= eps

    def core_distances(self, size: float, progress: Progress) -> np.ndarray:
        """The way from each place within which the places weigh `size`; infinite if its piece holds less."""
        return self._search(size, math.inf, True, progress)

    def _search(self, size: float, limit: float, exact: bool, progress: Progress) -> np.ndarray:
        """A radius around each place that holds `size`, the least one if `exact`. Searches widen until they find it."""
        graph, found = self.graph, np.where(self.weights >= size, 0, math.inf)
        hopeful = (self.weights < size) & (self.nodes != graph.nowhere)
        if limit == math.inf:  # or else the search would never end
            piece = components(len(graph), graph.first, graph.second)[self.nodes]
            hopeful &= np.bincount(piece, self.weights)[piece] >= size
        rows = np.flatnonzero(hopeful)
        least, likely = self._straight_radii(rows, size, limit, part(progress, 0, 0.2))
        rows, radii, attempt = rows[least <= limit], likely[least <= limit], 0
        while len(rows):
            radii = np.where(2 * radii > limit, limit, radii)
            for own, nodes, table in graph.tables(self.nodes[rows], radii, nth(part(progress, 0.2, 1), attempt, 1)):
                loads = self._loads[nodes]
                if exact:
                    found[rows[own]] = _radii_that_hold(table[:, loads > 0], loads[loads > 0], size)
                else:
                    holds = np.einsum("ij,j->i", table <= radii[own, None], loads) >= size
                    found[rows[own[holds]]] = radii[own[holds]]
            again = np.isinf(found[rows]) & (radii < limit)
            rows, radii, attempt = rows[again], 2 * radii[again], attempt + 1
        return found

    def _straight_radii(self, rows: np.ndarray, size: float, limit: float, progress: Progress) -> np.ndarray:
        """From straight lines, two radii for each of those places: one that is surely needed, and a likely one."""
        if not len(rows):
            return np.empty((2, 0))
        graph, spots = self.graph, self.graph.coordinates[self.nodes]
        k = max(2, min(math.ceil(size / self.weights.mean()), _MOST_LISTED, len(spots)))
        weights, floor = np.append(self.weights, 0), graph.costs.min() / graph.usual_pace

        def radii(distances: np.ndarray, near: np.ndarray) -> np.ndarray:
            held = weights[near].cumsum(axis=1)
            last = np.arange(len(near)), (held[:, :-1] < size).sum(axis=1)
            wider = np.sqrt(np.clip(size / held[last], 1, len(spots) / k))
            likely = 1.5 * np.maximum(distances[last] * wider, floor)
            return np.column_stack((distances[last] * graph.least_pace * (1 - SLACK), likely * graph.usual_pace))

        within = limit / graph.least_pace * (1 + SLACK)
        return digest_nearest(build_tree(spots), spots[rows], k, radii, within=within, progress=progress).T

    def spanning_tree(self, cores: np.ndarray, progress: Progress) -> Edges:
        """A minimum spanning tree by mutual reachability, by rising length. Edges between pieces are infinite."""
        count, waiting = len(self.nodes), [joined([])]
        for edges in self._likely_edges(cores, part(progress, 0, 0.9)):
            reach = np.maximum(edges.lengths, np.maximum(cores[edges.first], cores[edges.second]))
            waiting.append(Edges(edges.first, edges.second, reach))
            if sum(len(edges.first) for edges in waiting) > count + _EDGES_AT_ONCE:
                waiting = [_forest(count, joined(waiting))]
        forest = _forest(count, joined(waiting))
        heads = np.unique(components(count, forest.first, forest.second), return_index=True)[1]
        return joined([forest, Edges(heads[:-1], heads[1:], np.full(len(heads) - 1, math.inf))])

    def _likely_edges(self, cores: np.ndarray, progress: Progress) -> Iterator[Edges]:
        """Edges among which a minimum tree is, found band by band of core distance.

        An edge whose length falls in a band either has an end whose core distance does too, and a search from there
        finds it; or both ends were core before, and the links between such places do as well.
        """
        tops, rising = [0.0], np.unique(cores[np.isfinite(cores)])
        while len(rising := rising[rising > tops[-1]]):
            tops.append(rising[0] * _BAND)
        place = np.full(len(self.graph), -1)
        place[self.nodes] = np.arange(len(self.nodes))
        for band, (low, high) in enumerate(zip(tops, [*tops[1:], math.inf])):
            step, before = nth_of(progress, band, len(tops)), np.flatnonzero(cores <= low)
            step(0)
            one, other, ways = self.graph.links(*self.graph.nearest(self.nodes[before], high / 2))
            yield Edges(before[one], before[other], ways)
            rows = np.flatnonzero((cores > low) & (cores <= high) & np.isfinite(cores))
            for own, nodes, table in self.graph.tables(self.nodes[rows], high, step):
                own, others, table = rows[own], place[nodes[place[nodes] >= 0]], table[:, place[nodes] >= 0]
                one, other = np.nonzero((table <= high) & (cores[others] <= cores[own, None]) & (table > 0))
                yield Edges(own[one], others[other], table[one, other])


def require_few_pairs(places: Places, size: float) -> None:
    if len(places) and len(places) * min(size / places.weights.mean(), len(places)) > MOST_PAIRS:
        raise InputError(
            Phrase(
                "Along a network, the number of places times the number of points that each one must find is limited "
                "to {limit}. There are {count} places, so lower MIN_SIZE or MIN_SAMPLES to {most} or less.",
                limit=MOST_PAIRS,
                count=len(places),
                most=math.floor(MOST_PAIRS / len(places) * places.weights.mean()),
            )
        )


def _radii_that_hold(table: np.ndarray, loads: np.ndarray, size: float) -> np.ndarray:
    order, rows = np.argsort(table, axis=1), np.arange(len(table))
    too_few = (loads[order].cumsum(axis=1) < size).sum(axis=1)
    return np.where(too_few < len(loads), table[rows, order[rows, np.minimum(too_few, len(loads) - 1)]], math.inf)


def _forest(count: int, edges: Edges) -> Edges:
    """The minimum spanning forest, by rising length."""
    edges = edges.take(np.argsort(edges.lengths))
    # SciPy would add up edges that repeat, so keep the shortest. Ranks stand for lengths, and lead back to the rows.
    same = equal_keys(edges.first.astype(np.int64) * count + edges.second, count**2)
    rows = same.min(same.order) if len(same) else same.order
    ends = edges.first[rows].astype(np.int32), edges.second[rows].astype(np.int32)
    tree = minimum_spanning_tree(coo_matrix((rows + 1.0, ends), shape=(count, count)).tocsr(), overwrite=True)
    return edges.take(np.sort(tree.data).astype(np.intp) - 1)
