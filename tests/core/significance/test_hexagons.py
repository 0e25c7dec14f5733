import numpy as np
import pytest
from scipy.spatial.distance import cdist

from benchmarks.calibration import around_a_bay, spots_in
from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.significance.hexagons import hexagons


def edges_of(*rings):
    return np.concatenate([np.stack((ring, np.roll(ring, -1, axis=0)), axis=1) for ring in map(np.array, rings)]) * 1.0


def test_each_point_is_counted_in_the_hexagon_around_it():
    points = around_a_bay(np.random.RandomState(0), 1000)
    grid = hexagons(points, cell_size=400)
    assert np.array_equal(grid.of_points, cdist(points, grid.centers).argmin(axis=1))
    assert np.array_equal(grid.counts, np.bincount(grid.of_points, minlength=len(grid.counts)))
    assert np.array_equal(grid.adjacency().matrix().toarray(), np.isclose(cdist(grid.centers, grid.centers), 400))
    assert np.linalg.norm(grid.corners - grid.centers[:, None], axis=2) == pytest.approx(400 / np.sqrt(3))
    assert np.hypot(*grid.centers.T).min() > 2000


@pytest.mark.slow
@pytest.mark.parametrize(("n", "cell_size", "maps"), [(300, None, 40), (3000, None, 20), (20_000, 400, 5)])
def test_the_sea_is_not_a_cold_spot(n, cell_size, maps):
    rng = np.random.RandomState(0)
    found = [spots_in(hexagons(around_a_bay(rng, n), cell_size=cell_size)) for _ in range(maps)]
    assert sum(len(one.sizes) > 0 for one in found) <= 0.1 * maps


@pytest.mark.parametrize("spread", [20, 100, 500])
def test_a_spot_of_any_size_is_hot(spread):
    rng = np.random.RandomState(11)
    grid = hexagons(np.vstack((rng.normal((-3700, 0), spread, (120, 2)), around_a_bay(rng, 700))))
    spots = spots_in(grid).spots
    assert (spots[grid.of_points[:120]] == 0).mean() > 0.7
    assert np.hypot(*(grid.centers[spots == 0] - (-3700, 0)).T).max() < 1800


def test_empty_land_inside_a_boundary_is_cold_and_points_outside_are_left_out():
    points = np.random.RandomState(0).uniform((-10, 0), (60, 100), (1500, 2))
    lake = [(20, 20), (20, 40), (40, 40), (40, 20)]
    grid = hexagons(points, boundary=edges_of([(0, 0), (100, 0), (100, 100), (0, 100)], lake))
    is_out = (points[:, 0] < 0) | (np.abs(points - 30) < 10).all(axis=1)
    assert np.array_equal(grid.of_points < 0, is_out)
    assert grid.counts.sum() == np.count_nonzero(~is_out)
    assert grid.ground.sum() * grid.cell_size**2 * np.sqrt(3) / 2 == pytest.approx(9600, rel=0.03)
    assert (spots_in(grid).spots[np.abs(grid.centers - (80, 50)).max(axis=1) < 10] == 1).all()


def test_a_weight_is_a_stack_in_any_order():
    rng = np.random.RandomState(0)
    points, weights = around_a_bay(rng, 400), rng.randint(0, 4, 400)
    one, other = hexagons(points, weights=weights), hexagons(rng.permutation(np.repeat(points, weights, axis=0)))
    assert np.array_equal(one.centers, other.centers)
    assert np.array_equal(one.values, other.values)


def test_hexagons_on_the_globe_keep_their_size_across_the_antimeridian():
    rng, globe = np.random.RandomState(0), Globe()
    points = globe.points(rng.uniform(170, 190, 2000), rng.uniform(50, 60, 2000))
    grid = hexagons(points, cell_size=50_000, globe=globe)
    links = grid.adjacency()
    assert np.linalg.norm(grid.centers[links.first] - grid.centers[links.second], axis=1) == pytest.approx(5e4, 0.01)
    assert np.linalg.norm(points - grid.centers[grid.of_points], axis=1).max() < 29_500


@pytest.mark.parametrize(
    ("points", "settings", "cause"),
    [
        (np.zeros((100, 2)), {}, "30 different places"),
        (np.arange(100).repeat(2).reshape(-1, 2), {}, "cover no area"),
        (around_a_bay(np.random.RandomState(0), 100), {"cell_size": 1}, "CELL_SIZE of at least"),
        (
            around_a_bay(np.random.RandomState(0), 100),
            {"boundary": edges_of([(0, 0), (9, 0), (0, 9)])},
            "No point lies",
        ),
    ],
)
def test_refusals_name_the_cause(points, settings, cause):
    with pytest.raises(InputError, match=cause):
        hexagons(points, **settings)
