"""Polygons, counts and points agree, for every kind of outline and of ground."""

import numpy as np
import pytest
from osgeo import osr
from pyproj import Geod
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
    QgsPoint,
    QgsRectangle,
)
from scipy.spatial.distance import cdist

from qgis_clustering import core
from qgis_clustering.core.base.progress import silent
from qgis_clustering.core.summaries import zones
from qgis_clustering.layers.ground.metres import to_ground
from qgis_clustering.layers.ground.outlines import draw_lines, draw_outlines, ground_areas
from qgis_clustering.layers.write.shapes import segments_output

KINDS = ["convex", "concave", "circle", "voronoi"]
EARTH = 510_065_621.7e6
IN_UTM = np.array((5e5, 4e6))
# A CRS, and the longitude, latitude and half width in degrees of where the points are.
PLACES = {
    "own plane": ("EPSG:32638", 45, 42, 1),
    "feet": ("EPSG:2263", -74, 40.7, 0.05),
    "local plane": ("EPSG:4326", 10, 60, 0.1),
    "globe": ("EPSG:4326", -100, 40, 15),
    "antimeridian": ("EPSG:4326", 179, -20, 8),
    "Mercator antimeridian": ("EPSG:3857", 179, -20, 8),
    "polar": ("EPSG:3413", 0, 75, 14),
    "world": ("EPSG:4326", 0, 0, 180),
}


def crs_of(name):
    return QgsCoordinateReferenceSystem(name)


def in_crs(degrees, crs):
    ends = [osr.SpatialReference(osr.GetUserInputAsWKT(name)) for name in ("EPSG:4326", crs)]
    for end in ends:
        end.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    wrapped = np.column_stack(((degrees[:, 0] + 180) % 360 - 180, degrees[:, 1]))
    return np.array(osr.CoordinateTransformation(*ends).TransformPoints(wrapped.tolist()))[:, :2]


def ground_of(xy, crs):
    return to_ground(xy, crs_of(crs), "auto", QgsCoordinateTransformContext(), silent)


def drawn(xy, labels, crs, kind="voronoi", **options):
    ground, labels, steps = ground_of(xy, crs), np.array(labels), []
    options.setdefault("centers", core.summarize(ground.points, labels, globe=ground.globe).centers)
    found = draw_outlines(ground, xy, labels, outline_type=kind, progress=steps.append, **options)
    assert steps == sorted(steps)
    assert all(shape.isGeosValid() for shape in found.shapes)
    return found


def holds(shapes, xy):
    """(shapes, points)"""
    points, rows = [QgsPoint(*point) for point in xy.tolist()], []
    for shape in shapes:
        engine = QgsGeometry.createGeometryEngine(shape.constGet())
        engine.prepareGeometry()
        rows.append([engine.intersects(point) for point in points])
    return np.array(rows)


def reprojected(shapes, crs):
    copies = [QgsGeometry(shape) for shape in shapes]
    for copy in copies:
        copy.transform(QgsCoordinateTransform(crs_of("EPSG:4326"), crs_of(crs), QgsCoordinateTransformContext()))
    return copies


def scattered(place, pattern, seed, count=300):
    crs, lon, lat, half = PLACES[place]
    random = np.random.RandomState(seed)
    square = random.uniform(-1, 1, (count, 2))
    if pattern == "grid":
        square = np.unique(np.round(square * 7.4), axis=0) / 7.5
    gaps = cdist(square, random.uniform(-1, 1, (6, 2)))
    labels = (gaps * random.uniform(1, 3, 6)).argmin(axis=1) * 3
    if pattern == "mingled":
        labels = random.randint(-1, 3, len(square))
    return in_crs(square * (half, min(half, 75)) + (lon, lat), crs), labels, crs


