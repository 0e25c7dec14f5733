"""From the caller's rows to areas, whose order does not depend on that of the rows, and back."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.spatial import cKDTree

from ..base.checks import InputError, Phrase
from ..base.labels import number_by_size
from ..base.parallel import each_on_threads, pieces
from ..base.places import Places, as_weights
from ..base.progress import Progress, part
from ..base.runs import equal_rows
from ..base.vectors import lengths
from ..spaces.adjacency import Adjacency, bridges, delaunay_adjacency, linking
from ..spaces.globe import Globe
from .areas import Areas

# A sum of weights may miss a limit by this share, which is rounding.
ROUNDING = 1e-12


@dataclass(frozen=True, eq=False)
class Rows:
    areas: Areas
    area: np.ndarray
    """Of each row."""
    bridges: np.ndarray
    """(b, 2): the pairs of rows that were linked to join islands to the rest."""

    def numbered(self, labels: np.ndarray) -> np.ndarray:
        """From any labels of areas, to the final labels of rows."""
        return number_by_size(Places(self.areas.values, self.areas.sizes, self.area), labels)[0]

    def require_areas(self, clusters: int) -> None:
        if clusters > len(self.areas):
            text = Phrase(
                "{clusters} zones were asked for, but there are only {areas} polygons or distinct points. "
                "Lower CLUSTERS.",
                clusters=clusters,
                areas=len(self.areas),
            )
            raise InputError(text)


def as_rows(
    points: np.ndarray,
    values: np.ndarray,
    weights: ArrayLike | None,
    adjacency: Adjacency | None,
    globe: Globe | None,
    progress: Progress,
) -> Rows:
    """Without `adjacency` the rows are points, and those on one spot make one area."""
    loads = np.ones(len(points)) if weights is None else as_weights(weights, len(points))
    if adjacency is not None and adjacency.rows != len(points):
        raise InputError(f"adjacency must have {len(points)} rows, one for each point, not {adjacency.rows}")
    order = equal_rows(np.column_stack((points, values, loads))).order
    progress(0.1)
    points, none = points[order], np.empty(0, dtype=np.intp)
    rows = Areas(values[order], np.ones(len(order)), loads[order], none, none, np.empty(0))
    if adjacency is None:
        stacks = equal_rows(points)
        area, added = stacks.of_rows(), (none, none)
        rows, links = rows.joined(area), _links_of_points(points[stacks.firsts], globe, part(progress, 0.2, 1))
    else:
        area, links = np.arange(len(order)), adjacency.among(order)
        added = bridges(links, points, globe=globe, progress=part(progress, 0.5, 1))
        links = links.plus(*added) if len(added[0]) else links
    areas = Areas(rows.values, rows.sizes, rows.loads, links.first, links.second, np.ones(len(links)))
    return Rows(areas, area[np.argsort(order)], order[np.column_stack(added)])


def _links_of_points(places: np.ndarray, globe: Globe | None, progress: Progress) -> Adjacency:
    """Delaunay links, without the long ones that pass other places, whose cells may meet only far off the map.

    A link is direct if no place is nearer to its middle than its ends are (Gabriel and Sokal 1969). The direct
    links alone hold all the places together.
    """
    links = delaunay_adjacency(places, globe=globe, progress=part(progress, 0, 0.6))
    tree, spans = cKDTree(places), lengths(places[links.first] - places[links.second])

    def room(piece: slice) -> np.ndarray:
        return tree.query((places[links.first[piece]] + places[links.second[piece]]) / 2)[0]

    rounding = 4 * np.spacing(np.abs(places).max())
    rooms = np.concatenate(each_on_threads(room, pieces(len(links)), part(progress, 0.6, 1)))
    is_direct, reach = rooms >= 0.499 * spans - rounding, np.zeros(len(places))
    for end in (links.first, links.second):
        np.maximum.at(reach, end[is_direct], spans[is_direct])
    stays = spans <= 1.5 * np.minimum(reach[links.first], reach[links.second])
    return linking(len(places), links.first[stays], links.second[stays])
