"""The tools along a network, and k-medoids."""

import json
import re

import numpy as np
import pytest
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransform, QgsProject

from ..shared import shared_path
from ..support import column, labels, layer_of, opened, plain, refused, run

pytestmark = pytest.mark.usefixtures("provider")
X, Y, NEW = 500_000, 4_600_000, "TEMPORARY_OUTPUT"
# Two banks, 30 m apart, with a bridge at the western end.
RIVER = [[(1000, 0), (0, 0)], [(0, 0), (0, 30)], [(0, 30), (1000, 30)]]
ON_BANKS = [(x, y) for y in (-2, 33) for x in range(500, 700, 10)]


def points(offsets, **options):
    return layer_of([(X + x, Y + y) for x, y in offsets], **options)


def lines(shapes, crs="EPSG:32638", **options):
    texts = [f"LineString({','.join(f'{X + x} {Y + y}' for x, y in shape)})" for shape in shapes]
    layer = layer_of(texts, kind="LineString", **options)
    to = QgsCoordinateTransform(layer.crs(), QgsCoordinateReferenceSystem(crs), QgsProject.instance())
    moved = [feature.geometry() for feature in layer.getFeatures()]
    assert not any(shape.transform(to) for shape in moved)
    return layer_of([shape.asWkt() for shape in moved], crs, "LineString", **options)


def rows(result, output):
    layer = opened(result, output)
    return [dict(zip(layer.fields().names(), map(plain, row.attributes()))) for row in layer.getFeatures()]


def ways(network, targets, **settings):
    """From (0, 0)."""
    origin = points([(0, 0)], fields=["CLUSTER_ID:integer"], rows=[[7]])
    result = run("assign", points(targets), CLUSTERS_LAYER=origin, NETWORK=network, **settings)
    return column(result, "CLUSTER_DISTANCE"), result["log"]


TOOLS = {
    "dbscan": {"EPS": 50},
    "stdbscan": {"EPS": 50, "DATETIME_FIELD": "time", "TIME_WINDOW": 1},
    "hdbscan": {"MIN_SIZE": 11},
    "balanced": {"CLUSTERS": 2},
    "kmedoids": {"CLUSTERS": 2},
}


@pytest.mark.slow
@pytest.mark.parametrize("crs", ["EPSG:32638", "EPSG:4326"])
@pytest.mark.parametrize("tool", TOOLS)
def test_two_banks_are_two_clusters_and_a_far_point_is_counted(tool, crs, tmp_path):
    events = points([*ON_BANKS, (0, 5000)], fields=["time:string"], rows=[["2024-05-01 10:00"]] * 41)
    outputs = {"CENTERS": NEW, "OUTLINES": NEW, "REPORT": str(tmp_path / "report.html")}
    result = run(tool, events, NETWORK=lines(RIVER, crs), **TOOLS[tool], **outputs)
    assert labels(result).tolist() in ([1] * 20 + [2] * 20 + [-1], [2] * 20 + [1] * 20 + [-1])
    assert column(result, "SNAP_DISTANCE") == pytest.approx([2] * 20 + [3] * 20 + [None], abs=1e-3)
    assert result["NUM_UNREACHED"] == 1
    assert "are left out: 1." in result["log"]


@pytest.mark.parametrize("tool", TOOLS)
def test_an_empty_input_gives_an_empty_result(tool):
    outputs = {"STRETCHES": NEW} if "dbscan" in tool else {"LINKS": NEW}
    result = run(tool, points([], fields=["time:string"]), NETWORK=lines(RIVER), **TOOLS[tool], **outputs)
    assert result["NUM_CLUSTERS"] == 0


