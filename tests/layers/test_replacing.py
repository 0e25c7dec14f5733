"""Only what is proved to be the one dataset named is replaced, and never what an input reads."""

import os
import sqlite3
from contextlib import closing, contextmanager

import pytest
from osgeo import gdal
from qgis.core import QgsVectorLayer, QgsVectorLayerJoinInfo, QgsVirtualLayerDefinition

from qgis_clustering.layers.write.output import make_field

from ..support import TWO_GROUPS_IDS, Log, column, dbscan, layer_of, refused, saved, snapshot, sql, two_groups
from .cases import CancelAt, appending, stored_rows

READS_IT = "it is the input of this run, or the input reads it"


@contextmanager
def untouched(folder, words):
    """Refused, with every file as it was. A GeoPackage that QGIS has open comes and goes with a log."""

    def files():
        return {path: data and data[100:] for path, data in snapshot(folder).items() if path.name[-4] != "-"}

    before = files()
    with refused(f"{words}.*Nothing was changed"):
        yield
    assert files() == before


def assert_refused_at_once(folder, words, source, output, **more):
    with untouched(folder, words):
        dbscan(source, output, log=CancelAt(0), **more)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["res.parquet", "roads.shp", "all.gpkg", "out.csv", "old.gdb", "rep.html", "out.dbf"])
def test_a_folder_is_never_replaced(tmp_path, name):
    (tmp_path / name).mkdir()
    source = saved(two_groups(), tmp_path / name / "in.geojson")
    output, more = ("memory:", {"REPORT": str(tmp_path / name)}) if name == "rep.html" else (tmp_path / name, {})
    words = "(is a folder|Choose one of .gpkg|cannot write the format)"
    assert_refused_at_once(tmp_path, words, source, tmp_path / "out.shp" if name == "out.dbf" else output, **more)


@pytest.mark.parametrize("name", ["package.json", "a.shp", "a.fgb", "a.xlsx", "a.ods", "a.gml", "a.db"])
def test_a_file_that_holds_something_else_is_not_replaced(tmp_path, name):
    (tmp_path / name).write_text('{"name": "notes"}' + " " * 200)
    assert_refused_at_once(tmp_path, "the file exists and", two_groups(), tmp_path / name)


@pytest.mark.parametrize("name", ["out.dbf", "out.prj", "out.SHP"])
def test_a_file_of_other_data_is_not_taken_for_part_of_a_shapefile(tmp_path, name):
    (tmp_path / name).write_text("mine")
    assert_refused_at_once(tmp_path, f"{name} is there", two_groups(), tmp_path / "out.shp")


def test_files_that_differ_only_in_case_are_not_taken_for_one(tmp_path):
    for name in ("out.csv", "out.CSV", "out.shp"):
        dbscan(two_groups(), tmp_path / name)
    dbscan(layer_of([(0, 0)]), tmp_path / "out.csv")
    assert len(column(tmp_path / "out.CSV")) == 6
    (tmp_path / "out.SHP").write_text("mine")
    assert_refused_at_once(tmp_path, "belongs to other data", two_groups(), tmp_path / "out.shp")


@pytest.mark.slow
def test_a_sqlite_file_that_is_locked_or_has_a_plain_table_is_not_replaced(tmp_path):
    path = tmp_path / "all.sqlite"
    dbscan(two_groups(), path)
    sql(path, "CREATE TABLE budget (n)")
    assert_refused_at_once(tmp_path, "holds other layers", two_groups(), path)
    with closing(sqlite3.connect(path)) as other, refused("the file is locked"):
        other.execute("BEGIN EXCLUSIVE")
        dbscan(two_groups(), path)
    assert sql(path, "SELECT count(*) FROM budget") == [(0,)]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["Points", "notes", "NOTES"])
def test_a_spatialite_table_is_not_dropped_under_another_spelling(tmp_path, name):
    path = tmp_path / "db.sqlite"
    gdal.VectorTranslate(str(path), saved(two_groups(), tmp_path / "points.gpkg"), options=["-dsco", "SPATIALITE=YES"])
    sql(path, "CREATE TABLE notes (n)")
    output = f"spatialite://dbname='{path}' table=\"{name}\" (geom)"
    assert_refused_at_once(tmp_path, "the table exists", two_groups(), output)


def test_a_layer_whose_name_differs_in_the_case_of_other_letters_leaves_no_orphan(tmp_path):
    dbscan(two_groups(), f"{tmp_path}/all.gpkg|layername=Точки")
    assert_refused_at_once(tmp_path, "differs only in case", two_groups(), f"{tmp_path}/all.gpkg|layername=точки")
    assert column(dbscan(layer_of([(0, 0)]), f"{tmp_path}/all.gpkg|layername=Точки")) == [None]


