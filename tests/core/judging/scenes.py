"""Spots on a background, and what DBSCAN finds in them with nothing set."""

import numpy as np

from qgis_clustering.core import dbscan
from qgis_clustering.core.judging.settings import suggest_dbscan


def three_spots(background=5000, seed=0):
    random = np.random.RandomState(seed)
    spots = [random.normal(center, 100, (150, 2)) for center in ((2000, 2000), (7000, 3000), (5000, 8000))]
    return np.vstack((*spots, random.uniform(0, 10_000, (background, 2))))


def by_default(points, weights=None, **given):
    settings = suggest_dbscan(points, weights, **given)
    return dbscan(points, eps=settings.eps, min_size=settings.min_size, weights=weights).labels
