import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components, minimum_spanning_tree

from qgis_clustering.core import InputError
from qgis_clustering.core.contiguous import likeness
from qgis_clustering.core.contiguous.regions import METHODS, regions
from qgis_clustering.core.spaces.adjacency import delaunay_adjacency, linking

from .maps import KINDS, are_the_same_groups, assert_in_one_piece, explained, random_map

every_map = pytest.mark.parametrize("kind", KINDS)


@pytest.mark.slow
@every_map
@pytest.mark.parametrize("clusters", [1, 9, 60, 120])
def test_every_method_makes_so_many_regions_in_one_piece_and_best_is_never_below_ward(kind, clusters):
    points, attributes, _, adjacency = random_map(kind, clusters)
    found = {
        method: regions(points, attributes=attributes, clusters=clusters, method=method, adjacency=adjacency)
        for method in METHODS
    }
    for one in found.values():
        assert len(one.sizes) == clusters
        assert_in_one_piece(one, adjacency)
        assert one.explained == pytest.approx(explained(attributes, one.labels), abs=1e-9)
    for method in ("ward", "skater"):
        assert found[method].curve[clusters - 1] == pytest.approx(found[method].explained, abs=1e-9)
    assert found["best"].explained >= found["ward"].explained - 1e-12


@pytest.mark.slow
@every_map
@pytest.mark.parametrize(("share", "clusters"), [(0.01, None), (0.06, None), (0.3, None), (1, None), (0.08, 6)])
def test_every_region_has_the_minimum_load(kind, share, clusters):
    points, attributes, weights, adjacency = random_map(kind, 7)
    least = share * weights.sum()
    found = regions(
        points, attributes=attributes, min_load=least, clusters=clusters, weights=weights, adjacency=adjacency
    )
    assert_in_one_piece(found, adjacency)
    assert np.bincount(found.labels, weights).min() >= least * (1 - 1e-11)
    assert len(found.sizes) == clusters if clusters else len(found.sizes) >= 0.5 / share


@pytest.mark.parametrize("seed", range(4))
def test_ward_equals_scikit_learn(seed):
    cluster = pytest.importorskip("sklearn.cluster")
    points, attributes, _, adjacency = random_map("mesh", seed, 400)
    scores = (attributes - attributes.mean(axis=0)) / attributes.std(axis=0)
    for count in (3, 40):
        theirs = cluster.AgglomerativeClustering(count, connectivity=adjacency.matrix()).fit_predict(scores)
        ours = regions(points, attributes=attributes * (1, 900), clusters=count, method="ward", adjacency=adjacency)
        assert are_the_same_groups(ours.labels, theirs)


@pytest.mark.parametrize("seed", range(3))
def test_skater_makes_the_best_cut_of_the_tree_each_time(seed):
    points, attributes, _, adjacency = random_map("mesh", seed, 40)
    scores = attributes / attributes.std(axis=0)
    gaps = np.linalg.norm(scores[:, None] - scores, axis=2) * adjacency.matrix().toarray()
    edges = set(zip(*minimum_spanning_tree(gaps).nonzero()))

    def pieces(kept):
        return connected_components(linking(40, *zip(*kept)).matrix())[1]

    for count in range(2, 7):
        edges = max((edges - {edge} for edge in edges), key=lambda kept: explained(attributes, pieces(kept)))
        found = regions(points, attributes=attributes, clusters=count, method="skater", adjacency=adjacency)
        assert are_the_same_groups(found.labels, pieces(edges))


@pytest.mark.slow
@every_map
@pytest.mark.parametrize("settings", [*({"clusters": 6, "method": one} for one in METHODS), {"min_load": 250}], ids=str)
def test_row_order_does_not_matter(kind, settings):
    points, attributes, weights, adjacency = random_map(kind, 3)
    order = np.random.RandomState(1).permutation(len(points))
    first, second = (
        regions(
            points[rows],
            attributes=attributes[rows],
            weights=weights[rows],
            adjacency=adjacency.among(rows),
            **settings,
        )
        for rows in (np.arange(len(points)), order)
    )
    assert first.labels[order].tolist() == second.labels.tolist()


