"""What is compared with what."""

from __future__ import annotations

from functools import partial
from typing import Any, Callable

from qgis_clustering import core
from scripts.headless import start_qgis

from . import peers
from .files import FOLDER, layer_file
from .jobs import Describe, Job, Timed, counts, in_processing, inertia, on_arrays, one_after_another
from .real import REAL
from .row import MILLION, Row
from .shapes import SHAPES

DBSCAN: dict[str, Any] = {"EPS": 50, "MIN_SIZE": 6}
KMEANS: dict[str, Any] = {"CLUSTERS": 50, "describe": inertia}
ST_DBSCAN: dict[str, Any] = {"source": "times", "EPS": 250, "MIN_SIZE": 6, "DATETIME_FIELD": "time"}
# Each method as it is timed alone.
METHODS: dict[str, Callable] = {
    "dbscan": partial(core.dbscan, eps=50, min_size=6),
    "kmeans": partial(core.kmeans, clusters=50),
    "hdbscan": partial(core.hdbscan, min_size=50, min_samples=10),
    "optics": partial(core.optics, min_size=10),
    "adaptive density": core.adaptive_density,
    "flame": core.flame,
    "balanced": partial(core.balanced, clusters=50),
    "fuzzy c-means": partial(core.fuzzy_cmeans, clusters=50),
    "isodata": partial(core.isodata, max_std_x=500, min_distance=300),
    "forel": partial(core.forel, radius=1000),
    "ward": partial(core.hierarchical, clusters=50),
    "single": partial(core.hierarchical, linkage="single", clusters=50),
    "complete": partial(core.hierarchical, linkage="complete", cut_distance=1000),
    "centroid": partial(core.hierarchical, linkage="centroid", clusters=50),
    "median": partial(core.hierarchical, linkage="median", clusters=50),
    "mst": partial(core.mst, clusters=50),
    "max diameter": partial(core.max_diameter, diameter=1000),
}
# Each tool as it is timed in the toolbox.
_REPORT: dict[str, Any] = {"outputs": ("REPORT",)}
_SUMMARY: dict[str, Any] = {"outputs": ("CENTERS", "OUTLINES"), "CLUSTER_FIELD": "square"}
TOOLS: list[tuple[str, dict[str, Any]]] = [
    ("dbscan", DBSCAN),
    ("stdbscan", {**ST_DBSCAN, "TIME_WINDOW": 24}),
    ("hdbscan", {"MIN_SIZE": 50, "MIN_SAMPLES": 10}),
    ("optics", {"MIN_SIZE": 10}),
    ("adaptivedensity", {}),
    ("flame", {}),
    ("kmeans", {"CLUSTERS": 50}),
    ("balanced", {"CLUSTERS": 50}),
    ("fuzzycmeans", {"CLUSTERS": 50}),
    ("isodata", {"MAX_STD_X": 500, "MIN_DISTANCE": 300}),
    ("forel", {"RADIUS": 1000}),
    ("hierarchical", {"CLUSTERS": 50}),
    ("mst", {"CLUSTERS": 50}),
    ("maxdiameter", {"DIAMETER": 1000}),
    ("kdistance", _REPORT),
    ("elbow", _REPORT),
    ("quality", {**_REPORT, "CLUSTER_FIELD": "square"}),
    ("summarize", _SUMMARY),
]
# The name, the number of points and DBSCAN's eps.
REAL_SETS = [
    ("robberies", 951, 250),
    ("bird fixes", 14_893, 25),
    ("incidents", 39_706, 250),
    ("postcodes", 42_049, 20_000),
]


def native(name: str, tool: str, n: int, target: float | None, shape: str = "towns", **settings: Any) -> Row:
    ours = in_processing(f"clustering:{tool}", **settings)
    if settings.get("source") in ("lonlat", "global", "delimited"):  # the native tool knows only degrees
        settings = {**settings, "EPS": settings["EPS"] / 96_000}
    return Row(name, n, ours, "QGIS", in_processing(f"native:{tool}clustering", **settings), target, shape)


def route(name: str, target: float = 1, **settings: Any) -> Row:
    return native(f"route: {name}", "dbscan", MILLION, target, **{**DBSCAN, **settings})


def peer(
    name: str, n: int, ours: Callable, who: str, theirs: Callable, target: float, describe: Describe = counts
) -> Row:
    return Row(f"core: {name}", n, on_arrays(ours, describe), who, on_arrays(theirs, describe), target)