@pytest.mark.parametrize(
    ("output", "words"),
    [
        ("/vsimem/mine.shp", "only files"),
        ("/vsizip/a.zip/mine.shp", "only files"),
        ("mssql://dbname='a' password='hunter2' table=\"b\"", "to mssql: only files"),
        ("mine.gpkg|layerid=1", "only layername="),
        ("x" * 300 + ".gpkg", "name"),
        ("link.csv", "link to another kind of file"),
    ],
)
def test_what_is_not_plainly_a_file_is_refused(tmp_path, monkeypatch, output, words):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "link.csv").symlink_to(saved(two_groups(), tmp_path / "mine.shp"))
    assert_refused_at_once(tmp_path, words, two_groups(), output)


def view_of_points(folder, project):
    path = folder / "in.gpkg"
    sql(path, "CREATE VIEW inner_view AS SELECT * FROM POINTS")
    sql(path, "CREATE VIEW seen AS SELECT fid, geom, name FROM inner_view")
    sql(path, "INSERT INTO gpkg_contents (table_name, data_type, srs_id) VALUES ('seen', 'features', 32638)")
    sql(path, "INSERT INTO gpkg_geometry_columns VALUES ('seen', 'geom', 'POINT', 32638, 0, 0)")
    return f"{path}|layername=seen"


def query_of_points(folder, project):
    return QgsVectorLayer(f'{folder}/in.gpkg|layername=other|subset=name IN (SELECT name FROM "points")')


def virtual_layer(folder, project):
    definition = QgsVirtualLayerDefinition()
    definition.addSource("a", f"{folder}/in.gpkg|layername=points", "ogr")
    return QgsVectorLayer(definition.toString(), "virtual", "virtual")


def virtual_query(folder, project):
    project.addMapLayer(QgsVectorLayer(f"{folder}/in.gpkg|layername=points", "my points"))
    definition = QgsVirtualLayerDefinition()
    definition.setQuery('SELECT * FROM "my points"')
    return QgsVectorLayer(definition.toString(), "virtual", "virtual")


def joined(folder, project):
    layer, join = two_groups(), QgsVectorLayerJoinInfo()
    join.setJoinLayer(project.addMapLayer(QgsVectorLayer(f"{folder}/in.gpkg|layername=points")))
    join.setJoinFieldName("name")
    join.setTargetFieldName("name")
    assert layer.addJoin(join)
    return layer


def with_virtual_field(folder, project):
    project.addMapLayer(QgsVectorLayer(f"{folder}/in.gpkg|layername=points", "my points"))
    layer = two_groups()
    layer.addExpressionField("aggregate('my points', 'count', name)", make_field("n", int))
    return layer


def vrt(folder, name, source):
    layer = f'<SrcDataSource relativeToVRT="1">{source}</SrcDataSource><SrcLayer>points</SrcLayer>'
    union = f'<OGRVRTUnionLayer name="points"><OGRVRTLayer name="a">{layer}</OGRVRTLayer></OGRVRTUnionLayer>'
    (folder / name).write_text(f"<OGRVRTDataSource>{union}</OGRVRTDataSource>")
    return str(folder / name)


def nested_vrt(folder, project):
    vrt(folder, "inner.vrt", "in.gpkg")
    return vrt(folder, "outer.vrt", "inner.vrt")


@pytest.mark.slow
@pytest.mark.parametrize(
    "make", [view_of_points, query_of_points, virtual_layer, virtual_query, joined, with_virtual_field, nested_vrt]
)
def test_a_table_that_the_input_reads_is_refused_and_a_new_one_beside_it_is_not(tmp_path, project, make):
    for name in ("points", "other"):
        saved(two_groups(), tmp_path / "in.gpkg", name)
    source = make(tmp_path, project)
    for output in (f"{tmp_path}/in.gpkg|layername=points", appending(f"{tmp_path}/in.gpkg|layername=points")):
        assert_refused_at_once(tmp_path, READS_IT, source, output)
    for _ in range(1 if make is nested_vrt else 2):  # a VRT may read any table of its file
        assert column(dbscan(source, f"{tmp_path}/in.gpkg|layername=result")) == TWO_GROUPS_IDS


def test_a_file_that_the_input_reads_is_refused_and_another_beside_it_is_not(tmp_path):
    saved(two_groups(), tmp_path / "points.shp")
    for source in (f"{tmp_path}|layername=points", vrt(tmp_path, "all.vrt", "points.shp")):
        assert_refused_at_once(tmp_path, READS_IT, source, tmp_path / "points.shp")
        assert column(dbscan(source, tmp_path / "out.shp")) == TWO_GROUPS_IDS


@pytest.mark.parametrize("output", ["UP.shp", "UP.SHP"])
def test_a_shapefile_in_capitals_is_known_as_the_input(tmp_path, output):
    dbscan(two_groups(), tmp_path / "UP.SHP")
    assert_refused_at_once(tmp_path, READS_IT, tmp_path / "UP.SHP", tmp_path / output)


