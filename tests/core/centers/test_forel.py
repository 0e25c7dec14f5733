import numpy as np
import pytest

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.base.progress import silent
from qgis_clustering.core.centers import spheres
from qgis_clustering.core.centers.forel import forel
from qgis_clustering.core.centers.spheres import cover
from tests.core.cases import CASES

FILLED = [name for name in CASES if len(CASES[name])]


def literal_sphere(points, weights, is_free, start, radius):
    center, members = points[start], None
    while True:
        inside = is_free & (np.linalg.norm(points - center, axis=1) <= radius)
        if np.array_equal(inside, members):
            return center, members
        center, members = np.average(points[inside], axis=0, weights=weights[inside]), inside


@pytest.mark.slow
@pytest.mark.parametrize("radius", [0.31, 1.13, 3.7])
@pytest.mark.parametrize("name", [*FILLED, "many", "many, with tracks"])
def test_batches_equal_one_sphere_after_another(name, radius, monkeypatch):
    points = np.random.RandomState(0).normal(0, 5, (2500, 2)) if name.startswith("many") else CASES[name]
    if name.endswith("tracks"):
        monkeypatch.setattr(spheres, "_LONG_ROLL", 3)
    points, weights = np.unique(points, axis=0, return_counts=True)
    found = cover(points, weights.astype(float), radius, 0, None, silent)
    is_free = np.ones(len(points), dtype=bool)
    for sphere, start in enumerate(found.starts):
        assert is_free[start]
        center, members = literal_sphere(points, weights, is_free, start, radius)
        np.testing.assert_array_equal(found.labels == sphere, members)
        np.testing.assert_allclose(found.centers[sphere], center, rtol=1e-12, atol=1e-9)
        is_free &= ~members
    assert not is_free.any()


@pytest.mark.parametrize("radius", [0, 1e-12, 1, np.sqrt(2), 2.5, 1e12, 1e300])
@pytest.mark.parametrize("name", FILLED)
def test_members_lie_within_the_radius_of_their_mean(name, radius):
    points = CASES[name]
    result = forel(points, radius=radius)
    assert result.radius == radius
    assert result.labels.min() == 0
    assert result.distances.max() <= radius
    np.testing.assert_allclose(result.distances, np.linalg.norm(points - result.centers[result.labels], axis=1))
    means = [points[result.labels == label].mean(axis=0) for label in range(len(result.centers))]
    np.testing.assert_allclose(result.centers, means, rtol=1e-12, atol=1e-7)


@pytest.mark.slow
@pytest.mark.parametrize("clusters", [1, 3, 10, 40])
@pytest.mark.parametrize("name", ["blobs", "uniform", "far outlier", "3D"])
def test_finds_a_radius_for_a_count(name, clusters):
    result = forel(CASES[name], clusters=clusters)
    assert len(result.sizes) == clusters
    np.testing.assert_array_equal(forel(CASES[name], radius=result.radius).labels, result.labels)


@pytest.mark.slow
def test_spheres_do_not_all_roll_down_one_smooth_slope():
    along = np.linspace(0, 1, 50_000) ** 2
    found = cover(np.column_stack((along, 0 * along)), np.ones(len(along)), 0.01, 0, None, silent)
    assert np.median(np.abs(along[found.starts] - found.centers[:, 0])) < 0.02


def test_finds_a_radius_for_many_points():
    assert len(forel(np.random.RandomState(0).uniform(size=(25_000, 2)), clusters=8).sizes) == 8


def test_a_count_out_of_reach_gives_the_nearest():
    assert len(forel(CASES["two"], clusters=5).sizes) == 2
    assert len(forel([[0, 0], [0, 1], [9, 0], [9, 1]], clusters=3).sizes) in (2, 4)


def test_the_seed_picks_the_starts():
    first, second = (forel(CASES["uniform"], radius=2, seed=seed).labels for seed in (0, 1))
    assert (first != second).any()


@pytest.mark.parametrize("radius", [0, 1e-9, 9e5, 8e6, 2e7])
def test_centers_stay_on_the_globe(radius):
    globe, random = Globe(), np.random.RandomState(1)
    points = globe.points(random.uniform(-180, 180, 400), random.uniform(-90, 90, 400))
    result = forel(points, radius=radius, globe=globe)
    assert result.distances.max() <= radius
    means = np.array([points[result.labels == label].mean(axis=0) for label in range(len(result.centers))])
    np.testing.assert_allclose(result.centers, globe.onto_surface(means), atol=1e-3)


@pytest.mark.parametrize(
    "options",
    [{}, {"radius": 1, "clusters": 2}, {"radius": -1}, {"radius": np.nan}, {"clusters": 0}, {"seed": -1, "radius": 1}],
)
def test_refuses_bad_arguments(options):
    with pytest.raises(InputError, match=next(iter(options), "either")):
        forel(CASES["blobs"], **options)
