"""How near k-medoids comes to the proven optima of the OR-Library's p-median problems (J. E. Beasley)."""

from __future__ import annotations

from typing import Callable

import numpy as np

from qgis_clustering.core import NetworkPoints, kmedoids, network

from .jobs import Timed
from .networks import SHARED
from .row import Row

PROBLEMS = 40


def _nodes(edges: np.ndarray, count: int) -> NetworkPoints:
    """The problems have no map, so their nodes get random places, and speeds make each edge take its cost."""
    spots = np.random.RandomState(0).uniform(0, 1000, (count, 2))
    lines = spots[edges[:, 1:3] - 1]
    speeds = np.linalg.norm(lines[:, 0] - lines[:, 1], axis=1) * 0.06 / edges[:, 3]
    return network(np.vstack(lines), [2] * len(lines), speeds=speeds, tolerance=0).snap(spots)


def _solve(_: str, n: int) -> Timed:
    edges, table = (
        np.loadtxt(SHARED / name, delimiter=",", skiprows=1, dtype=int)
        for name in ("pmed_edges.csv.gz", "pmed_optima.csv")
    )
    table = table if n == PROBLEMS else table[:1]  # to warm up
    problems = [(_nodes(edges[edges[:, 0] == number], nodes), int(sites)) for number, nodes, _, sites, _ in table]

    def timed() -> Callable[[], str]:
        gaps = np.array([kmedoids(points, clusters=sites).total_distance for points, sites in problems]) / table[:, 4]
        return lambda: f"{np.isclose(gaps, 1, 1e-8).sum()} optimal, mean gap {abs(gaps - 1).mean():.3%}"

    return timed


ROWS = [Row("kmedoids: OR-Library", PROBLEMS, _solve, shape="problems")] if SHARED.exists() else []