def real(shape: str, n: int, eps: float) -> list[Row]:
    target = 0.5 if n >= 10_000 else None
    return [
        native(f"real: dbscan, eps {eps}", "dbscan", n, target, shape, EPS=eps, MIN_SIZE=6, DISTANCE="layer"),
        native("real: kmeans, k 50", "kmeans", n, target, shape, DISTANCE="layer", **KMEANS),
    ]


def watched(tool: str, **settings: Any) -> Row:
    return Row(f"toolbox: {tool}", MILLION, in_processing(f"clustering:{tool}", interface="watched", **settings))


def judging(tool: str, outputs: tuple[str, ...] = ("REPORT",), **settings: Any) -> Row:
    job = in_processing(f"clustering:{tool}", outputs=outputs, describe=None, **settings)
    return Row(f"tool: {tool}", MILLION, job, "our DBSCAN run", _DBSCAN_RUN, 1 / 3)


def _summarize() -> Row:
    ours = in_processing("clustering:summarize", outputs=("CENTERS", "OUTLINES"), describe=None, CLUSTER_FIELD="square")
    hulls = in_processing("qgis:minimumboundinggeometry", describe=None, FIELD="square", TYPE=3)
    centers = in_processing("native:meancoordinates", describe=None, UID="square")
    return Row(
        "tool: summarize, 10,000 clusters", MILLION, ours, "QGIS", one_after_another(hulls, centers), 2, "uniform"
    )


