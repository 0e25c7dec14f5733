from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import KMeans

from benchmarks.shapes import SHAPES, towns
from qgis_clustering.core import Globe, InputError, kmeans
from qgis_clustering.core.centers.lloyd import Cloud, assign, reassign
from qgis_clustering.core.centers.splitting import split_cells
from qgis_clustering.core.centers.steps import summary
from tests.core.cases import CASES, partition

BLOBS = np.loadtxt(Path(__file__).parents[2] / "data" / "blobs.csv", delimiter=",", skiprows=1, usecols=(0, 1))
BEST_KNOWN = (25612.0, 12460.8, 6455.5, 1743.2, 1542.3, 1356.3, 1188.6, 1064.5)
GLOBE = Globe()


def cluster_means(points, labels, weights=None):
    weights = np.ones(len(points)) if weights is None else weights
    return np.array([np.average(points[labels == c], 0, weights[labels == c]) for c in range(labels.max() + 1)])


def check_assignment(points, result, clusters):
    """Every point is with its nearest centre, no cluster is empty, and the figures are those of the centres."""
    assert len(result.centers) == len(result.sizes) == min(clusters, len(np.unique(points, axis=0)))
    assert result.sizes.all()
    if len(points):
        distances = cdist(points, result.centers)
        np.testing.assert_allclose(distances[np.arange(len(points)), result.labels], distances.min(axis=1), rtol=1e-12)
        np.testing.assert_allclose(result.distances, distances.min(axis=1), rtol=1e-12)
    assert result.inertia == pytest.approx((result.distances**2).sum())


def world(count, seed=0):
    random = np.random.RandomState(seed)
    return GLOBE.points(random.uniform(-180, 180, count), np.degrees(np.arcsin(random.uniform(-1, 1, count))))


@pytest.mark.parametrize("clusters", [1, 2, 7, 110])
@pytest.mark.parametrize("name", CASES)
def test_awkward_points_converge_with_no_empty_cluster(name, clusters):
    points = CASES[name]
    result = kmeans(points, clusters=clusters)
    check_assignment(points, result, clusters)
    if len(points):
        np.testing.assert_allclose(result.centers, cluster_means(points, result.labels), rtol=1e-12, atol=1e-12)


@pytest.mark.slow
@pytest.mark.parametrize("clusters", [6, 50, 300])
@pytest.mark.parametrize("shape", SHAPES)
def test_ten_thousand_points_converge_fully(shape, clusters):
    points = SHAPES[shape](10_000)
    result = kmeans(points, clusters=clusters)
    check_assignment(points, result, clusters)
    np.testing.assert_allclose(result.centers, cluster_means(points, result.labels), atol=1e-7)


@pytest.mark.slow
@pytest.mark.parametrize("clusters", [20, 150])
@pytest.mark.parametrize("shape", SHAPES)
def test_many_points_leave_little_to_gain_and_beat_scikit_learn(shape, clusters):
    points = SHAPES[shape](40_000)
    result = kmeans(points, clusters=clusters)
    check_assignment(points, result, clusters)
    after_a_step = cdist(points, cluster_means(points, result.labels), "sqeuclidean").min(axis=1).sum()
    assert after_a_step > result.inertia * (1 - 2e-4)
    peers = [KMeans(clusters, n_init=1, random_state=seed).fit(points).inertia_ for seed in range(3)]
    assert result.inertia <= np.mean(peers)


@pytest.mark.parametrize("dimension", [1, 3, 10])
def test_any_dimension(dimension):
    points = np.random.RandomState(dimension).exponential(size=(22_000, dimension))
    check_assignment(points, kmeans(points, clusters=12), 12)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("clusters", range(1, 9))
def test_defaults_reach_the_best_known_inertia(clusters, seed):
    assert kmeans(BLOBS, clusters=clusters, seed=seed).inertia == pytest.approx(BEST_KNOWN[clusters - 1], abs=0.05)


def test_tiny_groups_do_as_well_as_ten_starts_of_scikit_learn():
    groups = np.random.RandomState(0).uniform(size=(40, 20, 2))
    ours = sum(kmeans(points, clusters=3).inertia for points in groups)
    assert ours <= sum(KMeans(3, n_init=10, random_state=0).fit(points).inertia_ for points in groups)


@pytest.mark.parametrize("clusters", [2, 3, 5])
def test_small_groups_do_as_well_as_with_a_hundred_full_tries(clusters):
    random = np.random.RandomState(clusters)
    groups = [(towns(100, seed), random.lognormal(size=100)) for seed in range(20)]
    quick, full = (
        sum(kmeans(points, clusters=clusters, weights=weights, restarts=restarts).inertia for points, weights in groups)
        for restarts in (None, 100)
    )
    assert quick <= full * (1 + 1e-4)


@pytest.mark.parametrize("clusters", [40, 200])
def test_one_try_finds_every_separate_blob(clusters):
    random = np.random.RandomState(1)
    sites = 30.0 * random.permutation(np.mgrid[:20, :20].reshape(2, -1).T)[:clusters]
    truth = np.repeat(np.arange(clusters), 30)
    points = sites[truth] + random.normal(size=(len(truth), 2))
    assert partition(kmeans(points, clusters=clusters, restarts=1).labels) == partition(truth)


