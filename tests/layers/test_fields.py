"""Values stay in their columns, and names stay text."""

import pytest

from ..support import (
    TWO_GROUPS,
    TWO_GROUPS_IDS,
    assert_valid_geopackage,
    column,
    dbscan,
    drawn_colors,
    layer_of,
    opened,
    refused,
    saved,
    two_groups,
)
from .cases import ODD_NAMES


@pytest.mark.parametrize("name", ["CLUSTER_ID", "cluster_id"])
def test_the_new_result_takes_the_name_and_the_old_column_is_kept(name):
    layer = layer_of(TWO_GROUPS, fields=[f"{name}:string", "OLD_CLUSTER_ID:string"], rows=zip_rows("abcdef", "uvwxyz"))
    result = dbscan(layer)
    assert column(result) == TWO_GROUPS_IDS
    assert column(result, f"OLD_{name}_2") == list("abcdef")
    assert column(result, "OLD_CLUSTER_ID") == list("uvwxyz")
    assert f"kept as OLD_{name}_2" in result["log"]


def zip_rows(*columns):
    return list(zip(*columns))


def test_a_shapefile_result_can_be_clustered_again(tmp_path):
    again = dbscan(dbscan(two_groups(), tmp_path / "1.shp")["OUTPUT"], tmp_path / "2.shp", EPS=1000)
    assert column(again) == [1] * 6
    assert column(again, "CLUSTER_SI") == [6] * 6
    assert column(again, "OLD_CLUSTE") == TWO_GROUPS_IDS


@pytest.mark.parametrize(("kind", "value"), [("string(0)", "ჰ" * 100), ("string(0)", "x" * 300), ("double", 1e40)])
def test_a_value_that_a_shapefile_cannot_hold_is_refused(tmp_path, kind, value):
    layer = layer_of([(0, 0)], fields=[f"note:{kind}"], rows=[[value]])
    with refused("Cannot write to .*note"):
        dbscan(layer, tmp_path / "out.shp")
    assert column(dbscan(layer, tmp_path / "out.gpkg"), "note") == [value]


def test_new_fields_that_share_a_name_are_refused():
    with refused("Each new field needs a name of its own"):
        dbscan(two_groups(), FIELD_NAME="n", SIZE_FIELD_NAME="N")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "values"),
    [
        ("integer", [1, 1, 2, 2, 3, 3]),
        ("integer", [6, 5, 4, 3, 2, 1]),
        ("integer", [None, 2, 3, 4, 5, -1]),
        ("integer", [0, 10, 20, 30, 40, 50]),
        ("string", list("abcdef")),
        ("string", list("123456")),
        ("double", [1.5, 2.5, 3, 4, 5, 6]),
        ("double", [1.0, 2, 3, 4, 5, 6]),
    ],
)
@pytest.mark.parametrize("name", ["fid", "FID"])
@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("through", [None, "fgb"])
def test_any_fid_column_keeps_its_values_in_a_geopackage(tmp_path, kind, values, name, first, through):
    order = slice(None, None, 1 if first else -1)
    layer = layer_of(
        TWO_GROUPS, fields=[f"{name}:{kind}", "name:string"][order], rows=zip_rows(*[values, "abcdef"][order])
    )
    source = saved(layer, tmp_path / f"in.{through}", options=["SPATIAL_INDEX=NO"]) if through else layer
    result = dbscan(source, tmp_path / "out.gpkg")
    assert column(result, name) == values
    assert column(result, "name") == list("abcdef")
    assert column(result) == TWO_GROUPS_IDS


def test_fields_that_differ_only_in_case_are_both_kept(tmp_path):
    layer = layer_of(TWO_GROUPS, fields=["name:string", "NAME:string"], rows=zip_rows("abcdef", "ABCDEF"))
    result = dbscan(layer, tmp_path / "out.gpkg")
    assert (column(result, "name"), column(result, "NAME_2")) == (list("abcdef"), list("ABCDEF"))


@pytest.mark.slow
@pytest.mark.parametrize("odd", [*ODD_NAMES, "fid"])
@pytest.mark.parametrize("clusters", [2, 30])
def test_odd_names_stay_text_in_sql_and_styles(tmp_path, odd, clusters):
    points = [(1000 * (i // 2), 0) for i in range(2 * clusters)]
    layer = layer_of(points, fields=["note:string"], rows=[[odd]] * len(points))
    table = f"of {odd}"
    for _ in range(2):  # the second run replaces the first inside the file
        result = opened(dbscan(layer, f"{tmp_path / 'out.gpkg'}|layername={table}", FIELD_NAME=odd))
    assert column(result, "note") == [odd] * len(points)
    assert column(result, odd) == [1 + i // 2 for i in range(len(points))]
    assert len({color.name() for color in drawn_colors(result)}) == min(clusters, 9)
    if '"' not in odd and "'" not in odd:  # which GDAL's validator does not escape
        assert_valid_geopackage(tmp_path / "out.gpkg")


@pytest.mark.slow
@pytest.mark.parametrize("output", ["out.gpkg", "out.geojson", "out.fgb", "out.shp", "out.csv"])
def test_lists_and_maps_survive(tmp_path, output):
    feature = '{"type": "Feature", "geometry": {"type": "Point", "coordinates": [1, 2]}, "properties": %s}'
    properties = '{"tags": ["a", "b"], "sizes": [1, 2], "more": {"k": "v"}, "last": 5}'
    (tmp_path / "in.geojson").write_text('{"type": "FeatureCollection", "features": [%s]}' % (feature % properties))
    result = dbscan(tmp_path / "in.geojson", tmp_path / output)
    assert column(result, "tags")[0] in (["a", "b"], '["a","b"]')
    assert column(result, "sizes")[0] in ([1, 2], "[1,2]")
    assert column(result, "more")[0] in ({"k": "v"}, '{"k":"v"}')
    assert int(column(result, "last")[0]) == 5
