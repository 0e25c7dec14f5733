"""A CSV file gives all its rows and values, with their types, or is refused with the row."""

import csv
import gzip
import time
import zipfile

import numpy as np
import pytest
from qgis.core import Qgis, QgsProcessingFeatureSourceDefinition, QgsVectorLayer
from qgis.PyQt.QtCore import QDate, QDateTime, Qt

from qgis_clustering.layers.read import text_rows

from ..support import DATA, assert_valid_geopackage, column, dbscan, opened, refused, run
from . import test_rows
from .cases import CLEAN, table

output = test_rows.output


def moment(text):
    return QDateTime.fromString(text, Qt.DateFormat.ISODateWithMs)


COLUMNS = [
    (["99", "680", ""], [99, 680, None]),
    (["1", " -2", "9007199254740993"], [1, -2, 2**53 + 1]),
    (["1", "2.50", "-1e-05"], [1.0, 2.5, -1e-5]),
    (["0.00012345678901234567", "", "0.30000000000000004"], [0.00012345678901234567, None, 0.1 + 0.2]),
    (["1,5", "1,200", "7"], [1.5, 1.2, 7.0]),
    (["", "", "2020-02-29"], [None, None, QDate(2020, 2, 29)]),
    (["2020-01-02T03:04:05Z", "", ""], [moment("2020-01-02T03:04:05Z"), None, None]),
    (["2020-01-02 03:04", "", ""], [moment("2020-01-02T03:04:00"), None, None]),
    *(
        (cells, cells)
        for cells in [
            ["10001", "10002", "00501"],
            ["1", "2", "12345678901234567890"],
            ["0.5", "1.50", "9007199254740993"],
            ["1.50", "2", "0.12345678901234567891"],
            ["1.50", "2", "NA"],
            ["1", "12E34", "+995"],
            ["1,200", "3", "12,000"],
            ["1", "1_000", "\N{ARABIC-INDIC DIGIT THREE}"],
            ["2020-02-29", "2020-03-01", "2021-02-29"],
            ["2020-01-02T03:04:05+04:00"] * 3,
            ["2020-01-02T03:04:05.123456"] * 3,
            ['a "b", c', "two\nlines, 1, 2", " padded "],
        ]
    ),
]


@pytest.mark.slow
@pytest.mark.parametrize("at_once", [1, 2000])
def test_columns_are_typed_wherever_no_value_changes(tmp_path, monkeypatch, output, at_once):
    monkeypatch.setattr(text_rows, "_AT_ONCE", at_once)
    with (tmp_path / "in.csv").open("w", newline="", encoding="utf-8") as stream:
        csv.writer(stream).writerows(
            zip(["lon", 8, 8, 8], ["lat", 47, 47, 47], *([f"c{n}", *cells] for n, (cells, _) in enumerate(COLUMNS)))
        )
    result = dbscan(tmp_path / "in.csv", output)
    for number, (_, values) in enumerate(COLUMNS):
        found = column(result, f"c{number}")
        if Qgis.versionInt() < 33400 and isinstance(found[0], QDateTime):  # it drops the zone as it reads a file
            found[0].setTimeSpec(values[0].timeSpec())
        assert found == values
        assert list(map(type, found)) == list(map(type, values))


def test_a_time_that_the_clocks_here_skip_is_kept(tmp_path, monkeypatch, output):
    path = table(tmp_path, "t,lon,lat\n2011-03-13 02:30,8,47\n2011-03-13 01:59,8,47\n")
    with monkeypatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        result = run("stdbscan", path, output, EPS=1, MIN_SIZE=2, DATETIME_FIELD="t", TIME_WINDOW=1)
    time.tzset()
    assert column(result, "t") == ["2011-03-13 02:30", "2011-03-13 01:59"]
    assert column(result) == [1, 1]


@pytest.mark.parametrize("name", ["one_quote.tsv", "two_quotes.tsv"])
def test_quotation_marks_in_tab_separated_text_lose_no_row(name, output):
    result = dbscan(DATA / "awkward" / name, output, EPS=50, MIN_SIZE=3)
    assert column(result) == [1] * 8
    assert column(result, "note")[1].startswith('"Old mill')


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        ('1,ok,8,47\n2,"Old mill,8,47\n3,ok,8,47\n', "row 2 has a quotation mark"),
        ('1,ok,8,47\n2,"Old mill,8,47\n3,ok,8,47\n4,hole 2" deep,8,47\n', "row 2 has a quotation mark"),
        ('1,ok,8,47\n2,"Old mill,8,47\n3,ok,8,47\n4,hole 2",8,47\n', "row 2 has a quotation mark"),
        ("1,ok,8,47\n2,ok,8,47,more\n", "row 2 has more cells"),
        ("1,ok,8,47\n2,ok,8", "row 2 stops short"),
    ],
)
@pytest.mark.parametrize("limit", [-1, 100])
def test_a_row_that_would_be_misread_is_named(tmp_path, rows, words, limit):
    path = table(tmp_path, "id,note,lon,lat\n" + rows)
    with refused(f"in.csv cannot be read: {words}"):
        dbscan(QgsProcessingFeatureSourceDefinition(str(path), False, limit))


