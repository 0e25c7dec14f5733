"""Times, weights and attributes as people store them."""

import pytest
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from ..support import column, layer_of, refused, run, saved

MOMENTS = ["2020-03-01T23:30:00", "2020-03-02T00:12:00", "2020-03-02T00:54:01", "2020-03-13T12:00:00"]
SECONDS = [1583105400, 1583107920, 1583110441, 1584100800]
FORMS = {
    "datetime": ("datetime", [QDateTime.fromString(text + "Z", Qt.DateFormat.ISODate) for text in MOMENTS]),
    "ISO": ("string", MOMENTS),
    "ISO in UTC": ("string", [text + "Z" for text in MOMENTS]),
    "with a space": ("string", [text.replace("T", " ") + ".0" for text in MOMENTS]),
    "zones": (
        "string",
        ["2020-03-01T23:30+00", "2020-03-02T04:12:00+04:00", "2020-03-01 21:24:01 -0330", "2020-03-13 12:00 UTC"],
    ),
    "slashes": ("string", [text.replace("-", "/") for text in MOMENTS]),
    "day first": ("string", ["1.3.2020 23:30", "2.3.2020 0:12", "2.3.2020 0:54:01", "13.3.2020 12:00"]),
    "month first": ("string", ["3/1/2020 11:30 PM", "3/2/2020 12:12 AM", "3/2/2020 12:54:01 AM", "3/13/2020 12:00 PM"]),
    "seconds": ("long", SECONDS),
    "seconds as text": ("string", list(map(str, SECONDS))),
    "milliseconds": ("double", [1000.0 * seconds for seconds in SECONDS]),
}


def events(kind, values):
    return layer_of([(500_000, 0)] * len(values), fields=[f"when:{kind}"], rows=[[value] for value in values])


def stdbscan(source, **parameters):
    return run(
        "stdbscan", source, **{"EPS": 1, "MIN_SIZE": 2, "DATETIME_FIELD": "when", "TIME_WINDOW": 0.7, **parameters}
    )


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("in_file", [False, True])
def test_each_form_of_time_gives_the_same_clusters(tmp_path, form, in_file):
    kind, values = FORMS[form]
    layer = events(kind, [*values, None])
    result = stdbscan(saved(layer, tmp_path / "in.gpkg") if in_file else layer)
    assert column(result, "CLUSTER_ROLE") == ["core", "core", "noise", "noise", None]
    assert "without a time, which are left out: 1" in result["log"]


def test_dates_work_in_the_unit_that_is_chosen():
    layer = events("date", [QDate(2020, 2, 28), QDate(2020, 3, 1), QDate(2020, 3, 4)])
    assert column(stdbscan(layer, TIME_WINDOW=2, TIME_UNIT="days")) == [1, 1, None]
    assert column(stdbscan(layer, TIME_WINDOW=47)) == [None] * 3


@pytest.mark.parametrize(
    ("kind", "values", "words"),
    [
        ("string", ["01/02/2020", "03/02/2020"], "'01/02/2020', either day or month may come first"),
        ("string", ["13/02/2020", "02/13/2020"], "either day or month"),
        ("string", ["2020-02-30"], "'2020-02-30' is not a date"),
        ("string", ["13/02/20"], "'13/02/20' is not a date"),
        ("string", ["2020-01-01", "soon"], "'soon' is not a date"),
        ("string", ["2020-01-01T10:00Z", "2020-01-01T10:00"], "some have none"),
        ("integer", [2019, 2020], "2019 may be years"),
        ("double", [43891.5], "43891.5 may be years, days"),
        ("integer", [20200301], "20200301 may be"),
    ],
)
def test_doubtful_times_are_refused(kind, values, words):
    with refused(words):
        stdbscan(events(kind, values))


@pytest.mark.parametrize(
    ("kind", "values"), [("double", [2.5, 0.5, 0, None, -1]), ("string", ["2,5", " 0.5", "0", "NA", "-1"])]
)
def test_a_null_or_negative_weight_is_left_out_and_zero_counts_for_nothing(kind, values):
    result = run("dbscan", events(kind, values), EPS=1, MIN_SIZE=3, WEIGHT_FIELD="when")
    assert column(result, "CLUSTER_WEIGHT") == [3, 3, 3, None, None]
    assert column(result, "CLUSTER_SIZE") == [3, 3, 3, None, None]
    assert "NULL or negative weight, which are left out: 2" in result["log"]
    assert run("dbscan", events(kind, values), EPS=1, MIN_SIZE=4, WEIGHT_FIELD="when")["NUM_CLUSTERS"] == 0


def test_a_null_attribute_is_left_out():
    result = run("kmeans", events("double", [1, 1.5, None, 9]), CLUSTERS=2, ATTRIBUTES="when")
    assert column(result) == [1, 1, None, 2]
    assert "NULL attribute, which are left out: 1" in result["log"]
