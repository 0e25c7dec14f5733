"""New points join the clusters of an earlier run."""

import numpy as np
import pytest

from ..support import around, column, layer_of, legend, refused, run
from .tools import blobs

TEMPORARY = "TEMPORARY_OUTPUT"
ORIGIN = np.array((500_000, 0))


def squares(*boxes, ids):
    shapes = [
        f"POLYGON(({x} {y}, {x + side} {y}, {x + side} {y + side}, {x} {y + side}, {x} {y}))"
        for x, y, side in ((500_000 + x, y, side) for x, y, side in boxes)
    ]
    return layer_of(shapes, kind="Polygon", fields=["CLUSTER_ID:string"], rows=[[one] for one in ids])


@pytest.mark.slow
@pytest.mark.parametrize("layer", ["OUTPUT", "CENTERS", "OUTLINES"])
@pytest.mark.parametrize("lon", [10, 179.99])
def test_the_clustered_points_get_their_own_clusters_back(layer, lon):
    offsets, ids = blobs()
    places = around(lon, 60, offsets)
    earlier = run("kmeans", layer_of(places, "EPSG:4326"), CLUSTERS=3, CENTERS=TEMPORARY, OUTLINES=TEMPORARY)
    from_zero = np.column_stack((places[:, 0] % 360, places[:, 1]))
    assert column(run("assign", layer_of(from_zero, "EPSG:4326"), CLUSTERS_LAYER=earlier[layer])) == ids.tolist()


def test_ids_are_kept_noise_is_not_used_and_far_points_get_null():
    old = layer_of(
        [(45, 0), (45.001, 0), (45.01, 0), (46, 0)], "EPSG:4326", fields=["id:integer"], rows=[[70], [None], [0], [5]]
    )
    new = layer_of(ORIGIN + np.array([(110, 0), (1100, 0), (5000, 0)]))
    result = run("assign", new, CLUSTERS_LAYER=old, CLUSTER_FIELD="id", MAX_DISTANCE=200)
    assert column(result) == [70, 0, None]
    assert column(result, "CLUSTER_DISTANCE") == [pytest.approx(110), pytest.approx(12.7, abs=0.1), None]
    assert legend(result)[:3] == ["Cluster 0 (1 point)", "Cluster 5 (0 points)", "Cluster 70 (1 point)"]


@pytest.mark.parametrize(("reach", "outside"), [(None, None), (29, None), (31, "it's large")])
def test_the_smallest_polygon_holds_a_point_and_a_near_one_takes_it(reach, outside):
    zones = squares((0, 0, 100), (10, 10, 20), (500, 0, 50), ids=["it's large", "small", None])
    points = layer_of(ORIGIN + np.array([(50, 50), (20, 20), (130, 50), (510, 10)]))
    result = run("assign", points, CLUSTERS_LAYER=zones, MAX_DISTANCE=reach)
    assert column(result) == ["it's large", "small", outside, None]
    assert column(result, "CLUSTER_DISTANCE") == [0, 0, outside and 30, None]


def test_a_layer_without_clusters_is_refused():
    with refused("No row of CLUSTERS_LAYER has a cluster"):
        run("assign", layer_of([ORIGIN]), CLUSTERS_LAYER=squares((0, 0, 1), ids=[None]))
