"""What is compared with what."""

from __future__ import annotations

from dataclasses import dataclass
from importlib import import_module
from typing import Any

from qgis_clustering import core

from .jobs import Job, in_processing, inertia, on_arrays

MILLION = 1_000_000


@dataclass(frozen=True)
class Row:
    name: str
    n: int
    ours: Job
    peer_name: str = ""
    peer: Job | None = None
    target: float | None = None
    """How many times as fast as the peer we are to be."""
    shape: str = "towns"


def beside_native(name: str, tool: str, n: int, target: float, shape: str = "towns", **settings: Any) -> Row:
    ours = in_processing(f"clustering:{tool}", **settings)
    if settings.get("source") == "lonlat":  # the native tool knows only degrees
        settings = {**settings, "EPS": settings["EPS"] / 96_000}
    return Row(name, n, ours, "QGIS native", in_processing(f"native:{tool}clustering", **settings), target, shape)


def sklearn(name: str, **settings: Any) -> Any:
    return lambda points: getattr(import_module("sklearn.cluster"), name)(**settings).fit(points).labels_


def core_dbscan(eps: float, shape: str = "towns") -> Row:
    ours = on_arrays(lambda points: core.dbscan(points, eps=eps, min_size=6))
    peer = on_arrays(lambda points: import_module("dbscan").DBSCAN(points, eps, 6)[0])
    return Row(f"core dbscan, eps {eps}", MILLION, ours, "dbscan", peer, 1, shape)


def core_kmeans(k: int, target: float) -> Row:
    ours = on_arrays(lambda points: core.kmeans(points, clusters=k), inertia)
    peer = on_arrays(sklearn("KMeans", n_clusters=k, n_init=1, random_state=0), inertia)
    return Row(f"core kmeans, k {k}", MILLION, ours, "scikit-learn", peer, target)


DBSCAN: dict[str, Any] = {"EPS": 50, "MIN_SIZE": 6}
KMEANS: dict[str, Any] = {"CLUSTERS": 50, "describe": inertia}

ROWS = [
    beside_native("run dbscan, eps 50", "dbscan", MILLION, 3, **DBSCAN),
    beside_native("run dbscan, eps 250", "dbscan", MILLION, 15, EPS=250, MIN_SIZE=6),
    beside_native("run kmeans, k 50", "kmeans", MILLION, 3, **KMEANS),
    beside_native("run dbscan, eps 50", "dbscan", 100_000, 2, **DBSCAN),
    beside_native("run kmeans, k 50", "kmeans", 100_000, 2, **KMEANS),
    beside_native("run dbscan, eps 50", "dbscan", 10_000, 0.5, **DBSCAN),
    beside_native("run kmeans, k 50", "kmeans", 10_000, 0.5, **KMEANS),
    beside_native("run dbscan, eps 100", "dbscan", MILLION, 2, "uniform", EPS=100, MIN_SIZE=4),
    beside_native("run kmeans, k 50", "kmeans", MILLION, 2, "roads", **KMEANS),
    beside_native("route: to a temporary layer", "dbscan", MILLION, 1.3, destination="temporary", **DBSCAN),
    beside_native("route: over an earlier result", "dbscan", MILLION, 1, destination="earlier", **DBSCAN),
    beside_native("route: from Shapefile", "dbscan", MILLION, 1, source="shp", **DBSCAN),
    beside_native("route: from lon/lat", "dbscan", MILLION, 1, source="lonlat", **DBSCAN),
    core_dbscan(50),
    core_dbscan(250),
    core_kmeans(50, 2),
    core_kmeans(500, 10),
]
