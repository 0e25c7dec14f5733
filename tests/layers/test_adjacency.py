import numpy as np
import pytest
from qgis.core import QgsGeometry, QgsVectorLayer

from qgis_clustering.layers.read.adjacency import read_adjacency

from ..core.polygons import pairs
from ..shared import shared_path


def polygons(name):
    layer = QgsVectorLayer(str(shared_path(f"data/areas/{name}.gpkg")))
    return [feature.geometry() for feature in layer.getFeatures()]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "queen", "rook"),
    [
        ("guerry", 210, 210),
        ("ncovr", 9084, 8594),
        ("nc_sids", 245, 231),
        ("columbus", 118, 100),
        ("ny_leukemia", 812, 764),
    ],
)
def test_real_maps_have_their_known_neighbours(name, queen, rook):
    shapes = polygons(name)
    assert (len(read_adjacency(shapes, "queen")), len(read_adjacency(shapes, "rook"))) == (queen, rook)


def test_counties_that_are_each_moved_a_little_keep_their_neighbours():
    shapes, rng = polygons("nc_sids"), np.random.RandomState(0)
    expected = pairs(read_adjacency(shapes))
    for shape in shapes:
        shape.translate(*rng.uniform(-1e-4, 1e-4, 2))
    assert pairs(read_adjacency(shapes)) == expected


def test_every_kind_of_geometry():
    texts = [
        "Polygon ((0 0, 1 0, 1 1, 0 1, 0 0))",
        "MultiPolygon ZM (((1 0 5 1, 2 0 5 1, 2 1 5 1, 1 1 5 1, 1 0 5 1)))",
        "CurvePolygon (CompoundCurve ((2 1, 2 0, 3 0), CircularString (3 0, 3.2 0.5, 3 1), (3 1, 2 1)))",
        "GeometryCollection (Point (9 9), MultiPolygon (((2 1, 3 1, 3 2, 2 2, 2 1))))",
        "Triangle ((2 2, 3 2, 3 3, 2 2))",
        "LineString (0 0, 1 0)",
        "Polygon EMPTY",
        "",
    ]
    shapes = [QgsGeometry.fromWkt(text) for text in texts]
    assert pairs(read_adjacency(shapes, "rook")) == {(0, 1), (1, 2), (2, 3), (3, 4)}
    assert len(read_adjacency(shapes[5:], is_lon_lat=True)) == 0


def test_polygons_meet_across_the_antimeridian():
    shapes = [QgsGeometry.fromWkt(f"Polygon (({x} 0, {x + 1} 0, {x + 1} 1, {x} 1, {x} 0))") for x in (-180, 0, 179)]
    assert pairs(read_adjacency(shapes, "rook", is_lon_lat=True)) == {(0, 2)}
