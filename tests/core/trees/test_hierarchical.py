import numpy as np
import pytest
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, pdist

from qgis_clustering.core.base.checks import InputError
from qgis_clustering.core.base.places import distinct_places
from qgis_clustering.core.base.progress import silent
from qgis_clustering.core.trees import average, complete, few
from qgis_clustering.core.trees.dendrogram import TOP_MERGES
from qgis_clustering.core.trees.hierarchical import LINKAGES, QUADRATIC_LIMIT, hierarchical
from tests.core.cases import CASES, partition

each_linkage = pytest.mark.parametrize("linkage", LINKAGES)


def _without_ties():
    random = np.random.RandomState(3)
    uniform = random.uniform(0, 100, (900, 2))
    globe = random.normal(size=(700, 3))
    lattice = np.mgrid[:25, :24].reshape(2, -1).T
    return {
        "uniform": uniform,
        "stacks": np.repeat(uniform[:300], random.choice([1, 1, 2, 30], 300), axis=0),
        "many scales": random.normal(size=(800, 2)) * 10.0 ** random.randint(-2, 4, (800, 1)),
        "blob and outlier": np.vstack((uniform[:600], [[1e6, 1e6]])),
        "growing gaps": np.cumsum(1 + np.cumsum(random.uniform(0, 0.02, 500)))[:, None] * [0.6, 0.8],
        "gaps that nearly double": 1.7 ** np.arange(60.0)[:, None],
        "growing grid": lattice**1.5 + random.normal(0, 1e-3, lattice.shape),
        "shaken honeycomb": lattice @ [[1, 0], [0.5, 0.75**0.5]] + random.normal(0, 1e-3, lattice.shape),
        "globe": globe / np.linalg.norm(globe, axis=1, keepdims=True),
        "6D": random.normal(size=(300, 6)),
        "12D stacks": np.repeat(random.normal(size=(200, 12)), random.choice([1, 2, 30], 200), axis=0),
    }


WITHOUT_TIES = _without_ties()
WITH_TIES = {name: points for name, points in CASES.items() if len(points) > 1}
WITH_TIES["honeycomb"] = np.mgrid[:12, :11].reshape(2, -1).T @ [[1, 0], [0.5, 0.75**0.5]]
WITH_TIES["3D grid"] = np.mgrid[:5, :5, :6].reshape(3, -1).T * 0.1
WITH_TIES["5D grid"] = np.mgrid[:3, :3, :3, :2, :2].reshape(5, -1).T


def lance_williams(linkage, to_u, to_v, between, u, v, sizes):
    """The distances from the union of clusters of sizes u and v to all others."""
    if linkage in ("single", "complete"):
        return (np.minimum if linkage == "single" else np.maximum)(to_u, to_v)
    if linkage == "ward":
        return np.sqrt(((u + sizes) * to_u**2 + (v + sizes) * to_v**2 - sizes * between**2) / (u + v + sizes))
    share = 0.5 if linkage in ("weighted", "median") else u / (u + v)
    if linkage in ("average", "weighted"):
        return share * to_u + (1 - share) * to_v
    return np.sqrt(share * to_u**2 + (1 - share) * to_v**2 - share * (1 - share) * between**2)


@pytest.mark.slow
@each_linkage
@pytest.mark.parametrize("case", WITHOUT_TIES)
def test_all_heights_and_a_cut_are_scipys(linkage, case):
    points = WITHOUT_TIES[case]
    places = distinct_places(points)
    expected = hierarchy.linkage(points, linkage)
    heights = LINKAGES[linkage](places, silent).lengths
    np.testing.assert_allclose(heights, expected[len(points) - len(places) :, 2], rtol=1e-8)

    distance = heights[-40:-38].mean()
    labels = hierarchical(points, linkage=linkage, cut_distance=distance).labels
    assert partition(labels) == partition(hierarchy.fcluster(expected, distance, "distance"))


@pytest.mark.slow
@each_linkage
@pytest.mark.parametrize("case", WITH_TIES)
@pytest.mark.parametrize("by_scipy", [False, True])
def test_every_merge_joins_a_nearest_pair(linkage, case, by_scipy):
    """Ties leave a choice, so replay the merges on a full matrix instead of comparing them with SciPy's."""
    places = distinct_places(WITH_TIES[case])
    sizes, cluster = places.weights.copy(), np.arange(len(places))
    matrix = cdist(places.coordinates, places.coordinates)
    if linkage == "ward":
        matrix *= np.sqrt(2 * np.outer(sizes, sizes) / np.add.outer(sizes, sizes))
    np.fill_diagonal(matrix, np.inf)
    merges = few.merges_by_scipy(places, linkage) if by_scipy else LINKAGES[linkage](places, silent)
    for first, second, height in zip(*merges):
        u, v = cluster[first], cluster[second]
        assert (matrix[u, v], matrix.min()) == pytest.approx((height, height), rel=1e-6)
        matrix[u] = matrix[:, u] = lance_williams(linkage, matrix[u], matrix[v], height, sizes[u], sizes[v], sizes)
        matrix[v] = matrix[:, v] = matrix[u, u] = np.inf
        sizes[u] += sizes[v]
        cluster[cluster == v] = u
    assert len(set(cluster)) == 1


