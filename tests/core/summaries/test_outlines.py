import numpy as np
import pytest
from scipy.spatial import ConvexHull
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.summaries import hulls
from qgis_clustering.core.summaries.lonlat import to_lonlat
from qgis_clustering.core.summaries.outlines import OUTLINE_TYPES, outlines
from qgis_clustering.core.summaries.summarize import summarize
from tests.core.cases import CASES
from tests.core.polygons import area, covers, in_degrees, is_valid

FLAT = [name for name in CASES if CASES[name].shape[1] == 2]
GLOBE = Globe()
EARTH = 510_065_621.7e6


def one(points, **options):
    return outlines(points, np.zeros(len(points), dtype=int), **options)


def horseshoe(count):
    turns, radii = np.random.RandomState(0).uniform((0, 8), (1.5 * np.pi, 10), (count, 2)).T
    return np.column_stack((radii * np.cos(turns), radii * np.sin(turns)))


def map_covers(ring, points):
    outer, *holes = (line[:-1] for line in in_degrees(ring, GLOBE))
    copies = [to_lonlat(points, GLOBE) + np.array((shift, 0)) for shift in (-360, 0, 360)]
    inside = np.any([covers(outer, copy, 2e-3) for copy in copies], axis=0)
    inside |= (np.abs(copies[0][:, 1]) == 90) & np.isin(copies[0][:, 1], outer[:, 1])
    for hole in holes:
        inside &= ~np.any([covers(hole[::-1], copy, -1) for copy in copies], axis=0)
    return inside


@pytest.mark.slow
@pytest.mark.parametrize("name", FLAT)
@pytest.mark.parametrize("outline_type", OUTLINE_TYPES)
@pytest.mark.parametrize("clusters", [1, 60])
def test_rings_are_valid_and_cover_their_points_in_any_row_order(name, outline_type, clusters):
    points, steps = CASES[name], []
    labels = np.random.RandomState(0).randint(-(len(points) > 40), clusters, len(points))
    found = outlines(points, labels, outline_type=outline_type, progress=steps.append)
    assert list(found.labels) == sorted(set(labels[labels >= 0]))
    for row, label in enumerate(found.labels):
        ring, own = found.ring(row), points[labels == label]
        assert is_valid(ring)
        assert covers(ring, own.mean(axis=0)[None] if outline_type == "voronoi" else own).all()
        if not found.is_padded[row]:
            assert (found.areas[row], found.densities[row]) == pytest.approx((area(ring), len(own) / area(ring)))
    np.testing.assert_equal(vars(found), vars(outlines(points[::-1], labels[::-1], outline_type=outline_type)))
    assert steps == sorted(steps)
    assert steps[-1] == 1


def test_convex_hulls_are_those_of_qhull():
    random = np.random.RandomState(0)
    points, labels = random.normal(size=(5000, 2)), random.randint(100, size=5000)
    found = outlines(points, labels)
    for label in range(100):
        own = points[labels == label]
        assert set(map(tuple, found.ring(label))) == set(map(tuple, own[ConvexHull(own).vertices]))


def test_points_and_lines_are_padded_but_claim_no_area():
    points = [(0, 0), (0, 0), (100, 0), (100, 40), (200, 0), (212, 16), (224, 32)]
    found = outlines(points, [0, 0, 1, 1, 2, 2, 2])
    assert found.is_padded.all()
    assert not found.areas.any()
    assert np.isnan(found.densities).all()
    assert [area(found.ring(row)) for row in range(3)] == pytest.approx([2 * 2, 42 * 2, 42 * 2])


@pytest.mark.slow
def test_a_concave_hull_follows_a_horseshoe_whether_or_not_it_is_thinned(monkeypatch):
    points = horseshoe(12_000)
    found = one(points, outline_type="concave", smoothness=0.06)
    assert found.areas[0] == pytest.approx(0.75 * np.pi * 36, rel=0.05)
    assert is_valid(found.ring(0))
    assert covers(found.ring(0), points).all()
    assert not hulls._within_reach(points, 1).all()
    monkeypatch.setattr(hulls, "_within_reach", lambda points, _: np.ones(len(points), dtype=bool))
    assert np.array_equal(one(points, outline_type="concave", smoothness=0.06).vertices, found.vertices)


