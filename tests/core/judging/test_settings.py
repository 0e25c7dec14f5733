import runpy
from pathlib import Path

import numpy as np
import pytest

from qgis_clustering.core import NOISE, Globe, InputError, dbscan, hdbscan, kdistance, kdistance_curve, optics
from qgis_clustering.core.judging.settings import suggest_dbscan, suggest_min_size
from tests.core.cases import CASES
from tests.core.judging.scenes import by_default, three_spots
from tests.shared import shared_path

DATA = Path(__file__).parents[2] / "data"


def crimes():
    return Globe().points(*np.loadtxt(shared_path("data/real/northumbria_asb.tab"), skiprows=1, usecols=(1, 2)).T)


@pytest.mark.parametrize("on_globe", [False, True])
def test_three_spots_stand_out_from_an_even_background(on_globe):
    points = three_spots()
    labels = by_default(Globe().points(*(points / 1e5 + (179.95, 0)).T) if on_globe else points)
    assert sorted(np.median(labels[:450].reshape(3, -1), axis=1)) == [0, 1, 2]
    assert labels.max() == 2
    assert np.mean(labels[450:] == NOISE) > 0.97


@pytest.mark.parametrize("shape", [(200, 2), (3000, 2), (30_000, 2), (3000, 3)])
def test_random_points_have_no_clusters(shape):
    assert (by_default(np.random.RandomState(1).rand(*shape)) == NOISE).all()


def test_a_single_hill_is_not_taken_for_a_second_background():
    assert np.mean(by_default(np.random.RandomState(0).randn(20_000, 2)) == 0) > 0.45


def test_separate_groups_keep_the_knee_and_a_minimum_of_five():
    settings = suggest_dbscan(CASES["blobs"])
    assert (settings.eps, settings.min_size) == (kdistance_curve(CASES["blobs"]).suggested_eps, 5)
    assert not settings.has_background


def test_the_knee_can_be_asked_for():
    settings = suggest_dbscan(three_spots(), knee_only=True)
    assert (settings.eps, settings.min_size) == (kdistance_curve(three_spots()).suggested_eps, 5)


@pytest.mark.parametrize("min_size", [None, 6])
def test_the_worked_examples_keep_their_clusters(min_size):
    moons = np.genfromtxt(DATA / "moons.csv", delimiter=",", skip_header=1)[:, :2]
    districts = Globe().points(*np.loadtxt(DATA / "tbilisi.csv", delimiter=",", skiprows=1).T)
    assert [by_default(points, min_size=min_size).max() + 1 for points in (moons, districts)] == [2, 3]


@pytest.mark.parametrize("points", [three_spots(1000), *CASES.values()], ids=["spots", *CASES])
@pytest.mark.parametrize("min_size", [None, 1, 12])
def test_weights_act_as_stacked_points_in_any_order(points, min_size):
    weights = np.random.RandomState(2).randint(0, 5, len(points)) + (np.arange(len(points)) == 0)
    stacked = points.repeat(weights, axis=0)[::-1]
    assert suggest_dbscan(points, weights, min_size=min_size) == suggest_dbscan(stacked, min_size=min_size)
    assert suggest_min_size(points, weights) == suggest_min_size(stacked)


@pytest.mark.parametrize("weight", [7, 1e90])
def test_the_unit_of_the_weights_does_not_matter(weight):
    points = three_spots(1000)
    assert by_default(points, np.full(len(points), weight)).max() == 2


@pytest.mark.parametrize("weight", [0, 1e-200])
def test_points_that_weigh_next_to_nothing_are_noise(weight):
    assert (by_default(CASES["blobs"], np.full(180, weight)) == NOISE).all()


def test_kdistance_suggests_the_same_and_still_gives_the_knee():
    points = three_spots()
    found, settings = kdistance(points), suggest_dbscan(points)
    assert (found.suggested_eps, found.min_size, found.clusters[2]) == (settings.eps, settings.min_size, 3)
    assert found.knee_rank == dbscan(points, eps=settings.eps, min_size=settings.min_size).is_core.sum()
    assert kdistance(points, min_size=5).knee_eps == kdistance_curve(points).suggested_eps


def test_progress_rises_to_one():
    reports = []
    suggest_dbscan(three_spots(), progress=reports.append)
    assert reports == sorted(reports)
    assert reports[-1] == 1


def test_a_bad_minimum_is_refused():
    with pytest.raises(InputError, match="min_size"):
        suggest_dbscan(CASES["blobs"], min_size=0)


@pytest.mark.slow
def test_planted_spots_are_found_with_few_false_alarms():
    table = runpy.run_path(str(shared_path("scripts/scenes.py")))["table"]
    f_score, false_alarms = table(by_default, seed=7, counts=(1500, 6000))
    assert f_score > 0.9
    assert false_alarms <= 0.1


@pytest.mark.slow
def test_the_crime_data_gives_a_readable_number_of_clusters_and_no_blob():
    points = crimes()
    size = suggest_min_size(points)
    for labels in by_default(points), hdbscan(points, min_size=size).labels, optics(points, min_size=size).labels:
        assert 30 < labels.max() < 300
        assert np.mean(labels == 0) < 0.15
