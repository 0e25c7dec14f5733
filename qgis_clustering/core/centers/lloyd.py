"""Lloyd's iteration (1982), which searches only for the points whose centre is in doubt (Hamerly 2010)."""

from __future__ import annotations

from dataclasses import dataclass
from functools import reduce
from typing import Callable

import numpy as np
from scipy.spatial.distance import cdist

from ..base.parallel import each, pieces
from ..base.progress import Progress, nth, silent, standing_at
from ..base.vectors import lengths
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .steps import means, merged

# Up to this many point-centre pairs, comparing them all beats both a tree and keeping bounds.
_FEW_PAIRS = 60_000
# The centres around a cluster whose moves are followed; the rest are bounded by their distance.
_WATCHED = 12
# Any stride under 2 still brings a centre nearer to its mean, so inertia still falls.
_LONG_STRIDE = 1.8

# The labels, distances and clearances of some points, as in `Fit`.
Found = tuple[np.ndarray, np.ndarray, np.ndarray]
Search = Callable[[np.ndarray], Found]


@dataclass(frozen=True, eq=False)
class Fit:
    """Centres, with every point at its nearest."""

    centers: np.ndarray
    labels: np.ndarray
    distances: np.ndarray
    clearances: np.ndarray
    """No other centre is nearer to the point than this."""
    inertia: float


@dataclass(frozen=True, eq=False)
class Cloud:
    """Distinct weighted points, to which centres are fitted."""

    points: np.ndarray
    weights: np.ndarray
    globe: Globe | None

    def __len__(self) -> int:
        return len(self.points)

    def means(self, labels: np.ndarray, clusters: int) -> np.ndarray:
        return means(self.points, self.weights, labels, clusters, self.globe)

    def merged(self, cells: np.ndarray) -> Cloud:
        """A summary, with one point for each cell."""
        return Cloud(*merged(self.points, self.weights, cells), self.globe)

    def grounded(self, centers: np.ndarray) -> np.ndarray:
        return centers if self.globe is None else self.globe.onto_surface(centers)


def lloyd(cloud: Cloud, fit: Fit, least_gain: float, progress: Progress = silent, *, hurry: bool = True) -> Fit:
    """Move each centre to its mean and reassign, until that gains under the share `least_gain`; 0 means converge.

    In a `hurry`, the centres overshoot their means while the gains are large, which halves the number of steps.
    """
    # Rounding, or the way back to the globe's surface, could make the centres go round in a circle.
    visited: set[bytes] = set()
    overshoot, steps = False, 0
    while fit.inertia > 0:
        centers = cloud.means(fit.labels, len(fit.centers))
        if overshoot:
            centers = cloud.grounded(fit.centers + _LONG_STRIDE * (centers - fit.centers))
        elif not least_gain:
            if centers.tobytes() in visited:
                break
            visited.add(centers.tobytes())
        before, fit = fit, reassign(cloud, fit, centers, nth(progress, steps, 8))
        gain, steps = 1 - fit.inertia / before.inertia, steps + 1
        if not overshoot and ((least_gain and gain < least_gain) or np.array_equal(fit.labels, before.labels)):
            break
        overshoot = hurry and gain > max(least_gain, 1e-5) and not np.array_equal(fit.labels, before.labels)
    return fit


def assign(cloud: Cloud, centers: np.ndarray, progress: Progress = silent) -> Fit:
    """Give each point to its nearest centre. The clearances are the exact distances to the runners-up."""
    search = _searcher(centers, len(cloud))
    return _gather(cloud, centers, lambda rows: search(cloud.points[rows]), progress)


