import numpy as np
import pytest
from scipy.spatial.distance import cdist, pdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.centers.isodata import isodata
from tests.core.cases import CASES, partition

FILLED = [name for name in CASES if len(CASES[name])]


def groups(points, labels):
    return [points[labels == label] for label in np.unique(labels)]


def literal_isodata(points, limits):
    centers = points[:1]
    while True:
        labels = cdist(points, centers).argmin(axis=1)
        centers = []
        for members in groups(points, labels):
            offending = members.std(axis=0) * (members.std(axis=0) > limits)
            along = members[:, offending.argmax()]
            centers += [half.mean(axis=0) for half in groups(members, (along > along.mean()) & offending.any())]
        if len(centers) == len(set(labels)):
            return labels


@pytest.mark.parametrize("limits", [(1.5, 1.5), (0.4, 0.9), (2, 0.3)])
@pytest.mark.parametrize("name", ["blobs", "uniform", "duplicates", "collinear", "far from the origin", "far outlier"])
def test_equals_the_literal_method(name, limits):
    result = isodata(CASES[name], max_std_x=limits[0], max_std_y=limits[1])
    assert partition(result.labels) == partition(literal_isodata(CASES[name], limits))


@pytest.mark.parametrize(("limit", "min_distance", "start"), [(0, 0, 1), (1, 0, 7), (1.2, 2, 500), (0.5, 6, 1)])
@pytest.mark.parametrize("name", FILLED)
def test_spreads_are_within_the_limits_and_truly_reported(name, limit, min_distance, start):
    points = CASES[name]
    result = isodata(points, max_std_x=limit, max_std_y=2 * limit, min_distance=min_distance, start_clusters=start)
    members = groups(points, result.labels)
    np.testing.assert_allclose(result.spreads, [group.std(axis=0) for group in members], atol=1e-7)
    np.testing.assert_allclose(result.centers, [group.mean(axis=0) for group in members], atol=1e-7)
    np.testing.assert_allclose(result.distances, np.linalg.norm(points - result.centers[result.labels], axis=1))
    assert (result.spreads[:, 0] <= limit).all()
    assert (result.spreads <= 2 * limit).all()
    assert result.unmet == (("min_distance",) if (pdist(result.centers) < min_distance).any() else ())


def test_merging_gathers_too_many_starts_into_the_blobs():
    options = {"max_std_x": 1.5, "start_clusters": 30}
    assert len(isodata(CASES["blobs"], **options).sizes) == 30
    result = isodata(CASES["blobs"], min_distance=4, **options)
    assert (result.sizes.tolist(), result.unmet) == ([60, 60, 60], ())


def test_a_merged_center_is_weighted_by_count():
    # The stack pulls the merged centre to 0.1, too far from 2.1 to merge again; unweighted, it would lie at 0.5.
    points = np.array([0] * 9 + [1, 2.1])[:, None]
    assert isodata(points, max_std_x=9, min_distance=1.8, start_clusters=3).sizes.tolist() == [10, 1]


def test_ends_when_merging_undoes_every_split():
    result = isodata(CASES["two"], max_std_x=0.1, min_distance=5)
    assert (len(result.sizes), result.unmet) == (2, ("min_distance",))


@pytest.mark.parametrize("clusters", [1, 2, 5, 13])
def test_stops_at_the_count_and_names_the_broken_limit(clusters):
    result = isodata(CASES["uniform"], max_std_x=50, max_std_y=0.01, clusters=clusters)
    assert (len(result.sizes), result.unmet) == (clusters, ("max_std_y",))


def test_the_widest_cluster_gets_the_last_split():
    result = isodata(np.array([0, 1, 100, 110])[:, None], max_std_x=0, clusters=3)
    assert (result.labels.tolist(), result.unmet) == ([0, 0, 1, 2], ("max_std_x",))


def test_on_the_globe_x_is_east_and_y_is_north():
    globe, random = Globe(), np.random.RandomState(0)
    longitude, latitude = random.normal(180, 0.1, 500), random.normal(60, 0.01, 500)
    points = globe.points(longitude, latitude)
    whole = isodata(points, max_std_x=7000, max_std_y=1500, globe=globe)
    metres_per_degree = (55_800, 111_412)
    np.testing.assert_allclose(whole.spreads, np.array([[longitude.std(), latitude.std()]]) * metres_per_degree, 2e-3)
    halves = isodata(points, max_std_x=4500, max_std_y=1500, globe=globe)
    west, east = sorted(groups(longitude, halves.labels), key=np.mean)
    assert west.mean() < 179.95 < 180.05 < east.mean()
    np.testing.assert_allclose(globe.onto_surface(halves.centers), halves.centers)


def test_antipodes_are_not_mistaken_for_one_spot():
    points = Globe().points(np.zeros(3), np.array([90.0, 90, -90]))
    assert isodata(points, max_std_x=1000, globe=Globe()).labels.tolist() == [0, 0, 1]


@pytest.mark.parametrize(
    "options",
    [
        {"max_std_x": -1},
        {"max_std_y": np.nan},
        {"min_distance": -1},
        {"clusters": 0},
        {"start_clusters": 0},
        {"start_clusters": 3, "clusters": 2},
        {"seed": -1},
    ],
)
def test_refuses_bad_arguments(options):
    with pytest.raises(InputError, match=next(iter(options))):
        isodata(CASES["blobs"], **{"max_std_x": 1, **options})
