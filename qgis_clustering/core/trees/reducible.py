"""Merging in rounds, for the linkages that are reducible (Bruynooghe 1977; Murtagh 1983).

Under those, two clusters that are each other's nearest never merge into one that is nearer to a third than both were.
So any such pair may merge at any time, and all of them at once, and the hierarchy is that of the textbook loop.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from typing import Callable, NamedTuple

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import breadth_first_order

from ..base.graphs import greedy_matching
from ..base.parallel import each, pieces
from ..base.progress import Progress, standing_at
from ..base.runs import equal_keys
from ..spaces.neighbors import build_tree, nearest, query_pieces
from .edges import Edges, joined

# Lance and Williams' formula: the distances to a union, from those to its two sides and the share of the second.
Update = Callable[[np.ndarray, np.ndarray, np.ndarray], np.ndarray]

FIRST_NEIGHBORS = 6
# In more dimensions than this, the bounds that spare a round most of its work are weak once clusters have grown,
BOUNDED_DIMENSIONS = 5
# so rounds stop when a matrix can hold the clusters. This one takes 128 MB.
LARGEST_MATRIX = 4000
# A round searches on until this share of the clusters know their nearest. The others can wait.
SURE_SHARE = 0.5
# Pairs over this many times as far apart as the nearest neighbour of one side seldom merge in the same round.
LOOK_AHEAD = 1.3


class Clusters(ABC):
    """The clusters that are left, in the order of their lowest places. A subclass adds one linkage."""

    def __init__(self, coordinates: np.ndarray, weights: np.ndarray) -> None:
        self.centers, self.weights = coordinates.copy(), weights.copy()
        self.places = np.arange(len(weights))

    def __len__(self) -> int:
        return len(self.places)

    @abstractmethod
    def distances(self, first: np.ndarray, second: np.ndarray, limits: np.ndarray) -> np.ndarray:
        """The linkage distance of each pair. Where it exceeds its limit, any value that does will do."""

    @abstractmethod
    def least_distances(self, clusters: np.ndarray, gaps: np.ndarray, lightest: float) -> np.ndarray:
        """A lower bound on the distance from each cluster to any at least its gap away and as heavy as `lightest`."""

    @abstractmethod
    def distances_to_union(self, pairs: Edges, others: np.ndarray, limits: np.ndarray) -> np.ndarray:
        """`distances` from what each pair would merge into, to another cluster."""

    def tiers(self) -> list[np.ndarray]:
        """Sets of clusters to search one by one, where that makes `least_distances` tighter."""
        return [np.arange(len(self))]

    def gaps(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """The vectors between centres."""
        return self.centers.take(second, axis=0) - self.centers.take(first, axis=0)

    def shares(self, pairs: Edges) -> np.ndarray:
        """The part that the second cluster of each pair has in their union."""
        return self.weights[pairs.second] / (self.weights[pairs.first] + self.weights[pairs.second])

    def merge(self, pairs: Edges, kept: np.ndarray) -> None:
        """Let the first cluster of each pair take in the second. `kept` lists all but those second ones."""
        self.centers[pairs.first] += self.gaps(pairs.first, pairs.second) * self.shares(pairs)[:, None]
        self.weights[pairs.first] += self.weights[pairs.second]
        self.centers, self.weights, self.places = self.centers.take(kept, axis=0), self.weights[kept], self.places[kept]


class _Links(NamedTuple):
    """From each cluster, a link to every cluster that is nearer than its horizon."""

    pairs: Edges
    horizons: np.ndarray


class _Tier:
    def __init__(self, clusters: Clusters, members: np.ndarray) -> None:
        self.members, self.lightest = members, clusters.weights[members].min()
        self.tree = build_tree(clusters.centers.take(members, axis=0))


def merge_in_rounds(clusters: Clusters, progress: Progress, until: int = 1, up_to: float = math.inf) -> Edges:
    """Merge until at most `until` clusters are left, or no two are within `up_to`. A round merges about a quarter."""
    total, rounds = len(clusters), []
    heights = np.zeros(total)
    while len(clusters) > until:
        waiting = standing_at(progress, 1 - len(clusters) / total)
        links = _near_links(clusters, waiting)
        if links.pairs.lengths.min() > up_to:
            break
        guess = _greedy_pairs(links, waiting)
        pairs = guess.take(np.flatnonzero(_are_proven(guess, links, clusters, waiting)))
        first, second = clusters.places[pairs.first], clusters.places[pairs.second]
        # Rounding must not put a merge below one that it builds on.
        heights[first] = np.maximum(pairs.lengths, np.maximum(heights[first], heights[second]))
        rounds.append(Edges(first, second, heights[first]))
        clusters.merge(pairs, np.delete(np.arange(len(clusters)), pairs.second))
        waiting(1)
    return joined(rounds).by_length()


def merge_by_matrix(clusters: Clusters, matrix: np.ndarray, update: Update, progress: Progress) -> Edges:
    """The textbook loop, for the last few clusters. It uses up them and their matrix, whose diagonal is infinite."""
    merges, least = [], matrix.min(axis=1)
    for done in range(len(matrix) - 1):
        progress(done / len(matrix))
        first = np.array([least.argmin()])
        second = matrix[first].argmin(axis=1)
        lose_nearest = np.flatnonzero((np.minimum(matrix[first], matrix[second])[0] == least) & (least < math.inf))
        pair = Edges(first, second, matrix[first, second])
        matrix[first] = update(matrix[first], matrix[second], clusters.shares(pair))
        matrix[:, first] = matrix[first].T
        matrix[second] = matrix[:, second] = math.inf
        np.minimum(least, matrix[first][0], out=least)
        least[lose_nearest] = matrix[lose_nearest].min(axis=1)
        clusters.weights[first] += clusters.weights[second]
        merges.append(pair)
    first, second, heights = joined(merges)
    return Edges(clusters.places[first], clusters.places[second], np.maximum.accumulate(heights))


def _near_links(clusters: Clusters, progress: Progress) -> _Links:
    """Search among ever more of the nearest centres, until enough clusters have a link, and the nearest pair does."""
    tiers = [_Tier(clusters, members) for members in clusters.tiers()]
    horizons, shortest = np.empty(len(clusters)), np.full(len(clusters), math.inf)
    unsure = np.concatenate([tier.members[tier.tree.indices] for tier in tiers])
    count, parts = FIRST_NEIGHBORS, []
    rank = int(SURE_SHARE * (len(clusters) - 1))

    def search(rows: slice) -> Edges:
        sources = unsure[rows]
        found = [_nearest_centers(clusters, tier, sources, count) for tier in tiers]
        targets, distances, bounds = map(np.column_stack, zip(*found))
        horizon = bounds.min(axis=1)
        least = distances.min(axis=1)
        shortest[sources] = np.where(least <= horizon, least, math.inf)
        horizons[sources] = horizon = np.minimum(horizon, LOOK_AHEAD * least)
        row, column = np.nonzero(distances <= horizon[:, None])
        return Edges(sources[row], targets[row, column], distances[row, column])

    while len(unsure):
        parts += each(search, query_pieces(tiers[0].tree, len(unsure), 2 * count * len(tiers)), progress)
        enough = np.partition(shortest, rank)[rank]
        unsure = unsure[(shortest[unsure] == math.inf) & (horizons[unsure] < enough)]
        count *= 3
    return _Links(joined(parts), horizons)


def _nearest_centers(
    clusters: Clusters, tier: _Tier, sources: np.ndarray, count: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each source: the tier's clusters with the nearest centres, their distances, and a bound for its others."""
    gaps, found = nearest(tier.tree, clusters.centers.take(sources, axis=0), min(count + 1, tier.tree.n))
    targets, horizons = tier.members[found], np.full(len(gaps), math.inf)
    if count + 1 < tier.tree.n:
        horizons = clusters.least_distances(sources, gaps[:, -1], tier.lightest)
    is_other = targets != sources[:, None]
    row = np.nonzero(is_other)[0]
    distances = np.full(targets.shape, math.inf)
    distances[is_other] = clusters.distances(sources[row], targets[is_other], horizons[row])
    return targets, distances, horizons


