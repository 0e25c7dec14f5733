"""Files as people publish them, and files that are damaged."""

import gc
import os
import shutil
import sys
import tempfile
import zipfile
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal, ogr
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingParameterFeatureSource,
    QgsProcessingUtils,
    QgsProviderRegistry,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QDate

from qgis_clustering.core.base.progress import silent
from qgis_clustering.layers.read.contents import read_contents
from qgis_clustering.layers.read.opening import TableSettings, open_input

from ..support import (
    DATA,
    TWO_GROUPS,
    TWO_GROUPS_IDS,
    column,
    dbscan,
    layer_of,
    opened,
    plain,
    refused,
    run,
    saved,
    shapes,
    sql,
    two_groups,
)
from . import test_rows
from .cases import geojson, point

AWKWARD = DATA / "awkward"
USUAL = {"EPS": 50, "MIN_SIZE": 3}


output = test_rows.output


def contents_of(value, **keywords):
    context = QgsProcessingContext()
    value = str(value) if isinstance(value, Path) else value
    source = open_input(QgsProcessingParameterFeatureSource("INPUT"), value, context, TableSettings(), is_main=True)
    return read_contents(source, [], silent, **keywords)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["two.shp.zip", "two.zip"])
def test_the_named_layer_of_an_archive_is_read(tmp_path, output, name):
    saved(layer_of(TWO_GROUPS[::-1], fields=["name:string(1)"], rows="uvwxyz"), tmp_path / "a.shp")
    saved(layer_of(TWO_GROUPS, fields=["name:string(1)"], rows="abcdef"), tmp_path / "b.shp")
    with zipfile.ZipFile(tmp_path / name, "w") as archive:
        for path in sorted(tmp_path.glob("[ab].*")):
            archive.write(path, path.name)
    result = dbscan(f"{tmp_path / name}|layername=b", output)
    assert (column(result, "name"), column(result)) == (list("abcdef"), TWO_GROUPS_IDS)
    with refused("several layers: a, b"):
        dbscan(tmp_path / name)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "cut"),
    [
        ("in.fgb", ".fgb"),
        ("in.geojsonl", ".geojsonl"),
        ("in.gml", ".gml"),
        ("in.shp", ".shp"),
        ("in.shp", ".dbf"),
        ("in.tab", ".dat"),
        ("in.tab", ".map"),
    ],
)
@pytest.mark.parametrize("tool", ["dbscan", "kdistance"])
def test_a_half_copied_file_is_refused(tmp_path, name, cut, tool):
    layer = layer_of([(500_000 + i, 4_600_000) for i in range(400)], fields=["n:integer"], rows=[[7]] * 400)
    driver = "GeoJSONSeq" if cut == ".geojsonl" else None
    gdal.VectorTranslate(str(tmp_path / name), saved(layer, tmp_path / "whole.gpkg"), format=driver)
    damaged = (tmp_path / name).with_suffix(cut)
    damaged.write_bytes(damaged.read_bytes()[: damaged.stat().st_size * 2 // 3])
    for source in (str(tmp_path / name), QgsProcessingFeatureSourceDefinition(str(tmp_path / name), False, 10**6)):
        with refused(f"{name} may be damaged.* row [0-9]+"):
            run(tool, source, tmp_path / "out.gpkg" if tool == "dbscan" else None)
    assert not (tmp_path / "out.gpkg").exists()


def test_a_damaged_page_of_a_geopackage_is_refused(tmp_path):
    path = Path(
        saved(layer_of([(500_000 + i, 0) for i in range(3000)]), tmp_path / "in.gpkg", None, ["SPATIAL_INDEX=NO"])
    )
    data = path.read_bytes()
    path.write_bytes(data[:-16384] + bytes(8192) + data[-8192:])
    with refused("in.gpkg.*malformed"):
        dbscan(f"{path}|layername=in")


@pytest.mark.slow
def test_a_database_that_fails_half_way_is_refused(postgis):
    connection = QgsProviderRegistry.instance().providerMetadata("postgres").createConnection(postgis, {})
    connection.executeSql(
        "CREATE VIEW failing AS SELECT n, ST_Point(n + 1 / (n - 3000), 1, 32638)::geometry(Point, 32638) AS geom "
        "FROM generate_series(1, 4000) AS n"
    )
    layer = QgsVectorLayer(f"{postgis} key='n' srid=32638 type=Point table=\"failing\" (geom)", "failing", "postgres")
    try:
        with refused("(?s)failing may be damaged.*division by zero"):
            dbscan(layer)
    finally:
        connection.executeSql("DROP VIEW failing")


@pytest.mark.slow
def test_a_bare_path_means_the_only_layer_that_can_be_clustered(tmp_path, output):
    result = run("stdbscan", AWKWARD / "track.gpx", output, DATETIME_FIELD="time", TIME_WINDOW=1, **USUAL)
    assert column(result) == [1] * 6
    saved(layer_of([None], kind="None", fields=["note:string"], rows="x"), tmp_path / "in.gpkg", "notes")
    saved(layer_of([]), tmp_path / "in.gpkg", "empty")
    saved(two_groups(), tmp_path / "in.gpkg", "points")
    assert column(dbscan(tmp_path / "in.gpkg")) == TWO_GROUPS_IDS


def test_a_bare_path_means_the_layer_that_is_named_like_its_geopackage(tmp_path):
    saved(layer_of(TWO_GROUPS[:2]), tmp_path / "in.gpkg", "first")
    saved(two_groups(), tmp_path / "in.gpkg", "In")
    assert column(dbscan(tmp_path / "in.gpkg")) == TWO_GROUPS_IDS


def test_a_sheet_of_notes_is_passed_over(tmp_path):
    book = ogr.GetDriverByName("XLSX").CreateDataSource(str(tmp_path / "in.xlsx"))
    for name, values in (("About", {"title": "Crimes"}), ("Data", {"lon": "8", "lat": "47"})):
        sheet = book.CreateLayer(name, geom_type=ogr.wkbNone)
        sheet.CreateFields([ogr.FieldDefn(field) for field in values])
        row = ogr.Feature(sheet.GetLayerDefn())
        for field, value in values.items():
            row[field] = value
        sheet.CreateFeature(row)
    del row, sheet, book
    assert column(dbscan(tmp_path / "in.xlsx", MIN_SIZE=1)) == [1]


@pytest.mark.parametrize(("name", "layers"), [("two_folders.kml", "A, B"), ("two_sheets.xlsx", "North, South")])
def test_a_bare_path_to_several_layers_is_refused_with_the_list(name, layers):
    for _ in range(2):
        with refused(f"several layers: {layers}.*layername="):
            dbscan(AWKWARD / name)
    assert column(dbscan(f"{AWKWARD / name}|layername={layers.split()[-1]}", **USUAL)) == [1] * 4


@pytest.mark.slow
@pytest.mark.parametrize("name", ["first_row_blank.xlsx", "text_coords.xlsx", "year_header.xlsx"])
@pytest.mark.parametrize("as_layer", [False, True])
def test_the_first_row_of_a_sheet_names_its_columns(project, output, name, as_layer):
    source = project.addMapLayer(QgsVectorLayer(str(AWKWARD / name))) if as_layer else AWKWARD / name
    result = dbscan(source, output, **USUAL)
    assert column(result)[-4:] == [1] * 4
    assert column(result, "name") == ["unplaced"] * ("blank" in name) + ["p0", "p1", "p2", "p3"]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["xlsx", "ods", "gpkg", "dbf"])
def test_the_columns_of_a_table_keep_their_types(tmp_path, output, suffix):
    rows = [["10001", 7, QDate(2020, 2, 29), 8.5, 47.5], [None] * 5, ["10002", None, QDate(2020, 3, 1), 8.5, 47.5]]
    fields = ["zip:string(5)", "n:integer", "day:date", "lon:double(9,3)", "lat:double(9,3)"]
    sheet = saved(layer_of([None] * 3, kind="None", fields=fields, rows=rows), tmp_path / "table.gpkg")
    gdal.VectorTranslate(str(tmp_path / f"in.{suffix}"), sheet)
    result = dbscan(tmp_path / f"in.{suffix}", output)
    found = [column(result, field.split(":")[0]) for field in fields]
    assert list(map(list, zip(*found))) == rows[::2] or suffix == "gpkg"  # whose key makes no row blank
    assert column(result)[-1] == 1


def test_placeholders_are_no_hot_spot(output):
    result = dbscan(AWKWARD / "null_island.csv", output, **USUAL)
    assert column(result) == [1] * 4 + [None] * 6
    assert "exactly 0, 0, a placeholder, count as rows without a location: 6" in result["log"]


def test_a_placeholder_keeps_its_geometry(output):
    layer = layer_of([(0, 0)] * 3 + [(8, 47)] * 2 + [(181, 91)], "EPSG:4326")
    result = dbscan(layer, output)
    assert column(result) == [None] * 3 + [1, 1, None]
    assert shapes(result) == shapes(layer)


GRID = [(x, y) for x in range(0, 360, 30) for y in (-30, 0, 30)]
WORLD = np.random.RandomState(0).uniform((-180, -60), (180, 60), (300, 2)).tolist()


@pytest.mark.parametrize(
    ("crs", "points", "left_out"),
    [
        ("EPSG:4326", GRID * 5, 0),
        ("EPSG:4326", [(0, 0)] * 9 + [(0.001, 0), (-0.001, 0), (0, 0.001), (0, -0.001)], 0),
        ("EPSG:4326", [(0, 0)] * 9 + WORLD, 9),
        ("EPSG:3435", [(0, 0), (1_170_000, 1_900_000), (1_160_000, 1_880_000)], 1),
        ("EPSG:3857", [(0, 0), (-8_230_000, 4_970_000), (-8_240_000, 4_980_000)], 1),
        ("EPSG:3031", [(0, 0), (306_000, -1_285_000), (305_000, -1_280_000)], 0),
        ("EPSG:32638", [(0, 0), (10, 0), (900, 0)], 0),
    ],
)
def test_the_origin_counts_where_it_is_among_the_other_places(crs, points, left_out):
    assert np.count_nonzero(~contents_of(layer_of(points, crs)).locations.located) == left_out


def test_no_position_in_ais_is_left_out_and_other_latitudes_are_refused():
    assert column(dbscan(AWKWARD / "ais_91.csv", **USUAL)) == [1] * 4 + [None]
    layer = layer_of([(8, 47), (181, 91), (-999, -999), (0, 0), (8, 99)], "EPSG:4326")
    with refused(r"Row 3 is at \(-999, -999\).*beyond 90: 2"):
        dbscan(layer)
    assert contents_of(layer, in_layer_units=True).locations.located.all()


@pytest.mark.parametrize(
    ("wkt", "longitude"),
    [
        ("MultiPolygon (((-100 0, 100 0, 100 10, -100 10, -100 0)))", 0),
        ("MultiPolygon (((-180 0, 180 0, 180 10, -180 10, -180 0)))", 0),
        ("MultiPolygon (((170 0, 180 0, 180 9, 170 9, 170 0)), ((-180 0, -170 0, -170 9, -180 9, -180 0)))", 180),
    ],
)
def test_a_wide_polygon_counts_where_it_is_drawn(wkt, longitude):
    assert contents_of(layer_of([wkt], "EPSG:4326", "MultiPolygon")).locations.xy[0, 0] == pytest.approx(longitude)


def test_points_and_lines_with_heights_keep_them(tmp_path):
    line = {"type": "LineString", "coordinates": [[7, 47, 10], [9, 47, 30]]}
    path = geojson(tmp_path / "in.geojson", (point(8, 47, 5), {}), (line, {}), (None, {}))
    np.testing.assert_equal(contents_of(path).locations.z, [5, 20, np.nan])


@pytest.mark.parametrize(("kind", "z"), [("Point", None), ("PointM", None), ("PointZ", [3]), ("PointZM", [3])])
def test_heights_are_read_and_measures_are_not(tmp_path, kind, z):
    layer = layer_of([f"{kind} ({' '.join('1234'[: len(kind) - 3])})"], kind=kind)
    for source in (layer, saved(layer, tmp_path / "in.gpkg")):
        np.testing.assert_equal(contents_of(source).locations.z, z)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("first", "second", "columns"),
    [
        ({"Name": "a", "name": "b"}, {"name": "c"}, {"Name": ["a", None], "name_2": ["b", "c"]}),
        ({"OGR_STYLE": "a"}, {"OGR_STYLE": "b"}, {"OGR_STYLE": ["a", "b"]}),
        ({"v": 12}, {"v": "12a"}, {"v": ["12", "12a"]}),
        ({"v": 12, "tags": ["a"]}, {"v": "12a"}, {"v": ["12", "12a"]}),
        ({"id": 9, "fid": "x"}, {"id": 2, "fid": "x"}, {"id": [9, 2], "fid": ["x", "x"]}),
    ],
)
def test_odd_properties_of_geojson_are_kept(tmp_path, output, first, second, columns):
    path = geojson(tmp_path / "in.geojson", (point(8, 47), first), (point(8, 47), second))
    result = dbscan(path, output, GROUP_FIELD=next(iter(second)))
    assert {name: column(result, name) for name in columns} == columns
    assert column(result, "CLUSTER_ROLE") == ["noise"] * 2