@pytest.mark.parametrize(("linkage", "module"), [("complete", complete), ("average", average), ("weighted", average)])
def test_in_many_dimensions_a_matrix_takes_over_from_the_rounds(linkage, module, monkeypatch):
    monkeypatch.setattr(module, "LARGEST_MATRIX", 60)
    monkeypatch.setattr(few, "FEW_POINTS", 0)
    points = WITHOUT_TIES["6D"]
    expected = hierarchy.linkage(points, linkage)
    result = hierarchical(points, linkage=linkage, clusters=9)
    np.testing.assert_allclose(result.dendrogram.heights, expected[-TOP_MERGES:, 2], rtol=1e-8)
    assert partition(result.labels) == partition(hierarchy.fcluster(expected, 9, "maxclust"))


@each_linkage
def test_too_many_places_in_many_dimensions_are_refused_but_not_stacked_points(linkage):
    limit = 120_000 if linkage == "single" else 30_000
    points = np.arange(limit + 1.0)[:, None] * np.ones(12)
    with pytest.raises(InputError, match=f"12 dimensions.*{limit:,}.*k-means"):
        hierarchical(points, linkage=linkage, clusters=2)
    assert len(hierarchical(points % 10, linkage=linkage, clusters=2).sizes) == 2


@each_linkage
@pytest.mark.parametrize("weights", [None, np.arange(90) % 4, np.linspace(0.5, 3, 90)], ids=["none", "whole", "parts"])
def test_a_few_points_get_the_hierarchy_that_many_would(linkage, weights, monkeypatch):
    points = WITHOUT_TIES["uniform"][:90]
    quick = hierarchical(points, linkage=linkage, clusters=7, weights=weights)
    monkeypatch.setattr(few, "FEW_POINTS", 0)
    usual = hierarchical(points, linkage=linkage, clusters=7, weights=weights)
    np.testing.assert_array_equal(quick.labels, usual.labels)
    np.testing.assert_allclose(quick.dendrogram.heights, usual.dendrogram.heights, rtol=1e-10)
    np.testing.assert_array_equal(quick.dendrogram.sizes, usual.dendrogram.sizes)


def test_ward_follows_the_textbook_loop_with_weights_of_every_magnitude():
    points = WITHOUT_TIES["uniform"][:400]
    places = distinct_places(points, np.random.RandomState(0).lognormal(0, 4, len(points)))
    centers, sizes, expected = places.coordinates, places.weights, []
    while len(sizes) > 1:
        matrix = cdist(centers, centers) * np.sqrt(2 * np.outer(sizes, sizes) / np.add.outer(sizes, sizes))
        np.fill_diagonal(matrix, np.inf)
        pair = list(divmod(matrix.argmin(), len(sizes)))
        expected.append(matrix.min())
        centers = np.vstack((np.delete(centers, pair, axis=0), np.average(centers[pair], 0, sizes[pair])))
        sizes = np.append(np.delete(sizes, pair), sizes[pair].sum())
    np.testing.assert_allclose(LINKAGES["ward"](places, silent).lengths, expected, rtol=1e-8)


@each_linkage
@pytest.mark.parametrize("case", ["grid", "duplicates", "one spot", "one", "empty"])
def test_a_cut_by_count_gives_that_many_or_one_for_each_place(linkage, case):
    points = CASES[case]
    for clusters in (1, 2, 17, 1000):
        result = hierarchical(points, linkage=linkage, clusters=clusters)
        assert len(result.sizes) == min(clusters, len(np.unique(points, axis=0)))


@pytest.mark.parametrize("linkage", ["centroid", "median"])
def test_cuts_through_an_inversion(linkage):
    triangle = [[0, 0], [10, 0], [5, 9]]  # merges at 10, then at 9
    assert hierarchical(triangle, linkage=linkage, clusters=2).labels.tolist() == [0, 0, 1]
    assert hierarchical(triangle, linkage=linkage, cut_distance=9.5).sizes.tolist() == [1, 1, 1]
    assert hierarchical(triangle, linkage=linkage, cut_distance=10).labels.tolist() == [0, 0, 0]


