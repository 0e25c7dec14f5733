"""A result can be handed on as it is: named, labelled, in order, and with the same figures everywhere."""

import statistics

import numpy as np
import pytest
from qgis.core import (
    QgsApplication,
    QgsMapLayerStyle,
    QgsProcessingOutputLayerDefinition,
    QgsVectorLayer,
)

from qgis_clustering.algorithms import all_tools
from qgis_clustering.algorithms.common.clustering import ClusteringTool

from ..reports.pages import Page
from ..shared import shared_path
from ..support import (
    TWO_GROUPS,
    Log,
    column,
    dbscan,
    drawn_colors,
    layer_of,
    legend,
    load_results,
    opened,
    plain,
    refused,
    run,
    run_as_task,
    texts_on_the_map,
    timed,
    two_groups,
)
from .tools import SETTINGS

TEMPORARY = "TEMPORARY_OUTPUT"
ORIGIN = np.array((500_000, 0))
STREETS = ["O'Neil <b>St</b>", "O'Neil <b>St</b>", "Mill Rd", "ქუჩა", None, "Far Ln"]


def streets():
    return layer_of(
        TWO_GROUPS, fields=["street:string", "cost:double"], rows=list(zip(STREETS, [1, 1, 1000.5, 2, 3, 4]))
    )


@pytest.mark.parametrize("suffix", [".gpkg", ""])
def test_names_reach_the_fields_the_legend_the_labels_and_the_report(tmp_path, suffix):
    outlines = suffix and str(tmp_path / "zones.gpkg")
    result = dbscan(streets(), NAME_FIELD="street", OUTLINES=outlines or TEMPORARY, REPORT=str(tmp_path / "r.html"))
    assert column(result["OUTLINES"], "NAME") == [STREETS[0], "ქუჩა"]
    assert legend(result) == [f"1 {STREETS[0]} (3 points)", "2 ქუჩა (2 points)", "Noise (1)"]
    assert texts_on_the_map(result["OUTLINES"]) == [f"1 {STREETS[0]}\n(3)", "2 ქუჩა\n(2)"]
    assert Page(result["REPORT"]).table("Clusters")[1][:4] == ["1", STREETS[0], "3", "50.0%"]


def test_a_weighted_run_shows_the_weight_everywhere(tmp_path):
    result = dbscan(
        streets(),
        WEIGHT_FIELD="cost",
        NAME_FIELD="street",
        MIN_SIZE=5,
        CENTERS=TEMPORARY,
        REPORT=str(tmp_path / "r.html"),
    )
    assert legend(result["CENTERS"]) == ["1 Mill Rd (cost: 1,002)", "2 ქუჩა (cost: 5)"]
    style = QgsMapLayerStyle()
    style.readFromLayer(result["CENTERS"])
    assert "format_number(&quot;WEIGHT&quot;, 0)" in style.xmlData()
    page = Page(result["REPORT"])
    assert page.table("Clusters")[0][3] == "cost"
    assert "cost" in page.words("Cluster sizes")
    assert "Sums of cost: 5 to 1002.5" in result["log"]


def test_points_alone_say_which_cluster_is_which(tmp_path):
    points = np.random.RandomState(0).uniform(0, 1000, (600, 2)) + ORIGIN
    result = run("kmeans", layer_of(points), tmp_path / "out.gpkg", CLUSTERS=25)
    assert sorted(map(int, texts_on_the_map(result))) == list(range(1, 26))
    assert len(legend(result)) == 25


def test_many_ids_of_any_kind_get_their_own_colours():
    for kind, ids in (("string", [f"it's {n}" for n in range(60)]), ("double", (np.arange(60) * 1.1).tolist())):
        layer = layer_of(
            [ORIGIN + np.array((n, 0)) for n in range(60)], fields=[f"id:{kind}"], rows=[[one] for one in ids]
        )
        centers = run("summarize", layer, None, CLUSTER_FIELD="id", CENTERS=TEMPORARY)["CENTERS"]
        assert [color.name() for color in drawn_colors(centers, "Stroke")] == column(centers, "COLOR")


