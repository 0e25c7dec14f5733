"""DBSCAN's three steps along a network, in space alone and in space and time."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from ..base.graphs import components
from ..base.parallel import pieces
from ..base.places import Places
from ..base.progress import Progress
from ..base.runs import ranges, runs_of
from ..spaces.network.graph import SLACK, Graph
from .network_cores import NetworkPlaces, require_few_pairs

_LINKS_AT_ONCE = 2_000_000


class AlongLines:
    """One search from all the core places at once both connects them and finds the nearest one to the others."""

    def __init__(self, graph: Graph, places: Places, eps: float) -> None:
        self._graph, self._places, self._eps = graph, places, eps * (1 + SLACK)
        self._around = NetworkPlaces(graph, places)

    def core_places(self, enough: float, progress: Progress) -> np.ndarray:
        require_few_pairs(self._places, enough)
        self._is_core = self._around.are_core(enough, self._eps, progress)
        return self._is_core

    def connect_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        self._cores = cores = np.flatnonzero(self._is_core)
        self._owners, distances = self._graph.nearest(self._around.nodes[cores], self._eps)
        progress(0.8)
        one, other, ways = self._graph.links(self._owners, distances)
        return cores, components(len(cores), one[ways <= self._eps], other[ways <= self._eps])

    def nearest_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        others = np.flatnonzero(~self._is_core)
        return others, np.append(self._cores, -1)[self._owners[self._around.nodes[others]]]


class AlongLinesInTime:
    """Places are sorted by node and then by time, so the neighbours of a place on any one node are a run of them."""

    def __init__(self, graph: Graph, places: Places, eps: float, window: float) -> None:
        self._graph, self._weights, self._eps = graph, places.weights, eps * (1 + SLACK)
        self._nodes = places.coordinates[:, 0].astype(np.int64)
        times, rank = np.unique(places.coordinates[:, 1], return_inverse=True)
        self._times, self._keys = len(times), self._nodes * len(times) + rank
        self._earliest = _first_within(times, window)[rank]
        self._latest = len(times) - 1 - _first_within(-times[::-1], window)[::-1][rank]

    def core_places(self, enough: float, progress: Progress) -> np.ndarray:
        everywhere, held = np.flatnonzero(self._nodes != self._graph.nowhere), np.zeros(len(self._nodes))
        # In whole units, so that the difference of two running sums is exact. More than enough is as good as enough.
        unit = 2.0 ** (math.frexp(enough * (len(held) + 1))[1] - 62)
        before = np.append(
            0, np.cumsum(np.round(np.minimum(self._weights[everywhere], enough * 1.01) / unit).astype(np.int64))
        )
        for own, starts, stops, _ in self._neighbors(everywhere, everywhere, progress):
            runs = runs_of(own)
            held[own[runs.starts]] = runs.sum(before[stops] - before[starts]) * unit
        self._is_core = held >= enough
        return self._is_core

    def connect_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """A run spans two windows at most, so each place in it is a neighbour of its first or of its last."""
        self._cores = cores = np.flatnonzero(self._is_core)
        clusters, links, waiting = np.arange(len(self._nodes)), [], 0
        for own, starts, stops, _ in self._neighbors(cores, cores, progress):
            links += [(own, cores[starts]), (own, cores[stops - 1])]
            waiting += 2 * len(own)
            if waiting > _LINKS_AT_ONCE:
                clusters, links, waiting = _merged(clusters, links), [], 0
        return cores, _merged(clusters, links)[cores]

    def nearest_cores(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        others, anchors = np.flatnonzero(~self._is_core), np.full(len(self._nodes), -1)
        for own, starts, _, distances in self._neighbors(others, self._cores, progress):
            nearest = runs_of(own).argmax(-distances)
            anchors[own[nearest]] = self._cores[starts[nearest]]
        return others, anchors[others]

    def _neighbors(self, places: np.ndarray, among: np.ndarray, progress: Progress) -> Iterator[tuple[np.ndarray, ...]]:
        """In batches: a place, the start and the stop of a run of its neighbours in `among`, and the way to them."""
        keys, stacks = self._keys[among], runs_of(self._nodes[places])
        is_target = np.bincount(self._nodes[among], minlength=len(self._graph)) > 0
        for sources, nodes, table in self._graph.tables(self._nodes[places[stacks.starts]], self._eps, progress):
            rows, columns = np.nonzero((table <= self._eps) & is_target[nodes])
            counts = np.bincount(rows, minlength=len(sources))
            firsts, stacked = np.cumsum(counts) - counts, places[stacks.rows(sources)]
            source = np.repeat(np.arange(len(sources)), stacks.sizes[sources])
            for batch in pieces(len(stacked), int(counts.max())):
                pairs = ranges(firsts[source[batch]], counts[source[batch]])
                own, base = (
                    np.repeat(stacked[batch], counts[source[batch]]),
                    nodes[columns[pairs]].astype(np.int64) * self._times,
                )
                starts = keys.searchsorted(base + self._earliest[own])
                stops = keys.searchsorted(base + self._latest[own], "right")
                if (met := starts < stops).any():
                    yield own[met], starts[met], stops[met], table[rows[pairs[met]], columns[pairs[met]]]


def _first_within(times: np.ndarray, window: float) -> np.ndarray:
    """For each of the rising times, the first that is at most `window` before it, rounded as on a plane."""
    first = times.searchsorted(times - window - 4 * np.spacing(np.abs(times) + window))
    while (early := times - times[first] > window).any():
        first += early
    return first


def _merged(clusters: np.ndarray, links: list[tuple[np.ndarray, np.ndarray]]) -> np.ndarray:
    if not links:
        return clusters
    one, other = map(np.concatenate, zip(*links))
    return components(len(clusters), clusters[one], clusters[other])[clusters]
