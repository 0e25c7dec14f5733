"""Voronoi cells in the plane or on a globe, joined wherever neighbours have the same owner.

Sites lifted onto a paraboloid, or left on their sphere, have a convex hull whose faces are the Delaunay triangles, and
whose normals point to the corners of the cells (Brown 1979). Qhull finds it.
"""

from __future__ import annotations

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from scipy import spatial

from ..base.graphs import components
from ..base.parallel import each_on_threads
from ..base.progress import Progress, along, part
from ..base.runs import runs_of
from ..base.vectors import angles_between, dots, lengths, unit
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .polygons import Regions, Rings, circle_rings, one_each, sphere_axes

# Qhull takes quadratic time over sites on one circle, so each is lifted by up to this share of the squared reach.
JOGGLE = 1e-11
_OUTSIDE = -1


@dataclass(frozen=True, eq=False)
class Disc:
    """What the cells must cover. On a globe, `reach` is an angle."""

    middle: np.ndarray
    reach: float
    globe: Globe | None

    @classmethod
    def holding(cls, places: np.ndarray, middle: np.ndarray, least: float, globe: Globe | None) -> Disc:
        return cls(middle, _reaches(places, middle, globe).max(initial=least), globe)


class _Lift:
    """Centred on the bulk of the sites, and stretched so that a town on the globe is as well conditioned as a plane."""

    def __init__(self, sites: np.ndarray, disc: Disc) -> None:
        self._globe, self._origin = disc.globe, np.median(sites, axis=0)[None]
        if disc.globe is not None:
            self._origin = disc.globe.onto_surface(self._origin)
        spread = float(np.median(_reaches(sites, self._origin, disc.globe)))
        self._scale = math.sqrt(max(spread, 1e-10 * disc.reach) * disc.reach) if spread else disc.reach

    def raised(self, sites: np.ndarray, progress: Progress) -> np.ndarray:
        if self._globe is None:
            east, north = (sites - self._origin).T
            drops = (east**2 + north**2) / 2
        else:
            east, north, up = sphere_axes(self._origin)[0] @ unit(sites).T
            drops = np.where(up > 0, (east**2 + north**2) / (1 + np.abs(up)), 1 - up)
        points = np.column_stack((east, north, -drops / self._scale)) / self._scale
        gaps = nearest(build_tree(points), points, 2, progress=progress)[0][:, 1]
        points[:, 2] += np.minimum(JOGGLE, 1e-3 * gaps**2) * np.random.RandomState(0).rand(len(sites))
        # This perspective keeps the faces, and brings strays close, so that they do not swamp the digits of the rest.
        return points / (1 - points[:, 2:])

    def corners(self, planes: np.ndarray) -> np.ndarray:
        """The corners of the cells, from the equations of the hull's faces."""
        sideways, upwards = planes[:, :2] * self._scale, planes[:, 2:3] - planes[:, 3:]
        if self._globe is None:
            return self._origin + sideways / upwards
        corners = unit(np.hstack((sideways, upwards)) @ sphere_axes(self._origin)[0])
        # The cells of a grid in degrees all meet at a pole, and a ring that passes it twice has no shape on a map.
        from_axis = lengths(corners[:, :2])
        if (from_axis < 5e-9).any():  # 13 cm aside, with the corners near by, so that no edges come to cross
            corners[from_axis < 1e-4, :2] += 1.7e-8, 1.1e-8
        return self._globe.onto_surface(corners)


def _reaches(places: np.ndarray, middle: np.ndarray, globe: Globe | None) -> np.ndarray:
    return lengths(places - middle) if globe is None else angles_between(places, middle)


def _eight_around(middle: np.ndarray, radius: float, globe: Globe | None) -> np.ndarray:
    return circle_rings(middle, np.array([radius]), globe).vertices[::8]


