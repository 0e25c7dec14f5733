"""The bulk route gives what the general route gives, in a file that is a proper GeoPackage."""

import numpy as np
import pytest
from osgeo import ogr, osr
from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsRectangle,
    QgsVectorLayer,
)

from qgis_clustering.layers.read import source as source_module

from ..support import (
    TWO_GROUPS,
    TWO_GROUPS_IDS,
    assert_valid_geopackage,
    column,
    dbscan,
    layer_of,
    opened,
    plain,
    saved,
    sql,
    two_groups,
)
from .cases import CUSTOM_CRS, ODD_NAMES

FIELD_TYPES = [
    (ogr.OFTInteger, ogr.OFSTNone, [0, -7, 2**31 - 1]),
    (ogr.OFTInteger, ogr.OFSTBoolean, [0, 1]),
    (ogr.OFTInteger, ogr.OFSTInt16, [-3, 32767]),
    (ogr.OFTInteger64, ogr.OFSTNone, [2**53 + 1, -1]),
    (ogr.OFTReal, ogr.OFSTNone, [0.1, 1 / 3, -2.0, 1e8]),
    (ogr.OFTReal, ogr.OFSTFloat32, [0.5, -8.25]),
    (ogr.OFTString, ogr.OFSTNone, ["00501", "NA", "two\nlines", *ODD_NAMES]),
    (ogr.OFTDate, ogr.OFSTNone, ["2020-02-29", "1854-09-02"]),
]
NOT_IN_SHAPEFILES = [
    (ogr.OFTString, ogr.OFSTNone, ["", " "]),
    (ogr.OFTDateTime, ogr.OFSTNone, ["2020-01-02T03:04:05.678Z", "1999-12-31T23:59:59Z"]),
]
ONLY_IN_GEOPACKAGES = [(ogr.OFTBinary, ogr.OFSTNone, ["00FF10", "47"]), (ogr.OFTString, ogr.OFSTJSON, ['{"a":[1,2]}'])]
DRIVERS = {"gpkg": "GPKG", "shp": "ESRI Shapefile", "geojson": "GeoJSON"}


def random_file(path, random):
    kind = path.suffix[1:]
    crs = osr.SpatialReference()
    crs.SetFromUserInput(CUSTOM_CRS.format(44) if kind == "gpkg" and random.rand() < 0.4 else "EPSG:32638")
    dimensions = random.choice(["", "Z"] if kind == "geojson" else ["", "Z", "M", "ZM"])
    options = {
        "gpkg": [
            f"FID={random.choice(['fid', 'id'])}",
            "GEOMETRY_NAME=shape",
            f"SPATIAL_INDEX={random.choice(['YES', 'NO'])}",
        ],
        "shp": ["ENCODING=UTF-8"],
    }
    file = ogr.GetDriverByName(DRIVERS[kind]).CreateDataSource(str(path))
    wkb_type = {"": ogr.wkbPoint, "Z": ogr.wkbPoint25D, "M": ogr.wkbPointM, "ZM": ogr.wkbPointZM}[dimensions]
    layer = file.CreateLayer("it's a layer", crs, wkb_type, options.get(kind, []))
    types = (
        FIELD_TYPES
        + NOT_IN_SHAPEFILES * (kind != "shp")
        + ONLY_IN_GEOPACKAGES[: random.randint(1, 3) * (kind == "gpkg")]
    )
    types = [types[i] for i in random.permutation(len(types))]
    names = random.permutation([*ODD_NAMES, "CLUSTER_ID", "select", "a b", "Column1", "rowid"])
    for number, (field_type, subtype, _) in enumerate(types):
        field = ogr.FieldDefn(f"f{number}" if kind == "shp" else str(names[number]), field_type)
        field.SetSubType(subtype)
        layer.CreateField(field)
    layer.StartTransaction()
    rows = int(random.choice([3, 60, 700]))
    for fid in np.cumsum(random.randint(1, 4, rows)).tolist():
        feature = ogr.Feature(layer.GetLayerDefn())
        if kind == "gpkg":
            feature.SetFID(fid)
        for number, (field_type, _, values) in enumerate(types):
            if random.rand() < 0.8:
                setter = feature.SetFieldBinaryFromHexString if field_type == ogr.OFTBinary else feature.SetField
                setter(number, values[random.randint(len(values))])
        if random.rand() < 0.9:
            numbers = [*(random.uniform(0, 300, 2) + np.array([500_000, 4_600_000])), *random.rand(len(dimensions))]
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT {dimensions} ({' '.join(map(str, numbers))})"))
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    if kind in ("gpkg", "shp"):
        layer.DeleteFeature(layer.GetNextFeature().GetFID())


