import csv
import json
from math import log

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from benchmarks.calibration import scan_of_noise
from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.significance.likelihood import Model
from qgis_clustering.core.significance.scan import scan

from ...shared import shared_path


def table(name):
    with shared_path(f"data/significance/{name}.csv").open() as file:
        rows = list(csv.DictReader(file))
    columns = {key: np.array([row[key] for row in rows]) for key in rows[0]}
    kinds = {"id": str, "zip": str, "date": "datetime64[D]"}
    return {key: column.astype(kinds.get(key, float)) for key, column in columns.items()}


def answer(name):
    answers = json.loads(shared_path("data/answers.json").read_text())
    return next(value for key, value in answers.items() if key.startswith(f"SaTScan 10.3.2 {name}:"))


def places_of(data):
    return Globe(6367e3, 6367e3).points(data["lon"], data["lat"]) if "lon" in data else np.c_[data["x"], data["y"]]


def assert_agrees(found, known):
    assert found.llr[:3] == pytest.approx([one["llr"] for one in known], abs=1e-6)
    assert found.expected[:3] == pytest.approx([one["expected"] for one in known], abs=0.005)
    assert found.observed[:3].tolist() == [one["cases"] for one in known]
    for ours, theirs in zip(found.p_values, (one["p"] for one in known)):
        assert ours == pytest.approx(theirs, abs=4 * np.sqrt(2 * theirs * (1 - theirs) / 999))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "file", "basis"),
    [
        ("ny", "ny_leukemia_scan", "population"),
        ("northeast", "northeast_breast_cancer", "population"),
        ("humberside", "humberside", "controls"),
    ],
)
def test_satscans_clusters_in_space(name, file, basis):
    data, known = table(file), answer(name)
    found = scan(places_of(data), cases=data["cases"], significance=1, **{basis: data[basis]})
    assert_agrees(found, known)
    assert {frozenset(data["id"][found.labels == label]) for label in range(3)} == {frozenset(k["ids"]) for k in known}


@pytest.mark.slow
@pytest.mark.parametrize("name", ["nyc", "nyc_retro"])
def test_satscans_clusters_in_space_and_time(name):
    cases, zips, known = table("nyc_fever_cases"), table("nyc_fever_zips"), answer(name)
    found = scan(
        np.vstack((places_of(cases), places_of(zips))),
        cases=np.append(cases["cases"], np.zeros(192)),
        times=np.append(cases["date"].astype(int), np.zeros(192)),
        time_window=7,
        max_radius=3000,
        ongoing=name == "nyc",
        significance=1,
    )
    assert_agrees(found, known)
    is_inside = cdist(found.centers, places_of(zips)) <= found.radii[:, None] + 1e-6
    periods = [" to ".join(f"{day.year}/{day.month}/{day.day}" for day in ends) for ends in dates_of(found)]
    ours = {(frozenset(zips["zip"][inside]), period) for inside, period in zip(is_inside[:3], periods)}
    assert ours == {(frozenset(one["ids"]), one["time"]) for one in known}


def dates_of(found):
    return (found.periods - (0, 1)).astype(int).astype("datetime64[D]").tolist()


def loglik(*cells):
    """Of counts, each with the number expected or at risk."""
    return sum(count * log(count / base) for count, base in cells if count)


def circles_of(points, at_risk, radius):
    distances = cdist(points, points)
    every = {tuple(row <= reach) for row in distances for reach in row[row <= radius]}
    return [np.array(circle) for circle in every if at_risk[list(circle)].sum() <= at_risk.sum() / 2]


def best_in_space(circles, cases, at_risk, is_bernoulli):
    total, people, best = cases.sum(), at_risk.sum(), 0
    for circle in circles:
        c, n = cases[circle].sum(), at_risk[circle].sum()
        if c >= 2 and c * people > n * total:
            ratio = loglik((c, n), (total - c, people - n)) - loglik((total, people))
            if is_bernoulli:
                ratio += loglik((n - c, n), (people - n - total + c, people - n)) - loglik((people - total, people))
            best = max(best, ratio)
    return best


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("basis", ["population", "controls"])
def test_likelihoods_and_p_values_equal_brute_force_on_the_same_replications(seed, basis):
    rng = np.random.RandomState(seed)
    points = np.unique(rng.randint(7, size=(22, 2)), axis=0)  # with many equal distances
    at_risk = rng.randint(0, 6 * 10**seed, len(points))
    cases, radius = rng.binomial(at_risk, 0.3), (3, 100)[seed % 2]
    is_bernoulli = basis == "controls"
    settings = {"cases": cases, basis: at_risk - is_bernoulli * cases, "max_radius": radius, "replications": 39}
    circles, model = circles_of(points, at_risk, radius), Model(cases.sum(), at_risk.sum() if is_bernoulli else None)
    shuffled = model.shuffled(at_risk, 39, np.random.RandomState(0)).astype(int).T
    assert (shuffled.sum(axis=1) == cases.sum()).all()
    null = np.array([best_in_space(circles, one, at_risk, is_bernoulli) for one in shuffled])
    found = scan(points, significance=1, **settings)
    assert found.best_llr == pytest.approx(best_in_space(circles, cases, at_risk, is_bernoulli))
    assert found.p_values == pytest.approx([(1 + (null >= ratio - 1e-7).sum()) / 40 for ratio in found.llr])
    assert scan(points, **settings).best_p == found.p_values[0]


