"""The hot spot tool, on the sample that the manual uses."""

import csv
from pathlib import Path

import numpy as np
import pytest
from qgis.core import QgsApplication, QgsExpression, QgsExpressionContext, QgsGeometry, QgsProcessingContext

from benchmarks.planted import even
from qgis_clustering.core.spots.names import telling_codes

from ..shared import shared_path
from ..support import around, column, layer_of, opened, refused, run

SAMPLE = Path(__file__).parents[2] / "samples/thefts.csv"
NAMES = ["Market Square", "River Walk", "Station Road", "College Lane", "Retail Park"]
MODEL = "clustering:Hot spot outlines (sample model)"


def spots(source=SAMPLE, **parameters):
    return run("hotspots", source, **{"OUTLINES": "TEMPORARY_OUTPUT", **parameters})


def texts_of_labels(layer):
    expression, context, texts = QgsExpression(layer.labeling().settings().fieldName), QgsExpressionContext(), []
    for feature in layer.getFeatures():
        context.setFeature(feature)
        texts.append(expression.evaluate(context))
    return texts


def town(*more):
    """A spot of 150 points, and then an even background."""
    random = np.random.RandomState(0)
    return np.vstack((random.normal(1500, 50, (150, 2)), even(random, 900), *more))


def test_it_needs_only_a_layer_and_writes_outlines_and_a_report_by_default():
    tool = QgsApplication.processingRegistry().algorithmById("clustering:hotspots")
    assert tool.checkParameterValues({"INPUT": str(SAMPLE)}, QgsProcessingContext())[0]
    made = [one.name() for one in tool.destinationParameterDefinitions() if one.createByDefault()]
    assert made == ["OUTPUT", "OUTLINES", "REPORT"]


def test_the_sample_has_five_named_spots_of_which_one_rises_and_one_falls(tmp_path):
    files = {"OUTLINES": str(tmp_path / "spots.gpkg"), "REPORT": str(tmp_path / "report.html")}
    result = spots(NAME_FIELD="street", DATETIME_FIELD="time", SPLIT_TIME="2024-07-01", **files)
    outlines, ids = opened(result, "OUTLINES"), np.array(column(result), float)
    assert column(outlines, "NAME") == NAMES
    assert column(outlines, "TREND") == ["steady", "steady", "rising", "falling", "steady"]
    assert outlines.labelsEnabled()
    assert texts_of_labels(outlines)[1:4] == ["#2 River Walk", "#3 Station Road ↑", "#4 College Lane ↓"]

    with SAMPLE.open() as file:
        is_early = np.array([row["time"] < "2024-07" for row in csv.DictReader(file)])
    counts = np.array([(ids == rank).sum() for rank in range(1, 6)])
    assert column(outlines, "COUNT") == counts.tolist()
    assert column(outlines, "COUNT_BEFORE") == [is_early[ids == rank].sum() for rank in range(1, 6)]
    assert column(outlines, "COUNT_AFTER") == [(~is_early)[ids == rank].sum() for rank in range(1, 6)]
    assert column(outlines, "SHARE") == pytest.approx(counts / (len(ids) - 11))
    assert column(outlines, "RATIO") == pytest.approx(counts / column(outlines, "EXPECTED"))
    assert max(column(outlines, "P_VALUE")) < 0.001
    page = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert all(text in page for text in (*NAMES, "whose share is rising: #3. Falling: #4."))


def test_the_outline_of_the_curved_street_follows_it():
    street = list(opened(spots(), "OUTLINES").getFeatures())[1].geometry()
    assert street.area() < 0.5 * QgsGeometry(street).convexHull().area()


def test_top_keeps_the_strongest_and_says_how_many_there_are():
    result = spots(TOP=2, NAME_FIELD="street")
    assert column(result["OUTLINES"], "NAME") == NAMES[:2]
    assert set(column(result)) == {1, 2, None}
    assert "Hot spots found: 5. The strongest 2 are kept." in result["log"]


