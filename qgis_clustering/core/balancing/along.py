"""Balanced zones along a network, for the least total way from each centre to its points."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import connected_components

from ..base.checks import InputError, Phrase
from ..base.progress import Progress, nth, nth_of, part
from ..base.runs import ranges, runs_of
from ..base.vectors import squared_lengths
from ..centers.medoid_search import MedoidSearch
from ..centers.steps import means, nearest_centers
from ..spaces.network.graph import Graph
from .exchange import Zones
from .sharing import Demands, divide, share_out, share_within
from .ways import Ways, require_few_centers

# Fast roads would draw free zones out into strips. So the squared straight line counts too: at the usual distance
# from a centre, for this many times the usual way.
_COMPACTNESS = 1.0
# A free centre is chosen among so many of its points. Each node is searched a few times for each of those.
_CANDIDATES, _CANDIDATES_TIMES_NODES = (4, 100), 600_000
# Below so many centres times nodes, a second start is cheap.
_CHEAP = 1_000_000
_MOST_ROUNDS, _LEAST_GAIN = 12, 2e-3


def served_part(graph: Graph, nodes: np.ndarray, loads: np.ndarray) -> np.ndarray:
    """The nodes on which free centres may stand: the piece with most load, in which all can be reached from all."""
    piece = connected_components(graph.matrix, connection="strong")[1]
    order = np.lexsort((loads, nodes))[: np.count_nonzero(nodes != graph.nowhere)]
    totals = np.bincount(piece[nodes[order]], loads[order] if loads[order].any() else None, minlength=1)
    heaviest = piece[nodes[order]][totals[piece[nodes[order]]] == totals.max()]
    return np.flatnonzero(piece == heaviest[0]) if len(heaviest) else order


def along_network(
    graph: Graph, nodes: np.ndarray, sites: np.ndarray, are_free: bool, demands: Demands, progress: Progress
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Labels, centres and ways. `sites` are the centres or, if those `are_free`, the nodes on which they may stand.

    The points with a load come first, and the others join the nearest centre.
    """
    laden, rest = np.split(nodes, [len(demands.loads.weights)])
    if are_free:
        labels, ways, sites = _Rounds(graph, laden, demands).to_free(sites, progress)
    else:
        present = np.flatnonzero(sites != graph.nowhere)
        demands = replace(demands, capacities=None if demands.capacities is None else demands.capacities[present])
        labels, ways = (
            _Rounds(graph, laden, demands).to_given(sites[present], progress) if len(laden) else (laden, laden)
        )
        labels = present[labels]
    if len(rest):
        owners, distances = graph.nearest(sites)
        labels, ways = np.append(labels, owners[rest]), np.append(ways, distances[rest])
    return labels, graph.coordinates[sites], ways


@dataclass(frozen=True, eq=False)
class _Plan:
    sites: np.ndarray
    labels: np.ndarray
    ways: np.ndarray
    misfit: float
    total: float

    @property
    def rank(self) -> tuple[float, float]:
        return self.misfit, self.total


