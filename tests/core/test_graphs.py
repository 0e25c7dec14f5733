import numpy as np
import pytest

from qgis_clustering.core.base.graphs import greedy_matching


@pytest.mark.parametrize("links", [0, 1, 30, 2000])
def test_a_greedy_matching_is_that_of_the_plain_loop(links):
    random = np.random.RandomState(links)
    first = random.randint(100, size=links)
    second = (first + random.randint(1, 100, size=links)) % 100
    taken, expected = set(), []
    for row, ends in enumerate(zip(first, second)):
        if taken.isdisjoint(ends):
            taken.update(ends)
            expected.append(row)
    assert greedy_matching(100, first, second).tolist() == expected