@pytest.mark.slow
@pytest.mark.parametrize(
    ("pattern", "has_boundary", "seed"),
    [("patches", False, 0), ("patches", True, 1), ("grid", True, 1), ("mingled", False, 2)],
)
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("place", PLACES)
def test_polygons_counts_and_points_agree(place, kind, pattern, has_boundary, seed):
    xy, labels, crs = scattered(place, pattern, seed, 100 if pattern == "mingled" else 300)
    boundary, is_inside = None, np.ones(len(xy), bool)
    if has_boundary:
        corners = np.quantile(xy, (0.2, 0.9), axis=0) + np.ptp(xy, axis=0) * 1e-3
        boundary = QgsGeometry.fromRect(QgsRectangle(*corners.ravel()))
        is_inside = holds([boundary], xy)[0]
    found = drawn(xy, labels, crs, kind, boundary=boundary)
    held, own = holds(found.shapes, xy), (labels == np.unique(labels[labels >= 0])[:, None]) & is_inside
    for shape, point in zip(*np.nonzero(own & ~held)):  # a row of a grid may lie along an edge, within rounding
        assert pattern == "grid"
        assert found.shapes[shape].distance(QgsGeometry(QgsPoint(*xy[point]))) < 1e-14 * np.abs(xy).max()
    assert not held[:, ~is_inside].any()
    measured = ground_areas(ground_of(xy, crs), found.shapes)
    assert found.areas == pytest.approx(np.where(found.is_padded, 0, measured), rel=3e-3)  # drawn hulls bulge
    if kind == "voronoi":
        assert np.array_equal(held[:, labels >= 0], own[:, labels >= 0])
        whole = QgsGeometry.unaryUnion(found.shapes)
        assert whole.area() == pytest.approx(sum(shape.area() for shape in found.shapes), rel=1e-9)
        parts = [part.asPolygon() for part in whole.asGeometryCollection()]
        assert all(len(rings) == 1 for rings in parts)
        assert len(parts) == 1 or "antimeridian" in place
        if has_boundary and "antimeridian" not in place:
            assert whole.area() == pytest.approx(boundary.area())


@pytest.mark.slow
@pytest.mark.parametrize("place", ["own plane", "local plane", "globe"])
def test_a_sample_of_the_points_is_enough_to_keep_them_all(place, monkeypatch):
    monkeypatch.setattr(zones, "_SAMPLE", 30)
    xy, labels, crs = scattered(place, "patches", 1, 3000)
    found = drawn(xy, labels, crs)
    assert np.array_equal(holds(found.shapes, xy), labels == np.unique(labels)[:, None])
    assert [shape.asWkb() for shape in found.shapes] == [s.asWkb() for s in drawn(xy[::-1], labels[::-1], crs).shapes]


def test_cells_are_those_of_the_centres_where_these_hold_the_points():
    random = np.random.RandomState(0)
    xy, centers, probes = (random.uniform(0, 1000, (count, 2)) + IN_UTM for count in (200, 5, 500))
    box = QgsGeometry.fromRect(QgsRectangle(5e5 - 1e4, 4e6, 5e5 + 1000, 4e6 + 1000))
    found = drawn(xy, cdist(xy, centers).argmin(axis=1), "EPSG:32638", centers=centers, boundary=box)
    assert np.array_equal(holds(found.shapes, probes).argmax(axis=0), cdist(probes, centers).argmin(axis=1))
    assert found.areas.sum() == pytest.approx(11e6)
    assert max(shape.constGet().nCoordinates() for shape in found.shapes) < 10


def test_a_point_a_centimetre_from_a_long_border_stays_on_its_side():
    ground = ground_of(xy := np.array([(10, 59.95), (10, 60.05)]), "EPSG:4326")
    border = np.column_stack((np.linspace(-4000, 4000, 9), np.full(9, ground.points[:, 1].mean())))
    near = ground.geocentric(np.vstack((border - (0, 0.2), border - (0, -0.2))))
    xy = np.vstack((xy, core.summaries.lonlat.to_lonlat(near, ground.earth.globe)))
    labels = np.array([0, 1] + [0] * 9 + [1] * 9)
    found = drawn(xy, labels, "EPSG:4326", centers=ground_of(xy, "EPSG:4326").points[:2])
    assert np.array_equal(holds(found.shapes, xy), labels == np.arange(2)[:, None])


