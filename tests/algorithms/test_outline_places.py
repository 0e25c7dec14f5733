"""Centres and outlines lie with their points, in any CRS and anywhere on the Earth."""

import numpy as np
import pytest
from osgeo import osr
from pyproj import Geod
from qgis.core import QgsGeometry, QgsPointXY

from tests.support import layer_of, run

GEOD = Geod(ellps="WGS84")
# A blob, one point, two points and a line, each as (azimuths, distances as a share of the size) from a middle.
SHAPES = [
    (np.arange(40) * 137.5, np.sqrt(np.arange(1, 41) / 40)),
    ([20], [0.3]),
    ([80, 260], [0.5, 0.5]),
    ([70, 70, 250], [0.2, 0.9, 0.6]),
]
PLACES = {
    "feet": ("EPSG:2263", -74, 40.7, 2000),
    "town": ("EPSG:4326", 44.8, 41.7, 2000),
    "grads": ("EPSG:4807", 2, 47, 2000),
    "continent": ("EPSG:4326", 20, 50, 2e6),
    "antimeridian": ("EPSG:4326", 180, -17, 5000),
    "wide antimeridian": ("EPSG:4326", 179, -17, 9e5),
    "north pole": ("EPSG:4326", 0, 90, 5000),
    "beside the south pole": ("EPSG:4326", 100, -88, 9e5),
    "Mercator town": ("EPSG:3857", -1.6, 55, 2000),
    "Mercator antimeridian": ("EPSG:3857", 180, -17, 5000),
    "Mercator pole": ("EPSG:3857", 30, 89.9, 9e5),
    "Pacific Mercator seam": ("EPSG:3832", -30, 40, 9e5),
    "Equal Earth antimeridian": ("EPSG:8857", 180, 50, 9e5),
    "stereographic pole": ("EPSG:3031", 0, -90, 5000),
    "wide stereographic pole": ("EPSG:3413", 180, 89, 2e6),
}


def moved(xy, source, target):
    ends = [osr.SpatialReference(osr.GetUserInputAsWKT(crs)) for crs in (source, target)]
    for end in ends:
        end.SetAxisMappingStrategy(osr.OAMS_TRADITIONAL_GIS_ORDER)
    return np.array(osr.CoordinateTransformation(*ends).TransformPoints(np.array(xy).tolist()))[:, :2]


def clusters_around(crs, lon, lat, size):
    azimuths, shares = (np.concatenate(column).astype(float) for column in zip(*SHAPES))
    lons, lats, _ = GEOD.fwd(np.full(len(shares), lon), np.full(len(shares), lat), azimuths, shares * size)
    xy = moved(np.column_stack((lons, lats)), "EPSG:4326", crs)
    return xy, np.repeat(np.arange(len(SHAPES)), [len(shape[0]) for shape in SHAPES])


def summarized(xy, labels, crs, **parameters):
    layer = layer_of(xy, crs, fields=["id:integer"], rows=labels[:, None].tolist())
    outputs = {"CENTERS": "TEMPORARY_OUTPUT", "OUTLINES": "TEMPORARY_OUTPUT"}
    result = run("summarize", layer, None, CLUSTER_FIELD="id", **outputs, **parameters)
    return [list(result[name].getFeatures()) for name in outputs]


def area_of(ring, crs):
    return abs(GEOD.polygon_area_perimeter(*moved([(p.x(), p.y()) for p in ring], crs, "EPSG:4326").T)[0])


def gaps(shape, xy):
    return np.array([shape.distance(QgsGeometry.fromPointXY(QgsPointXY(*point))) for point in xy.tolist()])


@pytest.mark.slow
@pytest.mark.parametrize("outline", ["convex", "concave", "circle", "voronoi"])
@pytest.mark.parametrize("place", PLACES)
def test_shapes_are_valid_and_in_place(place, outline):
    crs, lon, lat, size = PLACES[place]
    xy, labels = clusters_around(crs, lon, lat, size)
    centers, outlines = summarized(xy, labels, crs, OUTLINE_TYPE=outline)
    for label, (center, feature) in enumerate(zip(centers, outlines)):
        shape, own, middle = feature.geometry(), xy[labels == label], center.geometry().asPoint()
        assert shape.isGeosValid()
        assert not shape.isEmpty()
        assert gaps(shape, own).max() <= 1e-7 * np.ptp(xy)
        starts, ends = (moved(side, crs, "EPSG:4326") for side in ([(middle.x(), middle.y())] * len(own), own))
        distances = GEOD.inv(*starts.T, *ends.T)[2]
        assert center["RADIUS_M"] == pytest.approx(distances.max(), rel=1e-3, abs=0.01)
        if feature["POINTS_KM2"] and place != "Mercator pole":
            parts = (part.densifyByCount(3).asPolygon() for part in shape.asGeometryCollection())
            area = sum(area_of(outer, crs) - sum(area_of(hole, crs) for hole in holes) for outer, *holes in parts)
            assert feature["AREA_M2"] == pytest.approx(area, rel=3e-3)


@pytest.mark.parametrize(("lon", "parts"), [(180, 2), (200, 1), (0, 2)])
@pytest.mark.parametrize("size", [5000, 9e5])
def test_shapes_keep_to_longitudes_from_0_to_360(lon, parts, size):
    xy, labels = clusters_around("EPSG:4326", lon, -17, size)
    xy[:, 0] %= 360
    centers, outlines = summarized(xy, labels, "EPSG:4326", OUTLINE_TYPE="circle")
    blob = outlines[0].geometry()
    assert len(blob.asMultiPolygon()) == parts
    assert gaps(blob, xy[labels == 0]).max() == 0
    assert blob.contains(centers[0].geometry())


@pytest.mark.parametrize("place", ["feet", "town", "continent", "Mercator town"])
def test_hulls_and_medoids_have_the_exact_coordinates_of_points(place):
    xy, labels = clusters_around(*PLACES[place])
    centers, outlines = summarized(xy, labels, PLACES[place][0], CENTER_TYPE="medoid")
    assert gaps(outlines[0].geometry(), xy[labels == 0]).max() == 0
    assert all(gaps(center.geometry(), xy).min() == 0 for center in centers)


@pytest.mark.slow
@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857", "EPSG:8857", "EPSG:3413"])
def test_cells_of_the_whole_world_hold_each_point_once(crs):
    lons, lats = np.random.default_rng(0).uniform((-180, -70), (180, 70), (25, 2)).T
    xy = moved(np.column_stack((lons, lats)), "EPSG:4326", crs)
    cells = [cell.geometry() for cell in summarized(xy, np.arange(25), crs, OUTLINE_TYPE="voronoi")[1]]
    assert all(cell.isGeosValid() for cell in cells)
    assert np.array_equal([gaps(cell, xy) == 0 for cell in cells], np.eye(25))