def contents(result):
    layer = opened(result)
    rows = [
        (row.id(), [plain(value) for value in row.attributes()], row.geometry().asWkb()) for row in layer.getFeatures()
    ]
    fields = [(field.name(), field.typeName(), field.length()) for field in layer.fields()]
    return fields, layer.wkbType(), layer.crs(), layer.extent(), layer.featureCount(), *rows


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("kind", DRIVERS)
def test_the_bulk_and_general_routes_give_the_same_output(tmp_path, monkeypatch, kind, seed):
    path = tmp_path / f"in.{kind}"
    random_file(path, np.random.RandomState(seed))
    original = opened(path)
    general = dbscan(QgsProcessingFeatureSourceDefinition(str(path), False, 10**9), tmp_path / "general.gpkg")
    if not any(field.typeName() == "JSON" for field in original.fields()):
        monkeypatch.delattr(source_module.Source, "batches")  # so that this run can only be in bulk
    bulk = dbscan(path, tmp_path / "bulk.gpkg")

    for one, other in zip(contents(bulk), contents(general), strict=True):
        assert one == other
    assert_valid_geopackage(tmp_path / "bulk.gpkg")
    assert_valid_geopackage(tmp_path / "general.gpkg")
    result = opened(bulk)
    assert result.crs() == original.crs()
    first = result.fields().count() - 3 - original.fields().count()
    for before, after in zip(original.getFeatures(), result.getFeatures(), strict=True):
        assert after.geometry().asWkb() == before.geometry().asWkb()
        for old, new in zip(before.attributes(), after.attributes()[first:]):
            assert plain(new) == plain(old) or (old, new) == ({"a": [1, 2]}, '{"a":[1,2]}')


@pytest.mark.slow
@pytest.mark.parametrize("share", [0, 0.1, 0.6, 1])
def test_a_selection_is_read_in_bulk_with_its_own_values(tmp_path, monkeypatch, project, share):
    random = np.random.RandomState(0)
    points, weights = random.uniform(0, 900, (5000, 2)) + TWO_GROUPS[0], random.randint(4, size=(5000, 1)).tolist()
    path = saved(layer_of(points, fields=["w:integer"], rows=weights), tmp_path / "in.gpkg")
    layer = project.addMapLayer(opened(path))
    chosen = (np.flatnonzero(random.rand(5000) < share) + 1).tolist()
    layer.selectByIds(chosen)
    general = dbscan(
        f"{layer.source()}|subset=fid IN ({','.join(map(str, [0, *chosen]))})",
        tmp_path / "general.gpkg",
        WEIGHT_FIELD="w",
    )
    monkeypatch.delattr(source_module.Source, "batches")
    bulk = dbscan(QgsProcessingFeatureSourceDefinition(layer.id(), True), tmp_path / "bulk.gpkg", WEIGHT_FIELD="w")

    assert column(bulk, "fid") == chosen
    assert contents(bulk) == contents(general)
    assert_valid_geopackage(tmp_path / "bulk.gpkg")


