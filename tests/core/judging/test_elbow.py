from pathlib import Path

import numpy as np
import pytest
from sklearn.metrics import calinski_harabasz_score, silhouette_score

from qgis_clustering.core import kmeans
from qgis_clustering.core.judging.elbow import elbow
from tests.core.cases import CASES

BLOBS = np.loadtxt(Path(__file__).parents[2] / "data" / "blobs.csv", delimiter=",", skiprows=1)[:, :2]


def test_the_worked_example_bends_at_four():
    found = elbow(BLOBS, max_clusters=8)
    assert found.suggested_clusters == 4
    assert found.inertia[:4] == pytest.approx([25612.0, 12460.8, 6455.5, 1743.2], abs=0.06)
    assert found.inertia[4:] == pytest.approx([1542.3, 1356.3, 1188.6, 1064.5], rel=0.01)
    assert found.silhouette[3] == pytest.approx(0.732158, abs=1e-6)


def test_each_row_judges_what_kmeans_finds():
    points = CASES["duplicates"]
    found = elbow(points, max_clusters=4, seed=3)
    assert np.isnan([found.silhouette[0], found.pseudo_f[0]]).all()
    for row in (1, 2, 3):
        fit = kmeans(points, clusters=row + 1, seed=3)
        assert found.inertia[row] == fit.inertia
        assert found.silhouette[row] == pytest.approx(silhouette_score(points, fit.labels))
        assert found.pseudo_f[row] == pytest.approx(calinski_harabasz_score(points, fit.labels))


@pytest.mark.parametrize(
    ("name", "rows", "suggested"), [("empty", 0, 0), ("one", 1, 1), ("two", 2, 1), ("blobs", 6, 3)]
)
def test_the_table_stops_at_the_number_of_places(name, rows, suggested):
    found = elbow(CASES[name], max_clusters=6)
    assert (len(found.clusters), found.suggested_clusters) == (rows, suggested)


def test_a_few_stacks_are_the_clusters():
    assert elbow(np.repeat(CASES["blobs"][:3], 20, axis=0)).suggested_clusters == 3


@pytest.mark.slow
def test_sampled_silhouettes_see_a_far_outlier_in_any_row_order():
    points = np.vstack((np.random.RandomState(0).normal(size=(5000, 2)), [[1e6, 0]]))
    found = elbow(points, max_clusters=3)
    assert found.sample_size == 4000
    exact = [silhouette_score(points, kmeans(points, clusters=k).labels) for k in (2, 3)]
    assert found.silhouette[1:] == pytest.approx(exact, abs=0.01)
    assert np.array_equal(found.silhouette[1:], elbow(points[::-1], max_clusters=3).silhouette[1:])
