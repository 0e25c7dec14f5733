"""One row for each cluster: its size, its centre and its spread."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, require_choice
from ..base.progress import Progress, part, silent
from ..base.vectors import dots, lengths
from ..spaces.globe import Globe
from .circles import circle_centers
from .medians import geometric_medians, medoids
from .members import Members, cluster_members

CENTER_TYPES = ("mean", "median", "medoid", "box", "circle")


@dataclass(frozen=True, eq=False)
class Summary:
    labels: np.ndarray
    """The label of each row: those that occur, rising, without noise."""
    counts: np.ndarray
    weights: np.ndarray
    """The summed weight, which is the count if no weights were given."""
    centers: np.ndarray
    radii: np.ndarray
    """From the centre to the farthest point."""
    standard_distances: np.ndarray
    """The root of the weighted mean squared distance to the centre."""
    is_proven: np.ndarray
    """False only for a medoid that is the best of the points tried, among very many that nearly tie."""


def summarize(
    points: ArrayLike,
    labels: ArrayLike,
    *,
    weights: ArrayLike | None = None,
    center_type: str = "mean",
    centers: np.ndarray | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Summary:
    """Describe the clusters that `labels` gives; a negative label is noise.

    The centre is the "mean"; the geometric "median", which has the least summed distance and resists outliers;
    the "medoid", which is the best such place among the points; or the middle of the bounding "box" or of the
    smallest enclosing "circle". The last two ignore `weights`, and so does a cluster whose weights are all 0.
    `centers`, with a row for each label, take the place of those.

    Points are 2D, or geocentric with `globe`. Then centres are on the surface, distances run over the ground, and
    the box lies along east and north at the mean. For a cluster that fits in no hemisphere, the median and the
    circle are good centres but may not be the best.

    Time is about n log n for any number of clusters, and memory is linear.
    """
    members, counts = mapped_members(points, labels, weights, center_type, globe)
    progress(0.3)
    return summary_of(members, counts, center_type, centers, part(progress, 0.3, 1))


def summary_of(
    members: Members, counts: np.ndarray, center_type: str, centers: np.ndarray | None, progress: Progress
) -> Summary:
    """`centers`, with a row for each label, take the place of those of `center_type`."""
    totals = members.sum(members.weights)
    members = _evenly_if_weightless(members)
    if centers is None:
        centers, is_proven = _find_centers(members, center_type, part(progress, 0, 0.95))
    else:
        centers, is_proven = centers[members.labels], np.ones(len(members), dtype=bool)
    distances = members.distances(centers)
    variances = members.sum(members.weights * distances**2) / members.sum(members.weights)
    progress(1)
    return Summary(members.labels, counts, totals, centers, members.max(distances), np.sqrt(variances), is_proven)


def mapped_members(
    points: ArrayLike, labels: ArrayLike, weights: ArrayLike | None, center_type: str, globe: Globe | None
) -> tuple[Members, np.ndarray]:
    """`cluster_members`, for points that must lie on a map."""
    require_choice("center_type", center_type, CENTER_TYPES)
    members, counts = cluster_members(points, labels, weights, globe)
    if globe is None and members.points.shape[1] != 2:
        raise InputError(f"points must have 2 coordinates, or 3 on a globe, not {members.points.shape[1]}")
    return members, counts


def _evenly_if_weightless(members: Members) -> Members:
    """Where a cluster weighs nothing, its places weigh 1 each."""
    return replace(members, weights=members.weights + members.spread(members.max(members.weights) == 0))


def _find_centers(members: Members, center_type: str, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """The centre of each cluster, and whether it is proven."""
    if not len(members):
        return members.points, np.ones(0, dtype=bool)
    if center_type == "medoid":
        return medoids(members, progress)
    if center_type == "median":
        centers = geometric_medians(members, progress)
    elif center_type == "mean":
        centers = members.means()
    else:
        unweighted = replace(members, weights=np.ones(len(members.weights)))
        centers = _box_centers(unweighted) if center_type == "box" else circle_centers(unweighted, progress)
    # Rounding must not move the centre of a single place off it.
    centers = np.where((members.sizes == 1)[:, None], members.points[members.starts], centers)
    return centers, np.ones(len(members), dtype=bool)


def _box_centers(members: Members) -> np.ndarray:
    globe = members.globe
    if globe is None:
        return (members.min(members.points) + members.max(members.points)) / 2
    # The box is drawn on an azimuthal equidistant map about the mean, which has no seam and no pole.
    origins = members.means()
    east, north, _ = globe.axes(origins).transpose(1, 0, 2)
    offsets = members.points - members.spread(origins)
    flat = np.column_stack([dots(offsets, members.spread(axis)) for axis in (east, north)])
    flat *= (members.distances(origins) / np.maximum(lengths(flat), 1e-150))[:, None]
    middle = (members.min(flat) + members.max(flat)) / 2
    angles = lengths(middle)[:, None] / globe.mean_radius
    shift = (middle[:, :1] * east + middle[:, 1:] * north) * np.sinc(angles / np.pi)
    return globe.onto_surface(origins * np.cos(angles) + shift)