@pytest.mark.slow
@pytest.mark.parametrize("select", ["geom, name", "fid, geom, name, ST_MinX(geom) AS x"])
def test_a_view_of_a_geopackage_is_read(tmp_path, output, select):
    path = tmp_path / "in.gpkg"
    saved(two_groups(), path, "points")
    sql(path, f"CREATE VIEW seen AS SELECT {select} FROM points")
    sql(path, "INSERT INTO gpkg_contents (table_name, data_type, srs_id) VALUES ('seen', 'features', 32638)")
    sql(path, "INSERT INTO gpkg_geometry_columns VALUES ('seen', 'geom', 'POINT', 32638, 0, 0)")
    result = dbscan(f"{path}|layername=seen", output)
    assert (column(result, "name"), column(result)) == (list("abcdef"), TWO_GROUPS_IDS)


def test_a_geopackage_with_a_log_is_read_from_a_read_only_folder():
    folder = Path(tempfile.mkdtemp())
    sql(saved(two_groups(), folder / "in.gpkg"), "PRAGMA journal_mode = WAL")
    folder.chmod(0o555)
    user = os.geteuid()
    os.seteuid(user or 65534)  # root may write anywhere
    try:
        assert contents_of(folder / "in.gpkg").locations.xy.tolist() == list(map(list, TWO_GROUPS))
    finally:
        os.seteuid(user)
        folder.chmod(0o700)
        shutil.rmtree(folder)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["gpkg", "shp", "fgb", "sqlite", "geojson"])
