"""What holds for every clustering tool."""

import numpy as np
import pytest
from qgis.core import QgsApplication

from qgis_clustering.algorithms import all_tools
from qgis_clustering.algorithms.common.clustering import ClusteringTool

from ..support import Log, around, assert_valid_geopackage, column, opened, plain, refused, run, timed
from .tools import SETTINGS, blobs

every_tool = pytest.mark.parametrize("tool", SETTINGS)


def new_values(result):
    layer = opened(result)
    return [
        [plain(value) for value in row.attributes()[layer.fields().indexOf("CLUSTER_ID") :]]
        for row in layer.getFeatures()
    ]


def test_no_tool_is_left_out_of_these_tests():
    assert {tool().name() for tool in all_tools() if issubclass(tool, ClusteringTool)} >= set(SETTINGS)


@pytest.mark.slow
@pytest.mark.parametrize("tool", [tool().name() for tool in all_tools()])
def test_the_tool_and_each_parameter_have_help(tool):
    algorithm = QgsApplication.processingRegistry().algorithmById(f"clustering:{tool}")
    assert len(algorithm.shortHelpString()) > 200
    assert algorithm.group()
    assert not algorithm.icon().isNull()
    assert [parameter.name() for parameter in algorithm.parameterDefinitions() if not parameter.help()] == []


@pytest.mark.slow
@every_tool
def test_the_same_clusters_and_metres_come_out_on_any_crs(tool, tmp_path):
    offsets, ids = blobs()
    plane = run(tool, timed(offsets + np.array([500_000, 0])), tmp_path / "out.gpkg", **SETTINGS[tool])
    assert column(plane) == ids.tolist()
    assert (plane["NUM_CLUSTERS"], plane["NUM_NOISE"]) == (3, 0)
    assert column(plane, "CLUSTER_SIZE") == np.bincount(ids)[ids].tolist()
    assert_valid_geopackage(tmp_path / "out.gpkg")
    for distance in ("auto", "geodesic"):
        globe = run(tool, timed(around(179.99, 65, offsets), "EPSG:4326"), DISTANCE=distance, **SETTINGS[tool])
        assert column(globe) == ids.tolist()
        for name in {"CLUSTER_DISTANCE", "CORE_DISTANCE", "DENSITY"} & set(opened(globe).fields().names()):
            assert column(globe, name) == pytest.approx(column(plane, name), rel=1e-3)


@pytest.mark.slow
@every_tool
def test_row_order_does_not_matter_on_gridded_lon_lat_points(tool):
    points = np.random.RandomState(2).permutation(np.mgrid[:16, :14].reshape(2, -1).T)[:150] * 0.001 + (44, 41)
    order = np.random.RandomState(3).permutation(len(points))
    first, second = (
        new_values(run(tool, timed(rows, "EPSG:4326"), **SETTINGS[tool])) for rows in (points, points[order])
    )
    assert [first[row] for row in order] == second


@pytest.mark.slow
@every_tool
@pytest.mark.parametrize("points", [[], [None], [(1, 1)], [(1, 1)] * 30, [(0, 0), None, (5000, 0)]], ids=len)
def test_degenerate_input_gives_a_valid_result(tool, points):
    assert len(column(run(tool, timed(points), **SETTINGS[tool]))) == len(points)


@pytest.mark.slow
@every_tool
def test_each_group_is_clustered_as_if_alone_and_ids_are_unique(tool):
    offsets, _ = blobs()
    points, names = np.vstack((offsets, offsets[5:], offsets[9:])), ["b"] * 120 + [None] * 115 + ["a"] * 111
    order = np.random.RandomState(0).permutation(len(points))
    result = run(
        tool, timed(points[order], animal=[names[row] for row in order]), GROUP_FIELD="animal", **SETTINGS[tool]
    )
    sizes = [50, 40, 30, 45, 40, 30, 41, 40, 30]
    assert (
        np.array(column(result))[np.argsort(order)].tolist() == np.repeat([1, 5, 8, 2, 6, 9, 3, 4, 7], sizes).tolist()
    )
    assert "NULL group, which form one group: 115" in result["log"]


@pytest.mark.slow
@every_tool
def test_progress_only_rises_and_cancel_answers_while_clustering(tool):
    layer, log, seen = timed(blobs()[0]), Log(), []
    log.progressChanged.connect(seen.append)
    run(tool, layer, log=log, **SETTINGS[tool])
    assert seen == sorted(seen)
    assert seen[-1] == 100
    log = Log()
    log.progressChanged.connect(lambda done: done > 20 and log.cancel())
    with refused("Cancelled"):
        run(tool, layer, log=log, **SETTINGS[tool])
    assert log.progress() <= 60


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["dbscan", "stdbscan", "kmeans", "fuzzycmeans", "isodata", "forel", "hierarchical"])
def test_a_weight_of_three_acts_as_three_stacked_points(tool):
    random = np.random.RandomState(1)
    points, weights = random.uniform(0, 1500, (80, 2)), random.randint(1, 5, 80)
    settings = {"CLUSTERS": 6} if tool == "hierarchical" else SETTINGS[tool]
    weighted = run(tool, timed(points, load=weights.tolist()), WEIGHT_FIELD="load", **settings)
    stacked = run(tool, timed(np.repeat(points, weights, axis=0)), **settings)
    firsts = np.cumsum(weights) - weights
    pairs = set(zip(column(weighted), np.array(column(stacked))[firsts]))
    assert len(pairs) == len(set(column(weighted))) == len(set(column(stacked))) > 2
    assert column(weighted, "CLUSTER_WEIGHT") == np.array(column(stacked, "CLUSTER_SIZE"))[firsts].tolist()


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["kmeans", "fuzzycmeans", "hierarchical", "hdbscan", "adaptivedensity", "flame"])
def test_the_share_moves_the_clusters_from_location_to_attributes(tool):
    offsets, ids = blobs()
    order = np.random.RandomState(4).permutation(120)
    layer = timed(offsets[order], price=(offsets[:, 0] * 1e6).tolist(), age=offsets[:, 1].tolist(), same=[1] * 120)
    settings = {"CLUSTERS": 3} if tool == "hierarchical" else SETTINGS[tool]
    for share, expected in ((0, ids[order]), (100, ids)):
        result = run(tool, layer, ATTRIBUTES=["price", "age", "same"], ATTRIBUTE_SHARE=share, **settings)
        assert column(result) == expected.tolist()


@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("unit", [1e-300, 1e200])
@pytest.mark.parametrize("tool", ["kmeans", "hdbscan", "flame"])
def test_the_unit_of_an_attribute_does_not_matter_however_extreme(tool, unit, tmp_path):
    offsets, ids = blobs()
    layer = timed(offsets[::-1], price=(offsets[:, 0] * unit).tolist(), age=offsets[:, 1].tolist())
    outputs = {"CENTERS": "TEMPORARY_OUTPUT", "REPORT": str(tmp_path / "report.html")}
    result = run(tool, layer, ATTRIBUTES=["price", "age"], ATTRIBUTE_SHARE=100, **outputs, **SETTINGS[tool])
    assert column(result) == ids.tolist()
