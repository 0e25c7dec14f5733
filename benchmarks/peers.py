"""The fastest other implementations, each at its best settings. They are imported only when they are run."""

from __future__ import annotations

import numpy as np
from scipy.cluster import hierarchy


def dbscan(points: np.ndarray, eps: float, min_size: int) -> np.ndarray:
    from dbscan import DBSCAN

    return DBSCAN(points, eps, min_size)[0]


def scikit_learn(points: np.ndarray, name: str, **settings: object) -> np.ndarray:
    from sklearn import cluster

    return getattr(cluster, name)(**settings).fit(points).labels_


def fastcluster_ward(points: np.ndarray, clusters: int) -> np.ndarray:
    from fastcluster import linkage_vector

    return hierarchy.fcluster(linkage_vector(points, "ward"), clusters, "maxclust")


def scipy_linkage(points: np.ndarray, linkage: str, clusters: int) -> np.ndarray:
    return hierarchy.fcluster(hierarchy.linkage(points, linkage), clusters, "maxclust")


def quitefastmst(points: np.ndarray) -> np.ndarray:
    """The lengths of the tree's edges."""
    from quitefastmst import mst_euclid

    return mst_euclid(points)[0]


def fast_hdbscan(points: np.ndarray, min_size: int, min_samples: int) -> np.ndarray:
    from fast_hdbscan import HDBSCAN

    # It does not count the point itself, and it works in single precision, so it needs small coordinates.
    return HDBSCAN(min_cluster_size=min_size, min_samples=min_samples - 1).fit_predict(points - points.mean(axis=0))


def kmeans_constrained(points: np.ndarray, clusters: int) -> np.ndarray:
    from k_means_constrained import KMeansConstrained

    size = len(points) // clusters
    return KMeansConstrained(clusters, size_min=size, size_max=size, n_init=1, random_state=0).fit_predict(points)
