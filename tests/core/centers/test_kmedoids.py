import itertools

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.centers import medoid_search
from qgis_clustering.core.centers.kmedoids import kmedoids

from ...shared import shared_path
from ..cases import CASES
from ..network.towns import events, network_of, town


def least_total(ways, count, weights=1, existing=np.inf):
    choices = np.array(list(itertools.combinations(range(len(ways)), count)))
    return (np.minimum(ways[choices].min(axis=1), existing) * weights).sum(axis=1).min()


@pytest.mark.parametrize("seed", range(6))
def test_it_finds_the_best_of_all_choices(seed):
    random = np.random.RandomState(seed)
    points, sites, old = random.normal(size=(60, 2)), random.normal(size=(18, 2)), random.normal(size=(2, 2))
    weights = random.randint(0, 5, 60)
    assert kmedoids(sites, clusters=4).total_distance == pytest.approx(least_total(cdist(sites, sites), 4))
    found = kmedoids(points, clusters=3, candidates=sites, centers=old, weights=weights)
    assert found.total_distance == pytest.approx(
        least_total(cdist(sites, points), 3, weights, cdist(old, points).min(0))
    )
    np.testing.assert_array_equal(found.centers, np.vstack((old, sites[found.medoids])))
    assert (found.labels == cdist(found.centers, points).argmin(axis=0)).all()


@pytest.mark.parametrize("seed", range(4))
def test_on_a_network_it_finds_the_best_of_all_choices(seed):
    streets, points = town(seed, gaps=0, timed=seed % 2, one_way=0.1), events(seed, 80)
    sites = events(seed + 5, 18)
    on, candidates = streets.snap(points, sites)
    found = kmedoids(on, clusters=3, candidates=candidates)
    assert found.total_distance == pytest.approx(least_total(streets.distances(sites, points), 3))


@pytest.mark.slow
@pytest.mark.parametrize("name", CASES)
def test_any_points_in_any_order_get_their_nearest_medoid(name):
    points = CASES[name]
    order = np.random.RandomState(0).permutation(len(points))
    found = kmedoids(points, clusters=3)
    assert len(found.centers) == min(3, len(np.unique(points, axis=0)))
    np.testing.assert_array_equal(points[found.medoids], found.centers)
    np.testing.assert_allclose(found.distances, cdist(found.centers, points).min(axis=0, initial=np.inf))
    assert (kmedoids(points[order], clusters=3).labels == found.labels[order]).all()


def test_a_weight_is_a_stack():
    points, weights = CASES["blobs"][::3], np.arange(60) % 4
    stacked = kmedoids(np.repeat(points, weights, axis=0), clusters=6)
    assert sorted(map(tuple, kmedoids(points, clusters=6, weights=weights).centers)) == sorted(
        map(tuple, stacked.centers)
    )


def test_on_the_globe_distances_are_arcs():
    points = Globe().points(np.array([120.0, 180, -120]), np.zeros(3))
    found = kmedoids(points, clusters=1, globe=Globe())
    assert (found.medoids.tolist(), found.total_distance) == ([1], pytest.approx(40_075_000 / 3, rel=1e-3))


@pytest.mark.slow
@pytest.mark.parametrize("along", [False, True])
def test_short_lists_come_within_a_hundredth_of_all_pairs(along, monkeypatch):
    points, old = events(3, 700, side=14), [(200, 200), (900, 1000)]
    points, old = town(3, side=14, gaps=0.1).snap(points, old) if along else (points, old)
    best = kmedoids(points, clusters=8, centers=old).total_distance
    monkeypatch.setattr(medoid_search, "_ALL_PAIRS", 0)
    assert kmedoids(points, clusters=8, centers=old).total_distance <= 1.01 * best
    monkeypatch.setattr(medoid_search, "_MOST_CLIENTS", 200)
    assert kmedoids(points, clusters=8, centers=old).total_distance <= 1.02 * best


def test_an_island_gets_a_centre_before_a_stray_point_does():
    streets = network_of([[(0, 0), (1000, 0)], [(0, 500), (1000, 500)], [(0, 900), (300, 900)]])
    points = [(x, y) for y in (0, 500) for x in range(0, 1000, 50)] + [(5, 900), (5, 5000)]
    found = kmedoids(streets.snap(points, max_snap=50), clusters=2)
    assert found.labels.tolist() == [0] * 20 + [1] * 20 + [-1, -1]
    assert found.total_distance == pytest.approx(2 * 5000)


def test_a_centre_that_would_serve_nobody_is_not_made():
    found = kmedoids([(0, 0), (1, 0)], clusters=3, candidates=[(0, 0), (50, 0), (60, 0), (70, 0)], centers=[(9, 9)])
    assert (found.medoids.tolist(), found.labels.tolist()) == ([0], [1, 1])


@pytest.mark.parametrize(
    ("settings", "words"), [({"clusters": 2001}, "limited"), ({"candidates": np.empty((0, 2))}, "no candidate")]
)
def test_impossible_requests_are_refused(settings, words):
    with pytest.raises(InputError, match=words):
        kmedoids(CASES["blobs"], **settings)


@pytest.mark.slow
def test_it_finds_the_proven_optima_of_the_or_library():
    edges, optima = (
        np.loadtxt(shared_path(f"data/networks/{name}"), delimiter=",", skiprows=1, dtype=int)
        for name in ("pmed_edges.csv.gz", "pmed_optima.csv")
    )
    for instance, nodes, _, count, optimum in optima[:10]:
        own, spots = edges[edges[:, 0] == instance], np.random.RandomState(0).uniform(0, 1000, (nodes, 2))
        lines = spots[own[:, 1:3] - 1]
        speeds = np.linalg.norm(lines[:, 0] - lines[:, 1], axis=1) * 0.06 / own[:, 3]
        points = network_of(lines, speeds=speeds, tolerance=0).snap(spots)
        assert kmedoids(points, clusters=int(count)).total_distance == pytest.approx(optimum)
