"""Distances are metres on the ground, on any CRS."""

import numpy as np
import pytest
from pyproj import Geod, Transformer
from sklearn.cluster import DBSCAN

from ..core.cases import partition
from ..support import DATA, column, dbscan, labels, layer_of, refused, run

WGS84 = Geod(ellps="WGS84")


def scattered(lon, lat, seed, n=300):
    """Six blobs and a background, within 3 km of a place."""
    random = np.random.RandomState(seed)
    offsets = random.uniform(-1500, 1500, (6, 2))[random.randint(6, size=n)] + random.normal(0, 110, (n, 2))
    offsets[::5] = random.uniform(-2000, 2000, offsets[::5].shape)
    bearings = np.degrees(np.arctan2(*offsets.T))
    return np.column_stack(WGS84.fwd(np.full(n, lon), np.full(n, lat), bearings, np.hypot(*offsets.T))[:2])


def geodesics(lonlat):
    one, other = np.repeat(lonlat, len(lonlat), axis=0), np.tile(lonlat, (len(lonlat), 1))
    return WGS84.inv(*one.T, *other.T)[2].reshape(len(lonlat), -1)


def in_crs(lonlat, crs):
    return layer_of(np.column_stack(Transformer.from_crs(4326, crs, always_xy=True).transform(*lonlat.T)), crs)


def assert_matches_oracle(result, distances, eps, min_size):
    oracle = DBSCAN(eps=eps, min_samples=min_size, metric="precomputed").fit(distances)
    core = np.isin(np.arange(len(distances)), oracle.core_sample_indices_)
    expected = np.where(oracle.labels_ < 0, -1, oracle.labels_[np.where(core, distances, np.inf).argmin(axis=1)])
    assert oracle.labels_.max() >= 1
    assert [role == "core" for role in column(result, "CLUSTER_ROLE")] == core.tolist()
    assert partition(labels(result)) == partition(expected)


@pytest.mark.slow
@pytest.mark.parametrize("distance", ["auto", "geodesic"])
@pytest.mark.parametrize(
    ("lon", "lat", "crs"),
    [
        (44.8, 41.7, "EPSG:4326"),
        (180, -17, "EPSG:4326"),
        (0, 90, "EPSG:4326"),
        (30, -89.995, "EPSG:4326"),
        (10, 60, "EPSG:3857"),
        (180, -17, "EPSG:3857"),
        (-74, 40.7, "EPSG:2263"),
        (100, 55, "ESRI:54009"),  # equal in area, far from it in shape
        (2.3, 48.8, "EPSG:4807"),  # in grads
    ],
)
def test_dbscan_equals_brute_force_on_the_ellipsoid(lon, lat, crs, distance):
    points = scattered(lon, lat, seed=3)
    result = dbscan(in_crs(points, crs), EPS=100, MIN_SIZE=5, DISTANCE=distance)
    assert_matches_oracle(result, geodesics(points), 100, 5)


@pytest.mark.slow
@pytest.mark.parametrize(("eps", "min_size"), [(100, 5), (900_000, 4)])
def test_points_all_over_the_globe_are_measured_on_the_ellipsoid(eps, min_size):
    random = np.random.RandomState(1)
    anywhere = np.column_stack((random.uniform(-180, 180, 300), np.degrees(np.arcsin(random.uniform(-1, 1, 300)))))
    points = np.vstack((anywhere, scattered(180, 10, 1, 150), scattered(0, -90, 2, 150)))
    result = dbscan(layer_of(points, "EPSG:4326"), EPS=eps, MIN_SIZE=min_size)
    assert "geodesic metres" in result["log"]
    assert_matches_oracle(result, geodesics(points), eps, min_size)


@pytest.mark.parametrize("distance", ["auto", "geodesic"])
def test_a_pair_within_a_millimetre_of_the_limit_falls_on_the_right_side(project, distance):
    from qgis.core import QgsCoordinateReferenceSystem
    from scipy.spatial.distance import pdist

    from qgis_clustering.core.base.progress import silent
    from qgis_clustering.layers.ground.frame import Frame
    from qgis_clustering.layers.ground.metres import to_ground

    lonlat = np.loadtxt(DATA / "tbilisi.csv", delimiter=",", skiprows=1)
    ground = to_ground(lonlat, QgsCoordinateReferenceSystem("EPSG:4326"), distance, project.transformContext(), silent)
    assert (pdist(ground.points) <= Frame(ground, ground.unit).to_length(250)).sum() == 14_274


