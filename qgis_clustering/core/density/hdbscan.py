"""HDBSCAN (Campello, Moulavi and Sander 2013), with the outlier scores of Campello et al. (2015)."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_choice, require_count, require_distance
from ..base.dimensions import require_few_for_dimensions
from ..base.graphs import nearest_marked
from ..base.labels import NOISE, Clustering, number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..spaces.network.graph import graph_of
from ..spaces.network.network import NetworkPoints
from ..trees.single import SingleLinkage
from .core_distances import NearestPlaces
from .network_cores import NetworkPlaces, require_few_pairs


@dataclass(frozen=True, eq=False)
class CondensedTree:
    """The candidate clusters, as the distance that links points falls. Branch 0 is the root; parents come first.

    A branch sheds points until it splits into two or more of at least `min_size` points, or dissolves.
    """

    parent: np.ndarray
    """The branch from which each one split; the root is its own parent."""
    start: np.ndarray
    """The distance at which it split off; infinite for the root."""
    end: np.ndarray
    """The distance at which it splits or dissolves."""
    size: np.ndarray
    """Its number of points at the start."""
    stability: np.ndarray
    """Its excess of mass: the span of 1 / distance that each point stays for, summed. Infinite if it ends at 0."""


@dataclass(frozen=True, eq=False)
class HierarchicalDensityClustering(Clustering):
    strength: np.ndarray
    """From 1 for a point that stays to the end of its cluster, towards 0 for one that leaves early; 0 for noise."""
    outlier_score: np.ndarray
    """GLOSH: from 0 at the densest spot of the point's branch, towards 1 for a point in far sparser ground."""
    core_distances: np.ndarray
    """The radius around each point that holds `min_samples` points; infinite if there are not that many."""
    tree: CondensedTree
    cluster_branches: np.ndarray
    """The branch of the tree that each cluster is."""
    last_branch: np.ndarray
    """The last branch that each point belongs to."""
    exit_distances: np.ndarray
    """The distance at which each point leaves that branch."""

    @property
    def linking_distances(self) -> np.ndarray:
        """For each cluster, the least distance at which all its points are linked; on one spot, that at its start."""
        distances, clustered = self.tree.end[self.cluster_branches], self.labels >= 0
        np.maximum.at(distances, self.labels[clustered], self.exit_distances[clustered])
        starts = self.tree.start[self.cluster_branches]
        return np.where((distances > 0) | np.isinf(starts), distances, starts)


def hdbscan(
    points: ArrayLike | NetworkPoints,
    *,
    min_size: int = 5,
    min_samples: int | None = None,
    selection: str = "eom",
    min_distance: float = 0,
    progress: Progress = silent,
) -> HierarchicalDensityClustering:
    """Find clusters of differing density: run DBSCAN* at every distance, and keep the clusters that last.

    `min_size` is the smallest cluster. `min_samples` (by default the same) counts the point itself, and smooths the
    density: more makes more noise. `selection` is "eom" for the most stable clusters or "leaf" for the finest.
    Clusters less than `min_distance` apart stay together; only in that way can all the data be one cluster.

    Equally long edges are removed at once, as in the paper, so a point that ties between two clusters joins neither.
    Libraries that remove them one by one put such a point in whichever comes first.

    Time is near n (log n + sqrt(min_samples)) in up to three dimensions, and memory is linear.
    In more dimensions time tends to quadratic, and there are limits: from 1,200,000 places in four dimensions down
    to 120,000 in nine or more.

    Between points on a network, distances run along its lines, both ways, and are infinite between its pieces.
    """
    require_count("min_size", min_size, least=2)
    min_samples = min_size if min_samples is None else min_samples
    require_count("min_samples", min_samples)
    require_distance("min_distance", min_distance)
    require_choice("selection", selection, ("eom", "leaf"))
    if isinstance(points, NetworkPoints):
        graph, (nodes,) = graph_of(points, both_ways=True)
        places = graph.places(nodes)
        require_few_pairs(places, min_samples)
    else:
        places = distinct_places(points)
        require_few_for_dimensions(places)
    progress(0.02)
    if places.weights.sum() < min_samples:
        progress(1)
        return _all_noise(len(places.of_points))

    if isinstance(points, NetworkPoints):
        along = NetworkPlaces(graph, places)
        cores = along.core_distances(min_samples, part(progress, 0.05, 0.35))
        spanning = along.spanning_tree(cores, part(progress, 0.35, 0.75))
    else:
        cores, spanning = NearestPlaces(places, min_samples).reachability_tree(part(progress, 0.05, 0.75))
    hierarchy = SingleLinkage(spanning, places.weights, part(progress, 0.75, 0.88))
    heights = np.concatenate((cores, spanning.lengths))
    tree, branch, exits = _condense(hierarchy, heights, min_size, part(progress, 0.88, 0.96))
    chosen = _select(tree, selection, min_size, min_distance)[branch]
    chosen[(chosen == 0) & (exits >= min_distance)] = NOISE  # the root counts as starting at `min_distance`
    labels, cluster_branches = number_by_size(places, chosen)
    progress(0.98)

    ends = _ends_above_zero(tree, branch, exits)
    strength = np.where(chosen == NOISE, 0, _relative_density(exits, ends[chosen]))
    outlier_score = 1 - _relative_density(exits, _least_below(tree, ends)[branch])
    rows = places.of_points
    progress(1)
    return HierarchicalDensityClustering(
        labels, strength[rows], outlier_score[rows], cores[rows], tree, cluster_branches, branch[rows], exits[rows]
    )


