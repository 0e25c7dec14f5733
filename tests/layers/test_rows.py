"""Every row comes out, whatever its geometry, and the input is read as the user sees it."""

import math

import numpy as np
import pytest
from osgeo import ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
    QgsWkbTypes,
)

from qgis_clustering.layers.write.output import make_field

from ..support import (
    TWO_GROUPS,
    TWO_GROUPS_IDS,
    assert_valid_geopackage,
    column,
    dbscan,
    layer_of,
    opened,
    run,
    saved,
    shapes,
    two_groups,
)


@pytest.fixture(params=["temporary", "gpkg"])
def output(request, tmp_path):
    yield "TEMPORARY_OUTPUT" if request.param == "temporary" else tmp_path / "out.gpkg"
    if request.param == "gpkg":
        assert_valid_geopackage(tmp_path / "out.gpkg")


@pytest.fixture
def file_layer(project, tmp_path):
    return project.addMapLayer(QgsVectorLayer(saved(two_groups(), tmp_path / "in.gpkg"), "in"))


def test_rows_without_a_location_get_null_and_affect_no_others(output):
    nowhere = [None, "Point EMPTY", (math.nan, math.nan), (math.inf, 1), (1, math.nan)]
    result = dbscan(layer_of([*nowhere, *TWO_GROUPS]), output)
    assert column(result) == [None] * 5 + TWO_GROUPS_IDS
    assert column(result, "CLUSTER_ROLE") == [None] * 5 + ["core"] * 5 + ["noise"]
    assert result["NUM_NOISE"] == 1
    assert result["log"].count("without a location") == 1
    assert "left out: 5." in result["log"]
    assert shapes(result)[0] == b""


@pytest.mark.slow
@pytest.mark.parametrize(("suffix", "driver"), [("gpkg", "GPKG"), ("shp", "ESRI Shapefile"), ("csv", "CSV")])
@pytest.mark.parametrize("subset", ["", "n IS NOT NULL"])
def test_empty_points_in_a_file_are_not_at_the_origin(tmp_path, output, suffix, driver, subset):
    path = tmp_path / f"in.{suffix}"
    file = ogr.GetDriverByName(driver).CreateDataSource(str(path))
    table = file.CreateLayer("points", None, ogr.wkbPoint, ["GEOMETRY=AS_WKT"] * (suffix == "csv"))
    table.CreateField(ogr.FieldDefn("n", ogr.OFTInteger))
    for wkt in ("POINT EMPTY", "POINT EMPTY", None, "POINT (0 0)", "POINT (900 0)", "POINT (901 0)"):
        feature = ogr.Feature(table.GetLayerDefn())
        feature.SetField(0, 1)
        feature.SetGeometry(wkt and ogr.CreateGeometryFromWkt(wkt))
        table.CreateFeature(feature)
    del feature, table, file
    layer = QgsVectorLayer(str(path))
    layer.setSubsetString(subset)
    assert column(dbscan(layer, output, DISTANCE="layer"), "CLUSTER_ROLE") == [
        None,
        None,
        None,
        "noise",
        "core",
        "core",
    ]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "template"),
    [
        ("PointZ", "PointZ ({x} 0 {far})"),
        ("PointM", "PointM ({x} 0 {far})"),
        ("PointZM", "PointZM ({x} 0 {far} 7)"),
        ("MultiPoint", "MultiPoint (({x} -{far}), ({x} {far}))"),
        ("LineString", "LineString ({x} -{far}, {x} {far})"),
        ("Polygon", "Polygon (({west} -{far}, {east} -{far}, {east} {far}, {west} {far}, {west} -{far}))"),
        ("Polygon", "Polygon (({west} -{far}, {east} {far}, {east} -{far}, {west} {far}, {west} -{far}))"),  # a bow tie
    ],
)
@pytest.mark.parametrize("in_file", [False, True])
def test_any_shape_is_clustered_at_its_centroid_and_kept(tmp_path, output, kind, template, in_file):
    wkts = [template.format(x=x, west=x - 2, east=x + 2, far=100 * (i + 1)) for i, (x, _) in enumerate(TWO_GROUPS)]
    layer = layer_of(wkts, kind=kind)
    result = dbscan(saved(layer, tmp_path / "in.gpkg") if in_file else layer, output)
    assert column(result) == TWO_GROUPS_IDS
    assert shapes(result) == shapes(layer)
    assert opened(result).wkbType() == layer.wkbType()


