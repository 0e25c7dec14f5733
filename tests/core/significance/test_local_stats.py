import itertools

import numpy as np
import pytest
from scipy import stats
from scipy.spatial.distance import cdist

from benchmarks.calibration import NOISES, lattice
from qgis_clustering.core import InputError
from qgis_clustering.core.significance.local_stats import false_discovery_rates, local_stats
from qgis_clustering.core.spaces.adjacency import linking

STATISTICS = ("gistar", "moran")


def two_hills(seed=0):
    points = lattice(24)
    hill, pit = (np.hypot(*(points - center).T) < 3.5 for center in ((5, 5), (17, 17)))
    return points, np.random.RandomState(seed).normal(size=len(points)) + 3 * hill - 3 * pit


def test_the_statistics_follow_their_formulas():
    rng = np.random.RandomState(0)
    points, x, n = rng.rand(80, 2), rng.gamma(2, size=80) - 5, 80
    near = cdist(points, points) <= 0.25
    k, z = near.sum(axis=1), x - x.mean()
    found = local_stats(points, values=x, eps=0.25, permutations=0)
    assert found.z_scores == pytest.approx(near @ z / (x.std() * np.sqrt((n * k - k**2) / (n - 1))))
    assert found.p_values == pytest.approx(2 * stats.norm.sf(np.abs(found.z_scores)))
    lags = (near @ z - z) / (k - 1)
    assert found.local_i == pytest.approx(z * lags / x.var(ddof=1))
    assert found.morans_i == pytest.approx(z @ lags / (z @ z))


@pytest.mark.slow
@pytest.mark.parametrize("statistic", STATISTICS)
@pytest.mark.parametrize("permutations", [None, 40_000])
@pytest.mark.parametrize("seed", range(3))
def test_p_values_are_shares_of_all_shuffles(statistic, permutations, seed):
    rng, n = np.random.RandomState(seed), 15
    points, x = rng.rand(n, 2), rng.permutation(200)[:n] ** 2 // 40
    found = local_stats(points, values=x, statistic=statistic, neighbors=3 + seed, permutations=permutations)
    for row, order in enumerate(np.argsort(cdist(points, points))):
        own, pool = (order[: 4 + seed], x) if statistic == "gistar" else (order[1 : 4 + seed], np.delete(x, row))
        sums = np.sum(list(itertools.combinations(pool, len(own))), axis=1)
        tail = (sums >= x[own].sum() if x[own].mean() > x.mean() else sums <= x[own].sum()).mean()
        assert found.p_values[row] == pytest.approx(min(1, 2 * tail), abs=0.02 if permutations else 1e-9)
        sign = np.sign(x[row] - x.mean()) if statistic == "moran" else 1
        assert found.z_scores[row] == pytest.approx(sign * (x[own].sum() - sums.mean()) / sums.std())


@pytest.mark.slow
@pytest.mark.parametrize(("side", "neighbors"), [(30, 8), (14, 96), (29, 398)])
@pytest.mark.parametrize("statistic", STATISTICS)
def test_ones_and_zeros_get_hypergeometric_p_values_far_into_the_tail(side, neighbors, statistic):
    rng, n, own = np.random.RandomState(0), side**2, statistic == "moran"
    points = rng.rand(n, 2)
    x = 1 * (rng.rand(n) < 0.3 + 0.4 * points[:, 0])
    found = local_stats(points, values=x, neighbors=neighbors, statistic=statistic)
    size = neighbors + 1 - own
    ones = x[np.argsort(cdist(points, points))[:, own : neighbors + 1]].sum(axis=1)
    law = stats.hypergeom(n - own, x.sum() - own * x, size)
    is_high = ones > size * x.mean()
    tail, opposite = np.where(is_high, (law.sf(ones - 1), law.pmf(0)), (law.cdf(ones), law.pmf(size)))
    assert found.p_values == pytest.approx(np.minimum(1, tail * (1 + (tail >= opposite))), rel=1e-6, abs=1e-11)


@pytest.mark.slow
@pytest.mark.parametrize("statistic", STATISTICS)
@pytest.mark.parametrize("noise", NOISES)
def test_noise_shows_nothing(statistic, noise):
    rng, points = np.random.RandomState(1), lattice(25)
    maps = [local_stats(points, values=NOISES[noise](rng, len(points)), statistic=statistic) for _ in range(100)]
    assert 0.04 < np.mean([found.p_values <= 0.05 for found in maps]) < 0.06
    assert sum(len(found.sizes) > 0 for found in maps) <= 8


