import csv
import dataclasses
import runpy

import numpy as np
import pytest
from scipy.spatial import ConvexHull, cKDTree

from benchmarks.planted import GROUNDS, KINDS, even, f_score, scene
from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.base import parallel
from qgis_clustering.core.spots.hot_spots import hot_spots
from tests.core.cases import CASES
from tests.shared import shared_path

TOWN = scene("addresses", "round", 1500, 0).points


def on_background(*spots, n=3000, seed=0):
    """An even background of one point in 100 x 100, on a square of side 100 sqrt(n). The spots come first."""
    return np.vstack((*spots, even(np.random.RandomState(seed), n)))


def bell(center, sigma, size, seed=1):
    return np.random.RandomState(seed).normal(center, sigma, (size, 2))


def numbers(result):
    return {name: value for name, value in dataclasses.asdict(result).items() if name != "labels"}


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("ground", ["even", "slope", "river"])
def test_planted_spots_are_found_whole_and_alone(ground, kind):
    planted = scene(ground, kind, 6000, 7)
    assert f_score(hot_spots(planted.points).labels, planted) == 1


@pytest.mark.slow
@pytest.mark.parametrize("ground", ["addresses", "few_repeaters"])
def test_spots_are_found_among_repeats(ground):
    scenes = [scene(ground, "round", 3000, seed) for seed in range(10)]
    assert np.mean([f_score(hot_spots(planted.points).labels, planted) for planted in scenes]) >= 0.95


@pytest.mark.slow
@pytest.mark.parametrize("ground", GROUNDS)
def test_a_map_without_spots_seldom_gets_one(ground):
    assert sum(hot_spots(scene(ground, None, 1200, seed).points).found > 0 for seed in range(40)) <= 2


@pytest.mark.slow
def test_the_independent_scenes():
    table = runpy.run_path(str(shared_path("scripts/scenes.py")))["table"]
    score, false_alarms = table(lambda points: hot_spots(points).labels, counts=(1000, 5000))
    assert score >= 0.98
    assert false_alarms <= 0.05


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("width", [0, 15])
def test_a_ring_road_is_one_spot_without_the_ground_inside_it(width, seed):
    random = np.random.RandomState(seed)
    angle, radius = random.uniform(0, 2 * np.pi, 700), random.normal(900, width, (700, 1))
    points = on_background(2700 + radius * np.column_stack((np.cos(angle), np.sin(angle))), seed=seed)
    result = hot_spots(points)
    assert result.found == 1
    assert (result.labels[:700] == 0).mean() > 0.9
    assert (result.labels[np.hypot(*(points - 2700).T) < 650] == -1).mean() > 0.9


def test_a_hot_centre_is_preferred_to_its_town():
    town = np.random.RandomState(2).uniform(2000, 3500, (3000, 2))
    result = hot_spots(on_background(bell(2700, 20, 150), town))
    assert result.found == 1
    assert 110 < result.counts[0] < 200


@pytest.mark.parametrize(("gap", "spots"), [(300, 1), (400, 1), (600, 2)])
def test_two_peaks_are_one_spot_unless_the_ground_between_is_thin(gap, spots):
    assert hot_spots(on_background(bell(2500, 100, 3000), bell((2500 + gap, 2500), 100, 3000, seed=2))).found == spots


@pytest.mark.parametrize("size", [30, 200, 2000])
@pytest.mark.parametrize("shape", ["normal", "uniform"])
def test_spots_need_no_background(shape, size):
    draw = getattr(np.random.RandomState(0), shape)
    result = hot_spots(np.vstack([draw(size=(size, 2)) + center for center in (0, 12, 60)]))
    assert [np.median(own) >= 0 for own in result.labels.reshape(3, -1)] == [True] * 3
    assert result.found == 3


def test_a_few_far_strays_do_not_make_the_whole_town_a_spot():
    strays = np.vstack((np.random.RandomState(1).uniform(-1e5, 1e5, (30, 2)), np.full((50, 2), 1e90)))
    assert hot_spots(on_background(strays)).found == 0


def test_a_tall_stack_is_a_spot_only_where_such_stacks_are_not_usual():
    stack = np.full((60, 2), 2000.0)
    assert (hot_spots(on_background(stack)).labels[:60] == 0).all()
    assert hot_spots(np.vstack((stack, scene("addresses", None, 3000, 0).points))).found == 0


def test_counts_on_a_full_grid():
    cells = np.indices((50, 50)).reshape(2, -1).T
    is_hot = np.hypot(*(cells - 20).T) < 4
    result = hot_spots(cells, weights=np.random.RandomState(0).poisson(np.where(is_hot, 200, 40)))
    assert result.found == 1
    assert (result.labels[is_hot] == 0).all()
    assert (result.labels == 0).sum() < 1.6 * is_hot.sum()


