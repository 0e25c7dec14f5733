from dataclasses import astuple
from pathlib import Path

import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn import metrics

from qgis_clustering.core import Globe, InputError, dbscan, kmeans
from qgis_clustering.core.judging import separation
from qgis_clustering.core.judging.quality import quality
from tests.core.cases import CASES

DATA = Path(__file__).parents[2] / "data"


def by_definition(distances, labels):
    same, pairs = labels[:, None] == labels, ~np.eye(len(labels), dtype=bool)
    f0, f1 = distances[same & pairs].mean(), distances[~same].mean()
    return f0, f1, f0 / f1, metrics.silhouette_score(distances, labels, metric="precomputed")


def measures(found):
    return found.f0, found.f1, found.f0_f1, found.silhouette


def test_the_worked_examples_come_out():
    blobs = np.loadtxt(DATA / "blobs.csv", delimiter=",", skiprows=1)[:, :2]
    found = quality(blobs, kmeans(blobs, clusters=4).labels)
    assert measures(found) == pytest.approx((2.61883, 12.51535, 0.209249, 0.732158), abs=6e-6)
    assert (found.sample_size, found.f0_error, found.silhouette_error) == (0, 0, 0)
    moons = np.genfromtxt(DATA / "moons.csv", delimiter=",", skip_header=1)
    moons = moons[moons[:, 2] >= 0]
    points, truth = moons[:, :2], moons[:, 2].astype(int)
    assert quality(points, dbscan(points, eps=1.8, min_size=6).labels, truth=truth).purity == 1
    assert quality(points, kmeans(points, clusters=2).labels, truth=truth).purity == pytest.approx(0.733, abs=5e-4)


@pytest.mark.parametrize("name", [name for name in CASES if len(CASES[name]) > 40])
@pytest.mark.parametrize("clusters", [3, 70])
def test_distance_measures_follow_their_definitions_without_the_noise(name, clusters, monkeypatch):
    monkeypatch.setattr(separation, "_BLOCK_COLUMNS", 37)
    labels = np.random.RandomState(0).randint(-1, clusters, len(CASES[name])) * 10**12
    found = quality(CASES[name], labels)
    points, labels = CASES[name][labels >= 0], labels[labels >= 0]
    assert measures(found) == pytest.approx(by_definition(cdist(points, points), labels))
    assert found.pseudo_f == pytest.approx(metrics.calinski_harabasz_score(points, labels))


def test_distances_on_a_globe_are_arcs():
    random, globe = np.random.RandomState(0), Globe(1000, 1000)
    longitude, latitude = random.uniform(-180, 180, 200), random.uniform(-90, 90, 200)
    labels = (longitude > 0) + (latitude > 30) * 2
    arcs = 1000 * metrics.pairwise.haversine_distances(np.radians(np.column_stack((latitude, longitude))))
    found = quality(globe.points(longitude, latitude), labels, globe=globe)
    assert measures(found) == pytest.approx(by_definition(arcs, labels))


def test_noise_is_wrong_and_unknown_classes_are_left_out():
    random = np.random.RandomState(2)
    truth = random.randint(-1, 4, 200)
    labels = np.where(random.uniform(size=200) < 0.6, truth, random.randint(-1, 6, 200))
    found = quality(CASES["uniform"], labels, truth=truth)
    labels, truth = labels[truth >= 0], truth[truth >= 0]
    alone = np.where(labels < 0, 100 + np.arange(len(labels)), labels)
    (_, extra), (missed, both) = metrics.pair_confusion_matrix(truth, alone)
    table = metrics.cluster.contingency_matrix(truth[labels >= 0], labels[labels >= 0])
    assert found.ari == pytest.approx(metrics.adjusted_rand_score(truth, alone))
    assert found.f_score == pytest.approx(2 * both / (2 * both + extra + missed))
    assert found.purity == pytest.approx(table.max(axis=0).sum() / len(truth))


@pytest.mark.parametrize(
    ("labels", "defined"),
    [([], []), ([-1, -1, -1], []), ([0, 0, 0], ["f0"]), ([0, 1, 2], ["f1"])],
)
def test_undefined_measures_are_nan(labels, defined):
    found = quality(CASES["blobs"][: len(labels)], labels, truth=[-1] * len(labels))
    names = ["f0", "f1", "f0_f1", "silhouette", "pseudo_f", "purity", "ari", "f_score"]
    assert [name for name in names if not np.isnan(getattr(found, name))] == defined


@pytest.mark.slow
@pytest.mark.parametrize("side", [60, 2.5])
@pytest.mark.parametrize("outlier", [50, 1e7])
def test_a_sample_is_as_good_as_its_errors_say(side, outlier, monkeypatch):
    points = np.random.RandomState(0).uniform(0, 100, (4000, 2))
    labels = (points // side @ (1, 100)).astype(int)
    points[0] = outlier
    exact = np.array(measures(quality(points, labels)))
    monkeypatch.setattr(separation, "_EXACT_PLACES", 100)
    monkeypatch.setattr(separation, "_LEAST_SAMPLE", 300)
    runs = [quality(points, labels, seed=seed) for seed in range(12)]
    misses = np.array([measures(run) for run in runs]) - exact
    errors = np.array([(run.f0_error, run.f1_error, run.f0_f1_error, run.silhouette_error) for run in runs])
    assert (np.sqrt((misses**2).mean(axis=0)) < 2 * errors.mean(axis=0)).all()
    assert (errors < 0.04 * np.append(exact[:3], 1)).all()
    assert runs[0].sample_size == 300
    np.testing.assert_equal(astuple(quality(points[::-1], labels[::-1])), astuple(runs[0]))


@pytest.mark.parametrize("labels", [[0], [0.5, 1], ["a", "b"]])
def test_labels_must_be_whole_numbers_one_to_a_point(labels):
    with pytest.raises(InputError, match="labels"):
        quality(CASES["two"], labels)