def test_rows_are_not_appended_to_the_input_when_it_is_a_files_only_layer(tmp_path):
    source = saved(two_groups(), tmp_path / "all.gpkg", "points")
    assert_refused_at_once(tmp_path, READS_IT, source, appending(tmp_path / "all.gpkg"))


def test_rows_are_appended_to_one_of_several_sqlite_layers_but_to_no_spreadsheet(tmp_path):
    for name in ("first", "log"):
        saved(two_groups(), tmp_path / "all.sqlite", name)
    assert len(column(dbscan(two_groups(), appending(f"{tmp_path}/all.sqlite|layername=log")), "name")) == 12
    assert len(column(f"{tmp_path}/all.sqlite|layername=first", "name")) == 6
    assert_refused_at_once(tmp_path, "no layer there", two_groups(), appending(tmp_path / "all.sqlite"))
    for name, words in (("log.xlsx", "cannot be added safely"), ("log.tab", "Choose one of")):
        assert_refused_at_once(tmp_path, words, two_groups(), appending(saved(two_groups(), tmp_path / name)))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("log.csv", "name,n\n00501,1.10\n"),
        (
            "log.geojson",
            '{"type": "FeatureCollection", "mine": 7, "features": [{"type": "Feature", "id": "x", "properties": '
            '{"name": "00501"}, "geometry": {"type": "Point", "coordinates": [44.123456789012345, 41]}}]}',
        ),
    ],
)
def test_appending_leaves_the_earlier_rows_as_they_were(tmp_path, name, text):
    (tmp_path / name).write_text(text)
    [before] = stored_rows(tmp_path / name)
    dbscan(two_groups(), appending(tmp_path / name))
    first, *added = stored_rows(tmp_path / name)
    assert (first, [row["name"] for row in added]) == (before, ["a1", "b1", "c1", "d2", "e2", "f"])
    assert ('"mine"' in text) == ('"mine"' in (tmp_path / name).read_text())


@pytest.mark.parametrize("suffix", ["gpkg", "csv"])
@pytest.mark.parametrize("other", ["sub/../out", "linked/out", "link", "OUT"])
def test_two_outputs_cannot_share_a_file_under_any_spelling(tmp_path, suffix, other):
    (tmp_path / "sub").mkdir()
    (tmp_path / "linked").symlink_to(tmp_path / "sub" / "..")
    (tmp_path / f"link.{suffix}").symlink_to(tmp_path / f"out.{suffix}")
    layer = "|layername=out" * (suffix == "gpkg")
    with refused("both go there"):
        dbscan(two_groups(), tmp_path / f"out.{suffix}", CENTERS=f"{tmp_path}/{other}.{suffix}{layer}")


@pytest.mark.slow
def test_if_the_second_output_is_locked_during_the_run_neither_changes(tmp_path):
    outputs = {"output": tmp_path / "out.shp", "CENTERS": str(tmp_path / "centers.gpkg")}
    dbscan(layer_of([(0, 0)]), **outputs)
    with untouched(tmp_path, "the file is locked"), closing(sqlite3.connect(outputs["CENTERS"])) as other:
        log = Log()
        log.progressChanged.connect(lambda _: other.in_transaction or other.execute("BEGIN IMMEDIATE"))
        dbscan(two_groups(), log=log, **outputs)


def test_if_an_output_fails_after_another_has_changed_the_message_names_that_one(tmp_path, monkeypatch):
    real = os.replace  # which here fails as on a drive that drops out
    monkeypatch.setattr(os, "replace", lambda here, to: real(here, "" if str(to).endswith("centers.csv") else to))
    with refused("Cannot write to .*centers.csv.* Only these were written: .*out.csv.$"):
        dbscan(two_groups(), tmp_path / "out.csv", CENTERS=str(tmp_path / "centers.csv"))


def test_a_file_that_appears_during_the_run_is_checked_too(tmp_path):
    log = Log()
    log.progressChanged.connect(lambda _: (tmp_path / "out.json").write_text("mine"))
    with refused("the file exists and"):
        dbscan(two_groups(), tmp_path / "out.json", log=log)
    assert (tmp_path / "out.json").read_text() == "mine"


@pytest.mark.slow
@pytest.mark.usefixtures("like_windows")
def test_a_file_that_another_program_holds_is_refused_before_the_work(tmp_path):
    dbscan(two_groups(), tmp_path / "out.xlsx")
    with (tmp_path / "out.xlsx").open("rb"):
        assert_refused_at_once(tmp_path, "open in another program", two_groups(), tmp_path / "out.xlsx")


def test_a_drive_that_gives_all_files_one_number_still_takes_outputs(tmp_path, monkeypatch):
    monkeypatch.setattr(os.path, "samestat", lambda *_: True)
    source = saved(two_groups(), tmp_path / "in.geojson")
    for _ in range(2):
        assert column(dbscan(source, tmp_path / "out.geojson", CENTERS=str(tmp_path / "c.geojson"))) == TWO_GROUPS_IDS
    assert_refused_at_once(tmp_path, READS_IT, source, source)
