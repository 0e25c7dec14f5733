"""Known answers and peers, through Processing."""

import numpy as np
import pytest
from qgis.core import QgsProcessing
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial.distance import pdist, squareform
from sklearn.cluster import DBSCAN

from benchmarks.shapes import towns

from ..core.cases import partition
from ..shared import shared_path
from ..support import DATA, assert_valid_geopackage, column, labels, layer_of, opened, refused, run

PLANE = {"X_FIELD": "x", "Y_FIELD": "y", "DISTANCE": "layer"}
UTM = np.array([500_000, 4_600_000])


def clean_moons():
    rows = np.genfromtxt(DATA / "moons.csv", delimiter=",", skip_header=1)
    rows = rows[rows[:, 2] >= 0]
    assert len(rows) == 300
    return layer_of(rows[:, :2]), rows[:, 2].astype(int)


@pytest.mark.slow
def test_moons_with_their_noise():
    result = run("dbscan", DATA / "moons.csv", EPS=1.8, MIN_SIZE=6, **PLANE)
    assert (result["NUM_CLUSTERS"], result["NUM_NOISE"]) == (2, 14)


@pytest.mark.parametrize(
    ("eps", "clusters", "noise"), [(0.4, 0, 300), (0.8, 17, 93), (1.2, 8, 9), (1.8, 2, 0), (3, 2, 0)]
)
def test_moons_at_each_eps(eps, clusters, noise):
    result = run("dbscan", clean_moons()[0], EPS=eps, MIN_SIZE=6, DISTANCE="layer")
    assert (result["NUM_CLUSTERS"], result["NUM_NOISE"]) == (clusters, noise)


@pytest.mark.parametrize(
    ("tool", "settings", "purity"), [("dbscan", {"EPS": 1.8, "MIN_SIZE": 6}, 1), ("kmeans", {"CLUSTERS": 2}, 0.733)]
)
def test_purity_on_the_moons(tool, settings, purity):
    layer, truth = clean_moons()
    ids = labels(run(tool, layer, DISTANCE="layer", **settings))
    assert sum(np.bincount(truth[ids == cluster]).max() for cluster in (1, 2)) / 300 == pytest.approx(purity, abs=5e-4)


def test_kmeans_reaches_the_best_known_inertias():
    found = [round(run("kmeans", DATA / "blobs.csv", CLUSTERS=k, **PLANE)["INERTIA"], 1) for k in range(1, 9)]
    assert found == [25612.0, 12460.8, 6455.5, 1743.2, 1542.3, 1356.3, 1188.6, 1064.5]


def test_tbilisi_in_lon_lat():
    result = run("dbscan", DATA / "tbilisi.csv", EPS=250, MIN_SIZE=6)
    assert np.bincount(labels(result) + 1).tolist() == [39, 0, 121, 120, 120]


def test_an_empty_eps_is_chosen_and_the_log_says_so():
    result = run("dbscan", DATA / "tbilisi.csv", MIN_SIZE=6)
    assert result["NUM_CLUSTERS"] == 3
    assert f"EPS was empty, so {result['USED_EPS']:.6g} m is used" in result["log"]
    assert column(result) == column(run("dbscan", DATA / "tbilisi.csv", MIN_SIZE=6, EPS=result["USED_EPS"]))


@pytest.mark.slow
@pytest.mark.parametrize(("eps", "min_size"), [(50, 6), (250, 20), (30, 2)])
@pytest.mark.parametrize("star", [False, True])
def test_dbscan_equals_scikit_learn_and_native(eps, min_size, star):
    points = towns(3000) + UTM
    settings = {"EPS": eps, "MIN_SIZE": min_size, "DBSCAN*": star}
    result, native = (
        run("dbscan", layer_of(points), **settings),
        labels(run("native:dbscanclustering", layer_of(points), **settings)),
    )
    ours, core = labels(result), np.array(column(result, "CLUSTER_ROLE")) == "core"
    oracle = DBSCAN(eps=eps, min_samples=min_size).fit(points)
    assert np.flatnonzero(core).tolist() == oracle.core_sample_indices_.tolist()
    assert partition(ours[core]) == partition(oracle.labels_[core]) == partition(native[core])
    assert ((ours >= 0) == (core if star else oracle.labels_ >= 0)).all()
    assert ((ours >= 0) == (native >= 0)).all()


@pytest.mark.parametrize("name", ["ward", "single", "complete", "average", "weighted", "centroid", "median"])
def test_a_cut_distance_is_scipys(name):
    points = towns(200)
    result = run("hierarchical", layer_of(points + UTM), LINKAGE=name, CUT_DISTANCE=120)
    assert partition(labels(result)) == partition(fcluster(linkage(points, name), 120, "distance"))


@pytest.mark.slow
def test_a_quadratic_linkage_is_refused_above_its_limit():
    with refused("limited to 50,000.*ward"):
        run("hierarchical", layer_of(towns(50_001)), LINKAGE="average", CLUSTERS=3)