@pytest.mark.parametrize("neighborhood", ["auto", "queen", "distance", "nearest"])
@pytest.mark.parametrize("shift", [0, -1000])
def test_a_hill_is_hot_and_a_pit_is_cold_also_below_zero(neighborhood, shift):
    points, values = two_hills()
    found = local_stats(points, values=values + shift, neighborhood=neighborhood)
    hill, pit = 5 * 24 + 5, 17 * 24 + 17
    assert [found.kinds[found.spots[row]] for row in (hill, pit)] == ["hot", "cold"]
    assert sorted(found.labels[[hill, pit]]) == [0, 1]
    assert not (found.spots[cdist(points, points[[hill, pit]]).min(axis=1) > 6] >= 0).any()
    assert ((found.labels >= 0) == (found.q_values <= 0.05)).all()


def test_moran_finds_outliers():
    points, values = two_hills()
    rows = [5 * 24 + 6, 17 * 24 + 16, 17 * 24 + 17, 5 * 24 + 5]
    values[rows[2:]] = 1, -1
    found = local_stats(points, values=values, statistic="moran")
    assert [found.kinds[spot] for spot in found.spots[rows]] == ["high-high", "low-low", "high-low", "low-high"]
    assert len(set(found.labels[rows])) == 4


@pytest.mark.slow
@pytest.mark.parametrize("statistic", STATISTICS)
@pytest.mark.parametrize("neighborhood", ["queen", "distance", "nearest"])
@pytest.mark.parametrize("permutations", [None, 499])
def test_row_order_does_not_matter_even_with_stacks_and_ties(statistic, neighborhood, permutations):
    rng, (points, values) = np.random.RandomState(0), two_hills()
    rows = rng.randint(len(points), size=700)
    points, values, order = points[rows], np.round(values[rows] + rng.rand(700)), rng.permutation(700)
    settings = {"statistic": statistic, "neighborhood": neighborhood, "permutations": permutations}
    one, other = (
        local_stats(points, values=values, **settings),
        local_stats(points[order], values=values[order], **settings),
    )
    assert len(one.sizes) > 1
    for name in ("labels", "z_scores", "q_values"):
        assert np.array_equal(getattr(one, name)[order], getattr(other, name))


@pytest.mark.slow
def test_a_tall_stack_is_one_neighbourhood():
    rng = np.random.RandomState(0)
    points = np.vstack((np.full((2000, 2), 9.0), rng.rand(3000, 2)))
    found = local_stats(points, values=rng.normal(size=5000) + (points[:, 0] == 9) * 0.15)
    assert (found.neighbors[:2000] == 1999).all()
    assert (found.labels[:2000] == 0).all()


def test_an_island_is_compared_with_its_nearest_row():
    points = np.column_stack(([*range(9), 20], np.zeros(10)))
    found = local_stats(points, values=np.arange(10), adjacency=linking(10, range(8), range(1, 9)))
    assert (found.neighborhood, found.islands, found.neighbors[-2:].tolist()) == ("queen", 1, [1, 1])
    assert found.local_i[9] == pytest.approx(4.5 * 3.5 / np.var(np.arange(10), ddof=1))
    assert local_stats(points, values=np.arange(10), adjacency=linking(10, [0], [1])).neighborhood == "nearest"


def test_q_values_are_those_of_benjamini_and_hochberg():
    q_values = false_discovery_rates(np.array([0.04, 0.001, 0.9, 0.03, 0.03]))
    assert q_values == pytest.approx([0.05, 0.005, 0.9, 0.05, 0.05])


@pytest.mark.parametrize(
    ("points", "settings", "cause"),
    [
        (lattice(5), {"values": np.full(25, 3)}, "Every value is 3"),
        (lattice(2), {}, "at least 8 rows"),
        (lattice(0), {}, "at least 8 rows"),
        (np.zeros((25, 2)), {}, "neighbour of every other"),
        (lattice(5), {"eps": 100}, "neighbour of every other"),
        (lattice(100), {"eps": 100}, "smaller EPS"),
        (lattice(100), {"neighbors": 5000}, "at most 2,999"),
        (lattice(5), {"values": np.full(25, np.nan)}, "must be numbers"),
        (lattice(5), {"significance": 5}, "SIGNIFICANCE"),
    ],
)
def test_refusals_name_the_cause(points, settings, cause):
    with pytest.raises(InputError, match=cause):
        local_stats(points, **{"values": np.arange(len(points)), **settings})
