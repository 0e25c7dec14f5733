"""Measures made of the distances within and between clusters: F0, F1, the silhouette and pseudo-F."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from ..base.parallel import each
from ..base.progress import Progress
from ..base.seeds import seeded
from ..base.vectors import lengths
from ..summaries.members import Members

_EXACT_PLACES = 20_000
_LEAST_SAMPLE = 1200
# A block of distances this size stays in the cache.
_BLOCK_ROWS, _BLOCK_COLUMNS = 16, 8192


@dataclass(frozen=True)
class Estimate:
    """A value, as a sum of terms whose scatter gives its standard error."""

    value: float
    deviations: np.ndarray | None = None
    """For a sample, in its order: what each term adds to the error."""

    @property
    def error(self) -> float:
        if math.isnan(self.value):
            return math.nan
        # With one draw from each stretch of a list, neighbouring terms tell the variance, a little too high.
        return 0.0 if self.deviations is None else math.sqrt((np.diff(self.deviations) ** 2).sum() / 2)

    def over(self, other: Estimate) -> Estimate:
        value = ratio(self.value, other.value)
        if self.deviations is None or other.deviations is None or math.isnan(value):
            return Estimate(value)
        return Estimate(value, (self.deviations - value * other.deviations) / other.value)


def ratio(above: float, below: float) -> float:
    return float(above / below) if below > 0 else math.nan


def pseudo_f(total: float, within: float, points: float, clusters: int) -> float:
    """Calinski and Harabasz (1974), from the sums of squares about the overall mean and the clusters' means."""
    return ratio(max(total - within, 0) * (points - clusters), within * (clusters - 1))


def separation(members: Members, seed: int, progress: Progress) -> tuple[Estimate, Estimate, Estimate]:
    """F0, F1 and the mean silhouette (Rousseeuw 1987).

    Only the places from which distances are measured are sampled. Each is compared with every point, so its
    silhouette is exact however small the clusters are.
    """
    sizes, weights = members.sum(members.weights), members.weights
    own_size, count = members.spread(sizes), sizes.sum()
    pairs_within, pairs_between = (sizes * (sizes - 1)).sum(), (sizes * (count - sizes)).sum()
    if len(weights) <= _EXACT_PLACES:
        within, between, widths = measure_from(members, np.arange(len(weights)), progress)
        return (
            Estimate(ratio((weights * within).sum(), pairs_within)),
            Estimate(ratio((weights * between).sum(), pairs_between)),
            Estimate(ratio((weights * widths).sum(), count)),
        )
    guesses = (*_rough_sums(members, own_size), np.ones(len(weights)))
    # Places that carry much of any one sum, such as far outliers, are drawn more often and count for less.
    odds = np.zeros(len(weights))
    for share, guess in zip((1, 1, 2), guesses):
        odds += share * guess / ((weights * guess).sum() or 1)
    size = max(_LEAST_SAMPLE, _EXACT_PLACES**2 // len(weights))
    drawn = draw_evenly(weights * odds, size, seed)

    def mean(values: np.ndarray, guess: np.ndarray, terms: float) -> Estimate:
        """A ratio estimate: the sample tells how the values compare with the guesses, whose sum is known."""
        known = (weights * guess).sum()
        if not known:
            return Estimate(ratio(0, terms))
        values, guess = values / odds[drawn], guess[drawn] / odds[drawn]
        factor, scale = ratio(values.sum(), guess.sum()), ratio(known, terms)
        return Estimate(factor * scale, (values - factor * guess) / guess.sum() * scale)

    f0, f1, silhouette = map(
        mean, measure_from(members, drawn, progress), guesses, (pairs_within, pairs_between, count)
    )
    return f0, f1, silhouette


def draw_evenly(odds: np.ndarray, size: int, seed: int) -> np.ndarray:
    """One row from each of `size` consecutive stretches with equal odds."""
    total = odds.cumsum()
    marks = (np.arange(size) + seeded(seed).random_sample(size)) / size
    return np.minimum(total.searchsorted(marks * total[-1], side="right"), len(odds) - 1)


def _rough_sums(members: Members, own_size: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Guesses at each place's summed distance to its own cluster and to the others, from means and spreads."""
    points, weights = members.points, members.weights
    sums, sizes = members.sum(points * weights[:, None]), members.sum(weights)
    others = np.maximum(sizes.sum() - sizes, 1)
    to_own = lengths(points - members.spread(sums / sizes[:, None]))
    to_others = lengths(points - members.spread((sums.sum(axis=0) - sums) / others[:, None]))
    to_all = members.sum(weights * lengths(points - sums.sum(axis=0) / sizes.sum()))
    own_spread, other_spread = members.sum(weights * to_own) / sizes, (to_all.sum() - to_all) / others
    return (
        (own_size - 1) * np.hypot(to_own, members.spread(own_spread)),
        (sizes.sum() - own_size) * np.hypot(to_others, members.spread(other_spread)),
    )


def measure_from(members: Members, rows: np.ndarray, progress: Progress) -> np.ndarray:
    """(3, rows): the summed distance to a place's own cluster, that to all others, and its silhouette."""
    sizes, cluster = members.sum(members.weights), members.spread(np.arange(len(members)))
    scale = 1.0 if members.globe is None else 2 * members.globe.mean_radius
    points, blocks = members.points / scale, []
    for start in range(0, len(cluster), _BLOCK_COLUMNS):
        columns = slice(start, start + _BLOCK_COLUMNS)
        clusters = slice(cluster[start], cluster[columns][-1] + 1)
        starts = np.maximum(members.starts[clusters] - start, 0)
        blocks.append((columns, clusters, starts, (members.weights[columns] != 1).any()))

    def measure(batch: np.ndarray) -> np.ndarray:
        sums, origins = np.zeros((len(batch), len(members))), points[batch]
        for columns, clusters, starts, has_stacks in blocks:
            distances = cdist(origins, points[columns])
            if members.globe is not None:  # `Globe.arcs`, in place, as this is where all the time goes
                np.arcsin(np.minimum(distances, 1, out=distances), out=distances)
            if has_stacks:
                distances *= members.weights[columns]
            sums[:, clusters] += scale * np.add.reduceat(distances, starts, axis=1)
        own, mates = (np.arange(len(batch)), cluster[batch]), sizes[cluster[batch]] - 1
        within = sums[own]
        sums[own] = 0
        between = sums.sum(axis=1)
        if len(members) < 2:
            return np.array((within, between, np.full(len(batch), math.nan)))
        sums[own] = math.inf
        inner, outer = within / np.maximum(mates, 1), (sums / sizes).min(axis=1)
        larger = np.maximum(inner, outer)
        return np.array((within, between, (mates > 0) * (outer - inner) / np.where(larger > 0, larger, 1)))

    return np.hstack(each(measure, np.split(rows, np.arange(_BLOCK_ROWS, len(rows), _BLOCK_ROWS)), progress))
