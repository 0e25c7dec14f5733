import json
import re
from collections import Counter
from pathlib import Path

import numpy as np
import pytest
from qgis.core import (
    QgsGeometry,
    QgsProcessingOutputLayerDefinition,
    QgsVectorLayer,
)

from ..shared import shared_path
from ..support import (
    Log,
    assert_valid_geopackage,
    column,
    drawn_colors,
    layer_of,
    legend,
    load_results,
    opened,
    refused,
    run,
    run_as_task,
    texts_on_the_map,
)

SAMPLES = Path(__file__).resolve().parents[2] / "samples"
ASTHMA, FEVERS, INCIDENTS = (SAMPLES / name for name in ("asthma.geojson", "fevers.csv", "incidents.csv"))
TEMPORARY = "TEMPORARY_OUTPUT"


def numbers(result, name):
    return np.array(column(result, name), dtype=float)


def area(layer, keep=lambda feature: True):
    return sum(feature.geometry().area() for feature in layer.getFeatures() if keep(feature))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "value"), [("guerry", "Crm_prp"), ("ncovr", "HR90"), ("columbus", "CRIME"), ("nc_sids", "SID74/BIR74")]
)
def test_gi_star_and_moran_of_real_maps(name, value):
    answers = json.loads(shared_path("data/answers.json").read_text())
    gi, moran = (
        answers[f"{name} Gi* {value} queen, binary, self included"],
        answers[f"{name} Moran {value} queen, row-standardised"],
    )
    layer = QgsVectorLayer(str(shared_path(f"data/areas/{name}.gpkg")))
    source = run("native:fieldcalculator", layer, FIELD_NAME="tested", FORMULA=f"1.0 * {value}")["OUTPUT"]
    settings = {"VALUE_FIELD": "tested", "DISTANCE": "layer", "PERMUTATIONS": 0}
    for correction, key in (("none", "hot_cold_p05"), ("fdr", "hot_cold_BH05")):
        result = run("localstats", source, CORRECTION=correction, **settings)
        assert [column(result, "SPOT").count(kind) for kind in ("hot", "cold")] == gi[key]
    z = numbers(result, "Z_SCORE")
    assert [*z[:3], z.max(), z.min()] == pytest.approx([*gi["z_first3"], gi["z_max"], gi["z_min"]], abs=1e-6)
    result = run("localstats", source, STATISTIC="moran", **settings)
    assert [result["MORANS_I"], *column(result, "LOCAL_I")[:3]] == pytest.approx([moran["I"], *moran["local_first3"]])


def test_rents_are_hot_and_cold_and_a_missing_one_is_not_tested(tmp_path):
    page = tmp_path / "report.html"
    result = run("localstats", ASTHMA, tmp_path / "out.gpkg", VALUE_FIELD="rent", OUTLINES=TEMPORARY, REPORT=str(page))
    spots, rents, counts = np.array(column(result, "SPOT")), numbers(result, "rent"), Counter(column(result, "SPOT"))
    assert rents[spots == "hot"].mean() > 700 > 450 > rents[spots == "cold"].mean()
    assert (len(spots), column(result, "P_VALUE")[17]) == (160, None)
    assert [cluster is None for cluster in column(result)] == [spot is None for spot in spots]
    untested = f"Not significant, or not tested ({counts[None]})"
    assert legend(result) == [f"Hot ({counts['hot']})", f"Cold ({counts['cold']})", untested]
    drawn = {(spot, color.name()) for spot, color in zip(spots, drawn_colors(result))}
    assert drawn == {("hot", "#d7301f"), ("cold", "#2171b5"), (None, "#dcdcdc")}
    assert area(result["OUTLINES"]) == pytest.approx(area(opened(result), lambda row: row["SPOT"] in ("hot", "cold")))
    for text in (result["log"], page.read_text()):
        assert f"Of 159 rows, {160 - counts[None]} stand out more than chance explains. Hot: {counts['hot']}." in text
        assert "was compared with the values of" in text
    assert_valid_geopackage(tmp_path / "out.gpkg")


