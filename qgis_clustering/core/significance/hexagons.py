"""Events counted in hexagons, on the ground where they could have happened."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, require_distance
from ..base.parallel import each, pieces
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import equal_rows, ranges
from ..spaces.adjacency import Adjacency, linking
from ..spaces.globe import Globe
from .ground import EqualAreaMap, area_within, covered_ground, lie_within, spans_within

FEWEST_PLACES = 30
MOST_HEXAGONS = 1_000_000
# The size that is chosen puts about this many places in a hexagon, unless that makes more hexagons than a map shows.
PLACES_IN_A_HEXAGON = 2
USUAL_HEXAGONS = 5_000
_FARTHEST = 1e8
_ROW = math.sqrt(3) / 2
# A hexagon's share of ground is measured at this many spots across, on this many lines for each row of hexagons.
_ACROSS, _LINES = 4, 6
# In halves of a column and thirds of a row. As whole numbers, they give neighbours exactly the same corners.
_CORNERS = np.array([(1, 1), (0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1)])


@dataclass(frozen=True, eq=False)
class Hexagons:
    centers: np.ndarray
    corners: np.ndarray
    """(hexagons, 6, d), counter-clockwise."""
    counts: np.ndarray
    """The number of points in each, or their weight."""
    ground: np.ndarray
    """The share of each that lies on the ground."""
    values: np.ndarray
    """The counts to test. A hexagon's part that is off the ground counts as average, and so is neither cold nor hot."""
    cells: np.ndarray
    """The column and row of each. A row starts half a hexagon to the right of the one below."""
    of_points: np.ndarray
    """The hexagon of each point, or -1 for one outside the boundary or of no weight."""
    cell_size: float
    """The distance between the centres of neighbours."""

    @property
    def eps(self) -> float:
        """The distance that takes in two rings of neighbours. One ring holds too few events to show a cold spot."""
        return 2.25 * self.cell_size

    def adjacency(self) -> Adjacency:
        """Links between the hexagons that touch."""
        column, row = (self.cells - self.cells.min(axis=0)).T
        height = int(row.max()) + 2
        keys = column * height + row
        wanted = keys + np.array([[1], [height - 1], [height]])
        found = keys.searchsorted(wanted)
        exists = keys.take(found, mode="clip") == wanted
        return linking(len(keys), np.nonzero(exists)[1], found[exists])


def hexagons(
    points: ArrayLike,
    *,
    cell_size: float | None = None,
    boundary: np.ndarray | None = None,
    weights: ArrayLike | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> Hexagons:
    """Count points in hexagons of equal area, for `local_stats`.

    The hexagons cover the `boundary`: the (n, 2, d) edges of polygons that do not overlap, with the inside on their
    left. Without one they cover the ground between the points, and leave out gaps that are too wide to be chance.
    """
    places = distinct_places(points, weights, part(progress, 0, 0.2))
    events = places.weighty()[0]
    if len(events) < FEWEST_PLACES:
        raise InputError(
            Phrase(
                "To count points in hexagons, they must lie in at least {least} different places, and there are "
                "{count}. If the rows hold counts or measurements, choose a VALUE_FIELD.",
                least=FEWEST_PLACES,
                count=len(events),
            )
        )
    flat_map = EqualAreaMap.around(events, globe)
    flat = flat_map.flatten(places.coordinates)
    step = part(progress, 0.2, 0.6)
    edges = covered_ground(flat_map.flatten(events), step) if boundary is None else flat_map.flatten(boundary)
    size = _cell_size(area_within(edges), len(events), cell_size)
    if np.abs(flat).max() > _FARTHEST * size:
        raise InputError(Phrase("Some points lie far from all the others. Remove them, or choose a larger CELL_SIZE."))
    counted = np.full(len(places), True) if boundary is None else lie_within(flat, edges, step)
    counted[places.weightless] = False
    ground_cells, spots = _ground_spots(edges / size, part(progress, 0.6, 0.8))
    cells = np.concatenate((_cells_of(flat / size), ground_cells))
    found = equal_rows(cells)
    progress(0.9)
    of_places, of_spots = np.split(found.of_rows(), [len(places)])
    ground = np.minimum(np.bincount(of_spots, spots, len(found)) / (_ACROSS * _LINES), 1)
    counts = np.bincount(of_places, places.weights * counted, len(found))
    if not counts.any():
        raise InputError(Phrase("No point lies inside the BOUNDARY. Check the CRS of both layers."))
    kept = (ground >= 0.5) | (counts > 0)
    cells, ground, counts = cells[found.firsts[kept]], ground[kept], counts[kept]
    of_points = np.where(counted, (np.cumsum(kept) - 1)[of_places], -1)[places.of_points]
    middles, steps = cells @ np.array([(2, 0), (1, 3)]), np.array((1 / 2, _ROW / 3)) * size
    centers, corners = (flat_map.unflatten(xy * steps) for xy in (middles, middles[:, None] + _CORNERS))
    progress(1)
    return Hexagons(centers, corners, counts, ground, _filled_up(counts, ground), cells, of_points, size)


def _cell_size(area: float, places: int, given: float | None) -> float:
    if not area > 0:
        raise InputError(Phrase("The points, or the BOUNDARY, cover no area. Give a BOUNDARY around the points."))
    if given is None:
        size = math.sqrt(area / min(places / PLACES_IN_A_HEXAGON, USUAL_HEXAGONS) / _ROW)
        return float(f"{size:.2g}")
    require_distance("cell_size", given)
    smallest = math.sqrt(area / MOST_HEXAGONS / _ROW)
    if given < smallest:
        raise InputError(
            Phrase(
                "This would make over {limit} hexagons. Choose a CELL_SIZE of at least {size}, or leave it empty.",
                limit=MOST_HEXAGONS,
                size=float(f"{smallest * 1.05:.2g}"),
            )
        )
    return float(given)


def _cells_of(points: np.ndarray) -> np.ndarray:
    """The hexagon of size 1 that holds each point: the nearer of the nearest in the rows below and above."""
    x, y = points.T
    rows = np.floor(y / _ROW) + np.array([[0], [1]])
    columns = np.floor(x - rows / 2 + 0.5)
    below, above = (x - columns - rows / 2) ** 2 + (y - rows * _ROW) ** 2
    return np.where(above < below, (columns[1], rows[1]), (columns[0], rows[0])).T.astype(np.int64)


def _ground_spots(edges: np.ndarray, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """Hexagons of size 1, some more than once, and how many spots of a fine grid lie both in each and on the ground."""
    # The grid is shifted so that no spot falls on a hexagon's side.
    scale, shift = np.array((_ACROSS, _LINES / _ROW)), np.array((0.3, 0.5))
    line, left, right = spans_within(edges * scale - shift)
    first, sizes = np.ceil(left).astype(np.int64), (np.ceil(right) - np.ceil(left)).astype(np.int64)

    def count(spans: slice) -> tuple[np.ndarray, np.ndarray]:
        spots = np.column_stack((ranges(first[spans], sizes[spans]), np.repeat(line[spans], sizes[spans])))
        cells = _cells_of((spots + shift) / scale)
        groups = equal_rows(cells)
        return cells[groups.firsts], groups.sizes

    cells, counts = zip(*each(count, pieces(len(line), int(sizes.sum()) // max(1, len(line))), progress))
    return np.concatenate(cells), np.concatenate(counts)


def _filled_up(counts: np.ndarray, ground: np.ndarray) -> np.ndarray:
    mean = counts.sum() / max(ground.sum(), 1)
    return np.maximum(counts, np.minimum(counts + (1 - ground) * mean, mean))
