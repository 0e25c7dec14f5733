import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import pdist

from qgis_clustering.core.base.checks import InputError
from qgis_clustering.core.trees.hierarchical import hierarchical
from qgis_clustering.core.trees.max_diameter import max_diameter
from tests.core.cases import CASES, partition


def widest(points, labels):
    return max((pdist(points[list(rows)]).max(initial=0) for rows in partition(labels)), default=0)


@pytest.mark.slow
@pytest.mark.parametrize("diameter", [0, 1, 2.5, 5])
@pytest.mark.parametrize("case", CASES)
def test_clusters_keep_to_the_diameter_and_are_no_more_than_complete_linkage_gives(case, diameter):
    points = CASES[case]
    result = max_diameter(points, diameter=diameter)
    assert result.sizes.sum() == len(points)
    assert widest(points, result.labels) <= diameter
    assert len(result.sizes) <= len(hierarchical(points, linkage="complete", cut_distance=diameter).sizes)


@pytest.mark.slow
@pytest.mark.parametrize("diameter", [8, 25])
def test_dense_points_need_fewer_clusters_than_scipys_complete_linkage(diameter):
    points = np.random.RandomState(0).uniform(0, 100, (3000, 2))
    result = max_diameter(points, diameter=diameter)
    assert widest(points, result.labels) <= diameter
    assert len(result.sizes) < 0.9 * hierarchy.fcluster(hierarchy.complete(points), diameter, "distance").max()


def test_a_cluster_is_shared_out_between_its_neighbours():
    # Complete linkage pairs the middle two first, and is left with three clusters.
    assert max_diameter([[0], [3], [5], [8]], diameter=3).labels.tolist() == [0, 0, 1, 1]


def test_a_negative_diameter_is_refused():
    with pytest.raises(InputError, match="diameter"):
        max_diameter(CASES["blobs"], diameter=-1)