class _Rounds:
    """Points with a load, in a spatial order, as nodes of a graph. Each method returns their labels, and their ways."""

    def __init__(self, graph: Graph, nodes: np.ndarray, demands: Demands) -> None:
        self._graph, self._nodes, self._demands = graph, nodes, demands
        self._points, self._weights = graph.coordinates[nodes], demands.loads.weights
        self._pull = 0.0

    def to_given(self, sites: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        limits = self._demands.center_limits(len(sites))
        labels, ways = self._graph.nearest(sites)
        if not limits.misfit(np.bincount(labels[self._nodes], self._weights, len(sites))).any():
            return labels[self._nodes], ways[self._nodes]
        table = Ways(self._graph, sites, self._nodes, self._pull, part(progress, 0, 0.6))
        centers = self._graph.coordinates[sites]
        labels = share_out(self._points, centers, table.costs, self._demands, part(progress, 0.6, 1))
        if np.isinf(ways := table.of(labels)).any():
            reason = Phrase(
                "The loads cannot be met, as the network has no way from some centres to {count} of the points that "
                "they would have to take. Loosen the limits, or leave out the centres on pieces that are cut off.",
                count=np.isinf(ways).sum(),
            )
            raise InputError(reason)
        return labels, ways

    def to_free(self, allowed: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Also returns the centres: `allowed` nodes. They start from straight-line zones, and from k-medoids."""
        places, place_of = np.unique(self._nodes, return_inverse=True)
        require_few_centers(self._graph, min(self._demands.clusters or 1, len(self._nodes)), max(1, len(places)))
        flat = divide(self._points, self._demands, part(progress, 0, 0.1))
        is_candidate, count = np.isin(self._nodes, allowed), len(flat.limits)
        candidates = np.unique(self._nodes[is_candidate]) if is_candidate.any() else allowed[:1]
        straight = self._graph.coordinates[candidates]
        starts = [candidates[nearest_centers(flat.centers, straight)[0]]]
        if count * len(self._graph) <= _CHEAP and count < len(candidates):
            loads = np.bincount(place_of, self._weights)
            search = MedoidSearch(self._graph, places, loads, candidates, candidates[:0])
            starts.append(
                search.best_sites(count, int(self._demands.random.randint(2**31 - 1)), part(progress, 0.1, 0.2))
            )
        owners, ways = (found[self._nodes] for found in self._graph.nearest(starts[-1]))
        inertia = (self._weights * squared_lengths(self._points - self._graph.coordinates[starts[-1][owners]])).sum()
        self._pull = _COMPACTNESS * (self._weights * ways).sum() / inertia if inertia else 0.0
        steps = (nth_of(part(progress, 0.2, 1), number, len(starts)) for number in range(len(starts)))
        plans = [self._settled(sites, flat, is_candidate, step) for sites, step in zip(starts, steps)]
        best = min(plans, key=lambda plan: plan.rank)
        return best.labels, best.ways, best.sites

    def _settled(self, sites: np.ndarray, flat: Zones, is_candidate: np.ndarray, progress: Progress) -> _Plan:
        """Share the points out and move each centre to the middle of its own, by turns."""
        best = self._shared(sites, flat, nth(progress, 0, 3))
        for turn in range(1, _MOST_ROUNDS):
            step = nth(progress, turn, 3)
            sites = self._medoids(best, is_candidate, part(step, 0, 0.3))
            if (sites == best.sites).all():
                break
            before, best = best, min(best, self._shared(sites, flat, part(step, 0.3, 1)), key=lambda plan: plan.rank)
            if best.total > (1 - _LEAST_GAIN) * before.total:
                break
        return best

    def _shared(self, sites: np.ndarray, flat: Zones, progress: Progress) -> _Plan:
        table = Ways(self._graph, sites, self._nodes, self._pull, part(progress, 0, 0.6))
        centers, random = self._graph.coordinates[sites], self._demands.random
        zones = share_within(
            self._points, self._weights, centers, table.costs, flat.limits, random, part(progress, 0.6, 0.9)
        )
        if zones.misfit > flat.misfit:  # unequal weights were packed better on the plane, so go on from there
            zones = zones.relabeled(flat.labels)
        if zones.indivisible:
            zones.tighten(part(progress, 0.9, 1))
        total = float((self._weights * table.costs.paired(zones.labels)).sum())
        return _Plan(sites, zones.labels, table.of(zones.labels), zones.misfit, total)

    def _medoids(self, plan: _Plan, is_candidate: np.ndarray, progress: Progress) -> np.ndarray:
        """For each zone, the best of its centre and those of its points that are nearest to its mean."""
        count, labels = len(plan.sites), plan.labels
        used, zone = np.unique(labels, return_inverse=True)
        middles = means(self._points, self._weights, zone, len(used))[zone]
        gaps, sums = squared_lengths(self._points - middles), np.bincount(labels, self._weights, count)
        rows = np.flatnonzero(is_candidate & np.append(True, (np.diff(self._nodes) != 0) | (np.diff(labels) != 0)))
        rows = rows[np.lexsort((gaps[rows], labels[rows]))]
        sizes, most = runs_of(labels[rows]).sizes, np.clip(_CANDIDATES_TIMES_NODES / len(self._graph), *_CANDIDATES)
        rows = rows[ranges(np.zeros_like(sizes), sizes) < most]
        zones, spans = labels[rows], np.zeros(count)
        np.maximum.at(spans, labels, plan.ways)

        # Of a zone's squared straight lines, only that from the centre to the mean depends on the centre.
        nearer = squared_lengths(self._graph.coordinates[plan.sites[zones]] - middles[rows]) - gaps[rows]
        gains = np.bincount(labels, self._weights * plan.ways, count)[zones] + self._pull * sums[zones] * nearer
        loads = csr_matrix((self._weights, (labels, self._nodes)), shape=(count, len(self._graph)))
        for own, nodes, table in self._graph.tables(self._nodes[rows], 1.5 * spans[zones], progress):
            served = loads[zones[own]][:, nodes].toarray()
            is_whole = served.sum(axis=1) >= sums[zones[own]] * (1 - 1e-9)
            gains[own] -= np.where(is_whole, (np.where(served > 0, table, 0) * served).sum(axis=1), math.inf)
        better = np.argsort(gains, kind="stable")[np.count_nonzero(gains <= 1e-9 * plan.total) :]
        sites = plan.sites.copy()
        sites[zones[better]] = self._nodes[rows[better]]  # the last write wins
        return sites