@pytest.mark.parametrize("repeats", [1, 5])
def test_the_measures_are_those_of_the_planted_block(repeats):
    points = on_background(np.random.RandomState(1).uniform(2000, 3000, (900, 2)), n=6000)
    weights = np.random.RandomState(2).geometric(1 / repeats, len(points))
    result = hot_spots(points, weights=weights)
    assert result.counts.tolist() == [weights[result.labels == 0].sum()]
    assert result.shares == pytest.approx(result.counts / weights.sum())
    assert result.expected[0] == pytest.approx(ConvexHull(points[result.labels == 0]).volume / 1e4 * repeats, rel=0.25)
    assert result.p_values[0] < 1e-50


def test_spots_are_ranked_and_top_keeps_the_first():
    points = on_background(bell(1000, 50, 60), bell(2500, 80, 300), bell(4000, 50, 150))
    everything, two = hot_spots(points), hot_spots(points, top=2)
    assert [np.median(everything.labels[rows]) for rows in np.split(np.arange(510), [60, 360])] == [2, 0, 1]
    np.testing.assert_array_equal(two.labels, np.where(everything.labels < 2, everything.labels, -1))
    assert (two.found, two.counts.tolist()) == (3, everything.counts[:2].tolist())


def test_a_spot_is_kept_down_to_its_own_p_value():
    points = on_background(bell(2000, 70, 45))
    (p_value,) = hot_spots(points).p_values
    assert [hot_spots(points, significance=p_value * factor).found for factor in (1.01, 0.99)] == [1, 0]


@pytest.mark.parametrize("case", [*CASES, "town"])
def test_row_order_and_workers_do_not_matter(case, monkeypatch):
    points = CASES.get(case, TOWN)
    points = np.column_stack((points, np.zeros(len(points))))[:, :2]
    random, reports = np.random.RandomState(0), []
    order, weights = random.permutation(len(points)), random.lognormal(size=len(points))
    plain = hot_spots(points, weights=weights, progress=reports.append)
    monkeypatch.setattr(parallel, "PIECE", 512)
    monkeypatch.setattr(parallel, "WORKERS", 5)
    shuffled = hot_spots(points[order], weights=weights[order])
    np.testing.assert_array_equal(plain.labels[order], shuffled.labels)
    np.testing.assert_equal(numbers(plain), numbers(shuffled))
    assert reports == sorted(reports)
    assert reports[-1] == 1


def test_a_weight_is_a_stack_and_its_unit_does_not_matter():
    places, of_points, counts = np.unique(TOWN, axis=0, return_inverse=True, return_counts=True)
    stacked, weighted = hot_spots(TOWN), hot_spots(places, weights=counts)
    assert stacked.found == 3
    np.testing.assert_array_equal(weighted.labels[of_points.ravel()], stacked.labels)
    np.testing.assert_equal(numbers(weighted), numbers(stacked))
    for unit in (2.0**-40, 1000):
        scaled = hot_spots(places, weights=counts * unit)
        np.testing.assert_array_equal(scaled.labels, weighted.labels)
        np.testing.assert_allclose(scaled.ratios, weighted.ratios)


def test_weightless_points_count_for_nothing_but_join_the_spot_that_they_lie_in():
    points = on_background(bell(5600, 30, 100))
    extra = np.vstack(([(5600, 5600), (9000, 9000)], bell(1000, 10, 100)))
    result = hot_spots(np.vstack((extra, points)), weights=np.repeat([0, 1], [len(extra), len(points)]))
    assert result.labels[:102].tolist() == [0] + [-1] * 101
    np.testing.assert_equal(numbers(result), numbers(hot_spots(points)))
    assert hot_spots(points, weights=np.zeros(len(points))).found == 0


def test_on_the_globe_spots_cross_the_date_line_and_the_pole():
    random, globe = np.random.RandomState(0), Globe()
    middles = np.repeat([(-1, 0, 0), (0, 0, 1)], [200, 100], axis=0)
    directions = np.vstack((middles + random.normal(0, 0.02, (300, 3)), random.normal(size=(4000, 3))))
    result = hot_spots(globe.onto_surface(directions), globe=globe)
    assert (result.found, np.median(result.labels[:200]), np.median(result.labels[200:300])) == (2, 0, 1)


@pytest.mark.parametrize("share", [0, 0.3, 0.7, 0.9])
def test_raising_from_progress_cancels(share):
    def cancel(done):
        if done >= share:
            raise InterruptedError

    with pytest.raises(InterruptedError):
        hot_spots(TOWN, progress=cancel)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"top": 0}, "top"),
        ({"significance": 0}, "significance"),
        ({"significance": 5}, "significance"),
        ({"weights": [1, -1, 1]}, "weights"),
        ({"globe": Globe()}, "3D"),
        ({"split_time": 1}, "time field"),
        ({"times": [1, 2]}, "one for each point"),
        ({"times": [1, 1, np.nan]}, "two or more times"),
        ({"times": [1, 2, 3], "split_time": 1}, "one side"),
    ],
)
def test_bad_input_is_refused(options, message):
    with pytest.raises(InputError, match=message):
        hot_spots(np.eye(3, 2), **options)


THREE = on_background(bell(1000, 60, 400), bell(2500, 60, 300), bell(4000, 60, 200))


