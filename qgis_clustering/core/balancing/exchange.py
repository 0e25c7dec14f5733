"""Clusters with limits on their loads, improved by redrawing the border between two of them at a time."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, nth, silent
from ..base.vectors import squared_lengths
from ..centers.steps import means
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .borders import goes_second
from .costs import Costs, SquaredDistances
from .loads import Limits

# A pair whose inertia falls by less than this share is not looked at again.
_LEAST_GAIN = 1e-3
_MOST_SWEEPS = 60
_MOST_ROUNDS = 30
# Repair gives up after this many sweeps in a row that gain next to nothing.
_PATIENCE = 12
_POINTS_AT_ONCE = 200_000
_PAIRS_AT_ONCE = 4_000


class Zones:
    """Points of positive weight in clusters. Without given `centers`, none is empty and each is centred on its mean."""

    def __init__(
        self,
        points: np.ndarray,
        weights: np.ndarray,
        labels: np.ndarray,
        limits: Limits,
        random: np.random.RandomState,
        globe: Globe | None = None,
        centers: np.ndarray | None = None,
        costs: Costs | None = None,
    ) -> None:
        """`costs` to the given centres take the place of squared distances. The map then only says who is near."""
        self.points, self.weights = points, weights
        self.limits, self.random, self.globe = limits, random, globe
        self.fixed = centers is not None
        self.indivisible = weights.min() < weights.max()
        self.labels = labels.copy() if self.fixed else _with_none_empty(labels, weights, len(limits))
        self.loads = np.bincount(self.labels, weights, len(limits))
        self.centers = means(points, weights, self.labels, len(limits), globe) if centers is None else centers
        self.costs = costs or SquaredDistances(points, self.centers)  # free centres move within their array

    @property
    def inertia(self) -> float:
        return float((self.weights * squared_lengths(self.points - self.centers[self.labels])).sum())

    @property
    def misfit(self) -> float:
        """Zero when every load is within its limits."""
        return float(self.limits.misfit(self.loads).sum())

    def relabeled(self, labels: np.ndarray) -> Zones:
        given = (self.centers, self.costs) if self.fixed else (None, None)
        return Zones(self.points, self.weights, labels, self.limits, self.random, self.globe, *given)

    def repair(self, progress: Progress = silent) -> None:
        """Bring the loads within the limits, by pairing each cluster that breaks one with a cluster that can help.

        With equal weights every such exchange helps, so this succeeds whenever the totals allow it.
        """
        sweep = failures = 0
        while failures < _PATIENCE and (before := self.misfit) > 0:
            self._sweep(self._helpful_pairs(4 + 2 * failures), nth(progress, sweep, 4))
            stalled = self.indivisible and self.misfit > before * 0.99
            sweep, failures = sweep + 1, failures + 1 if stalled else 0
        progress(1)

    def tighten(self, progress: Progress = silent) -> None:
        """Redraw the borders between neighbours until none gains much. The misfit never grows."""
        restless = np.ones(len(self.limits), dtype=bool)
        for sweep in range(_MOST_SWEEPS):
            pairs = self._neighbor_pairs()
            restless = self._sweep(pairs[restless[pairs].any(axis=1)], nth(progress, sweep, 4))
            if not restless.any():
                break
        progress(1)

    def _neighbor_pairs(self) -> np.ndarray:
        """Each cluster with those whose centres are nearest to its own, or to a sample of its points."""
        clusters = len(self.limits)
        tree = build_tree(self.centers)
        sample = self.random.randint(len(self.points), size=min(len(self.points), 30 * clusters, 200_000))
        of_centers = nearest(tree, self.centers, min(clusters, 7))[1]
        of_points = nearest(tree, self.points[sample], min(clusters, 2))[1]
        pairs = np.vstack((_pairs(np.arange(clusters), of_centers), _pairs(self.labels[sample], of_points)))
        pairs = pairs[pairs[:, 0] != pairs[:, 1]]
        codes = np.unique(pairs.min(axis=1) * clusters + pairs.max(axis=1))
        return self.random.permutation(np.column_stack(np.divmod(codes, clusters)))

    def _helpful_pairs(self, count: int) -> np.ndarray:
        """Each cluster with too much or too little, with the nearest `count` that have room or load to spare."""
        low, high, loads = self.limits.low, self.limits.high, self.loads
        pairs = [np.empty((0, 2), dtype=np.intp)]
        for needs, helps in ((loads > high, loads < high), (loads < low, loads > low)):
            needy, helpers = np.flatnonzero(needs), np.flatnonzero(helps)
            if len(needy) and len(helpers):
                near = nearest(build_tree(self.centers[helpers]), self.centers[needy], min(count, len(helpers)))[1]
                pairs.append(_pairs(needy, helpers[near]))
                # Where many are in need, they all have the same nearest helpers. So let the helpers choose too.
                if len(needy) > count:
                    near = nearest(build_tree(self.centers[needy]), self.centers[helpers], 1)[1]
                    pairs.append(_pairs(helpers, needy[near]))
        return np.vstack(pairs)

    def _sweep(self, pairs: np.ndarray, progress: Progress) -> np.ndarray:
        """Redraw the pairs' borders, in rounds in which no cluster comes twice. Returns which clusters gained."""
        gained = np.zeros(len(self.limits), dtype=bool)
        at_once = int(np.clip(_POINTS_AT_ONCE * len(self.limits) // (2 * len(self.points)), 1, _PAIRS_AT_ONCE))
        total = len(pairs)
        for _ in range(_MOST_ROUNDS):
            if not len(pairs):
                break
            chosen = _disjoint(pairs, len(self.limits))
            for start in range(0, len(chosen), at_once):
                batch = pairs[chosen[start : start + at_once]]
                gained[batch[self._redraw(batch)]] = True
                progress(1 - (len(pairs) - start) / total)
            pairs = np.delete(pairs, chosen, axis=0)
        return gained

    def _redraw(self, pairs: np.ndarray) -> np.ndarray:
        """Give disjoint pairs their best borders: least misfit, then least inertia. Returns which gained much."""
        clusters = pairs.ravel()
        seats = np.full(len(self.limits), -1, dtype=np.int32)
        seats[clusters] = np.arange(len(clusters))
        rows = np.flatnonzero((seats >= 0)[self.labels])
        old = seats[self.labels[rows]].astype(np.intp)
        costs, weights, pair = self.costs.take(rows), self.weights[rows], old >> 1
        to_first, to_second = (costs.paired(side[pair]) for side in pairs.T)
        lean = to_first - to_second
        limits = self.limits.of(clusters)
        new = 2 * pair + goes_second(pair, lean, weights, limits, self.indivisible)

        loads = np.bincount(new, weights, len(clusters))
        mended = (limits.misfit(self.loads[clusters]) - limits.misfit(loads)).reshape(-1, 2).sum(axis=1)
        gain = np.bincount(pair, (new - old) * lean * weights, len(pairs))
        inertia = np.bincount(pair, np.where(old & 1, to_second, to_first) * weights, len(pairs))
        better = (mended > 0) | ((mended == 0) & (gain > 0))
        if not self.fixed:
            better &= (loads > 0).reshape(-1, 2).all(axis=1)
        new = np.where(better[pair], new, old)
        self.labels[rows] = clusters[new]
        self.loads[clusters] = np.where(np.repeat(better, 2), loads, self.loads[clusters])
        if not self.fixed:
            self.centers[clusters] = means(self.points.take(rows, axis=0), weights, new, len(clusters), self.globe)
        return better & ((mended > 0) | (gain > _LEAST_GAIN * inertia))


def _with_none_empty(labels: np.ndarray, weights: np.ndarray, clusters: int) -> np.ndarray:
    """The labels, with one point moved to each empty cluster from the most loaded ones."""
    loads = np.bincount(labels, weights, clusters)
    empty, labels = np.flatnonzero(loads == 0), labels.copy()
    if len(empty):
        spare = np.delete(np.arange(len(labels)), np.unique(labels, return_index=True)[1])
        labels[spare[np.lexsort((-weights[spare], -loads[labels[spare]]))[: len(empty)]]] = empty
    return labels


def _disjoint(pairs: np.ndarray, clusters: int) -> np.ndarray:
    """The indices of many pairs that share no cluster, earlier pairs preferred."""
    chosen, free, left = [], np.ones(clusters, dtype=bool), np.arange(len(pairs))
    earliest = np.empty(clusters, dtype=np.intp)
    for _ in range(4):
        earliest[pairs[left[::-1]].ravel()] = np.repeat(left[::-1], 2)  # the last write wins
        chosen.append(left[(earliest[pairs[left]] == left[:, None]).all(axis=1)])
        free[pairs[chosen[-1]]] = False
        left = left[free[pairs[left]].all(axis=1)]
    return np.concatenate(chosen)


def _pairs(clusters: np.ndarray, partners: np.ndarray) -> np.ndarray:
    """Each cluster with each of its row of partners, all first partners first."""
    return np.column_stack((np.tile(clusters, partners.shape[1]), partners.T.ravel()))