def assigning(output: str, **how: Any) -> Job:
    """To that output of an earlier run on other points of the same shape."""

    def prepare(shape: str, n: int) -> Timed:
        start_qgis()
        import processing

        earlier = str(FOLDER / f"earlier {output} {n}.gpkg")
        processing.run("clustering:kmeans", {"INPUT": str(layer_file(shape, n // 10)), "CLUSTERS": 50, output: earlier})
        return in_processing("clustering:assign", CLUSTERS_LAYER=earlier, **how)(shape, n)

    return prepare


def _tree_length(_: object, lengths: Any) -> str:
    return f"length {lengths.sum():.6e}"


_DBSCAN_RUN = in_processing("clustering:dbscan", describe=None, **DBSCAN)
_ALONE = {name: on_arrays(method) for name, method in METHODS.items()}

ROWS = [
    native("run: dbscan, eps 50", "dbscan", MILLION, 6, **DBSCAN),
    native("run: dbscan, eps 250", "dbscan", MILLION, 15, EPS=250, MIN_SIZE=6),
    native("run: kmeans, k 50", "kmeans", MILLION, 3, **KMEANS),
    *(
        native(f"run: {name}", name.partition(",")[0], n, target, **settings)
        for n, target in ((100_000, 2), (10_000, 0.5), (1000, None))
        for name, settings in (("dbscan, eps 50", DBSCAN), ("kmeans, k 50", KMEANS))
    ),
    native("run: dbscan, eps 100", "dbscan", MILLION, 2, "uniform", EPS=100, MIN_SIZE=4),
    native("run: kmeans, k 50", "kmeans", MILLION, 2, "roads", **KMEANS),
    Row(
        "run: stdbscan, 250 m, 1 day",
        MILLION,
        in_processing("clustering:stdbscan", TIME_WINDOW=24, **ST_DBSCAN),
        "QGIS",
        in_processing("native:stdbscanclustering", EPS2=86_400_000, **ST_DBSCAN),
        2,
    ),
    route("toolbox, to a temporary layer", 3, destination="temporary", interface="toolbox"),
    route("model step", 3, interface="model"),
    route("qgis_process, with start-up", interface="qgis_process"),
    route("over an earlier result", destination="earlier"),
    route("from a Shapefile", 3, source="shp"),
    route("from a CSV layer", 2, source="delimited"),
    Row(
        "route: from a CSV file",
        MILLION,
        in_processing("clustering:dbscan", source="csv", X_FIELD="X", Y_FIELD="Y", TABLE_CRS="EPSG:4326", **DBSCAN),
        "QGIS",
        in_processing("native:dbscanclustering", source="csv", interface="points first", EPS=50 / 96_000, MIN_SIZE=6),
        3,
    ),
    route("from a memory layer", 1.5, source="memory"),
    route("memory to memory", source="memory", destination="temporary"),
    route("Shapefile to a temporary layer", source="shp", destination="temporary"),
    route("CSV layer to a temporary layer", source="delimited", destination="temporary"),
    route("half selected", source="selection"),
    route("40 columns", source="wide"),
    route("regional lon/lat", source="lonlat"),
    route("global lon/lat, eps 10 km", source="global", EPS=10_000),
    *(row for shape, n, eps in REAL_SETS if shape in REAL for row in real(shape, n, eps)),
    *(watched(tool, **settings) for tool, settings in TOOLS),
    judging("kdistance"),
    judging("elbow"),
    judging("quality", CLUSTER_FIELD="square"),
    judging("summarize", ("CENTERS", "OUTLINES"), CLUSTER_FIELD="square"),
    _summarize(),
    *(
        Row(
            f"assign: to {name}",
            MILLION,
            assigning(output),
            "our DBSCAN run",
            _DBSCAN_RUN,
            1 / 3,
        )
        for name, output in (("100,000 clustered points", "OUTPUT"), ("their outlines", "OUTLINES"))
    ),
    Row(
        "height: dbscan, eps 50",
        MILLION,
        in_processing("clustering:dbscan", HEIGHT_FIELD="square", HEIGHT_SCALE=0.1, **DBSCAN),
        "our DBSCAN run",
        _DBSCAN_RUN,
    ),
    *(
        Row(
            f"groups: {tool}, 10,000 groups",
            MILLION,
            in_processing(f"clustering:{tool}", GROUP_FIELD="square", **settings),
            shape="uniform",
        )
        for tool, settings in (("dbscan", {"EPS": 100}), ("kmeans", {"CLUSTERS": 3}))
    ),
    *(
        peer(
            f"dbscan, eps {eps}",
            MILLION,
            partial(core.dbscan, eps=eps, min_size=6),
            "dbscan",
            partial(peers.dbscan, eps=eps, min_size=6),
            2 if eps == 50 else 1,
        )
        for eps in (50, 250)
    ),
    *(
        peer(
            f"kmeans, k {k}",
            MILLION,
            partial(core.kmeans, clusters=k),
            "scikit-learn",
            partial(peers.scikit_learn, name="KMeans", n_clusters=k, n_init=1, random_state=0),
            target,
            inertia,
        )
        for k, target in ((50, 2), (500, 10))
    ),
    peer("ward", 100_000, METHODS["ward"], "fastcluster", partial(peers.fastcluster_ward, clusters=50), 20, inertia),
    *(
        peer(
            linkage,
            20_000,
            partial(core.hierarchical, linkage=linkage, clusters=50),
            "SciPy",
            partial(peers.scipy_linkage, linkage=linkage, clusters=50),
            2,
            inertia,
        )
        for linkage in ("average", "complete")
    ),
    peer(
        "mst",
        MILLION,
        lambda points: METHODS["mst"](points).edge_lengths,
        "quitefastmst",
        peers.quitefastmst,
        0.7,
        _tree_length,
    ),
    peer(
        "hdbscan",
        MILLION,
        METHODS["hdbscan"],
        "fast_hdbscan",
        partial(peers.fast_hdbscan, min_size=50, min_samples=10),
        6,
    ),
    peer(
        "optics",
        20_000,
        METHODS["optics"],
        "scikit-learn",
        partial(peers.scikit_learn, name="OPTICS", min_samples=10, max_eps=400),
        20,
    ),
    peer(
        "balanced",
        50_000,
        METHODS["balanced"],
        "k-means-constrained",
        partial(peers.kmeans_constrained, clusters=50),
        10,
        inertia,
    ),
    Row("core: balanced, 500 to 1,000 each", 350_000, on_arrays(partial(core.balanced, min_load=500, max_load=1000))),
    *(
        Row(f"alone: {name}", MILLION, job, "our DBSCAN", _ALONE["dbscan"], 1 / 20)
        for name, job in list(_ALONE.items())[2:]
    ),
    *(
        Row(
            f"growth: {name}",
            10 * MILLION,
            _ALONE[name],
            "itself at 1M",
            _ALONE[name],
            1 / 15,
            peer_size=("towns", MILLION),
        )
        for name in ("dbscan", "kmeans")
    ),
]

# For each method and shape, ten times the points. These take long, so they run only when they are asked for.
_EXTREMES = {f"dbscan, eps {eps:g}": on_arrays(partial(core.dbscan, eps=eps, min_size=6)) for eps in (0.01, 100_000)}
SLOW_ROWS = [
    Row(f"cliff: {name}", MILLION, job, "itself at 100,000", job, 1 / 15, shape, peer_size=(shape, 100_000))
    for name, job in {**_EXTREMES, **_ALONE}.items()
    for shape in SHAPES
]
