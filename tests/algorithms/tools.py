"""Settings with which each clustering tool finds the three blobs of `blobs`."""

import numpy as np

SETTINGS = {
    "dbscan": {"EPS": 150},
    "stdbscan": {"EPS": 150, "DATETIME_FIELD": "time", "TIME_WINDOW": 1},
    "hdbscan": {"MIN_SIZE": 20},
    "optics": {"EXTRACTION": "eps", "EPS": 150},
    "adaptivedensity": {},
    "flame": {"NEIGHBORS": 28, "OUTLIER_THRESHOLD": 10},
    "kmeans": {"CLUSTERS": 3},
    "kmedoids": {"CLUSTERS": 3},
    "balanced": {"CLUSTERS": 3, "MAX_LOAD": 60},
    "fuzzycmeans": {"CLUSTERS": 3},
    "isodata": {"MAX_STD_X": 100, "MIN_DISTANCE": 150},
    "forel": {"RADIUS": 300},
    "hierarchical": {"LINKAGE": "average", "CUT_DISTANCE": 400},
    "mst": {"CUT_DISTANCE": 200},
    "maxdiameter": {"DIAMETER": 500},
}


def blobs():
    """Offsets in metres of blobs of 50, 40 and 30 points, and the cluster id of each point."""
    ids = np.repeat([1, 2, 3], [50, 40, 30])
    offsets = np.array([(0, 0), (2000, 100), (900, 1800)])[ids - 1] + np.random.RandomState(5).normal(0, 35, (120, 2))
    return offsets, ids
