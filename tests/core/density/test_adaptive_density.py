import runpy

import numpy as np
import pytest
from sklearn.metrics import adjusted_rand_score

from benchmarks import accuracy, labelled
from qgis_clustering.core import NOISE, Globe, InputError
from qgis_clustering.core.base import parallel
from qgis_clustering.core.density.adaptive_density import adaptive_density
from tests.core.cases import CASES, partition
from tests.core.density.literal_adaptive_density import Literal
from tests.shared import shared_path

SETS = {name: points for name, points in CASES.items() if len(np.unique(points, axis=0)) > 1}
SETS.update({f"random {seed}": np.random.RandomState(seed).standard_t(3, (150, 2)) for seed in range(4)})


def blobs(centers, size=200, seed=0):
    random = np.random.RandomState(seed)
    points = np.vstack([random.normal(center, 1, (size, 2)) for center in centers])
    return points, np.repeat(np.arange(len(centers)), size)


@pytest.mark.slow
@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize(("k", "reach", "border_pairs"), [(10, 20, 0), (5, 10, 2), (8, 3, 5), (1, 1, 0)])
def test_follows_the_four_steps_of_the_paper(name, k, reach, border_pairs):
    options = {"density_neighbors": k, "link_neighbors": reach, "border_pairs": border_pairs}
    hills, merged = (adaptive_density(SETS[name], merge=merge, **options) for merge in ("none", "border"))
    literal = Literal(SETS[name], hills.density_neighbors, hills.link_neighbors)
    np.testing.assert_allclose(hills.density, literal.density[literal.of_points], rtol=1e-12)
    # Both must order nearly equal densities alike, whatever the rounding.
    literal.density[literal.of_points] = hills.density
    grown = literal.grow(literal.density)
    assert partition(hills.labels) == partition(grown[literal.of_points])
    assert partition(merged.labels) == partition(literal.merge(grown, border_pairs)[literal.of_points])


def test_density_is_the_inverse_of_the_mean_distance():
    result = adaptive_density([[0, 0], [1, 0], [3, 0], [7, 0]], density_neighbors=2)
    np.testing.assert_allclose(result.density, [1 / 2, 1 / 1.5, 1 / 2.5, 1 / 5])


@pytest.mark.parametrize("name", SETS)
def test_saddle_merging_never_divides_a_hill(name):
    merged = adaptive_density(SETS[name])
    hills = adaptive_density(
        SETS[name], merge="none", density_neighbors=merged.density_neighbors, link_neighbors=merged.link_neighbors
    )
    assert all(len(set(merged.labels[list(hill)]) - {NOISE}) <= 1 for hill in partition(hills.labels))


@pytest.mark.parametrize("merge", ["saddle", "border"])
def test_the_size_of_the_pieces_of_work_changes_nothing(merge, monkeypatch):
    points = labelled.villages(np.random.RandomState(0), 1500).points
    whole = adaptive_density(points, merge=merge)
    monkeypatch.setattr(parallel, "PIECE", 2000)
    np.testing.assert_array_equal(adaptive_density(points, merge=merge).labels, whole.labels)


def test_units_and_even_stacking_change_only_the_density():
    points, _ = blobs([(0, 0), (5, 0), (0, 6)])
    plain, other = adaptive_density(points), adaptive_density(np.tile(points * 1024, (4, 1)))
    np.testing.assert_array_equal(other.labels[: len(points)], plain.labels)
    np.testing.assert_allclose(other.density[: len(points)], plain.density * 2 / 1024)


@pytest.mark.parametrize("shape", [(300, 2), (5000, 2), (3000, 3)])
def test_uniform_points_are_noise(shape):
    assert (adaptive_density(np.random.RandomState(0).rand(*shape)).labels == NOISE).all()


def test_an_even_line_and_even_blocks_are_clusters():
    assert adaptive_density(np.random.RandomState(0).rand(2000, 1)).sizes[0] > 1980
    assert accuracy.score(accuracy.ours(), labelled.blocks(np.random.RandomState(0), 3000)) > 0.99


def test_spots_rise_from_an_even_background():
    data = labelled.spots_on_background(0, 5000, 3)
    assert accuracy.spots_found(accuracy.ours(), data) == 1
    assert np.mean(adaptive_density(data.points).labels[:5000] == NOISE) > 0.93


@pytest.mark.parametrize("k", [8, 16, 40])
def test_no_cluster_is_far_smaller_than_the_neighbours_for_density(k):
    random = np.random.RandomState(0)
    strays = random.uniform(-200, 200, (30, 1, 2)) + random.normal(0, 0.01, (30, 3, 2))
    points = np.vstack((blobs([(0, 0), (9, 0)])[0], *strays))
    assert adaptive_density(points, density_neighbors=k).sizes.min() >= k / 2


