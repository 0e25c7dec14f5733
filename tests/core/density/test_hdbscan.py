from dataclasses import dataclass, field

import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree
from scipy.spatial.distance import cdist
from sklearn.cluster import DBSCAN, HDBSCAN

from qgis_clustering.core import InputError
from qgis_clustering.core.density.hdbscan import hdbscan
from tests.core.cases import CASES, partition

SEVERAL = [name for name, points in CASES.items() if len(points) > 2]
WITHOUT_TIES = ["blobs", "uniform", "collinear", "far outlier", "1D", "3D"]


@dataclass
class Branch:
    rows: np.ndarray
    start: float
    end: float = 0
    stability: float = 0
    children: list = field(default_factory=list)

    def descendants(self):
        return [self] + [branch for child in self.children for branch in child.descendants()]

    def best(self):
        within = [branch for child in self.children for branch in child.best()]
        return [self] if self.stability >= sum(branch.stability for branch in within) else within


def literal_tree(points, min_size, min_samples):
    """The paper's hierarchy: at each level from the top, the components of all shorter edges. Also each exit."""
    matrix = cdist(points, points)
    cores = np.sort(matrix)[:, min_samples - 1]
    matrix = np.maximum(matrix, np.maximum.outer(cores, cores))
    exits = np.zeros(len(points))

    def grow(rows, start):
        branch = Branch(rows, start)
        while True:
            within = matrix[np.ix_(rows, rows)]
            levels, ranks = np.unique(within, return_inverse=True)
            branch.end = exits[rows] = levels[int(minimum_spanning_tree(ranks.reshape(within.shape) + 1).max()) - 1]
            piece = connected_components(within < branch.end, directed=False)[1]
            large = [rows[piece == label] for label in np.flatnonzero(np.bincount(piece) >= min_size)]
            leaving = len(rows) - (len(large[0]) if len(large) == 1 else 0)
            branch.stability += leaving * (1 / branch.end - 1 / start) if branch.end else np.inf
            if len(large) != 1:
                branch.children = [grow(child, branch.end) for child in large]
                return branch
            rows = large[0]

    return grow(np.arange(len(points)), np.inf), exits


def rows_of(branches):
    return {frozenset(branch.rows.tolist()) for branch in branches}


@pytest.mark.slow
@pytest.mark.parametrize("name", SEVERAL)
@pytest.mark.parametrize(("min_size", "min_samples"), [(2, 2), (5, 5), (12, 3), (3, 9)])
def test_it_equals_the_definition_with_tied_edges_removed_at_once(name, min_size, min_samples):
    root, exits = literal_tree(CASES[name], min_size, min_samples)
    branches = root.descendants()
    result = hdbscan(CASES[name], min_size=min_size, min_samples=min_samples)
    assert partition(result.labels) == rows_of(branch for child in root.children for branch in child.best())
    leaves = hdbscan(CASES[name], min_size=min_size, min_samples=min_samples, selection="leaf")
    assert partition(leaves.labels) == rows_of(branch for branch in branches[1:] if not branch.children)

    tree = result.tree
    np.testing.assert_allclose(result.exit_distances, exits)
    np.testing.assert_allclose(
        sorted(zip(tree.start, tree.end, tree.size, tree.stability.round(9))),
        sorted((branch.start, branch.end, len(branch.rows), round(branch.stability, 9)) for branch in branches),
        atol=1e-8,
    )
    if exits.min() > 0:
        scores = np.empty(len(exits))
        for branch in branches:
            scores[branch.rows] = 1 - exits[branch.rows].min() / exits[branch.rows]
        np.testing.assert_allclose(result.outlier_score, scores, atol=1e-12)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("name", WITHOUT_TIES)
