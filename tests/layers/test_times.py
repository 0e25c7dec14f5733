"""Times, weights and attributes as people store them."""

from datetime import datetime, timedelta, timezone

import numpy as np
import pytest
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from qgis_clustering.core.base.progress import silent
from qgis_clustering.layers.read.times import as_times, parse_time

from ..support import DATA, column, layer_of, refused, run, saved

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
    "digits": ("long", [20200301233000, 20200302001200, 20200302005401, 20200313120000]),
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


@pytest.mark.slow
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


@pytest.mark.slow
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
        ("integer", [0, 60, 120], "Set TIME_FORMAT to seconds"),
        ("long", [2403011005, 2403021106], "2403011005 may be"),
        ("long", [240301100500, 240302110600], "240301100500 may be"),
        ("long", [1583105400, 1583107920, 1583110441000], "may be years"),
        ("long", [202403011005, 202403011006, 202403321005], "row 3, '202403321005' is not a date"),
        ("string", ["04:05"], "goes in TIME_FIELD"),
        ("string", ["2020-01-01 25:00"], "is not a date"),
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


def read(values, time_format=None, times_of_day=None):
    times = as_times("when", values, silent, time_format, times_of_day)[0]
    return [None if np.isnan(time) else str(np.datetime64(int(time), "ms")) for time in times]


def iso(text):
    return str(np.datetime64(text, "ms"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("value", "time_format", "moment"),
    [
        (20240301100500123, "yyyyMMddHHmmsszzz", "2024-03-01T10:05:00.123"),
        ("20240301100500", None, "2024-03-01T10:05"),
        (202403011005.0, None, "2024-03-01T10:05"),
        (2024030110, None, "2024-03-01T10"),
        (20240301, None, "2024-03-01"),
        ("202403", None, "2024-03"),
        (1801010199, None, "2027-01-27T00:36:39"),
        ("20240301T100500Z", None, "2024-03-01T10:05"),
        ("2024-03", None, "2024-03"),
        ("03/2024", None, "2024-03"),
        ("March 2024", None, "2024-03"),
        ("1-Mar-2024 2:05 pm", None, "2024-03-01T14:05"),
        ("Mar 1, 2024", None, "2024-03-01"),
        ("2024-02-29 24:00", None, "2024-03-01"),
        ("1854-09-02", None, "1854-09-02"),
        ("05/01/2022 01:00:00 PM", "MM/dd/yyyy", "2022-05-01T13"),
        ("05/01/2022 01:00:00 PM", "dd/mm/yyyy hh:mm:ss AM/PM", "2022-01-05T13"),
        ("05/01/2022 01:00:00 PM", "%m/%d/%Y %I:%M:%S %p", "2022-05-01T13"),
        ("5.1.22 13.30", "%d.%m.%y %H.%M", "2022-01-05T13:30"),
        ("01/05/22T13:30 +0400", "DD/MM/YY'T'HH:mm t", "2022-05-01T09:30"),
        (1032024, "ddMMyyyy", "2024-03-01"),
        ("2022-05-01T13:00", "dd/MM/yyyy", "2022-05-01T13"),  # as a date field holds it
        (2019, "yyyy", "2019"),
        (90, "seconds", "1970-01-01T00:01:30"),
        ("1500", "Milliseconds", "1970-01-01T00:00:01.5"),
        (45352.4201388889, "days", "2024-03-01T10:05"),
    ],
)
def test_a_time_is_read_as_it_is_meant(value, time_format, moment):
    assert read([value, None, "NA"], time_format) == [iso(moment), None, None]
    assert parse_time("START", str(value).removesuffix(".0"), time_format) == np.datetime64(moment, "ms").astype(int)


@pytest.mark.parametrize(
    "form", ["%Y-%m-%dT%H:%M:%S%z", "%m/%d/%Y %I:%M:%S %p", "%-d.%-m.%Y %-H:%M:%S", "%d %B %Y %X", "%Y%m%d%H%M%S"]
)
def test_random_times_come_back_as_python_wrote_them(form):
    random = np.random.RandomState(0)
    seconds = random.randint(-2_000_000_000, 2_000_000_000, 2000).tolist()
    zones = [timezone(timedelta(minutes=15 * n * ("%z" in form))) for n in random.randint(-48, 48, 2000).tolist()]
    texts = [datetime.fromtimestamp(time, zone).strftime(form) for time, zone in zip(seconds, zones)]
    assert (as_times("when", texts, silent)[0] / 1000).tolist() == seconds


@pytest.mark.slow
@pytest.mark.parametrize(
    "clocks",
    [
        ["0005", "1400", ""],
        [5, 1400, None],
        [500.0, 140000.0, None],
        ["0:05", "14:00:00", "NA"],
        ["12:05 AM", "2 pm", None],
        ["1899-12-30T00:05:00", "1899-12-30T14:00:00", None],
        [5 / 1440, 14 / 24, None],
    ],
)
@pytest.mark.parametrize("date", ["2020-09-30", "09/30/2020 12:00:00 AM", 20200930, 1601460000])
def test_a_time_of_day_is_added_to_the_date(date, clocks):
    assert read([date] * 3, None, clocks) == [iso("2020-09-30T00:05"), iso("2020-09-30T14:00"), None]


def test_small_whole_numbers_are_hours_and_odd_times_of_day_are_refused():
    assert read(["2020-09-30"] * 2, None, [0, 23]) == [iso("2020-09-30"), iso("2020-09-30T23")]
    with refused("row 2, '1275' is not a time of day"):
        read(["2020-09-30"] * 2, None, [1200, 1275])


@pytest.mark.parametrize("time_format", ["soon", "HH:mm", "yyyy-yyyy", "(["])
def test_what_is_no_format_is_refused(time_format):
    with refused("not a format of a date"):
        read(["2020-09-30"], time_format)


def published(name, **parameters):
    settings = {"EPS": 50, "MIN_SIZE": 3, "TIME_WINDOW": 1, "DATETIME_FIELD": "t", **parameters}
    return column(stdbscan(DATA / "awkward" / name, **settings))


def test_published_times_are_read_or_refused_with_the_cure():
    assert published("month.csv") == [1] * 4
    with refused("TIME_FIELD"):
        published("hhmm.csv")
    assert published("hhmm.csv", DATETIME_FIELD="d", TIME_FIELD="t") == [1, 1, 1, None, None, None]
    with refused("TIME_FORMAT"):
        published("us_early.csv")
    assert published("us_early.csv", TIME_FORMAT="MM/dd/yyyy") == [1] * 4