def _all_noise(count: int) -> HierarchicalDensityClustering:
    never, zeros = np.full(count, math.inf), np.zeros(count)
    root = CondensedTree(np.zeros(1, dtype=np.intp), *np.array([[math.inf], [math.inf], [count], [0]]))
    return HierarchicalDensityClustering(
        np.full(count, NOISE), zeros, zeros, never, root, root.parent[:0], zeros.astype(np.intp), never
    )


def _condense(
    hierarchy: SingleLinkage, heights: np.ndarray, min_size: int, progress: Progress
) -> tuple[CondensedTree, np.ndarray, np.ndarray]:
    """The condensed tree, the last branch of each place, and the distance at which the place leaves it.

    A node of the hierarchy falls apart at its height, which for a place is its core distance.
    """
    parent, sizes = hierarchy.parent, hierarchy.sizes
    places = (len(parent) + 1) // 2
    # A node as high as its parent is never a cluster by itself. Skipping it makes tied edges go at once.
    lasts = (heights < heights[parent]) & (sizes >= min_size)
    lasts[-1] = True
    host = nearest_marked(parent, lasts)
    above = host[parent]
    progress(0.4)
    starts_branch = lasts & (np.bincount(above[:-1], lasts[:-1], minlength=len(parent))[above] > 1)
    starts_branch[-1] = True
    tops = np.flatnonzero(starts_branch)[::-1]
    branch_of_node = (len(tops) - np.cumsum(starts_branch))[nearest_marked(parent, starts_branch)]
    progress(0.8)

    branch, exits = branch_of_node[:places], heights[host[:places]]
    parents, size = branch_of_node[above[tops]], sizes[tops]
    start, end = np.append(math.inf, heights[above[tops[1:]]]), np.full(len(tops), math.inf)
    np.minimum.at(end, branch_of_node[lasts], heights[lasts])
    with np.errstate(divide="ignore"):
        shed = np.bincount(branch, sizes[:places] * (1 / exits - 1 / start[branch]), minlength=len(tops))
    passed_on = np.bincount(parents, size * (1 / start - 1 / start[parents]), minlength=len(tops))
    return CondensedTree(parents, start, end, size, shed + passed_on), branch, exits


def _select(tree: CondensedTree, selection: str, min_size: int, min_distance: float) -> np.ndarray:
    """For each branch, the selected branch that it is or lies within, or else NOISE."""
    is_leaf = np.bincount(tree.parent, minlength=len(tree.parent)) == 0
    eligible = is_leaf if selection == "leaf" else _outlasts_descendants(tree)
    eligible[0] = False
    eligible |= (tree.end < min_distance) & (tree.size >= min_size)
    selected = np.where(eligible, np.arange(len(eligible)), NOISE).tolist()
    for branch, parent in enumerate(tree.parent.tolist()):
        if selected[parent] != NOISE:
            selected[branch] = selected[parent]
    return np.array(selected)


def _outlasts_descendants(tree: CondensedTree) -> np.ndarray:
    """Whether each branch is at least as stable as the best choice of clusters within it."""
    parent, stability = tree.parent.tolist(), tree.stability.tolist()
    within = [0.0] * len(parent)
    for branch in range(len(parent) - 1, 0, -1):
        within[parent[branch]] += max(stability[branch], within[branch])
    return tree.stability >= within


def _ends_above_zero(tree: CondensedTree, branch: np.ndarray, exits: np.ndarray) -> np.ndarray:
    """The last distance above 0 at which each branch starts, sheds points or ends.

    Stacked points are infinitely dense. Measured against them, every other point would score as a total outlier.
    """
    ends = np.where(tree.end > 0, tree.end, tree.start)
    np.minimum.at(ends, branch[exits > 0], exits[exits > 0])
    return ends


def _least_below(tree: CondensedTree, values: np.ndarray) -> np.ndarray:
    """For each branch, the least value of itself and its descendants."""
    parent, least = tree.parent.tolist(), values.tolist()
    for branch in range(len(parent) - 1, 0, -1):
        least[parent[branch]] = min(least[parent[branch]], least[branch])
    return np.array(least)


def _relative_density(distances: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """1 / distance as a share of 1 / reference, up to 1."""
    return np.divide(reference, distances, out=np.ones(len(distances)), where=distances > reference)
