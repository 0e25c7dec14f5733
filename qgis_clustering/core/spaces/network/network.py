"""Lines made into a network, and points snapped to it."""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from ...base.checks import InputError, Phrase, require_distance
from ...base.graphs import components
from ...base.places import distinct_places
from ...base.progress import Progress, part, silent, standing_at
from .index import SegmentIndex
from .joins import crossings, touches
from .segments import Segments, tidy_segments

TOLERANCE = 0.1
# A piece that is shorter than this share of the longest one is a stray fragment.
_STRAY_SHARE = 0.1
# The main network is about as near as a fragment when it is at most twice as far, plus this many metres.
LEEWAY = 25.0
_FEW_BRIDGES = 5
_METRES_A_MINUTE = 1000 / 60


def network(
    vertices: ArrayLike,
    sizes: ArrayLike,
    *,
    speeds: ArrayLike | None = None,
    directions: ArrayLike | None = None,
    tolerance: float = TOLERANCE,
    join_crossings: bool = False,
    progress: Progress = silent,
) -> Network:
    """A network of lines. `vertices`, on a plane or geocentric, run line after line, and `sizes` counts them.

    Lines join at shared vertices, and where the end of one lies within `tolerance` of another (a tenth of that, if
    the end meets a third line). Other crossings are bridges, unless `join_crossings` is set.

    With `speeds` in km/h, one for each line, and coordinates in metres, all distances along the network are minutes.
    `directions` are 1 for a line that is open only as drawn, -1 for one that is open only the other way, and 0 for
    both.

    Time is about n log n in the number of vertices, and memory is linear.
    """
    require_distance("tolerance", tolerance)
    places = distinct_places(vertices, progress=part(progress, 0, 0.2))
    counts = np.asarray(sizes, dtype=np.intp)
    if places.coordinates.shape[1] not in (2, 3):
        raise InputError("vertices must have two coordinates, or three geocentric ones")
    if counts.ndim != 1 or (counts < 0).any() or counts.sum() != len(places.of_points):
        raise InputError("sizes must count the vertices of each line")
    vertex, line = places.of_points, np.repeat(np.arange(len(counts)), counts)
    steps = np.flatnonzero(line[1:] == line[:-1])
    paces = _paces(len(counts), speeds, directions)[line[steps]]
    if (vertex[steps] == vertex[steps + 1]).all():
        raise InputError(Phrase("The network (NETWORK) has no line with a length. Choose a layer of streets or paths."))
    segments = tidy_segments(places.coordinates, vertex[steps], vertex[steps + 1], paces)
    progress(0.3)

    index = SegmentIndex(segments, np.arange(len(segments)), standing_at(progress, 0.4))
    is_end = np.full(len(places), join_crossings)
    last = np.cumsum(counts)[counts > 1] - 1
    is_end[vertex[last]] = is_end[vertex[last + 1 - counts[counts > 1]]] = True
    # An end that meets another line is where its author meant it to be, which may be just above a tunnel.
    arms = np.bincount(np.append(segments.first, segments.second), minlength=len(places))
    gaps = np.where(arms == 1, tolerance, tolerance / 10)[is_end]
    cuts = list(touches(index, np.flatnonzero(is_end), gaps, part(progress, 0.5, 0.7)))
    if join_crossings:
        cuts += crossings(index, part(progress, 0.7, 0.8))
    rows, fractions, points = map(np.concatenate, zip(*cuts))
    if len(rows):
        segments = segments.through(rows, fractions, points)
        index = SegmentIndex(segments, np.arange(len(segments)), standing_at(progress, 0.9))
    progress(1)
    return Network(segments, index, int((arms > 2).sum()))


def _paces(lines: int, speeds: ArrayLike | None, directions: ArrayLike | None) -> np.ndarray:
    paces = np.ones((lines, 2))
    if speeds is not None:
        speeds = np.asarray(speeds, dtype=np.float64)
        if speeds.shape != (lines,) or not ((speeds >= 1e-6) & (speeds <= 1e6)).all():
            raise InputError("speeds must be one number for each line, from 0.000001 to 1,000,000")
        paces /= speeds[:, None] * _METRES_A_MINUTE
    if directions is not None:
        directions = np.asarray(directions)
        if directions.shape != (lines,) or not np.isin(directions, (-1, 0, 1)).all():
            raise InputError("directions must be one of -1, 0 and 1 for each line")
        paces[directions == -1, 0] = paces[directions == 1, 1] = math.inf
    return paces