@pytest.mark.parametrize("selection", ["eom", "leaf"])
def test_it_equals_scikit_learn_where_no_edges_tie(name, selection):
    # With two samples, mutual reachability is the plain distance.
    expected = HDBSCAN(min_cluster_size=6, min_samples=2, cluster_selection_method=selection).fit(CASES[name])
    result = hdbscan(CASES[name], min_size=6, min_samples=2, selection=selection)
    assert partition(result.labels) == partition(expected.labels_)
    np.testing.assert_allclose(result.strength, expected.probabilities_)


@pytest.mark.filterwarnings("ignore::FutureWarning")
@pytest.mark.parametrize("seed", range(4))
def test_it_differs_from_scikit_learn_only_in_points_that_tie_with_a_split(seed):
    random = np.random.RandomState(seed)
    points = np.vstack([random.normal((6 * x, 7 * y), 1, (120, 2)) for x in range(3) for y in range(2)])
    expected = HDBSCAN(min_cluster_size=40, min_samples=10).fit(points).labels_
    result = hdbscan(points, min_size=40, min_samples=10)
    tied = np.isin(result.exit_distances, result.tree.start)
    assert tied.mean() < 0.02
    assert partition(result.labels[~tied]) == partition(expected[~tied])


@pytest.mark.parametrize("name", SEVERAL)
@pytest.mark.parametrize("selection", ["eom", "leaf"])
@pytest.mark.parametrize("distance", [0.7, 1.5, 50])
def test_what_is_linked_below_min_distance_stays_together(name, selection, distance):
    result = hdbscan(CASES[name], selection=selection, min_distance=distance)
    linked = DBSCAN(eps=distance, min_samples=5).fit(CASES[name])
    core = linked.core_sample_indices_
    for piece in partition(linked.labels_[core]):
        labels = result.labels[core[list(piece)]]
        assert len(piece) < 5 or labels.min() == labels.max() >= 0


def test_min_distance_joins_near_clusters_and_leaves_far_ones_and_outliers():
    points = np.concatenate([start + np.arange(6) for start in (0, 10, 100)] + [[900]])[:, None]
    sizes = [hdbscan(points, min_samples=2, min_distance=distance).sizes.tolist() for distance in (5, 5.1, 90)]
    assert sizes == [[6, 6, 6], [12, 6], [18]]


def test_stacked_points_leave_the_scores_around_them_meaningful():
    points = np.concatenate((np.zeros(20), [1, 2, 4], np.full(20, 100)))[:, None]
    result = hdbscan(points)
    assert result.sizes.tolist() == [23, 20]
    np.testing.assert_allclose(result.strength, [1] * 21 + [0.5, 0.25] + [1] * 20)
    np.testing.assert_allclose(result.outlier_score, 1 - result.strength)


def test_the_tree_tells_where_each_cluster_and_point_lies():
    result = hdbscan(CASES["uniform"])
    tree = result.tree
    assert (tree.parent[1:] < np.arange(1, len(tree.parent))).all()
    np.testing.assert_array_equal(tree.start[1:], tree.end[tree.parent[1:]])
    np.testing.assert_array_equal(tree.size[result.cluster_branches], result.sizes)
    shed = np.bincount(result.last_branch, minlength=len(tree.size))
    np.testing.assert_array_equal(shed + np.bincount(tree.parent[1:], tree.size[1:], len(shed)), tree.size)


@pytest.mark.parametrize("count", [0, 1, 4])
@pytest.mark.parametrize("min_samples", [1, 5])
def test_too_few_points_are_noise(count, min_samples):
    result = hdbscan(CASES["blobs"][:count], min_samples=min_samples, min_distance=99)
    assert result.labels.tolist() == [-1] * count
    assert result.strength.tolist() == [0] * count
    assert np.isfinite(result.outlier_score).all()


@pytest.mark.parametrize("options", [{"min_size": 1}, {"min_samples": 0}, {"selection": "x"}, {"min_distance": -1}])
def test_bad_arguments_are_refused(options):
    with pytest.raises(InputError, match=next(iter(options))):
        hdbscan(CASES["blobs"], **options)
