"""Fuzzy c-means (Bezdek 1981)."""

from __future__ import annotations

import numbers
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial.distance import cdist

from ..base.checks import InputError, Phrase, require_count
from ..base.labels import NOISE, number_by_size
from ..base.parallel import each, pieces
from ..base.places import distinct_places
from ..base.progress import Progress, nth, part, silent
from ..base.runs import equal_rows
from ..base.vectors import lengths
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .kmeans import kmeans
from .steps import CenterClustering, summary

# The centres have settled when a step moves them by this share of a cluster's radius, in the root mean square.
_FEW_PLACES, _FEW_MEMBERSHIPS = 10_000, 500_000
_TOLERANCE_FOR_FEW = 1e-6
_TOLERANCE_FOR_MANY = 1e-3
_MOST_STEPS = 2000
MOST_CLUSTERS = 1000


@dataclass(frozen=True, eq=False)
class FuzzyClustering(CenterClustering):
    memberships: np.ndarray
    """Each point's membership in its strongest cluster. Its memberships in all clusters add up to 1."""
    runners_up: np.ndarray
    """Each point's second strongest cluster; -1 where there is only one cluster."""
    runner_up_memberships: np.ndarray


def fuzzy_cmeans(
    points: ArrayLike,
    *,
    clusters: int = 5,
    fuzziness: float = 2,
    seed: int = 0,
    weights: ArrayLike | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> FuzzyClustering:
    """Share each point among `clusters` compact groups, and report the two to which it belongs most.

    Membership falls with the distance to a centre, to the power 2 / (`fuzziness` - 1), and each centre is the mean
    of all points, weighted by membership to the power `fuzziness`. Near 1 this is k-means; the higher, the more
    evenly a point is shared. Membership compares centres, so it does not tell whether a point is an outlier.

    The result is the local optimum that the k-means centres lead to. A centre that is no point's strongest is
    left out and the rest are fitted again, so there can be fewer clusters than asked for. A weight of 3 acts as
    three stacked points, and a point of weight 0 has memberships but moves no centre.

    Most steps run on a summary of the points, and the last few cost n * `clusters`. Memory is linear in n.
    More than 1,000 clusters are refused.
    """
    if not isinstance(fuzziness, numbers.Real) or not 1 < float(fuzziness) < np.inf:
        raise InputError(f"fuzziness must be a finite number above 1, not {fuzziness!r}")
    require_count("clusters", clusters)
    places = distinct_places(points, weights)
    if min(clusters, len(places)) > MOST_CLUSTERS:
        raise InputError(
            Phrase(
                "Fuzzy c-means is limited to {limit} clusters, as it compares every point with every centre. For more, "
                "use k-means.",
                limit=MOST_CLUSTERS,
            )
        )
    start = kmeans(
        points, clusters=clusters, seed=seed, weights=weights, globe=globe, progress=part(progress, 0.05, 0.25)
    )
    if not len(places):
        progress(1)
        return FuzzyClustering(start.labels, start.centers, start.distances, np.zeros(0), start.labels, np.zeros(0))

    coordinates, weights = places.weighty()
    # In an order of their own: that by size would let a weightless point change how sums round.
    centers = start.centers[equal_rows(start.centers).order]
    radius = np.sqrt(start.inertia / weights.sum())
    is_small = len(weights) <= _FEW_PLACES and len(weights) * len(centers) <= _FEW_MEMBERSHIPS
    tolerance = radius * (_TOLERANCE_FOR_FEW if is_small else _TOLERANCE_FOR_MANY)
    coarse = summary(coordinates, weights, max(20_000, 50 * clusters))
    if len(coarse[0]) < len(weights):
        centers = _settle(*coarse, centers, fuzziness, tolerance / 4, globe, part(progress, 0.25, 0.5))
    step = part(progress, 0.5, 0.9)
    while True:
        centers = _settle(coordinates, weights, centers, fuzziness, tolerance, globe, part(step, 0, 0.8))
        # Membership falls with distance, so the two strongest clusters are those of the two nearest centres.
        distances, strongest = nearest(build_tree(centers), places.coordinates, 2, progress=part(step, 0.8, 0.9))
        is_used = np.bincount(np.delete(strongest[:, 0], places.weightless), minlength=len(centers)) > 0
        if is_used.all():
            break
        centers, step = centers[is_used], part(step, 0.9, 1)

    labels, old_labels = number_by_size(places, strongest[:, 0])
    shares = _two_largest_memberships(places.coordinates, centers, fuzziness, part(progress, 0.9, 1))[places.of_points]
    runners_up = np.append(np.argsort(old_labels), NOISE)[strongest[places.of_points, 1]]
    return FuzzyClustering(
        labels, centers[old_labels], distances[places.of_points, 0], shares[:, 0], runners_up, shares[:, 1]
    )


def _settle(
    points: np.ndarray,
    weights: np.ndarray,
    centers: np.ndarray,
    fuzziness: float,
    tolerance: float,
    globe: Globe | None,
    progress: Progress,
) -> np.ndarray:
    """Repeat Bezdek's step until the centres stay put.

    Momentum (Nesterov's, dropped whenever it stops lowering the cost) saves most steps and has the same fixed points.
    """
    if len(centers) == len(points):
        return centers
    trial, least_cost, run = centers, np.inf, 0
    for step in range(_MOST_STEPS):
        report = nth(progress, step, 20)
        moved, cost = _fuzzy_means(points, weights, trial, fuzziness, report)
        moved = moved if globe is None else globe.onto_surface(moved)
        if run > 1 and cost >= least_cost:
            trial, run = centers, 1
            continue
        beyond_rounding = np.maximum(lengths(moved - trial) - 1e-13 * lengths(trial), 0)
        if np.sqrt(np.mean(beyond_rounding**2)) <= tolerance:
            return moved
        trial = moved + (moved - centers) * run / (run + 3)
        trial = trial if globe is None else globe.onto_surface(trial)
        centers, least_cost, run = moved, cost, run + 1
    return centers


def _fuzzy_means(
    points: np.ndarray, weights: np.ndarray, centers: np.ndarray, fuzziness: float, progress: Progress
) -> tuple[np.ndarray, float]:
    """The centres after one step, and the cost that the method minimises, before it."""
    totals, sums, costs = np.zeros(len(centers)), np.zeros(centers.shape), []

    def add_up(rows: slice) -> tuple[np.ndarray, np.ndarray, float]:
        squares = cdist(centers, points[rows], "sqeuclidean")
        pull = _memberships(squares, fuzziness)
        pull **= fuzziness
        pull *= weights[rows]
        return pull.sum(axis=1), pull @ points[rows], np.einsum("ij,ij->", pull, squares)

    # A few pieces at a time: with very many clusters, the sums of all pieces would outgrow the points.
    tasks = pieces(len(points), len(centers))
    for first in range(0, len(tasks), 100):
        for total, piece_sums, cost in each(add_up, tasks[first : first + 100]):
            totals += total
            sums += piece_sums
            costs.append(cost)
        progress(len(costs) / len(tasks))
    # At an extreme fuzziness, every pull on a centre can underflow.
    return np.divide(sums, totals[:, None], out=centers.copy(), where=totals[:, None] > 1e-290), sum(costs)


def _memberships(squares: np.ndarray, fuzziness: float) -> np.ndarray:
    """Memberships from squared distances, both with a row for each centre and a column for each point."""
    # Ratios to the nearest centre cannot overflow, and the offset gives a point on a centre wholly to it.
    shares = squares + 1e-300
    np.divide(shares.min(axis=0), shares, out=shares)
    if fuzziness != 2:
        shares **= 1 / (fuzziness - 1)
    shares *= 1 / shares.sum(axis=0)
    return shares


def _two_largest_memberships(
    points: np.ndarray, centers: np.ndarray, fuzziness: float, progress: Progress
) -> np.ndarray:
    def two_largest(rows: slice) -> np.ndarray:
        shares = _memberships(cdist(centers, points[rows], "sqeuclidean"), fuzziness)
        largest = shares.max(axis=0)
        shares[shares.argmax(axis=0), np.arange(len(largest))] = 0
        return np.column_stack((largest, shares.max(axis=0)))

    return np.concatenate(each(two_largest, pieces(len(points), len(centers)), progress))
