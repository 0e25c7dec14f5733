from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN

from qgis_clustering.core import Globe, InputError, dbscan
from qgis_clustering.core.judging.kdistance import kdistance
from qgis_clustering.core.judging.knee import kdistance_curve
from tests.core.cases import CASES
from tests.shared import shared_path

DATA = Path(__file__).parents[2] / "data"
SPREAD = [name for name in CASES if name not in ("empty", "one", "one spot")]


@pytest.mark.parametrize("name", SPREAD)
def test_the_curve_is_the_sorted_distance_to_the_neighbours(name):
    points = CASES[name]
    near = np.sort(cdist(points, points))[:, :5]
    assert kdistance_curve(points).distances == pytest.approx(np.sort(near[:, -1]))
    assert kdistance_curve(points, statistic="mean").distances == pytest.approx(np.sort(near[:, 1:].mean(axis=1)))


@pytest.mark.slow
@pytest.mark.parametrize("name", SPREAD)
@pytest.mark.parametrize(("min_size", "statistic"), [(1, "kth"), (5, "kth"), (8, "mean")])
def test_the_table_counts_what_dbscan_finds(name, min_size, statistic):
    found = kdistance(CASES[name], min_size=min_size, statistic=statistic)
    assert found.eps[2] == found.suggested_eps > 0
    for eps, clusters, noise in zip(found.eps, found.clusters, found.noise):
        labels = DBSCAN(eps=eps, min_samples=min_size, algorithm="kd_tree").fit_predict(CASES[name])
        assert (clusters, noise) == (labels.max() + 1, (labels < 0).sum())


@pytest.mark.parametrize(("name", "clusters", "noise"), [("empty", 0, 0), ("one", 0, 1), ("one spot", 1, 0)])
def test_one_spot_suggests_zero(name, clusters, noise):
    found = kdistance(CASES[name])
    assert (found.suggested_eps, list(found.clusters), list(found.noise)) == (0, [clusters], [noise])


def test_the_knee_finds_the_two_moons():
    points = np.genfromtxt(DATA / "moons.csv", delimiter=",", skip_header=1)[:, :2]
    assert len(dbscan(points, eps=kdistance_curve(points, min_size=6).suggested_eps, min_size=6).sizes) == 2


def test_the_knee_finds_the_three_districts():
    points = Globe().points(*np.loadtxt(DATA / "tbilisi.csv", delimiter=",", skiprows=1).T)
    assert len(dbscan(points, eps=kdistance_curve(points, min_size=6).suggested_eps, min_size=6).sizes) == 3


def test_far_outliers_and_stacks_hardly_move_the_knee():
    points = CASES["blobs"]
    plain = kdistance_curve(points).suggested_eps
    outliers = np.random.RandomState(0).uniform(-1e9, 1e9, (9, 2))
    for other in (np.vstack((points, outliers)), np.tile(points, (7, 1)), points[[0] * 9000 + list(range(180))]):
        assert kdistance_curve(other).suggested_eps == pytest.approx(plain, rel=0.1)


def test_snapped_addresses_get_a_useful_knee():
    points = Globe().points(*np.loadtxt(shared_path("data/real/northumbria_asb.tab"), skiprows=1, usecols=(1, 2)).T)
    assert 100 < kdistance_curve(points).suggested_eps < 600


def test_a_long_curve_is_thinned_whatever_the_row_order():
    points = np.random.RandomState(1).standard_t(3, (5000, 2))
    curve, reverse = kdistance_curve(points), kdistance_curve(points[::-1])
    assert len(curve.ranks) <= 800
    assert (curve.ranks[0], curve.ranks[-1]) == (1, 5000)
    assert curve.knee_rank == dbscan(points, eps=curve.suggested_eps).is_core.sum()
    assert np.array_equal(curve.distances, reverse.distances)


def test_an_unknown_statistic_is_refused():
    with pytest.raises(InputError, match="statistic"):
        kdistance(CASES["blobs"], statistic="median")
