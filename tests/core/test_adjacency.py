import itertools

import numpy as np
import pytest
from scipy.sparse.csgraph import minimum_spanning_tree
from scipy.spatial import ConvexHull
from scipy.spatial.distance import cdist

from qgis_clustering.core import Globe, InputError
from qgis_clustering.core.base.graphs import components
from qgis_clustering.core.spaces.adjacency import bridges, delaunay_adjacency, linking, polygon_adjacency
from tests.core.polygons import pairs


def box(left, bottom, right, top):
    return np.array([(left, bottom), (right, bottom), (right, top), (left, top)], dtype=float)


def touching(rings, contiguity, rows=None):
    rows = np.arange(len(rings)) if rows is None else np.array(rows)
    sizes = np.array([len(ring) for ring in rings])
    return pairs(polygon_adjacency(np.concatenate(rings), sizes, rows, int(rows.max()) + 1, contiguity=contiguity))


def random_tiling(rng, cuts=60):
    """Rectangles of many sizes, which meet mostly in T-junctions."""
    tiles = [(0, 0, 64, 64)]
    for _ in range(cuts):
        tile = tiles.pop(rng.randint(len(tiles)))
        axis = int(tile[3] - tile[1] > tile[2] - tile[0])
        if tile[axis + 2] - tile[axis] < 2:
            tiles.append(tile)
            continue
        low, high = list(tile), list(tile)
        low[axis + 2] = high[axis] = rng.randint(tile[axis] + 1, tile[axis + 2])
        tiles += [low, high]
    return np.array(tiles)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(5))
@pytest.mark.parametrize("flaw", [0, 0.0005])
@pytest.mark.parametrize("contiguity", ["queen", "rook"])
def test_a_turned_tiling_keeps_its_neighbours_through_t_junctions_and_slivers(seed, flaw, contiguity):
    rng = np.random.RandomState(seed)
    tiles, expected = random_tiling(rng), set()
    for (i, one), (j, other) in itertools.combinations(enumerate(tiles), 2):
        overlap = np.minimum(one[2:], other[2:]) - np.maximum(one[:2], other[:2])
        if overlap.min() >= 0 and (contiguity == "queen" or overlap.max() > 0):
            expected.add((i, j))
    turn = np.array([(0.8, 0.6), (-0.6, 0.8)])
    rings = [(box(*tile) + rng.uniform(-flaw, flaw, (4, 2)))[:: rng.choice([1, -1])] @ turn + 5e6 for tile in tiles]
    assert touching(rings, contiguity) == expected


def test_a_street_parts_two_blocks_but_an_overlap_does_not():
    assert touching([box(0, 0, 100, 100), box(105, 0, 200, 100)], "queen") == set()
    assert touching([box(0, 0, 100, 100), box(90, 10, 200, 90)], "rook") == {(0, 1)}


def test_holes_parts_and_broken_rings():
    bow_tie = np.array([(10, 0), (12, 10), (12, 0), (10, 10)], dtype=float)
    with_nan = np.insert(box(50, 1, 51, 2), 2, np.nan, axis=0)
    rings = [box(0, 0, 10, 10), box(4, 4, 6, 6), box(50, 0, 51, 1), box(4, 4, 6, 6), bow_tie, with_nan]
    rings += [np.empty((0, 2)), np.array([(80.0, 80.0)])]
    assert touching(rings, "rook", [0, 0, 0, 1, 2, 3, 4, 5]) == {(0, 1), (0, 2), (0, 3)}


def test_thousands_of_stacked_polygons_are_refused():
    with pytest.raises(InputError, match="5,000 share one corner"):
        touching([box(0, 0, 1, 1)] * 5000, "queen")


def test_delaunay_neighbours_are_the_sides_of_empty_circles():
    points, expected = np.random.RandomState(0).rand(14, 2), set()
    for corners in itertools.combinations(range(14), 3):
        a, *others = points[list(corners)]
        center = np.linalg.solve(2 * (others - a), (np.square(others) - a**2).sum(axis=1))
        if (np.hypot(*(points - center).T) > np.hypot(*(a - center)) - 1e-9).all():
            expected |= set(itertools.combinations(corners, 2))
    assert pairs(delaunay_adjacency(points)) == expected


def test_delaunay_neighbours_reach_across_the_antimeridian():
    rng = np.random.RandomState(0)
    points = Globe(1, 1).points(rng.uniform(150, 210, 200), rng.uniform(-30, 30, 200))
    hull = ConvexHull(points)
    outer = hull.simplices[hull.equations[:, 3] < -0.99]
    assert pairs(linking(200, outer, np.roll(outer, 1, axis=1))) <= pairs(delaunay_adjacency(points, globe=Globe(1, 1)))


@pytest.mark.parametrize(
    "points",
    [
        np.empty((0, 2)),
        [(1, 1)] * 3,
        [(0, 0), (1, 1)],
        [(0, 0), (2, 2), (1, 1), (3, 3), (1, 1)],
        [(0, 0), (1, 0), (0, 1), (1, 1), (0.5, 0.5), (0.5 + 1e-16, 0.5)],
        [(x, x * 0.1) for x in range(50)],
    ],
)
def test_degenerate_points_hang_together(points):
    graph = delaunay_adjacency(points)
    assert graph.rows == len(points)
    assert not components(graph.rows, graph.first, graph.second).any()


def test_bridges_join_the_islands_at_the_least_length():
    rng = np.random.RandomState(1)
    points, graph = rng.rand(60, 2), linking(60, *rng.randint(60, size=(2, 30)))
    one, other = bridges(graph, points)
    joined, costs = graph.plus(one, other), cdist(points, points)
    assert not components(60, joined.first, joined.second).any()
    least = minimum_spanning_tree(np.where(graph.matrix().toarray(), 1e-7, costs)).sum()
    assert costs[one, other].sum() == pytest.approx(least, abs=1e-5)


def test_links_among_some_rows_are_numbered_anew():
    chain = linking(4, [0, 2, 2, 1, 3], [1, 1, 3, 0, 3])
    assert chain.degrees.tolist() == [1, 2, 2, 1]
    assert pairs(chain.among(np.array([3, 0, 2]))) == {(0, 2)}
    assert pairs(chain.among(np.array([False, True, True, True]))) == {(0, 1), (1, 2)}