def test_a_turned_grid_gets_a_valid_concave_hull():
    grid = CASES["grid"][(CASES["grid"] < 2).any(axis=1)]
    points = grid @ [[0.6, 0.8], [-0.8, 0.6]]
    found = one(points, outline_type="concave")
    assert is_valid(found.ring(0))
    assert covers(found.ring(0), points).all()
    assert found.areas[0] < 0.5 * ConvexHull(points).volume


@pytest.mark.parametrize("name", ["uniform", "grid", "collinear"])
def test_voronoi_cells_tile_the_frame_by_nearest_centre(name):
    points = CASES[name]
    found = outlines(points, np.arange(len(points)), outline_type="voronoi")
    extent = np.ptp(points, axis=0)
    assert found.areas.sum() == pytest.approx((extent + 0.1 * extent.max()).prod())
    distances = cdist(found.vertices, points)
    own = np.repeat(np.arange(len(points)), np.diff(found.offsets))
    assert distances[np.arange(len(own)), own] == pytest.approx(distances.min(axis=1))


@pytest.mark.parametrize("clusters", [1, 2, 3, 40])
def test_voronoi_cells_of_global_data_divide_the_globe(clusters):
    points = GLOBE.onto_surface(np.random.RandomState(0).normal(size=(200, 3)))
    labels = np.arange(200) % clusters
    found = outlines(points, labels, outline_type="voronoi", globe=GLOBE)
    assert found.areas.sum() == pytest.approx(EARTH, rel=1e-3)
    centers = summarize(points, labels, globe=GLOBE).centers
    assert all(map_covers(found.ring(row), centers[[row]])[0] for row in range(clusters))


@pytest.mark.slow
@pytest.mark.parametrize("outline_type", OUTLINE_TYPES)
@pytest.mark.parametrize("middle", [(180, 10), (0, 90), (30, -89.5)])
@pytest.mark.parametrize("count", [1, 2, 60])
def test_rings_on_the_antimeridian_and_the_poles_are_in_the_right_place(outline_type, middle, count):
    origin = GLOBE.points(*np.transpose([middle]))
    flat = 1e4 * np.vstack(([0, 0], horseshoe(60)))[:count]
    points = GLOBE.onto_surface(origin + flat @ GLOBE.axes(origin)[0, :2])
    found = one(points, outline_type=outline_type, globe=GLOBE)
    assert GLOBE.onto_surface(found.vertices) == pytest.approx(found.vertices, abs=1e-6)
    assert map_covers(found.ring(0), points).all()
    assert not map_covers(found.ring(0), GLOBE.points(np.array([0, 90]), np.array([10, -80]))).any()
    if outline_type != "voronoi":
        assert found.areas[0] == pytest.approx(one(flat, outline_type=outline_type).areas[0], rel=2e-3)


def test_concave_hulls_of_rounded_degrees_stay_valid_on_the_map():
    random = np.random.RandomState(0)
    points = GLOBE.points(*(random.randint(0, 7, (6000, 2)) / 100 + (179.97, 60)).T)
    found = outlines(points, random.randint(300, size=6000), outline_type="concave", globe=GLOBE)
    assert all(is_valid(in_degrees(found.ring(row), GLOBE)[0][:-1]) for row in range(300))


def test_an_octant_has_an_eighth_of_the_area():
    found = one(GLOBE.points(np.array([170, 260, 0]), np.array([0, 0, 90])), globe=GLOBE)
    assert found.areas[0] == pytest.approx(EARTH / 8, rel=1e-5)


def test_a_cluster_wider_than_a_hemisphere_gets_its_circle():
    points = GLOBE.points(np.array([0, 110, -110, 0, 0, 5, 6, 5]), np.array([0, 0, 0, 80, -80, 5, 5, 6]))
    labels = [0] * 5 + [1] * 3
    found = outlines(points, labels, globe=GLOBE)
    assert np.array_equal(found.ring(0), outlines(points, labels, outline_type="circle", globe=GLOBE).ring(0))
    assert EARTH / 2 < found.areas[0] < EARTH
    assert map_covers(found.ring(0), points).all()
    assert len(found.ring(1)) == 3


def test_an_unknown_outline_is_refused():
    with pytest.raises(InputError, match="outline_type"):
        one(CASES["two"], outline_type="box")