def test_weak_settings_are_warned_of():
    assert "would make about 8 spots" in run("localstats", ASTHMA, VALUE_FIELD="rent", CORRECTION="none")["log"]
    assert "So few permutations" in run("localstats", ASTHMA, VALUE_FIELD="rent", PERMUTATIONS=19)["log"]


def test_rook_leaves_out_the_corners():
    cells = [(x * 100, y * 100) for x in range(6) for y in range(6)]
    squares = [f"Polygon(({x} {y},{x + 100} {y},{x + 100} {y + 100},{x} {y + 100},{x} {y}))" for x, y in cells]
    board = layer_of(squares, kind="Polygon", fields=["black:integer"], rows=[[(x + y) // 100 % 2] for x, y in cells])
    assert run("localstats", board, VALUE_FIELD="black", NEIGHBORHOOD="rook")["MORANS_I"] == pytest.approx(-1)
    assert run("localstats", board, VALUE_FIELD="black")["MORANS_I"] > -0.2


@pytest.mark.slow
@pytest.mark.parametrize("distance", ["auto", "geodesic"])
def test_incidents_are_counted_in_hexagons(distance, tmp_path):
    settings = {"CELL_SIZE": 150, "DISTANCE": distance, "OUTLINES": TEMPORARY, "REPORT": str(tmp_path / "report.html")}
    result, points = run("localstats", INCIDENTS, **settings), np.loadtxt(INCIDENTS, delimiter=",", skiprows=1)[:, 1:]
    hexagons, outlines = list(result["OUTPUT"].getFeatures()), result["OUTLINES"]
    assert sum(column(result, "COUNT")) == len(points)
    busiest = max(hexagons, key=lambda row: row["COUNT"])
    inside = [busiest.geometry().contains(QgsGeometry.fromWkt(f"Point({x} {y})")) for x, y in points]
    assert (busiest["SPOT"], busiest["COUNT"]) == ("hot", sum(inside))
    assert busiest.geometry().area() * 83_200 * 111_070 == pytest.approx(150**2 * np.sqrt(3) / 2, rel=0.01)
    assert column(outlines, "HEXAGONS") == [column(result).count(cluster) for cluster in column(outlines)]
    assert all(row.geometry().constGet().numGeometries() == 1 for row in outlines.getFeatures())
    assert "The hexagons are 150 m across" in result["log"]


def test_robberies_draw_red_and_blue_hexagons():
    result = run("localstats", shared_path("data/real/san_francisco_robbery.csv"))
    rows = list(result["OUTPUT"].getFeatures())
    tenderloin, bay = (QgsGeometry.fromWkt(f"Point({x} {y})") for x, y in ((-122.413, 37.784), (-122.36, 37.77)))
    assert [row["SPOT"] for row in rows if row.geometry().contains(tenderloin)] == ["hot"]
    assert not any(row.geometry().contains(bay) for row in rows)
    assert column(result, "SPOT").count("cold") > 20


def test_hexagons_fill_a_boundary_in_another_crs_and_each_group_has_its_own():
    rng = np.random.RandomState(0)
    points = np.vstack((rng.uniform(0, 5000, (600, 2)), rng.normal(1000, 200, (100, 2)))) + np.array((500_000, 0))
    layer = layer_of(points, fields=["year:integer", "n:integer"], rows=[[2020 + row % 2, 2] for row in range(700)])
    halves = [f"Polygon(({x} 0,{x + 0.06} 0,{x + 0.06} 0.04,{x} 0.04,{x} 0))" for x in (45, 45.04)]
    boundary = layer_of(halves, "EPSG:4326", "Polygon")
    result = run("localstats", layer, BOUNDARY=boundary, GROUP_FIELD="year", WEIGHT_FIELD="n", OUTLINES=TEMPORARY)
    outside = np.count_nonzero(points[:, 1] > 4421.2)
    assert sum(column(result, "COUNT")) == 2 * (700 - outside)
    assert "Points outside the BOUNDARY" in result["log"]
    for year in (2020, 2021):
        assert area(result["OUTPUT"], lambda row, year=year: row["year"] == year) == pytest.approx(49.2e6, rel=0.08)
    pairs = {pair for pair in zip(column(result), column(result, "year"), column(result, "SPOT")) if pair[0]}
    assert pairs == set(zip(*(column(result["OUTLINES"], name) for name in ("CLUSTER_ID", "year", "SPOT"))))
    assert {(year, spot) for _, year, spot in pairs} == {(y, spot) for y in (2020, 2021) for spot in ("hot", "cold")}


def test_nothing_to_find_is_a_plain_answer(tmp_path):
    rng = np.random.RandomState(0)
    rows = [[int(value), 1000] for value in rng.poisson(5, 80)]
    layer = layer_of(rng.uniform(0, 5000, (80, 2)), fields=["cases:integer", "population:integer"], rows=rows)
    outputs = {"OUTLINES": TEMPORARY, "REPORT": str(tmp_path / "report.html")}
    for settings in ({"VALUE_FIELD": "cases"}, {}):
        result = run("localstats", layer, **settings, **outputs)
        assert (result["NUM_CLUSTERS"], result["OUTLINES"].featureCount()) == (0, 0)
        assert ", 0 stand out" in result["log"]
    result = run("scan", layer, **outputs, CENTERS=TEMPORARY)
    assert (result["NUM_CLUSTERS"], set(column(result, "RELATIVE_RISK"))) == (0, {None})
    assert result["BEST_LLR"] > 0
    assert result["BEST_P"] > 0.05
    assert "No cluster is significant" in result["log"]


def test_one_run_maps_the_leukemia_cluster_with_its_risk(tmp_path):
    page = tmp_path / "report.html"
    source = shared_path("data/significance/ny_leukemia_scan.csv")
    result = run("scan", source, OUTLINES=str(tmp_path / "outlines.gpkg"), REPORT=str(page))
    assert (result["BEST_LLR"], result["BEST_P"]) == (pytest.approx(14.780276), 0.001)
    assert legend(result) == ["Cluster 1 (31 points)", "Cluster 2 (9 points)", "In no cluster"]
    assert column(result["OUTLINES"], "OBSERVED")[0] == 106
    assert texts_on_the_map(result["OUTLINES"])[0] == "1: relative risk 1.87"
    assert "106 cases where 62.1 were expected: a relative risk of 1.87" in page.read_text()


@pytest.mark.parametrize(
    ("tool", "settings", "start"),
    [("scan", {"NAME_FIELD": "district"}, r"1 D\d+: relative risk \d"), ("localstats", {"VALUE_FIELD": "rent"}, "1")],
)
def test_a_shapefile_of_outlines_loads_labelled(project, tmp_path, tool, settings, start):
    log, sink = Log(), QgsProcessingOutputLayerDefinition(str(tmp_path / "outlines.shp"), project)
    given = {"INPUT": str(ASTHMA), "OUTLINES": sink, "FIELD_NAME": "A_VERY_LONG_NAME", **settings}
    load_results(run_as_task(tool, given, log)[2], log)
    [layer] = project.mapLayers().values()
    assert re.match(start, texts_on_the_map(layer)[0])


def test_a_cluster_of_districts_is_outlined_by_their_borders():
    result = run("scan", ASTHMA, CASES_FIELD="cases", POPULATION_FIELD="population", OUTLINES=TEMPORARY)
    inside, cases, people = (numbers(result, name) for name in ("CLUSTER_ID", "cases", "population"))
    risk = cases[inside == 1].sum() / people[inside == 1].sum() / (cases[inside != 1].sum() / people[inside != 1].sum())
    assert column(result["OUTLINES"], "RELATIVE_RISK") == [pytest.approx(risk)]
    assert numbers(result, "RELATIVE_RISK")[inside == 1] == pytest.approx(risk)
    assert area(result["OUTLINES"]) == pytest.approx(area(result["OUTPUT"], lambda row: row["CLUSTER_ID"] == 1))


@pytest.mark.slow
def test_an_outbreak_has_its_dates(tmp_path):
    settings = {"DATETIME_FIELD": "date", "TIME_WINDOW": 7, "MAX_RADIUS": 2000, "REPLICATIONS": 199}
    result = run("scan", FEVERS, CENTERS=TEMPORARY, REPORT=str(tmp_path / "report.html"), **settings)
    (center,) = result["CENTERS"].getFeatures()
    assert center["OBSERVED"] == center["COUNT"] >= 12
    assert (
        "2024-07-10"
        <= center["START_TIME"].toString("yyyy-MM-dd")
        < center["END_TIME"].toString("yyyy-MM-dd")
        <= "2024-07-16"
    )
    assert run("scan", FEVERS, ONGOING=True, **settings)["NUM_CLUSTERS"] == 0


@pytest.mark.slow
def test_the_homicide_clusters_of_3085_counties():
    answers = json.loads(shared_path("data/answers.json").read_text())
    known = next(value for key, value in answers.items() if key.startswith("SaTScan 10.3.2 ncovr"))
    counties = run("native:reprojectlayer", shared_path("data/areas/ncovr.gpkg"), TARGET_CRS="EPSG:5070")["OUTPUT"]
    counties = run("native:fieldcalculator", counties, FIELD_NAME="cases", FORMULA="round(3 * HC90)")["OUTPUT"]
    result = run("scan", counties, CASES_FIELD="cases", POPULATION_FIELD="PO90", DISTANCE="layer", REPLICATIONS=19)
    for cluster, one in enumerate(known, 1):
        found = numbers(result, "LLR")[numbers(result, "CLUSTER_ID") == cluster]
        assert found.tolist() == pytest.approx([one["llr"]] * one.get("places", 1))


def test_cases_and_controls():
    result = run("scan", shared_path("data/significance/humberside.csv"), X_FIELD="x", Y_FIELD="y")
    assert (result["BEST_LLR"], result["NUM_CLUSTERS"]) == (pytest.approx(4.836516), 0)


@pytest.mark.slow
@pytest.mark.parametrize(("tool", "source"), [("localstats", INCIDENTS), ("scan", ASTHMA)])
def test_progress_only_rises_and_cancel_answers(tool, source):
    log, seen = Log(), []
    log.progressChanged.connect(seen.append)
    run(tool, source, log=log)
    assert seen == sorted(seen)
    log = Log()
    log.progressChanged.connect(lambda done: done > 30 and log.cancel())
    with refused("Cancelled"):
        run(tool, source, log=log)
    assert log.progress() <= 60


@pytest.mark.parametrize(
    ("tool", "settings", "cause"),
    [
        ("localstats", {"VALUE_FIELD": "same"}, "Every value is 5"),
        ("localstats", {"VALUE_FIELD": "few"}, "at least 8 rows"),
        ("localstats", {}, "30 different places"),
        ("localstats", {"VALUE_FIELD": "signed", "CELL_SIZE": 100}, "CELL_SIZE is for counting"),
        ("localstats", {"VALUE_FIELD": "signed", "NEIGHBORHOOD": "queen", "EPS": 5}, "EPS is used only"),
        ("scan", {}, "Choose one thing"),
        ("scan", {"POPULATION_FIELD": "same", "CONTROLS_FIELD": "same"}, "Choose one thing"),
        ("scan", {"POPULATION_FIELD": "same", "ONGOING": True}, "ONGOING needs a DATETIME_FIELD"),
        ("scan", {"CASES_FIELD": "signed", "POPULATION_FIELD": "same"}, "cannot be negative, but one is -3"),
        ("scan", {"CASES_FIELD": "same", "POPULATION_FIELD": "few"}, "more cases than people in 4"),
    ],
)
def test_refusals_name_the_cause(tool, settings, cause):
    rows = [[5, row if row < 4 else None, row - 3] for row in range(20)]
    fields = ["same:integer", "few:integer", "signed:integer"]
    with refused(cause):
        run(tool, layer_of(np.random.RandomState(0).rand(20, 2) * 999, fields=fields, rows=rows), **settings)


def test_polygons_are_not_counted_for_lack_of_a_field():
    with refused("Choose the VALUE_FIELD"):
        run("localstats", ASTHMA)
