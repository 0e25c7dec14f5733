import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import connected_components

from qgis_clustering.core import InputError
from qgis_clustering.core.trees.mst import mst
from tests.core.cases import CASES, partition

SEVERAL = [name for name, points in CASES.items() if len(points) > 1]


@pytest.mark.parametrize("name", SEVERAL)
@pytest.mark.parametrize(("distance", "min_size"), [(0, 1), (0.5, 1), (1, 1), (1, 4)])
def test_a_cut_by_distance_equals_single_linkage_without_its_small_pieces(name, distance, min_size):
    expected = partition(hierarchy.fcluster(hierarchy.linkage(CASES[name], "single"), distance, "distance"))
    result = mst(CASES[name], cut_distance=distance, min_size=min_size)
    assert partition(result.labels) == {piece for piece in expected if len(piece) >= min_size}
    np.testing.assert_array_equal(result.edge_is_cut, result.edge_lengths > distance)


@pytest.mark.parametrize("name", CASES)
@pytest.mark.parametrize("clusters", [1, 3, 50, 1000])
def test_the_count_is_exact_even_among_tied_edges(name, clusters):
    result = mst(CASES[name], clusters=clusters)
    assert len(result.sizes) == min(clusters, len(np.unique(CASES[name], axis=0)))
    assert (result.labels >= 0).all()


@pytest.mark.slow
@pytest.mark.parametrize("name", SEVERAL)
@pytest.mark.parametrize(("clusters", "min_size"), [(1, 3), (3, 5), (6, 2), (40, 8), (2, 500)])
def test_the_fewest_longest_edges_are_cut_that_give_enough_large_pieces(name, clusters, min_size):
    points = CASES[name]
    result = mst(points, clusters=clusters, min_size=min_size)
    _, first_row, place = np.unique(points, axis=0, return_index=True, return_inverse=True)

    def large_pieces(kept):
        links = coo_matrix((np.ones(kept), tuple(result.edge_rows[:kept].T)), shape=(len(points),) * 2)
        pieces = partition(connected_components(links, directed=False)[1][first_row[place.ravel()]])
        return {piece for piece in pieces if len(piece) >= min_size}

    options = [large_pieces(kept) for kept in range(len(result.edge_rows), -1, -1)]
    cuts = np.argmax([min(clusters, len(option)) for option in options])
    assert partition(result.labels) == options[cuts]
    assert result.edge_is_cut.sum() == cuts


def test_an_outlier_does_not_use_up_a_cluster():
    points = np.array([[0], [1], [2], [10], [11], [12], [99]])
    assert mst(points, clusters=2).labels.tolist() == [0, 0, 0, 0, 0, 0, 1]
    assert mst(points, clusters=2, min_size=2).labels.tolist() == [0, 0, 0, 1, 1, 1, -1]


@pytest.mark.parametrize("name", SEVERAL)
def test_edges_join_input_rows_and_are_cut_between_clusters(name):
    result = mst(CASES[name], clusters=4)
    first, second = result.edge_rows.T
    heights = hierarchy.linkage(CASES[name], "single")[:, 2]
    np.testing.assert_allclose(result.edge_lengths, heights[heights > 0])
    np.testing.assert_allclose(result.edge_lengths, np.linalg.norm(CASES[name][first] - CASES[name][second], axis=1))
    np.testing.assert_array_equal(result.edge_is_cut, result.labels[first] != result.labels[second])


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({}, "either"),
        ({"clusters": 2, "cut_distance": 1}, "either"),
        ({"clusters": 0}, "clusters"),
        ({"cut_distance": -1}, "cut_distance"),
        ({"clusters": 2, "min_size": 0}, "min_size"),
    ],
)
def test_bad_arguments_are_refused(options, message):
    with pytest.raises(InputError, match=message):
        mst(CASES["blobs"], **options)
