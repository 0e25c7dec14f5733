import numpy as np
import pytest
from scipy.spatial.distance import cdist

from benchmarks.shapes import SHAPES
from qgis_clustering.core import InputError
from qgis_clustering.core.density import averaging
from qgis_clustering.core.density.flame import flame
from tests.core.cases import CASES

RANDOM = np.random.RandomState(3)
SETS = {
    **{name: points for name, points in CASES.items() if len(np.unique(points, axis=0)) > 1},
    "many peaks": np.vstack((RANDOM.uniform(0, 100, (1000, 2)), RANDOM.normal(50, 2, (500, 2)))),
    "one long slope": np.arange(900.0)[:, None] ** 1.5,
    "8D": RANDOM.normal(size=(400, 8)),
}


def falling(count):
    return np.arange(count, 0, -1) / np.arange(count + 1).sum()


def structure(points, k):
    """A row of each place, and the places' counts, neighbours and log densities, from all distances."""
    places, rows, counts = np.unique(points, axis=0, return_index=True, return_counts=True)
    k = min(k, len(places) - 1)
    distances = cdist(places, places)
    lots = np.broadcast_to(np.random.RandomState(0).permutation(len(places)), distances.shape)
    around = np.lexsort((lots, distances))[:, : k + 1]
    density = (counts[around] @ falling(k + 1)) / np.take_along_axis(distances, around[:, 1:], 1).mean(axis=1)
    return rows, counts, around[:, 1:], np.log(density)


@pytest.mark.slow
@pytest.mark.parametrize("k", [1, 4, 15])
@pytest.mark.parametrize("name", SETS)
def test_memberships_are_the_limit_of_averaging(name, k):
    result = flame(SETS[name], neighbors=k)
    rows, _, near, _ = structure(SETS[name], k)
    labels, is_source = result.labels[rows], (result.is_supporting | result.is_outlier)[rows]
    weights = np.zeros((len(rows), len(rows)))
    np.put_along_axis(weights, near, falling(near.shape[1]), axis=1)
    weights[is_source] = 0
    fixed = np.eye(len(result.sizes) + 1)[labels] * is_source[:, None]
    exact = np.linalg.solve(np.eye(len(rows)) - weights, fixed)
    assert result.settled
    np.testing.assert_allclose(result.memberships[rows], exact.max(axis=1), atol=3e-3)
    np.testing.assert_allclose(exact[np.arange(len(rows)), labels], exact.max(axis=1), atol=3e-3)


@pytest.mark.slow
@pytest.mark.parametrize("k", [4, 15])
@pytest.mark.parametrize("name", SETS)
def test_peaks_support_and_sparse_dips_are_outliers(name, k):
    result = flame(SETS[name], neighbors=k, outlier_threshold=1)
    rows, counts, near, density = structure(SETS[name], k)
    height, depth = density - density[near].max(axis=1), density[near].min(axis=1) - density
    of_points = np.repeat(density, counts)
    depth = np.minimum(depth, of_points.mean() - of_points.std() - density)
    for found, margin in ((result.is_supporting[rows], height), (result.is_outlier[rows], depth)):
        clear = np.abs(margin) > 1e-9
        np.testing.assert_array_equal(found[clear], margin[clear] > 0)
    assert sorted(result.labels[rows][result.is_supporting[rows]]) == list(range(len(result.sizes)))
    assert (result.labels[result.is_outlier] == -1).all()


def test_wide_neighborhoods_find_the_blobs_and_the_stray_point():
    result = flame(CASES["far outlier"], neighbors=40)
    assert [len(set(result.labels[start : start + 60])) for start in (0, 60, 120)] == [1, 1, 1]
    assert result.sizes.tolist() == [60, 60, 60]
    assert np.flatnonzero(result.is_outlier).tolist() == [180]


@pytest.mark.filterwarnings("error")
def test_two_neighbours_settle_without_overflow():
    result = flame(SHAPES["blob"](3000), neighbors=2)
    assert result.settled
    assert 0 < result.memberships.min() <= result.memberships.max() <= 1


def test_very_many_neighbours_are_refused_unless_the_places_are_few():
    with pytest.raises(InputError, match="limited to 250 neighbours"):
        flame(SETS["many peaks"], neighbors=251)
    assert len(flame(CASES["blobs"], neighbors=1000).sizes) == 1


def test_an_infinite_threshold_leaves_no_noise():
    assert flame(CASES["far outlier"], outlier_threshold=np.inf).labels.min() == 0


def test_a_regular_grid_falls_into_patches():
    result = flame(np.mgrid[:40, :40].reshape(2, -1).T, outlier_threshold=np.inf)
    assert 20 < len(result.sizes) < 200


def test_one_spot_supports_one_cluster():
    result = flame(CASES["one spot"])
    assert result.sizes.tolist() == [40]
    assert result.is_supporting.all()
    assert (result.memberships == 1).all()


def test_a_thin_slope_is_solved_though_it_has_more_links_than_a_wide_one_may(monkeypatch):
    points = SETS["one long slope"]
    expected = flame(points, outlier_threshold=np.inf)
    monkeypatch.setattr(averaging, "_MOST_LINKS_TO_SOLVE", 2 * len(points))
    result = flame(points, outlier_threshold=np.inf)
    assert result.settled
    np.testing.assert_array_equal(result.memberships, expected.memberships)


def test_says_when_the_averaging_was_cut_short(monkeypatch):
    monkeypatch.setattr(averaging, "_MOST_LINKS_TO_SOLVE", 0)
    result = flame(SETS["one long slope"], outlier_threshold=np.inf)
    assert not result.settled
    assert (result.labels[-1], result.memberships[-1]) == (-1, 0)


@pytest.mark.parametrize(
    "options", [{"neighbors": 0}, {"neighbors": 2.5}, {"outlier_threshold": -1}, {"outlier_threshold": np.nan}]
)
def test_refuses_bad_arguments(options):
    with pytest.raises(InputError, match=next(iter(options))):
        flame(CASES["blobs"], **options)
