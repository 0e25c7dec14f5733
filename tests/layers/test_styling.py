"""The result is ready to look at."""

import numpy as np
from scipy.spatial import cKDTree

from benchmarks.shapes import uniform
from scripts.headless import render

from ..support import dbscan, drawn_colors, labels, layer_of, legend, opened, run


def test_touching_clusters_differ_in_colour_with_a_short_legend(tmp_path):
    points = uniform(4000)
    result = run("kmeans", layer_of(points), tmp_path / "out.gpkg", CLUSTERS=120)
    ids, colors = labels(result), np.array([color.name() for color in drawn_colors(result)])
    one, other = cKDTree(points).query_pairs(100, output_type="ndarray").T
    assert ((ids[one] == ids[other]) == (colors[one] == colors[other])).all()
    assert legend(result) == ["120 clusters, in 9 colours that repeat"]


def test_noise_is_small_and_grey():
    for pairs in (2, 50):
        result = dbscan(layer_of([(100 * (i // 2), 0) for i in range(2 * pairs + 1)]))
        *clustered, noise = (color.name() for color in drawn_colors(result))
        assert noise == "#b0b0b0" not in clustered
        *others, size = (item.symbol().size() for item in opened(result).renderer().legendSymbolItems())
        assert size < min(others)


def test_noise_is_drawn_under_the_clusters():
    layer = opened(dbscan(layer_of([(0, 0), (0, 0), (-1e5, -1e5), (1e5, 1e5), (20, 0)])))
    layer.setLabelsEnabled(False)
    assert render([layer], 101, 101).pixelColor(50, 50).name() == "#0072b2"