def test_zones_end_near_the_points():
    xy = np.random.RandomState(0).uniform(0, 1000, (4000, 2))
    xy = xy[xy.min(axis=1) < 300]  # an L
    found = drawn(xy + IN_UTM, (xy[:, 0] > xy[:, 1]).astype(int), "EPSG:32638")
    assert 0.51e6 < found.areas.sum() < 0.62e6


def test_a_shared_place_goes_to_the_cluster_that_needs_it_most():
    xy = np.array([(0, 0), (0, 0), (0, 0), (90, 0), (0, 90), (80, 80), (80, 80)]) + IN_UTM
    found = drawn(xy, [0, 1, 1, 0, 1, 2, 3], "EPSG:32638")
    assert holds(found.shapes[:3], xy).argmax(axis=0).tolist() == [1, 1, 1, 0, 1, 2, 2]
    assert (found.shapes[3].isEmpty(), found.areas[3], found.displaced) == (True, 0, 2)


def test_each_group_has_zones_of_its_own():
    xy, labels, crs = scattered("local plane", "patches", 0)
    groups = np.arange(len(xy)) % 2
    found = drawn(xy, 2 * labels + groups, crs, groups=groups)
    of_shapes = np.unique(2 * labels + groups) % 2
    for group in (0, 1):
        alone = drawn(xy[groups == group], labels[groups == group], crs)
        assert found.areas[of_shapes == group] == pytest.approx(alone.areas, rel=1e-3)


@pytest.mark.slow
@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857"])
@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("degrees", [[(9, 9)], [(9, 9), (9, 9.1)], [(0, 0), (170, 0)], [(0, 0), (120, 0), (-120, 0)]])
@pytest.mark.parametrize("clusters", [0, 1, 3])
def test_very_few_points_are_outlined(degrees, clusters, kind, crs):
    xy = in_crs(np.array(degrees, float), crs)
    labels = np.minimum(np.arange(len(xy)), clusters - 1)
    found = drawn(xy, labels, crs, kind)
    assert len(found.shapes) == len(found.areas) == labels.max() + 1
    assert not clusters or holds(found.shapes, xy)[labels, np.arange(len(xy))].all()


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("project", ["EPSG:3857", "EPSG:8857"])
def test_outlines_past_180_degrees_draw_no_band_on_other_maps(kind, project):
    xy, labels, _ = scattered("antimeridian", "patches", 0)
    xy[:, 0] %= 360
    shapes = drawn(xy, labels, "EPSG:4326", kind).shapes
    own = labels == np.unique(labels)[:, None]
    assert holds(shapes, xy)[own].all()
    shapes = reprojected(shapes, project)
    assert max(part.boundingBox().width() for shape in shapes for part in shape.asGeometryCollection()) < 3e6
    assert holds([shape.buffer(0.01, 1) for shape in shapes], in_crs(xy, project))[own].all()


def test_zones_of_the_world_hold_their_points_on_equal_earth():
    xy, labels, crs = scattered("world", "patches", 2)
    found = drawn(xy, labels, crs)
    held = holds(reprojected(found.shapes, "EPSG:8857"), in_crs(xy, "EPSG:8857"))
    assert np.array_equal(held, labels == np.unique(labels)[:, None])
    assert found.areas.sum() == pytest.approx(EARTH, rel=1e-6)


def test_a_boundary_may_be_curved_invalid_have_heights_and_write_longitudes_otherwise():
    xy = np.random.RandomState(0).uniform((183, -3), (187, 3), (50, 2))
    labels = (xy[:, 1] > 0).astype(int)
    for text, square_degrees in {
        "CurvePolygon(CircularString(-176 0, -174 0, -176 0))": np.pi,
        "PolygonZ((-176 -1 5, -174 1 5, -174 -1 5, -176 1 5, -176 -1 5))": 2,
        "Polygon EMPTY": 0,
    }.items():
        found = drawn(xy, labels, "EPSG:4326", boundary=QgsGeometry.fromWkt(text))
        assert sum(shape.area() for shape in found.shapes) == pytest.approx(square_degrees, rel=1e-3)


