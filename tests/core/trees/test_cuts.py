import numpy as np
import pytest
from scipy.cluster import hierarchy

from qgis_clustering.core.trees.cuts import cut_by_count, cut_by_distance
from qgis_clustering.core.trees.edges import Edges, joined
from tests.core.cases import CASES, partition


@pytest.fixture(scope="module")
def ward():
    """SciPy's hierarchy, and the same as a list of merges."""
    linkage = hierarchy.linkage(CASES["uniform"], "ward")
    sides = linkage[:, :2].astype(int)
    member = list(range(len(linkage) + 1))
    for side in sides[:, 0]:
        member.append(member[side])
    return linkage, (len(linkage) + 1, Edges(*np.array(member)[sides].T, linkage[:, 2]))


@pytest.mark.parametrize("clusters", [1, 2, 17, 199])
def test_a_cut_by_count_equals_scipy(ward, clusters):
    linkage, merges = ward
    assert partition(cut_by_count(*merges, clusters)) == partition(hierarchy.cut_tree(linkage, clusters)[:, 0])


def test_more_clusters_than_nodes_leaves_each_alone(ward):
    assert len(set(cut_by_count(*ward[1], 203))) == 200


@pytest.mark.parametrize("merge", [0, 120, 198])
def test_a_merge_exactly_at_the_distance_stays(ward, merge):
    linkage, merges = ward
    labels = cut_by_distance(*merges, linkage[merge, 2])
    assert partition(labels) == partition(hierarchy.fcluster(linkage, linkage[merge, 2], "distance"))


def test_no_nodes_give_no_labels():
    assert len(cut_by_count(0, joined([]), 3)) == len(cut_by_distance(0, joined([]), 1)) == 0
