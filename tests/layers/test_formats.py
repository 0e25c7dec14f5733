"""Each format that an output may have gives back what went in, or the run is refused and changes nothing."""

import math
from pathlib import Path

import pytest
from osgeo import gdal, ogr
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsProcessingOutputLayerDefinition, QgsProcessingUtils
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from qgis_clustering.layers.write.formats import FORMATS, SUFFIXES

from ..support import (
    TWO_GROUPS_IDS,
    assert_valid_geopackage,
    column,
    dbscan,
    drawn_colors,
    layer_of,
    opened,
    refused,
    run_as_task,
    saved,
    shapes,
    snapshot,
    two_groups,
)
from .cases import CUSTOM_CRS, VALUES, CancelAt, field_of, geojson, layer_with, point, stored_rows, values_of

TOO_MUCH = {
    ".shp": {"tiny real", "huge real", "long text"},
    ".geojson": {"infinite"},
    ".xlsx": {"old date"},
    ".ods": {"tiny real"},
}
SHAPES = {
    "Point": "Point (500000.123456789 4600000.1)",
    "PointZM": "PointZM (500000 4600000 12.5 7)",
    "MultiPoint": "MultiPoint ((0 0),(1 1.1))",
    "LineStringZ": "LineStringZ (5 5 1, 0 0 2, 0 9.1 3)",
    "Polygon": "Polygon ((0 0, 9 0, 9 9.1, 0 0),(5 1, 8 4, 8 1, 5 1))",
    "MultiPolygon": "MultiPolygon (((0 0, 1 0, 1 1, 0 0)),((5 5, 5 6, 6 6, 5 5)))",
    "CompoundCurve": "CompoundCurve (CircularString (0 0, 1 1, 2 0))",
}
NO_SUCH_SHAPE = {
    ".shp": {"CompoundCurve"},
    ".geojson": {"PointZM", "CompoundCurve"},
    ".gml": {"PointZM"},
    ".parquet": {"PointZM", "CompoundCurve"},
}
DISTINCT = [suffix for suffix in SUFFIXES if suffix not in (".json", ".db", ".tsv")]


def destination(folder, suffix):
    if suffix in FORMATS and gdal.GetDriverByName(FORMATS[suffix].driver) is None:
        pytest.skip("this GDAL lacks the driver")
    return folder / f"out{suffix}"


def assert_same_value(stored, value):
    if isinstance(value, (QDate, QTime, QDateTime)):
        text = stored.replace("/", "-").replace(" ", "T").replace("+00:00", "Z").replace("+00", "Z")
        assert text.removesuffix(".000") == value.toString(Qt.DateFormat.ISODateWithMs).removesuffix(".000")
    elif isinstance(value, QByteArray):
        assert stored == value.data().hex()
    elif isinstance(value, float):
        assert float(stored) == pytest.approx(value, rel=1e-14, abs=0)
    elif isinstance(value, bool):
        assert str(stored).lower() in (str(value).lower(), str(int(value)))
    else:
        assert (int(stored) if isinstance(value, int) else stored) == value


@pytest.mark.slow
@pytest.mark.parametrize("suffix", DISTINCT)
def test_values_come_back_or_are_refused_by_name(tmp_path, suffix):
    path = destination(tmp_path, suffix)
    for kind in TOO_MUCH.get(suffix, ()):
        with refused(f"Cannot write to .*{field_of(kind)}.*Nothing was changed"):
            dbscan(layer_with([kind]), path)
        assert not snapshot(tmp_path)
    kinds = [kind for kind in VALUES if kind not in TOO_MUCH.get(suffix, ())]
    dbscan(layer_with(kinds), path)
    rows = stored_rows(path)
    for kind in kinds:
        for row, value in zip(rows, values_of(kind), strict=True):
            assert_same_value(row[field_of(kind)], value)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", DISTINCT)