def best_in_time(circles, days, longest, ongoing):
    period, total = days.max() + 1, len(days)
    ends = [period] if ongoing else range(1, period + 1)
    during = np.array([(days >= end - span) & (days < end) for end in ends for span in range(1, min(longest, end) + 1)])
    observed, expected = 1 * np.array(circles) @ during.T, np.outer(np.sum(circles, axis=1), during.mean(axis=1))
    c, e = (of[(observed > expected) & (observed >= 2)] for of in (observed, expected))
    return (c * np.log(c / e) + (total - c) * np.log((total - c) / (total - e))).max()


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("ongoing", [False, True])
def test_space_time_equals_brute_force_on_the_same_replications(seed, ongoing):
    rng = np.random.RandomState(seed)
    points, days = rng.randint(6, size=(150, 2)), rng.randint(12, size=150)
    order = np.lexsort((days, *points.T[::-1]))
    points, days, shuffler = points[order], days[order], np.random.RandomState(0)
    circles = circles_of(points, np.ones(150), 100)
    null = np.array([best_in_time(circles, shuffler.permutation(days), 4, ongoing) for _ in range(39)])
    settings = {"times": days + 0.5, "time_window": 4, "ongoing": ongoing, "replications": 39}
    found = scan(points, significance=1, **settings)
    assert found.best_llr == pytest.approx(best_in_time(circles, days, 4, ongoing))
    assert found.p_values == pytest.approx([(1 + (null >= ratio - 1e-7).sum()) / 40 for ratio in found.llr])
    assert found.sizes.tolist() == found.observed.tolist()
    assert scan(points, **settings).best_p == found.p_values[0]


def test_a_long_period_is_searched_in_steps_that_end_on_its_last_day():
    rng = np.random.RandomState(0)
    points = np.vstack((rng.randint(4, size=(300, 2)), np.zeros((12, 2))))
    times = np.concatenate((rng.uniform(0, 365, 299), [0], rng.uniform(355, 365, 11), [364.5]))
    found = scan(points, times=times)
    assert (found.calendar.step, found.calendar.longest, found.periods.tolist()) == (10, 9, [[355, 365]])
    assert (found.labels[300:] == 0).all()
    assert 0.1 < scan(points[:300], times=times[:300]).best_p < 1


@pytest.mark.slow
@pytest.mark.parametrize("basis", ["population", "controls", "times"])
def test_p_values_are_even_on_noise(basis):
    rng = np.random.RandomState(0)
    p_values = np.array([scan_of_noise(basis, rng, replications=19, seed=seed) for seed in range(60)])
    assert (p_values <= 0.05).sum() <= 6
    assert 0.4 < p_values.mean() < 0.65


def test_a_planted_cluster_has_its_risk_in_any_row_order_and_when_stacked():
    rng = np.random.RandomState(0)
    points, people = rng.rand(200, 2), rng.randint(1000, 9000, 200)
    is_planted = np.hypot(*(points - points[0]).T) < 0.15
    cases, order = rng.poisson(people * 0.002 * (1 + 2 * is_planted)), rng.permutation(200)
    found = scan(points, cases=cases, population=people)
    assert np.array_equal(found.labels == 0, is_planted)
    rates = [cases[rows].sum() / people[rows].sum() for rows in (is_planted, ~is_planted)]
    assert found.relative_risks.tolist() == [pytest.approx(rates[0] / rates[1])]
    halves = np.append(cases // 2, cases[order] - cases[order] // 2)
    again = scan(np.vstack((points, points[order])), cases=halves, population=np.append(people, people[order]) / 2)
    assert np.array_equal(again.labels[200:], found.labels[order])
    assert (again.best_llr, again.best_p) == (found.best_llr, found.best_p)


def test_cases_in_step_with_the_population_are_no_cluster():
    found = scan(np.random.RandomState(0).rand(20, 2), cases=np.full(20, 3), population=np.full(20, 70), significance=1)
    assert (len(found.llr), found.best_llr, found.best_p) == (0, pytest.approx(0), 1)


def test_many_replications_run_in_batches_and_report_progress():
    rng, reports = np.random.RandomState(0), []
    settings = {"cases": rng.poisson(5, 70), "population": np.full(70, 100)}
    points = rng.rand(70, 2)
    found = scan(points, replications=2999, progress=reports.append, **settings)
    assert found.best_p == pytest.approx(scan(points, seed=1, **settings).best_p, abs=0.06)
    assert reports == sorted(reports)
    assert len(set(reports)) > 10


TEN, ONES = np.random.RandomState(0).rand(10, 2), np.ones(10)


@pytest.mark.parametrize(
    ("points", "settings", "cause"),
    [
        (TEN, {"cases": 3 * ONES, "population": 2 * ONES}, "more cases than people in 10"),
        (TEN, {"cases": -ONES, "population": ONES}, "cannot be negative"),
        (TEN, {"cases": ONES / 2, "population": ONES}, "whole numbers"),
        (TEN, {"cases": 0 * ONES, "population": ONES}, "at least two cases"),
        (TEN, {"controls": 0 * ONES}, "no controls"),
        (TEN, {"times": ONES}, "one step of time"),
        (TEN, {"times": np.arange(10) * 1e4, "time_window": 7}, "TIME_STEP"),
        (TEN, {"population": ONES, "replications": 9}, "at least 19"),
        (TEN, {"population": ONES, "max_share": 100}, "MAX_SHARE"),
        (TEN, {}, "one of population"),
        (TEN * 0, {"population": ONES}, "3 different places"),
        (np.random.RandomState(0).rand(50_000, 2), {"population": np.full(50_000, 9)}, "MAX_RADIUS"),
    ],
)
def test_refusals_name_the_cause(points, settings, cause):
    with pytest.raises(InputError, match=cause):
        scan(points, **settings)
