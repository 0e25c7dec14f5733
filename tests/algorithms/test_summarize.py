"""The rows and styles of centres and outlines."""

import numpy as np
import pytest
from qgis.PyQt.QtCore import QDateTime, Qt

from scripts.headless import render
from tests.support import (
    TWO_GROUPS,
    assert_valid_geopackage,
    column,
    dbscan,
    drawn_colors,
    layer_of,
    opened,
    refused,
    run,
    sql,
    two_groups,
)

BOTH = {"CENTERS": "TEMPORARY_OUTPUT", "OUTLINES": "TEMPORARY_OUTPUT"}
# A rectangle of 80 m by 60 m, and a point on its own.
CORNERS = [(500_000 + x, 4_600_000 + y) for x, y in ((0, 0), (80, 0), (80, 60), (0, 60), (900, 0))]


def summarize(layer, **parameters):
    return run("summarize", layer, None, **{"CLUSTER_FIELD": "id", **BOTH, **parameters})


def rectangle(field, values):
    return layer_of(CORNERS, fields=["id:integer", field], rows=list(zip([0, 0, 0, 0, 7], values)))


@pytest.mark.parametrize("output", BOTH)
def test_measures_of_a_rectangle_and_a_point(output):
    result = summarize(rectangle("cost:double", [1, 2, None, 6, None]), SUMMARY_FIELDS=["cost"])
    expected = {
        "id": [0, 7],
        "COUNT": [4, 1],
        "RADIUS_M": [50, 0],
        "STD_DIST_M": [50, 0],
        "AREA_M2": [4800, 0],
        "POINTS_KM2": [pytest.approx(4 / 0.0048), None],
        "SUM_cost": [9, None],
        "MEAN_cost": [3, None],
        "MIN_cost": [1, None],
        "MEDIAN_cost": [2, None],
        "MAX_cost": [6, None],
    }
    assert result[output].fields().names() == [*expected, "COLOR"]
    assert {name: column(result[output], name) for name in expected} == expected


def test_weights_move_the_centre_and_have_their_own_density():
    center = next(summarize(rectangle("w:integer", [5, 1, 1, 1, 2]), WEIGHT_FIELD="w")["CENTERS"].getFeatures())
    assert center.geometry().asWkt(6) == "Point (500020 4600015)"
    assert (center["COUNT"], center["WEIGHT"], center["WEIGHT_KM2"]) == (4, 8, pytest.approx(8 / 0.0048))


def test_layer_units_are_not_called_metres():
    centers = summarize(rectangle("w:integer", range(5)), DISTANCE="layer")["CENTERS"]
    assert centers.fields().names() == ["id", "COUNT", "RADIUS", "STD_DIST", "AREA", "DENSITY", "COLOR"]
    assert column(centers, "DENSITY")[0] == pytest.approx(4 / 4800)


@pytest.mark.parametrize(
    ("kind", "cells", "ids", "noise"),
    [
        ("integer", [0, 0, -1, None, 5, 5], [0, 5], 2),
        ("long", [2**60 + 1, 2**60, -1, 1, 1, 1], [1, 2**60, 2**60 + 1], 1),
        ("double", [0.5, -1, 2, 2, None, 2], [0.5, 2], 2),
        ("string", ["10", "9", "-1", "", "NA", "0"], ["0", "9", "10"], 3),
        ("string", ["EU", "NA", "-1", " ", None, "it's"], ["EU", "NA", "it's"], 3),
        ("integer", [None] * 6, [], 6),
    ],
)
def test_any_tools_ids_are_kept_and_noise_is_left_out(kind, cells, ids, noise):
    result = summarize(layer_of(TWO_GROUPS, fields=[f"id:{kind}"], rows=[[cell] for cell in cells]))
    assert column(result["CENTERS"], "id") == column(result["OUTLINES"], "id") == ids
    assert (result["NUM_CLUSTERS"], result["NUM_NOISE"]) == (len(ids), noise)


@pytest.mark.parametrize("count", [0, 1])
@pytest.mark.parametrize("outline", ["convex", "voronoi"])
def test_no_clusters_give_empty_layers_with_the_usual_fields(count, outline, tmp_path):
    layer, path = layer_of([(10, 50)] * count, "EPSG:4326"), str(tmp_path / "outlines.gpkg")
    result = dbscan(layer, CENTERS="TEMPORARY_OUTPUT", OUTLINES=path, OUTLINE_TYPE=outline)
    assert column(result["CENTERS"], "RADIUS_M") == sql(path, "SELECT AREA_M2 FROM outlines") == []
    assert "RADIUS_M" in result["CENTERS"].fields().names()