@pytest.mark.parametrize(
    ("count", "words"), [(2000, "No hot spots: no place has"), (10, "fewer than 25"), (0, "no points")]
)
def test_where_there_is_nothing_to_find_it_says_so(count, words, tmp_path):
    points = even(np.random.RandomState(1), count)
    rows = [("a", f"2024-0{1 + row % 9}-15") for row in range(count)]
    layer = layer_of(points + 500_000, fields=["street:string", "time:string"], rows=rows)
    result = spots(layer, NAME_FIELD="street", DATETIME_FIELD="time", REPORT=str(tmp_path / "report.html"))
    assert (result["NUM_CLUSTERS"], result["OUTLINES"].featureCount()) == (0, 0)
    assert words in result["log"]
    assert words in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_the_same_spot_is_found_on_the_plane_and_across_the_date_line():
    plane = spots(layer_of(town() + np.array([500_000, 0])))
    globe = spots(layer_of(around(179.97, 65, town()), "EPSG:4326"), DISTANCE="geodesic")
    assert plane["NUM_CLUSTERS"] == 1
    assert column(globe) == column(plane)
    assert column(globe["OUTLINES"], "EXPECTED") == pytest.approx(column(plane["OUTLINES"], "EXPECTED"), rel=0.01)


def test_a_spot_that_is_one_heavy_place_gets_a_warning():
    points = even(np.random.RandomState(1), 900)
    layer = layer_of(points + 500_000, fields=["events:integer"], rows=[[80], *[[1]] * 899])
    result = spots(layer, WEIGHT_FIELD="events")
    assert (column(result)[0], result["NUM_CLUSTERS"]) == (1, 1)
    assert column(result["OUTLINES"], "WEIGHT")[0] >= 80
    assert "mostly one place: #1" in result["log"]


def test_a_group_without_two_periods_has_no_trend_and_stops_no_other(tmp_path):
    rows = [("thefts", f"2024-0{1 + row % 9}-15") for row in range(1050)] + [("fires", "2024-01-15")] * 1050
    layer = layer_of(town(town()) + 500_000, fields=["kind:string", "time:string"], rows=rows)
    result = spots(layer, GROUP_FIELD="kind", DATETIME_FIELD="time", REPORT=str(tmp_path / "report.html"))
    outlines = result["OUTLINES"]
    assert dict(zip(column(outlines, "kind"), column(outlines, "TREND"))) == {"fires": None, "thefts": "steady"}
    assert "Group fires: A trend needs" in result["log"]


@pytest.mark.parametrize(
    ("parameters", "words"),
    [
        ({"SPLIT_TIME": "2024-07-01"}, "needs a time field"),
        ({"SPLIT_TIME": "2030-07-01", "DATETIME_FIELD": "time"}, "one side of the split time"),
        ({"SPLIT_TIME": "summer", "DATETIME_FIELD": "time"}, "SPLIT_TIME"),
        ({"SIGNIFICANCE": 0}, "above 0"),
        ({"SIGNIFICANCE": 5}, "at most 0.5"),
    ],
)
def test_settings_that_cannot_work_are_refused(parameters, words):
    with refused(words):
        spots(**parameters)


def test_a_name_that_is_found_everywhere_gives_way_to_the_spots_own():
    labels = np.repeat([0, 0, 0, 1, 2, -1], [30, 10, 4, 5, 5, 300])
    codes = np.repeat([0, 1, 2, 0, -1, 0], [30, 10, 4, 5, 5, 300])
    assert telling_codes(labels, 3, codes, None).tolist() == [1, 0, -1]


@pytest.mark.slow
def test_the_top_ten_of_northumbria_are_named_by_streets():
    result = spots(shared_path("data/real/northumbria_asb.tab"), NAME_FIELD="location")
    names = column(result["OUTLINES"], "NAME")[:10]
    assert names[0] == "Neville Street"
    assert all(name.split()[-1] in ("Street", "Road", "Terrace", "Place", "Lane") for name in names)
    assert texts_of_labels(result["OUTLINES"])[10] == "#11"


@pytest.mark.slow
@pytest.mark.parametrize(("least", "outlined"), [(8, 5), (200, 2), (1000, 0)])
def test_the_sample_model_outlines_the_hot_spots_that_are_large_enough(least, outlined):
    outputs = {"dbscan:Clusters": "TEMPORARY_OUTPUT", "summarize:Outlines": "TEMPORARY_OUTPUT"}
    result = run(MODEL, SAMPLE, None, MIN_SIZE=least, **outputs)
    assert column(result["dbscan:Clusters"]) == column(spots())
    assert column(result["summarize:Outlines"]) == list(range(1, outlined + 1))
