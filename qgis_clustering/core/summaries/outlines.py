"""A polygon for each cluster: its convex or concave hull, its enclosing circle, or the Voronoi cell of its centre."""

from __future__ import annotations

import math
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import require_choice, require_distance
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.vectors import angles_between, dots, lengths, unit
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .circles import circle_centers
from .hulls import concave_hulls, convex_hulls, far_pairs
from .members import Members
from .polygons import THINNEST, Rings, circle_rings, equal_rings, flatten, unflatten
from .summarize import mapped_members, summary_of
from .voronoi import Disc, voronoi_regions

OUTLINE_TYPES = ("convex", "concave", "circle", "voronoi")
# A gnomonic map shows less than a hemisphere.
_WIDEST = math.radians(89)
# Cells of points that reach farther than this from their middle divide the whole globe.
WIDEST_FRAME = math.radians(80)
_SMOOTHNESS = 0.15


@dataclass(frozen=True, eq=False)
class Outlines:
    labels: np.ndarray
    """The label of each row, as in `Summary`."""
    vertices: np.ndarray
    offsets: np.ndarray
    """Ring i is `vertices[offsets[i]:offsets[i + 1]]`: simple, counter-clockwise, its first vertex not repeated."""
    areas: np.ndarray
    """The area within the ring; for a padded one, that of the bare hull, which is 0 for a point or a line."""
    densities: np.ndarray
    """Points, or weight, to the unit of area; NaN for a padded ring."""
    is_padded: np.ndarray
    """Whether the cluster is a point or a line, whose ring was widened to be drawn."""

    def ring(self, row: int) -> np.ndarray:
        return self.vertices[self.offsets[row] : self.offsets[row + 1]]