@pytest.mark.parametrize("name", [None, "stops.gpkg", "stops.geojson"])
def test_stops_have_their_group_and_real_times(name, tmp_path):
    times = [f"2024-03-31T{clock}+02:00" for clock in ("10:00", "10:30", "11:30", "12:00", "12:15", "13:00")]
    layer = layer_of(TWO_GROUPS, fields=["bird:string", "at:string"], rows=list(zip(["a"] * 3 + [None] * 3, times)))
    settings = {"EPS": 15, "MIN_SIZE": 2, "TIME_WINDOW": 90, "TIME_UNIT": "minutes", "GROUP_FIELD": "bird"}
    path = str(tmp_path / name) if name else "TEMPORARY_OUTPUT"
    stops = run("stdbscan", layer, DATETIME_FIELD="at", CENTERS=path, **settings)["CENTERS"]
    assert column(stops, "bird") == ["a", None]
    assert column(stops, "DURATION_MINUTES") == [90, 15]
    for field, rows in (("START_TIME", (0, 3)), ("END_TIME", (2, 4))):
        assert column(stops, field) == [QDateTime.fromString(times[row], Qt.DateFormat.ISODate) for row in rows]


def test_a_methods_own_centres_are_reported_and_measured_from():
    depots = layer_of([(500_100, 4_600_000), (500_600, 4_600_000)])
    centers = run("balanced", two_groups(), CENTERS_LAYER=depots, **BOTH)["CENTERS"]
    found = {center.geometry().asPoint().x(): center["RADIUS_M"] for center in centers.getFeatures()}
    assert found == {500_100: 100, 500_600: 300}


def test_names_stay_distinct_in_a_shapefile(tmp_path):
    fields = ["count:integer", "population_2020:integer", "population_2021:integer"]
    layer, path = layer_of(CORNERS, fields=fields, rows=[[3, 1, 2]] * 5), str(tmp_path / "centers.shp")
    summarize(layer, CLUSTER_FIELD="count", SUMMARY_FIELDS=["population_2020", "population_2021"], CENTERS=path)
    assert [column(path, name) for name in ("count", "COUNT_2", "SUM_popula", "SUM_popu_2")] == [[3], [5], [5], [10]]


@pytest.mark.slow
@pytest.mark.parametrize("clusters", [3, 50])
def test_layers_of_one_geopackage_keep_the_colours_of_their_clusters(clusters, tmp_path):
    layer = layer_of([(500_000 + 100 * i + x, 4_600_000) for i in range(clusters) for x in (0, 10)])
    path = tmp_path / "all.gpkg"
    to = {name: f"ogr:dbname='{path}' table=\"{name.lower()}\" (geom)" for name in ("OUTPUT", *BOTH)}
    result = dbscan(layer, to.pop("OUTPUT"), **to)
    assert_valid_geopackage(path)
    of_points = dict(zip(column(result), (color.name() for color in drawn_colors(result["OUTPUT"]))))
    for name in BOTH:
        assert (
            dict(zip(column(result[name]), (color.name() for color in drawn_colors(result[name], "Stroke"))))
            == of_points
        )
    assert all(0 < color.alpha() < 128 for color in drawn_colors(result["OUTLINES"]))


def test_a_larger_cluster_is_drawn_as_a_larger_marker(tmp_path):
    layer = layer_of([CORNERS[0]] * 50 + [CORNERS[2]], fields=["id:integer"], rows=[[1]] * 50 + [[2]])
    centers = opened(summarize(layer, CENTERS=str(tmp_path / "centers.gpkg")), "CENTERS")
    image = render([centers], 160, 120)
    pixels = np.array([image.pixel(x, y) for x in range(160) for y in range(120)])
    large, small = (np.count_nonzero(pixels == color.rgb()) for color in drawn_colors(centers, "Stroke"))
    assert large > 1.3 * small > 0


def test_a_run_without_outputs_is_refused():
    with refused("Set CENTERS, OUTLINES or both"):
        summarize(rectangle("w:integer", range(5)), CENTERS=None, OUTLINES=None)
