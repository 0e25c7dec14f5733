"""Points with a load, in a spatial order, shared among given centres or among free ones."""

from __future__ import annotations

import heapq
import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ..base.checks import InputError, Phrase
from ..base.progress import Progress, part
from ..spaces.globe import Globe
from .costs import Costs
from .exchange import Zones
from .loads import Limits, Loads, same_limits
from .packing import first_count_that_fits, repacked
from .transport import transport
from .zoning import Planner

# The square of the number of given centres, times the share of the load that has to move: a run of some minutes.
MOST_MOVES = 9_000_000


@dataclass(frozen=True, eq=False)
class Demands:
    """What is asked of the clusters."""

    loads: Loads
    clusters: int | None
    low: float
    high: float
    capacities: np.ndarray | None
    """Of given centres. Without them, the loads are to be as equal as the search can make them."""
    random: np.random.RandomState
    globe: Globe | None

    def center_limits(self, centers: int) -> Limits:
        if self.capacities is None and len(self.loads.weights) < centers:
            return same_limits(centers, 0, self.loads.weights.min())
        if self.capacities is None:
            return self.loads.even_limits(centers)
        return self.loads.center_limits(self.low, self.capacities)


def share_out(
    points: np.ndarray, centers: np.ndarray, costs: Costs, demands: Demands, progress: Progress
) -> np.ndarray:
    """The given centre of each point."""
    if demands.capacities is None and not len(points):
        return np.empty(0, np.intp)
    weights, limits = demands.loads.weights, demands.center_limits(len(centers))
    nearest = costs.cheapest(None, part(progress, 0, 0.05))
    misfits = limits.misfit(np.bincount(nearest, weights, len(centers)))
    if not misfits.any():
        return nearest
    _require_few_moves(len(centers), float(np.sqrt(misfits).sum() / 2 / weights.sum()))
    zones = share_within(points, weights, centers, costs, limits, demands.random, part(progress, 0.05, 0.85))
    if zones.indivisible:
        if demands.capacities is not None:
            zones = repacked(zones, part(progress, 0.85, 0.9))
            if zones.misfit:
                raise demands.loads.no_packing()
        zones.tighten(part(progress, 0.9, 1))
    return zones.labels


def _require_few_moves(centers: int, share: float) -> None:
    if centers**2 * share > MOST_MOVES:
        reason = Phrase(
            "With {count} centres, at most {most}% of the load can be moved away from its nearest centre, and these "
            "limits would move about {share}%. Loosen the limits, or work on one part of the area at a time.",
            count=centers,
            most=float(f"{100 * MOST_MOVES / centers**2:.2g}"),
            share=float(f"{100 * share:.2g}"),
        )
        raise InputError(reason)


def share_within(
    points: np.ndarray,
    weights: np.ndarray,
    centers: np.ndarray,
    costs: Costs,
    limits: Limits,
    random: np.random.RandomState,
    progress: Progress,
) -> Zones:
    """The cheapest zones of given centres. Only unequal weights can leave a misfit, or room to improve."""
    # Where loads are to be equal, a point may outweigh a share. It still fills only one cluster.
    labels = transport(costs, np.minimum(weights, limits.high.max()), limits, part(progress, 0, 0.9))[0]
    zones = Zones(points, weights, labels, limits, random, centers=centers, costs=costs)
    if zones.indivisible:
        zones.repair(part(progress, 0.9, 1))
    return zones


def divide(points: np.ndarray, demands: Demands, progress: Progress) -> Zones:
    """The clusters, where the centres are free."""
    loads, clusters, low, high = demands.loads, demands.clusters, demands.low, demands.high
    planner = Planner(demands.random, demands.globe)
    if clusters and not low:
        clusters = min(clusters, len(points))
    if clusters and not low and high == math.inf:
        zones = planner.draft(points, loads.weights, loads.even_limits(clusters), part(progress, 0, 0.6))
        return planner.refine(zones, part(progress, 0.6, 1))

    counts: Sequence[int] = loads.cluster_counts(clusters, low, high)
    least, most = max(float(loads.least(low)), loads.weights.min()), float(loads.most(high))
    if high == math.inf:
        counts = counts[::-1]
    elif low:
        counts = heapq.nsmallest(3, counts, key=lambda count: abs(loads.total / count - (least + most) / 2))

    def draft(count: int, progress: Progress) -> Zones:
        zones = planner.draft(points, loads.weights, same_limits(count, least, most), part(progress, 0, 0.9))
        # One cluster more or less is better than a scrambled map.
        return repacked(zones, part(progress, 0.9, 1)) if count == counts[-1] else zones

    zones = first_count_that_fits(counts, draft, part(progress, 0, 0.6))
    if zones.misfit:
        raise loads.no_packing()
    return planner.refine(zones, part(progress, 0.6, 1))
