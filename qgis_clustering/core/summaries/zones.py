"""Land shared out among clusters, with no gap or overlap, so that each zone holds its cluster's own points."""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass, replace

import numpy as np

from ..base.progress import Progress, nth, part
from ..base.runs import equal_rows
from ..base.vectors import unit
from ..spaces.neighbors import build_tree, nearest
from .members import Members
from .outlines import WIDEST_FRAME, as_one, middles_of, shapes_around
from .polygons import Regions, Rings, flatten
from .voronoi import JOGGLE, Disc, voronoi_regions

# Up to this many places all shape the borders. Of more, a sample does, with those that it would leave out.
_SAMPLE = 20_000


@dataclass(frozen=True, eq=False)
class Zones:
    regions: Regions
    """Owned by the rows of the clusters. They run on past the points, and are there to be clipped."""
    footprint: np.ndarray
    """The concave hull of all points and centres, flattened about `middle`; empty if they span the globe."""
    middle: np.ndarray
    margin: float
    """How far beyond the footprint the zones look right."""
    is_spot: bool
    """Whether all the points are on one place."""
    displaced: int
    """The points whose place went to another cluster."""


def zones(members: Members, centers: np.ndarray, cover: np.ndarray, progress: Progress) -> Zones:
    """The cells of the centres if those hold the points, or else the joined cells of the points.

    The zones reach the places in `cover` too. A place that clusters share goes to the one with the largest share of its
    points there, so a cluster that has only such places may get no zone.
    """
    globe, whole = members.globe, as_one(members, centers)
    middle, reach = middles_of(whole, part(progress, 0, 0.05))
    footprint, margin = np.empty((0, 2)), 0.0
    if globe is None or reach[0] <= WIDEST_FRAME:
        hull = shapes_around(whole, "concave", part(progress, 0.05, 0.2))
        footprint = flatten(hull.rings, hull.rings.vertices, middle, globe)
        area = Rings(hull.rings.sizes, footprint).areas()[0] if hull.is_padded[0] else hull.areas[0]
        margin = math.sqrt(area) * max(0.02, 0.5 / math.sqrt(len(whole.points)))
        cover = np.vstack((cover, hull.rings.vertices))
    disc = Disc.holding(cover, middle, reach[0], globe)
    disc = replace(disc, reach=disc.reach + 2 * margin / (1 if globe is None else globe.mean_radius))

    points, owners, displaced = _claimed(members)
    space, hubs = (points, centers) if globe is None else (unit(points), unit(centers))
    distances, found = nearest(build_tree(hubs), space, 2, progress=part(progress, 0.25, 0.35))
    if ((found[:, 0] == owners) & (distances[:, 1] ** 2 - distances[:, 0] ** 2 > 10 * JOGGLE * disc.reach**2)).all():
        sites, owners = centers, np.arange(len(centers))
    else:
        needed = _condensed(space, owners, part(progress, 0.35, 0.6))
        sites, owners = points[needed], owners[needed]
    regions = voronoi_regions(sites, owners, disc, part(progress, 0.6, 1))
    return Zones(regions, footprint, middle, margin, len(space) == 1, displaced)


def _claimed(members: Members) -> tuple[np.ndarray, np.ndarray, int]:
    """The distinct places, the row of the cluster that gets each, and how many points the other clusters have there."""
    stacks, owners = equal_rows(members.points), members.spread(np.arange(len(members)))
    shares = members.weights / members.spread(members.sum(members.weights))
    is_top = shares[stacks.order] == stacks.spread(stacks.max(shares[stacks.order]))
    winners = stacks.min(np.where(is_top, owners[stacks.order], len(members)))
    return members.points[stacks.firsts], winners, int(members.weights[winners[stacks.of_rows()] != owners].sum())


def _condensed(points: np.ndarray, owners: np.ndarray, progress: Progress) -> np.ndarray:
    """Which points it takes for each of the others to be clearly nearest to one with its own owner (Hart 1968)."""
    is_site = np.zeros(len(points), dtype=bool)
    added = np.random.RandomState(0).permutation(len(points))[:_SAMPLE]
    is_site[added] = True
    asked, homes, gaps = np.flatnonzero(~is_site), np.zeros(len(points), dtype=np.intp), np.zeros(len(points))
    for number in itertools.count():
        if not len(asked):
            break
        sites = np.flatnonzero(is_site)
        distances, found = nearest(build_tree(points[sites]), points[asked], 4, progress=nth(progress, number, 2))
        # At first all points near a border are taken, which spares the zones from stray islands.
        near = distances[:, :1] * (1.001 if number else 3)
        is_rival = (owners[sites[found]] != owners[asked, None]) & (distances <= near)
        homes[asked], gaps[asked], added = sites[found[:, 0]], distances[:, 0], asked[is_rival.any(axis=1)]
        is_site[added] = True
        # A new site can draw a point away only if it is within twice the gap of that point's old site.
        news = np.zeros(len(points))
        news[sites] = nearest(build_tree(points[added]), points[sites], 1)[0][:, 0]
        asked = np.flatnonzero((news[homes] <= 2.01 * gaps) & ~is_site)
    return is_site
