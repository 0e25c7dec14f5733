"""Events counted in hexagons, on the ground where they could have happened."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, require_distance
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import equal_rows
from ..spaces.adjacency import Adjacency
from ..spaces.globe import Globe
from . import honeycomb
from .ground import EqualAreaMap, area_within, covered_ground, lie_within

FEWEST_PLACES = 30
MOST_HEXAGONS = 1_000_000
# The size that is chosen puts about this many places in a hexagon, unless that makes more hexagons than a map shows.
PLACES_IN_A_HEXAGON = 2
USUAL_HEXAGONS = 5_000
# A hexagon with this many times its share of the places is too large for the spot that it lies on.
_CROWDED = 12
_FARTHEST = 1e8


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
    """The column and row of each."""
    of_points: np.ndarray
    """The hexagon of each point, or -1 for one outside the boundary or of no weight."""
    cell_size: float
    """The distance between the centres of neighbours."""
    eps: float
    """How far a neighbourhood should reach: two rings, or more of small hexagons. One is too empty to show as cold."""

    def adjacency(self) -> Adjacency:
        """Links between the hexagons that touch."""
        return honeycomb.adjacency(self.cells)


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

    The hexagons cover the `boundary`: the (n, 2, d) edges of polygons that do not overlap, all with the inside on one
    hand. Without one they cover the ground between the points, and leave out gaps that are too wide to be chance.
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
    if not (area := area_within(edges)) > 0:
        raise InputError(Phrase("The points, or the BOUNDARY, cover no area. Give a BOUNDARY around the points."))
    counted = np.full(len(places), True) if boundary is None else lie_within(flat, edges, step)
    counted[places.weightless] = False
    if not counted.any():
        raise InputError(Phrase("No point lies inside the BOUNDARY. Check the CRS of both layers."))
    usual, size = _chosen_sizes(area, flat[counted]) if cell_size is None else (cell_size, cell_size)
    _require_few(area, size)
    if np.abs(flat).max() > _FARTHEST * size:
        raise InputError(Phrase("Some points lie far from all the others. Remove them, or choose a larger CELL_SIZE."))
    ground_cells, shares = honeycomb.shares_within(edges / size, part(progress, 0.6, 0.8))
    cells = np.concatenate((honeycomb.cells_of(flat / size), ground_cells))
    found = equal_rows(cells)
    progress(0.9)
    of_places, of_shares = np.split(found.of_rows(), [len(places)])
    ground = np.minimum(np.bincount(of_shares, shares, len(found)).round(9), 1)
    counts = np.bincount(of_places, places.weights * counted, len(found))
    kept = (ground >= 0.5) | (counts > 0)
    cells, ground, counts = cells[found.firsts[kept]], ground[kept], counts[kept]
    of_points = np.where(counted, (np.cumsum(kept) - 1)[of_places], -1)[places.of_points]
    centers, corners = map(flat_map.unflatten, honeycomb.centers_and_corners(cells, size))
    progress(1)
    eps = 2.25 * math.sqrt(size * usual)
    return Hexagons(centers, corners, counts, ground, _filled_up(counts, ground), cells, of_points, size, eps)


def _chosen_sizes(area: float, places: np.ndarray) -> tuple[float, float]:
    """The size that suits the map as a whole; and one that spreads the busiest spot over several hexagons.

    Shuffling puts a lone high count somewhere every time, so only high counts side by side can be significant.
    """
    count = min(len(places) / PLACES_IN_A_HEXAGON, USUAL_HEXAGONS)
    usual = size = honeycomb.size_for(area, count)
    smallest, sample = (
        honeycomb.size_for(area, min(16 * count, 2 * USUAL_HEXAGONS)),
        places[:: len(places) // 100_000 + 1],
    )
    while (
        size > smallest and equal_rows(honeycomb.cells_of(sample / size)).sizes.max() > _CROWDED * len(sample) / count
    ):
        size = float(f"{max(0.8 * size, smallest):.2g}")
    return usual, size


def _require_few(area: float, size: float) -> None:
    require_distance("cell_size", size)
    if size < (smallest := honeycomb.size_for(area, MOST_HEXAGONS)):
        raise InputError(
            Phrase(
                "This would make over {limit} hexagons. Choose a CELL_SIZE of at least {size}, or leave it empty.",
                limit=MOST_HEXAGONS,
                size=smallest,
            )
        )


def _filled_up(counts: np.ndarray, ground: np.ndarray) -> np.ndarray:
    mean = counts.sum() / max(ground.sum(), 1)
    return np.maximum(counts, np.minimum(counts + (1 - ground) * mean, mean))