@dataclass(frozen=True, eq=False)
class Network:
    segments: Segments
    index: SegmentIndex
    drawn_junctions: int
    """The junctions at which the lines shared a vertex as they were given."""

    @cached_property
    def pieces(self) -> np.ndarray:
        """The connected piece that each segment is in, from 0, whatever the one-way streets."""
        segments = self.segments
        found = components(len(segments.vertices), segments.first, segments.second)[segments.first]
        return (np.cumsum(np.bincount(found) > 0) - 1)[found]

    @cached_property
    def is_one_way(self) -> bool:
        """Whether any way back differs from the way there."""
        return bool((self.segments.paces[:, 0] != self.segments.paces[:, 1]).any())

    def doubtful_bridges(self, progress: Progress = silent) -> int:
        """The number of crossings that do not join, if the way that the lines were drawn suggests that they should.

        That is so where most junctions would have no shared vertex, or where bridges alone cut the network apart.
        """
        segments, found = self.segments, [rows for rows, _, _ in crossings(self.index, progress)]
        one, other = np.concatenate(found[::2]), np.concatenate(found[1::2])
        one, other = np.divmod(np.unique(one.astype(np.int64) * len(segments) + other), len(segments))
        junctions = np.count_nonzero(np.bincount(np.append(segments.first, segments.second)) > 2)
        is_unnoded = len(one) >= _FEW_BRIDGES and junctions + len(one) > 2 * self.drawn_junctions
        is_cut = np.count_nonzero(self.pieces[one] != self.pieces[other]) >= 2 * _FEW_BRIDGES and self.main_share < 0.75
        return len(one) if is_unnoded or is_cut else 0

    @property
    def main_share(self) -> float:
        """The share of all the length that is in the longest piece."""
        return float(np.bincount(self.pieces, self.segments.lengths).max() / self.segments.lengths.sum())

    def snap(
        self, points: ArrayLike, *, max_snap: float | None = None, leeway: float = LEEWAY, progress: Progress = silent
    ) -> NetworkPoints:
        """Move each point to the nearest line, or leave it out if that is more than `max_snap` away.

        A stray fragment, or a one-way street with no way in or out, is passed over where the main network is at
        most twice as far, plus `leeway`.
        """
        if max_snap is not None:
            require_distance("max_snap", max_snap)
        require_distance("leeway", leeway)
        reach = math.inf if max_snap is None else float(max_snap)
        places = distinct_places(points, progress=part(progress, 0, 0.1))
        spots = places.coordinates
        if spots.shape[1] != self.segments.vertices.shape[1]:
            raise InputError("the points must have as many coordinates as the vertices of the network")
        rows = self.index.nearest(spots, reach, part(progress, 0.1, 0.7))
        astray = np.flatnonzero((rows >= 0) & ~self._is_main[rows])
        if len(astray):
            allowed = np.minimum(2 * self.index.feet(spots[astray], rows[astray])[1] + leeway, reach)
            main = self._main_index.nearest(spots[astray], allowed.max(), part(progress, 0.8, 0.95))
            is_near = (main >= 0) & (self.index.feet(spots[astray], main)[1] <= allowed)
            rows[astray[is_near]] = main[is_near]
        fractions, gaps = self.index.feet(spots, rows)
        gaps[rows < 0] = math.nan
        progress(1)
        return NetworkPoints(self, rows, fractions, gaps).take(places.of_points)

    @cached_property
    def _is_main(self) -> np.ndarray:
        """Whether each segment is in a large piece, in which every spot can be reached from every other."""
        segments, size = self.segments, len(self.segments.vertices)
        piece, is_inside = self.pieces, np.ones(len(segments), dtype=bool)
        if self.is_one_way:
            ends, is_open = np.column_stack((segments.first, segments.second)), np.isfinite(segments.paces)
            ways = coo_matrix((is_open[is_open], (ends[is_open], ends[:, ::-1][is_open])), shape=(size, size))
            piece, other = connected_components(ways, connection="strong")[1][ends.T]
            is_inside = piece == other
        totals = np.bincount(piece, segments.lengths * is_inside)
        return is_inside & (totals >= _STRAY_SHARE * totals.max())[piece] if totals.any() else ~is_inside

    @cached_property
    def _main_index(self) -> SegmentIndex:
        return SegmentIndex(self.segments, np.flatnonzero(self._is_main))


@dataclass(frozen=True, eq=False)
class NetworkPoints:
    """Points on a network. A method that is given these, in place of an array, measures along the lines."""

    network: Network
    segments: np.ndarray
    """The segment that each point is on; -1 for a point that is left out."""
    fractions: np.ndarray
    """How far along that segment it is, from 0 to 1."""
    snap_distances: np.ndarray
    """How far it was moved, which no method counts; NaN for a point that is left out."""

    def __len__(self) -> int:
        return len(self.segments)

    def take(self, rows: np.ndarray) -> NetworkPoints:
        return NetworkPoints(self.network, self.segments[rows], self.fractions[rows], self.snap_distances[rows])

    @property
    def is_snapped(self) -> np.ndarray:
        return self.segments >= 0

    @property
    def coordinates(self) -> np.ndarray:
        """Where each point is now; NaN for one that is left out."""
        return np.where(self.is_snapped[:, None], self.network.segments.at(self.segments, self.fractions), math.nan)
