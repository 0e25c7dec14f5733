"""Compact districts of equal load, each in one piece."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, as_points, require_count, require_distance
from ..base.labels import Clustering
from ..base.progress import Progress, part, silent
from ..base.seeds import seeded
from ..spaces.adjacency import Adjacency
from ..spaces.attributes import blend
from ..spaces.globe import Globe
from .dividing import divide
from .moves import Goal
from .rows import ROUNDING, Rows, as_rows


@dataclass(frozen=True, eq=False)
class Districts(Clustering):
    deviations: np.ndarray
    """How far each district's load is above or below an equal share, in percent."""
    bridges: np.ndarray
    """(b, 2): the pairs of rows that were linked to join islands to the rest."""

    @property
    def deviation(self) -> float:
        """That of the worst district."""
        return float(np.abs(self.deviations).max(initial=0))


class HeavyRowsError(InputError):
    """The tolerance was not met. The `rows` have `loads` above the limit, heaviest first. A stack is listed once."""

    def __init__(self, phrase: Phrase, rows: Rows, limit: float) -> None:
        super().__init__(phrase)
        heavy = np.argsort(-rows.areas.loads, kind="stable")[: np.count_nonzero(rows.areas.loads > limit)]
        self.rows, self.loads = np.unique(rows.area, return_index=True)[1][heavy], rows.areas.loads[heavy]


def districts(
    points: ArrayLike,
    *,
    clusters: int,
    weights: ArrayLike | None = None,
    tolerance: float = 1,
    adjacency: Adjacency | None = None,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Districts:
    """Districts whose sums of `weights` are within `tolerance` percent of an equal share, with short borders.

    For polygons, give their centroids and their `adjacency`. Otherwise the rows are points, and those on one spot
    stay together. A border's length is the number of pairs of neighbours that it parts.

    The answer always keeps the tolerance. To find one is a hard puzzle where a district has only a few rows, so a
    refusal says whether there is none, or whether none was found. Time and memory are about linear.
    """
    require_count("clusters", clusters)
    require_distance("tolerance", tolerance)
    array = as_points(points)
    if not len(array):
        return Districts(np.empty(0, dtype=np.intp), np.empty(0), np.empty((0, 2), dtype=np.intp))
    rows = as_rows(array, blend(array, array[:, :0], 0), weights, adjacency, globe, part(progress, 0, 0.2))
    rows.require_areas(clusters)
    goal = _goal(rows, clusters, tolerance)
    labels = divide(rows.areas, clusters, goal, seeded(seed), part(progress, 0.2, 1))
    loads = np.bincount(labels, rows.areas.loads)
    deviations = 100 * (loads / loads.mean() - 1)
    if goal.excess(loads).any():
        text = Phrase(
            "No districts were found that are all within {tolerance}% of an equal share, {share}. In the best that "
            "were found, one is {deviation}% off. Raise TOLERANCE above that, lower CLUSTERS, or use smaller areas.",
            tolerance=tolerance,
            share=round(loads.mean(), 2),
            deviation=_rounded_up(np.abs(deviations).max()),
        )
        # One step of such a row takes a district from one limit to beyond the other.
        raise HeavyRowsError(text, rows, max(goal.most - goal.least, rows.areas.loads.min()))
    numbered = rows.numbered(labels)
    in_order = np.empty(clusters)
    in_order[numbered] = deviations[labels[rows.area]]
    progress(1)
    return Districts(numbered, in_order, rows.bridges)


def _goal(rows: Rows, clusters: int, tolerance: float) -> Goal:
    """Refuses what arithmetic rules out."""
    loads = rows.areas.loads
    total, slack = float(loads.sum()), tolerance / 100 + ROUNDING
    if not total:
        raise InputError(Phrase("All the weights are 0, so there is nothing to share. Choose another WEIGHT_FIELD."))
    share = total / clusters
    goal = Goal(share * (1 - slack), share * (1 + slack), link_cost=1, spread_cost=0)
    if loads.max() > goal.most:
        text = Phrase(
            "An equal share is {total} / {clusters} = {share}, but one polygon or spot alone has {load}, which is "
            "{deviation}% more. Lower CLUSTERS to {fitting} or less, raise TOLERANCE, or use smaller areas.",
            total=total,
            clusters=clusters,
            share=round(share, 2),
            load=loads.max(),
            deviation=_rounded_up(100 * (loads.max() / share - 1)),
            fitting=math.floor(total * (1 + slack) / loads.max()),
        )
        raise HeavyRowsError(text, rows, goal.most)
    if (loads != loads.round()).any():
        return goal
    goal = replace(goal, least=float(math.ceil(goal.least)), most=float(math.floor(goal.most)))
    if not goal.least <= share <= goal.most:
        text = Phrase(
            "An equal share is {total} / {clusters} = {share}. Loads are whole numbers, so some district is at least "
            "{deviation}% off. Raise TOLERANCE to that or more.",
            total=total,
            clusters=clusters,
            share=round(share, 2),
            deviation=_rounded_up(100 * max(share % 1, -share % 1) / share),
        )
        raise InputError(text)
    return goal


def _rounded_up(percent: float) -> float:
    return math.ceil(100 * percent - 1e-9) / 100
