"""What the density tools choose when nothing is set, and what they say of a poor result."""

import numpy as np
import pytest

from tests.core.judging.scenes import three_spots
from tests.support import labels, layer_of, run

CHANCE, BLOB = "no denser than chance", "One cluster holds"


def plane(tool, points, fields=(), rows=None, **parameters):
    return run(tool, layer_of(points, fields=fields, rows=rows), DISTANCE="layer", **parameters)


def noise(count=1500):
    return np.random.RandomState(3).uniform(0, 10_000, (count, 2))


def test_dbscan_and_kdistance_find_three_spots_on_a_background():
    found, suggested = (plane(tool, three_spots(2000)) for tool in ("dbscan", "kdistance"))
    assert (found["NUM_CLUSTERS"], found["USED_MIN_SIZE"]) == (3, 24)
    assert (suggested["SUGGESTED_EPS"], suggested["USED_MIN_SIZE"]) == (found["USED_EPS"], 24)
    assert "MIN_SIZE was empty, so 24 is used" in found["log"]
    assert CHANCE not in found["log"]


def test_the_knee_makes_one_blob_of_a_background_and_the_log_says_so():
    knee = plane("kdistance", three_spots(2000), MIN_SIZE=5)["KNEE_EPS"]
    assert BLOB in plane("dbscan", three_spots(2000), EPS=0.9 * knee)["log"]


@pytest.mark.parametrize(("tool", "given"), [("dbscan", {}), ("optics", {"EXTRACTION": "eps"})])
def test_the_minimum_stays_five_when_a_distance_is_given(tool, given):
    assert plane(tool, three_spots(500), EPS=100, **given)["USED_MIN_SIZE"] == 5


@pytest.mark.slow
@pytest.mark.parametrize("tool", ["hdbscan", "optics"])
def test_an_empty_minimum_is_chosen_and_logged(tool):
    result = plane(tool, three_spots(2000))
    assert "MIN_SIZE was empty, so 24 is used" in result["log"]
    assert (labels(result) == labels(plane(tool, three_spots(2000), MIN_SIZE=24))).all()


def test_with_an_empty_eps_weights_act_as_stacked_points():
    points = three_spots(500)
    weights = np.random.RandomState(0).randint(1, 5, len(points))
    weighted = plane("dbscan", points, ["w:integer"], weights[:, None].tolist(), WEIGHT_FIELD="w")
    stacked = plane("dbscan", points.repeat(weights, axis=0))
    for name in ("USED_EPS", "USED_MIN_SIZE", "NUM_CLUSTERS"):
        assert weighted[name] == stacked[name]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("dbscan", {"EPS": 180}),
        ("hdbscan", {"MIN_SIZE": 5}),
        ("optics", {}),
        ("flame", {}),
        ("adaptivedensity", {"MERGE": "none"}),
    ],
)
def test_clusters_in_random_points_are_called_chance(tool, given):
    log = plane(tool, noise(), **given)["log"]
    assert CHANCE in log
    assert "hotspots" in log


def test_dbscan_with_nothing_set_says_that_random_points_hold_nothing():
    assert "no area is denser than the rest" in plane("dbscan", noise())["log"]


@pytest.mark.slow
def test_chance_is_judged_in_time_too():
    def log(hours):
        rows = (1_700_000_000 + 3600 * hours[:, None]).astype(int).tolist()
        return plane("stdbscan", noise(), ["t:integer"], rows, DATETIME_FIELD="t", EPS=600, TIME_WINDOW=60)["log"]

    assert CHANCE in log(np.random.RandomState(4).uniform(0, 1000, 1500))
    assert CHANCE not in log(1000 * (noise() // 2500) @ (1, 4) + np.random.RandomState(4).uniform(0, 20, 1500))


def test_clusters_that_are_only_repeats_are_called_so():
    assert "single places" in plane("hdbscan", noise(100).repeat(6, axis=0), MIN_SIZE=5)["log"]
