"""Awkward maps, and checks that share no code with the methods."""

import numpy as np
from scipy.sparse.csgraph import connected_components

from qgis_clustering.core.spaces.adjacency import delaunay_adjacency, linking

KINDS = ("mesh", "islands", "tree", "grid")


def random_map(kind, seed, rows=120):
    """Points, attributes, weights and adjacency. Some weights are 0, and the grid is full of ties."""
    random = np.random.RandomState(seed)
    points = random.uniform(0, 1000, (rows, 2))
    attributes = np.sin(points / 200) + random.normal(0, 0.4, (rows, 2))
    weights = random.lognormal(3, 0.7, rows) * (random.uniform(size=rows) > 0.1)
    if kind == "grid":
        cell = np.arange(rows).reshape(-1, 10)
        points, attributes, weights = np.column_stack(np.divmod(cell.ravel(), 10)), attributes.round(), weights.round()
        links = np.append(cell[1:], cell[:, 1:]), np.append(cell[:-1], cell[:, :-1])
    elif kind == "tree":
        links = np.arange(1, rows), [np.hypot(*(points[:row] - points[row]).T).argmin() for row in range(1, rows)]
    else:
        mesh = delaunay_adjacency(points)
        spans = np.hypot(*(points[mesh.first] - points[mesh.second]).T)
        stays = spans < (np.quantile(spans, 0.55) if kind == "islands" else np.inf)
        links = mesh.first[stays], mesh.second[stays]
    return points, attributes, weights, linking(rows, *links)


def assert_in_one_piece(found, adjacency):
    table = adjacency.plus(*found.bridges.T).matrix().tocsr()
    assert len(found.bridges) == connected_components(adjacency.matrix())[0] - 1
    assert found.labels.min() == 0
    assert (np.diff(found.sizes) <= 0).all()
    for label in range(len(found.sizes)):
        members = np.flatnonzero(found.labels == label)
        assert connected_components(table[members][:, members])[0] == 1


def explained(attributes, labels):
    scores = (attributes - attributes.mean(axis=0)) / attributes.std(axis=0)
    within = sum(((scores[labels == one] - scores[labels == one].mean(axis=0)) ** 2).sum() for one in set(labels))
    return 1 - within / (scores**2).sum()


def are_the_same_groups(one, other):
    return len(set(zip(one, other))) == len(set(one)) == len(set(other))