@pytest.mark.parametrize("distance", ["auto", "geodesic"])
def test_stretches_are_ranked_by_points_per_km(distance):
    events = points([(x, 0) for x in range(100, 400, 30)] + [(x, 30) for x in range(500, 550, 10)])
    result = run("dbscan", events, NETWORK=lines(RIVER), EPS=50, MIN_SIZE=3, STRETCHES=NEW, DISTANCE=distance)
    first, second = rows(result, "STRETCHES")
    expected = {"CLUSTER_ID": 1, "RANK": 2, "COUNT": 10, "LENGTH_M": 280, "POINTS_KM": 10 / 0.28}
    assert first == pytest.approx(expected, rel=1e-3)
    assert second == pytest.approx({"CLUSTER_ID": 2, "RANK": 1, "COUNT": 5, "LENGTH_M": 50, "POINTS_KM": 100}, rel=1e-3)
    shapes = [row.geometry() for row in opened(result, "STRETCHES").getFeatures()]
    assert [shape.length() for shape in shapes] == pytest.approx([280, 50], rel=1e-3)
    assert [len(shape.asMultiPolyline()) for shape in shapes] == [1, 1]


def test_groups_share_one_network_and_each_has_its_stretches():
    offsets = [(x, 0) for x in range(100, 150, 10)] + [(x, 0) for x in range(100, 200, 10)] + [(0, 9000)]
    events = points(offsets, fields=["kind:string"], rows=["a"] * 5 + ["b"] * 10 + ["c"])
    result = run("dbscan", events, NETWORK=lines(RIVER), EPS=20, MIN_SIZE=3, GROUP_FIELD="kind", STRETCHES=NEW)
    assert [(row["kind"], round(row["LENGTH_M"])) for row in rows(result, "STRETCHES")] == [("b", 94), ("a", 44)]
    assert (result["log"].count("Its pieces: 1"), result["NUM_UNREACHED"]) == (1, 1)


def test_an_empty_eps_is_chosen_along_the_network_and_can_be_typed_in():
    settings = {"NETWORK": lines(RIVER), "DEFAULT_SPEED": 5}
    chosen = run("dbscan", points(ON_BANKS), **settings)
    typed = run("dbscan", points(ON_BANKS), EPS=chosen["USED_EPS"], MIN_SIZE=chosen["USED_MIN_SIZE"], **settings)
    assert (chosen["NUM_CLUSTERS"], column(chosen)) == (2, column(typed))
    assert f"{chosen['USED_EPS']} min along the network" in chosen["log"]


def test_lines_of_every_form_are_read():
    shapes = [
        f"MultiLineStringZ(({X} {Y} 1,{X + 100} {Y} 2),({X + 100} {Y} 9,{X + 200} {Y} 3))",
        f"CircularString({X + 200} {Y},{X + 300} {Y + 100},{X + 400} {Y})",
        f"LineString({X} {Y},{X} {Y})",
        None,
    ]
    assert ways(layer_of(shapes, kind="MultiCurveZ"), [(400, 0)])[0] == pytest.approx([200 + 100 * np.pi], rel=1e-4)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("cell", "default", "speed"),
    [
        ("30", None, 30),
        ("20 mph", None, 32.18688),
        ("7,5", None, 7.5),
        (None, 5, 5),
        ("0", 5, 5),
        ("signals", None, 60),
    ],
)
def test_speeds_turn_metres_into_minutes(cell, default, speed):
    streets = lines([[(0, 0), (1000, 0)], [(1000, 0), (2000, 0)]], fields=["kmh:string"], rows=[["60"], [cell]])
    assert ways(streets, [(2000, 0)], SPEED_FIELD="kmh", DEFAULT_SPEED=default)[0] == pytest.approx([1 + 60 / speed])


@pytest.mark.parametrize(
    ("cell", "expected"),
    [("yes", [50, None]), ("-1", [None, 50]), ("no", [50, 50]), (None, [50, 50]), ("sometimes", [50, 50])],
)
def test_one_way_streets_count_from_the_centre(cell, expected):
    street = lines([[(-100, 0), (100, 0)]], fields=["oneway:string"], rows=[[cell]])
    found, log = ways(street, [(50, 0), (-50, 0)], DIRECTION_FIELD="oneway")
    assert found == pytest.approx(expected)
    assert ("no way from a centre" in log, "are no directions" in log) == (None in expected, cell == "sometimes")