@pytest.mark.parametrize(("count", "clusters"), [(30, 1), (100, 4), (300, 2), (300, 9), (5000, 120), (25_000, 30)])
def test_centres_stay_on_the_globe(count, clusters):
    points = world(count)
    result = kmeans(points, clusters=clusters, globe=GLOBE)
    check_assignment(points, result, clusters)
    np.testing.assert_allclose(result.centers, GLOBE.onto_surface(result.centers), atol=1e-6)
    if count <= 10_000:
        np.testing.assert_allclose(result.centers, GLOBE.onto_surface(cluster_means(points, result.labels)), atol=1e-5)


def test_antipodes_have_a_centre_on_the_surface():
    poles = GLOBE.points(np.zeros(2), np.array([90.0, -90.0]))
    assert np.linalg.norm(kmeans(poles, clusters=1, globe=GLOBE).centers) == pytest.approx(GLOBE.semi_major)


@pytest.mark.parametrize("count", [50, 6000, 25_000])
def test_a_weight_acts_as_stacked_points(count):
    points, weights = towns(count), np.random.RandomState(0).randint(1, 5, count)
    weighted = kmeans(points, clusters=8, weights=weights)
    stacked = kmeans(np.repeat(points, weights, axis=0), clusters=8)
    assert partition(np.repeat(weighted.labels, weights)) == partition(stacked.labels)
    assert weighted.inertia == pytest.approx(stacked.inertia)


def test_weightless_points_get_a_cluster_but_pull_no_centre():
    points = np.vstack((BLOBS, [[500, 500], [-300, 0]]))
    result = kmeans(points, clusters=4, weights=np.append(np.ones(len(BLOBS)), (0, 0)))
    assert result.inertia == pytest.approx(BEST_KNOWN[3], abs=0.05)
    np.testing.assert_array_equal(result.labels, cdist(points, result.centers).argmin(axis=1))


@pytest.mark.parametrize(("count", "clusters"), [(300, 6), (8000, 90)])
def test_start_centres_lead_where_plain_lloyd_does(count, clusters):
    points, weights = towns(count), np.random.RandomState(0).uniform(0.1, 3, count)
    result = kmeans(points, start_centers=points[:clusters], weights=weights)
    peer = KMeans(clusters, init=points[:clusters], n_init=1, tol=0, max_iter=1000).fit(points, sample_weight=weights)
    assert partition(result.labels) == partition(peer.labels_)
    assert result.inertia == pytest.approx(peer.inertia_)


@pytest.mark.parametrize("count", [5, 400, 25_000])
def test_stacked_and_remote_start_centres_all_get_points(count):
    points = towns(count)
    check_assignment(points, kmeans(points, start_centers=[[0, 0]] * 6 + [[1e9, 1e9]] * 3), 9)


def test_the_order_of_start_centres_decides_no_tie():
    points, start = [[0], [1], [2]], np.array([[0.5], [1.5]])
    assert partition(kmeans(points, start_centers=start).labels) == partition(
        kmeans(points, start_centers=start[::-1]).labels
    )


@pytest.mark.parametrize("count", [30, 100])
def test_places_too_close_to_tell_apart_end_the_run(count):
    result = kmeans(np.arange(count)[:, None] * 1e-200, clusters=4)
    assert result.inertia == 0
    assert np.isfinite(result.centers).all()


def test_a_large_run_is_the_same_in_any_row_order_and_reports_progress():
    points, done = towns(70_000), []
    result = kmeans(points, clusters=120, progress=done.append)
    np.testing.assert_array_equal(kmeans(points[::-1], clusters=120).labels[::-1], result.labels)
    assert done == sorted(done)
    assert done[-1] == 1


@pytest.mark.parametrize(
    "arguments",
    [
        {"clusters": 0},
        {"clusters": 2.5},
        {"restarts": 0},
        {"seed": -1},
        {"weights": [1, 2]},
        {"start_centers": [1, 2]},
        {"start_centers": [[1, 2, 3]]},
        {"start_centers": [[1, np.nan]]},
        {"start_centers": np.empty((0, 2))},
    ],
    ids=str,
)
def test_a_bad_argument_is_named(arguments):
    with pytest.raises(InputError, match=next(iter(arguments))):
        kmeans(BLOBS, **arguments)


@pytest.mark.parametrize("clusters", [8, 13, 200])
def test_bounds_hold_through_small_moves_and_long_jumps(clusters):
    random = np.random.RandomState(clusters)
    cloud = Cloud(towns(9000), np.ones(9000), None)
    fit = assign(cloud, cloud.points[:clusters])
    for _ in range(8):
        centers = fit.centers + random.normal(0, 10, fit.centers.shape)
        centers[random.randint(clusters)] = cloud.points[random.randint(9000)]
        fit = reassign(cloud, fit, centers)
        distances = cdist(cloud.points, fit.centers)
        np.testing.assert_array_equal(fit.labels, distances.argmin(axis=1))
        assert (fit.clearances <= np.partition(distances, 1)[:, 1] + 1e-9).all()


@pytest.mark.parametrize("shape", SHAPES)
def test_a_summary_is_small_and_keeps_the_weight_and_the_mean(shape):
    points = np.unique(SHAPES[shape](30_000), axis=0)
    cells, weights = summary(points, np.ones(len(points)), 500)
    assert 500 <= len(cells) <= 2500
    np.testing.assert_allclose(weights @ cells, points.sum(axis=0))


def test_splitting_makes_the_cells_asked_for_or_one_for_each_place():
    points = CASES["grid"]
    assert len(set(split_cells(points, np.ones(len(points)), 37))) == 37
    assert len(set(split_cells(points, np.ones(len(points)), 500))) == len(points)
