"""Who borders on whom: polygons that touch, and points that are Delaunay neighbours."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_matrix, csr_matrix
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import Delaunay

from ..base.checks import InputError, Phrase, require_choice
from ..base.graphs import components
from ..base.parallel import each_on_threads
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import Runs, equal_keys, equal_rows, first_rows, ranges, run_starts, runs_of
from ..base.vectors import lengths, unit
from .globe import Globe
from .slivers import near_contacts

CONTIGUITIES = ("queen", "rook")
# A gap up to this share of the smaller ring's diagonal is a flaw in the drawing, not a space between polygons.
SLIVER = 0.002
# Polygons that are stacked on each other all touch. This many pairs are allowed, beyond two for each vertex.
MOST_STACKED_PAIRS = 20_000_000


@dataclass(frozen=True, eq=False)
class Adjacency:
    """Links between rows. Each is listed once, with `first` below `second`, and they are in rising order."""

    rows: int
    first: np.ndarray
    second: np.ndarray

    def __len__(self) -> int:
        return len(self.first)

    @property
    def degrees(self) -> np.ndarray:
        """The number of neighbours of each row."""
        return np.bincount(self.first, minlength=self.rows) + np.bincount(self.second, minlength=self.rows)

    def matrix(self) -> csr_matrix:
        """The symmetric table of links, as booleans."""
        starts = np.append(0, np.cumsum(np.bincount(self.first, minlength=self.rows)))
        upper = csr_matrix((np.ones(len(self), dtype=bool), self.second, starts), shape=(self.rows, self.rows))
        return upper + upper.T

    def among(self, chosen: np.ndarray) -> Adjacency:
        """The links between the chosen rows, given as a mask or as indices, which are numbered anew in that order."""
        kept, number = np.arange(self.rows)[chosen], np.full(self.rows, -1)
        number[kept] = np.arange(len(kept))
        first, second = number[self.first], number[self.second]
        both = (first >= 0) & (second >= 0)
        return linking(len(kept), first[both], second[both])

    def plus(self, first: np.ndarray, second: np.ndarray) -> Adjacency:
        return linking(self.rows, np.append(self.first, first), np.append(self.second, second))


def linking(rows: int, first: ArrayLike, second: ArrayLike) -> Adjacency:
    """The adjacency of any list of links. Repeats, and links of a row to itself, are dropped."""
    one, other = np.asarray(first, dtype=np.int64), np.asarray(second, dtype=np.int64)
    keys = np.sort((np.minimum(one, other) * rows + np.maximum(one, other))[one != other])
    return Adjacency(rows, *np.divmod(keys[run_starts(keys)], max(rows, 1)))


def polygon_adjacency(
    vertices: np.ndarray,
    ring_sizes: np.ndarray,
    ring_rows: np.ndarray,
    rows: int,
    *,
    contiguity: str = "queen",
    progress: Progress = silent,
) -> Adjacency:
    """The polygons whose borders meet: anywhere (queen), or in more than one spot (rook).

    `vertices` holds the (x, y) of one ring after another, and `ring_rows` the polygon of each ring. Holes and further
    parts are rings like any other. A ring may be open or closed, run either way, and cross itself.

    Shared vertices and edges are found by sorting. Only the edges that nobody shares are then searched for
    T-junctions, overlaps and thin gaps, so a clean map costs little and gets exactly its own topology.
    """
    require_choice("contiguity", contiguity, CONTIGUITIES)
    finite = np.isfinite(vertices).all(axis=1)
    if not finite.any():
        return linking(rows, [], [])
    ring = np.repeat(np.arange(len(ring_sizes)), ring_sizes)[finite]
    vertices, owner, rings = vertices[finite], np.asarray(ring_rows, dtype=np.int64)[ring], runs_of(ring)
    progress(0.05)
    corner = equal_rows(vertices).of_rows().astype(np.int64)
    progress(0.3)
    start, end = _edges(rings, corner)
    keys = np.minimum(corner[start], corner[end]) * len(corner) + np.maximum(corner[start], corner[end])
    edge = equal_keys(keys, len(corner) ** 2).of_rows()
    progress(0.4)
    shared = _sharing(corner, owner, rows) if contiguity == "queen" else _sharing(edge, owner[start], rows)
    progress(0.5)
    loose = np.bincount(edge)[edge] == 1
    start, end = start[loose], end[loose]
    tolerance = rings.spread(SLIVER * lengths(rings.max(vertices) - rings.min(vertices)))[start]
    one, other, is_long = near_contacts(vertices[start], vertices[end], owner[start], tolerance, part(progress, 0.5, 1))
    counts = is_long | (contiguity == "queen")
    return shared.plus(one[counts], other[counts])


def _edges(rings: Runs, corner: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The vertices at which each edge starts and ends, without the edges of no length."""
    following = np.arange(1, len(corner) + 1)
    following[rings.starts + rings.sizes - 1] = rings.starts
    start = np.flatnonzero(corner != corner[following])
    return start, following[start]


