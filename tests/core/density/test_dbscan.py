import tracemalloc
from importlib import import_module
from pathlib import Path

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN

from benchmarks.shapes import SHAPES
from qgis_clustering.core import InputError
from qgis_clustering.core.base import parallel
from qgis_clustering.core.density import cell_search
from qgis_clustering.core.density.dbscan import dbscan, st_dbscan
from tests.core.cases import CASES, partition

EPOCH = 1.7e9


@pytest.fixture(params=["table", "scan", "trees"])
def route(request, monkeypatch):
    """Send small inputs down each of the routes that size and density choose between."""
    monkeypatch.setattr(import_module(dbscan.__module__), "SMALL", 1000 if request.param == "table" else 0)
    monkeypatch.setattr(cell_search, "FEW", 0 if request.param == "trees" else 1000)
    monkeypatch.setattr(parallel, "PIECE", 1024)


def by_definition(points, eps, min_size, times=None, time_window=0, weights=None):
    distances = cdist(points, points)
    times = np.zeros(len(points)) if times is None else times
    near = (distances <= eps) & (np.abs(times[:, None] - times) <= time_window)
    core = near @ (np.ones(len(points)) if weights is None else weights) >= min_size
    labels = np.full(len(points), -1)
    if core.any():
        labels[core] = connected_components(near[core][:, core])[1]
    for row in np.flatnonzero(~core & (near & core).any(axis=1)):
        anchors = np.flatnonzero(near[row] & core)
        labels[row] = labels[min((distances[row, other], *points[other], times[other], other) for other in anchors)[-1]]
    return labels, core


def assert_as_defined(points, **options):
    result = (st_dbscan if "times" in options else dbscan)(points, **options)
    labels, core = by_definition(points, **options)
    assert result.is_core.tolist() == core.tolist()
    assert partition(result.labels) == partition(labels)


def clumps(random, dimensions):
    """Clumps of mixed density, half the time on a lattice, which is full of ties."""
    clump = random.randint(8, size=random.randint(50, 500))
    spread = random.choice([0.2, 1, 3], 8)[clump, None]
    points = random.uniform(-9, 9, (8, dimensions))[clump] + random.normal(size=(len(clump), dimensions)) * spread
    return np.round(points * 2) / 2 if random.rand() < 0.5 else points


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_awkward_cases_follow_the_definition(route, case):
    for eps, min_size in [(0, 1), (0, 2), (1e-300, 2), (1e-9, 1), (0.6, 3), (1, 5), (2**0.5, 9), (4, 50), (1e300, 4)]:
        assert_as_defined(CASES[case], eps=eps, min_size=min_size)


@pytest.mark.slow
@pytest.mark.parametrize("dimensions", [1, 2, 3, 6])
def test_random_points_follow_the_definition(route, dimensions):
    random = np.random.RandomState(dimensions)
    for _ in range(15):
        points = clumps(random, dimensions)
        assert_as_defined(points, eps=random.choice([0.5, 1, 2.5, 5]), min_size=random.choice([1, 4, 12, 70]))


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize(("eps", "min_size"), [(12, 3), (50, 6), (150, 300)])
def test_cores_and_noise_are_those_of_scikit_learn(shape, eps, min_size):
    points = SHAPES[shape](3000 if shape == "blob" else 9000)
    result, peer = dbscan(points, eps=eps, min_size=min_size), DBSCAN(eps=eps, min_samples=min_size).fit(points)
    assert np.array_equal(np.flatnonzero(result.is_core), peer.core_sample_indices_)
    assert np.array_equal(result.labels < 0, peer.labels_ < 0)
    assert partition(result.labels[result.is_core]) == partition(peer.labels_[result.is_core])


@pytest.mark.parametrize("far", [-3.4e38, 1e100, 2.0**34, 2.0**52])
def test_far_outliers_follow_the_definition(route, far):
    outliers = far + np.mgrid[:4, :3].reshape(2, -1).T * [1, 0.75]
    assert_as_defined(np.vstack((CASES["blobs"], outliers)), eps=0.8, min_size=3)


def test_crowded_cells_are_linked_by_a_single_pair(route):
    left = np.random.RandomState(0).uniform(0, 0.25, (300, 2))
    points = np.vstack((left, left + np.array([1.5, 0]), [[0.375, 0.125], [1.375, 0.125]]))
    assert dbscan(points, eps=1).sizes.tolist() == [602]
    assert dbscan(points, eps=np.nextafter(1, 0)).sizes.tolist() == [301, 301]


@pytest.mark.parametrize(("middle", "left_size"), [(1, 5), (1.005, 4), (0.995, 5)])
def test_a_border_point_joins_the_nearest_core_and_then_the_lowest(route, middle, left_size):
    points = np.array([(0, 0), (-1, 0), (-1, 0.1), (-1, -0.1), (middle, 0), (2, 0), (3, 0), (3, 0.1), (3, -0.1)])
    for seed in range(10):
        order = np.random.RandomState(seed).permutation(9)
        labels = dbscan(points[order], eps=1.01, min_size=5).labels[np.argsort(order)]
        assert partition(labels) == {frozenset(range(left_size)), frozenset(range(left_size, 9))}


def test_dbscan_star_makes_border_points_noise(route):
    plain, star = (dbscan(CASES["blobs"], eps=0.6, dbscan_star=star) for star in (False, True))
    assert (plain.labels[~plain.is_core] >= 0).any()
    assert partition(star.labels) == partition(np.where(plain.is_core, plain.labels, -1))


