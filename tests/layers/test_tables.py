"""Tables with coordinates, as people really save them."""

import pytest
from qgis.core import QgsVectorLayer

from ..shared import shared_path
from ..support import column, dbscan, layer_of, opened, refused, run, saved
from .cases import CLEAN, table

FORMS = {
    "clean.csv": CLEAN,
    "upper.CSV": CLEAN.replace("lon,lat", "LONGITUDE,Latitude"),
    "units.csv": CLEAN.replace("lon,lat", "Longitude (deg),Latitude (deg)"),
    "spaces.csv": CLEAN.replace(",10", ", 10").replace(",60", ", 60").replace("lon,lat", " lng, lat"),
    "semicolons.csv": CLEAN.replace(",", ";").replace(".", ","),
    "quoted commas.csv": CLEAN.replace("10.0001", '"10,0001"'),
    "tabs.csv": CLEAN.replace(",", "\t"),
    "tabs.tsv": CLEAN.replace(",", "\t"),
    "tabs.tab": CLEAN.replace(",", "\t"),
    "text.txt": CLEAN,
    "bom.csv": "\ufeff" + CLEAN,
    "crlf.csv": CLEAN.replace("\n", "\r\n"),
    "blank lines.csv": CLEAN.replace("\n", "\n\n"),
    "blank cells.csv": CLEAN.replace("\n", "\n,,,\n"),
    "year in header.csv": CLEAN.replace("\n", ",2020\n"),
    "packed.csv.gz": CLEAN,
    "year in header.csv.gz": CLEAN.replace("\n", ",2020\n"),
}


@pytest.mark.slow
@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_the_clean_result(tmp_path, name):
    result = dbscan(table(tmp_path, FORMS[name], name), tmp_path / "out.gpkg")
    assert column(result) == [1, 1, None]
    assert column(result, "zip") == ["00501", "00502", "00503"]
    assert column(result, "name") == ["NA", "თბილისი", "café"]
    assert opened(result).crs().authid() == "EPSG:4326"
    assert opened(result).getFeature(2).geometry().asWkt(6) == "Point (10.0001 60)"


@pytest.mark.parametrize("suffix", ["xlsx", "ods", "gpkg"])
def test_a_spreadsheet_or_database_table_works(tmp_path, suffix):
    rows = [("00501", 10.0, 60.0), ("00502", 10.0001, 60.0), ("00503", None, None)]
    sheet = layer_of([None] * 3, kind="None", fields=["zip:string", "Lon:double", "Lat:double"], rows=rows)
    result = dbscan(saved(sheet, tmp_path / f"in.{suffix}"))
    assert column(result) == [1, 1, None]
    assert column(result, "zip") == ["00501", "00502", "00503"]


def test_missing_coordinates_get_null(tmp_path):
    result = dbscan(table(tmp_path, CLEAN + "1,a,NA,NA\n2,b,,60\n3,c,#N/A,-\n"))
    assert column(result, "CLUSTER_ROLE") == ["core", "core", "noise", None, None, None]


