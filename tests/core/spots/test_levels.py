"""The forest of patches, against patches that are flooded one by one."""

import numpy as np
import pytest

from qgis_clustering.core.base.graphs import components
from qgis_clustering.core.spots.levels import Patches

every_graph = pytest.mark.parametrize("seed", range(12))


def graph(seed):
    """Places on a line, in random order of density. With few links, they fall into islands."""
    random = np.random.RandomState(seed)
    along = random.uniform(size=60)
    links = np.argsort(np.abs(along[:, None] - along), axis=1)[:, 1 : 3 + seed % 4]
    first, second = np.repeat(np.arange(60), links.shape[1]), links.ravel()
    flooded = []
    for place in range(60):
        above = np.maximum(first, second) <= place
        piece = components(60, first[above], second[above])
        flooded.append(set(np.flatnonzero(piece == piece[place]).tolist()))
    return Patches(links), flooded


def becomes(flooded, patch):
    return [later for later in range(patch, len(flooded)) if patch in flooded[later]]


@every_graph
def test_sums_are_over_each_patch_even_beside_vast_values(seed):
    patches, flooded = graph(seed)
    values = 10.0 ** np.random.RandomState(seed).uniform(-30, 30, 60)
    np.testing.assert_allclose(patches.sums(values), [values[list(own)].sum() for own in flooded], rtol=1e-12)
    assert patches.sizes.tolist() == [len(own) for own in flooded]


@every_graph
def test_islands_and_saddles(seed):
    patches, flooded = graph(seed)
    for patch, own in enumerate(flooded):
        later = becomes(flooded, patch)
        assert patches.island_sizes[patch] == len(flooded[later[-1]])
        assert patches.saddles[patch] == next((one for one in later if min(flooded[one]) < min(own)), -1)


@every_graph
def test_growing_to_a_size(seed):
    patches, flooded = graph(seed)
    sizes = np.minimum(patches.sizes + 7, patches.island_sizes)
    for patch, reached in enumerate(patches.grown_to(sizes)[0]):
        assert reached == next(one for one in becomes(flooded, patch) if len(flooded[one]) >= sizes[patch])


@every_graph
def test_chosen_patches_grow_until_they_meet(seed):
    patches, flooded = graph(seed)
    chosen = np.array([patch for patch, own in enumerate(flooded) if len(own) == 1][::2])
    grown, rows, meetings = patches.growth(chosen)
    lasts = []
    for row, patch in enumerate(chosen):
        later = becomes(flooded, patch)
        alone = [one for one in later if len(flooded[one] & set(chosen)) == 1]
        assert grown[rows == row].tolist() == alone
        assert meetings[row] == [*later, -1][len(alone)]
        lasts.append(alone[-1])
    labels = patches.labels(np.array(lasts))
    assert [set(np.flatnonzero(labels == row)) for row in range(len(lasts))] == [flooded[last] for last in lasts]