@pytest.mark.parametrize("limit", [-1, 100])
def test_an_inch_mark_loses_no_row_even_where_gdal_reads_the_file(tmp_path, limit):
    path = table(tmp_path, 'id,note,lon,lat\n1,2" pipe,8,47\n2,ok,8,47\n3,5" pipe,8,47\n')
    try:
        notes = column(dbscan(QgsProcessingFeatureSourceDefinition(str(path), False, limit)), "note")
    except Exception as error:  # noqa: BLE001
        notes = str(error)
    assert notes == ['2" pipe', "ok", '5" pipe'] or (limit > 0 and "only 1 of its 3 rows" in notes)


def test_a_half_copied_archive_is_refused(tmp_path):
    numbers = np.random.RandomState(0).rand(20_000)
    data = gzip.compress(("lon,lat\n" + "".join(f"{x},47\n" for x in numbers)).encode())
    (tmp_path / "in.csv.gz").write_bytes(data[: len(data) // 2])
    with refused("in.csv.gz"):
        dbscan(tmp_path / "in.csv.gz")


def test_a_zipped_table_is_read_and_typed(tmp_path):
    with zipfile.ZipFile(tmp_path / "in.zip", "w") as archive:
        archive.writestr("0012345.csv", CLEAN.replace(",", "\t"))
    assert column(dbscan(tmp_path / "in.zip"), "lon") == [10, 10.0001, 20]


def test_a_layer_of_the_file_is_typed_too_unless_it_has_types_of_its_own(tmp_path):
    path = table(tmp_path, "n,lon,lat\n7,8,47\n")
    assert column(dbscan(QgsVectorLayer(str(path))), "n") == [7]
    (tmp_path / "in.csvt").write_text("String,Real,Real")
    assert column(dbscan(QgsVectorLayer(str(path))), "n") == ["7"]
    table(tmp_path, "n,lon,lat\n7,8,47\n8,east,47\n")
    with refused("in.csv.*record 2"):
        dbscan(QgsVectorLayer(str(path)))


def test_a_file_with_shapes_as_text_is_typed(tmp_path, output):
    path = table(tmp_path, 'WKT,n\nPOINT (8 47),1\n"MULTIPOINT (7 47, 9 47)",2\n,3\n')
    result = dbscan(path, output, TABLE_CRS="EPSG:4326")
    assert (column(result), column(result, "n")) == ([1, 1, None], [1, 2, 3])
    with refused("Row 2 has 'here' in column WKT"):
        dbscan(table(tmp_path, "WKT,n\nPOINT (8 47),1\nhere,2\n"), TABLE_CRS="EPSG:4326")


def test_a_row_of_totals_is_no_place(tmp_path):
    rows = "a,500000,4600000,1\nb,500010,4600000,2\nc,500020,4600000,3\nTotal,1500030,13800000,6\n"
    path = table(tmp_path, "name,x,y,w\n" + rows)
    result = run("kmeans", path, CLUSTERS=1, WEIGHT_FIELD="w", X_FIELD="x", Y_FIELD="y", TABLE_CRS="EPSG:32638")
    assert column(result, "CLUSTER_WEIGHT") == [6, 6, 6, None]
    assert "totals" in result["log"]
    layer = QgsVectorLayer(f"{path.as_uri()}?xField=x&yField=y&crs=EPSG:32638", "table", "delimitedtext")
    assert column(run("kmeans", layer, CLUSTERS=1)) == [1, 1, 1, None]


def test_a_row_of_units_is_no_place(tmp_path):
    assert column(dbscan(table(tmp_path, "lon,lat,depth\n-,-,m\n8,47,1\n8,47,2\n"))) == [None, 1, 1]
    with refused("Row 1 has 'degrees_east'.*holds units"):
        dbscan(table(tmp_path, "lon,lat\ndegrees_east,degrees_north\n8,47\n"))


def test_thousands_beside_decimal_commas_are_not_taken_for_decimals(tmp_path):
    path = table(tmp_path, "people;lon;lat\n1.200;8,5;47,25\n950;8,5;47,25\n")
    assert column(dbscan(path), "people") == ["1.200", "950"]
    with refused("people, '1.200' may have a decimal mark"):
        dbscan(path, WEIGHT_FIELD="people")


def test_odd_column_names_are_kept(tmp_path):
    path = table(tmp_path, "fid,key,Name,name,name,,lon,lat,\nx,1,a,b,c,d,8,47,\n")
    result = dbscan(path, tmp_path / "out.gpkg")
    assert next(opened(result).getFeatures()).attributes()[1:9] == ["x", 1, "a", "b", "c", "d", 8, 47]
    assert_valid_geopackage(tmp_path / "out.gpkg")


def test_a_table_of_names_alone_gives_an_empty_result(tmp_path, output):
    assert column(dbscan(table(tmp_path, "lon,lat\n"), output)) == []