def times_with(shares_after, seed=0):
    """Of the three spots and of the background."""
    random = np.random.RandomState(seed)
    is_after = random.uniform(size=len(THREE)) < np.repeat(shares_after, [400, 300, 200, 3000])
    return is_after + random.uniform(size=len(THREE))


@pytest.mark.parametrize("unit", [1, 0.001, 1000])
def test_a_trend_is_measured_against_the_whole_layer(unit):
    times = times_with([0.7, 0.5, 0.95, 0.7])
    times[::50] = np.nan
    result = hot_spots(THREE, times=times, weights=np.full(len(THREE), unit))
    trends = result.trends
    assert trends.directions.tolist() == [0, -1, 1]
    assert trends.split_time == pytest.approx(1, abs=0.01)
    assert trends.before[0] == pytest.approx(unit * np.sum(times[result.labels == 0] < trends.split_time))
    assert trends.total_after == pytest.approx(unit * np.sum(times >= trends.split_time))


def test_two_dates_are_enough_and_the_split_time_counts_as_after():
    trends = hot_spots(THREE, times=times_with([0.5, 0.2, 0.5, 0.5]).astype(int), split_time=1, top=2).trends
    assert trends.directions.tolist() == [0, -1]


@pytest.mark.slow
@pytest.mark.parametrize("burst", [1, 10])
def test_chance_and_bursts_are_seldom_trends(burst):
    def has_trend(seed):
        return hot_spots(THREE, times=times_with([0.5] * 4, seed)[::burst].repeat(burst)).trends.directions.any()

    assert sum(map(has_trend, range(30))) <= 4


def public(name, delimiter):
    with shared_path(f"data/real/{name}").open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter=delimiter))
    return Globe().points(*np.array([(row["longitude"], row["latitude"]) for row in rows], float).T), rows


def spot_at(points, result, longitude, latitude):
    return result.labels[cKDTree(points).query(Globe().points(np.array([longitude]), np.array([latitude])))[1][0]]


@pytest.mark.slow
def test_newcastle_is_one_spot_and_the_top_ten_recur():
    points, rows = public("northumbria_asb.tab", "\t")
    year = hot_spots(points, globe=Globe())
    station, monument, quayside = (-1.6165, 54.9690), (-1.6131, 54.9738), (-1.6060, 54.9695)
    assert {spot_at(points, year, *place) for place in (station, monument, quayside)} == {0}
    sunderland, south_shields = (-1.3830, 54.9055), (-1.4320, 54.9985)
    assert {spot_at(points, year, *place) for place in (sunderland, south_shields)} == {1, 2}
    assert 20 <= year.found <= 80
    assert max(np.linalg.norm(np.ptp(points[year.labels == spot], axis=0)) for spot in range(10)) < 5000

    is_early = np.array([row["month"] < "2022-07" for row in rows])
    early, late = (hot_spots(points[half], top=10, globe=Globe()) for half in (is_early, ~is_early))
    afterwards = late.labels[cKDTree(points[~is_early]).query(points[is_early])[1]]
    assert sum((afterwards[early.labels == spot] >= 0).mean() > 0.5 for spot in range(10)) >= 7


def test_san_francisco_has_the_tenderloin_and_mission_street():
    points, _ = public("san_francisco_robbery.csv", ",")
    result = hot_spots(points, globe=Globe())
    assert [spot_at(points, result, *place) for place in ((-122.4130, 37.7840), (-122.4195, 37.7650))] == [0, 1]


def test_the_cholera_deaths_have_one_spot_around_the_broad_street_pump():
    deaths = np.loadtxt(shared_path("data/real/Snow.deaths.csv"), delimiter=",", skiprows=1)[:, 2:]
    result = hot_spots(deaths)
    assert result.found == 1
    assert result.shares[0] < 0.6
    assert np.linalg.norm(deaths[result.labels == 0].mean(axis=0) - (12.57, 11.73)) < 1


def test_on_one_long_road_only_a_busy_stretch_is_a_spot():
    random = np.random.RandomState(0)
    along = np.concatenate((random.uniform(5000, 5020, 100), random.uniform(0, 50_000, 50_000)))
    result = hot_spots(np.column_stack((along, along)))
    assert result.found == 1
    assert (result.labels[:100] == 0).mean() > 0.8


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("seed", range(30))
def test_wild_scales_and_weights_give_sound_measures(seed):
    random = np.random.RandomState(seed)
    points = np.vstack([bell(random.normal(0, 10, 2), 10 ** random.uniform(-3, 1), 100, seed) for _ in range(3)])
    weights = [10 ** random.uniform(-300, 100, 300), np.where(random.uniform(size=300) < 0.05, 1e9, 1)][seed % 2]
    result = hot_spots(points * 10.0 ** random.choice([-120, 0, 90]), weights=weights, times=np.arange(300) % 7)
    assert (np.isfinite(result.ratios) & (result.ratios > 1)).all()
    assert len(result.sizes) == result.found