def test_profiles_equal_those_of_the_standard_library():
    random = np.random.RandomState(1)
    ids, costs, kinds = random.randint(0, 6, 90), random.randint(0, 50, 90), random.choice(list("aab"), 90)
    rows = list(zip(ids.tolist(), costs.tolist(), kinds.tolist()))
    layer = layer_of(
        random.uniform(0, 99, (90, 2)) + ORIGIN, fields=["id:integer", "cost:integer", "kind:string"], rows=rows
    )
    centers = run("summarize", layer, None, CLUSTER_FIELD="id", SUMMARY_FIELDS=["cost", "kind"], CENTERS=TEMPORARY)[
        "CENTERS"
    ]
    for row in centers.getFeatures():
        own, words = costs[ids == row["id"]].tolist(), sorted(kinds[ids == row["id"]])
        assert [row[f"{name}_cost"] for name in ("MIN", "MEDIAN", "MAX")] == [
            min(own),
            statistics.median(own),
            max(own),
        ]
        assert row["TOP_kind"] == statistics.mode(words)
        assert row["SHARE_kind"] == pytest.approx(words.count(row["TOP_kind"]) / len(words))


def test_attributes_give_each_clusters_means():
    result = run("kmeans", streets(), CLUSTERS=2, ATTRIBUTES=["cost"], ATTRIBUTE_SHARE=100, CENTERS=TEMPORARY)
    assert column(result["CENTERS"], "MEAN_cost") == pytest.approx([11 / 5, 1000.5])


def depots():
    places = [(45.1, 41.6), (45.006, 41.55), None, (45, 41.5517)]
    return layer_of(
        places,
        "EPSG:4326",
        fields=["name:string", "vans:integer"],
        rows=list(zip(["Far", "East", "Lost", "West"], range(4))),
    )


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["", ".gpkg", ".shp"])
def test_given_centres_keep_their_order_their_attributes_and_their_rows(tmp_path, suffix):
    to = {name: str(tmp_path / f"{name}{suffix}") if suffix else TEMPORARY for name in ("CENTERS", "OUTLINES", "LINKS")}
    result = run("balanced", two_groups(), CENTERS_LAYER=depots(), **to)
    assert column(result) == [4, 4, 4, 2, 2, 2]
    for name, expected in (("CLUSTER_ID", [1, 2, 4]), ("name", ["Far", "East", "West"]), ("COUNT", [0, 3, 3])):
        assert column(result["CENTERS"], name) == expected
        assert column(result["OUTLINES"], name) == expected[1:]
    assert legend(result) == ["1 Far (0 points)", "2 East (3 points)", "4 West (3 points)"]
    centers, links = (opened(result, name) for name in ("CENTERS", "LINKS"))
    places = {row["CLUSTER_ID"]: row.geometry().asPoint() for row in centers.getFeatures()}
    for link, point in zip(links.getFeatures(), TWO_GROUPS):
        ends = [(vertex.x(), vertex.y()) for vertex in link.geometry().vertices()]
        assert ends == [point, tuple(places[link["CLUSTER_ID"]])]
    assert links.featureCount() == 6


@pytest.mark.slow
@pytest.mark.parametrize("weighted", [False, True])
def test_equal_loads_are_shared_among_given_centres(weighted):
    random = np.random.RandomState(2)
    layer = timed(random.exponential(300, (403, 2)) + ORIGIN, load=random.randint(1, 9, 403).tolist())
    settings = {"CENTERS_LAYER": layer_of(random.uniform(0, 1000, (5, 2)) + ORIGIN), "EQUAL_LOADS": True}
    centers = run("balanced", layer, WEIGHT_FIELD="load" * weighted, CENTERS=TEMPORARY, **settings)["CENTERS"]
    assert np.ptp(column(centers, "WEIGHT" if weighted else "COUNT")) <= 1
    with refused("With EQUAL_LOADS, leave"):
        run("balanced", layer, MAX_LOAD=100, **settings)


def test_snows_pumps_come_back_as_themselves():
    deaths, pumps = (str(shared_path(f"data/real/Snow.{name}.csv")) for name in ("deaths", "pumps"))
    centers = run(
        "balanced", deaths, CENTERS_LAYER=pumps, X_FIELD="x", Y_FIELD="y", DISTANCE="layer", CENTERS=TEMPORARY
    )["CENTERS"]
    assert column(centers) == list(range(1, 14))
    assert texts_on_the_map(centers)[6] == "7 Broad St"