def reassign(cloud: Cloud, fit: Fit, centers: np.ndarray, progress: Progress = silent) -> Fit:
    """Like `assign`, for centres that have moved on from those of `fit`."""
    if len(cloud) * len(centers) <= _FEW_PAIRS:
        return assign(cloud, centers, progress)
    search = _searcher(centers, len(cloud))
    apart, around = nearest(build_tree(centers), centers, _WATCHED + 1)
    # A watched centre has come no nearer than it has moved. Any other is beyond the horizon of the point's own.
    moves = np.append(lengths(centers - fit.centers), 0)
    approach = np.where(around[:, :-1] == np.arange(len(centers))[:, None], 0, moves[around[:, :-1]]).max(axis=1)
    horizon = apart[:, -1].copy()

    def update(rows: slice) -> Found:
        points, labels = cloud.points[rows], fit.labels[rows]
        clearances = fit.clearances[rows] - approach[labels]
        distances = lengths(points - centers.take(labels, axis=0))
        np.minimum(clearances, horizon[labels] - distances, out=clearances)
        return _resolve_doubts(search, points, labels.copy(), distances, clearances)

    return _gather(cloud, centers, update, progress)


def hand_down(cloud: Cloud, summary: Cloud, cells: np.ndarray, fit: Fit, progress: Progress = silent) -> Fit:
    """Like `assign`, given the `fit` of a `summary` in which the rows `cells` stand for the points."""
    search = _searcher(fit.centers, len(cloud))

    def inherit(rows: slice) -> Found:
        points, cell = cloud.points[rows], cells[rows]
        labels = fit.labels[cell]
        clearances = fit.clearances[cell] - lengths(points - summary.points.take(cell, axis=0))
        return _resolve_doubts(search, points, labels, lengths(points - fit.centers.take(labels, axis=0)), clearances)

    return _gather(cloud, fit.centers, inherit, progress)


def _resolve_doubts(
    search: Search, points: np.ndarray, labels: np.ndarray, distances: np.ndarray, clearances: np.ndarray
) -> Found:
    doubts = np.flatnonzero(distances >= clearances)
    labels[doubts], distances[doubts], clearances[doubts] = search(points.take(doubts, axis=0))
    return labels, distances, clearances


def _searcher(centers: np.ndarray, queries: int) -> Search:
    """A function from points to their nearest centres, the distances to those, and to the runners-up."""

    def compare_all(points: np.ndarray) -> Found:
        squares = cdist(points, centers, "sqeuclidean")
        rows, labels = np.arange(len(points)), squares.argmin(axis=1)
        least = squares[rows, labels]
        squares[rows, labels] = np.inf
        return labels, np.sqrt(least), np.sqrt(squares[rows, squares.argmin(axis=1)])

    def compare_in_pieces(points: np.ndarray) -> Found:
        parts = [compare_all(points[rows]) for rows in pieces(len(points), len(centers))]
        labels, distances, clearances = map(np.concatenate, zip(*parts))
        return labels, distances, clearances

    def descend_tree(points: np.ndarray) -> Found:
        distances, labels = tree.query(points, 2)
        return labels[:, 0].copy(), distances[:, 0].copy(), distances[:, 1].copy()

    if queries * len(centers) <= _FEW_PAIRS:
        return compare_all
    # The more dimensions, the more centres a tree needs before it can skip any.
    if len(centers) <= 50 * 1.4 ** min(centers.shape[1], 30):
        return compare_in_pieces
    tree = build_tree(centers)
    return descend_tree


def _gather(cloud: Cloud, centers: np.ndarray, work: Callable[[slice], Found], progress: Progress) -> Fit:
    """The fit that `work` finds, piece by piece. A centre that gets no point moves to the worst-served one."""
    labels, distances, clearances = np.empty(len(cloud), dtype=np.intp), np.empty(len(cloud)), np.empty(len(cloud))

    def fill(rows: slice) -> tuple[np.ndarray, float]:
        labels[rows], distances[rows], clearances[rows] = work(rows)
        return np.bincount(labels[rows], minlength=len(centers)) > 0, (cloud.weights[rows] * distances[rows] ** 2).sum()

    is_used, inertias = zip(*each(fill, pieces(len(cloud), 4), progress))
    fit = Fit(centers, labels, distances, clearances, float(sum(inertias)))
    idle = np.flatnonzero(~reduce(np.logical_or, is_used))
    if not len(idle) or not fit.inertia:
        return fit
    centers, costs = centers.copy(), cloud.weights * distances**2
    centers[idle] = cloud.points[np.argsort(-costs, kind="stable")[: len(idle)]]
    return reassign(cloud, fit, centers, standing_at(progress, 1))
