"""The k-distance, elbow and quality tools."""

import csv

import numpy as np
import pytest
from pyproj import Geod
from qgis.core import (
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingModelParameter,
    QgsProcessingParameterFeatureSource,
)
from sklearn import metrics

from tests.reports.pages import Page
from tests.support import DATA, TWO_GROUPS, column, labels, layer_of, opened, refused, run, run_as_task, two_groups

PLANE = {"X_FIELD": "x", "Y_FIELD": "y", "DISTANCE": "layer"}


def judge(tool, source, **parameters):
    return run(tool, source, None, **{"REPORT": "TEMPORARY_OUTPUT", **parameters})


def test_the_suggested_distance_finds_the_three_hot_spots_of_tbilisi():
    result = judge("kdistance", DATA / "tbilisi.csv", MIN_SIZE=6)
    eps = result["SUGGESTED_EPS"]
    assert run("dbscan", DATA / "tbilisi.csv", EPS=eps, MIN_SIZE=6)["NUM_CLUSTERS"] == 3
    assert f"(EPS): {eps:g} m" in result["log"]
    assert f"Search distance: {eps:g} m" in Page(result["REPORT"]).words("k-distance curve")


@pytest.mark.slow
def test_the_table_of_distances_agrees_with_dbscan_on_the_globe():
    rng = np.random.default_rng(0)
    layer = layer_of(rng.normal(0, (50, 20), (80, 2)), "EPSG:4326")
    result = judge("kdistance", layer, TABLE="TEMPORARY_OUTPUT")
    rows = [feature.attributes() for feature in opened(result, "TABLE").getFeatures()]
    assert rows[2][0] == result["SUGGESTED_EPS"]
    for eps, clusters, noise in rows:
        found = run("dbscan", layer, EPS=eps, MIN_SIZE=result["USED_MIN_SIZE"])
        assert (found["NUM_CLUSTERS"], found["NUM_NOISE"]) == (clusters, noise)


def test_the_mean_distance_suggests_less():
    kth, mean = (judge("kdistance", DATA / "tbilisi.csv", STATISTIC=word) for word in ("kth", "mean"))
    assert mean["SUGGESTED_EPS"] < kth["SUGGESTED_EPS"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("adviser", "suggestion", "tool", "parameter", "result"),
    [
        ("kdistance", "SUGGESTED_EPS", "dbscan", "EPS", "USED_EPS"),
        ("elbow", "SUGGESTED_CLUSTERS", "kmeans", "CLUSTERS", "NUM_CLUSTERS"),
    ],
)
def test_a_model_feeds_the_suggestion_on(project, adviser, suggestion, tool, parameter, result):
    source, model = QgsProcessingModelChildParameterSource, QgsProcessingModelAlgorithm("chain", "tests")
    model.addModelParameter(QgsProcessingParameterFeatureSource("points"), QgsProcessingModelParameter("points"))
    first, second = (QgsProcessingModelChildAlgorithm(f"clustering:{name}") for name in (adviser, tool))
    # Not DBSCAN's minimum, or it would find the same distance by itself.
    own = {"MIN_SIZE": 20} if adviser == "kdistance" else {}
    for name, value in own.items():
        first.addParameterSources(name, [source.fromStaticValue(value)])
    second.addParameterSources(parameter, [source.fromChildOutput("first", suggestion)])
    output = QgsProcessingModelOutput("clusters")
    output.setChildId("second")
    output.setChildOutputName("OUTPUT")
    second.setModelOutputs({"clusters": output})
    for name, child in (("first", first), ("second", second)):
        child.setChildId(name)
        child.addParameterSources("INPUT", [source.fromModelParameter("points")])
        model.addChildAlgorithm(child)
    model.updateDestinationParameters()
    layer = opened(run("dbscan", DATA / "tbilisi.csv"))
    project.addMapLayer(layer)

    destination = model.destinationParameterDefinitions()[0].name()
    succeeded, results, _ = run_as_task(model, {"points": layer.id(), destination: "TEMPORARY_OUTPUT"})
    assert succeeded
    assert results["CHILD_RESULTS"]["second"][result] == judge(adviser, layer, **own)[suggestion]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["gpkg", "csv"])
def test_the_elbow_of_the_blobs_is_at_four(tmp_path, suffix):
    result = judge("elbow", DATA / "blobs.csv", MAX_CLUSTERS=8, TABLE=str(tmp_path / f"k.{suffix}"), **PLANE)
    assert result["SUGGESTED_CLUSTERS"] == 4
    table = opened(result["TABLE"] + ("|layername=k" if suffix == "gpkg" else ""))
    best = [25612.0, 12460.8, 6455.5, 1743.2, 1542.3, 1356.3, 1188.6, 1064.5]
    assert list(map(float, column(table, "INERTIA"))) == pytest.approx(best, abs=0.05)
    assert not table.isSpatial()
    assert not column(table, "SILHOUETTE")[0]
    assert "4 | 1,743.2 | 6.8% | 0.732" in result["log"]
    assert "Suggested: 4" in Page(result["REPORT"]).words("Elbow")


def test_evenly_spread_points_get_a_caution():
    layer = layer_of(np.random.default_rng(0).uniform(0, 1000, (200, 2)))
    assert "not well apart" in judge("elbow", layer, DISTANCE="layer")["log"]


def test_attributes_count_in_the_elbow_and_in_quality():
    rng = np.random.default_rng(0)
    rows = [[i % 3, 10 * (i % 3) + rng.normal(0, 0.1)] for i in range(90)]
    layer = layer_of(rng.uniform(0, 1000, (90, 2)), fields=["kind:integer", "price:double"], rows=rows)
    alike = {"ATTRIBUTES": ["price"], "ATTRIBUTE_SHARE": 100}
    assert judge("elbow", layer, **alike)["SUGGESTED_CLUSTERS"] == 3
    assert judge("quality", layer, CLUSTER_FIELD="kind", **alike)["SILHOUETTE"] > 0.95
    assert judge("quality", layer, CLUSTER_FIELD="kind")["SILHOUETTE"] < 0.1