def test_outputs_load_in_a_group_with_centres_on_top(project, tmp_path):
    to = {"OUTPUT": TEMPORARY, "CENTERS": TEMPORARY, "OUTLINES": str(tmp_path / "zones.gpkg"), "LINKS": TEMPORARY}
    sinks, log = {name: QgsProcessingOutputLayerDefinition(value, project) for name, value in to.items()}, Log()
    load_results(run_as_task("kmeans", {"INPUT": two_groups(), "CLUSTERS": 2, **sinks}, log)[2], log)
    [group], title = project.layerTreeRoot().children(), "points \N{EN DASH} K-means"
    assert group.name() == title
    names = [node.layer().name() for node in group.children()]
    assert names[:3] == [f"{name}: {title}" for name in ("Centres", "Clusters", "Links")]
    assert names[3] in ("zones", f"Outlines: {title}")  # as the user's Processing settings say


def test_the_rows_can_be_skipped():
    assert "OUTPUT" not in dbscan(two_groups(), None, CENTERS=TEMPORARY)
    assert isinstance(dbscan(two_groups(), None)["OUTPUT"], QgsVectorLayer)


def test_measures_are_shown_rounded_and_stored_whole(tmp_path):
    path = str(tmp_path / "centres.gpkg")
    dbscan(two_groups(), CENTERS=path)
    layer = opened(path)
    index = layer.fields().indexOf("STD_DIST_M")
    setup, value = layer.editorWidgetSetup(index), column(layer, "STD_DIST_M")[0]
    formatter = QgsApplication.fieldFormatterRegistry().fieldFormatter(setup.type())
    assert (formatter.representValue(layer, index, setup.config(), None, value), value) == (
        "8.16",
        pytest.approx(8.164966),
    )


def test_a_group_without_clusters_is_named_in_the_log_and_the_report(tmp_path):
    layer = layer_of(TWO_GROUPS, fields=["bird:string"], rows="aaabbc")
    result = dbscan(layer, GROUP_FIELD="bird", REPORT=str(tmp_path / "r.html"))
    page, warning = Page(result["REPORT"]), "Groups that got no cluster (1): c."
    assert warning in result["log"]
    assert warning in page.text
    assert page.table("Groups")[1:] == [["a", "3", "1", "0"], ["b", "2", "1", "0"], ["c", "1", "0", "1"]]


def test_times_get_a_timeline_and_small_clusters_an_inset(tmp_path):
    times = [[f"2024-03-{day:02} 12:00"] for day in (1, 2, 3, 20, 21, 31)]
    layer, settings = (
        layer_of(TWO_GROUPS, fields=["at:string"], rows=times),
        {"EPS": 15, "MIN_SIZE": 2, "TIME_WINDOW": 24},
    )
    page = Page(run("stdbscan", layer, DATETIME_FIELD="at", REPORT=str(tmp_path / "r.html"), **settings)["REPORT"])
    assert page.table("Clusters")[2][-3:] == ["2024-03-20 12:00", "2024-03-21 12:00", "24"]
    assert len(list(page.sections["Timeline"].iter("rect"))) == 5
    assert [inset.get("aria-label") for inset in page.sections["Map"].find("div")] == ["1", "2"]


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["convex", "concave", "circle", "voronoi"])
@pytest.mark.parametrize("tool", SETTINGS)
def test_polygons_counts_and_points_agree(tool, kind):
    random = np.random.RandomState(len(tool))
    points = np.vstack([random.normal(middle, 90, (40, 2)) for middle in random.uniform(0, 1500, (4, 2))]) + ORIGIN
    result = run(tool, timed(points), OUTLINE_TYPE=kind, OUTLINES=TEMPORARY, **SETTINGS[tool])
    rows = [(plain(row["CLUSTER_ID"]), row.geometry()) for row in result["OUTPUT"].getFeatures()]
    assert result["OUTLINES"].featureCount() == result["NUM_CLUSTERS"] > 0
    for outline in result["OUTLINES"].getFeatures():
        held = [cluster for cluster, point in rows if cluster and outline.geometry().distance(point) < 1e-6]
        assert held.count(outline["CLUSTER_ID"]) == outline["COUNT"] == column(result).count(outline["CLUSTER_ID"])
        assert kind != "voronoi" or len(held) == outline["COUNT"]


@pytest.mark.parametrize("word", ["territory", "aggregate", "district"])
def test_a_search_for_a_users_word_finds_a_tool(word):
    assert any(word in tag for tool in all_tools() for tag in tool().tags())


def test_every_tool_that_outlines_its_clusters_can_name_them():
    for tool in (tool().create() for tool in all_tools() if issubclass(tool, ClusteringTool)):
        assert tool.parameterDefinition("OUTLINES") is None or tool.parameterDefinition("NAME_FIELD") is not None