def _greedy_pairs(links: _Links, progress: Progress) -> Edges:
    """Go through the links from the shortest, and pair the clusters that are both still free.

    That gives all reciprocal nearest pairs, and a guess at those that become so once the earlier ones have merged.
    Without the guess, gaps that grow along a line would merge one pair in a round.
    """
    count = len(links.horizons)
    seen_from_both = np.flatnonzero(links.pairs.lengths <= links.horizons[links.pairs.second])
    sources, targets, heights = links.pairs.take(seen_from_both)
    pairs = Edges(np.minimum(sources, targets), np.maximum(sources, targets), heights)
    pairs = pairs.take(equal_keys(pairs.first.astype(np.int64) * count + pairs.second, count**2).firsts)
    progress(0)
    pairs = pairs.by_length()
    return pairs.take(greedy_matching(count, pairs.first, pairs.second, progress))


def _are_proven(guess: Edges, links: _Links, clusters: Clusters, progress: Progress) -> np.ndarray:
    """Whether each pair is reciprocal once the proven pairs before it have merged.

    A rival is a cluster nearer to one of the pair than its partner is. Each rival must be in a proven pair, whose
    union is no longer nearer.
    """
    unpaired = len(guess.lengths)
    pair_of = np.full(len(clusters), unpaired)
    pair_of[guess.first] = pair_of[guess.second] = np.arange(unpaired)
    sources, targets, distances = links.pairs
    heights = np.append(guess.lengths, 0)[pair_of[sources]]
    rivals = np.flatnonzero(distances < heights)
    sources, heights = sources[rivals], heights[rivals]
    pair, rival_pair = pair_of[sources], pair_of[targets[rivals]]
    earlier = np.flatnonzero(rival_pair < pair)

    def moves_away(rows: slice) -> np.ndarray:
        link = earlier[rows]
        return clusters.distances_to_union(guess.take(rival_pair[link]), sources[link], heights[link]) >= heights[link]

    gone = earlier[np.concatenate(each(moves_away, pieces(len(earlier), 4), progress))]
    # A rival that stays is as bad as one without a pair. Failure spreads from those to all that relied on them.
    relies_on = np.full(len(pair), unpaired)
    relies_on[gone] = rival_pair[gone]
    spreads = coo_matrix((np.ones(len(pair)), (relies_on, pair)), shape=(unpaired + 1, unpaired + 1))
    is_proven = np.ones(unpaired + 1, dtype=bool)
    is_proven[breadth_first_order(spreads.tocsr(), unpaired, return_predecessors=False)] = False
    return is_proven[:-1]
