import numpy as np
import pytest

from qgis_clustering.core import InputError
from qgis_clustering.core.contiguous.districts import HeavyRowsError, districts
from qgis_clustering.core.spaces.adjacency import delaunay_adjacency, linking

from .maps import KINDS, assert_in_one_piece, random_map


@pytest.mark.slow
@pytest.mark.parametrize(
    ("kind", "clusters", "tolerance"),
    [
        *((kind, *case) for kind in ("mesh", "grid") for case in ((1, 0), (2, 0.1), (7, 1), (20, 10))),
        ("islands", 3, 10),
        ("islands", 6, 25),
        ("tree", 4, 50),
    ],
)
def test_districts_are_in_one_piece_and_within_the_tolerance(kind, clusters, tolerance):
    points, _, weights, adjacency = random_map(kind, clusters, 200)
    found = districts(points, clusters=clusters, weights=weights, tolerance=tolerance, adjacency=adjacency)
    assert len(found.sizes) == clusters
    assert_in_one_piece(found, adjacency)
    deviations = 100 * (np.bincount(found.labels, weights) * clusters / weights.sum() - 1)
    assert found.deviations == pytest.approx(deviations, abs=1e-9)
    assert found.deviation <= tolerance + 1e-9


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_a_hard_request_is_met_or_refused_but_never_bent(seed):
    points, _, weights, adjacency = random_map(KINDS[seed % 4], seed, 30)
    try:
        found = districts(points, clusters=2 + seed // 3, weights=weights, tolerance=4, adjacency=adjacency)
    except HeavyRowsError as error:
        heavy = error.rows.tolist()
        assert weights[heavy].tolist() == sorted(weights, reverse=True)[: len(heavy)]
    else:
        assert_in_one_piece(found, adjacency)
        assert np.bincount(found.labels, weights) == pytest.approx(weights.sum() / (2 + seed // 3), rel=0.04)


@pytest.mark.slow
def test_a_strip_is_cut_straight_across():
    cell = np.arange(400).reshape(40, 10)
    rook = linking(400, np.append(cell[1:], cell[:, 1:]), np.append(cell[:-1], cell[:, :-1]))
    found = districts(np.column_stack(np.divmod(cell.ravel(), 10)), clusters=4, tolerance=0, adjacency=rook)
    assert found.labels.tolist() == np.repeat(range(4), 100).tolist()


@pytest.mark.slow
def test_row_order_does_not_matter_and_another_seed_gives_another_plan():
    points, _, weights, adjacency = random_map("grid", 1)
    order = np.random.RandomState(1).permutation(len(points))
    first, second, third = (
        districts(points[rows], clusters=5, weights=weights[rows], adjacency=adjacency.among(rows), seed=seed).labels
        for rows, seed in ((np.arange(len(points)), 0), (order, 0), (order, 1))
    )
    assert first[order].tolist() == second.tolist() != third.tolist()


def test_points_on_one_spot_stay_together_and_count_as_their_number():
    points = random_map("mesh", 0)[0]
    stacked = np.repeat(points, np.arange(120) % 3 + 1, axis=0)
    found = districts(stacked, clusters=4)
    assert found.sizes.tolist() == [60] * 4
    assert len(set(zip(stacked[:, 0], found.labels))) == 120
    assert_in_one_piece(found, delaunay_adjacency(stacked))


def test_rows_that_are_too_heavy_are_named():
    points, weights = random_map("mesh", 0, 20)[0], np.ones(20)
    weights[[4, 11]] = 30, 52
    with pytest.raises(HeavyRowsError, match=r"100 / 4 = 25, .* has 52, which is 108% more. Lower CLUSTERS to 1 ") as e:
        districts(points, clusters=4, weights=weights)
    assert (e.value.rows.tolist(), e.value.loads.tolist()) == ([11, 4], [52, 30])


def test_the_tolerance_that_a_refusal_names_can_be_met():
    points = random_map("mesh", 0, 49)[0]
    with pytest.raises(InputError, match=r"49 / 5 = 9.8. .* at least 8.17% off"):
        districts(points, clusters=5)
    assert districts(points, clusters=5, tolerance=8.17).sizes.tolist() == [10, 10, 10, 10, 9]


def test_degenerate_input():
    assert districts(np.empty((0, 2)), clusters=3).deviation == 0
    assert districts([(0, 0), (1, 1), (2, 2)], clusters=3).labels.tolist() == [0, 1, 2]
    with pytest.raises(InputError, match="only 1 polygons or distinct points"):
        districts([(1, 1)] * 4, clusters=2)
    with pytest.raises(InputError, match="weights are 0"):
        districts([(0, 0), (1, 1)], clusters=2, weights=[0, 0])
