"""Distances in three dimensions."""

import numpy as np
import pytest
from osgeo import osr
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist

from ..shared import shared_path
from ..support import around, column, labels, layer_of, refused, run, timed
from .tools import SETTINGS, blobs

TEMPORARY = "TEMPORARY_OUTPUT"


def stacked_blobs():
    """Three blobs on one spot of the map, one above the other: offsets, heights and ids."""
    offsets, ids = blobs()
    flat = offsets - np.array([offsets[ids == one].mean(axis=0) for one in ids])
    return flat, 2000.0 * ids + np.random.RandomState(0).normal(0, 20, len(ids)), ids


def geocentric(lon, lat, heights):
    source, target = osr.SpatialReference(), osr.SpatialReference()
    source.ImportFromEPSG(4979)
    target.ImportFromEPSG(4978)
    return np.array(osr.CoordinateTransformation(source, target).TransformPoints(list(zip(lat, lon, heights))))


@pytest.mark.slow
@pytest.mark.parametrize("tool", [tool for tool in SETTINGS if tool != "isodata"])
@pytest.mark.parametrize("crs", ["EPSG:32638", "EPSG:4326"])
def test_heights_part_blobs_that_lie_on_one_spot(tool, crs):
    flat, heights, ids = stacked_blobs()
    places = around(179.999, 50, flat) if crs == "EPSG:4326" else flat + np.array((500_000, 0))
    layer = timed(places, crs, depth=(-heights / 1000).tolist())
    result = run(tool, layer, HEIGHT_FIELD="depth", HEIGHT_SCALE=-1000, CENTERS=TEMPORARY, **SETTINGS[tool])
    assert column(result) == ids.tolist()
    assert column(result["CENTERS"], "HEIGHT_M") == pytest.approx([2000, 4000, 6000], abs=15)
    assert max(column(result["CENTERS"], "RADIUS_M")) < 150


def test_z_in_feet_and_rows_without_a_height():
    shapes = [f"POINT Z(500000 0 {z})" for z in (0, 100, 1000, 1100, "nan")]
    result = run("dbscan", layer_of(shapes, kind="PointZ"), EPS=31, MIN_SIZE=2, USE_Z=True, HEIGHT_SCALE=0.3048)
    assert column(result) == [1, 1, 2, 2, None]


def test_the_centres_of_a_run_serve_the_next_with_their_heights():
    flat, heights, ids = stacked_blobs()
    layer, height = timed(flat + np.array((500_000, 0)), z=heights.tolist()), {"HEIGHT_FIELD": "z"}
    centers = run("kmeans", layer, CLUSTERS=3, CENTERS=TEMPORARY, **height)["CENTERS"]
    assert column(run("assign", layer, CLUSTERS_LAYER=centers, **height)) == ids.tolist()
    with refused("each point of CENTERS_LAYER needs one too"):
        run("balanced", layer, CENTERS_LAYER=layer_of([(500_000, 0)]), **height)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"USE_Z": True}, "USE_Z: the input's geometry has no Z"),
        ({"HEIGHT_FIELD": "h"}, "'deep' in column h"),
        ({"HEIGHT_FIELD": "h", "USE_Z": True}, "either USE_Z or HEIGHT_FIELD"),
        ({"HEIGHT_FIELD": "h", "HEIGHT_SCALE": 0}, "HEIGHT_SCALE.*must not be 0"),
    ],
)
def test_bad_heights_are_refused_by_name(settings, words, tmp_path):
    with refused(words):
        run("dbscan", timed([(500_000, 0)] * 2, h=["1", "deep"]), tmp_path / "out.gpkg", EPS=5, **settings)
    assert not list(tmp_path.iterdir())


def test_fijis_earthquakes_part_by_depth_as_brute_force_has_it():
    path = shared_path("data/real/quakes.csv")
    table = np.genfromtxt(path, delimiter=",", names=True)
    points = geocentric(table["long"], table["lat"], -1000 * table["depth"])
    near = cdist(points, points) <= 60_000
    is_core = near.sum(axis=1) >= 8
    oracle = connected_components(near[np.ix_(is_core, is_core)])[1]
    settings = {"EPS": 60_000, "MIN_SIZE": 8, "DBSCAN*": True}
    found = labels(run("dbscan", path, HEIGHT_FIELD="depth", HEIGHT_SCALE=-1000, **settings))
    assert ((found > 0) == is_core).all()
    assert len(set(zip(found[is_core], oracle))) == found.max() == oracle.max() + 1
    flat = labels(run("dbscan", path, **settings))
    deepest_span = [max(np.ptp(table["depth"][ids == one]) for one in range(1, ids.max() + 1)) for ids in (found, flat)]
    assert deepest_span[0] < deepest_span[1] / 2