def test_a_shape_cut_by_the_antimeridian_lies_there():
    wkts = ["MultiPoint ((179.99 -17), (-179.99 -17))", "MultiPoint ((180 -17))", "MultiPoint ((0 -17))"]
    assert column(dbscan(layer_of(wkts, "EPSG:4326", "MultiPoint"))) == [1, 1, None]


@pytest.mark.parametrize(
    ("second", "kind"),
    [
        ('{"type": "MultiPoint", "coordinates": [[10, 60]]}', QgsWkbTypes.Type.MultiPoint),
        ('{"type": "LineString", "coordinates": [[9, 60], [11, 60]]}', None),
    ],
)
def test_a_file_of_mixed_shapes_keeps_them_all(tmp_path, second, kind):
    geometries = ['{"type": "Point", "coordinates": [10, 60]}', second]
    features = ",".join(f'{{"type": "Feature", "properties": {{}}, "geometry": {shape}}}' for shape in geometries)
    (tmp_path / "in.geojson").write_text(f'{{"type": "FeatureCollection", "features": [{features}]}}')
    result = dbscan(tmp_path / "in.geojson", tmp_path / "out.gpkg")
    assert column(result) == [1, 1]
    assert kind is None or opened(result).wkbType() == kind
    assert_valid_geopackage(tmp_path / "out.gpkg")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "points", "parameters", "ids", "message"),
    [
        ("dbscan", [], {"EPS": 1}, [], "no points"),
        ("kmeans", [], {}, [], "no points"),
        ("kmeans", [None], {}, [None], "no points"),
        ("dbscan", TWO_GROUPS[:1], {"EPS": 1, "MIN_SIZE": 1}, [1], "only one cluster"),
        ("dbscan", TWO_GROUPS, {"EPS": 1e4, "MIN_SIZE": 7}, [None] * 6, "Every point is noise. Raise the search"),
        ("kmeans", TWO_GROUPS[:1] * 3 + TWO_GROUPS[3:4], {"CLUSTERS": 3}, [1, 1, 1, 2], "allow only 2"),
    ],
)
def test_too_few_points_give_a_valid_result_and_a_plain_message(output, tool, points, parameters, ids, message):
    result = run(tool, layer_of(points), output, **parameters)
    assert column(result) == ids
    assert message in result["log"]


def test_an_empty_file_gives_an_empty_result(tmp_path, output):
    assert column(dbscan(saved(layer_of([]), tmp_path / "in.gpkg"), output)) == []


def test_a_contested_border_point_takes_the_same_side_in_any_row_order():
    points = np.array([(0, 0), (-1, 0), (-1, 0.1), (-1, -0.1), (1, 0), (2, 0), (3, 0), (3, 0.1), (3, -0.1)])
    for seed in range(8):
        order = np.random.RandomState(seed).permutation(9)
        ids = column(dbscan(layer_of(points[order]), EPS=1.01, MIN_SIZE=5))
        assert [ids[row] for row in np.argsort(order)] == [1, 1, 1, 1, 1, 2, 2, 2, 2]


def test_a_selection_is_all_that_is_read(file_layer, output):
    file_layer.selectByIds([6, 1, 4, 5])
    result = dbscan(QgsProcessingFeatureSourceDefinition(file_layer.id(), True), output)
    assert list(zip(column(result, "name"), column(result))) == [("a", None), ("d", 1), ("e", 1), ("f", None)]


def test_a_selection_keeps_the_order_of_the_layer(project, output):
    layer = project.addMapLayer(
        layer_of([(i, 0) for i in range(300)], fields=["n:integer"], rows=[[i] for i in range(300)])
    )
    layer.selectByExpression("n % 3 = 0")
    assert column(dbscan(QgsProcessingFeatureSourceDefinition(layer.id(), True), output), "n") == list(range(0, 300, 3))


