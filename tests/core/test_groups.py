import numpy as np
import pytest

from qgis_clustering.core.base.runs import equal_keys, equal_rows, equal_values, ranges, run_starts
from qgis_clustering.core.spaces.grid import cell_numbers, occupied_cells
from tests.core.cases import CASES


def assert_groups_of_unique(groups, rows):
    distinct, inverse, counts = np.unique(rows, axis=0, return_inverse=True, return_counts=True)
    assert np.array_equal(rows[groups.firsts], distinct)
    assert np.array_equal(groups.of_rows(), inverse.ravel())
    assert np.array_equal(groups.sizes, counts)


@pytest.mark.parametrize("case", CASES)
def test_equal_rows_and_values_are_those_of_numpy(case):
    assert_groups_of_unique(equal_rows(CASES[case]), CASES[case])
    assert_groups_of_unique(equal_values(CASES[case][:, 0]), CASES[case][:, 0])


@pytest.mark.parametrize("columns", [1, 2, 3, 7])
def test_ties_are_split_by_every_later_column(columns):
    rows = np.random.RandomState(columns).randint(-1, 2, (500, columns))
    assert_groups_of_unique(equal_rows(rows), rows)


@pytest.mark.parametrize("far", [0, 1e-250, 1e9, -1e100])
@pytest.mark.parametrize("step", [0, 1e-300, 2.0**-52, 1])
def test_many_rows_are_sorted_exactly_however_close_they_lie(step, far):
    rows = np.random.RandomState(0).randint(40, size=(3000, 2)) * float(step) + (step > 1e-100)
    rows[7, 0] = far
    assert_groups_of_unique(equal_rows(rows), rows)


@pytest.mark.parametrize("limit", [9, 2**54, 2**55, 2**62])
def test_keys_of_any_size_are_grouped(limit):
    keys = np.random.RandomState(0).choice([0, 1, limit // 2, limit - 2, limit - 1], 500)
    assert_groups_of_unique(equal_keys(keys, limit), keys)


@pytest.mark.parametrize("far", [0, -1e7, 1e9, -3.4e38])
def test_cells_stay_apart_beside_a_far_one(far):
    positions = np.vstack((CASES["grid with gaps and stacks"] - 7, [[far, far]]))
    assert_groups_of_unique(occupied_cells(positions), positions)


@pytest.mark.parametrize("side", [5, 500, 2**40])
def test_cells_are_numbered_in_order_in_a_grid_of_any_size(side):
    positions = np.random.RandomState(0).randint(-side, side, (150, 2), np.int64).astype(float)
    assert np.array_equal(cell_numbers(positions), np.unique(positions, axis=0, return_inverse=True)[1].ravel())


def test_runs_start_where_the_value_changes():
    assert run_starts(np.array([4, 4, 1, 4, 4, 4, 2])).tolist() == [0, 2, 3, 6]
    assert run_starts(np.array([])).tolist() == []


def test_ranges_are_joined_and_empty_ones_skipped():
    assert ranges(np.array([5, 9, 0, 2]), np.array([2, 0, 3, 0])).tolist() == [5, 6, 0, 1, 2]
