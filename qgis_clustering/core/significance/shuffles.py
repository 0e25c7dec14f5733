"""How often a neighbourhood would reach its sum, if the values were shuffled over the map.

The bell curve is a poor guide to that where values are skewed or mostly zero, and 999 shuffles cannot show the small
chances that a correction for thousands of tests asks for. So by default the chance is worked out over all shuffles.
"""

from __future__ import annotations

import math
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.fft import irfft, rfft
from scipy.special import gammaln

from ..base.progress import Progress, part
from ..base.runs import equal_keys, equal_rows
from ..base.seeds import seeded
from .neighborhoods import Neighborhoods

# Neighbourhoods of more rows, or of over half of all rows, get random shuffles instead.
LARGEST_EXACT = 400
SHUFFLES_FOR_LARGE = 9999
# The smallest chance that stands clear of rounding.
SMALLEST_CHANCE = 1e-12
_SUMS = 2**15
_NEGLIGIBLE = 1e-15
_DRAWN_AT_ONCE = 1 << 21


@dataclass(frozen=True, eq=False)
class _Draws:
    """For each row that is tested: so many values were drawn, with this sum."""

    sizes: np.ndarray
    sums: np.ndarray
    is_high: np.ndarray
    """Whether the chance of at least that sum is wanted, or of at most."""
    kept: np.ndarray | None
    """The row's own value, where that stays in its place and cannot be drawn."""


