import re

import numpy as np
import pytest
from pyproj import Geod
from scipy.cluster.hierarchy import linkage

from qgis_clustering.layers.write.styles import PALETTE
from qgis_clustering.reports.charts import reachability_chart, size_chart
from qgis_clustering.reports.maps import cluster_map
from qgis_clustering.reports.plot import Legend
from tests.reports.pages import Page, corners
from tests.support import DATA, TWO_GROUPS, drawn_colors, layer_of, run, run_as_task, saved, two_groups

METHODS = {
    "dbscan": ({}, "k-distance curve"),
    "hierarchical": ({"CLUSTERS": 3}, "Dendrogram"),
    "mst": ({"CLUSTERS": 3}, "Edge lengths"),
    "optics": ({}, "Reachability plot"),
    "hdbscan": ({}, "Condensed tree"),
    "kmeans": ({}, "Distance to the centre"),
    "fuzzycmeans": ({"CLUSTERS": 3}, "Membership"),
    "maxdiameter": ({"DIAMETER": 500}, "Cluster sizes"),
}
AWKWARD = {
    "empty": [],
    "one point": [(500_000, 0)],
    "two points": [(500_000, 0), (500_000, 9)],
    "one stack": [(500_000, 0)] * 9,
    "two stacks": [(500_000, 0), (500_100, 0)] * 9,
}


@pytest.fixture
def report(tmp_path):
    return lambda tool, source, **settings: Page(
        run(tool, source, REPORT=str(tmp_path / "r.html"), **settings)["REPORT"]
    )


@pytest.mark.slow
@pytest.mark.parametrize("tool", METHODS)
def test_each_method_gets_its_chart_on_a_page_that_needs_nothing_else(report, tool):
    settings, chart = METHODS[tool]
    page = report(tool, DATA / "tbilisi.csv", **settings)
    assert {"Map", "Cluster sizes", chart, "Settings"} <= page.sections.keys()
    assert "Distances are metres" in page.text
    assert not re.search(r"<script|<link|src=|href=|url\(|@import", page.source)


@pytest.mark.slow
@pytest.mark.filterwarnings("error::RuntimeWarning")
@pytest.mark.parametrize("case", AWKWARD)
@pytest.mark.parametrize("tool", METHODS)
def test_awkward_layers_get_a_report(report, tool, case):
    page = report(tool, layer_of(AWKWARD[case]), **METHODS[tool][0])
    assert ("Map" in page.sections) == (case != "empty")


def test_all_noise_is_reported_with_advice(report):
    page = report("dbscan", two_groups(), EPS=1, MIN_SIZE=2)
    assert "6 (100.0%)" in page.text
    assert "Raise the search distance" in page.text
    assert "Search distance: 1 m" in page.words("k-distance curve")


def test_users_text_stays_text(report):
    text = "<script>ა&\"'</script>"
    layer = layer_of(TWO_GROUPS, fields=["name:string"], rows=[[text]] * 5 + [["b"]])
    layer.setName(text)
    page = report("mst", layer, CLUSTERS=2, GROUP_FIELD="name", FIELD_NAME="<b>")
    assert page.root.find(".//script") is None
    assert f"only the largest group, {text}, with 5 of the 6 points" in page.text
    assert "<b>" in page.text


def test_layers_are_named_without_their_addresses(report, tmp_path):
    layer = two_groups()
    layer.setName("dbname='gis' user='ann' password='hunter2'")
    centers = saved(layer_of(TWO_GROUPS[::3]), tmp_path / "centres.gpkg")
    page = report("kmeans", layer, START_CENTERS=centers)
    assert "hunter2" not in page.source
    assert str(tmp_path) not in page.source


def test_distances_carry_the_unit_that_was_used(report):
    page = report("dbscan", two_groups(), EPS=15, MIN_SIZE=2, DISTANCE="layer")
    assert "15 layer units" in page.text
    assert "metres" not in page.text


@pytest.mark.parametrize(
    "places",
    [
        [(10, 60), (10.02, 60), (10, 60.006)],
        [(178, -20), (-176, -20), (178, -16)],
        [(0, 86), (120, 87), (240, 88)],
    ],
    ids=["town", "antimeridian", "pole"],
)
def test_the_scale_bar_measures_the_map_in_every_direction(report, places):
    page = report("maxdiameter", layer_of(places, "EPSG:4326"), DIAMETER=1)
    dots = np.vstack(list(page.dots().values()))
    drawn = np.linalg.norm(dots - np.roll(dots, 1, axis=0), axis=1) * page.metres_per_pixel()
    true = Geod(ellps="WGS84").inv(*np.array(places).T, *np.roll(places, 1, axis=0).T)[2]
    assert sorted(drawn) == pytest.approx(sorted(true), rel=0.01)