def test_a_selection_is_ignored_unless_it_is_asked_for(file_layer, output):
    file_layer.selectByIds([1])
    assert column(dbscan(QgsProcessingFeatureSourceDefinition(file_layer.id(), False), output)) == TWO_GROUPS_IDS


def test_a_feature_limit_is_obeyed(tmp_path, output):
    assert column(
        dbscan(QgsProcessingFeatureSourceDefinition(saved(two_groups(), tmp_path / "in.gpkg"), False, 2), output)
    ) == [1, 1]


def test_a_filter_is_obeyed(file_layer, output):
    assert column(dbscan(file_layer.source() + "|subset=name != 'b'", output)) == [None, None, 1, 1, None]
    file_layer.setSubsetString("name > 'c'")
    assert column(
        dbscan(file_layer, output if isinstance(output, str) else output.with_name("2.gpkg")), "name"
    ) == list("def")


def test_unsaved_edits_are_seen(file_layer, output):
    file_layer.startEditing()
    file_layer.deleteFeature(1)
    file_layer.changeGeometry(6, QgsGeometry.fromWkt("Point (500520 4600000)"))
    added = QgsFeature(file_layer.fields())
    added.setAttributes([file_layer.dataProvider().defaultValueClause(0), "new"])
    added.setGeometry(QgsGeometry.fromWkt("Point (500530 4600000)"))
    file_layer.addFeature(added)
    result = dbscan(file_layer, output)
    assert dict(zip(column(result, "name"), column(result))) == {"b": 2, "c": 2, "d": 1, "e": 1, "f": 1, "new": 1}
    assert dict(zip(column(result, "name"), column(result, "fid")))["f"] == 6
    file_layer.rollBack()


def test_joined_and_virtual_fields_come_out(project, file_layer, output):
    lookup = project.addMapLayer(
        layer_of([None], kind="None", fields=["name:string", "extra:integer"], rows=[("b", 7)])
    )
    join = QgsVectorLayerJoinInfo()
    join.setJoinLayer(lookup)
    join.setJoinFieldName("name")
    join.setTargetFieldName("name")
    join.setPrefix("")
    file_layer.addJoin(join)
    file_layer.addExpressionField("upper(name)", make_field("loud", str))
    result = dbscan(file_layer, output)
    assert column(result, "extra") == [None, 7, None, None, None, None]
    assert column(result, "loud") == list("ABCDEF")


def test_an_overridden_crs_is_used(file_layer, output):
    file_layer.setCrs(QgsCoordinateReferenceSystem("EPSG:2263"))  # feet, so that 10 units are 3 m
    result = dbscan(file_layer, output, EPS=4)
    assert column(result) == TWO_GROUPS_IDS
    assert opened(result).crs().authid() == "EPSG:2263"


@pytest.mark.slow
@pytest.mark.parametrize("which", ["layerid=1", "layername=second"])
def test_the_named_layer_of_a_file_is_read(tmp_path, output, which):
    saved(layer_of(TWO_GROUPS[:2]), tmp_path / "in.gpkg", "first")
    saved(two_groups(), tmp_path / "in.gpkg", "second")
    assert column(dbscan(f"{tmp_path / 'in.gpkg'}|{which}", output)) == TWO_GROUPS_IDS


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["memory", "gpkg", "shp"])
@pytest.mark.parametrize(
    ("selected", "limit", "expression", "names"),
    [([], -1, "", ""), ([5, 2, 3], -1, "", "bce"), ([5, 2, 3], 2, "", "bc"), ([5, 2, 3], -1, "name != 'c'", "be")],
)
def test_a_selection_goes_together_with_a_limit_and_a_filter(
    tmp_path, project, kind, selected, limit, expression, names
):
    layer = project.addMapLayer(
        two_groups() if kind == "memory" else opened(saved(two_groups(), tmp_path / f"a.{kind}"))
    )
    layer.selectByIds([number - (kind == "shp") for number in selected])
    source = QgsProcessingFeatureSourceDefinition(layer.id(), True, limit)
    if expression:
        if not hasattr(source, "filterExpression"):
            pytest.skip("Filters came with QGIS 3.32")
        source.filterExpression = expression
    assert "".join(column(dbscan(source), "name")) == names
