import numpy as np
import pytest
from scipy.spatial import ConvexHull, Delaunay
from scipy.spatial.distance import cdist

from qgis_clustering import core
from qgis_clustering.core.centers.assignment import holding_polygons


@pytest.mark.parametrize("seed", range(5))
def test_each_point_takes_the_nearest_clustered_points_label(seed):
    random = np.random.RandomState(seed)
    points, old, labels = random.uniform(0, 10, (300, 2)), random.uniform(0, 10, (80, 2)), random.randint(-1, 6, 80)
    gaps = np.where(labels >= 0, cdist(points, old), np.inf)
    found = core.assign(points, clustered=old, labels=labels, max_distance=0.8)
    assert found.labels.tolist() == np.where(gaps.min(axis=1) <= 0.8, labels[gaps.argmin(axis=1)], -1).tolist()
    assert found.distances[found.labels >= 0] == pytest.approx(gaps.min(axis=1)[found.labels >= 0])


def test_ties_do_not_depend_on_the_order_of_the_clustered_points():
    random = np.random.RandomState(0)
    old, labels = random.randint(0, 5, (60, 2)) * 2, random.randint(0, 9, 60)
    points, order = np.mgrid[:9, :9].reshape(2, -1).T, random.permutation(60)
    first, second = (core.assign(points, clustered=old[rows], labels=labels[rows]) for rows in (order, order[::-1]))
    assert first.labels.tolist() == second.labels.tolist()


def edges_of(*rings):
    return np.concatenate([np.stack((ring, np.roll(ring, -1, axis=0)), axis=1) for ring in rings]).astype(float)


@pytest.mark.parametrize("seed", range(5))
def test_convex_polygons_hold_what_their_triangles_hold(seed):
    random = np.random.RandomState(seed)
    clouds = [random.normal(middle, 1, (30, 2)) + 5e6 for middle in random.uniform(0, 8, (6, 2))]
    rings = [cloud[ConvexHull(cloud).vertices] for cloud in clouds]
    points = random.uniform(-3, 11, (3000, 2)) + 5e6
    inside = np.array([Delaunay(ring - 5e6).find_simplex(points - 5e6) >= 0 for ring in rings])
    owners = np.repeat(np.arange(6), list(map(len, rings)))
    found = holding_polygons(points, edges_of(*rings), owners)
    assert found.tolist() == np.where(inside.any(axis=0), inside.argmax(axis=0), -1).tolist()
    assert (holding_polygons(np.vstack(clouds), edges_of(*rings), owners) >= 0).all()


def test_a_hole_is_outside_and_every_edge_inside():
    grid = np.mgrid[-1:8, -1:8].reshape(2, -1).T.astype(float)
    square = np.array([(0, 0), (1, 0), (1, 1), (0, 1)])
    found = holding_polygons(grid, edges_of(6 * square, 2 + 2 * square), np.zeros(8, int))
    assert (found == 0).tolist() == (((grid >= 0) & (grid <= 6)).all(axis=1) & (grid != 3).any(axis=1)).tolist()
