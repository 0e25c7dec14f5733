"""Compact clusters within limits: found on a small sample of the points, then refined on ever larger ones."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np

from ..base.progress import Progress, nth_of, part, silent
from ..base.runs import equal_values, order_within
from ..base.vectors import dots
from ..centers.steps import means, nearest_centers, spread_centers
from ..spaces.globe import Globe
from .cycles import pass_around
from .exchange import Zones
from .loads import Limits, even_sample, fair_share, same_limits

# Each sample is this many times smaller than the next, down to so many points, in all and for each cluster.
_COARSER = 4
_FEWEST_POINTS = 800
_FEWEST_PER_CLUSTER = 20
# Rings move one point per cluster at a time, which is worth it in small clusters. They are sought region by region.
_RING_CLUSTER_SIZE = 300
_REGION_CLUSTERS = 64
_REGION_POINTS = 40_000
_LEAST_RING_GAIN = 1e-4
# Among so few points, rings alone are quicker than redrawing the borders first.
_FEW_POINTS = 200


@dataclass(frozen=True)
class Planner:
    """Makes clusters that all have the same limits. The points must be in a spatial order."""

    random: np.random.RandomState
    globe: Globe | None

    def draft(self, points: np.ndarray, weights: np.ndarray, limits: Limits, progress: Progress) -> Zones:
        """Clusters in good places, but with rough borders. Only unequal weights can leave a misfit."""
        clusters, size = len(limits), len(points) / len(limits)
        smallest = max(_FEWEST_PER_CLUSTER, _FEWEST_POINTS / clusters)
        if size >= 2 * smallest:
            share = math.ceil(max(smallest, size / _COARSER))
        elif (weights != 1).any():
            share = math.ceil(size)
        else:
            return self._best_start(points, limits, progress)
        # However heavy a point is, it fills only one cluster.
        bulk = np.minimum(weights, fair_share(weights, clusters))
        sample, blocks = even_sample(bulk, share * clusters)
        low, high = np.round(np.array((limits.low[0], limits.high[0])) * len(sample) / bulk.sum())
        sample_limits = same_limits(clusters, min(max(low, 1), share), max(high, share))
        coarse = self.draft(points[sample], np.ones(len(sample)), sample_limits, part(progress, 0, 0.4))
        coarse = self.refine(coarse, part(progress, 0.4, 0.9))
        return self._repaired(points, weights, coarse.labels[blocks], limits, part(progress, 0.9, 1))

    def _repaired(
        self, points: np.ndarray, weights: np.ndarray, labels: np.ndarray, limits: Limits, progress: Progress = silent
    ) -> Zones:
        zones = Zones(points, weights, labels, limits, self.random, self.globe)
        if zones.indivisible and zones.misfit:
            # Neighbours first: a heavy point that repair sends far is hard to bring back.
            zones.tighten(part(progress, 0, 0.7))
        zones.repair(part(progress, 0.7, 1))
        return zones

    def refine(self, zones: Zones, progress: Progress) -> Zones:
        """The same clusters with better borders."""
        clusters = len(zones.limits)
        if zones.indivisible or len(zones.points) > _RING_CLUSTER_SIZE * clusters:
            zones.tighten(progress)
            return zones
        if len(zones.points) <= _FEW_POINTS:
            labels = pass_around(zones.points, zones.labels, zones.limits, _LEAST_RING_GAIN, self.globe)
            progress(1)
            return zones.relabeled(labels)
        passes = 1 if clusters <= _REGION_CLUSTERS else 3
        zones.tighten(part(progress, 0, 0.3))
        for step in range(passes):
            zones = self._turn_rings(zones, nth_of(part(progress, 0.3, 1), step, passes))
        return zones

    def _best_start(self, points: np.ndarray, limits: Limits, progress: Progress) -> Zones:
        """Halving suits tight limits, and k-means++ loose ones. Where tries are cheap, take the best of both."""
        clusters, ones = len(limits), np.ones(len(points))
        useful = 2 + len(points) // 50 if clusters > 1 else 1
        tries = min(useful, 12_000 // len(points), 600 // clusters, 10)
        if tries <= 1:
            labels = self._halve(points, clusters, part(progress, 0, 0.9))
            return self._repaired(points, ones, labels, limits, part(progress, 0.9, 1))

        def attempt(number: int) -> Zones:
            if number % 2:
                labels = nearest_centers(points, spread_centers(points, ones, clusters, self.random))[0]
            else:
                labels = self._halve(points, clusters)
            zones = self._repaired(points, ones, labels, limits)
            return self.refine(zones, nth_of(progress, number, tries))

        return min(map(attempt, range(tries)), key=lambda zones: zones.inertia)

    def _halve(self, points: np.ndarray, parts: int, progress: Progress = silent) -> np.ndarray:
        """Labels for `parts` pieces whose counts differ by at most one: cut every piece across, again and again."""
        ones, piece = np.ones(len(points)), np.zeros(len(points), dtype=np.intp)
        # Piece i is to become the parts from bounds[i] up to bounds[i + 1].
        bounds, depth = np.array([0, parts], np.int64), (parts - 1).bit_length()
        for level in range(depth):
            pieces = len(bounds) - 1
            offsets = points - means(points, ones, piece, pieces).take(piece, axis=0)
            along = dots(offsets, self.random.normal(size=(pieces, points.shape[1]))[piece])
            # One step of 2-means turns the random axis towards the long one, and leaves tries different.
            axes = means(offsets * np.sign(along)[:, None], ones, piece, pieces)
            order = order_within(piece, dots(offsets, axes.take(piece, axis=0)))
            bounds = np.union1d(bounds, (bounds[:-1] + bounds[1:]) // 2)
            piece[order] = np.repeat(np.arange(len(bounds) - 1), np.diff(bounds * len(points) // parts))
            progress((level + 1) / depth)
        return piece

    def _turn_rings(self, zones: Zones, progress: Progress) -> Zones:
        """Turn the rings within regions of neighbouring clusters, which are drawn anew each time."""
        labels = zones.labels.copy()
        regions = self._halve(zones.centers, math.ceil(len(zones.limits) / _REGION_CLUSTERS))
        groups = equal_values(regions[labels])
        for number, rows in enumerate(np.split(groups.order, groups.starts[1:])):
            if len(rows) <= _REGION_POINTS:
                clusters, local = np.unique(labels[rows], return_inverse=True)
                limits = zones.limits.of(clusters)
                labels[rows] = clusters[pass_around(zones.points[rows], local, limits, _LEAST_RING_GAIN, self.globe)]
            progress((number + 1) / len(groups))
        return zones.relabeled(labels)
