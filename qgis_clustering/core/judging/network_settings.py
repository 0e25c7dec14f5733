"""DBSCAN's settings along a network, chosen from the points."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..base.progress import Progress, part, silent
from ..density.dbscan import ROUNDING, dbscan
from ..density.network_cores import NetworkPlaces, require_few_pairs
from ..spaces.network.graph import graph_of
from ..spaces.network.network import NetworkPoints
from .knee import round_up
from .settings import DbscanSettings, suggest_dbscan


def suggest_dbscan_along(
    points: NetworkPoints,
    weights: np.ndarray | None = None,
    *,
    min_size: int | None = None,
    knee_only: bool = False,
    progress: Progress = silent,
) -> DbscanSettings:
    """`suggest_dbscan` for the snapped points, with the way along the lines that makes as many of them core."""
    rows = np.flatnonzero(points.is_snapped)
    points, weights = points.take(rows), None if weights is None else weights[rows]
    spots = points.coordinates
    straight = suggest_dbscan(spots, weights, min_size=min_size, knee_only=knee_only, progress=part(progress, 0, 0.3))
    count = np.count_nonzero(dbscan(spots, eps=straight.eps, min_size=straight.min_size, weights=weights).is_core)
    graph, (nodes,) = graph_of(points, both_ways=True)
    places = graph.places(nodes, weights)
    require_few_pairs(places, straight.min_size)
    cores = NetworkPlaces(graph, places).core_distances(straight.min_size * (1 - ROUNDING), part(progress, 0.4, 1))
    needed = np.sort(cores[places.of_points])[:count]
    eps = max(needed.max(where=np.isfinite(needed), initial=0), straight.eps * graph.least_pace)
    return replace(straight, eps=round_up(eps) if eps else 0.0)