def _sharing(thing: np.ndarray, owner: np.ndarray, rows: int) -> Adjacency:
    """Links between all the owners of each thing."""
    keys = np.sort(thing.astype(np.int64) * rows + owner)
    thing, owner = np.divmod(keys[run_starts(keys)], rows)
    owners, position = runs_of(thing), np.arange(len(thing))
    later = owners.spread(owners.starts + owners.sizes) - position - 1
    if later.sum(dtype=np.int64) > MOST_STACKED_PAIRS + 2 * len(thing):
        raise InputError(
            Phrase(
                "Too many polygons lie on top of each other: {count} share one corner. Dissolve the duplicates first.",
                count=int(owners.sizes.max()),
            )
        )
    return linking(rows, np.repeat(owner, later), owner[ranges(position + 1, later)])


def delaunay_adjacency(points: ArrayLike, *, globe: Globe | None = None, progress: Progress = silent) -> Adjacency:
    """The points whose Voronoi cells touch, which always hang together in one piece.

    Of stacked points, the first row has the neighbours, and the others are linked to it alone.
    """
    places = distinct_places(points, progress=part(progress, 0, 0.1))
    flat = places.coordinates if globe is None else _stereographic(places.coordinates)
    one, other = each_on_threads(_delaunay_links, [flat], part(progress, 0.1, 0.9))[0]
    rows, leader = np.arange(len(places.of_points)), first_rows(places.of_points, len(places))
    return linking(len(rows), np.append(leader[one], leader[places.of_points]), np.append(leader[other], rows))


def _delaunay_links(places: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    if len(places) < 3:
        return np.arange(len(places))[:-1], np.arange(len(places))[1:]
    try:
        mesh = Delaunay(places - places.mean(axis=0))
    except RuntimeError:  # Qhull's error for places on one line
        chain = np.argsort(places[:, np.ptp(places, axis=0).argmax()])
        return chain[:-1], chain[1:]
    starts, neighbors = mesh.vertex_neighbor_vertices
    # Qhull leaves out a place that is within rounding of another. It can also list a point of its own, at infinity.
    one = np.append(np.repeat(np.arange(len(places)), np.diff(starts)), mesh.coplanar[:, 0])
    other = np.append(neighbors, mesh.coplanar[:, 2])
    real = np.maximum(one, other) < len(places)
    return one[real], other[real]


def _stereographic(points: np.ndarray) -> np.ndarray:
    """A flat map on which the globe's circles stay circles, so that its Delaunay triangles stay the same too."""
    directions, sphere = unit(points), Globe(1, 1)
    east, north, up = sphere.axes(sphere.onto_surface(directions.sum(axis=0, keepdims=True)))[0] @ directions.T
    return np.column_stack((east, north)) / np.maximum(1 + up, 1e-6)[:, None]


def bridges(
    adjacency: Adjacency, points: np.ndarray, *, globe: Globe | None = None, progress: Progress = silent
) -> tuple[np.ndarray, np.ndarray]:
    """The shortest links that join all islands into one piece, for `Adjacency.plus`. `points` has one for each row."""
    piece = components(adjacency.rows, adjacency.first, adjacency.second).astype(np.int64)
    pieces = int(piece.max(initial=0)) + 1
    if pieces == 1:
        return adjacency.first[:0], adjacency.second[:0]
    near = delaunay_adjacency(points, globe=globe, progress=progress)
    apart = piece[near.first] != piece[near.second]
    one, other = near.first[apart], near.second[apart]
    place = equal_rows(points).of_rows()
    ends = np.sort((place[one], place[other]), axis=0)
    order = np.lexsort((*ends, lengths(points[one] - points[other])))
    one, other = one[order], other[order]
    low, high = np.sort((piece[one], piece[other]), axis=0)
    shortest = np.unique(low * pieces + high, return_index=True)[1]
    # With its rank as a link's cost, no two tie, and the tree's costs say which links it took.
    costs = coo_matrix((shortest + 1.0, (low[shortest], high[shortest])), shape=(pieces, pieces)).tocsr()
    taken = minimum_spanning_tree(costs).data.astype(np.intp) - 1
    return one[taken], other[taken]
