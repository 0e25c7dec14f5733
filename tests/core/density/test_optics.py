import numpy as np
import pytest
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, OPTICS, cluster_optics_dbscan, cluster_optics_xi

from qgis_clustering.core import InputError
from qgis_clustering.core.density.optics import optics
from tests.core.cases import CASES, partition


def _towns():
    random = np.random.RandomState(5)
    towns = [random.normal(random.uniform(0, 20, 2), 10 ** random.uniform(-1.5, 0.3), (40, 2)) for _ in range(15)]
    return np.vstack([*towns, random.uniform(0, 20, (150, 2))])


SETS = {name: points for name, points in CASES.items() if len(points) > 2}
SETS.update({"towns": _towns(), "snapped towns": _towns().round(1)})


@pytest.mark.slow
@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize(("min_size", "max_eps"), [(2, None), (5, None), (5, 1), (25, 1e12), (12, 1.5), (3, 0)])
def test_each_step_goes_to_a_most_easily_reached_point(name, min_size, max_eps):
    """This is the definition, and it allows any choice among ties."""
    result = optics(SETS[name], min_size=min_size, max_eps=max_eps)
    matrix = cdist(SETS[name], SETS[name])
    cores = np.sort(matrix)[:, min_size - 1]
    assert result.max_eps == (cores.max() if max_eps is None else max_eps)
    steps = np.maximum(matrix, cores[:, None])
    steps[steps > result.max_eps] = np.inf
    np.testing.assert_array_equal(result.core_distances, steps.diagonal())
    np.testing.assert_array_equal(result.is_core, cores <= result.max_eps)

    reach, waiting = np.full(len(matrix), np.inf), np.ones(len(matrix), dtype=bool)
    for row in result.order:
        assert result.reachability[row] == reach[row] == reach[waiting].min()
        source = result.predecessor[row]
        assert source == -1 if reach[row] == np.inf else not waiting[source] and steps[source, row] == reach[row]
        reach, waiting[row] = np.minimum(reach, steps[row]), False
    assert not waiting.any()


@pytest.mark.parametrize("name", ["blobs", "uniform", "3D"])
def test_it_equals_scikit_learn_where_no_steps_tie(name):
    points = np.unique(SETS[name], axis=0)  # sorted, so that both start at the same point
    result = optics(points, min_size=2, max_eps=1)
    expected = OPTICS(min_samples=2, max_eps=1).fit(points)
    np.testing.assert_array_equal(result.order, expected.ordering_)
    np.testing.assert_allclose(result.reachability, expected.reachability_)
    assert partition(result.labels) == partition(expected.labels_)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore:divide by zero")
@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize(("min_size", "xi", "max_eps"), [(2, 0.3, None), (5, 0.05, None), (4, 0.1, 1), (15, 0.01, 99)])
def test_steep_valleys_are_those_that_scikit_learn_finds_in_the_same_plot(name, min_size, xi, max_eps):
    result = optics(SETS[name], min_size=min_size, xi=xi, max_eps=max_eps)
    plot = {"reachability": result.reachability, "predecessor": result.predecessor, "ordering": result.order}
    expected = cluster_optics_xi(**plot, min_samples=min_size, xi=xi)[0]
    # A stack is never split: it goes with its first point.
    _, first_row, place = np.unique(SETS[name], axis=0, return_index=True, return_inverse=True)
    assert partition(result.labels) == partition(expected[first_row[place.ravel()]])


@pytest.mark.parametrize("name", SETS)
@pytest.mark.parametrize("eps", [0.35, 1, 30])
def test_a_flat_cut_has_the_core_points_of_dbscan(name, eps):
    result = optics(SETS[name], extraction="eps", eps=eps)
    expected = DBSCAN(eps=eps, min_samples=5).fit(SETS[name])
    core = expected.core_sample_indices_
    np.testing.assert_array_equal(np.flatnonzero(result.is_core), core)
    assert partition(result.labels[core]) == partition(expected.labels_[core])
    plot = {"reachability": result.reachability, "core_distances": result.core_distances, "ordering": result.order}
    assert partition(result.labels) == partition(cluster_optics_dbscan(**plot, eps=eps))


@pytest.mark.parametrize("count", [0, 1, 4])
@pytest.mark.parametrize("options", [{}, {"extraction": "eps", "eps": 99}])
def test_too_few_points_are_noise(count, options):
    result = optics(CASES["blobs"][:count], **options)
    assert result.labels.tolist() == [-1] * count
    assert result.reachability.tolist() == [np.inf] * count
    assert not result.is_core.any()


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"min_size": 1}, "min_size"),
        ({"max_eps": -1}, "max_eps"),
        ({"extraction": "x"}, "extraction"),
        ({"xi": 0}, "xi"),
        ({"xi": 1}, "xi"),
        ({"extraction": "eps"}, "needs a value"),
        ({"extraction": "eps", "eps": np.nan}, "finite"),
        ({"extraction": "eps", "eps": 2, "max_eps": 1}, "at most max_eps"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        optics(CASES["blobs"], **options)
