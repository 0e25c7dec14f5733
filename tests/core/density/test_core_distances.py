import numpy as np
import pytest
from scipy.spatial.distance import cdist

from qgis_clustering.core import InputError, hdbscan
from qgis_clustering.core.density import core_distances

from ..cases import CASES


@pytest.mark.parametrize("name", [name for name in CASES if len(CASES[name]) > 50])
@pytest.mark.parametrize("share", [0.1, 0.5, 1])
def test_a_search_in_rings_finds_the_same_core_distances(name, share, monkeypatch):
    points = CASES[name]
    size = int(share * len(points))
    listed = hdbscan(points, min_size=size).core_distances
    monkeypatch.setattr(core_distances, "_MANY", 2)
    np.testing.assert_array_equal(hdbscan(points, min_size=size).core_distances, listed)
    np.testing.assert_allclose(listed, np.sort(cdist(points, points), axis=1)[:, size - 1])


def test_in_many_dimensions_too_many_neighbours_are_refused(monkeypatch):
    monkeypatch.setattr(core_distances, "MOST_LISTED", 1000)
    with pytest.raises(InputError, match="at most 10 points"):
        hdbscan(np.random.RandomState(0).rand(100, 4), min_size=11)
