"""The stops tool, on the sample, on real birds, and on what users get wrong."""

from pathlib import Path

import numpy as np
import pytest
from pyproj import Geod
from qgis.core import QgsApplication

from scripts import sample_tracks
from scripts.headless import render

from ..reports.pages import Page
from ..shared import shared_path
from ..support import column, layer_of, opened, plain, refused, run, snapshot

STORKS = Path(__file__).resolve().parents[2] / "samples" / "storks.csv"
BIRD = "individual-local-identifier"
LAYERS = {"CENTERS": "memory:", "SITES": "memory:"}
# With a fix every 10 minutes: home with a wild fix, a journey, a field, a journey, and home again.
DAY = [0, 3, 900, 6, 3, 1000, 2000, 2000, 2000, 1000, 0, 0, 0]


def minutes(count, step=10):
    return [str(np.datetime64("2024-05-01T06:00") + np.timedelta64(step * row, "m")) for row in range(count)]


def track(xs=DAY, fields=("time:string",), rows=None):
    rows = rows or [[time] for time in minutes(len(xs))]
    return layer_of([(500_000 + x, 4_600_000) for x in xs], fields=fields, rows=rows)


def table(result, output, *names):
    return [[plain(row[name]) for name in names] for row in opened(result, output).getFeatures()]


def places(result, output):
    return np.array([tuple(row.geometry().asPoint()) for row in opened(result, output).getFeatures()])


def test_one_run_gives_fixes_stops_and_sites():
    result = run("stops", track(), MIN_DURATION=20, TIME_UNIT="minutes", **LAYERS)
    assert column(result) == [1, 1, None, 1, 1, None, 2, 2, 2, None, 3, 3, 3]
    assert column(result, "SITE_ID") == [1, 1, None, 1, 1, None, 2, 2, 2, None, 1, 1, 1]
    assert column(result, "VISIT") == [1, 1, None, 1, 1, None, 1, 1, 1, None, 2, 2, 2]
    assert column(result, "IS_WILD") == [0, 0, 1] + [0] * 10
    stops = table(result, "CENTERS", "CLUSTER_ID", "SITE_ID", "VISIT", "DURATION_MINUTES")
    assert stops == [[1, 1, 1, 40], [2, 2, 1, 20], [3, 1, 2, 20]]
    assert table(result, "CENTERS", "COLOR") == [["#0072b2"], ["#e69f00"], ["#0072b2"]]
    sites = table(result, "SITES", "SITE_ID", "VISITS", "TRACKS", "TOTAL_MINUTES", "MEAN_MINUTES")
    assert sites == [[1, 2, 1, 60, 30], [2, 1, 1, 20, 20]]
    assert places(result, "SITES")[:, 0] - 500_000 == pytest.approx([24 / 7 * 2 / 3, 2000], abs=0.01)
    assert (result["NUM_CLUSTERS"], result["NUM_SITES"], result["MIN_DURATION"]) == (3, 2, 20)


@pytest.mark.parametrize(("step", "chosen"), [(1, 5), (10, 20), (30, 60), (60, 120), (1440, 2880), (10_000, 20_000)])
def test_the_shortest_stop_follows_the_rate_of_fixes(step, chosen):
    layer = track(rows=[[time] for time in minutes(len(DAY), step)])
    assert run("stops", layer, TIME_UNIT="minutes")["MIN_DURATION"] == chosen


def test_sites_have_a_name_and_a_height():
    rows = list(zip(minutes(8), ["roof"] * 5 + ["yard"] * 3, [300] * 5 + [0] * 3))
    layer = track([0] * 8, ["time:string", "place:string", "up:double"], rows)
    result = run("stops", layer, NAME_FIELD="place", HEIGHT_FIELD="up", **LAYERS)
    assert table(result, "SITES", "NAME", "HEIGHT_M") == [["roof", 300], ["yard", 0]]


def test_the_longest_gap_can_be_set():
    layer = track([0] * 20, rows=[[time] for time in minutes(200)[:10] + minutes(200)[-10:]])
    assert [run("stops", layer, MAX_GAP=gap)["NUM_CLUSTERS"] for gap in (None, 48)] == [2, 1]


def test_a_gpx_file_needs_no_setting(tmp_path):
    fixes = "".join(f'<trkpt lat="47" lon="8"><time>{time}:00Z</time></trkpt>' for time in minutes(6))
    path = tmp_path / "walks.gpx"
    path.write_text(f'<gpx version="1.1" creator="test">{f"<trk><trkseg>{fixes}</trkseg></trk>" * 2}</gpx>')
    result = run("stops", path, **LAYERS)
    assert column(result) == [1] * 6 + [2] * 6
    assert table(result, "SITES", "VISITS", "TRACKS") == [[2, 2]]