@pytest.mark.parametrize("destination", [QgsProcessing.TEMPORARY_OUTPUT, "{folder}/all.gpkg|layername=edges"])
def test_the_edges_are_the_spanning_tree(tmp_path, destination):
    points = towns(100) + UTM
    result = run(
        "mst", layer_of([None, *points]), tmp_path / "all.gpkg", CLUSTERS=4, EDGES=destination.format(folder=tmp_path)
    )
    edges = opened(result, "EDGES")
    expected = np.sort(minimum_spanning_tree(squareform(pdist(points))).data)
    assert column(edges, "LENGTH") == pytest.approx(expected)
    assert [edge.geometry().length() for edge in edges.getFeatures()] == pytest.approx(expected)
    assert column(edges, "IS_CUT") == [0] * 96 + [1] * 3
    assert len(column(result)) == 101
    assert_valid_geopackage(tmp_path / "all.gpkg")


def test_an_edge_takes_the_short_way_over_the_antimeridian():
    result = run("mst", layer_of([(179.5, 0), (-179.5, 0)], "EPSG:4326"), CLUSTERS=1, EDGES="memory:")
    assert [(edge.geometry().length(), edge["LENGTH"]) for edge in result["EDGES"].getFeatures()] == [
        (1, pytest.approx(111_319.49, rel=1e-4))
    ]


def test_two_outputs_cannot_share_a_destination(tmp_path):
    with refused("both go there"):
        run("mst", layer_of(towns(9)), tmp_path / "all.gpkg", CLUSTERS=2, EDGES=f"{tmp_path}/all.gpkg|layername=ALL")


def test_maximum_diameter_does_not_chain():
    chain = layer_of(UTM + np.array([(0, 0), (75, 0), (150, 0)]))
    assert run("dbscan", chain, EPS=100, MIN_SIZE=1)["NUM_CLUSTERS"] == 1
    assert run("maxdiameter", chain, DIAMETER=100)["NUM_CLUSTERS"] == 2


def test_forel_reports_the_radius_that_it_found():
    layer = layer_of(towns(300) + UTM)
    result = run("forel", layer, CLUSTERS=6)
    assert max(column(result, "CLUSTER_DISTANCE")) <= result["USED_RADIUS"]
    assert column(run("forel", layer, RADIUS=result["USED_RADIUS"])) == column(result)


def test_the_runner_up_is_numbered_like_the_clusters():
    line = UTM + np.array([(x, 0) for x in (0, 1, 2, 3, 100, 101, 300, 301, 302)])
    layer = layer_of([*line, *line], fields=["group:integer"], rows=[[1]] * 9 + [[2]] * 9)
    result = run("fuzzycmeans", layer, CLUSTERS=3, GROUP_FIELD="group")
    assert column(result) == [1] * 4 + [5] * 2 + [3] * 3 + [2] * 4 + [6] * 2 + [4] * 3
    assert column(result, "SECOND_ID") == [5] * 4 + [1] * 2 + [5] * 3 + [6] * 4 + [2] * 2 + [6] * 3


def test_start_centres_come_from_a_layer_in_any_crs():
    corners = layer_of(UTM + np.array([(0, 0), (1000, 0), (0, 300), (1000, 300)]))
    south_and_north = layer_of([(45.006, 41.5516), None, (45.006, 41.5544)], "EPSG:4326")
    assert partition(labels(run("kmeans", corners, CLUSTERS=2))) == partition([0, 1, 0, 1])
    assert partition(labels(run("kmeans", corners, START_CENTERS=south_and_north))) == partition([0, 0, 1, 1])


def test_an_impossible_balance_is_refused_with_the_arithmetic():
    with refused(r"\b30\b.*\b100\b|\b100\b.*\b30\b"):
        run("balanced", layer_of(towns(100)), CLUSTERS=3, MAX_LOAD=10)


def test_cycle_hire_zones_hold_at_most_500_bikes():
    result = run("balanced", shared_path("data/real/cycle_hire.geojson"), WEIGHT_FIELD="nbikes", MAX_LOAD=500)
    loads = np.bincount(labels(result), column(result, "nbikes"))[1:]
    assert loads.max() <= 500
    assert len(loads) == np.ceil(loads.sum() / 500)


def test_snows_deaths_go_to_pumps_with_capacities(tmp_path):
    lines = shared_path("data/real/Snow.pumps.csv").read_text().splitlines()
    capacities = [150 if "Broad" in line else 60 for line in lines[1:]]
    (tmp_path / "pumps.csv").write_text("\n".join(f"{line},{most}" for line, most in zip(lines, ["most", *capacities])))
    deaths = shared_path("data/real/Snow.deaths.csv")
    result = run("balanced", deaths, CENTERS_LAYER=str(tmp_path / "pumps.csv"), CAPACITY_FIELD="most", **PLANE)
    served = np.bincount(column(result, "CENTER_ROW"), minlength=14)[1:]
    assert (served <= capacities).all()
    assert served[capacities.index(150)] == 150
