from functools import partial

import numpy as np
import pytest

from qgis_clustering.core import assign, balanced, dbscan, hdbscan, st_dbscan
from qgis_clustering.core.centers.kmedoids import kmedoids

from .towns import events, town

METHODS = {
    "dbscan": partial(dbscan, eps=60),
    "st_dbscan": partial(st_dbscan, eps=60, times=np.arange(250), time_window=90),
    "hdbscan": hdbscan,
    "balanced": partial(balanced, clusters=4),
    "kmedoids": kmedoids,
    "assign": lambda points, progress: assign(points, clustered=points, labels=np.arange(250), progress=progress),
}


@pytest.mark.parametrize("method", METHODS)
def test_progress_rises_to_one(method):
    calls = []
    METHODS[method](town(0).snap(events(0)), progress=calls.append)
    assert (calls[0] >= 0, calls[-1]) == (True, 1)
    assert np.diff(calls).min() >= -1e-9
