"""Work along a network, and k-medoids."""

from __future__ import annotations

import math
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path
from typing import Any, Callable

import numpy as np
from osgeo import ogr, osr
from scipy.sparse import csr_matrix
from scipy.sparse.csgraph import dijkstra

from qgis_clustering.core import balanced, dbscan, hdbscan
from qgis_clustering.core.centers.kmedoids import kmedoids
from qgis_clustering.core.spaces.network.graph import graph_of
from qgis_clustering.core.spaces.network.network import NetworkPoints, network
from scripts.headless import start_qgis

from .files import FOLDER, ORIGIN
from .flows import least_total
from .jobs import Job, Timed, counts, on_arrays
from .row import MILLION, Row

SHARED = Path(__file__).resolve().parents[2] / "shared" / "data" / "networks"
EPS, MIN_SIZE, DEPOTS = 200, 10, 50
# Metres. Of 1,000, 1,500 and 2,000, the quickest for the peer.
_TILE = 1500


def streets(n: int) -> tuple[np.ndarray, np.ndarray]:
    """About n junctions, 100 m apart and jittered, as (2n, 2, 2) lines; and n events, half of them around centres."""
    random, side = np.random.RandomState(0), math.ceil(math.sqrt(n))
    corners = np.mgrid[:side, :side].transpose(1, 2, 0) * 100.0 + random.uniform(-20, 20, (side, side, 2))
    pairs = (corners[:-1], corners[1:]), (corners[:, :-1], corners[:, 1:])
    lines = np.vstack([np.stack(pair, axis=2).reshape(-1, 2, 2) for pair in pairs])
    centers = random.uniform(0, 100 * side, (max(1, n // 500), 2))
    bunched = centers[random.randint(len(centers), size=n // 2)] + random.normal(0, 300, (n // 2, 2))
    return lines + ORIGIN, np.vstack((bunched, random.uniform(0, 100 * side, (n - n // 2, 2)))) + ORIGIN


def _snapped(shape: str, n: int) -> NetworkPoints:
    if shape == "events on streets":
        lines, events = streets(n)
        return network(lines.reshape(-1, 2), np.full(len(lines), 2)).snap(events)
    file = ogr.Open(str(SHARED / "montreal_main.gpkg"))
    lines = [np.array(row.GetGeometryRef().GetPoints())[:, :2] for row in file.GetLayerByName("streets")]
    built = network(np.vstack(lines), list(map(len, lines)), tolerance=0)
    ends = built.snap(np.unique([end for line in lines for end in line[[0, -1]]], axis=0), max_snap=0)
    pieces = built.pieces[ends.segments]
    return ends.take(np.flatnonzero(ends.is_snapped & (pieces == np.bincount(pieces).argmax()))[:n])


def on_network(method: Callable[[NetworkPoints], Any], describe: Callable[[Any], str]) -> Job:
    """`method(points)`. For both sides, the network is built and the points are snapped off the clock."""

    def prepare(shape: str, n: int) -> Timed:
        points = _snapped(shape, n)
        return lambda: partial(describe, method(points))

    return prepare


def _clusters(found: Any) -> str:
    return counts(np.empty(0), getattr(found, "labels", found))


def _total(found: Any) -> str:
    return f"total {found.distances.sum() if hasattr(found, 'distances') else found:.6g} m"


def tiles_and_scikit_learn(points: NetworkPoints) -> np.ndarray:
    """Dijkstra from the events of each tile, within that tile and its margin."""
    from scipy.spatial import cKDTree
    from sklearn.cluster import DBSCAN

    graph, (nodes,) = graph_of(points)
    places, of_points, weights = np.unique(nodes, return_inverse=True, return_counts=True)
    place, tree, found = np.full(len(graph), -1), cKDTree(graph.coordinates, balanced_tree=False), []
    place[places] = np.arange(len(places))
    cells = np.floor(graph.coordinates[places] / _TILE)
    keys = cells @ (1, 1e6)
    order = np.argsort(keys)
    for rows in np.split(order, np.flatnonzero(np.diff(keys[order])) + 1):
        near = np.sort(tree.query_ball_point((cells[rows[0]] + 0.5) * _TILE, _TILE / 2 + EPS, p=np.inf))
        table = dijkstra(graph.matrix[near][:, near], indices=near.searchsorted(places[rows]), limit=EPS)
        one, other = np.nonzero((table <= EPS) & (place[near] >= 0))
        found.append((table[one, other], rows[one], place[near[other]]))
    ways, one, other = map(np.concatenate, zip(*found))
    pairs = csr_matrix((ways, (one, other)), shape=(len(places), len(places)))
    return DBSCAN(eps=EPS, min_samples=MIN_SIZE, metric="precomputed").fit_predict(pairs, sample_weight=weights)[
        of_points
    ]


def _depots(points: NetworkPoints) -> tuple[NetworkPoints, int]:
    """The depots, and a capacity that leaves a twentieth to spare."""
    return points.take(np.random.RandomState(1).permutation(len(points))[:DEPOTS]), math.ceil(
        1.05 * len(points) / DEPOTS
    )


def within_capacities(points: NetworkPoints) -> Any:
    depots, capacity = _depots(points)
    return balanced(points, centers=depots, max_load=capacity)


def dijkstra_and_or_tools(shape: str, n: int) -> Timed:
    """OR-Tools' libraries clash with those of QGIS, so it runs in a process of its own, whose memory is not counted."""
    points, pool = _snapped(shape, n), ProcessPoolExecutor(1, multiprocessing.get_context("spawn"))
    pool.submit(least_total, np.ones((1, 1)), 1).result()

    def timed() -> Callable[[], str]:
        depots, capacity = _depots(points)
        graph, (nodes, sites) = graph_of(points, depots)
        total = pool.submit(least_total, dijkstra(graph.matrix, indices=sites)[:, nodes], capacity).result()
        pool.shutdown(wait=False)
        return partial(_total, total)

    return timed


def all_pairs_and_fasterpam(points: NetworkPoints) -> float:
    import kmedoids as peer

    graph, (nodes,) = graph_of(points)
    table = np.empty((len(nodes), len(nodes)))
    for start in range(0, len(nodes), 500):
        table[start : start + 500] = dijkstra(graph.matrix, indices=nodes[start : start + 500])[:, nodes]
    return float(peer.fasterpam(table, 100, random_state=0, n_cpu=1).loss)


def _streets_file(n: int) -> Path:
    path = FOLDER / f"streets-{n}.gpkg"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        unfinished, crs = path.with_name("unfinished-streets.gpkg"), osr.SpatialReference()
        unfinished.unlink(missing_ok=True)
        crs.ImportFromEPSG(32638)
        file, (lines, events) = ogr.GetDriverByName("GPKG").CreateDataSource(str(unfinished)), streets(n)
        for name, kind, shapes in ("streets", ogr.wkbLineString, lines), ("events", ogr.wkbPoint, events[:, None]):
            layer = file.CreateLayer(name, crs, kind)
            layer.StartTransaction()
            for vertices in shapes.tolist():
                feature, shape = ogr.Feature(layer.GetLayerDefn()), ogr.Geometry(kind)
                for vertex in vertices:
                    shape.AddPoint_2D(*vertex)
                feature.SetGeometryDirectly(shape)
                layer.CreateFeature(feature)
            layer.CommitTransaction()
        file = layer = None
        unfinished.rename(path)
    return path


def whole_run(_: str, n: int) -> Timed:
    start_qgis()
    import processing

    path, output = _streets_file(n), FOLDER / "streets-clusters.gpkg"
    output.unlink(missing_ok=True)
    layers = {"INPUT": f"{path}|layername=events", "NETWORK": f"{path}|layername=streets", "OUTPUT": str(output)}

    def timed() -> Callable[[], str]:
        result = processing.run("clustering:dbscan", {**layers, "EPS": EPS, "MIN_SIZE": MIN_SIZE})
        return lambda: f"{result['NUM_CLUSTERS']} clusters, {result['NUM_NOISE']} noise"

    return timed


def qgis_graph(_: str, n: int) -> Timed:
    from qgis.analysis import QgsGraphBuilder, QgsNetworkDistanceStrategy, QgsVectorLayerDirector
    from qgis.core import QgsPointXY, QgsVectorLayer

    start_qgis()
    layer = QgsVectorLayer(f"{_streets_file(n)}|layername=streets")
    points = [QgsPointXY(*xy) for xy in streets(n)[1][:10].tolist()]

    def timed() -> Callable[[], str]:
        director = QgsVectorLayerDirector(layer, -1, "", "", "", QgsVectorLayerDirector.Direction.DirectionBoth)
        director.addStrategy(QgsNetworkDistanceStrategy())
        director.makeGraph(QgsGraphBuilder(layer.crs()), points)
        return lambda: "the graph alone, for 10 points"

    return timed


_STREETS, _DBSCAN = "events on streets", on_network(partial(dbscan, eps=EPS, min_size=MIN_SIZE), _clusters)
ROWS = [
    Row(
        "dbscan: along a network",
        100_000,
        _DBSCAN,
        "tiled Dijkstra, scikit-learn",
        on_network(tiles_and_scikit_learn, _clusters),
        3,
        _STREETS,
    ),
    Row(
        "dbscan: along a network, eps 5 km",
        100_000,
        on_network(partial(dbscan, eps=5000, min_size=MIN_SIZE), _clusters),
        shape=_STREETS,
    ),
    Row("dbscan: along a network, whole run", 100_000, whole_run, "QGIS's graph", qgis_graph, 2, _STREETS),
    Row(
        "hdbscan: along a network",
        100_000,
        on_network(partial(hdbscan, min_size=50, min_samples=10), _clusters),
        shape=_STREETS,
    ),
    Row(
        "balanced: 50 depots on a network",
        100_000,
        on_network(within_capacities, _total),
        "Dijkstra, OR-Tools",
        dijkstra_and_or_tools,
        2,
        _STREETS,
    ),
    Row(
        "hdbscan: minimum a tenth of the points",
        100_000,
        on_arrays(lambda points: hdbscan(points, min_size=len(points) // 10)),
    ),
    Row("kmedoids: k 50", MILLION, on_arrays(partial(kmedoids, clusters=50))),
]
if SHARED.exists():
    ROWS.append(
        Row(
            "kmedoids: k 100 on a network",
            13_877,
            on_network(partial(kmedoids, clusters=100), _total),
            "all pairs, FasterPAM",
            on_network(all_pairs_and_fasterpam, _total),
            5,
            "nodes of Montreal",
        )
    )
SLOW_ROWS = [
    Row(
        "dbscan: along a network, growth",
        MILLION,
        _DBSCAN,
        "itself at 100,000",
        _DBSCAN,
        1 / 15,
        _STREETS,
        (_STREETS, 100_000),
    ),
]