def test_the_moons_have_their_known_answers():
    moons = np.genfromtxt(Path(__file__).parents[2] / "data" / "moons.csv", delimiter=",", skip_header=1)

    def clusters_and_noise(rows, eps):
        result = dbscan(rows[:, :2], eps=eps, min_size=6)
        return len(result.sizes), np.count_nonzero(result.labels < 0)

    assert clusters_and_noise(moons, 1.8) == (2, 14)
    moons = moons[~np.isnan(moons[:, 2])]
    answers = [clusters_and_noise(moons, eps) for eps in (0.4, 0.8, 1.2, 1.8, 3.0)]
    assert answers == [(0, 300), (17, 93), (8, 9), (2, 0), (2, 0)]
    assert partition(dbscan(moons[:, :2], eps=1.8, min_size=6).labels) == partition(moons[:, 2])


def test_whole_weights_act_as_stacked_points(route):
    points = CASES["uniform"]
    weights = np.random.RandomState(0).randint(1, 4, len(points))
    weighted = dbscan(points, eps=0.8, min_size=8, weights=weights)
    stacked = dbscan(np.repeat(points, weights, axis=0), eps=0.8, min_size=8)
    assert partition(np.repeat(weighted.labels, weights)) == partition(stacked.labels)


def test_fractional_and_zero_weights_follow_the_definition(route):
    random = np.random.RandomState(1)
    for _ in range(15):
        points = clumps(random, 2)
        weights = random.choice([0, 1 / 64, 0.25, 1.5], len(points))
        assert_as_defined(points, eps=random.choice([0.5, 2.5]), min_size=random.choice([1, 3, 20]), weights=weights)


@pytest.mark.parametrize("step", [0, 0.01, 0.1])
def test_ten_tenths_reach_one(route, step):
    points = np.arange(10)[:, None] * [step, 0]
    assert dbscan(points, eps=1, min_size=1, weights=[0.1] * 10).is_core.all()
    assert not dbscan(points, eps=1, min_size=1, weights=[0.0999999] * 10).is_core.any()


def test_weightless_points_alone_are_noise(route):
    assert (dbscan(CASES["blobs"], eps=5, min_size=1, weights=np.zeros(180)).labels == -1).all()


@pytest.mark.slow
@pytest.mark.parametrize("case", CASES)
def test_awkward_cases_in_time_follow_the_definition(route, case):
    times = EPOCH + np.random.RandomState(0).randint(6, size=len(CASES[case]))
    for eps, window in [(0, 0), (0, 1), (2, 0), (1, 2), (1e300, 1), (1, 1e300)]:
        assert_as_defined(CASES[case], times=times, eps=eps, time_window=window, min_size=4)


@pytest.mark.slow
@pytest.mark.parametrize("dimensions", [2, 3])
def test_random_events_follow_the_definition(route, dimensions):
    random = np.random.RandomState(dimensions)
    for _ in range(20):
        points = clumps(random, dimensions)
        assert_as_defined(
            points,
            times=random.choice([0, EPOCH, EPOCH * 1000]) + random.randint(40, size=len(points)) / 4,
            eps=random.choice([0.5, 1, 2.5, 5]),
            time_window=random.choice([0, 0.25, 1, 4]),
            min_size=random.choice([1, 4, 12, 40]),
            weights=random.choice([0, 0.5, 1, 2], len(points)),
        )


def test_both_bounds_are_inclusive_at_once(route):
    def is_cluster(eps, window):
        times = [EPOCH, EPOCH + 60]
        return st_dbscan([[0, 0], [3, 4]], times=times, eps=eps, time_window=window, min_size=2).is_core.all()

    assert is_cluster(5, 60)
    assert not is_cluster(np.nextafter(5, 0), 60)
    assert not is_cluster(5, np.nextafter(60, 0))


def test_repeated_visits_to_one_spot_are_separate_clusters_in_little_memory():
    random = np.random.RandomState(0)
    visit = np.arange(60_000) % 3
    points, times = random.normal(0, 5, (len(visit), 2)), EPOCH + 7201 * visit + random.uniform(0, 3600, len(visit))
    tracemalloc.start()
    labels = st_dbscan(points, times=times, eps=50, time_window=3600).labels
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert partition(labels) == partition(visit)
    assert peak < 1000 * len(visit)


def test_progress_rises_to_one(route):
    calls = []
    st_dbscan(CASES["blobs"], times=np.arange(180) % 7, eps=1, time_window=2, progress=calls.append)
    assert calls == sorted(calls)
    assert calls[-1] == 1


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("eps", -1),
        ("eps", np.nan),
        ("min_size", 0),
        ("min_size", 2.5),
        ("weights", [1, -1]),
        ("time_window", -1),
        ("time_window", np.inf),
        ("times", [0]),
        ("times", [0, np.nan]),
        ("times", ["noon", "night"]),
    ],
)
def test_a_bad_argument_is_named(name, value):
    with pytest.raises(InputError, match=name):
        st_dbscan(CASES["two"], **{"times": [0, 1], "eps": 1, "time_window": 1, name: value})
    if not name.startswith("time"):
        with pytest.raises(InputError, match=name):
            dbscan(CASES["two"], **{"eps": 1, name: value})
