"""Few clusters, none wider than a given diameter."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..checks import require_distance
from ..groups import equal_keys, ranges, run_starts
from ..labels import Clustering, number_by_size
from ..neighbors import build_tree, nearest
from ..parallel import each, pieces
from ..places import distinct_places
from ..progress import Progress, nth_of, part, silent
from .complete import complete_merges
from .cuts import cut_by_distance
from .farthest import MergeTree

# A place asks this many of the nearest other clusters to take it.
HOSTS = 4
# Later rounds cost as much as the first, and gain little.
ROUNDS = 8


def max_diameter(points: ArrayLike, *, diameter: float, progress: Progress = silent) -> Clustering:
    """Group the points so that no two in a cluster are more than `diameter` apart.

    The fewest such clusters are NP-hard to find. This starts from complete linkage cut at `diameter`, and then
    dissolves clusters whose points all fit into neighbouring ones, so it never gives more than that cut does.
    A point need not be in the cluster with the nearest centre.

    In two or three dimensions, time is near n log n. Memory is linear.
    """
    require_distance("diameter", diameter)
    places = distinct_places(points)
    labels = np.zeros(len(places), dtype=np.intp)
    if len(places) > 1:
        merges = complete_merges(places, part(progress, 0, 0.75), up_to=diameter)
        labels = cut_by_distance(len(places), merges, diameter)
        order = build_tree(places.coordinates).indices
        labels[order] = _dissolve(places.coordinates[order], labels[order], diameter, part(progress, 0.75, 1))
    progress(1)
    return Clustering(number_by_size(places, labels)[0])


def _dissolve(coordinates: np.ndarray, labels: np.ndarray, diameter: float, progress: Progress) -> np.ndarray:
    """Labels with fewer clusters. The places must come in a spatial order."""
    for number in range(ROUNDS):
        before, labels = labels, _dissolve_once(coordinates, labels, diameter, nth_of(progress, number, ROUNDS))
        if labels is before:
            break
    return labels


def _dissolve_once(coordinates: np.ndarray, labels: np.ndarray, diameter: float, progress: Progress) -> np.ndarray:
    progress(0)
    clusters = _Clusters(coordinates, labels, diameter)
    movers, hosts = clusters.possible_moves(part(progress, 0.25, 0.875))
    chosen = _without_conflicts(clusters.labels[movers], hosts, clusters.sizes, part(progress, 0.875, 1))
    clusters.labels[movers[chosen]] = hosts[chosen]
    return clusters.labels if chosen.any() else labels


class _Clusters:
    """The clusters at the start of a round, numbered without gaps."""

    def __init__(self, coordinates: np.ndarray, labels: np.ndarray, diameter: float) -> None:
        self.coordinates, self.diameter = coordinates, diameter
        groups = equal_keys(labels, len(labels))
        self.labels, self.members, self.sizes, self.starts = groups.of_rows(), groups.order, groups.sizes, groups.starts
        self.tree = MergeTree(coordinates)
        self.roots = _join_members(self.tree, self.members, self.sizes)
        self.centers = build_tree((self.tree.low[self.roots] + self.tree.high[self.roots]) / 2)

    def possible_moves(self, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """The places of the clusters that could dissolve, each with another cluster that has room for it."""
        hosts = np.full(len(self.labels), -1)
        hopeful = np.arange(len(self.sizes))
        # A few of its places rule out most clusters.
        for stride, step in ((64, part(progress, 0, 0.3)), (8, part(progress, 0.3, 0.6)), (1, part(progress, 0.6, 1))):
            counts = (self.sizes[hopeful] - 1) // stride + 1
            asking = self.members[self.starts[hopeful].repeat(counts) + stride * ranges(0 * counts, counts)]
            asking = asking[hosts[asking] < 0]
            hosts[asking] = np.concatenate(each(self._hosts, [asking[rows] for rows in pieces(len(asking), 16)], step))
            hopeful = hopeful[np.bincount(self.labels[asking], hosts[asking] < 0, len(self.sizes))[hopeful] == 0]
        movers = self.members[ranges(self.starts[hopeful], self.sizes[hopeful])]
        return movers, hosts[movers]

    def _hosts(self, places: np.ndarray) -> np.ndarray:
        """For each place, the nearest other cluster whose members are all within the diameter of it, or -1."""
        hosts = np.full(len(places), -1)
        for candidates in nearest(self.centers, self.coordinates[places], HOSTS + 1, within=self.diameter)[1].T:
            rows = np.flatnonzero((hosts < 0) & (candidates < self.centers.n) & (candidates != self.labels[places]))
            rows = rows[self.tree.are_within(places[rows], self.roots[candidates[rows]], self.diameter)]
            hosts[rows] = candidates[rows]
        return hosts


def _join_members(tree: MergeTree, nodes: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """Join each run of nodes two by two, and return the roots."""
    nodes = nodes.copy()
    while len(nodes) > len(sizes):
        odd = np.flatnonzero(ranges(0 * sizes, sizes) % 2)
        nodes[odd - 1] = tree.join(nodes[odd - 1], nodes[odd])
        nodes, sizes = np.delete(nodes, odd), (sizes + 1) // 2
    return nodes


def _without_conflicts(donors: np.ndarray, hosts: np.ndarray, sizes: np.ndarray, progress: Progress) -> np.ndarray:
    """Which moves to make, from the smallest donor on, so that each cluster takes part in one dissolution at most.

    A host's newcomers then all come from one cluster, so they are within the diameter of each other too.
    """
    donor, host = np.divmod(np.unique(donors.astype(np.int64) * len(sizes) + hosts), len(sizes))
    starts = run_starts(donor)
    ends = np.append(starts[1:], len(donor))
    is_busy, dissolves = np.zeros(len(sizes), dtype=bool), np.zeros(len(sizes), dtype=bool)
    for done, run in enumerate(np.argsort(sizes[donor[starts]], kind="stable")):
        cluster, takers = donor[starts[run]], host[starts[run] : ends[run]]
        if not (is_busy[cluster] or is_busy[takers].any()):
            is_busy[cluster] = is_busy[takers] = dissolves[cluster] = True
        if done % 4096 == 0:
            progress(done / len(starts))
    return dissolves[donors]
