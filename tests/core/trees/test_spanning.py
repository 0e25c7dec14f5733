import numpy as np
import pytest
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial.distance import cdist

from qgis_clustering.core.base.places import distinct_places
from qgis_clustering.core.trees import few, graph
from qgis_clustering.core.trees.spanning import spanning_tree
from tests.core.cases import CASES


def _shapes():
    """Sets whose trees have edges that no list of nearest neighbours holds."""
    random = np.random.RandomState(3)
    block = np.mgrid[:5, :5].reshape(2, -1).T
    angles = np.linspace(0, 2 * np.pi, 150, endpoint=False)
    ring = np.column_stack((np.cos(angles), np.sin(angles)))

    def clumps(dimensions):
        spread = 10 ** random.uniform(-3, 0.5, 20).repeat(20)[:, None]
        return random.uniform(0, 30, (20, dimensions)).repeat(20, 0) + random.normal(size=(400, dimensions)) * spread

    return {
        "clumps": clumps(2),
        "clumps in 1D": clumps(1),
        "clumps in 7D": clumps(7),
        "grid of grids": (block[:14, None] * 11 + block).reshape(-1, 2),
        "rings": np.vstack((ring, 3 * ring, [[0, 0]])),
        "growing gaps": np.cumsum(np.arange(200.0))[:, None] * [1, 0],
        "doubling gaps": 2.0 ** np.arange(200)[:, None] * [1, 1],
        "distances that underflow": np.arange(40)[:, None] * [1e-200, 0],
    }


SETS = {name: distinct_places(points).coordinates for name, points in {**CASES, **_shapes()}.items()}


def kruskal(matrix):
    first, second = np.triu_indices(len(matrix), 1)
    order = np.argsort(matrix[first, second], kind="stable")
    sets = DisjointSet(range(len(matrix)))
    return [(a, b) for a, b in zip(first[order].tolist(), second[order].tolist()) if sets.merge(a, b)]


@pytest.fixture(params=["matrix", "long lists", "short lists"])
def _lists(request, monkeypatch):
    """With short neighbour lists, the search has to find most edges."""
    monkeypatch.setattr(few, "FEW_PLACES", 10_000 if request.param == "matrix" else 1)
    if request.param == "short lists":
        monkeypatch.setattr(graph, "NEIGHBORS", 1)
        monkeypatch.setattr(graph, "NEIGHBORS_WITH_CORES", 1)


@pytest.mark.slow
@pytest.mark.usefixtures("_lists")
@pytest.mark.parametrize("name", SETS)
def test_the_tree_is_kruskals_with_ties_broken_by_place(name):
    matrix = cdist(SETS[name], SETS[name])
    tree = spanning_tree(SETS[name])
    assert list(zip(tree.first, tree.second)) == kruskal(matrix)
    np.testing.assert_allclose(tree.lengths, matrix[tree.first, tree.second], rtol=1e-14)


@pytest.mark.slow
@pytest.mark.usefixtures("_lists")
@pytest.mark.parametrize("name", [name for name in SETS if len(SETS[name]) > 30])
@pytest.mark.parametrize("rank", [4, 30])
def test_the_mutual_reachability_tree_spans_and_is_minimal(name, rank):
    matrix = cdist(SETS[name], SETS[name])
    cores = np.sort(matrix)[:, rank]
    matrix = np.maximum(matrix, np.maximum.outer(cores, cores))
    tree = spanning_tree(SETS[name], cores)
    sets = DisjointSet(range(len(matrix)))
    assert all(sets.merge(a, b) for a, b in zip(tree.first, tree.second))
    np.testing.assert_allclose(tree.lengths, matrix[tree.first, tree.second], rtol=1e-14)
    np.testing.assert_allclose(tree.lengths, [matrix[edge] for edge in kruskal(matrix)], rtol=1e-14)
