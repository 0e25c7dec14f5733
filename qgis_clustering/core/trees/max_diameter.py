"""Few clusters, none wider than a given diameter."""

from __future__ import annotations

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_distance
from ..base.labels import Clustering, number_by_size
from ..base.parallel import each, pieces
from ..base.places import distinct_places
from ..base.progress import Progress, nth_of, part, silent
from ..base.runs import equal_keys, ranges, run_starts
from ..spaces.neighbors import build_tree, nearest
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
    tree, stuck = MergeTree(coordinates), np.empty(0, dtype=np.intp)
    for number in range(ROUNDS):
        step = nth_of(progress, number, ROUNDS)
        step(0)
        clusters = _Clusters(coordinates, labels, diameter, tree)
        movers, hosts, stuck = clusters.possible_moves(stuck, part(step, 0.25, 0.875))
        chosen = _without_conflicts(clusters.labels[movers], hosts, clusters.sizes, part(step, 0.875, 1))
        if not chosen.any():
            break
        labels = clusters.labels
        labels[movers[chosen]] = hosts[chosen]
    return labels


class _Clusters:
    """The clusters at the start of a round, numbered without gaps."""

    def __init__(self, coordinates: np.ndarray, labels: np.ndarray, diameter: float, tree: MergeTree) -> None:
        self.coordinates, self.diameter, self.tree = coordinates, diameter, tree
        groups = equal_keys(labels, len(labels))
        self.labels, self.members, self.sizes, self.starts = groups.of_rows(), groups.order, groups.sizes, groups.starts
        tree.forget_clusters()
        self.roots = _join_members(tree, self.members, self.sizes)
        self.centers = build_tree((tree.low[self.roots] + tree.high[self.roots]) / 2)

    def possible_moves(self, suspects: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The places of the clusters that could dissolve, a host with room for each, and a stuck place of each other.

        One stuck place rules a cluster out. So the `suspects`, stuck last time, are asked first, and then samples.
        """
        hosts, stuck = np.full(len(self.labels), -1), np.full(len(self.sizes), -1)
        for number, stride in enumerate((0, 64, 8, 1)):
            asking = self._members_of(np.flatnonzero(stuck < 0), stride) if stride else suspects
            asking = asking[hosts[asking] < 0]
            batches = [asking[rows] for rows in pieces(len(asking), 16)]
            hosts[asking] = np.concatenate(each(self._hosts, batches, nth_of(progress, number, 4)))
            refused = asking[hosts[asking] < 0]
            stuck[self.labels[refused]] = refused
        movers = self._members_of(np.flatnonzero(stuck < 0), 1)
        return movers, hosts[movers], stuck[stuck >= 0]

    def _members_of(self, clusters: np.ndarray, stride: int) -> np.ndarray:
        counts = (self.sizes[clusters] - 1) // stride + 1
        return self.members[self.starts[clusters].repeat(counts) + stride * ranges(0 * counts, counts)]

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