def outlines(
    points: ArrayLike,
    labels: ArrayLike,
    *,
    outline_type: str = "convex",
    weights: ArrayLike | None = None,
    center_type: str = "mean",
    smoothness: float = _SMOOTHNESS,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Outlines:
    """Draw one ring for each cluster that `labels` gives; a negative label is noise.

    - "convex": the convex hull.
    - "concave": that hull, dug out wherever an edge is longer than `smoothness` times the root of its area, and
      than three times the mean spacing of the points. It has no holes.
    - "circle": a polygon of 64 sides just around the smallest enclosing circle.
    - "voronoi": what is nearest to the cluster's centre (see `summarize`), within the box around all clusters
      plus 5% of its longer side. Unlike the others, it need not cover the cluster's points.

    A hull narrower than about a thousandth of its length becomes a padded rectangle, and a single place a square
    or a circle. The padding on each side is 5% of the median radius of the clusters that have one; failing that,
    0.5% of the extent of all; failing that, 1. It is at least 0.5% of the cluster's length, and on a globe at most
    1% of the globe's radius.

    Points are 2D, or geocentric with `globe`. Then vertices are on the surface, edges are great circles, and areas
    are on the ground. A cluster that reaches over 89 degrees from its middle has no hull, and gets its circle,
    which may hold most of the globe. If all clusters together reach over 80 degrees, the cells divide the globe.

    Time is about n log n for any number of clusters, and memory is linear.
    """
    require_choice("outline_type", outline_type, OUTLINE_TYPES)
    require_distance("smoothness", smoothness)
    members, counts = mapped_members(points, labels, weights, center_type, globe)
    progress(0.2)
    summary = summary_of(members, counts, center_type, None, part(progress, 0.2, 0.4))
    unweighted, step = replace(members, weights=np.ones(len(members.weights))), part(progress, 0.4, 0.95)
    if len(members) and outline_type == "voronoi":
        shapes = _cells(unweighted, summary.centers, step)
    else:
        shapes = shapes_around(unweighted, outline_type, step, smoothness)
    densities = summary.weights / np.where(shapes.is_padded | (shapes.areas <= 0), math.nan, shapes.areas)
    offsets = np.append(0, np.cumsum(shapes.rings.sizes))
    progress(1)
    return Outlines(members.labels, shapes.rings.vertices, offsets, shapes.areas, densities, shapes.is_padded)


@dataclass(frozen=True, eq=False)
class Shapes:
    rings: Rings
    areas: np.ndarray
    is_padded: np.ndarray


def shapes_around(members: Members, outline_type: str, progress: Progress, smoothness: float = _SMOOTHNESS) -> Shapes:
    """The "convex" or "concave" hull, or the "circle", of each cluster."""
    if not len(members):
        return Shapes(Rings(members.sizes, members.points), np.zeros(0), np.zeros(0, dtype=bool))
    if outline_type == "circle":
        return _circles(members, circle_centers(members, progress))
    return _hulls(members, smoothness if outline_type == "concave" else None, progress)


def as_one(members: Members, centers: np.ndarray) -> Members:
    """All places and centres, as a single cluster."""
    points = distinct_places(np.vstack((members.points, centers))).coordinates
    return Members(np.array([len(points)]), members.labels[:1], points, np.ones(len(points)), members.globe)


def _areas(rings: Rings, inside: np.ndarray, globe: Globe | None) -> np.ndarray:
    return rings.areas() if globe is None else rings.ground_areas(inside, globe)


def _reach(members: Members, centers: np.ndarray) -> np.ndarray:
    """How far each cluster reaches from its centre: a length, or on a globe an angle."""
    if members.globe is None:
        return members.max(members.distances(centers))
    directions = unit(members.points)
    farthest = members.argmax(lengths(directions - members.spread(unit(centers))))
    return angles_between(directions[farthest], centers)


def _padding(members: Members, reach: np.ndarray) -> float:
    """How far a ring stands off a point or a line, as a length."""
    radius = 1.0 if members.globe is None else members.globe.mean_radius
    spots, has_size = members.points[members.starts], members.sizes > 1
    usual = 0.05 * radius * np.median(reach[has_size]) if has_size.any() else 0.005 * np.ptp(spots, axis=0).max()
    padding = max(float(usual) or 1.0, 1e-10 * np.abs(spots).max())
    return padding if members.globe is None else min(padding, 0.01 * radius)


def _circles(members: Members, centers: np.ndarray) -> Shapes:
    globe, reach = members.globe, _reach(members, centers)
    radius = 1.0 if globe is None else globe.mean_radius
    is_padded = (members.sizes == 1) | (reach * radius <= 1e-12 * lengths(centers))
    rings = circle_rings(centers, np.where(is_padded, _padding(members, reach) / radius, reach), globe)
    return Shapes(rings, np.where(is_padded, 0, _areas(rings, centers, globe)), is_padded)


def middles_of(members: Members, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """A point about which to map each cluster, and its reach. A lopsided cluster may fit only about its circle's."""
    middles = members.means()
    reach = _reach(members, middles)
    if members.globe is not None and (reach > 1).any():
        large = reach > 1
        middles[large] = circle_centers(members.only(large), progress)
        reach = _reach(members, middles)
    return middles, reach


def _hulls(members: Members, smoothness: float | None, progress: Progress) -> Shapes:
    middles, reach = middles_of(members, part(progress, 0, 0.1))
    padding, fits = _padding(members, reach), (reach <= _WIDEST) | (members.globe is None)
    if fits.all():
        return _mapped_hulls(members, middles, padding, smoothness, part(progress, 0.1, 1))
    shapes = _circles(members, middles)
    if not fits.any():
        return shapes
    hulls = _mapped_hulls(members.only(fits), middles[fits], padding, smoothness, part(progress, 0.1, 1))
    shapes.areas[fits], shapes.is_padded[fits] = hulls.areas, hulls.is_padded
    return replace(shapes, rings=shapes.rings.replacing(fits, hulls.rings))


def _mapped_hulls(
    members: Members, middles: np.ndarray, padding: float, smoothness: float | None, progress: Progress
) -> Shapes:
    globe = members.globe
    flat = flatten(members, members.points, middles, globe)
    first, last = far_pairs(members, flat)
    hulls = convex_hulls(members, flat, (first, last), part(progress, 0.05, 0.2))
    corners, axes = Rings(hulls.sizes, flat[hulls.vertices]), flat[last] - flat[first]
    areas, length = corners.areas(), lengths(axes)
    is_line = areas <= length * (1e-13 * length + 1e-14 * lengths(middles))
    is_padded = is_line | (2 * areas < THINNEST * length**2)
    if smoothness is not None:
        longest = np.sqrt(np.abs(areas)) * np.maximum(smoothness, 3 / np.sqrt(members.sizes))
        has_inside = ~is_padded & (members.sizes > hulls.sizes)
        hulls = concave_hulls(members, flat, hulls, longest, has_inside, part(progress, 0.2, 1))
    rings = Rings(hulls.sizes, members.points[hulls.vertices])
    areas = np.where(is_line, 0, _areas(rings, middles, globe))
    paddings = np.clip(0.005 * length, padding, math.inf if globe is None else 0.01 * globe.mean_radius)
    boxes = _rectangles(corners.only(is_padded), axes[is_padded], paddings[is_padded])
    return Shapes(rings.replacing(is_padded, unflatten(boxes, middles[is_padded], globe)), areas, is_padded)


def _rectangles(rings: Rings, axes: np.ndarray, paddings: np.ndarray) -> Rings:
    """The padded rectangle around each run of vertices, along its axis, or along x if that is zero."""
    along = np.where(axes.any(axis=1)[:, None], unit(axes), (1, 0))
    across = along[:, ::-1] * (-1, 1)
    turned = np.column_stack([dots(rings.vertices, rings.spread(axis)) for axis in (along, across)])
    (left, bottom), (right, top) = rings.min(turned).T - paddings, rings.max(turned).T + paddings
    x, y = np.column_stack((left, right, right, left)), np.column_stack((bottom, bottom, top, top))
    return equal_rings(x[:, :, None] * along[:, None] + y[:, :, None] * across[:, None])


def _cells(members: Members, centers: np.ndarray, progress: Progress) -> Shapes:
    globe, whole = members.globe, as_one(members, centers)
    middle, reach = middles_of(whole, part(progress, 0, 0.3))
    box = np.empty((0, centers.shape[1]))
    if globe is None or reach[0] <= WIDEST_FRAME:
        flat = Rings(whole.sizes, flatten(whole, whole.points, middle, globe))
        margin = max(0.05 * np.ptp(flat.vertices, axis=0).max() or 1.0, 1e-10 * lengths(middle)[0])
        box = unflatten(_rectangles(flat, np.zeros((1, 2)), np.array([margin])), middle, globe).vertices
    disc = Disc.holding(box, middle, reach[0], globe)
    cells = voronoi_regions(centers, np.arange(len(centers)), disc, part(progress, 0.3, 1))
    rings = cells.rings.only(nearest(build_tree(centers[cells.owners]), centers, 1)[1][:, 0])  # twins share a cell
    for start, end in zip(box, np.roll(box, -1, axis=0)):
        outwards = (end - start)[::-1] * (1, -1) if globe is None else np.cross(end - start, start)
        rings = _clipped(rings, (rings.vertices - start) @ outwards)
    rings = rings if globe is None else Rings(rings.sizes, globe.onto_surface(rings.vertices))
    is_padded = np.full(len(members), len(whole.points) == 1)
    return Shapes(rings, np.where(is_padded, 0, _areas(rings, centers, globe)), is_padded)


def _clipped(cells: Rings, heights: np.ndarray) -> Rings:
    """The part of each convex ring where the height is not positive (Sutherland and Hodgman 1974)."""
    following = cells.following
    crossing = heights * heights[following] < 0
    shares = heights / np.where(crossing, heights - heights[following], np.inf)
    cuts = cells.vertices + shares[:, None] * (cells.vertices[following] - cells.vertices)
    kept = np.column_stack((heights <= 0, crossing))
    return Rings(cells.sum(kept.sum(axis=1)), np.stack((cells.vertices, cuts), axis=1)[kept])
