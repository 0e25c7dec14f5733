"""Agglomerative clustering with the seven linkages of Lance and Williams (1967)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Callable

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, require_choice, require_count_or_distance
from ..base.dimensions import require_few_for_dimensions
from ..base.labels import Clustering, number_by_size
from ..base.places import Places, distinct_places
from ..base.progress import Progress, part, silent
from ..spaces.neighbors import build_tree, nearest
from .average import average_merges, weighted_merges
from .centroid import centroid_merges, median_merges
from .complete import complete_merges
from .cuts import cut_by_count, cut_by_distance
from .dendrogram import DendrogramTop, top_of
from .edges import Edges, joined
from .few import are_few_points, merges_by_scipy
from .single import single_merges
from .ward import ward_merges

LINKAGES: dict[str, Callable[[Places, Progress], Edges]] = {
    "single": single_merges,
    "complete": complete_merges,
    "average": average_merges,
    "weighted": weighted_merges,
    "centroid": centroid_merges,
    "median": median_merges,
    "ward": ward_merges,
}
QUADRATIC_LINKAGES = ("average", "weighted")
# The most distinct places that those accept.
QUADRATIC_LIMIT = 50_000


@dataclass(frozen=True, eq=False)
class HierarchicalClustering(Clustering):
    dendrogram: DendrogramTop
    """The top of the hierarchy, and the cut."""


def hierarchical(
    points: ArrayLike,
    *,
    linkage: str = "ward",
    clusters: int | None = None,
    cut_distance: float | None = None,
    weights: ArrayLike | None = None,
    progress: Progress = silent,
) -> HierarchicalClustering:
    """Merge the two nearest clusters again and again, and cut that hierarchy by count or by height.

    The linkage says how far apart two clusters are. Heights are SciPy's.

    - single: their nearest points. It follows chains of any shape.
    - complete: their farthest points. No cluster is wider than `cut_distance`.
    - average: the mean over all pairs of points. In weighted, the two sides of each earlier merge count alike.
    - centroid: their means. In median, a centre is halfway between those of the two sides of its merge.
    - ward: their means, times sqrt(2 a b / (a + b)) for sizes a and b. It gives compact clusters of similar size. Its
      heights grow with the sizes, so they are no distances on the ground.

    Give either `clusters` or `cut_distance`. The first gives exactly that many, or one for each distinct place if
    those are fewer. The second keeps the largest clusters that hold no merge above it.

    A weight of 3 acts as three stacked points, which matters to average, centroid and Ward's linkage only. A point of
    weight 0 takes no part, and joins the cluster of the nearest point that does.

    In two or three dimensions, time is near n log n, except for average and weighted: those are quadratic, and refuse
    more than `QUADRATIC_LIMIT` distinct places. Memory is linear. In more dimensions all linkages tend to quadratic,
    and have limits: from 300,000 places in four dimensions down to 30,000 in nine or more, and four times that for
    single linkage.
    """
    require_choice("linkage", linkage, LINKAGES)
    require_count_or_distance(clusters, "cut_distance", cut_distance)
    places = _on_weighty_places(distinct_places(points, weights))
    _require_few_enough(places, linkage)
    progress(0.02)
    merges = _merges(places, linkage, part(progress, 0.02, 0.95))
    # A merge that is lower than the one before it builds on that one, so this is the greatest height in its cluster.
    levels = np.maximum.accumulate(merges.lengths)
    if clusters is not None:
        labels = cut_by_count(len(places), merges, clusters)
        cut_height = _height_between(levels, max(0, len(places) - clusters))
    elif cut_distance is not None:
        labels = cut_by_distance(len(places), merges._replace(lengths=levels), cut_distance)
        cut_height = float(cut_distance)
    progress(0.97)
    point_labels, old_labels = number_by_size(places, labels)
    dendrogram = top_of(merges, places.counts, np.argsort(old_labels)[labels], cut_height)
    progress(1)
    return HierarchicalClustering(point_labels, dendrogram)


def _merges(places: Places, linkage: str, progress: Progress) -> Edges:
    if len(places) < 2:
        return joined([])
    # Single linkage keeps to the spanning tree, so that it breaks ties as `mst` does.
    if linkage != "single" and are_few_points(places):
        return merges_by_scipy(places, linkage)
    return LINKAGES[linkage](places, progress)


def _require_few_enough(places: Places, linkage: str) -> None:
    require_few_for_dimensions(places, share=1 if linkage == "single" else 0.25)
    if linkage in QUADRATIC_LINKAGES and len(places) > QUADRATIC_LIMIT:
        raise InputError(
            Phrase(
                "The average and weighted linkages take quadratic time, so they are limited to {limit} distinct "
                "places, and there are {count}. Use ward or centroid linkage (LINKAGE), which scale to millions.",
                limit=QUADRATIC_LIMIT,
                count=len(places),
            )
        )


def _on_weighty_places(places: Places) -> Places:
    """The places with a weight. The points of any other count as lying on the nearest of them."""
    if not len(places.weightless):
        return places
    coordinates, weights = places.weighty()
    hosts = nearest(build_tree(coordinates), places.coordinates[places.weightless], 1)[1][:, 0]
    return Places(coordinates, weights, places.with_weightless(np.arange(len(weights)), hosts)[places.of_points])


def _height_between(levels: np.ndarray, kept: int) -> float:
    """Halfway between the last merge that is kept and the next; at the top when all are kept."""
    return float(np.append(0, levels)[kept : kept + 2].mean())
