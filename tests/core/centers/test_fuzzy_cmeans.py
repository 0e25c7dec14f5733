import numpy as np
import pytest
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.centers.fuzzy_cmeans import fuzzy_cmeans
from tests.core.cases import CASES


def memberships(points, centers, fuzziness):
    distances = np.maximum(cdist(points, centers), 1e-15)
    return 1 / ((distances[:, :, None] / distances[:, None, :]) ** (2 / (fuzziness - 1))).sum(axis=2)


def step(points, centers, fuzziness):
    pull = memberships(points, centers, fuzziness) ** fuzziness
    return pull.T @ points / pull.sum(axis=0)[:, None]


@pytest.mark.parametrize("fuzziness", [1.3, 2, 3.5])
@pytest.mark.parametrize("name", [name for name in CASES if len(np.unique(CASES[name], axis=0)) > 4])
def test_centers_and_memberships_satisfy_the_definition(name, fuzziness):
    points = CASES[name]
    result = fuzzy_cmeans(points, clusters=4, fuzziness=fuzziness)
    assert len(result.centers) == len(result.sizes) == 4
    np.testing.assert_allclose(step(points, result.centers, fuzziness), result.centers, rtol=1e-12, atol=1e-4)
    shares, rows = memberships(points, result.centers, fuzziness), np.arange(len(points))
    for rank, labels, reported in (
        (-1, result.labels, result.memberships),
        (-2, result.runners_up, result.runner_up_memberships),
    ):
        np.testing.assert_allclose(reported, np.sort(shares)[:, rank], atol=1e-6)
        np.testing.assert_allclose(reported, shares[rows, labels], atol=1e-6)
    assert (result.labels != result.runners_up).all()
    np.testing.assert_allclose(result.distances, cdist(points, result.centers)[rows, result.labels])


def test_many_points_settle_where_plain_iteration_does():
    random = np.random.RandomState(0)
    points = random.normal(size=(50_000, 2)) + np.array([[0, 0], [3, 0], [0, 4]])[random.randint(3, size=50_000)]
    centers = found = fuzzy_cmeans(points, clusters=3).centers
    for _ in range(30):
        centers = step(points, centers, 2)
    np.testing.assert_allclose(found, centers, atol=0.005)


def test_with_few_places_each_belongs_wholly_to_its_own_center():
    result = fuzzy_cmeans([[0, 0], [5, 0], [5, 0]], clusters=4)
    assert result.labels.tolist() == [1, 0, 0]
    assert result.runners_up.tolist() == [0, 1, 1]
    np.testing.assert_allclose(result.memberships, 1)


def test_very_many_clusters_are_refused_unless_the_places_are_few():
    with pytest.raises(InputError, match="limited to 1,000 clusters"):
        fuzzy_cmeans(np.random.RandomState(0).rand(2000, 2), clusters=1001)
    assert len(fuzzy_cmeans(CASES["two"], clusters=1001).sizes) == 2


def test_a_single_cluster_has_no_runner_up():
    result = fuzzy_cmeans(CASES["blobs"], clusters=1)
    np.testing.assert_allclose(result.centers, [CASES["blobs"].mean(axis=0)])
    assert (result.runners_up == -1).all()
    assert not result.runner_up_memberships.any()


@pytest.mark.slow
def test_a_center_that_is_strongest_for_no_point_is_left_out():
    points = np.random.RandomState(0).normal(size=(200, 30))  # in many dimensions, the centres run together
    results = [fuzzy_cmeans(points, clusters=30, seed=seed) for seed in range(5)]
    assert min(len(result.centers) for result in results) < 30
    for result in results:
        assert len(result.centers) == len(result.sizes)
        np.testing.assert_allclose(result.memberships, memberships(points, result.centers, 2).max(axis=1))


@pytest.mark.parametrize(("fuzziness", "membership"), [(1 + 1e-9, 1), (5000, 1 / 3)])
def test_extreme_fuzziness_gives_hard_or_even_shares(fuzziness, membership):
    result = fuzzy_cmeans(CASES["blobs"], clusters=3, fuzziness=fuzziness)
    np.testing.assert_allclose(result.memberships, membership, atol=0.01)


def test_centers_stay_on_the_globe():
    globe, random = Globe(), np.random.RandomState(1)
    points = globe.points(random.uniform(120, 240, 300), random.uniform(-60, 85, 300))
    centers = fuzzy_cmeans(points, clusters=3, globe=globe).centers
    np.testing.assert_allclose(globe.onto_surface(step(points, centers, 2)), centers, atol=20)


@pytest.mark.parametrize(
    "options", [{"fuzziness": 1}, {"fuzziness": np.nan}, {"fuzziness": np.inf}, {"clusters": 0}, {"seed": -1}]
)
def test_refuses_bad_arguments(options):
    with pytest.raises(InputError, match=next(iter(options))):
        fuzzy_cmeans(CASES["blobs"], **options)
