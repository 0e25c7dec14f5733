import itertools
import json

import numpy as np
import pytest
from scipy.optimize import linprog
from scipy.sparse import eye, kron, vstack
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.balancing.balanced import balanced
from tests.core.cases import CASES, partition
from tests.shared import shared_path

# Beside the far outlier's cost of 1e18, any assignment would pass as optimal.
SOLVABLE = [name for name, points in CASES.items() if len(points) > 2 and name != "far outlier"]


def least_cost(points, centers, low, high, weights=None):
    """The optimum of the linear programme, in which a point may be split."""
    n, k = len(points), len(centers)
    costs = cdist(points, centers, "sqeuclidean")
    loads = kron(np.ones((1, n)), eye(k))
    solution = linprog(
        costs.ravel(),
        A_ub=vstack((loads, -loads)),
        b_ub=np.concatenate((np.broadcast_to(high, k), -np.broadcast_to(low, k))),
        A_eq=kron(eye(n), np.ones((1, k))),
        b_eq=np.ones(n) if weights is None else weights,
        method="highs",
    )
    return solution.fun


def scatter(n, seed=0):
    """A town in thinly settled country."""
    random = np.random.RandomState(seed)
    return np.vstack((random.normal(30, 5, (n // 2, 2)), random.uniform(0, 100, (n - n // 2, 2))))


@pytest.mark.parametrize("name", CASES)
def test_counts_differ_by_at_most_one(name):
    points = CASES[name]
    sizes = balanced(points, clusters=7).sizes
    assert len(sizes) == min(7, len(points))
    assert sizes.sum() == len(points)
    assert set(sizes) <= {len(points) // 7, len(points) // 7 + 1}
    assert list(sizes) == sorted(sizes, reverse=True)


@pytest.mark.slow
@pytest.mark.parametrize(("n", "clusters"), [(20_011, 13), (3_001, 400), (150, 149), (5_000, 1)])
def test_counts_are_equal_at_every_scale(n, clusters):
    sizes = balanced(scatter(n), clusters=clusters).sizes
    assert len(sizes) == clusters
    assert np.ptp(sizes) <= 1


def test_separate_blobs_of_equal_size_are_found():
    assert partition(balanced(CASES["blobs"], clusters=3).labels) == partition(np.arange(180) // 60)


def test_loose_limits_leave_unequal_blobs_whole():
    result = balanced(CASES["blobs"][40:], clusters=3, min_load=5, max_load=100)
    assert partition(result.labels) == partition(np.arange(40, 180) // 60)


@pytest.mark.slow
@pytest.mark.parametrize(("clusters", "low", "high"), [(12, 25, 25), (7, 42, 43), (10, 20, 36)])
def test_free_clusters_are_the_best_assignment_to_their_own_centres(clusters, low, high):
    points = scatter(300)
    result = balanced(points, clusters=clusters, min_load=low, max_load=high)
    assert result.inertia <= least_cost(points, result.centers, low, high) * 1.001


@pytest.mark.slow
def test_many_small_clusters_are_close_to_the_best_assignment():
    points = scatter(700)
    result = balanced(points, clusters=140)
    assert result.inertia <= least_cost(points, result.centers, 5, 5) * 1.03


@pytest.mark.parametrize(
    ("limits", "clusters"),
    [({"max_load": 30}, 7), ({"max_load": 25.9}, 8), ({"min_load": 30}, 6), ({"min_load": 10, "max_load": 30}, 10)],
)
def test_limits_choose_the_number_of_clusters(limits, clusters):
    sizes = balanced(CASES["uniform"], **limits).sizes
    assert len(sizes) == clusters
    assert limits.get("min_load", 1) <= sizes.min() <= sizes.max() <= limits.get("max_load", 200)


@pytest.mark.slow
def test_a_large_stack_is_shared_out():
    points = np.vstack((np.zeros((20_000, 2)), scatter(1_000)))
    result = balanced(points, max_load=10)
    assert list(result.sizes) == [10] * 2_100
    assert (result.distances[:20_000] == 0).mean() > 0.99


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_limits_on_weights_are_hard(seed):
    random = np.random.RandomState(seed)
    n = random.choice([30, 200, 2_000])
    weights = random.lognormal(size=n) * (random.uniform(size=n) > 0.1)
    weights = np.round(weights * 5) if seed % 2 else weights
    high = max(weights.max(), weights.sum() / random.uniform(3, 12))
    limits = [{"max_load": high}, {"min_load": high / 2}, {"min_load": high * 0.7, "max_load": high}][seed % 3]
    result = balanced(scatter(n, seed), weights=weights, **limits)
    loads = np.bincount(result.labels, weights)
    assert result.loads == pytest.approx(loads)
    assert loads.min() >= limits.get("min_load", 0) * (1 - 1e-11)
    assert loads.max() <= limits.get("max_load", np.inf) * (1 + 1e-11)


@pytest.mark.parametrize("seed", range(10))
def test_small_packings_use_as_few_clusters_as_any(seed):
    weights = np.random.RandomState(seed).randint(2, 9, 7)
    labelings = np.array(list(itertools.product(range(4), repeat=7)))
    heaviest = np.max([(labelings == label) @ weights for label in range(4)], axis=0)
    fewest = labelings[heaviest <= 14].max(axis=1).min() + 1
    assert len(balanced(scatter(7, seed), weights=weights, max_load=14).loads) == fewest


@pytest.mark.slow
def test_whole_weights_are_shared_equally():
    weights = np.random.RandomState(0).randint(0, 30, 600)
    assert np.ptp(balanced(scatter(600), clusters=9, weights=weights).loads) <= 1


def test_fractional_weights_are_shared_almost_equally():
    loads = balanced(scatter(600), clusters=9, weights=np.random.RandomState(0).exponential(size=600)).loads
    assert np.ptp(loads) <= 0.002 * loads.mean()


def test_a_giant_stands_alone_and_the_others_share_the_rest():
    weights = np.append(np.ones(90), 1_000)
    assert list(balanced(scatter(91), clusters=4, weights=weights).loads) == [30, 30, 30, 1_000]


def test_no_cluster_is_empty_however_unequal_the_weights():
    assert list(balanced(scatter(9), clusters=9, weights=10.0 ** np.arange(-20, 25, 5)).sizes) == [1] * 9


def test_rounding_does_not_break_a_limit():
    assert len(balanced(scatter(9), weights=np.full(9, 0.1), max_load=0.3).loads) == 3
    assert len(balanced(scatter(2), weights=[0.1, 0.2], max_load=0.3).loads) == 1


def test_weightless_points_join_the_nearest_centre():
    points, weights = scatter(200), np.arange(200) % 3
    result = balanced(points, clusters=5, weights=weights)
    assert np.array_equal(result.labels[::3], cdist(points[::3], result.centers).argmin(axis=1))


def test_points_that_all_weigh_nothing_are_shared_by_count():
    result = balanced(scatter(30), clusters=3, max_load=2, weights=np.zeros(30))
    assert list(result.sizes) == [10, 10, 10]
    assert list(result.loads) == [0, 0, 0]


def test_the_record_describes_the_labels():
    points, weights = scatter(200), np.random.RandomState(0).uniform(1, 2, 200)
    result = balanced(points, clusters=4, weights=weights)
    centers = [np.average(points, axis=0, weights=weights * (result.labels == label)) for label in range(4)]
    assert result.centers == pytest.approx(np.array(centers))
    assert result.distances == pytest.approx(np.linalg.norm(points - result.centers[result.labels], axis=1))
    assert result.inertia == pytest.approx(weights @ result.distances**2)
    assert result.center_indices is None


def test_centres_stay_on_the_globe():
    globe, random = Globe(), np.random.RandomState(0)
    points = globe.points(random.uniform(100, 260, 200), random.uniform(-60, 60, 200))
    centers = balanced(points, clusters=4, globe=globe).centers
    assert centers == pytest.approx(globe.onto_surface(centers))


@pytest.mark.parametrize(
    "options", [{"clusters": 6}, {"max_load": 40}, {"centers": [[0, 0], [5, 5], [9, 2]], "max_load": 110}]
)
@pytest.mark.parametrize("weighted", [False, True])
def test_row_order_changes_nothing_but_which_twin_goes_where(options, weighted):
    random = np.random.RandomState(0)
    rows = np.column_stack((random.randint(0, 5, (300, 2)), random.randint(0, 3, 300) if weighted else np.ones(300)))

    def outcome(rows):
        labels = balanced(rows[:, :2], weights=rows[:, 2], **options).labels
        return sorted(np.column_stack((rows, labels)).tolist())

    assert outcome(rows) == outcome(random.permutation(rows))


@pytest.mark.parametrize("name", SOLVABLE)
@pytest.mark.parametrize("slack", [0, 4])
def test_given_centres_get_the_optimum_of_the_linear_programme(name, slack):
    points, random = CASES[name], np.random.RandomState(1)
    centers = points[random.randint(len(points), size=6)]
    capacities = 2 + random.multinomial(len(points) - 12, random.dirichlet(np.ones(6))) + slack
    result = balanced(points, centers=centers, capacities=capacities, min_load=2 + slack)
    assert np.array_equal(result.centers, centers[result.center_indices])
    assert result.sizes.min() >= 2 + slack
    assert (result.sizes <= capacities[result.center_indices]).all()
    assert result.inertia == pytest.approx(least_cost(points, centers, 2 + slack, capacities))


def test_given_centres_with_weights_come_close_to_the_linear_programme():
    points, centers = scatter(500), scatter(16, seed=1)[8:]
    weights = np.random.RandomState(0).exponential(size=500)
    high = weights.sum() / 7.8
    result = balanced(points, centers=centers, weights=weights, max_load=high)
    assert result.loads.max() <= high
    assert result.inertia <= least_cost(points, centers, 0, high, weights) * 1.02


def test_centres_without_limits_take_their_nearest_points():
    points, centers = scatter(200), np.vstack(([[1e4, 1e4]], scatter(5, seed=1)))
    result = balanced(points, centers=centers)
    assert np.array_equal(result.center_indices[result.labels], cdist(points, centers).argmin(axis=1))
    assert 0 not in result.center_indices


def test_a_missing_capacity_is_the_maximum_load():
    centers = [[0, 0], [1, 0], [2, 0], [50, 0]]
    result = balanced(np.zeros((20, 2)), centers=centers, capacities=[0, np.nan, 2, np.inf], max_load=7)
    assert dict(zip(result.center_indices, result.loads)) == {1: 7, 2: 2, 3: 11}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"clusters": 3, "max_load": 3}, "out: 10. The clusters, 3 in all, can hold only 9, which is 1 too little"),
        ({"clusters": 3, "min_load": 4}, "at least 4 each, the clusters, 3 in all, would need 12.*MIN_LOAD. to 3 "),
        ({"min_load": 11}, "1 in all, would need 11"),
        ({"min_load": 6, "max_load": 8}, "at least 2 clusters, but a minimum of 6 allows at most 1"),
        ({"min_load": 5, "max_load": 4}, "MIN_LOAD., 5, is above the maximum .MAX_LOAD., 4"),
        ({"max_load": 8, "weights": range(10)}, "alone counts for 9, but no cluster may hold more than 8"),
        ({"clusters": 4, "max_load": 8, "weights": [3] * 10}, "multiple of 3.*only 24, which is 6 too"),
        ({"clusters": 9, "max_load": 10, "weights": [6, 7] * 5}, "10 points each weigh over half"),
        ({"clusters": 3, "min_load": 9, "weights": [1] * 9 + [90]}, "enough for only 2 of the 3 clusters"),
        ({"clusters": 4, "max_load": 11, "weights": [4] * 9 + [5]}, "add up to 41.*no way was found"),
        ({"min_load": 1, "weights": [0] * 10}, "add up to 0"),
        ({"centers": [[0, 0], [1, 1]], "capacities": [4, 5]}, "can hold only 9.*Add centres"),
        ({"centers": [[0, 0], [1, 1]], "capacities": [1, 50], "min_load": 2}, "capacity of 1, which is below"),
        ({"centers": [[0, 0]] * 4, "max_load": 11, "weights": [4] * 9 + [5]}, "no way was found"),
        ({"centers": [[0, 0]], "clusters": 2}, "2 clusters were asked for"),
        ({"centers": [[0, 0, 0]]}, "centers must"),
        ({"centers": [[0, 0]], "capacities": [-1]}, "must be 0 or more, not -1"),
        ({"centers": [[0, 0]], "capacities": [5, 5]}, "capacities must"),
        ({"clusters": 2, "capacities": [5, 5]}, "capacities need"),
        ({}, "Give a number of clusters"),
        ({"clusters": 0}, "clusters must"),
        ({"max_load": 0}, "MAX_LOAD. must be a number above 0"),
        ({"min_load": np.nan}, "min_load must"),
        ({"clusters": 2, "weights": [1] * 9}, "weights must"),
        ({"clusters": 2, "weights": [1] * 9 + [-1]}, "weights must"),
        ({"clusters": 2, "weights": [1] * 9 + [np.nan]}, "weights must"),
    ],
)
def test_a_refusal_says_why(options, message):
    with pytest.raises(InputError, match=message):
        balanced(scatter(10), **options)


def test_london_bikes_fit_in_the_fewest_zones():
    features = json.loads(shared_path("data/real/cycle_hire.geojson").read_text(encoding="utf-8"))["features"]
    points = Globe().points(*np.array([feature["geometry"]["coordinates"] for feature in features]).T)
    bikes = np.array([feature["properties"]["nbikes"] for feature in features])
    loads = balanced(points, weights=bikes, max_load=500, globe=Globe()).loads
    assert len(loads) == np.ceil(bikes.sum() / 500)
    assert loads.max() <= 500


def test_very_many_centres_are_refused_only_if_much_has_to_move():
    centers = np.mgrid[:100, :100].reshape(2, -1).T.astype(float)
    assert len(balanced(np.vstack((centers, centers[:1], centers[:1])), centers=centers, max_load=2).sizes) == 10_000
    with pytest.raises(InputError, match="at most 9% of the load"):
        balanced(centers / 2, centers=centers, equal_loads=True)


@pytest.mark.parametrize(("weights", "loads"), [([1, 1], [1, 1]), ([5, 2], [2, 5]), ([90, 1, 1, 1, 1], [2, 2, 90])])
def test_equal_loads_of_given_centres_bear_few_points_and_heavy_ones(weights, loads):
    points = np.column_stack((np.arange(len(weights)), np.zeros(len(weights))))
    found = balanced(points, centers=[(0, 1), (9, 9), (20, 0)], equal_loads=True, weights=weights)
    assert sorted(found.loads) == loads


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_equal_zones_keep_stacked_points_together(seed):
    random = np.random.RandomState(seed)
    places = random.uniform(0, 100, (700, 2))
    counts = np.where(random.rand(700) < 0.25, random.randint(2, 20, 700), 1)
    labels = balanced(places.repeat(counts, axis=0), clusters=12).labels
    np.testing.assert_array_equal(labels, labels[np.cumsum(counts) - 1].repeat(counts))
    assert np.ptp(np.bincount(labels)) <= 1
