"""Thinning, against its definition and against each promise at scales on and between its steps."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.base import parallel
from qgis_clustering.core.centers.spacing import spaced_out
from qgis_clustering.core.centers.thinning import thin
from tests.core.cases import CASES

SPACING = 5
every_case = pytest.mark.parametrize("case", [case for case in CASES if case != "empty"])


def by_definition(distances, priorities, scales):
    max_scales = np.zeros(len(priorities))
    for scale in (np.inf, *scales):
        for row in np.argsort(-priorities):
            if not max_scales[row] and (distances[row, max_scales > 0] >= scale * SPACING / 1000).all():
                max_scales[row] = scale
    return max_scales


def check_promises(result, distances):
    between = np.geomspace(10, 3 * result.scales[0], 40)
    for scale in (*result.scales, *(result.scales * (1 + 1e-9)), *between):
        shown, room, counts = result.max_scales >= scale, scale * SPACING / 1000, result.counts(scale)
        among = distances[shown][:, shown]
        assert (among[~np.eye(len(among), dtype=bool)] >= room * (1 - 1e-12)).all()
        assert (distances[:, shown].min(axis=1) <= 2 * room).all()
        assert counts.sum() == len(distances)
        np.testing.assert_array_equal(counts > 0, shown)


@every_case
@pytest.mark.parametrize("ranking", ["random", "from the west"])
def test_it_equals_the_definition(case, ranking):
    points = CASES[case]
    priorities = np.random.RandomState(0).uniform(size=len(points)) - 1000 * points[:, 0] * (ranking != "random")
    result = thin(points, spacing=SPACING, priorities=priorities)
    np.testing.assert_array_equal(result.max_scales, by_definition(cdist(points, points), priorities, result.scales))


@every_case
def test_markers_have_room_and_every_point_is_near_one(case):
    check_promises(thin(CASES[case], spacing=SPACING), cdist(CASES[case], CASES[case]))


def test_distances_run_over_the_globe():
    random, globe = np.random.RandomState(1), Globe(6_371_000, 6_371_000)
    points = globe.points(random.uniform(-180, 180, 200), random.uniform(-90, 90, 200))
    priorities, arcs = random.uniform(size=200), globe.arcs(cdist(points, points))
    result = thin(points, spacing=SPACING, priorities=priorities, globe=globe)
    check_promises(result, arcs)
    np.testing.assert_array_equal(result.max_scales, by_definition(arcs, priorities, result.scales))


def test_a_marker_stands_for_the_points_nearest_to_it():
    points = CASES["duplicates"]
    result = thin(points, spacing=SPACING)
    for scale in (5, 10, 60, 100, 400, 1e12):
        shown = np.flatnonzero(result.max_scales >= scale)
        nearest = shown[cdist(points, points[shown]).argmin(axis=1)]
        np.testing.assert_array_equal(result.counts(scale), np.bincount(nearest, minlength=len(points)))


@every_case
def test_neither_row_order_nor_workers_matter(case, monkeypatch):
    points = CASES[case]
    priorities, order = np.floor(points[:, 0]) % 2, np.random.RandomState(2).permutation(len(points))
    plain = thin(points, spacing=SPACING, priorities=priorities)
    monkeypatch.setattr(parallel, "PIECE", 64)
    monkeypatch.setattr(parallel, "WORKERS", 5)
    shuffled = thin(points[order], spacing=SPACING, priorities=priorities[order])
    assert sorted(zip(points.tolist(), plain.max_scales, plain.counts(250))) == sorted(
        zip(points[order].tolist(), shuffled.max_scales, shuffled.counts(250))
    )


def test_the_best_of_a_stack_shows_and_a_missing_priority_comes_last():
    result = thin([[0, 0], [0, 0], [0, 0], [100, 0]], spacing=SPACING, priorities=[-9, -2, -2, np.nan])
    assert result.max_scales.tolist() == [0, np.inf, 0, 15_000]


def test_without_priorities_the_tallest_stack_comes_first():
    points = np.vstack((CASES["blobs"], np.full((100_000, 2), 2.5)))
    assert thin(points, spacing=SPACING).max_scales.argmax() == 180


def test_a_crowd_whose_ranks_run_along_a_line_needs_no_table_of_pairs():
    points = np.arange(200_000.0)[:, None]  # eight billion pairs are too near
    chosen = spaced_out(points, np.arange(200_000), 50_000, lambda _: None)
    assert chosen.tolist() == [0, 50_000, 100_000, 150_000]


@pytest.mark.parametrize("case", ["empty", "one", "blobs"])
def test_progress_rises_to_one(case):
    reports = []
    assert len(thin(CASES[case], spacing=SPACING, progress=reports.append).counts(100)) == len(CASES[case])
    assert reports == sorted(reports)
    assert reports[-1] == 1


@pytest.mark.parametrize(
    ("name", "value"), [("spacing", 0), ("spacing", np.nan), ("priorities", ["a", "b"]), ("priorities", [1])]
)
def test_bad_values_are_refused_by_name(name, value):
    with pytest.raises(InputError, match=name):
        thin(CASES["two"], **{"spacing": 5, name: value})