@pytest.mark.parametrize("case", WITH_TIES)
def test_complete_linkage_leaves_no_cluster_wider_than_the_cut(case):
    points = WITH_TIES[case]
    for rows in partition(hierarchical(points, linkage="complete", cut_distance=3).labels):
        assert pdist(points[list(rows)]).max(initial=0) <= 3


@pytest.mark.slow
@pytest.mark.parametrize("dimensions", [2, 3])
def test_complete_linkage_tells_apart_the_near_diameters_of_a_ring_or_globe(dimensions):
    directions = np.random.RandomState(1).normal(size=(3000, dimensions))
    points = 6.4e6 * directions / np.linalg.norm(directions, axis=1, keepdims=True) + 1e7
    heights = hierarchical(points, linkage="complete", clusters=2).dendrogram.heights
    np.testing.assert_allclose(heights, hierarchy.complete(points)[-TOP_MERGES:, 2], rtol=1e-14)


@pytest.mark.slow
@pytest.mark.parametrize("linkage", ["average", "weighted"])
def test_mean_distances_are_right_between_clusters_that_grow_large_early(linkage):
    random = np.random.RandomState(2)
    points = random.normal(size=(3000, 2)) * 10.0 ** random.randint(-3, 6, (3000, 1))
    heights = LINKAGES[linkage](distinct_places(points), silent).lengths
    np.testing.assert_allclose(heights, hierarchy.linkage(points, linkage)[:, 2], rtol=1e-8)


@pytest.mark.parametrize("linkage", ["ward", "complete"])
def test_growing_gaps_do_not_take_a_round_for_each_merge(linkage):
    shares_done = set()
    hierarchical(np.arange(4000.0)[:, None] ** 2, linkage=linkage, clusters=2, progress=shares_done.add)
    assert len(shares_done) < 100


@each_linkage
def test_places_too_close_to_measure_still_merge(linkage):
    points = np.vstack((np.arange(40)[:, None] * [1e-200, 0], [[1e99, 1e99]]))
    assert hierarchical(points, linkage=linkage, clusters=2).sizes.tolist() == [40, 1]


@pytest.mark.slow
@each_linkage
def test_the_dendrogram_is_the_top_of_scipys(linkage):
    points = WITHOUT_TIES["stacks"]
    top = hierarchical(points, linkage=linkage, clusters=6).dendrogram
    expected = hierarchy.linkage(points, linkage)[-TOP_MERGES:]
    np.testing.assert_allclose(top.heights, expected[:, 2])
    assert top.sizes[TOP_MERGES + 1 :].tolist() == expected[:, 3].tolist()
    assert top.sizes[top.children].sum(axis=1).tolist() == expected[:, 3].tolist()
    assert sorted(top.children.flat) == list(range(2 * TOP_MERGES))


def test_the_dendrogram_shows_the_cut_and_the_clusters_under_it():
    result = hierarchical(CASES["uniform"], clusters=6)
    top = result.dendrogram
    assert top.heights[-6] < top.cut_height < top.heights[-5]
    assert np.flatnonzero(top.labels < 0).tolist() == list(range(len(top.labels)))[-5:]
    assert [top.sizes[top.labels == label].max() for label in range(6)] == result.sizes.tolist()


def test_a_cut_below_the_dendrogram_splits_its_leaves():
    top = hierarchical(CASES["uniform"], cut_distance=0).dendrogram
    assert (top.labels < 0).tolist() == (top.sizes > 1).tolist()


@pytest.mark.parametrize(("case", "sizes"), [("empty", []), ("one spot", [40]), ("two", [1, 1, 2])])
def test_a_small_dendrogram_has_a_leaf_for_each_place(case, sizes):
    assert hierarchical(CASES[case], clusters=1).dendrogram.sizes.tolist() == sizes


@pytest.mark.parametrize("linkage", ["average", "weighted"])
def test_quadratic_linkages_refuse_too_many_places_but_not_stacked_points(linkage):
    points = np.arange(QUADRATIC_LIMIT + 1.0)[:, None]
    with pytest.raises(InputError, match="Use ward"):
        hierarchical(points, linkage=linkage, clusters=2)
    assert len(hierarchical(points % 10, linkage=linkage, clusters=2).sizes) == 2


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({}, "either"),
        ({"clusters": 2, "cut_distance": 1}, "either"),
        ({"clusters": 0}, "clusters"),
        ({"cut_distance": -1}, "cut_distance"),
        ({"clusters": 2, "linkage": "nearest"}, "single, complete"),
    ],
)
def test_bad_arguments_are_refused(arguments, message):
    with pytest.raises(InputError, match=message):
        hierarchical(CASES["blobs"], **arguments)