def test_areas_are_those_of_the_ellipsoid():
    ground, measure = ground_of(np.array([(0.0, 0), (90, 9)]), "EPSG:4326"), QgsDistanceArea()
    measure.setEllipsoid("EPSG:7030")
    holed = QgsGeometry.fromWkt("Polygon((0 40, 30 40, 30 60, 0 60, 0 40), (5 45, 6 45, 6 46, 5 45))")
    world = QgsGeometry.fromRect(QgsRectangle(-180, -90, 180, 90))
    expected = [measure.measureArea(holed.densifyByDistance(0.01)), EARTH, 0]
    assert ground_areas(ground, [holed, world, QgsGeometry()]) == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize(
    ("crs", "shift", "parts"),
    [
        ("EPSG:4326", 0, [2, 2, 1, 1]),
        ("EPSG:4326", 360, [2, 2, 2, 1]),
        ("EPSG:3857", 0, [2, 2, 1, 1]),
        ("EPSG:3413", 0, [1] * 4),
    ],
)
def test_lines_go_the_short_way_round(crs, shift, parts):
    degrees = np.array([(179, 50), (-178, 51), (-179, 52), (177, 53), (-1, 50), (1, 51), (20, 50), (23, 50)], float)
    xy = in_crs(degrees, crs)
    xy[:, 0] += shift * (xy[:, 0] < 0)
    output = segments_output(draw_lines(ground_of(xy, crs), xy.reshape(-1, 2, 2)), crs_of(crs), [], None)
    lines = [feature.geometry() for batch in output.source.batches() for feature in batch]
    assert [len(line.asGeometryCollection()) for line in lines] == parts
    measure = QgsDistanceArea()
    measure.setSourceCrs(crs_of(crs), QgsCoordinateTransformContext())
    measure.setEllipsoid("EPSG:7030")
    expected = Geod(ellps="WGS84").inv(*degrees[::2].T, *degrees[1::2].T)[2]
    assert [measure.measureLength(line) for line in lines] == pytest.approx(expected, rel=1e-3)
    assert all(holds([line], ends)[0].all() for line, ends in zip(lines, xy.reshape(-1, 2, 2)))


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:32638"])
def test_a_stray_far_away_does_not_blur_the_zones_of_a_street(crs):
    degrees = np.random.RandomState(0).uniform(0, 0.0003, (500, 2)) + np.array((44.8, 41.7))
    xy, labels = in_crs(np.vstack((degrees, (45, 0))), crs), np.arange(501) % 2
    assert np.array_equal(holds(drawn(xy, labels, crs).shapes, xy), labels == np.arange(2)[:, None])


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857"])
@pytest.mark.parametrize("kind", ["convex", "concave"])
def test_a_hull_keeps_the_points_along_its_edges_where_the_map_bends_them(kind, crs):
    geod, corners = Geod(ellps="WGS84"), np.array([(10, 60), (10.09, 60.01), (10.05, 60.05), (10.01, 60.04)])
    edges = np.vstack([geod.npts(*corners[i - 1], *corners[i], 9) for i in range(4)])
    xy = in_crs(np.vstack((corners, edges + (corners.mean(axis=0) - edges) * 1e-5)), crs)
    assert holds(drawn(xy, np.zeros(len(xy), int), crs, kind).shapes, xy).all()


@pytest.mark.slow
@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:8857"])
def test_zones_of_points_along_a_parallel_meet_at_the_pole(crs):
    random = np.random.RandomState(0)
    degrees = np.minimum(random.uniform((100, 0), (260, 140), (120, 2)), (260, 85))
    xy, labels = in_crs(degrees, crs), random.randint(3, size=120)
    assert np.array_equal(holds(drawn(xy, labels, crs).shapes, xy), labels == np.arange(3)[:, None])