def test_files_are_read_in_bulk_without_gdal_s_arrays_and_leave_no_scratch(tmp_path, monkeypatch, suffix):
    monkeypatch.setitem(sys.modules, "osgeo.gdal_array", None)
    layer = layer_of([(8, 47), (8, 48)], "EPSG:4326", fields=["name:string(1)"], rows="ab")
    gc.collect()
    scratches = set(Path(QgsProcessingUtils.tempFolder()).glob("*/rows.gpkg"))
    locations = contents_of(saved(layer, tmp_path / f"in.{suffix}")).locations
    assert locations.file.path.exists()
    assert sorted(locations.xy.tolist()) == [[8, 47], [8, 48]]
    del locations
    assert set(Path(QgsProcessingUtils.tempFolder()).glob("*/rows.gpkg")) == scratches


@pytest.mark.parametrize("selected", [False, True])
def test_points_that_are_read_many_at_once_keep_their_rows(tmp_path, monkeypatch, project, selected):
    monkeypatch.setattr("qgis_clustering.layers.read.stored._AT_ONCE", 4)
    kinds = np.random.RandomState(0).choice(3, 200, p=(0.6, 0.35, 0.05))
    path = tmp_path / "in.gpkg"
    saved(
        layer_of([(row + 1, 0) if kind < 2 else "Point EMPTY" for row, kind in enumerate(kinds)]),
        path,
        None,
        ["SPATIAL_INDEX=NO"],
    )
    sql(path, f"UPDATE 'in' SET geom = NULL WHERE fid - 1 IN {tuple(np.flatnonzero(kinds == 1).tolist())}")
    layer = project.addMapLayer(opened(path))
    rows = np.arange(0, 200, 1 + 2 * selected)
    layer.selectByIds((rows + 1).tolist())
    context, value = QgsProcessingContext(), QgsProcessingFeatureSourceDefinition(layer.id(), True)
    context.setProject(project)
    source = open_input(
        QgsProcessingParameterFeatureSource("INPUT"),
        value if selected else layer,
        context,
        TableSettings(),
        is_main=True,
    )
    locations = read_contents(source, [], silent).locations
    np.testing.assert_equal(locations.xy[:, 0], np.where(kinds == 0, np.arange(1, 201), np.nan)[rows])
    assert locations.has_geometry.tolist() == (kinds != 1)[rows].tolist()


