import math

import numpy as np
import pytest

from benchmarks import labelled
from qgis_clustering.core import Globe, dbscan, flame, hdbscan, kmeans, quality
from qgis_clustering.core.judging.baseline import chance_scores
from qgis_clustering.core.judging.chance import Chance, against_chance
from tests.core.cases import CASES
from tests.core.judging.scenes import by_default, three_spots

RANDOM = np.random.RandomState(5).rand(3000, 2)
METHODS = {
    "rare clumps": lambda points: dbscan(points, eps=0.01).labels,
    "many clumps": lambda points: dbscan(points, eps=0.017).labels,
    "hdbscan": lambda points: hdbscan(points).labels,
    "flame": lambda points: flame(points).labels,
}


@pytest.mark.parametrize("name", METHODS)
def test_clusters_in_random_points_are_like_chance_on_a_plane_and_a_globe(name):
    labels = METHODS[name](RANDOM)
    assert against_chance(RANDOM, labels).explains_all
    assert against_chance(Globe().points(*(RANDOM * 20).T), labels, dimensions=2).explains_all


def test_planted_spots_stand_out():
    assert against_chance(three_spots(), by_default(three_spots())) == Chance(0, 0)


@pytest.mark.parametrize("shape", [labelled.spirals, labelled.blocks, labelled.villages, labelled.touching_blobs])
@pytest.mark.parametrize("count", [1000, 50_000])
def test_true_clusters_stand_out(shape, count):
    points, (truth,) = shape(np.random.RandomState(0), count)
    assert against_chance(points, truth - 1).like_chance < 0.3


@pytest.mark.parametrize("count", [2000, 50_000])
def test_row_order_does_not_matter(count):
    points = np.random.RandomState(1).standard_t(3, (count, 2))
    for labels in dbscan(points, eps=3 / count**0.5).labels, kmeans(points, clusters=20).labels:
        assert against_chance(points, labels) == against_chance(points[::-1], labels[::-1])


def test_weights_act_as_stacked_points():
    labels, weights = METHODS["hdbscan"](RANDOM), np.random.RandomState(0).randint(0, 9, len(RANDOM))
    stacked = against_chance(RANDOM.repeat(weights, axis=0), labels.repeat(weights))
    assert against_chance(RANDOM, labels, weights).like_chance == pytest.approx(stacked.like_chance, abs=0.02)


def test_clusters_on_single_places_are_counted_apart():
    assert against_chance(RANDOM[:60].repeat(5, axis=0), np.arange(60).repeat(5)) == Chance(0, 1)


@pytest.mark.slow
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", CASES)
def test_awkward_sets_get_an_answer(name):
    points = CASES[name]
    for labels in np.full(len(points), -1), np.zeros(len(points), dtype=int), np.arange(len(points)) // 2:
        assert 0 <= sum(vars(against_chance(points, labels)).values()) <= 1
        assert not abs(chance_scores(labels, truth=labels).silhouette) > 1


@pytest.mark.parametrize("method", [METHODS["rare clumps"], lambda points: kmeans(points, clusters=60).labels])
def test_chance_scores_are_those_of_clusters_in_random_points(method):
    labels = method(RANDOM)
    truth = np.random.RandomState(0).choice(3, len(labels), p=(0.6, 0.3, 0.1))
    found, chance = quality(RANDOM, labels, truth=truth), chance_scores(labels, truth=truth)
    assert chance.f0_f1 == pytest.approx(found.f0_f1, rel=0.25)
    for name in ("silhouette", "purity", "ari", "f_score"):
        assert getattr(chance, name) == pytest.approx(getattr(found, name), abs=0.05)


def test_one_cluster_has_no_chance_silhouette():
    assert math.isnan(chance_scores([0, 0, -1]).silhouette)
