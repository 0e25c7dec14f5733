import numpy as np
import pytest

from qgis_clustering.core import InputError
from qgis_clustering.core.base.labels import number_by_size
from qgis_clustering.core.base.places import distinct_places
from tests.core.cases import CASES


@pytest.mark.parametrize("case", CASES)
def test_places_are_the_sorted_distinct_points(case):
    places = distinct_places(CASES[case])
    distinct, counts = np.unique(CASES[case], axis=0, return_counts=True)
    assert np.array_equal(places.coordinates, distinct)
    assert np.array_equal(places.coordinates[places.of_points], CASES[case])
    assert places.counts.tolist() == places.weights.tolist() == counts.tolist()


def test_both_zeros_are_one_place():
    assert np.signbit(distinct_places([[-0.0, -0.0], [0.0, -0.0]]).coordinates).tolist() == [[False, False]]


def test_a_weight_of_three_is_three_stacked_points():
    places = distinct_places([[1, 1], [0, 0], [1, 1], [1, 1]], [1, 3, 1, 1])
    assert places.weights.tolist() == [3, 3]
    assert places.counts.tolist() == [1, 3]


def test_the_weight_of_a_stack_is_the_same_in_any_row_order():
    random = np.random.RandomState(0)
    points, weights = random.randint(12, size=(600, 2)), random.lognormal(0, 3, 600)
    order = random.permutation(600)
    assert np.array_equal(
        distinct_places(points, weights).weights, distinct_places(points[order], weights[order]).weights
    )


@pytest.mark.parametrize("other", [1e-200, 0.5, 1e50])
def test_a_weightless_place_is_safe_to_divide_by_and_changes_no_sum(other):
    weights = distinct_places([[0], [1]], [0, other]).weights
    assert weights[0] > 0
    assert weights.sum() == other


@pytest.mark.parametrize("weights", [[1, -1], [1, np.nan], [1, np.inf], [1], [[1, 1]], ["a", "b"], [1, None]])
def test_bad_weights_are_refused(weights):
    with pytest.raises(InputError, match="weights"):
        distinct_places(CASES["two"], weights)


@pytest.mark.parametrize("points", [[1, 2], [[0, np.nan]], [[np.inf, 0]], [[1e200, 0]], np.empty((3, 0))])
def test_bad_points_are_refused(points):
    with pytest.raises(InputError, match="points"):
        distinct_places(points)


def test_clusters_are_numbered_by_points_and_then_by_lowest_place():
    places = distinct_places([[0], [1], [2], [2], [3]], [1, 50, 0, 0, 1])
    labels, old_labels = number_by_size(places, np.array([7, 2, 4, -1]))
    assert labels.tolist() == [1, 2, 0, 0, -1]
    assert old_labels.tolist() == [4, 7, 2]