@pytest.mark.slow
def test_a_large_map_starts_from_blocks_and_still_finds_planted_regions(monkeypatch):
    monkeypatch.setattr(likeness, "MOST_MERGED", 100)
    points, _, _, adjacency = random_map("mesh", 0, 1000)
    truth = (points // 500) @ (1, 2)
    attributes = points // 500 + np.random.RandomState(0).normal(0, 0.05, points.shape)
    assert are_the_same_groups(regions(points, attributes=attributes, clusters=4, adjacency=adjacency).labels, truth)


def test_points_are_neighbours_in_the_delaunay_sense_and_a_stack_stays_together():
    points, attributes, _, _ = random_map("mesh", 2)
    points[100:] = points[:20]
    found = regions(points, attributes=attributes, clusters=8)
    assert found.labels[100:].tolist() == found.labels[:20].tolist()
    assert_in_one_piece(found, delaunay_adjacency(points))
    assert found.explained == pytest.approx(explained(attributes, found.labels))


def test_without_an_attribute_that_varies_the_regions_are_compact():
    points = np.mgrid[:40, :4].reshape(2, -1).T
    for attributes in (None, np.ones((160, 1))):
        found = regions(points, attributes=attributes, min_load=16)
        assert np.isnan(found.explained)
        assert found.sizes.tolist() == [16] * 10
        assert max(np.ptp(points[found.labels == label, 0]) for label in range(10)) < 8


@pytest.mark.slow
def test_no_load_is_stranded_on_the_arms_of_a_comb():
    cells = np.mgrid[:45, :30].reshape(2, -1).T
    cells = cells[(cells[:, 1] < 6) | (cells[:, 0] % 8 < 5)]
    touching = np.abs(cells[:, None] - cells).max(axis=2) == 1
    found = regions(cells, min_load=100, adjacency=linking(len(cells), *touching.nonzero()))
    assert len(found.sizes) == len(cells) // 100
    assert found.sizes.min() >= 100


@pytest.mark.slow
def test_a_load_that_needs_an_even_split_is_met():
    points, attributes, weights, adjacency = random_map("mesh", 5)
    least = 0.999 * weights.sum() / 6
    assert len(regions(points, attributes=attributes, min_load=least, weights=weights, adjacency=adjacency).sizes) < 6
    found = regions(points, attributes=attributes, clusters=6, min_load=least, weights=weights, adjacency=adjacency)
    assert np.bincount(found.labels, weights).min() >= least
    assert_in_one_piece(found, adjacency)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"clusters": 6}, "only 5 polygons"),
        ({"min_load": 6}, "= 6, but all the rows together have only 5"),
        ({"clusters": 2, "min_load": 3}, "= 6, but all the rows together have only 5"),
        ({"clusters": 2, "min_load": 2}, "Lower CLUSTERS to 1"),
        ({"min_load": 2, "method": "ward"}, "only the method best"),
        ({}, "give clusters"),
        ({"clusters": 2, "attributes": [[np.nan]] * 5}, "finite"),
    ],
)
def test_what_cannot_be_done_to_a_star_is_refused(settings, words):
    star = [(0, 0), (1, 0), (0, 1), (-1, 0), (0, -1)]
    with pytest.raises(InputError, match=words):
        regions(star, adjacency=linking(5, [0] * 4, [1, 2, 3, 4]), **settings)


@pytest.mark.slow
@pytest.mark.parametrize("points", [np.empty((0, 2)), [(1, 1)], [(1, 1)] * 5, [(0, 0), (1, 1), (2, 2)]], ids=len)
@pytest.mark.parametrize("settings", [*({"clusters": 1, "method": one} for one in METHODS), {"min_load": 1}], ids=str)
def test_degenerate_input_gets_labels(points, settings):
    found = regions(points, attributes=np.arange(len(points))[:, None], **settings)
    assert found.sizes.sum() == len(points)
