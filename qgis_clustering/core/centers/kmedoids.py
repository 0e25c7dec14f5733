"""k-medoids, or the p-median problem (Hakimi 1964): the best sites for centres among given places."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, as_points, require_count
from ..base.graphs import components
from ..base.labels import NOISE, number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, part, silent
from ..base.runs import first_rows
from ..spaces.globe import Globe
from ..spaces.network.graph import Graph, graph_of
from ..spaces.network.network import NetworkPoints
from ..spaces.straight import StraightLines
from .medoid_search import MedoidSearch, Space
from .steps import CenterClustering

MOST_CLUSTERS = 2000


@dataclass(frozen=True, eq=False)
class MedoidClustering(CenterClustering):
    """The existing centres come first, in their order, even without points. The new ones follow, by falling size."""

    medoids: np.ndarray
    """For each new centre, the first row of the candidates, or else of the points, that lies there."""
    total_distance: float
    """The sum of the distances, each times its point's weight. Points out of reach do not count."""


def kmedoids(
    points: ArrayLike | NetworkPoints,
    *,
    clusters: int = 5,
    candidates: ArrayLike | NetworkPoints | None = None,
    centers: ArrayLike | NetworkPoints | None = None,
    weights: ArrayLike | None = None,
    seed: int = 0,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> MedoidClustering:
    """Choose `clusters` of the `candidates`, by default the points, for the least total distance to the nearest one.

    `centers` exist already: they serve points too, and are not counted in `clusters`. A new centre that would serve
    nobody is not made. Distances are not squared, so far points pull less than in k-means; with `globe`, they are arcs.

    On a network, distances run from a centre to its points. A point that no centre reaches is noise, at an infinite
    distance. A piece of the network that holds under half of one centre's share of the weight gets no new centre.

    Up to about 1,200 places, all pairs are tried, and the result is most often the best possible. Above that, short
    lists of candidates are. Time is then near n log n, and memory is linear. `clusters` is limited to 2,000.
    """
    require_count("clusters", clusters)
    require_count("seed", seed, least=0)
    if clusters > MOST_CLUSTERS:
        raise InputError(
            Phrase(
                "k-medoids is limited to {limit} centres. Lower CLUSTERS, or use k-means, which scales further.",
                limit=MOST_CLUSTERS,
            )
        )
    space, (nodes, offered, existing), usable = _space(points, candidates, centers, globe, part(progress, 0, 0.05))
    places = distinct_places(nodes[:, None], weights)
    of_places = places.coordinates[:, 0].astype(np.intp)
    is_client = of_places < usable
    is_client[places.weightless] = False
    clients, loads = of_places[is_client], places.weights[is_client]
    if isinstance(space, Graph) and len(clients):
        is_worthy = _worthy(space, clients, loads, existing, clusters)
        clients, loads = clients[is_worthy], loads[is_worthy]
    # A point of weight 0 counts for nothing, and so is no candidate.
    is_site = np.zeros(len(space), dtype=bool)
    is_site[clients if candidates is None else offered[offered < usable]] = True
    is_site[existing] = False
    sites = np.flatnonzero(is_site)
    if not len(clients):
        sites = sites[:0]
    elif not len(sites) and not (existing < usable).any():
        raise InputError(Phrase("There is no candidate (CANDIDATES) that can be a centre."))
    elif len(sites) > clusters:
        search = MedoidSearch(space, clients, loads, sites, existing)
        sites = np.sort(search.best_sites(int(clusters), seed, part(progress, 0.05, 0.95)))

    sources = np.append(existing, sites)
    owners, distances = (
        space.nearest(sources) if len(sources) else (np.full(len(space), NOISE), np.full(len(space), np.inf))
    )
    owners, distances = owners[of_places], distances[of_places]
    labels, used = number_by_size(places, np.maximum(owners - len(existing), NOISE))
    labels = np.where(labels == NOISE, owners[places.of_points], labels + len(existing))
    final, counts = np.append(existing, sites[used]), is_client & (owners != NOISE)
    progress(1)
    return MedoidClustering(
        labels,
        np.where((final < usable)[:, None], space.coordinates[final], np.nan),
        distances[places.of_points],
        first_rows(offered, len(space))[sites[used]],
        float((places.weights[counts] * distances[counts]).sum()),
    )


def _worthy(graph: Graph, clients: np.ndarray, loads: np.ndarray, existing: np.ndarray, clusters: int) -> np.ndarray:
    """Whether each client is on a piece of the network that has a centre, or is worth one."""
    piece = components(len(graph), graph.first, graph.second)
    totals = np.bincount(piece[clients], loads)
    least = min(loads.sum() / (clusters + len(existing)) / 2, totals.max())
    return (totals[piece[clients]] >= least) | np.isin(piece[clients], piece[existing])


def _space(
    points: ArrayLike | NetworkPoints,
    candidates: ArrayLike | NetworkPoints | None,
    centers: ArrayLike | NetworkPoints | None,
    globe: Globe | None,
    progress: Progress,
) -> tuple[Space, list[np.ndarray], int]:
    """The space, the nodes of the three sets, and the number of nodes that are somewhere."""
    given: list = [one for one in (points, candidates, centers) if one is not None]
    if any(isinstance(one, NetworkPoints) for one in given):
        graph, nodes = graph_of(*given)
        space: Space = graph
    else:
        arrays = list(map(as_points, given))
        if len({array.shape[1] for array in arrays}) > 1:
            raise InputError("candidates and centers must have as many coordinates as the points")
        places = distinct_places(np.vstack(arrays), progress=progress)
        space, nodes = (
            StraightLines(places.coordinates, globe),
            np.split(places.of_points, np.cumsum(list(map(len, arrays)))[:-1]),
        )
    sets = [nodes[0], nodes[0 if candidates is None else 1], nodes[0][:0] if centers is None else nodes[-1]]
    return space, sets, len(space) - isinstance(points, NetworkPoints)