@pytest.mark.parametrize("kind", SHAPES)
def test_geometry_comes_back_or_is_refused(tmp_path, suffix, kind):
    path, layer = destination(tmp_path, suffix), layer_of([SHAPES[kind]] * 2, kind=kind)
    if kind in NO_SUCH_SHAPE.get(suffix, ()):
        with refused("Cannot write to .*Nothing was changed"):
            dbscan(layer, path)
        return
    dbscan(layer, path)
    both = [QgsGeometry.fromWkt(wkt) for wkt in (stored_rows(path)[1]["shape"], SHAPES[kind])]
    for shape in both if suffix == ".shp" else ():  # which has its own order of rings
        shape.normalize()
    assert both[0].asWkt(8) == both[1].asWkt(8)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*(f"out{suffix}" for suffix in SUFFIXES), "OUT.SHP", "OUT.GPKG", "run_12:30.gpkg"])
def test_every_format_is_written_where_it_says_and_replaced(tmp_path, monkeypatch, name):
    destination(tmp_path, name[3:])
    monkeypatch.chdir(tmp_path)
    dbscan(layer_of([(0, 0)]), name)
    assert dbscan(two_groups(), name)["OUTPUT"] == name
    assert [row["CLUSTER_ID"] and int(row["CLUSTER_ID"]) for row in stored_rows(tmp_path / name)] == TWO_GROUPS_IDS
    assert len(list(tmp_path.iterdir())) == {".shp": 5, ".gml": 2}.get(name[3:].lower(), 1)


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".xlsx", ".ods", ".sqlite", ".gml", ".shp"])
def test_an_earlier_result_with_an_odd_name_is_known_as_ours(tmp_path, suffix):
    for _ in range(2):
        assert column(dbscan(two_groups(), tmp_path / f"2024 Bob's, v1.2 - итоги за весь прошлый год{suffix}"))


@pytest.mark.parametrize("suffix", ["tab", "mif", "dbf", "gpx", "dxf", "txt", "kml", "gdb", "geojsonl", "shp.zip"])
def test_any_other_format_is_refused_before_the_work(tmp_path, suffix):
    with refused("would not give back all that goes in. Choose one of .gpkg"):
        dbscan(two_groups(), tmp_path / f"out.{suffix}", log=CancelAt(0))


@pytest.mark.slow
@pytest.mark.parametrize("suffix", DISTINCT)
def test_a_row_without_geometry_gets_none(tmp_path, suffix):
    path, layer = destination(tmp_path, suffix), layer_of([None, (1, 2), "Point EMPTY", (3, 4)])
    if suffix == ".fgb" and int(gdal.VersionInfo()) < 3_070_000:
        pytest.skip("this GDAL drops the row, and the run is refused")
    dbscan(layer, path)
    assert [bool(row["shape"]) for row in stored_rows(path)] == [False, True, False, True]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [*DISTINCT, "temporary"])
def test_points_and_lines_in_one_layer_keep_their_heights_or_are_refused(tmp_path, suffix):
    line = {"type": "LineString", "coordinates": [[7, 47, 10], [9, 47, 30]]}
    source = geojson(tmp_path / "in.geojson", (point(8, 47, 5), {}), (line, {}))
    if suffix == "temporary":
        assert shapes(dbscan(source)) == shapes(source)
    elif suffix in (".shp", ".fgb", ".sqlite", ".gml", ".parquet"):
        with refused("Cannot write to .*Nothing was changed"):
            dbscan(source, destination(tmp_path, suffix))
    else:
        stored = stored_rows(Path(dbscan(source, destination(tmp_path, suffix))["OUTPUT"]))
        assert [QgsGeometry.fromWkt(row["shape"]).asWkb() for row in stored] == shapes(source)


def test_a_shapefile_with_numbers_in_exponent_form_can_be_written_as_one(tmp_path):
    source = Path(saved(layer_of([(0, 0)] * 2, fields=["area:double(18,11)"], rows=[[1], [2]]), tmp_path / "in.shp"))
    table, areas = source.with_suffix(".dbf"), [b"1.23456789012e-005", b"1.23456789012e+009"]
    for old, new in zip((b"1.00000000000", b"2.00000000000"), areas):
        table.write_bytes(table.read_bytes().replace(old.rjust(len(new)), new))
    assert column(dbscan(source, tmp_path / "out.shp"), "area") == pytest.approx(list(map(float, areas)), rel=1e-10)