def test_a_date_and_a_time_in_two_fields_are_found():
    layer = track(fields=["Date:string", "Time:string"], rows=[time.split("T") for time in minutes(len(DAY))])
    assert run("stops", layer)["NUM_CLUSTERS"] == 3


def test_mixed_tracks_and_tracks_without_a_stop_are_named():
    xs, names = [x for row in range(30) for x in (0, 5000 + 500 * row)], ["still", "<flying>"] * 30
    layer = track(xs, ["time:string", "who:string"], list(zip(minutes(60), names)))
    assert "GROUP_FIELD" in run("stops", layer)["log"]
    assert "Tracks without a stop: <flying>. Raise the radius" in run("stops", layer, GROUP_FIELD="who")["log"]
    assert "GROUP_FIELD" not in run("stops", track(np.repeat(DAY, 5).tolist()))["log"]


@pytest.mark.parametrize("xs", [[], [0], [0, 5000, 10_000]], ids=len)
def test_no_stop_gives_empty_layers_and_a_report(xs, tmp_path):
    result = run("stops", track(xs), REPORT=str(tmp_path / "stops.html"), OUTLINES="memory:", **LAYERS)
    assert column(result) == [None] * len(xs)
    assert table(result, "SITES") == table(result, "CENTERS") == []
    assert ("There is no stop" if xs else "no points") in result["log"]
    assert "Timeline" not in Page(result["REPORT"]).sections


@pytest.mark.parametrize(
    ("field", "values", "words"),
    [
        ("seen", {}, "Set DATETIME_FIELD .*: seen"),
        ("time", {"RADIUS": 0}, "RADIUS"),
        ("time", {"MIN_DURATION": 0}, "MIN_DURATION"),
        ("time", {"MAX_GAP": 0}, "MAX_GAP"),
        ("time", {"GROUP_FIELD": "who"}, "who"),
    ],
)
def test_bad_values_are_refused_by_name_with_nothing_written(field, values, words, tmp_path):
    with refused(words):
        run("stops", track(fields=[f"{field}:string"]), tmp_path / "out.gpkg", **values)
    assert snapshot(tmp_path) == {}


def test_the_sample_is_current():
    assert STORKS.read_text().splitlines() == sample_tracks.rows()


@pytest.mark.slow
def test_each_layer_is_drawn_in_the_colours_of_the_sites(tmp_path):
    files = {name: str(tmp_path / f"{name}.gpkg") for name in LAYERS}
    result = run("stops", STORKS, tmp_path / "fixes.gpkg", **files)
    for name in ("OUTPUT", *LAYERS):
        image = render([opened(result, name)], 300, 200)
        assert {"#0072b2", "#e69f00"} <= {image.pixelColor(x, y).name() for x in range(300) for y in range(200)}


def test_the_globe_gives_the_same_stops_and_sites():
    flat, globe = (run("stops", STORKS, DISTANCE=distance, **LAYERS) for distance in ("auto", "geodesic"))
    assert column(flat) == column(globe)
    np.testing.assert_allclose(places(flat, "SITES"), places(globe, "SITES"), atol=1e-6)


@pytest.mark.slow
def test_three_real_birds_each_get_stops_sites_and_a_timeline(tmp_path):
    source = shared_path("data/real/O_ASSEN-gps-2018.csv.gz")
    result = run("stops", source, REPORT=str(tmp_path / "birds.html"), **LAYERS)
    stops = table(result, "CENTERS", BIRD, "START_TIME", "END_TIME", "DURATION_HOURS")
    birds = {str(stop[0]) for stop in stops}
    assert len(birds) == 3
    assert birds <= set(Page(result["REPORT"]).words("Timeline"))
    assert all(one[0] != later[0] or one[2] < later[1] for one, later in zip(stops, stops[1:]))
    assert min(stop[3] for stop in stops) >= 1
    assert sum(row[0] for row in table(result, "SITES", "TOTAL_HOURS")) == pytest.approx(sum(row[3] for row in stops))
    ids = np.array([stop or 0 for stop in column(result)])
    fixes, centers = places(result, "OUTPUT")[ids > 0], places(result, "CENTERS")[ids[ids > 0] - 1]
    assert Geod(ellps="WGS84").inv(*fixes.T, *centers.T)[2].max() <= 100.01


def test_stay_point_finds_it_in_the_toolbox():
    assert "stay point" in QgsApplication.processingRegistry().algorithmById("clustering:stops").tags()
