"""The result is ready to look at."""

import numpy as np
from qgis.core import QgsRenderContext
from scipy.spatial import cKDTree

from benchmarks.shapes import uniform
from scripts.headless import render

from ..support import dbscan, labels, layer_of, opened, run


def symbols(result):
    """The colour and size in which each row is drawn."""
    layer, context = opened(result), QgsRenderContext()
    renderer, drawn = layer.renderer(), []
    renderer.startRender(context, layer.fields())
    for feature in layer.getFeatures():
        context.expressionContext().setFeature(feature)
        symbol = renderer.symbolForFeature(feature, context)
        drawn.append((symbol.color().name(), symbol.size()))
    renderer.stopRender(context)
    return drawn


def test_touching_clusters_differ_in_colour_with_a_short_legend(tmp_path):
    points = uniform(4000)
    result = run("kmeans", layer_of(points), tmp_path / "out.gpkg", CLUSTERS=120)
    ids, colors = labels(result), np.array([color for color, _ in symbols(result)])
    one, other = cKDTree(points).query_pairs(100, output_type="ndarray").T
    assert ((ids[one] == ids[other]) == (colors[one] == colors[other])).all()
    layer = opened(result)
    assert len(layer.renderer().categories()) == 9


def test_noise_is_small_and_grey():
    for pairs in (2, 40):
        *clustered, (color, size) = symbols(dbscan(layer_of([(100 * (i // 2), 0) for i in range(2 * pairs + 1)])))
        assert color == "#b0b0b0"
        assert all(other_color != color and other_size > size for other_color, other_size in clustered)


def test_noise_is_drawn_under_the_clusters():
    image = render([opened(dbscan(layer_of([(0, 0), (0, 0), (-1e5, -1e5), (1e5, 1e5), (20, 0)])))], 101, 101)
    assert image.pixelColor(50, 50).name() == "#0072b2"