def test_thin_curves_part_at_a_gap_that_their_neighbours_reach_across():
    lines = np.mgrid[:3, :200].reshape(2, -1).T * (3, 1)
    assert partition(adaptive_density(lines).labels) == partition(lines[:, 0])


@pytest.mark.parametrize(("gap", "clusters"), [(1.5, 1), (4, 2)])
def test_overlapping_blobs_part_only_at_a_dip(gap, clusters):
    assert len(adaptive_density(blobs([(0, 0), (gap, 0)], 1500)[0]).sizes) == clusters


def test_a_handful_of_points_can_still_divide():
    points, truth = blobs([(0, 0), (30, 0)], 9)
    assert partition(adaptive_density(points).labels) == partition(truth)


def test_background_is_noise_and_towns_are_not():
    towns, truth = blobs([(20, 20), (70, 30), (40, 80), (85, 85)], 500)
    result = adaptive_density(np.vstack((towns, np.random.RandomState(1).uniform(0, 100, (600, 2)))))
    assert len(result.sizes) == 4
    assert adjusted_rand_score(truth, result.labels[: len(towns)]) > 0.97
    assert np.mean(result.labels[len(towns) :] == NOISE) > 0.9


def test_a_far_outlier_is_noise_but_a_far_crowd_is_a_cluster():
    points = np.vstack((blobs([(0, 0)])[0], [[-40, 0]], np.full((100, 2), 40)))
    labels = adaptive_density(points).labels
    assert labels[200] == NOISE
    assert set(labels[201:]) == {1}


def test_stacks_alone_can_make_the_peaks():
    points, truth = blobs([(0, 0), (5, 0)], 5000)
    snapped = np.vstack((np.round(points * 3), np.mgrid[-12:28, -12:13].reshape(2, -1).T))
    assert adjusted_rand_score(truth, adaptive_density(snapped).labels[: len(points)]) > 0.9


def test_finds_clusters_across_the_antimeridian():
    degrees, truth = blobs([(180, 0), (-172, 0), (180, 9)])
    assert adjusted_rand_score(truth, adaptive_density(Globe().points(*degrees.T)).labels) > 0.97


def test_one_spot_is_one_cluster():
    result = adaptive_density(np.ones((100_000, 2)))
    assert result.sizes.tolist() == [100_000]
    assert np.isinf(result.density).all()


@pytest.mark.parametrize(
    "options", [{"merge": "ward"}, {"density_neighbors": 0}, {"link_neighbors": 2.5}, {"border_pairs": -1}]
)
def test_refuses_bad_arguments(options):
    with pytest.raises(InputError, match=next(iter(options))):
        adaptive_density(CASES["blobs"], **options)


def test_scores_leave_true_noise_out_and_take_the_best_labelling():
    data = labelled.Labelled(np.zeros((5, 2)), [np.array([1, 2, 1, 2, 1]), np.array([1, 1, 2, 2, 0])])
    assert accuracy.score(lambda _: np.array([0, 0, 1, 1, 1]), data) == 1
    assert accuracy.score(lambda _: np.array([0, 0, -1, -1, 0]), data, accuracy.f_score) == pytest.approx(2 / 3)


@pytest.mark.slow
def test_accuracy_on_the_published_sets():
    sets = labelled.published(shared_path("data/labelled"))
    assert np.mean([accuracy.score(accuracy.ours(), data) for _, data in sets]) > 0.82


@pytest.mark.slow
def test_accuracy_on_shapes_that_it_was_not_tuned_on():
    sets = accuracy.generated(labelled.HELD_OUT, [2000]).values()
    assert np.mean([accuracy.score(accuracy.ours(), data) for (data,) in sets]) > 0.85


@pytest.mark.slow
def test_planted_spots_are_found_with_few_false_alarms():
    table = runpy.run_path(str(shared_path("scripts/scenes.py")))["table"]
    f_score, false_alarms = table(accuracy.ours(), seed=7, counts=(2000,))
    assert f_score > 0.85
    assert false_alarms <= 0.15


@pytest.mark.slow
@pytest.mark.parametrize(("merge", "least", "most"), [("saddle", 0.95, 1), ("border", 0.85, 1), ("none", 0, 0.5)])
def test_horseshoes_and_rings_need_merging(merge, least, most):
    sets = map(labelled.horseshoes_and_rings, range(accuracy.RUNS))
    scores = [accuracy.score(accuracy.ours(merge=merge), data, accuracy.f_score) for data in sets]
    assert least <= np.mean(scores) <= most
