"""The rows of `regions` and `districts`. Each answer is measured here, in the same way for us and for the peers."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import Any, Callable

import numpy as np
from osgeo import gdal
from pyproj import Transformer
from qgis.core import QgsVectorLayer

from qgis_clustering.core.contiguous.districts import districts
from qgis_clustering.core.contiguous.regions import regions
from qgis_clustering.layers.read.adjacency import read_adjacency
from scripts.headless import start_qgis

from .files import FOLDER, ORIGIN
from .jobs import Job, Timed
from .lattice import Map, lattice
from .row import Row

ZONES, FLOOR = 20, 0.01
_COUNTIES = Path(os.environ.get("BENCH_DATA", ""), "..", "areas", "ncovr.gpkg")
# It takes a map, prepares off the clock, and returns what gives the labels.
Method = Callable[[Map], Callable[[], Any]]


def _counties() -> Map:
    start_qgis()
    layer = QgsVectorLayer(str(_COUNTIES))
    rows = list(layer.getFeatures())
    shapes = [row.geometry() for row in rows]
    degrees = np.array([[*shape.centroid().asPoint()] for shape in shapes])
    points = np.column_stack(Transformer.from_crs(4326, 5070, always_xy=True).transform(*degrees.T))
    table = np.array([[row[f"{name}90"] for name in ("HR", "RD", "PS", "UE", "DV", "MA", "PO")] for row in rows], float)
    return Map(points, table[:, :-1], table[:, -1], read_adjacency(shapes))


def _scores(areas: Map) -> np.ndarray:
    return (areas.attributes - areas.attributes.mean(axis=0)) / areas.attributes.std(axis=0)


def _likeness(areas: Map, labels: np.ndarray) -> str:
    scores, sizes = _scores(areas), np.bincount(labels)
    between = sum((np.bincount(labels, column) ** 2 / sizes).sum() for column in scores.T)
    return f"{len(sizes)} regions explain {between / scores.size:.4f}"


def _balance(areas: Map, labels: np.ndarray) -> str:
    loads, links = np.bincount(labels, areas.people), areas.adjacency
    cut = np.count_nonzero(labels[links.first] != labels[links.second])
    return f"{np.abs(loads / loads.mean() - 1).max():.2%} off, {cut} pairs cut"


def _job(method: Method, describe: Callable[[Map, np.ndarray], str] = _likeness) -> Job:
    def prepare(shape: str, n: int) -> Timed:
        areas = _counties() if shape == "counties" else lattice(n)
        find = method(areas)

        def timed() -> Callable[[], str]:
            labels = find()
            return lambda: describe(areas, np.unique(labels, return_inverse=True)[1])

        return timed

    return prepare


def _ours(method: str) -> Job:
    def prepare(areas: Map) -> Callable[[], np.ndarray]:
        goal = {"clusters": ZONES, "method": method}
        if method == "max-p":
            goal = {"min_load": FLOOR * areas.people.sum(), "weights": areas.people}
        return lambda: regions(areas.points, attributes=areas.attributes, adjacency=areas.adjacency, **goal).labels

    return _job(prepare)


def _our_districts(tolerance: float) -> Job:
    def prepare(areas: Map) -> Callable[[], np.ndarray]:
        given = {"weights": areas.people, "adjacency": areas.adjacency, "tolerance": tolerance}
        return lambda: districts(areas.points, clusters=ZONES, **given).labels

    return _job(prepare, _balance)


def _scikit_learn(areas: Map) -> Callable[[], np.ndarray]:
    from sklearn.cluster import AgglomerativeClustering

    return partial(AgglomerativeClustering(ZONES, connectivity=areas.adjacency.matrix()).fit_predict, _scores(areas))


def _neighbors(areas: Map) -> list[list[int]]:
    return areas.adjacency.matrix().tolil().rows.tolist()


def _pygeoda(method: str) -> Job:
    def prepare(areas: Map) -> Callable[[], Any]:
        import pygeoda

        FOLDER.mkdir(parents=True, exist_ok=True)
        path, rows = FOLDER / "neighbors.gal", _neighbors(areas)
        lines = (f"{row} {len(near)}\n{' '.join(map(str, near))}\n" for row, near in enumerate(rows))
        path.write_text(f"0 {len(rows)} map id\n" + "".join(lines))
        given = pygeoda.read_gal(str(path), list(map(str, range(len(rows))))), areas.attributes.T.tolist()
        find = {
            "skater": partial(pygeoda.skater, ZONES, *given),
            "redcap": partial(pygeoda.redcap, ZONES, *given, "fullorder-wardlinkage"),
            "max-p": partial(pygeoda.maxp_greedy, *given, areas.people.tolist(), FLOOR * areas.people.sum()),
        }[method]
        return lambda: find(cpu_threads=os.cpu_count())["Clusters"]

    return _job(prepare)


def _metis(areas: Map) -> Callable[[], Any]:
    import pymetis

    table = areas.adjacency.matrix()
    given = {"adjacency": pymetis.CSRAdjacency(table.indptr, table.indices), "vweights": areas.people.astype(np.int64)}
    return lambda: pymetis.part_graph(ZONES, recursive=False, options=pymetis.Options(contig=1, ufactor=10), **given)[1]


def _lattice_file(n: int) -> Path:
    path = FOLDER / f"lattice_{n}.gpkg"
    if not path.exists():
        FOLDER.mkdir(parents=True, exist_ok=True)
        areas, table = lattice(n), path.with_suffix(".csv")
        corners = (areas.points + ORIGIN)[:, None] + [(0, 0), (100, 0), (100, 100), (0, 100), (0, 0)]
        row = '"POLYGON((' + ",".join(["%d %d"] * 5) + '))",%d' + ",%.4f" * 5
        cells = np.column_stack((corners.reshape(-1, 10), areas.people, areas.attributes))
        np.savetxt(table, cells, row, header="WKT,people,a,b,c,d,e", comments="")
        source = gdal.OpenEx(str(table), open_options=["AUTODETECT_TYPE=YES", "KEEP_GEOM_COLUMNS=NO"])
        gdal.VectorTranslate(str(path), source, dstSRS="EPSG:32638", reproject=False, geometryType="POLYGON")
    return path


def _run(tool: str, measure: str, **settings: Any) -> Job:
    """From a GeoPackage to the rows, the dissolved polygons and the report."""

    def prepare(shape: str, n: int) -> Timed:
        start_qgis()
        import processing

        files = {"OUTPUT": FOLDER / "rows.gpkg", "OUTLINES": FOLDER / "zones.gpkg", "REPORT": FOLDER / "zones.html"}
        for path in files.values():
            path.unlink(missing_ok=True)
        paths = {name: str(path) for name, path in {**files, "INPUT": _lattice_file(n)}.items()}

        def timed() -> Callable[[], str]:
            results = processing.run(f"clustering:{tool}", {**paths, "CLUSTERS": ZONES, **settings})
            return lambda: f"{measure} {results[measure]:.4f}"

        return timed

    return prepare


_WARD, _METIS = _job(_scikit_learn), _job(_metis, _balance)
_REGIONS_RUN = _run("regions", "EXPLAINED", ATTRIBUTES=list("abcde"))
_DISTRICTS_RUN = _run("districts", "DEVIATION", WEIGHT_FIELD="people")
_ON_COUNTIES = [
    Row("regions core, best", 3085, _ours("best"), "pygeoda REDCAP", _pygeoda("redcap"), None, "counties"),
    Row("regions core, skater", 3085, _ours("skater"), "pygeoda", _pygeoda("skater"), 2, "counties"),
    Row("regions core, max-p", 3085, _ours("max-p"), "pygeoda", _pygeoda("max-p"), 2, "counties"),
    Row("districts core, 1%", 3085, _our_districts(1), "METIS", _METIS, None, "counties"),
]

ROWS = [
    *(_ON_COUNTIES if _COUNTIES.exists() else ()),
    *(Row("regions core, ward", n, _ours("ward"), "scikit-learn", _WARD, 2, "lattice") for n in (10_000, 50_000)),
    *(Row("regions core, best", n, _ours("best"), shape="lattice") for n in (10_000, 50_000)),
    Row("regions core, skater", 10_000, _ours("skater"), "pygeoda", _pygeoda("skater"), 20, "lattice"),
    Row("districts core, 0.1%", 50_000, _our_districts(0.1), "METIS", _METIS, None, "lattice"),
    Row("districts, with outlines and report", 50_000, _DISTRICTS_RUN, shape="lattice"),
]
SLOW_ROWS = [
    Row("regions core, best", 10_000, _ours("best"), "pygeoda REDCAP", _pygeoda("redcap"), None, "lattice"),
    *(Row(f"regions core, {method}", 500_000, _ours(method), shape="lattice") for method in ("best", "ward", "skater")),
    Row("districts core, 0.1%", 500_000, _our_districts(0.1), "METIS", _METIS, None, "lattice"),
    Row("regions, with outlines and report", 500_000, _REGIONS_RUN, shape="lattice"),
]