def test_the_density_methods_ignore_directions_and_say_so():
    streets = lines(RIVER, fields=["oneway:string"], rows=[["yes"]] * 3)
    result = run("dbscan", points(ON_BANKS), NETWORK=streets, EPS=50, DIRECTION_FIELD="oneway")
    assert (result["NUM_CLUSTERS"], "DIRECTION_FIELD is ignored" in result["log"]) == (2, True)


def test_the_greatest_distance_is_along_the_network():
    assert ways(lines(RIVER), [(100, 0), (100, 30)], MAX_DISTANCE=100)[0] == pytest.approx([100, None])


def test_a_grid_without_junctions_is_refused_until_its_crossings_join():
    grid = lines([line for at in range(0, 400, 100) for line in ([(at, -9), (at, 400)], [(-9, at), (400, at)])])
    with refused("16 places.*JOIN_CROSSINGS"):
        ways(grid, [(300, 300)])
    assert ways(grid, [(300, 300)], JOIN_CROSSINGS=True)[0] == pytest.approx([600])


def test_a_gap_closes_with_a_tolerance():
    streets = lines([[(0, 0), (100, 0)], [(102, 0), (200, 0)]])
    found, log = ways(streets, [(200, 0)])
    assert (found, "JOIN_TOLERANCE" in log) == ([None], True)
    assert ways(streets, [(200, 0)], JOIN_TOLERANCE=3)[0] == pytest.approx([200])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("shapes", "settings", "words"),
    [
        ([], {}, "NETWORK has no row"),
        ([[(0, 0), (0, 0)]], {}, "no line with a length"),
        ([[(0, 9000), (50, 9000)]], {}, "INPUT is over 1000 m from the network"),
        (RIVER, {"MAX_SNAP": 1}, "raise MAX_SNAP"),
        (RIVER, {"DEFAULT_SPEED": 5, "DISTANCE": "layer"}, "Speeds need metres"),
        (None, {"STRETCHES": NEW}, "STRETCHES needs a layer of lines"),
        (None, {"DEFAULT_SPEED": 5}, "DEFAULT_SPEED needs a layer of lines"),
    ],
)
def test_what_cannot_work_is_refused(shapes, settings, words):
    with refused(words):
        run("dbscan", points(ON_BANKS), NETWORK=None if shapes is None else lines(shapes), EPS=50, **settings)


def test_a_point_that_no_given_centre_reaches_has_no_centre():
    streets, depots = lines([*RIVER, [(0, 500), (900, 500)]]), points([(0, 0), (900, 30)])
    result = run(
        "balanced", points([*ON_BANKS, (5, 500)]), NETWORK=streets, CENTERS_LAYER=depots, EQUAL_LOADS=True, LINKS=NEW
    )
    assert column(result) == column(result, "CENTER_ROW") == [1] * 20 + [2] * 20 + [None]
    assert result["TOTAL_DISTANCE"] == pytest.approx(20 * 900)
    assert opened(result, "LINKS").featureCount() == 40


def test_new_centres_follow_the_existing_ones():
    towns = points(
        [(0, 0), (10, 0), (5000, 0), (5010, 0), (5030, 0)], fields=["people:integer"], rows=[[1]] * 4 + [[9]]
    )
    old = points([(0, 10), (-900, 0)], fields=["name:string"], rows=[["Old"], ["Idle"]])
    result = run("kmedoids", towns, CLUSTERS=1, CENTERS_LAYER=old, WEIGHT_FIELD="people", CENTERS=NEW)
    assert column(result) == [1, 1, 3, 3, 3]
    assert result["TOTAL_DISTANCE"] == pytest.approx(10 + 200**0.5 + 50)
    centers = [(row["name"], row["STATUS"], row["SITE_ROW"], row["COUNT"]) for row in rows(result, "CENTERS")]
    assert centers == [("Old", "existing", None, 2), ("Idle", "existing", None, 0), (None, "new", 5, 3)]