@pytest.mark.slow
@pytest.mark.parametrize("reach", [1e3, 1e5, 1.23e5, 3e5, 3e6])
@pytest.mark.parametrize("lat", [0, 45, 89])
def test_auto_is_within_a_ten_thousandth_at_the_edge_of_any_extent(reach, lat):
    rim = [WGS84.fwd(20, lat, bearing, reach)[:2] for bearing in range(0, 360, 45)]
    for turn in (0, 90):
        points = layer_of([*rim, *(WGS84.fwd(*place, turn, 100)[:2] for place in rim)], "EPSG:4326")
        assert dbscan(points, EPS=100.01)["NUM_CLUSTERS"] == 8
        assert dbscan(points, EPS=99.99)["NUM_CLUSTERS"] == 0


def test_degrees_are_not_taken_for_metres():
    assert column(dbscan(layer_of([(10, 60), (10.001, 60), (20, 60), (20.001, 60)], "EPSG:4326"), EPS=100)) in (
        [1, 1, 2, 2],
        [2, 2, 1, 1],
    )


@pytest.mark.parametrize(
    ("lon", "lat", "crs", "how"),
    [(10, 60, "EPSG:3857", "local projection"), (-74, 40.7, "EPSG:2263", "plane of EPSG:2263")],
)
def test_a_chain_80_metres_apart_is_one_cluster(lon, lat, crs, how):
    result = dbscan(in_crs(np.array([WGS84.fwd(lon, lat, 90, 80 * i)[:2] for i in range(6)]), crs), EPS=100)
    assert column(result) == [1] * 6
    assert how in result["log"]
    assert opened_crs(result) == crs


def opened_crs(result):
    return result["OUTPUT"].crs().authid()


@pytest.mark.parametrize("distance", ["auto", "geodesic"])
def test_the_antimeridian_joins_and_the_centre_lies_on_it(distance):
    pair = layer_of([(179.999, 0), (-179.999, 0)], "EPSG:4326")
    assert column(dbscan(pair, EPS=300, DISTANCE=distance)) == [1, 1]
    to_center = column(run("kmeans", pair, CLUSTERS=1, DISTANCE=distance), "CLUSTER_DISTANCE")
    assert to_center == pytest.approx([WGS84.inv(179.999, 0, 180, 0)[2]] * 2)


def test_longitudes_up_to_360_join_across_greenwich():
    assert column(dbscan(layer_of([(359.9995, 51), (0.0005, 51), (0, 51), (360, 51)], "EPSG:4326"), EPS=40)) == [1] * 4


def test_points_around_the_south_pole_are_one_cluster():
    ring = [WGS84.fwd(0, -90, bearing, 36)[:2] for bearing in range(0, 360, 9)]
    assert column(dbscan(layer_of(ring, "EPSG:4326"), EPS=100, MIN_SIZE=40)) == [1] * 40


def test_kmeans_measures_to_a_centre_on_the_surface():
    result = run("kmeans", layer_of([(-20, 0), (20, 0)], "EPSG:4326"), CLUSTERS=1)
    assert column(result, "CLUSTER_DISTANCE") == pytest.approx([WGS84.inv(0, 0, 20, 0)[2]] * 2, rel=1e-4)
    assert result["INERTIA"] == pytest.approx(2 * WGS84.inv(0, 0, 20, 0)[2] ** 2, rel=1e-4)


@pytest.mark.parametrize(
    ("bad", "crs"), [((37.7, -122.4), "EPSG:4326"), ((500_000, 4_600_000), "EPSG:4326"), ((4e7, 4e7), "ESRI:54009")]
)
def test_a_point_that_is_not_on_the_earth_is_refused(bad, crs):
    with refused(f"{bad[0]:.10g}.*not on the Earth.*swapped"):
        dbscan(layer_of([(1, 1), (2, 2), bad, (3, 3)], crs))


def test_no_crs_is_refused_where_the_values_could_be_degrees():
    points = layer_of([(10, 60), (11, 60)], None)
    with refused("no CRS.*Assign.*DISTANCE to layer"):
        dbscan(points)
    assert column(dbscan(points, DISTANCE="layer")) == [1, 1]
    assert column(dbscan(points, TABLE_CRS="EPSG:4326")) == [None, None]


def test_no_crs_means_layer_units_where_the_values_cannot_be_degrees():
    result = dbscan(layer_of([(1000, 6000), (1010, 6000)], None))
    assert column(result) == [1, 1]
    assert "no CRS, so distances are in the layer's own units" in result["log"]


def test_a_site_grid_in_feet_is_converted():
    points = layer_of([(0, 0), (40, 0), (100, 0)])
    points.setCrs(type(points.crs()).fromWkt('LOCAL_CS["site",UNIT["foot",0.3048]]'))
    assert column(dbscan(points)) == [1, 1, None]