def test_other_columns_can_be_named(tmp_path):
    path = table(tmp_path, "id;East;North\n1;500000,5;4600000\n2;500010;4600000\n")
    result = dbscan(path, X_FIELD="east", Y_FIELD="North", TABLE_CRS="EPSG:32638")
    assert column(result) == [1, 1]
    assert opened(result).crs().authid() == "EPSG:32638"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "encoding", "parameters", "words"),
    [
        ("id,x,y\n1,2,3\n", "utf-8", {}, "X_FIELD and Y_FIELD.*TABLE_CRS.*id, x, y"),
        ("id,x,y\n1,2,3\n", "utf-8", {"X_FIELD": "x", "Y_FIELD": "z"}, "no column 'z'.*id, x, y"),
        ("id,x,y\n1,2,3\n", "utf-8", {"X_FIELD": "x", "Y_FIELD": "y"}, "no CRS"),
        ("lon,longitude,lat\n1,2,3\n", "utf-8", {}, "no single pair"),
        ("Crimes of 2020\n" + CLEAN, "utf-8", {}, "no title above it"),
        ("Crimes of 2020,,,\n" + CLEAN, "utf-8", {}, "no title above it"),
        (CLEAN, "cp1252", {}, "row 3 is not in the expected encoding.*UTF-8"),
        (CLEAN, "utf-16", {}, "UTF-8"),
        (CLEAN.replace("20.0", "20°30'E"), "utf-8", {}, "Row 3 has '20°30'E' in column lon"),
        (CLEAN.replace("café", "Paris, France"), "utf-8", {}, "in.csv cannot be read: row 3 has more cells"),
        (
            'x,y\n"500,123",7000\n',
            "utf-8",
            {"X_FIELD": "x", "Y_FIELD": "y"},
            "'500,123' may have a decimal mark or a thousands separator",
        ),
        ("x;y\n1.200;7000\n2,5;7000\n", "utf-8", {"X_FIELD": "x", "Y_FIELD": "y"}, "'1.200' may have a decimal mark"),
    ],
)
def test_what_cannot_be_read_is_refused_with_the_cause(tmp_path, text, encoding, parameters, words):
    with refused(words):
        dbscan(table(tmp_path, text, encoding=encoding), tmp_path / "out.gpkg", **parameters)
    assert [path.name for path in tmp_path.iterdir()] == ["in.csv"]


def test_another_encoding_works_once_it_is_declared(tmp_path):
    path = table(tmp_path, CLEAN, encoding="cp1252")
    layer = QgsVectorLayer(f"{path.as_uri()}?encoding=windows-1252&geomType=none", "table", "delimitedtext")
    assert column(dbscan(layer), "name")[2] == "café"


def test_a_mapinfo_tab_file_is_still_mapinfo(tmp_path):
    layer = layer_of([(10, 60), (10.0001, 60)], "EPSG:4326", fields=["name:string(5)"], rows="ab")
    assert column(dbscan(saved(layer, tmp_path / "in.tab"))) == [1, 1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "rows"),
    [
        ("Snow.deaths.csv", 578),
        ("Snow.pumps.csv", 13),
        ("quakes.csv", 1000),
        ("earthquakes.json", 1707),
        ("northumbria_asb.tab", 39_706),
        ("san_francisco_robbery.csv", 951),
        ("O_ASSEN-gps-2018.csv.gz", 14_893),
        ("cycle_hire.geojson", 742),
        ("zipcodes.csv", 42_049),
    ],
)
def test_every_real_data_set_can_be_clustered(tmp_path, name, rows):
    plane = {"X_FIELD": "x", "Y_FIELD": "y", "DISTANCE": "layer"} if name.startswith("Snow") else {}
    ids = column(run("kmeans", shared_path(f"data/real/{name}"), tmp_path / "out.gpkg", CLUSTERS=4, **plane))
    assert len(ids) == rows
    assert set(ids) == {1, 2, 3, 4}


@pytest.mark.slow
@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "out.gpkg", "out.geojson"])
def test_a_long_table_keeps_each_row_with_its_point_across_blank_stretches(tmp_path, output):
    numbers = [number for number in range(13_000) if not 1990 < number < 6100]
    lines = {number: f"{number},{'' if number % 7 == 0 else number / 1000},41" for number in numbers}
    (tmp_path / "in.csv").write_text("\n".join(["name,lon,lat", *(lines.get(n, ",,") for n in range(13_000))]))
    result = opened(dbscan(tmp_path / "in.csv", tmp_path / output if "." in output else output))
    found = [(int(row["name"]), row.hasGeometry() and row.geometry().asPoint().x()) for row in result.getFeatures()]
    assert found == [(number, number % 7 != 0 and number / 1000) for number in numbers]