def test_centres_stand_on_their_candidates():
    sites = points([(900, -20), (590, -20), (590, 50)])
    result = run("kmedoids", points(ON_BANKS), CLUSTERS=2, CANDIDATES=sites, NETWORK=lines(RIVER), CENTERS=NEW)
    centers = {row["SITE_ROW"]: tuple(row.geometry().asPoint()) for row in opened(result, "CENTERS").getFeatures()}
    assert centers == {2: (X + 590, Y - 20), 3: (X + 590, Y + 50)}


def published(name, tool, source, **settings):
    def layer(table):
        return f"{shared_path(f'data/networks/{name}.gpkg')}|layername={table}"

    settings = {key: layer(value) if key == "CENTERS_LAYER" else value for key, value in settings.items()}
    return run(tool, layer(source), NETWORK=layer("streets"), **settings)


def answer(start):
    return next(
        value
        for key, value in json.loads(shared_path("data/answers.json").read_text()).items()
        if key.startswith(start)
    )


@pytest.mark.parametrize(("name", "source", "eps"), [("geodanet", "crimes", 500), ("montreal", "bike_accidents", 200)])
def test_dbscan_gives_the_known_answers(name, source, eps):
    result = published(name, "dbscan", source, EPS=eps, MIN_SIZE=5, DISTANCE="layer")
    core = column(result, "CLUSTER_ROLE").count("core")
    assert {"clusters": result["NUM_CLUSTERS"], "noise": result["NUM_NOISE"], "core": core} == answer(f"{name} DBSCAN")[
        "network"
    ]


@pytest.mark.slow
def test_zones_and_sites_give_the_known_answers():
    nearest = published("geodanet", "balanced", "crimes", CENTERS_LAYER="schools", DISTANCE="layer")
    assert np.bincount(labels(nearest))[1:].tolist() == answer("geodanet nearest")["load"]
    assert nearest["TOTAL_DISTANCE"] == pytest.approx(answer("geodanet nearest")["total"])
    limited = published("geodanet", "balanced", "crimes", CENTERS_LAYER="schools", MAX_LOAD=36, DISTANCE="layer")
    assert limited["TOTAL_DISTANCE"] == pytest.approx(answer("geodanet crimes to schools")["total"])
    sited = published("geodanet", "kmedoids", "crimes", DISTANCE="layer")
    assert sited["TOTAL_DISTANCE"] == pytest.approx(answer("geodanet crimes 5-medoids")["total"])


def test_snows_streets_need_their_crossings_joined_and_then_lead_to_broad_street():
    with refused("JOIN_CROSSINGS"):
        published("soho", "balanced", "deaths", CENTERS_LAYER="pumps")
    result = published("soho", "balanced", "deaths", CENTERS_LAYER="pumps", JOIN_CROSSINGS=True)
    deaths = np.bincount(labels(result), column(result, "Count"))
    assert (deaths.argmax(), result["NUM_UNREACHED"]) == (9, 0)
    assert deaths.max() >= max(answer("soho, lines split")["load"])


@pytest.mark.slow
def test_helsinkis_eateries_form_six_equal_rounds_by_travel_time():
    travel = {"SPEED_FIELD": "maxspeed", "DEFAULT_SPEED": 5, "DIRECTION_FIELD": "oneway"}
    result = published("helsinki", "balanced", "eateries", CLUSTERS=6, **travel)
    assert np.bincount(labels(result))[1:].tolist() == [73, 73, 72, 72, 72, 72]
    assert f"Its pieces: {answer('helsinki topology')['components_shared_vertices']}," in result["log"]


def test_hdbscan_reports_on_pieces_that_no_way_joins(tmp_path):
    banks, report = lines([RIVER[0], RIVER[2]]), tmp_path / "report.html"
    result = run("hdbscan", points(ON_BANKS), NETWORK=banks, MIN_SIZE=11, STRETCHES=NEW, REPORT=str(report))
    assert [row["COUNT"] for row in rows(result, "STRETCHES")] == [20, 20]
    assert not re.search(r"\b(nan|inf)\b", report.read_text(encoding="utf-8"))
