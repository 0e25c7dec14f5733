import numpy as np
import pytest

from qgis_clustering.core import Globe
from qgis_clustering.core.summaries.lonlat import to_lonlat
from tests.core.polygons import area, covers, in_degrees

GLOBE = Globe()


def drawn(*corners):
    rings = in_degrees(GLOBE.points(*np.transpose(corners)), GLOBE)
    assert all(np.array_equal(ring[0], ring[-1]) for ring in rings)
    return rings


def test_degrees_survive_the_round_trip():
    degrees = np.random.RandomState(0).uniform((-180, -90), (180, 90), (500, 2))
    assert to_lonlat(GLOBE.points(*degrees.T), GLOBE) == pytest.approx(degrees, abs=1e-11)


def test_a_small_ring_keeps_its_corners():
    corners = [(10, 50), (10.01, 50), (10, 50.01)]
    assert drawn(*corners)[0][:-1] == pytest.approx(np.array(corners))


def test_a_ring_runs_on_across_the_antimeridian():
    (ring,) = drawn((179, 0), (-178, 0), (-178, 1), (179, 1))
    assert (ring[:, 0].min(), ring[:, 0].max()) == pytest.approx((-181, -178))
    assert area(ring) == pytest.approx(3, rel=1e-3)


def test_a_long_edge_follows_its_great_circle():
    (ring,) = drawn((0, 0), (60, 45), (-60, 45))
    assert ring[:, 1].max() == pytest.approx(np.degrees(np.arctan(2)))


@pytest.mark.parametrize("side", [1, -1])
@pytest.mark.parametrize("start", [0, 17, 180, 1e-12])
def test_a_ring_around_a_pole_is_closed_over_it(side, start):
    (ring,) = drawn(*[(start + side * turn, side * 80) for turn in range(0, 360, 10)])
    assert (ring[:, 0].min(), ring[:, 0].max()) == pytest.approx((-180, 180))
    assert np.abs(np.diff(ring, axis=0)).max(axis=1).min() > 1e-9
    assert area(ring) == pytest.approx(3600, rel=0.01)
    assert list(covers(ring[:-1], np.array([(33, side * 85), (33, side * 75)]))) == [True, False]


@pytest.mark.parametrize(
    ("corners", "square_degrees"),
    [
        ([(170, 0), (200, 0), (0, 90)], 30 * 90),
        ([(0, -90), (40, 0), (10, 0)], 30 * 90),
        ([(0, 0), (90, 0), (180, 0), (180, 70), (0, 50)], 180 * 90),
        ([(0, 90), (10, 0), (0, -90), (50, 0)], 40 * 180),
        ([(0, 90), (0, 0), (100, 0), (200, 0), (300, 0)], 300 * 90),
    ],
)
def test_a_ring_through_a_pole_runs_along_the_edge_of_the_map(corners, square_degrees):
    (ring,) = drawn(*corners)
    assert area(ring) == pytest.approx(square_degrees)


def test_a_ring_around_both_poles_is_the_world_with_a_hole():
    world, hole = drawn((0, 0), (0, 1), (1, 1), (1, 0))
    assert (area(world), area(hole)) == pytest.approx((360 * 180, -1), rel=1e-3)
