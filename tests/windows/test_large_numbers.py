"""Inputs so large that a product of two counts or indices overflows Windows's default integer, which has 32 bits."""

import numpy as np
import pytest

from qgis_clustering import core
from qgis_clustering.core.summaries.coloring import color_clusters

pytestmark = pytest.mark.skipif(np.dtype(int).itemsize == 8, reason="needs `make test-windows`")

PAIRS = 230**2  # whose square is above 2**31
PAIR = np.arange(PAIRS).repeat(2)
METHODS = {
    "dbscan": lambda points: core.dbscan(points, eps=3, min_size=2),
    "st_dbscan": lambda points: core.st_dbscan(points, times=PAIR * 1e3, eps=3, time_window=1, min_size=2),
    "hdbscan": lambda points: core.hdbscan(points, min_size=2),
    "max_diameter": lambda points: core.max_diameter(points, diameter=3),
    "mst": lambda points: core.mst(points, clusters=PAIRS),
    **{
        linkage: lambda points, linkage=linkage: core.hierarchical(points, linkage=linkage, clusters=PAIRS)
        for linkage in ("ward", "complete", "centroid")
    },
}


@pytest.fixture(scope="module")
def points():
    """Pairs of points 1 apart, about 1,000 from the next pair."""
    spots = 1000 * np.mgrid[:230, :230].reshape(2, -1).T + np.random.RandomState(0).uniform(0, 100, (PAIRS, 2))
    return spots[PAIR] + np.tile([[0, 0], [1, 0]], (PAIRS, 1))


@pytest.mark.slow
@pytest.mark.parametrize("name", METHODS)
def test_every_pair_is_a_cluster(points, name):
    labels = METHODS[name](points).labels
    assert np.array_equal(labels[::2], labels[1::2])
    assert np.array_equal(np.sort(labels[::2]), np.arange(PAIRS))


def test_a_hundred_thousand_points_are_balanced_in_fours():
    sizes = core.balanced(np.random.RandomState(0).uniform(0, 1e4, (100_000, 2)), max_load=4).sizes
    assert sizes.tolist() == [4] * 25_000


def test_the_pairs_are_summarised_and_coloured(points):
    np.testing.assert_allclose(core.summarize(points, PAIR).centers, points[::2] + np.array([0.5, 0]))
    colors = color_clusters(points, PAIR, 9)[: 217 * 230].reshape(217, 230)  # only the first 50,000 get one
    assert (colors[1:] != colors[:-1]).mean() > 0.99


def test_two_large_clusters_are_judged(points):
    far = np.arange(len(points)) % 2
    found = core.quality(points + 1e9 * far[:, None], far)
    assert found.silhouette == pytest.approx(1, abs=0.001)


def test_a_street_of_many_segments_keeps_the_pairs_apart():
    along = 100.0 * np.arange(PAIRS + 1)
    street = core.network(np.column_stack((along, 0 * along)), [PAIRS + 1])
    events = street.snap(np.column_stack((along[PAIR] + np.tile([40, 41], PAIRS), 0 * PAIR)))
    for found in (core.dbscan(events, eps=3, min_size=2), core.hdbscan(events, min_size=2)):
        assert found.sizes.tolist() == [2] * PAIRS
    assert core.kmedoids(events, clusters=4).sizes == pytest.approx([PAIRS / 2] * 4, rel=0.05)


def test_many_areas_become_equal_districts_and_the_two_regions_that_they_are(points):
    places = points[::2]
    assert core.districts(places, clusters=5).sizes == pytest.approx([PAIRS / 5] * 5, rel=0.01)
    is_east = places[:, :1] > 150_500
    for method in ("best", "ward", "skater"):
        found = core.regions(places, attributes=is_east, clusters=2, method=method)
        assert np.array_equal(found.labels, is_east[:, 0])


def test_one_spot_is_found_among_many_points():
    random = np.random.RandomState(0)
    points = np.vstack((random.normal(5000, 20, (500, 2)), random.uniform(0, 1e4, (100_000, 2))))
    found = core.hot_spots(points)
    assert (found.found, (found.labels[:500] == 0).mean()) == (1, pytest.approx(1, abs=0.15))
    values = random.normal(size=len(points)) + 3 * (np.arange(len(points)) < 500)
    assert (core.local_stats(points, values=values).q_values[:500] < 0.05).mean() > 0.9
