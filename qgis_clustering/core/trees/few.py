"""Trees of a few places, from all their distances. For so few, setting up a search would cost the most."""

from __future__ import annotations

import math

import numpy as np
from scipy.cluster import hierarchy
from scipy.spatial.distance import cdist, pdist

from ..base.graphs import roots
from ..base.places import Places
from .edges import Edges, joined, merged_components

# These tune the speed only: the most places for a spanning tree from a matrix, and the most points for merges.
FEW_PLACES, FEW_POINTS = 300, 500


def spanning_by_matrix(coordinates: np.ndarray, core_distances: np.ndarray | None) -> Edges:
    """Borůvka's rounds. Of equally long edges, the one between lower places is preferred."""
    matrix = cdist(coordinates, coordinates)
    if core_distances is not None:
        np.maximum(matrix, np.maximum.outer(core_distances, core_distances), out=matrix)
    component = places = np.arange(len(coordinates))
    count, chosen = len(places), []
    while count > 1:
        matrix[component[:, None] == component] = math.inf
        nearest = matrix.argmin(axis=1)
        edges = Edges(np.minimum(places, nearest), np.maximum(places, nearest), matrix[places, nearest])
        order = np.lexsort((edges.second, edges.first, edges.lengths, component))
        choosers = order[component[order].searchsorted(places[:count])]
        merged, is_needed = merged_components(component[nearest[choosers]])
        chosen.append(edges.take(choosers[is_needed]))
        component, count = merged[component], count - len(chosen[-1].first)
    return joined(chosen)


def are_few_points(places: Places) -> bool:
    """Whether the weights can stand as a few stacked points, with no two places too close to tell apart."""
    weights = places.weights
    return bool(weights.sum() <= FEW_POINTS and not (weights % 1).any() and pdist(places.coordinates).all())


def merges_by_scipy(places: Places, linkage: str) -> Edges:
    """SciPy knows no weights, so it gets the stacks, whose merges come first."""
    place = np.arange(len(places)).repeat(places.weights.astype(np.intp))
    merges = hierarchy.linkage(pdist(places.coordinates[place]), linkage)
    sides = merges[:, :2].astype(np.intp)
    place_within = place[roots(np.concatenate((np.arange(len(place)), sides[:, 0])))]
    between = slice(len(place) - len(places), None)
    return Edges(place_within[sides[between, 0]], place_within[sides[between, 1]], merges[between, 2])