@pytest.mark.parametrize("distance", ["auto", "geodesic"])
def test_north_is_up_and_east_is_right(report, distance):
    layer = layer_of([(179.99, 5), (179.99, 5), (-179.99, 5.01)], "EPSG:4326")
    dots = report("maxdiameter", layer, DIAMETER=1, DISTANCE=distance).dots()
    assert np.sign(dots[PALETTE[1]] - dots[PALETTE[0]]).tolist() == [[1, -1]]


def test_the_map_has_the_colours_of_the_layer(tmp_path):
    xs = 500_000 + np.cumsum(np.random.default_rng(0).uniform(50, 100, 30))
    source = layer_of([(x, 0) for x in xs])
    result = run("maxdiameter", source, tmp_path / "out.gpkg", DIAMETER=1, REPORT=str(tmp_path / "r.html"))
    styled = [color.name() for color in drawn_colors(result)]
    drawn = sorted((x, color) for color, dots in Page(result["REPORT"]).dots().items() for x, _ in dots)
    assert [color for _, color in drawn] == styled


def test_a_groups_chart_has_the_colours_of_the_map(report):
    xs, groups = [0, 1, 2, 3, 100, 101, 102, 200, 201], "aaaabbbbb"
    layer = layer_of([(500_000 + x, 0) for x in xs], fields=["name:string"], rows=groups)
    page = report("optics", layer, GROUP_FIELD="name", MIN_SIZE=2, EXTRACTION="eps", EPS=5)
    assert sorted(page.fills("Reachability plot")) == sorted([PALETTE[1]] * 3 + [PALETTE[2]] * 2)


@pytest.mark.parametrize(("tool", "settings"), [("mst", {}), ("hierarchical", {"LINKAGE": "single"})])
def test_cuts_on_the_globe_are_distances_over_the_ground(report, tool, settings):
    layer = layer_of([(0, 0), (40, 0), (120, 0)], "EPSG:4326")
    page = report(tool, layer, CUT_DISTANCE=6_000_000, **settings)
    assert "Cut: 6,000,000 m" in page.text


def test_the_dendrogram_has_scipys_heights(report):
    points = np.random.default_rng(1).uniform(0, 1000, (12, 2))
    page = report("hierarchical", layer_of(points), CLUSTERS=3, DISTANCE="layer")
    lines = [
        corners(line) for line in page.sections["Dendrogram"].iter("polyline") if line.get("stroke-width") == "1.6"
    ]
    floor = max(line[:, 1].max() for line in lines)
    drawn = np.sort([floor - line[0, 1] for line in lines if line[0, 0] != line[1, 0]])
    heights = linkage(points, "ward")[:, 2]
    assert drawn / drawn[-1] == pytest.approx(heights / heights[-1], abs=0.001)


def test_a_clusters_branch_is_as_wide_as_its_size(report):
    rng = np.random.default_rng(2)
    points = np.vstack([rng.normal((x, 0), 10, (size, 2)) for x, size in ((0, 120), (500, 60), (2000, 30))])
    page = report("hdbscan", layer_of(points), MIN_SIZE=25, DISTANCE="layer")
    widths = {
        line.get("fill"): np.ptp(corners(line)[:, 0]) for line in page.sections["Condensed tree"].iter("polyline")
    }
    assert [widths[color] / widths[PALETTE[2]] for color in PALETTE[:3]] == pytest.approx([4, 2, 1], rel=0.01)


@pytest.mark.slow
def test_a_million_points_in_half_a_million_clusters_stay_small():
    rng = np.random.default_rng(3)
    points, labels = rng.uniform(0, (728, 448), (1_000_000, 2)), np.arange(1_000_000) // 2
    legend = Legend(lambda label: PALETTE[label % len(PALETTE)], str)
    parts = [
        cluster_map(points, labels, legend, None, True, ["first"] * 9),
        size_chart(np.full(500_000, 2), legend, "Points"),
        reachability_chart(points[:, 0], labels, legend, None, "m"),
    ]
    assert len("".join(parts)) < 800_000


def test_a_report_is_written_from_the_toolbox(project):
    settings = {"INPUT": two_groups(), "OUTPUT": "TEMPORARY_OUTPUT", "MIN_SIZE": 2, "REPORT": "TEMPORARY_OUTPUT"}
    succeeded, results, _ = run_as_task("dbscan", settings)
    assert succeeded
    assert "k-distance curve" in Page(results["REPORT"]).sections
