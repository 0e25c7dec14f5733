"""Regions: clusters of neighbours that are alike, each in one piece."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, as_points, require_choice, require_count, require_distance
from ..base.labels import Clustering
from ..base.progress import Progress, part, silent
from ..base.seeds import seeded
from ..spaces.adjacency import Adjacency
from ..spaces.attributes import blend
from ..spaces.globe import Globe
from ..trees.cuts import cut_by_count
from ..trees.edges import Edges
from .areas import Areas
from .dividing import divide
from .growing import most_regions
from .likeness import improved, merged, quick_merges
from .moves import Goal
from .rows import ROUNDING, as_rows
from .skater import skater_merges
from .ward import ward_merges

METHODS = ("best", "ward", "skater")
# The curve goes on to twice the number of regions, and at least this far.
SHORTEST_CURVE = 20
# Max-p tries to divide the map evenly if that promises this many times as many regions.
WORTH_DIVIDING = 1.02


@dataclass(frozen=True, eq=False)
class Regions(Clustering):
    explained: float
    """The share of the sum of squares that lies between the regions. NaN if no attribute varies."""
    curve: np.ndarray
    """What 1, 2, 3... regions explain, by SKATER if that is the method, or else by Ward's linkage alone."""
    bridges: np.ndarray
    """(b, 2): the pairs of rows that were linked to join islands to the rest."""


def regions(
    points: ArrayLike,
    *,
    attributes: ArrayLike | None = None,
    clusters: int | None = None,
    min_load: float | None = None,
    weights: ArrayLike | None = None,
    method: str = "best",
    adjacency: Adjacency | None = None,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Regions:
    """Regions whose rows are alike in the z-scores of `attributes`, which has a column for each.

    For polygons, give their centroids and their `adjacency`. Otherwise the rows are points, and those on one spot
    stay together. Location counts only if no attribute varies: the regions are then compact.

    With `min_load`, each region has at least that sum of `weights`, and without `clusters` there are as many as
    are found to fit. The weights do not count in how alike rows are. Time and memory are about linear.
    """
    _check(clusters, min_load, method)
    array = as_points(points)
    table = np.empty((len(array), 0)) if attributes is None else as_points(attributes)
    if len(table) != len(array):
        raise InputError(f"attributes must have {len(array)} rows, one for each point, not {len(table)}")
    if not len(array):
        return Regions(np.empty(0, dtype=np.intp), math.nan, np.empty(0), np.empty((0, 2), dtype=np.intp))
    varies = bool((table != table[0]).any())
    rows = as_rows(array, blend(array, table, float(varies)), weights, adjacency, globe, part(progress, 0, 0.15))
    rows.require_areas(clusters or 1)
    areas, progress = rows.areas, part(progress, 0.15, 1)
    if method == "best":
        labels, merges = _best(areas, clusters, min_load, seeded(seed), progress)
    else:
        count = clusters or 1
        merges = ward_merges(areas, progress) if method == "ward" else skater_merges(areas, _reach(count), progress)
        labels = cut_by_count(len(areas), merges, count)
    progress(1)
    # The values have a variance of 1, so their sum of squares is the number of rows.
    total = len(array) if varies else math.nan
    curve = np.append(0, np.cumsum(merges.lengths[::-1]))[: _reach(labels.max() + 1)]
    return Regions(rows.numbered(labels), areas.between(labels) / total, curve / total, rows.bridges)


def _check(clusters: int | None, min_load: float | None, method: str) -> None:
    require_choice("method", method, METHODS)
    if clusters is not None:
        require_count("clusters", clusters)
    if min_load is not None:
        require_distance("min_load", min_load)
    if clusters is None and not min_load:
        raise InputError("give clusters, a min_load above 0, or both")
    if min_load and method != "best":
        raise InputError("only the method best can keep a min_load")


def _reach(count: int) -> int:
    return max(2 * count, SHORTEST_CURVE)


def _best(
    areas: Areas, clusters: int | None, min_load: float | None, rng: np.random.RandomState, progress: Progress
) -> tuple[np.ndarray, Edges]:
    """The labels, and the merges for the curve."""
    least = (min_load or 0) * (1 - ROUNDING)
    _require_enough_load(areas, clusters or 1, min_load or 0)
    block, merges = quick_merges(areas, clusters or 1, part(progress, 0, 0.25))
    labels = cut_by_count(block.max() + 1, merges, clusters or 1)[block]
    if clusters is None:
        labels = _as_many_as_fit(areas, least, rng, part(progress, 0.25, 0.5))
    elif np.bincount(labels, areas.loads).min() < least:
        labels = _with_loads(areas, clusters, least, rng, part(progress, 0.25, 0.5))
    return improved(areas, labels, least, rng, part(progress, 0.5, 1)), merges


def _as_many_as_fit(areas: Areas, least: float, rng: np.random.RandomState, progress: Progress) -> np.ndarray:
    """Growing packs large areas well. But it strands small ones on coasts and islands, where dividing does not."""
    labels, total = most_regions(areas, least, rng, part(progress, 0, 0.5)), areas.loads.sum()
    typical_load = (areas.loads / total * areas.loads).sum()
    count = int(total / (least + typical_load))
    if count < WORTH_DIVIDING * (labels.max() + 1):
        return labels
    even = _divided(areas, count, least, rng, part(progress, 0.5, 1))
    return labels if even is None else even


def _divided(
    areas: Areas, count: int, least: float, rng: np.random.RandomState, progress: Progress
) -> np.ndarray | None:
    goal = Goal(least, 2 * float(areas.loads.sum()), link_cost=1, spread_cost=0)
    labels = divide(areas, count, goal, rng, progress)
    return None if goal.score(areas, labels)[0] else labels


def _with_loads(areas: Areas, count: int, least: float, rng: np.random.RandomState, progress: Progress) -> np.ndarray:
    """So many regions, joined from smaller ones that have the load. If those are too few, the loads must be even."""
    labels = most_regions(areas, least, rng, part(progress, 0, 0.5))
    if labels.max() + 1 >= count:
        return merged(areas, labels, count, part(progress, 0.5, 1))
    even = _divided(areas, count, least, rng, part(progress, 0.5, 1))
    if even is None:
        text = Phrase(
            "No {clusters} regions were found that are each in one piece and have a load of {least}. "
            "Lower CLUSTERS to {found}, or lower MIN_LOAD.",
            clusters=count,
            least=least,
            found=labels.max() + 1,
        )
        raise InputError(text)
    return even


def _require_enough_load(areas: Areas, clusters: int, min_load: float) -> None:
    total = float(areas.loads.sum())
    if clusters * min_load * (1 - ROUNDING) > total:
        text = Phrase(
            "The regions need a load of {clusters} \N{MULTIPLICATION SIGN} {least} = {needed}, but all the rows "
            "together have only {total}. Lower MIN_LOAD or CLUSTERS.",
            clusters=clusters,
            least=min_load,
            needed=clusters * min_load,
            total=total,
        )
        raise InputError(text)
