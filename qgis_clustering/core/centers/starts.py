"""The search for centres from which Lloyd's iteration ends well."""

from __future__ import annotations

import numpy as np
from scipy.spatial.distance import cdist

from ..base.parallel import pieces
from ..base.progress import Progress, nth_of, part
from ..base.seeds import seeded
from . import tournament
from .lloyd import Cloud, Fit, assign, lloyd
from .local_search import relocate_centers, transfer_points
from .splitting import split_cells
from .steps import means, spread_center_sets

# k-means++ is quadratic in the number of clusters; above this many, cutting cells in two takes its place.
_MOST_SPREAD = 100
# Up to this many place-centre pairs, a few points matter and are cheap to transfer.
_FEW_PAIRS = 20_000
# The points that all trials of relocation may go through between them.
_RELOCATION_BUDGET = 500_000
# Tries are compared once a step gains under this share.
_ROUGH_GAIN = 1e-3


def search_centers(cloud: Cloud, clusters: int, restarts: int | None, seed: int, progress: Progress) -> Fit:
    """The best of several tries, improved further. A summary stands in for a large cloud."""
    if clusters == 1:
        return assign(cloud, cloud.means(np.zeros(len(cloud), dtype=np.intp), 1))
    random = seeded(seed)
    if restarts is None and len(cloud) in tournament.PLACES and clusters <= tournament.MOST_CLUSTERS:
        return _best_transferred(cloud, tournament.finalists(cloud, clusters, random))
    coarse = _coarsened(cloud, clusters, part(progress, 0, 0.2))
    pairs = len(coarse) * clusters
    # Effort grows with the cloud, so that thousands of tiny ones are quick too.
    effort = min(len(cloud) // 40, 10)
    restarts = restarts or max(1, min(100, len(cloud), (100_000 + 10 * len(cloud)) // pairs))
    try_starts = _spread_starts if clusters <= _MOST_SPREAD else _split_starts
    starts = try_starts(coarse, clusters, restarts, random, part(progress, 0.2, 0.5))
    is_small = coarse is cloud and pairs <= _FEW_PAIRS
    if is_small:
        fit = _best_transferred(cloud, starts[: 1 + effort])
    else:
        fit = assign(coarse, starts[0], part(progress, 0.5, 0.55))
        fit = lloyd(coarse, fit, _ROUGH_GAIN, part(progress, 0.55, 0.6))
    trials = min(effort, _RELOCATION_BUDGET // len(coarse))
    moved = relocate_centers(coarse, fit, trials, random, part(progress, 0.6, 0.9))
    if is_small:
        return fit if moved is fit else transfer_points(cloud, moved)
    return assign(cloud, moved.centers, part(progress, 0.9, 1))


def _best_transferred(cloud: Cloud, starts: np.ndarray) -> Fit:
    return min((transfer_points(cloud, assign(cloud, centers)) for centers in starts), key=lambda fit: fit.inertia)


def _coarsened(cloud: Cloud, clusters: int, progress: Progress) -> Cloud:
    """A dozen points to a cluster in the plane; more dimensions need more."""
    size = max(400, min(max(12, 6 * cloud.points.shape[1]), 60) * clusters)
    if len(cloud) <= 2 * size:
        return cloud
    coarse = cloud.merged(split_cells(cloud.points, cloud.weights, size, progress))
    return coarse if len(coarse) > clusters else cloud


def _spread_starts(
    cloud: Cloud, clusters: int, count: int, random: np.random.RandomState, progress: Progress
) -> np.ndarray:
    """(count, clusters, d): sets of centres from k-means++ and a few of Lloyd's steps, the best first."""
    batches = []
    for batch in pieces(count, len(cloud) * clusters):
        sets = spread_center_sets(cloud.points, cloud.weights, clusters, batch.stop - batch.start, random)
        batches.append(_step_side_by_side(cloud, sets, steps=min(8, 2 + len(cloud) // 40)))
        progress(batch.stop / count)
    starts, inertias = map(np.concatenate, zip(*batches))
    return starts[np.argsort(inertias, kind="stable")]


def _step_side_by_side(cloud: Cloud, sets: np.ndarray, steps: int) -> tuple[np.ndarray, np.ndarray]:
    """Each set of centres after `steps` of Lloyd's steps, and its inertia. Every set has its own copy of the cloud."""
    count, clusters, dimension = sets.shape
    points, weights = np.repeat(cloud.points, count, axis=0), np.repeat(cloud.weights, count)
    centers = sets.reshape(-1, dimension)
    for _ in range(steps):
        squares = cdist(cloud.points, centers, "sqeuclidean").reshape(-1, count, clusters)
        labels = (squares.argmin(axis=2) + clusters * np.arange(count)).ravel()
        with np.errstate(invalid="ignore"):  # a centre without points stays
            moved = means(points, weights, labels, len(centers))
        centers = cloud.grounded(np.where(np.isnan(moved), centers, moved))
    costs = weights * ((points - centers[labels]) ** 2).sum(axis=1)
    return centers.reshape(sets.shape), costs.reshape(-1, count).sum(axis=0)


def _split_starts(
    cloud: Cloud, clusters: int, count: int, random: np.random.RandomState, progress: Progress
) -> np.ndarray:
    """(1, clusters, d): the best of `count` sets of centres, each from cells that are cut at a random angle."""
    dimension = cloud.points.shape[1]

    def attempt(number: int) -> Fit:
        step = nth_of(progress, number, count)
        turn = np.linalg.qr(random.normal(size=(dimension, dimension)))[0]
        cells = split_cells(np.einsum("ij,jk->ik", cloud.points, turn), cloud.weights, clusters, part(step, 0, 0.5))
        # Should there be too few cells, centres repeat, and `assign` finds the spare ones a place.
        centers = np.resize(cloud.means(cells, cells.max() + 1), (clusters, dimension))
        return lloyd(cloud, assign(cloud, centers, part(step, 0.5, 0.6)), _ROUGH_GAIN, part(step, 0.6, 1))

    return min(map(attempt, range(count)), key=lambda fit: fit.inertia).centers[None]
