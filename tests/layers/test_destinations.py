"""Each kind of destination works, and takes nothing from the user."""

import os
import stat

import pytest
from osgeo import gdal
from qgis.core import (
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)

from ..support import (
    TWO_GROUPS,
    TWO_GROUPS_IDS,
    Log,
    assert_valid_geopackage,
    column,
    dbscan,
    labels,
    layer_of,
    opened,
    refused,
    run_as_task,
    saved,
    shapes,
    snapshot,
    sql,
    two_groups,
)
from .cases import appending

SUFFIXES = ["gpkg", "shp", "geojson", "fgb", "csv", "sqlite", "gml"]


@pytest.mark.parametrize("output", ["TEMPORARY_OUTPUT", "memory:", "memory:named"])
def test_a_temporary_output_is_a_layer(output):
    layer = dbscan(two_groups(), output)["OUTPUT"]
    assert (layer.providerType(), column(layer)) == ("memory", TWO_GROUPS_IDS)
    assert column(layer, "CLUSTER_SIZE") == [3, 3, 3, 2, 2, None]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", SUFFIXES)
def test_each_format_keeps_rows_order_and_geometry_and_replaces_an_earlier_result(tmp_path, suffix):
    path = tmp_path / f"out.{suffix}"
    dbscan(layer_of(TWO_GROUPS * 2), path)
    layer = layer_of([*TWO_GROUPS[::-1], None], fields=["name:string"], rows="ჰedcbaz")
    if suffix == "fgb" and int(gdal.VersionInfo()) < 3_070_000:  # which drops a row without geometry
        with refused("only 6 of 7 rows"):
            dbscan(layer, path)
        return
    result = dbscan(layer, path)
    assert result["OUTPUT"] == str(path)
    ids = column(result)
    assert [int(value) if value else None for value in ids] == [*TWO_GROUPS_IDS[::-1], None]
    assert column(result, "name") == list("ჰedcbaz")
    assert shapes(result)[:6] == shapes(layer)[:6]
    assert all(file.name.startswith("out.") for file in tmp_path.iterdir())


def test_a_name_without_a_known_suffix_becomes_a_geopackage(tmp_path):
    assert dbscan(two_groups(), tmp_path / "run.2")["OUTPUT"] == str(tmp_path / "run.2.gpkg")


def test_an_empty_placeholder_file_is_replaced(tmp_path):
    (tmp_path / "out.gpkg").touch()
    assert column(dbscan(two_groups(), tmp_path / "out.gpkg")) == TWO_GROUPS_IDS


def test_an_index_of_the_old_shapefile_goes_and_the_users_style_stays(tmp_path):
    earlier = opened(dbscan(layer_of([(0, 0)]), tmp_path / "out.shp"))
    earlier.dataProvider().createSpatialIndex()
    del earlier
    (tmp_path / "out.qml").write_text("mine")
    assert (tmp_path / "out.qix").exists()
    dbscan(two_groups(), tmp_path / "out.shp")
    assert not (tmp_path / "out.qix").exists()
    assert (tmp_path / "out.qml").read_text() == "mine"


@pytest.mark.parametrize("suffix", ["gpkg", "geojson"])
def test_a_private_file_stays_private_and_a_link_stays_a_link(tmp_path, suffix):
    real, link = tmp_path / f"real.{suffix}", tmp_path / f"link.{suffix}"
    dbscan(layer_of([(0, 0)]), real)
    real.chmod(0o600)
    link.symlink_to(real)
    assert column(dbscan(two_groups(), link)) == TWO_GROUPS_IDS
    assert link.is_symlink()
    assert stat.S_IMODE(real.stat().st_mode) == 0o600


