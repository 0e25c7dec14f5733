"""A network with points among its nodes, and the searches on it. None holds a table of all pairs."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra
from scipy.spatial import cKDTree

from ...base.checks import InputError
from ...base.places import Places, as_weights, distinct_places
from ...base.progress import Progress
from ...base.runs import equal_keys, equal_values
from .network import NetworkPoints
from .searches import Table, edges_from, spread, tables_within

# A way that is longer than a limit by this share of it is so by rounding.
SLACK = 1e-8
# Points on a segment are told apart to this many steps.
_STEPS = 2**36

Pairs = tuple[np.ndarray, np.ndarray, np.ndarray]


@dataclass(frozen=True, eq=False)
class Graph:
    coordinates: np.ndarray
    """Of each node. The last node stands for all the points that are left out, and has no edge."""
    first: np.ndarray
    second: np.ndarray
    costs: np.ndarray
    """(edges, 2): there and back. All are multiples of one tiny power of two, so that their sums are exact."""
    least_pace: float
    """No way costs less than this times the straight line."""
    usual_pace: float

    def __len__(self) -> int:
        return len(self.coordinates)

    @property
    def nowhere(self) -> int:
        return len(self) - 1

    @cached_property
    def matrix(self) -> csr_matrix:
        tails, heads = np.concatenate((self.first, self.second)), np.concatenate((self.second, self.first))
        costs = self.costs.T.ravel()
        is_open = np.isfinite(costs)
        ends = tails[is_open].astype(np.int32), heads[is_open].astype(np.int32)
        return csr_matrix((costs[is_open], ends), shape=(len(self), len(self)))

    def places(self, nodes: np.ndarray, weights: ArrayLike | None = None, *more: np.ndarray) -> Places:
        """The places of points on these nodes. Their first coordinate is the node; those left out weigh nothing."""
        loads = np.ones(len(nodes)) if weights is None else as_weights(weights, len(nodes))
        loads = loads if loads.any() else loads + 1
        left_out = nodes == self.nowhere
        plain = weights is None and not left_out.any()
        return distinct_places(np.column_stack((nodes, *more)), None if plain else np.where(left_out, 0, loads))

    def are_junctions(self, nodes: np.ndarray) -> np.ndarray:
        return np.bincount(np.append(self.first, self.second), minlength=len(self))[nodes] > 2

    def distances(self, source: int) -> np.ndarray:
        """From one node to each node."""
        return dijkstra(self.matrix, indices=source)

    def nearest(self, sources: np.ndarray, within: float = math.inf) -> tuple[np.ndarray, np.ndarray]:
        """For each node, the source from which the way to it is shortest (a position in `sources`), and that way.

        Of equally near sources it is the first. Where none is `within` reach, they are -1 and infinity.
        """
        rows = np.flatnonzero(sources != self.nowhere)[::-1]
        position = np.full(len(self), -1)
        position[sources[rows]] = rows  # the last write wins
        if not len(rows):
            return position, np.full(len(self), math.inf)
        distances, _, origins = spread(self.matrix, np.flatnonzero(position >= 0), within)
        owners = position[np.where(origins < 0, self.nowhere, origins)]
        # SciPy breaks ties by chance. So hand the lower owner down every edge that is on a shortest way.
        nodes = np.flatnonzero(owners >= 0)
        while len(nodes):
            tails, heads, costs = edges_from(self.matrix, nodes)
            wins = (distances[tails] + costs == distances[heads]) & (owners[tails] < owners[heads])
            np.minimum.at(owners, heads[wins], owners[tails[wins]])
            nodes = np.unique(heads[wins])
        return owners, distances

    def links(self, owners: np.ndarray, distances: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """From the answer of `nearest`: the ways between sources whose territories touch, as two ends and a length.

        Ways up to any length connect the sources just as all their pairs up to that length do (Mehlhorn 1988).
        """
        one, other = owners[self.first], owners[self.second]
        rows = np.flatnonzero((one != other) & (one >= 0) & (other >= 0))
        return one[rows], other[rows], distances[self.first[rows]] + self.costs[rows, 0] + distances[self.second[rows]]

    def tables(self, sources: np.ndarray, radii: np.ndarray | float, progress: Progress) -> Iterator[Table]:
        """Small tables that hold the ways from each source to all nodes within its radius. Longer ones may be infinite.

        Each is a search in only that part of the graph which its sources can reach.
        """
        radii, done = np.broadcast_to(radii, len(sources)), 0
        alike = equal_values(np.frexp(np.minimum(radii, 1e300))[1])
        for rows in np.split(alike.order, alike.starts[1:]) if len(sources) else ():
            rows = np.sort(rows)
            rows = rows[cKDTree(self.coordinates[sources[rows]], leafsize=32, compact_nodes=False).indices]
            for table in tables_within(self.matrix, np.arange(len(self)), rows, sources[rows], radii):
                progress(done / len(sources))
                done += len(table[0])
                yield table

    def pairs(self, sources: np.ndarray, radii: np.ndarray, targets: np.ndarray, progress: Progress) -> Iterator[Pairs]:
        """In batches: a source, one of the distinct targets within its radius (both as positions), and the way."""
        position = np.full(len(self), -1)
        position[targets] = np.arange(len(targets))
        for rows, nodes, table in self.tables(sources, radii, progress):
            one, other = np.nonzero((table <= np.minimum(radii[rows, None], 1e300)) & (position[nodes] >= 0))
            yield rows[one], position[nodes[other]], table[one, other]


def graph_of(*sets: NetworkPoints, both_ways: bool = False) -> tuple[Graph, list[np.ndarray]]:
    """The network of these points, cut at each of them, and the node of each point of each set."""
    if not all(isinstance(points, NetworkPoints) and points.network is sets[0].network for points in sets):
        raise InputError("all points and centres must be snapped to the same network")
    segments = sets[0].network.segments
    on = np.concatenate([points.segments for points in sets])
    steps = np.round(np.concatenate([points.fractions for points in sets]) * _STEPS).astype(np.int64)
    nodes = np.where(steps == 0, segments.first[on], segments.second[on])
    inner = np.flatnonzero((on >= 0) & (steps > 0) & (steps < _STEPS))
    stacks = equal_keys(on[inner].astype(np.int64) * _STEPS + steps[inner], len(segments) * _STEPS)
    rows, fractions = on[inner[stacks.firsts]], steps[inner[stacks.firsts]] / _STEPS
    nodes[inner] = len(segments.vertices) + stacks.of_rows()
    nodes[on < 0] = len(segments.vertices) + len(rows)

    whole, first, second = _cut(segments.first, segments.second, rows, len(segments.vertices) + np.arange(len(rows)))
    _, starts, ends = _cut(np.zeros(len(segments)), np.ones(len(segments)), rows, fractions)
    quickest = np.minimum(*segments.paces.T)
    paces = quickest[:, None] if both_ways or not sets[0].network.is_one_way else segments.paces
    costs = _exact_costs(paces * segments.lengths[:, None], whole, starts, ends)
    coordinates = np.vstack((segments.vertices, segments.at(rows, fractions), segments.vertices[:1]))
    usual = float((quickest * segments.lengths).sum() / segments.lengths.sum())
    graph = Graph(coordinates, first, second, np.broadcast_to(costs, (len(costs), 2)), float(quickest.min()), usual)
    return graph, np.split(nodes, np.cumsum([len(points) for points in sets])[:-1])


def _cut(
    first: np.ndarray, second: np.ndarray, rows: np.ndarray, between: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Cut the intervals of `rows` at `between`, both in order: the old row, the start and the end of each piece."""
    counts = np.bincount(rows, minlength=len(first)) + 1
    whole = np.repeat(np.arange(len(first)), counts)
    starts, ends, before = first[whole], second[whole], rows + np.arange(len(rows))
    ends[before] = starts[before + 1] = between
    return whole, starts, ends


def _exact_costs(costs: np.ndarray, whole: np.ndarray, starts: np.ndarray, ends: np.ndarray) -> np.ndarray:
    """The costs of parts of segments, rounded so that a way is equally long from both ends, and ties are true ties."""
    is_open = np.isfinite(costs)
    costs = np.where(is_open, costs, 0)
    unit = 2.0 ** (math.frexp(costs.sum())[1] - 52)
    units = costs.take(whole, axis=0) / unit
    parts = np.maximum(np.round(units * ends[:, None]) - np.round(units * starts[:, None]), 1)
    return np.where(is_open.take(whole, axis=0), parts * unit, math.inf)