@pytest.mark.slow
@pytest.mark.parametrize("n", [1, 51, 52, 2601, 2602, 70_000])
def test_the_spatial_index_finds_every_point_and_follows_edits(tmp_path, n):
    points = np.random.RandomState(n).uniform(-5e4, 5e4, (n, 2)) + np.array([500_000, 0])
    dbscan(saved(layer_of(points), tmp_path / "in.gpkg"), tmp_path / "out.gpkg")
    layer = opened(tmp_path / "out.gpkg")
    assert layer.featureCount() == n
    assert layer.extent().toString(6) == QgsRectangle(*points.min(axis=0), *points.max(axis=0)).toString(6)
    boxes = np.array(sql(tmp_path / "out.gpkg", "SELECT minx, miny, maxx, maxy FROM rtree_out_geom ORDER BY id"))
    assert ((boxes[:, :2] <= points) & (points <= boxes[:, 2:]) & (boxes[:, 2:] - boxes[:, :2] < 1)).all()

    def found(*box):
        return sorted(row.id() for row in layer.getFeatures(QgsFeatureRequest(QgsRectangle(*box))))

    inside = ((points > (480_000, -9000)) & (points < (510_000, 20_000))).all(axis=1)
    assert found(480_000, -9000, 510_000, 20_000) == (np.flatnonzero(inside) + 1).tolist()
    added = QgsFeature(layer.fields())
    added.setGeometry(QgsGeometry.fromWkt("Point (1 1)"))
    layer.startEditing()
    layer.addFeature(added)
    layer.changeGeometry(1, QgsGeometry.fromWkt("Point (2 2)"))
    layer.deleteFeatures(list(range(2, min(n, 200))))
    assert layer.commitChanges()
    assert found(0, 0, 3, 3) == [1, n + 1]
    assert sql(tmp_path / "out.gpkg", "SELECT rtreecheck('rtree_out_geom')") == [("ok",)]
    assert layer.featureCount() == n + 1 - len(range(2, min(n, 200)))


@pytest.mark.slow
def test_a_crs_gets_its_own_number_among_those_of_the_destination(tmp_path):
    path = tmp_path / "all.gpkg"
    for name, crs in (("first", 10), ("second", 44), ("third", 44), ("height", None)):
        layer = layer_of([(10, 60), (10.0001, 60)], "EPSG:4979") if crs is None else two_groups()
        if crs:
            layer.setCrs(type(layer.crs()).fromProj(CUSTOM_CRS.format(crs)))
        result = opened(dbscan(layer, f"{path}|layername={name}"))
        assert f"+lon_0={crs} " in result.crs().toProj() if crs else result.crs().authid() == "EPSG:4979"
        del result
    assert_valid_geopackage(path)
    numbers = [number for (number,) in sql(path, "SELECT srs_id FROM gpkg_geometry_columns ORDER BY table_name")]
    assert numbers[0] != numbers[2] == numbers[3]
    result = dbscan(f"{path}|layername=second", tmp_path / "out.gpkg")
    assert column(result) == TWO_GROUPS_IDS
    assert_valid_geopackage(tmp_path / "out.gpkg")


def test_a_view_can_be_the_input(tmp_path):
    path = tmp_path / "in.gpkg"
    saved(two_groups(), path, "points")
    sql(path, "CREATE VIEW some AS SELECT fid, geom, name FROM points WHERE name > 'b' ORDER BY name DESC")
    sql(path, "INSERT INTO gpkg_contents (table_name, data_type, srs_id) VALUES ('some', 'features', 32638)")
    sql(path, "INSERT INTO gpkg_geometry_columns VALUES ('some', 'geom', 'POINT', 32638, 0, 0)")
    result = dbscan(f"{path}|layername=some", tmp_path / "out.gpkg")
    assert list(zip(column(result, "name"), column(result))) == [("f", None), ("e", 1), ("d", 1), ("c", None)]


def test_the_output_holds_nothing_but_the_rows_asked_for(tmp_path):
    source, output = tmp_path / "in.gpkg", tmp_path / "out.gpkg"
    names = ["kept", "kept", "SECRET-deleted", "SECRET-filtered"]
    saved(layer_of([(0, 0)] * 4, fields=["name:string"], rows=[[name] for name in names]), source, "points")
    saved(layer_of([(0, 0)], fields=["name:string"], rows=[["SECRET-other"]]), source, "other")
    dbscan(layer_of([(0, 0)] * 3000, fields=["name:string"], rows=[["SECRET-earlier"]] * 3000), output)
    points = QgsVectorLayer(f"{source}|layername=points")
    assert points.dataProvider().deleteFeatures([3])

    dbscan(f"{source}|layername=points|subset=name = 'kept'", output)
    assert b"SECRET" not in output.read_bytes()
    dbscan(f"{source}|layername=points", output)
    assert output.read_bytes().count(b"SECRET") == output.read_bytes().count(b"SECRET-filtered") == 1
    assert sorted(sql(output, "SELECT table_name FROM gpkg_contents")) == [("layer_styles",), ("out",)]