def test_features_are_the_reader_s_to_keep():
    batches = list(contents_of(layer_of([(x + 1, 0) for x in range(7000)])).features.batches())
    assert [row.geometry().asPoint().x() for batch in batches for row in batch] == list(range(1, 7001))


@pytest.mark.slow
@pytest.mark.parametrize("limit", [-1, 100])
def test_the_zones_of_times_count_and_are_kept(tmp_path, output, limit):
    times = ["2020-03-01T12:00:00+04:00", "2020-03-01T08:00:00Z", "2020-03-01T12:00:00-03:30"]
    path = geojson(tmp_path / "in.geojson", *((point(8, 47), {"t": time}) for time in times))
    source = QgsProcessingFeatureSourceDefinition(str(path), False, limit)
    result = run("stdbscan", source, output, EPS=1, MIN_SIZE=2, DATETIME_FIELD="t", TIME_WINDOW=1)
    assert column(result) == [1, 1, None]
    again = run("stdbscan", result["OUTPUT"], EPS=1, MIN_SIZE=2, DATETIME_FIELD="t", TIME_WINDOW=1)
    assert column(again) == [1, 1, None]


def test_a_copy_that_is_made_while_reading_has_the_same_rows(tmp_path):
    rows = [[number, None if number % 5 else f"n{number}"] for number in range(5000)]
    points = [None if number % 7 == 0 else (500_000 + 100 * (number // 2), 0) for number in range(5000)]
    layer = layer_of(points, fields=["n:integer", "name:string"], rows=rows)
    layer.dataProvider().deleteFeatures([1, 2500])
    contents = contents_of(layer, for_geopackage=True)
    stored = contents.locations.file
    copied = [row for some in stored.rows([stored.key, *stored.columns]) for row in some]
    again = [(row.id(), *map(plain, row.attributes())) for batch in contents.features.batches() for row in batch]
    assert copied == again
    assert [row[0] for row in copied] == contents.locations.ids.tolist()
    assert shapes(dbscan(layer, tmp_path / "out.gpkg")) == shapes(layer)