@pytest.mark.slow
@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson"])
@pytest.mark.parametrize("spelling", ["same", "roundabout", "append"])
def test_the_input_is_refused_as_the_output(tmp_path, suffix, spelling):
    path = tmp_path / f"in.{suffix}"
    saved(two_groups(), path)
    before = snapshot(tmp_path)
    output = {"same": path, "roundabout": os.path.relpath(path), "append": appending(path)}[spelling]
    with refused("it is the input of this run"):
        dbscan(path, output)
    assert column(path, "name") == list("abcdef")
    assert suffix == "gpkg" or snapshot(tmp_path) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("source", "output"),
    [
        ("in.gpkg|layerid=1", "in.gpkg|layername=SECOND"),
        ("in.gpkg|layername=second|subset=name = 'a'", "in.gpkg|layername=second"),
        ("in.dbf", "in.shp"),
        ("in.gpkg|layerid=0", "in.gpkg|layername=first"),
        ("in.csv", "in.csv"),
    ],
)
def test_the_input_is_recognised_under_any_name(tmp_path, source, output):
    saved(two_groups(), tmp_path / "in.gpkg", "first")
    saved(two_groups(), tmp_path / "in.gpkg", "second")
    saved(two_groups(), tmp_path / "in.shp")
    (tmp_path / "in.csv").write_text("lon,lat\n1,2\n")
    with refused("it is the input of this run"):
        dbscan(f"{tmp_path}/{source}", f"{tmp_path}/{output}")


@pytest.mark.slow
@pytest.mark.parametrize("spelling", ["{path}", "{path}|layername=all", "ogr:dbname='{path}' table=\"all\" (geom)"])
@pytest.mark.parametrize("version", ["1.2", "AUTO"])
def test_only_the_named_layer_of_a_geopackage_is_replaced(tmp_path, spelling, version):
    path = tmp_path / "all.gpkg"
    gdal.VectorTranslate(
        str(path), saved(two_groups(), tmp_path / "roads.gpkg"), options=["-dsco", f"VERSION={version}"]
    )
    saved(layer_of(["LineString (0 0, 1 1)"], "EPSG:4326", "LineString"), path, "ALL", ["GEOMETRY_NAME=shape"])
    result = dbscan(f"{path}|layername=roads", spelling.format(path=path))
    assert column(result) == TWO_GROUPS_IDS
    assert opened(result).renderer().type() == "categorizedSymbol"
    assert column(f"{path}|layername=roads", "name") == list("abcdef")
    assert sorted(sql(path, "SELECT table_name FROM gpkg_contents")) == [("all",), ("layer_styles",), ("roads",)]
    assert_valid_geopackage(path)
    del result
    assert sql(path, "PRAGMA journal_mode") == [("delete",)]


def test_the_users_default_style_outlives_a_new_result(tmp_path):
    layer = opened(dbscan(two_groups(), tmp_path / "out.gpkg"))
    layer.setRenderer(QgsSingleSymbolRenderer(QgsSymbol.defaultSymbol(layer.geometryType())))
    getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)("mine", "", True, "")
    del layer
    assert opened(dbscan(two_groups(), tmp_path / "out.gpkg")).renderer().type() == "singleSymbol"
    assert sql(tmp_path / "out.gpkg", "SELECT styleName, useAsDefault FROM layer_styles") == [
        ("mine", 1),
        ("Clustering", 0),
    ]


@pytest.mark.parametrize("suffix", ["sqlite", "xlsx"])
def test_another_kind_of_file_with_other_layers_is_refused(tmp_path, suffix):
    saved(two_groups(), tmp_path / f"all.{suffix}", "budget")
    before = snapshot(tmp_path)
    with refused("holds other layers"):
        dbscan(two_groups(), tmp_path / f"all.{suffix}")
    assert snapshot(tmp_path) == before


def test_what_is_not_a_geopackage_layer_is_not_replaced(tmp_path):
    (tmp_path / "text.gpkg").write_text("notes " * 100)
    with refused("not a database"):
        dbscan(two_groups(), tmp_path / "text.gpkg")
    saved(two_groups(), tmp_path / "all.gpkg", "points")
    sql(tmp_path / "all.gpkg", "CREATE VIEW report AS SELECT 1")
    with refused("not a vector layer"):
        dbscan(two_groups(), f"{tmp_path}/all.gpkg|layername=report")


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "geojson"])
def test_rows_can_be_appended(tmp_path, suffix):
    path = tmp_path / f"log.{suffix}"
    saved(layer_of([(45, 41)], "EPSG:4326", fields=["name:string(9)"], rows=[["old"]]), path)
    result = dbscan(two_groups(), appending(path))
    assert column(result, "name") == ["old", "a1", "b1", "c1", "d2", "e2", "f"]
    assert [round(row.geometry().asPoint().x()) for row in opened(result).getFeatures()] == [45] * 7
    assert all(file.name.startswith("log.") for file in tmp_path.iterdir())


