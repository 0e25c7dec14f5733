"""The thinning tool, and what its style draws at each scale."""

import numpy as np
import pytest
from pyproj import Geod
from qgis.core import (
    QgsExpressionContextUtils,
    QgsRenderContext,
    QgsSymbolLayer,
)

from qgis_clustering.core.centers.thinning import thin

from ..shared import shared_path
from ..support import column, layer_of, opened, refused, run, snapshot


def towns(people=("9", "500", None, "20", "7")):
    points = [(500_000, 0), (500_100, 0), (510_000, 0), (500_100, 0), None]
    return layer_of(points, fields=["people:string"], rows=[[count] for count in people])


def drawn(layer, scale):
    """The text on each marker that the layer's own style draws, by row."""
    context, renderer, texts = QgsRenderContext(), layer.renderer().clone(), {}
    scope = QgsExpressionContextUtils.layerScope(layer)
    scope.setVariable("map_scale", scale)
    context.expressionContext().appendScope(scope)
    renderer.startRender(context, layer.fields())
    for row, feature in enumerate(layer.getFeatures()):
        context.expressionContext().setFeature(feature)
        for symbol in renderer.symbolsForFeature(feature, context):
            properties = symbol.symbolLayer(symbol.symbolLayerCount() - 1).dataDefinedProperties()
            texts[row] = properties.value(QgsSymbolLayer.Property.PropertyCharacter, context.expressionContext(), "")
    renderer.stopRender(context)
    return texts


def test_each_row_gets_its_scale_and_its_counts():
    result = run("thin", towns(), PRIORITY_FIELD="people")
    assert column(result, "MAX_SCALE") == [10_000, 10**12, 1_000_000, 0, None]
    assert column(result, "COUNTS") == ["1", "4,3,3,3,3,3,3,3,3,2", "1", None, None]
    assert result["NUM_NEVER_SHOWN"] == 1


def test_a_rank_puts_the_lowest_first_and_counts_can_be_left_out():
    result = run("thin", towns(), PRIORITY_FIELD="people", LOWEST_FIRST=True, LABEL_COUNTS=False)
    assert column(result, "MAX_SCALE") == [10**12, 0, 1_000_000, 10_000, None]
    assert "COUNTS" not in opened(result).fields().names()
    assert drawn(opened(result), 50_000) == {0: "", 2: ""}


@pytest.mark.parametrize("destination", ["TEMPORARY_OUTPUT", "out.gpkg"])
def test_the_style_draws_the_markers_of_each_scale_with_their_counts(destination, tmp_path):
    points = np.random.RandomState(0).normal(0, 300, (150, 2)).round(-1) + np.array([500_000, 0])
    output = tmp_path / destination if "." in destination else destination
    layer, found = opened(run("thin", layer_of(points), output, DISTANCE="layer")), thin(points, spacing=8)
    for scale in (1, 900, 2500, 2500.000001, 2501, 24_000, 100_000, 1e9):
        counts = found.counts(round(scale)).tolist()
        assert drawn(layer, scale) == {
            row: str(count) if count > 1 else " " for row, count in enumerate(counts) if count
        }


@pytest.mark.parametrize("shapes", [[], [None], ["POLYGON((0 0,1 0,1 1,0 0))"] * 2], ids=len)
def test_degenerate_input_and_polygons_give_a_valid_result(shapes):
    layer = opened(run("thin", layer_of(shapes, kind="Polygon" if len(shapes) == 2 else "Point")))
    assert layer.featureCount() == len(shapes)
    assert list(drawn(layer, 1000)) == [0] * (len(shapes) == 2)


@pytest.mark.parametrize(("values", "words"), [({"SPACING": 0}, "SPACING"), ({"PRIORITY_FIELD": "people"}, "people")])
def test_bad_values_are_refused_by_name_with_nothing_written(values, words, tmp_path):
    with refused(words):
        run("thin", towns(["many", "few", "some", "9", "1"]), tmp_path / "out.gpkg", **values)
    assert snapshot(tmp_path) == {}


@pytest.mark.slow
def test_postcodes_have_room_on_the_ellipsoid():
    layer = opened(run("thin", shared_path("data/real/zipcodes.csv")))
    places = np.array([tuple(row.geometry().asPoint()) for row in layer.getFeatures("MAX_SCALE >= 25000000")])
    one, other = np.triu_indices(len(places), 1)
    assert len(places) > 100
    assert Geod(ellps="WGS84").inv(*places[one].T, *places[other].T)[2].min() >= 200_000 * 0.9999
