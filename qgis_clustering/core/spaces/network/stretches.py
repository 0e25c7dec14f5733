"""The street that each cluster covers."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import csr_matrix

from ...base.progress import Progress, silent
from ...base.runs import Runs, equal_values
from ...base.vectors import lengths
from ..neighbors import build_tree
from .graph import SLACK, graph_of
from .network import NetworkPoints
from .searches import edges_from, spread, subgraph

# The street around each point counts too, to this share of the reach, so that a cluster on one spot has a length.
_MARGIN = 0.1


@dataclass(frozen=True, eq=False)
class Stretches(Runs):
    """A run of straight pieces for each cluster."""

    ends: np.ndarray
    """(n, 2, d): the two ends of each piece."""

    @property
    def lengths(self) -> np.ndarray:
        """Of each cluster's stretch, on the ground."""
        return self.sum(lengths(self.ends[:, 1] - self.ends[:, 0])) if len(self) else np.empty(0)


def stretches(points: NetworkPoints, labels: ArrayLike, *, reach: ArrayLike, progress: Progress = silent) -> Stretches:
    """The shortest ways between neighbouring points of each cluster, and a tenth of `reach` around each point.

    Neighbours are at most `reach` apart: one distance, such as DBSCAN's eps, or one for each cluster. No other point of
    the cluster is nearer to the middle of the way between them. Stretches of clusters in time may overlap.
    """
    labels = np.asarray(labels)
    graph, (nodes,) = graph_of(points.take(np.flatnonzero(labels >= 0)), both_ways=True)
    clusters, tree = equal_values(labels[labels >= 0]), build_tree(graph.coordinates)
    found: list[np.ndarray] = []
    reaches = np.maximum(np.broadcast_to(reach, len(clusters)) * (1 + SLACK), graph.costs.min())
    for rows, far in zip(np.split(clusters.order, clusters.starts[1:]), reaches):
        progress(len(found) / len(clusters))
        members = np.unique(nodes[rows])
        spots = graph.coordinates[members]
        middle = (spots.min(axis=0) + spots.max(axis=0)) / 2
        near = np.array(tree.query_ball_point(middle, lengths(spots - middle).max() + far / graph.least_pace))
        near = np.union1d(near, edges_from(graph.matrix, near)[1])
        found.append(_pieces(subgraph(graph.matrix, near), graph.coordinates[near], near.searchsorted(members), far))
    progress(1)
    none = np.empty((0, 2, graph.coordinates.shape[1]))
    return Stretches(np.array(list(map(len, found)), dtype=np.intp), np.concatenate([none, *found]))


def _pieces(matrix: csr_matrix, coordinates: np.ndarray, members: np.ndarray, reach: float) -> np.ndarray:
    distances, previous, owners = spread(matrix, members, reach)
    tails, heads, costs = edges_from(matrix, np.arange(len(coordinates)))
    tails, heads, costs = tails[tails < heads], heads[tails < heads], costs[tails < heads]

    ways = distances[tails] + costs + distances[heads]
    links = np.flatnonzero((ways <= reach) & (owners[tails] != owners[heads]))
    links = links[np.argsort(ways[links], kind="stable")]
    low, high = np.sort((owners[tails[links]], owners[heads[links]]), axis=0).astype(np.int64)
    links = links[np.unique(low * len(coordinates) + high, return_index=True)[1]]
    is_passed, nodes = np.zeros(len(coordinates), dtype=bool), np.append(tails[links], heads[links])
    while len(nodes):
        is_passed[nodes] = True
        nodes = previous[nodes][previous[nodes] >= 0]
        nodes = nodes[~is_passed[nodes]]

    from_tail, from_head = (np.maximum(_MARGIN * reach - distances[end], 0) / costs for end in (tails, heads))
    is_whole = (is_passed[heads] & (previous[heads] == tails)) | (is_passed[tails] & (previous[tails] == heads))
    is_whole[links] = True
    is_whole |= from_tail + from_head >= 1
    found = [np.stack((coordinates[tails[is_whole]], coordinates[heads[is_whole]]), axis=1)]
    for start, end, shares in (tails, heads, from_tail), (heads, tails, from_head):
        rows = np.flatnonzero(~is_whole & (shares > 0))
        origins = coordinates[start[rows]]
        found.append(np.stack((origins, origins + (coordinates[end[rows]] - origins) * shares[rows, None]), axis=1))
    return np.concatenate(found)