def test_an_append_that_fails_halfway_adds_nothing(tmp_path):
    path = tmp_path / "log.gpkg"
    saved(layer_of([(0, 0)], fields=["name:string"], rows=[["e2"]]), path)
    sql(path, "CREATE UNIQUE INDEX once ON log (name)")
    with refused("UNIQUE"):
        dbscan(two_groups(), appending(path))
    assert column(path, "name") == ["e2"]


def test_another_database_takes_a_new_table_and_keeps_an_old_one(tmp_path):
    saved(two_groups(), tmp_path / "db.sqlite", "points")
    path = tmp_path / "spatial.sqlite"
    gdal.VectorTranslate(str(path), str(tmp_path / "db.sqlite"), options=["-dsco", "SPATIALITE=YES"])
    assert column(dbscan(two_groups(), f"spatialite://dbname='{path}' table=\"result\" (geom)")) == TWO_GROUPS_IDS
    with refused("the table exists"):
        dbscan(two_groups(), f"spatialite://dbname='{path}' table=\"points\" (geom)")


@pytest.mark.slow
@pytest.mark.usefixtures("like_windows")
@pytest.mark.parametrize("suffix", ["gpkg", "shp", "fgb", "geojson"])
@pytest.mark.parametrize("on_worker", [False, True])
def test_a_destination_that_is_open_in_qgis_shows_the_new_rows(project, tmp_path, suffix, on_worker):
    path = tmp_path / f"out.{suffix}"
    shown = project.addMapLayer(opened(dbscan(layer_of([(0, 0), (1, 0)]), path)))
    assert column(shown) == [1, 1]
    if on_worker:
        log = Log()
        assert run_as_task("dbscan", {"INPUT": two_groups(), "EPS": 15, "MIN_SIZE": 2, "OUTPUT": str(path)}, log)[0], (
            str(log)
        )
    else:
        dbscan(two_groups(), path)
    assert labels(shown).tolist() == [1, 1, 1, 2, 2, -1]
    assert column(shown, "name") == list("abcdef")
    assert shown.featureCount() == 6
    assert shown.extent().xMaximum() == pytest.approx(500_900)
    if suffix == "gpkg":
        assert [item.label() for item in shown.renderer().categories()][1:] == ["Cluster 2 (2 points)", "Noise (1)"]


def test_an_open_destination_is_refreshed_while_a_neighbour_layer_holds_the_file(project, tmp_path):
    path = tmp_path / "all.gpkg"
    source = project.addMapLayer(QgsVectorLayer(saved(two_groups(), path, "points")))
    shown = project.addMapLayer(opened(dbscan(layer_of([(0, 0)]), f"{path}|layername=result")))
    shown.setRenderer(QgsSingleSymbolRenderer(QgsSymbol.defaultSymbol(shown.geometryType())))
    assert (column(shown), len(column(source, "name"))) == ([None], 6)
    dbscan(source, f"{path}|layername=result")
    assert (column(shown), column(shown, "name"), shown.featureCount()) == (TWO_GROUPS_IDS, list("abcdef"), 6)
    assert shown.renderer().type() == "singleSymbol"
    assert column(source, "name") == list("abcdef")


@pytest.mark.slow
@pytest.mark.usefixtures("like_windows")
def test_a_shapefile_that_another_program_holds_stays_whole(project, tmp_path):
    shown = project.addMapLayer(opened(dbscan(layer_of([(0, 0), (1, 0)]), tmp_path / "out.shp")))
    before = snapshot(tmp_path)
    with (tmp_path / "out.dbf").open("rb"), refused("open in another program"):
        dbscan(two_groups(), tmp_path / "out.shp")
    assert snapshot(tmp_path) == before
    assert column(shown) == [1, 1]


def test_a_destination_that_is_being_edited_is_refused(project, tmp_path):
    shown = project.addMapLayer(opened(dbscan(two_groups(), tmp_path / "out.gpkg")))
    shown.startEditing()
    with refused("being edited"):
        dbscan(two_groups(), tmp_path / "out.gpkg")
    shown.rollBack()