def p_values(
    values: np.ndarray,
    neighborhoods: Neighborhoods,
    is_high: np.ndarray,
    *,
    keep_own: bool,
    permutations: int | None,
    seed: int,
    progress: Progress,
) -> np.ndarray:
    """Two-sided, for whole `values` from 0. With `keep_own`, only the neighbours are summed and shuffled."""
    sizes, tails = neighborhoods.sizes - keep_own, np.empty(len(values))

    def draws(of: np.ndarray, rows: np.ndarray) -> _Draws:
        sums = neighborhoods.sums(of) - keep_own * of
        return _Draws(sizes[rows], sums[rows], is_high[rows], of[rows] if keep_own else None)

    exact = (sizes <= min(LARGEST_EXACT, (len(values) - 1) // 2)) & (permutations is None)
    if exact.any():
        coarse = _coarsened(values, int(sizes[exact].max()))
        tails[exact] = _exact_tails(coarse, draws(coarse, exact), part(progress, 0, exact.mean()))
    if not exact.all():
        shuffles, rest = permutations or SHUFFLES_FOR_LARGE, part(progress, exact.mean(), 1)
        tails[~exact] = _sampled_tails(np.sort(values), draws(values, ~exact), shuffles, seed, rest)
    # The other side counts only if it can be as rare (Blaker 2000). Among many zeros, no run of zeros is.
    is_one_sided = tails < _rarest_opposite(values, sizes, is_high, keep_own) * (1 - 1e-6)
    return np.clip(np.where(is_one_sided, tails, 2 * tails), SMALLEST_CHANCE, 1)


def _coarsened(values: np.ndarray, size: int) -> np.ndarray:
    """The values in steps that keep any sum of `size` below `_SUMS`. A power of two leaves counts as they are."""
    largest = int(np.partition(values, -size)[-size:].sum())
    bits = max(0, math.ceil(math.log2(largest / (_SUMS - size))))
    return (values + (1 << bits >> 1)) >> bits


def _exact_tails(values: np.ndarray, draws: _Draws, progress: Progress) -> np.ndarray:
    n, largest = len(values), int(draws.sizes.max())
    by_size = equal_keys(draws.sizes, largest + 1)
    sizes, limits = draws.sizes[by_size.order], (draws.sums - draws.is_high)[by_size.order]
    kept = np.zeros_like(sizes) if draws.kept is None else draws.kept[by_size.order]
    # The draws that leave a value out are all draws, less those that hold it: that value, and a smaller draw that
    # leaves it out. Unrolled, this is a series over smaller sizes, whose terms fade fast.
    factors = np.ones((largest + 1, 1)) if draws.kept is None else _series(n, np.arange(largest + 1), leave_out=True)
    at_most = np.zeros(len(sizes))
    for size, shares in enumerate(_shares_up_to(values, largest)):
        progress(size / (largest + 1))
        rows = slice(*sizes.searchsorted((size, size + factors.shape[1])))
        term = sizes[rows] - size
        at_most[rows] += factors[sizes[rows], term] * shares.take(limits[rows] - term * kept[rows] + 1, mode="clip")
    tails = np.empty(len(sizes))
    tails[by_size.order] = at_most
    return np.where(draws.is_high, 1 - tails, tails)


def _shares_up_to(values: np.ndarray, largest: int) -> Iterator[np.ndarray]:
    """For draws of 0, 1, 2... values without replacement: at [s + 1], the share of them whose sum is at most s.

    The Fourier transform of a draw's sum is an elementary symmetric polynomial in the transforms of single values,
    which Newton's identities give from their power sums: the transforms of the values times 1, 2, 3...
    """
    n, counts = len(values), np.bincount(values)
    factors = _series(n, np.arange(largest + 1), leave_out=False)
    multiples = np.arange(1, factors.shape[1] + 1)[:, None] * np.arange(len(counts)) % _SUMS
    powers = [rfft(np.bincount(multiple, counts, _SUMS)) / n for multiple in multiples]
    smaller = deque([np.ones(_SUMS // 2 + 1, dtype=complex)], maxlen=len(powers))
    for size in range(largest + 1):
        if size:
            terms = (f * power * known for f, power, known in zip(factors[size], powers, smaller) if f)
            smaller.appendleft(sum(terms, np.zeros_like(smaller[0])))
        yield np.append(0, np.cumsum(irfft(smaller[0])))


def _series(n: int, sizes: np.ndarray, *, leave_out: bool) -> np.ndarray:
    """For each size k, the factors of the terms for the sizes k, k - 1... (`leave_out`), or k - 1, k - 2..."""
    k, step = sizes[:, None].astype(float), np.arange(1, len(sizes))
    ratios = (k - step + 1) / (n - k + step) if leave_out else (k - step) / (n - k + step + 1)
    factors = np.cumprod(np.hstack((n / (n - k + (not leave_out)), -np.maximum(ratios, 0))), axis=1)
    factors[np.abs(factors) < _NEGLIGIBLE] = 0
    return factors[:, factors.any(axis=0)]


def _sampled_tails(ranked: np.ndarray, draws: _Draws, shuffles: int, seed: int, progress: Progress) -> np.ndarray:
    """All rows share the same random draws from the `ranked` values. A row that finds itself in one takes the next."""
    kept = np.zeros_like(draws.sizes) if draws.kept is None else draws.kept
    # Rows that ask the same question get one answer, so that it does not depend on which of them comes first.
    alike = equal_rows(np.column_stack((kept, draws.sizes, draws.sums, draws.is_high)))
    kept, sizes, sums = kept[alike.firsts], draws.sizes[alike.firsts], draws.sums[alike.firsts]
    is_high = draws.is_high[alike.firsts]
    limits, by_size = sums - is_high, equal_keys(sizes, len(ranked) + 1)
    question = np.full(len(ranked), -1)
    if draws.kept is not None:
        question[ranked.searchsorted(kept) + np.arange(len(kept)) - kept.searchsorted(kept)] = np.arange(len(kept))
    at_most = np.zeros(len(sizes))
    for drawn in _random_draws(len(ranked), min(int(sizes.max()) + 1, len(ranked)), shuffles, seed, progress):
        totals = np.cumsum(ranked[drawn], axis=1)
        for rows in np.split(by_size.order, by_size.starts[1:]):
            at_most[rows] += np.sort(totals[:, sizes[rows[0]] - 1]).searchsorted(limits[rows], side="right")
        asker = question[drawn]
        draw, position = np.nonzero((asker >= 0) & (np.arange(drawn.shape[1]) < sizes[asker]))
        asker = asker[draw, position]
        if len(asker):
            without, within = totals[draw, sizes[asker]] - kept[asker], totals[draw, sizes[asker] - 1]
            at_most += np.bincount(asker, 1.0 * (without <= limits[asker]) - (within <= limits[asker]), len(sizes))
    return ((np.where(is_high, shuffles - at_most, at_most) + 1) / (shuffles + 1))[alike.of_rows()]


def _random_draws(n: int, size: int, count: int, seed: int, progress: Progress) -> Iterator[np.ndarray]:
    """`count` rows of `size` distinct numbers below n, in batches. One shuffle is cut into as many as it holds."""
    random, each_shuffle = seeded(seed), n // size
    batch = each_shuffle * max(1, _DRAWN_AT_ONCE // n)
    for done in range(0, count, batch):
        progress(done / count)
        rows = min(batch, count - done)
        shuffled = [random.permutation(n)[: each_shuffle * size] for _ in range(0, rows, each_shuffle)]
        yield np.reshape(shuffled, (-1, size))[:rows]


def _rarest_opposite(values: np.ndarray, sizes: np.ndarray, is_high: np.ndarray, keep_own: bool) -> np.ndarray:
    """The chance of drawing nothing but the lowest value, for a high row; or the highest, for a low one."""
    is_lowest, is_highest = values == 0, values == values.max()
    equal = np.where(is_high, is_lowest.sum() - keep_own * is_lowest, is_highest.sum() - keep_own * is_highest)
    chances, rows, n = np.zeros(len(values)), equal >= sizes, len(values) - keep_own
    equal, sizes = equal[rows], sizes[rows]
    chances[rows] = np.exp(gammaln(equal + 1) - gammaln(equal - sizes + 1) - gammaln(n + 1) + gammaln(n - sizes + 1))
    return chances