def test_centres_in_a_spreadsheet_have_coordinates(tmp_path):
    dbscan(two_groups(), CENTERS=str(tmp_path / "centers.xlsx"))
    assert [(row["X"], row["Y"]) for row in stored_rows(tmp_path / "centers.xlsx")] == [
        (500_010, 46e5),
        (500_505, 46e5),
    ]


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".shp", ".fgb", ".sqlite", ".geojson", ".gml"])
def test_a_crs_without_a_code_is_kept_or_refused(tmp_path, suffix):
    layer = two_groups()
    layer.setCrs(QgsCoordinateReferenceSystem.fromProj(CUSTOM_CRS.format(44)))
    if suffix in (".geojson", ".gml"):
        with refused("cannot hold the layer's CRS"):
            dbscan(layer, tmp_path / f"out{suffix}")
    else:
        assert "+lon_0=44 " in opened(dbscan(layer, tmp_path / f"out{suffix}")).crs().toProj()


@pytest.mark.slow
@pytest.mark.parametrize("epochs", [(2020.5, 2010.0, math.nan), (math.nan, 2020.5, 2020.5)])
def test_each_layer_of_a_geopackage_keeps_its_own_epoch(tmp_path, epochs):
    path = tmp_path / "all.gpkg"
    for number, epoch in enumerate(epochs):
        layer, crs = layer_of([(10, 60)]), QgsCoordinateReferenceSystem("EPSG:9000")
        crs.setCoordinateEpoch(epoch)
        layer.setCrs(crs)
        dbscan(layer, f"{path}|layername=layer{number}")
    dataset = ogr.Open(str(path))
    stored = [dataset.GetLayer(f"layer{number}").GetSpatialRef().GetCoordinateEpoch() for number in range(3)]
    assert stored == [0 if math.isnan(epoch) else epoch for epoch in epochs]
    assert_valid_geopackage(path)


@pytest.mark.parametrize("suffix", [".shp", ".gml", ".sqlite", ".csv"])
def test_names_that_a_format_cannot_hold_stay_apart(tmp_path, suffix):
    names = [
        "population 2020",
        "population 2021",
        "населённый пункт",
        "населённость",
        "a:b",
        "ogc_fid",
        "geometry",
        "1",
    ]
    layer = layer_of([(0, 0)], fields=[f"{name.replace(':', '')}:string" for name in names], rows=["abcdefgh"])
    layer.dataProvider().renameAttributes({4: "a:b"})
    layer.updateFields()
    dbscan(layer, tmp_path / f"out{suffix}")
    assert set(stored_rows(tmp_path / f"out{suffix}")[0].values()) >= set("abcdefgh")


@pytest.mark.parametrize(("name", "suffix"), [("номер кластера", ".shp"), ("a:b", ".shp"), ("my cluster", ".gml")])
def test_the_style_works_with_a_name_that_the_format_changes(project, tmp_path, name, suffix):
    output = QgsProcessingOutputLayerDefinition(str(tmp_path / f"out{suffix}"), project)
    settings = {"INPUT": two_groups(), "EPS": 15, "MIN_SIZE": 2, "FIELD_NAME": name, "OUTPUT": output}
    _, results, context = run_as_task("dbscan", settings)
    colors = drawn_colors(QgsProcessingUtils.mapLayerFromString(results["OUTPUT"], context))
    assert len({color.name() for color in colors}) == 3


def test_spatialite_gives_back_every_kind_of_value(tmp_path):
    path = tmp_path / "db.sqlite"
    ogr.GetDriverByName("SQLite").CreateDataSource(str(path), ["SPATIALITE=YES", "INIT_WITH_EPSG=NO"]).Destroy()
    layer = layer_with(VALUES)
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
    result = dbscan(layer, f"spatialite://dbname='{path}' table=\"result\" (geom)")
    for kind in VALUES:
        for stored, value in zip(column(result, field_of(kind)), values_of(kind), strict=True):
            assert_same_value(stored, value)