def test_the_measures_of_the_blobs_are_the_known_ones():
    clustered = run("kmeans", DATA / "blobs.csv", CLUSTERS=4, **PLANE)
    result = judge("quality", opened(clustered), CLUSTER_FIELD="CLUSTER_ID", TRUTH_FIELD="truth", DISTANCE="layer")
    known = [2.61883, 12.51535, 0.209249, 0.732158]
    assert [result[name] for name in ("F0", "F1", "F0_F1", "SILHOUETTE")] == pytest.approx(known, rel=3e-6)
    table = np.loadtxt(DATA / "blobs.csv", delimiter=",", skiprows=1)
    assert result["PSEUDO_F"] == pytest.approx(metrics.calinski_harabasz_score(table[:, :2], labels(clustered)))
    assert result["ARI"] == pytest.approx(metrics.adjusted_rand_score(table[:, 2], labels(clustered)))


@pytest.mark.parametrize(
    ("tool", "settings", "purity"), [("dbscan", {"EPS": 1.8, "MIN_SIZE": 6}, 1), ("kmeans", {"CLUSTERS": 2}, 0.733)]
)
def test_the_purities_of_the_moons_are_the_known_ones(tmp_path, tool, settings, purity):
    lines = (DATA / "moons.csv").read_text().splitlines()
    (tmp_path / "moons.csv").write_text("\n".join(line for line in lines if not line.endswith(",")))
    clustered = opened(run(tool, tmp_path / "moons.csv", **settings, **PLANE))
    result = judge("quality", clustered, CLUSTER_FIELD="CLUSTER_ID", TRUTH_FIELD="truth", DISTANCE="layer")
    assert result["PURITY"] == pytest.approx(purity, abs=5e-4)


@pytest.mark.parametrize("ids", [[0, 0, 0, 1, 1, -1], [7, 7, 7, 0, 0, ""], ["<i>&"] * 3 + ["b", "b", "-1"]])
def test_any_tools_labels_are_read_from_a_csv_file(tmp_path, ids):
    with (tmp_path / "labels.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("x", "y", "id"), *((*place, label) for place, label in zip(TWO_GROUPS, ids))])
    result = judge("quality", tmp_path / "labels.csv", CLUSTER_FIELD="id", **PLANE)
    assert [result[name] for name in ("F0", "F1", "PURITY")] == pytest.approx([12.5, 495, None])
    assert str(ids[0]) in Page(result["REPORT"]).words("Cluster sizes")


@pytest.mark.slow
@pytest.mark.parametrize(("tool", "given"), [("dbscan", {"EPS": 14}), ("kmeans", {"CLUSTERS": 5})])
def test_clusters_in_random_points_score_as_chance_does_and_are_not_called_well_apart(tool, given):
    layer = layer_of(np.random.default_rng(0).uniform(0, 1000, (2000, 2)))
    clustered = opened(run(tool, layer, DISTANCE="layer", **given))
    result = judge("quality", clustered, CLUSTER_FIELD="CLUSTER_ID", DISTANCE="layer")
    assert result["SILHOUETTE"] == pytest.approx(result["CHANCE_SILHOUETTE"], abs=0.1)
    for said in (result["log"], Page(result["REPORT"]).text):
        assert "By chance" in said
        assert "well apart" not in said


def test_real_clusters_are_called_well_apart():
    result = judge("quality", DATA / "blobs.csv", CLUSTER_FIELD="truth", **PLANE)
    assert "well apart" in result["log"]
    assert result["CHANCE_SILHOUETTE"] < 0.45


def test_quality_measures_over_the_ground():
    layer = layer_of([(10, 0), (11, 0), (100, 0), (101, 0)], "EPSG:4326", fields=["id:string"], rows="aabb")
    quarter = Geod(ellps="WGS84").inv(0, 0, 90, 0)[2]
    assert judge("quality", layer, CLUSTER_FIELD="id")["F1"] == pytest.approx(quarter, rel=0.002)


@pytest.mark.slow
def test_a_sample_is_stated_with_its_error():
    points = np.random.default_rng(0).uniform(0, 1000, (21_000, 2))
    layer = layer_of(points, fields=["id:integer"], rows=(points[:, :1] // 250).astype(int).tolist())
    result = judge("quality", layer, CLUSTER_FIELD="id", DISTANCE="layer")
    for said in (result["log"], Page(result["REPORT"]).text):
        assert "estimated from a sample" in said
        assert said.count("\N{PLUS-MINUS SIGN}") == 4


@pytest.mark.slow
@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("count", [0, 1, 9])
def test_what_is_undefined_is_none(count):
    layer = layer_of([(500_000, 0)] * count, fields=["id:integer"], rows=[[None]] * count)
    distances, numbers = (judge(tool, layer, TABLE="TEMPORARY_OUTPUT") for tool in ("kdistance", "elbow"))
    measures = judge("quality", layer, CLUSTER_FIELD="id", TRUTH_FIELD="id")
    assert distances["SUGGESTED_EPS"] is None
    assert numbers["SUGGESTED_CLUSTERS"] == (1 if count else None)
    assert {value for name, value in measures.items() if name not in ("REPORT", "log")} == {None}
    assert all("Settings" in Page(result["REPORT"]).sections for result in (distances, numbers, measures))


def test_a_missing_cluster_field_is_refused():
    with refused("no column 'zone'"):
        judge("quality", two_groups(), CLUSTER_FIELD="zone")
