import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components

from qgis_clustering.core import InputError, dbscan, hdbscan, st_dbscan
from qgis_clustering.core.base.progress import silent
from qgis_clustering.core.density import network_cores, network_steps
from qgis_clustering.core.spaces.network.graph import graph_of

from ..cases import partition
from .towns import events, network_of, town

LINE = [[(0, 0), (10_000, 0)]]


def check_against_definition(result, distances, near, min_size, weights=1):
    core = (near * weights).sum(axis=1) >= min_size
    assert (result.is_core == core).all()
    assert partition(result.labels[core]) == partition(connected_components(near[core][:, core])[1])
    for row in np.flatnonzero(~core):
        ways = np.where(near[row] & core, distances[row], np.inf)
        assert result.labels[row] in (result.labels[ways <= ways.min() + 1e-6] if ways.min() < np.inf else [-1])


@pytest.mark.parametrize("seed", range(12))
def test_dbscan_follows_its_definition(seed):
    streets, points = town(seed, timed=seed % 2, gaps=0.35), events(seed)
    eps, min_size = (40, 90, 2000)[seed % 3] / (500 if seed % 2 else 1), (3, 8, 60)[seed % 3]
    weights = np.random.RandomState(seed).choice([0, 0.25, 1, 7], len(points)) if seed >= 6 else None
    distances = streets.distances(points)
    result = dbscan(streets.snap(points), eps=eps, min_size=min_size, weights=weights)
    check_against_definition(result, distances, distances <= eps, min_size, 1 if weights is None else weights)


@pytest.mark.parametrize("seed", range(6))
def test_st_dbscan_follows_its_definition(seed, monkeypatch):
    monkeypatch.setattr(network_steps, "_LINKS_AT_ONCE", 100)
    random, streets = np.random.RandomState(seed), town(seed)
    points = events(seed)[random.randint(250, size=600)]
    times, weights = (
        random.randint(30, size=600) * 0.1,
        random.choice([0, 0.5, 1, 9], 600) if seed % 2 else np.ones(600),
    )
    distances = streets.distances(points)
    result = st_dbscan(streets.snap(points), times=times, eps=90, time_window=0.3, min_size=6, weights=weights)
    assert result.labels.max() > 2
    check_against_definition(result, distances, (distances <= 90) & (np.abs(times - times[:, None]) <= 0.3), 6, weights)


def test_dbscan_equals_scikit_learn():
    cluster = pytest.importorskip("sklearn.cluster")
    streets, points = town(1), events(1)
    theirs = cluster.DBSCAN(eps=60, min_samples=5, metric="precomputed").fit(np.minimum(streets.distances(points), 1e9))
    ours = dbscan(streets.snap(points), eps=60)
    assert partition(ours.labels[ours.is_core]) == partition(theirs.labels_[theirs.core_sample_indices_])
    assert ((ours.labels < 0) == (theirs.labels_ < 0)).all()


def test_points_exactly_eps_apart_are_neighbours():
    points = network_of(LINE).snap(np.column_stack((np.arange(90) * 100.0 + 0.3, np.zeros(90))))
    assert dbscan(points, eps=100, min_size=3).sizes.tolist() == [90]
    assert dbscan(points, eps=99.999, min_size=2).sizes.tolist() == []


@pytest.mark.parametrize("seed", range(6))
def test_the_spanning_tree_is_minimal_by_mutual_reachability(seed, monkeypatch):
    monkeypatch.setattr(network_cores, "_EDGES_AT_ONCE", 300)
    streets, points, size = town(seed, timed=seed % 2, gaps=0.4), events(seed), (1, 2, 5, 5, 12, 50)[seed]
    distances = streets.distances(points)
    graph, (nodes,) = graph_of(streets.snap(points))
    places = graph.places(nodes)
    along = network_cores.NetworkPlaces(graph, places)
    cores, truth = along.core_distances(size, silent), np.sort(distances, axis=1)[:, size - 1]
    np.testing.assert_allclose(cores[places.of_points], truth, atol=1e-6)

    rows = np.unique(places.of_points, return_index=True)[1]
    reach = np.maximum(distances, np.maximum(truth, truth[:, None]))[rows][:, rows]
    outside, best, prim = np.arange(1, len(rows)), reach[0], []
    while len(outside):
        nearest = outside[best[outside].argmin()]
        prim.append(best[nearest])
        outside, best = outside[outside != nearest], np.minimum(best, reach[nearest])
    tree = along.spanning_tree(cores, silent)
    np.testing.assert_allclose(tree.lengths, np.sort(prim), atol=1e-6)
    np.testing.assert_allclose(tree.lengths, reach[tree.first, tree.second], atol=1e-6)


def test_on_one_straight_street_hdbscan_finds_what_it_finds_on_the_plane():
    random = np.random.RandomState(0)
    along = np.round(random.choice([1000, 3000, 3500, 7000], 300) + random.normal(0, 120, 300))
    points = np.column_stack((along, np.zeros(300)))
    ours, plane = hdbscan(network_of([[(0, 0), (8192, 0)]]).snap(points), min_size=15), hdbscan(points, min_size=15)
    assert (ours.labels == plane.labels).all()
    np.testing.assert_allclose(ours.outlier_score, plane.outlier_score)


METHODS = {
    "dbscan": lambda points: dbscan(points, eps=100),
    "st_dbscan": lambda points: st_dbscan(points, times=np.zeros(len(points)), eps=100, time_window=1),
    "hdbscan": lambda points: hdbscan(points, min_size=11),
}


@pytest.mark.parametrize("method", METHODS)
def test_two_banks_are_two_clusters_and_what_is_left_out_is_noise(method):
    banks = network_of([[(0, 0), (1000, 0)], [(0, 30), (1000, 30)]])
    points = [(x, y) for y in (1, 29) for x in range(400, 600, 10)] + [(500, 900)] * 30
    assert METHODS[method](banks.snap(points, max_snap=50)).labels.tolist() == [0] * 20 + [1] * 20 + [-1] * 30


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("points", [np.empty((0, 2)), [(5, 5)], [(5, 900)] * 20])
def test_too_few_points_on_the_network_are_noise(method, points):
    assert METHODS[method](network_of(LINE).snap(points, max_snap=50)).labels.tolist() == [-1] * len(points)


@pytest.mark.parametrize("method", METHODS)
def test_the_row_order_of_neither_layer_matters(method):
    streets, points, order = town(2, jitter=0), np.round(events(2), -1), np.random.RandomState(0).permutation(250)
    found = METHODS[method](streets.snap(points)).labels
    assert (METHODS[method](streets.shuffled(5).snap(points[order])).labels == found[order]).all()


def test_a_search_that_would_take_hours_is_refused(monkeypatch):
    monkeypatch.setattr(network_cores, "MOST_PAIRS", 1000)
    with pytest.raises(InputError, match="lower MIN_SIZE"):
        hdbscan(town(0).snap(events(0)), min_size=50)