def voronoi_regions(sites: np.ndarray, owners: np.ndarray, disc: Disc, progress: Progress) -> Regions:
    """What is nearest to each owner's sites, in the disc and some way beyond. Neighbours share their vertices.

    On a globe, nearness is the angle at its middle. Of sites too close to tell apart, some may get nothing.
    """
    lift = _Lift(sites, disc)
    if disc.globe is None or disc.reach < 0.9:  # a fence of sites that are too far off to claim any of the disc
        fence = _eight_around(disc.middle, 3.1 * disc.reach, disc.globe)
        sites, owners = np.vstack((sites, fence)), np.append(owners, np.full(len(fence), _OUTSIDE))
    elif (owners == owners[0]).all():
        return replace(one_each(circle_rings(sites[:1], np.array([np.pi]), disc.globe)), owners=owners[:1])
    elif np.linalg.matrix_rank(unit(sites) - unit(sites[:1]), tol=1e-7) < 3:  # a flat hull has no faces
        escort = _eight_around(sites[:1], 1e-5, disc.globe)
        sites, owners = np.vstack((sites, escort)), np.append(owners, np.full(len(escort), owners[0]))
    raised = lift.raised(sites, part(progress, 0, 0.1))
    (hull,) = each_on_threads(partial(spatial.ConvexHull, qhull_options="Q12"), [raised], part(progress, 0.1, 0.6))
    faces, inner = _borders(hull, owners, part(progress, 0.6, 0.9))
    rings, is_left = _without_specks(faces, hull.equations, lift)
    inner = inner[is_left]

    edges = hull.simplices[:, [0, 1, 1, 2, 2, 0]].reshape(-1, 2)
    pieces = components(len(sites), *edges[owners[edges[:, 0]] == owners[edges[:, 1]]].T)[inner]
    # Of the rings round one piece, the outer one has the least on its left, as a hole has the rest of the world.
    areas = rings.areas() if disc.globe is None else rings.ground_areas(sites[inner], disc.globe)
    order = np.lexsort((areas, areas < 0, pieces, owners[inner]))
    is_hole = np.ones(len(order), dtype=bool)
    is_hole[runs_of(pieces[order]).starts] = False
    progress(1)
    return Regions(rings.only(order), owners[inner[order]], is_hole)


def _borders(hull: spatial.ConvexHull, owners: np.ndarray, progress: Progress) -> tuple[Rings, np.ndarray]:
    """The rings between owners, as the faces that they pass, and for each a site on its left.

    A step leaves a face between two of its corners: one of the owner's, and one of another's.
    """
    triangles = hull.simplices
    owned = owners[triangles]
    faces, own, other = np.nonzero((owned[:, :, None] != owned[:, None]) & (owned[:, :, None] != _OUTSIDE))
    behind = 3 - own - other
    inner, outer, next_faces = triangles[faces, own], triangles[faces, other], hull.neighbors[faces, behind]
    next_own, next_other = ((triangles[next_faces] == site[:, None]).argmax(axis=1) for site in (inner, outer))
    ahead = 3 - next_own - next_other
    turns = np.where(owned[next_faces, ahead] == owners[inner], 3 * ahead + next_other, 3 * next_own + ahead)
    following = np.searchsorted(9 * faces + 3 * own + other, 9 * next_faces + turns)
    progress(0.2)

    # Each ring is found both ways round. Its steps vote on which has the owner on the left, as a sliver may err.
    rings = components(len(faces), np.arange(len(faces)), following)
    a, b, c = (hull.points[sites] for sites in (inner, outer, triangles[faces, behind]))
    is_kept = np.bincount(rings, np.sign(dots(np.cross(b - a, c - a), hull.equations[faces, :3]))) < 0
    firsts, sizes = (column[is_kept] for column in np.unique(rings, return_index=True, return_counts=True)[1:])
    walked, after = [], following.tolist()
    for step, size in zip(along(firsts.tolist(), part(progress, 0.4, 1)), sizes.tolist()):
        for _ in range(size):
            walked.append(step)
            step = after[step]
    return Rings(sizes, faces[walked]), inner[firsts]


def _without_specks(faces: Rings, planes: np.ndarray, lift: _Lift) -> tuple[Rings, np.ndarray]:
    """Rings of corners, and which rings are left. Where four cells meet, as on a grid, two faces give one corner."""
    starts, ends = faces.vertices, faces.vertices[faces.following]
    is_speck = lengths(planes[starts] - planes[ends]) < 1e-8
    corners = components(len(planes), starts[is_speck], ends[is_speck])
    leaders = np.unique(corners, return_index=True)[1][corners]
    is_kept = leaders[starts] != leaders[ends]
    sizes = faces.sum(is_kept.astype(np.intp))
    kept = starts[is_kept & faces.spread(sizes > 2)]
    return Rings(sizes[sizes > 2], lift.corners(planes[leaders[kept]])), sizes > 2
