import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from qgis_clustering.core import InputError, assign, balanced, dbscan
from qgis_clustering.core.balancing import ways as listed
from qgis_clustering.core.spaces.network.stretches import stretches

from .towns import events, network_of, town

# Two banks, 30 m apart, with a bridge at the western end.
RIVER = [[(1000, 0), (0, 0), (0, 30), (1000, 30)]]
ON_BANKS = [(x, y) for y in (0, 30) for x in range(500, 1000, 25)]


@pytest.mark.parametrize("seed", range(4))
def test_assign_gives_the_label_with_the_shortest_way_from_it(seed):
    streets, points, sites = town(seed, timed=seed % 2, one_way=0.3), events(seed), events(seed + 9, 12)[1:]
    labels = np.arange(11) % 6 - 1
    ways = streets.distances(sites, points)[labels >= 0]
    reach = np.median(ways.min(axis=0)) * 1.001
    on, clustered = streets.snap(points, sites)
    found, is_near = assign(on, clustered=clustered, labels=labels, max_distance=reach), ways.min(axis=0) <= reach
    np.testing.assert_allclose(found.distances, np.where(is_near, ways.min(axis=0), np.nan), atol=1e-6)
    assert (found.labels == np.where(is_near, labels[labels >= 0][ways.argmin(axis=0)], -1)).all()


@pytest.mark.parametrize("seed", range(8))
def test_capacities_get_the_least_total_way(seed):
    streets, points = town(seed, gaps=0.15, timed=seed % 2, one_way=0.1 * (seed > 3)), events(seed)
    sites, capacities = np.random.RandomState(seed).uniform(150, 650, (6, 2)), np.array([30, 40, 50, 60, 70, 20])
    ways = streets.distances(sites, points)
    served = np.isfinite(ways).any(axis=0)
    seats = np.repeat(ways[:, served], capacities, axis=0)
    on, centers = streets.snap(points, sites)
    found = balanced(on, centers=centers, capacities=capacities)
    assert ((found.labels >= 0) == served).all()
    assert (found.loads <= capacities[found.center_indices]).all()
    np.testing.assert_allclose(
        found.distances[served], ways[found.center_indices[found.labels[served]], served], atol=1e-6
    )
    assert found.distances[served].sum() == pytest.approx(seats[linear_sum_assignment(seats)].sum(), rel=1e-7)


def test_zones_behind_one_junction_do_not_mingle():
    street = network_of([[(0, 0), (1000, 0)]])
    points = np.column_stack((np.arange(200, 1000, 10), np.zeros(80)))
    labels = balanced(street.snap(points), centers=street.snap([(0, 0), (100, 0)]), equal_loads=True).labels
    assert np.count_nonzero(np.diff(labels)) == 1


def test_loads_that_need_a_missing_road_are_refused():
    islands = network_of([[(0, 0), (1000, 0)], [(0, 300), (1000, 300)]])
    points, centers = islands.snap([(x, 0) for x in range(10)]), islands.snap([(0, 0), (0, 300)])
    assert balanced(points, centers=centers).sizes.tolist() == [10]
    with pytest.raises(InputError, match="no way from some centres to 4"):
        balanced(points, centers=centers, max_load=6)


def test_a_centre_off_the_network_has_no_share():
    river = network_of(RIVER)
    centers = river.snap([(500, 900), (700, 0), (100, 0)], max_snap=50)
    found = balanced(river.snap(ON_BANKS), centers=centers, equal_loads=True)
    assert (sorted(found.center_indices), found.sizes.tolist()) == ([1, 2], [20, 20])


def test_free_zones_keep_to_their_bank():
    points = network_of([*RIVER, [(0, 400), (50, 400)]]).snap([*ON_BANKS, (9, 400), (0, 2000)], max_snap=50)
    found = balanced(points, clusters=2)
    assert found.labels.tolist() in ([0] * 20 + [1] * 20 + [-1] * 2, [1] * 20 + [0] * 20 + [-1] * 2)
    assert found.distances[:40].sum() == pytest.approx(2 * 2500)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_free_zones_meet_their_limits_and_beat_straight_ones(seed):
    streets, points = town(seed, gaps=0.3, timed=seed % 2), events(seed)
    weights = np.random.RandomState(seed).randint(0, 9, 250) if seed > 1 else np.ones(250)
    found = balanced(streets.snap(points), max_load=weights.sum() / 5.5, weights=weights)
    served = found.labels >= 0
    ways = streets.distances(points[served])
    assert (found.loads <= weights.sum() / 5.5).all()
    own = streets.distances(found.centers, points[served])[found.labels[served], np.arange(served.sum())]
    np.testing.assert_allclose(found.distances[served], own, atol=1e-6)
    flat, loads = (
        balanced(points[served], max_load=weights.sum() / 5.5, weights=weights[served]).labels,
        weights[served],
    )
    assert own @ loads < sum((ways[:, flat == zone] @ loads[flat == zone]).min() for zone in set(flat))


def test_the_row_order_of_neither_layer_changes_the_zones():
    streets, points = town(1, jitter=0, gaps=0.1), np.unique(np.round(events(1), -1), axis=0)
    order = np.random.RandomState(0).permutation(len(points))
    found, other = (
        balanced(streets.snap(points), clusters=5),
        balanced(streets.shuffled(2).snap(points[order]), clusters=5),
    )
    np.testing.assert_array_equal(other.centers, found.centers)
    assert (other.sizes == found.sizes).all()
    assert other.distances.sum() == pytest.approx(found.distances.sum())


@pytest.mark.parametrize("points", [np.empty((0, 2)), [(0, 900)] * 3])
def test_without_a_point_on_the_network_there_is_no_zone(points):
    assert balanced(network_of(RIVER).snap(points, max_snap=9), clusters=2).labels.tolist() == [-1] * len(points)


def test_too_many_centres_are_refused(monkeypatch):
    monkeypatch.setattr(listed, "MOST_LISTED", 100)
    with pytest.raises(InputError, match="at most 2 centres"):
        balanced(network_of(RIVER).snap(ON_BANKS), clusters=3)


def test_a_stretch_runs_between_its_points_and_a_little_beyond():
    streets = network_of([[(0, 0), (500, 0), (1000, 0)], [(500, 0), (500, 500)], [(500, 0), (500, -500)]])
    points = streets.snap([(420, 0), (460, 0), (500, 40), (500, 100), (900, 0), (900, 0), (900, 0), (0, 0)])
    found = stretches(points, dbscan(points, eps=100, min_size=2).labels, reach=100)
    assert found.lengths == pytest.approx([80 + 100 + 2 * 10, 2 * 10], abs=1e-3)
    assert found.ends[found.rows(np.array([0]))].reshape(-1, 2).min(axis=0) == pytest.approx([410, 0], abs=1e-3)


def test_stretches_of_clusters_in_time_overlap():
    points = network_of(RIVER).snap([(500, 0), (600, 0), (550, 0), (650, 0)])
    assert stretches(points, [0, 0, 1, 1], reach=100).lengths == pytest.approx([120, 120], abs=1e-3)
