"""What the scan statistic expects of a window, how surprising its cases are, and what chance would put there."""

from __future__ import annotations

from dataclasses import dataclass
from threading import Lock

import numpy as np
from scipy.special import xlogy

from ..base.parallel import pieces

# Likelihood ratios that differ by less than this share differ by rounding.
ROUNDING = 1e-9
FEWEST_CASES = 2


@dataclass(frozen=True)
class Model:
    """Poisson; or Bernoulli, where the number of `people`, cases and controls together, is given."""

    cases: int
    people: int | None = None

    def ratio(self, observed: np.ndarray, expected: np.ndarray) -> np.ndarray:
        """The log likelihood ratio of windows with more cases than expected."""
        ratio = _surprise(observed, expected, self.cases)
        if self.people is None:
            return ratio
        inside = np.rint(expected * (self.people / self.cases))
        return ratio + _surprise(np.maximum(inside - observed, 0), inside - expected, self.people - self.cases)

    def shuffled(self, at_risk: np.ndarray, replications: int, random: np.random.RandomState) -> np.ndarray:
        """(places, replications): the cases, dealt out at random among those at risk."""
        cases = np.empty((len(at_risk), replications), dtype=count_type(self.cases))
        if self.people is None:
            shares = at_risk / at_risk.sum()
            for columns in pieces(replications, len(at_risk) // 16):
                cases[:, columns] = random.multinomial(self.cases, shares, columns.stop - columns.start).T
            return cases
        left, others = np.full(replications, self.cases), self.people
        for place, here in enumerate(at_risk.astype(np.int64).tolist()):
            others -= here
            # NumPy refuses to draw nothing, so where no case is left one is drawn and not counted.
            cases[place] = random.hypergeometric(here, others, np.maximum(left, 1)) * (left > 0) if here + others else 0
            left -= cases[place]
        return cases


def count_type(cases: int) -> np.dtype:
    return np.dtype(np.int16 if cases < 2**15 else np.int32)


def _surprise(observed: np.ndarray, expected: np.ndarray, total: int) -> np.ndarray:
    rest, tiny = total - observed, 1e-200
    return xlogy(observed, observed / np.maximum(expected, tiny)) + xlogy(
        rest, rest / np.maximum(total - expected, tiny)
    )


class Bar:
    """How many cases a window can hold without reaching a likelihood ratio. It spares nearly all logarithms.

    The ratio is convex in observed and expected together, so this number is concave in the expected cases, and a
    straight line between two of its values never lies above it.
    """

    def __init__(self, model: Model, ratio: float) -> None:
        self.ratio = ratio
        self._expected = np.linspace(0, 1, 200) ** 4 * model.cases
        if model.people is not None:
            self._expected = (
                np.unique(np.rint(self._expected * model.people / model.cases)) * model.cases / model.people
            )
        most = model.cases if model.people is None else self._expected * model.people / model.cases
        self._observed, above = self._expected, np.minimum(most, model.cases)
        for _ in range(30):
            middle = (self._observed + above) / 2
            is_below = model.ratio(middle, self._expected) < ratio * (1 - 2 * ROUNDING)
            self._observed, above = np.where(is_below, middle, self._observed), np.where(is_below, above, middle)

    def cases(self, expected: np.ndarray) -> np.ndarray:
        return np.maximum(np.interp(expected, self._expected, self._observed) - 1e-6, FEWEST_CASES - 1)


class Records:
    """The highest likelihood ratio of each replication, exact where it can affect a p-value that is reported.

    Once `rank` replications have reached some ratio, no cluster below it is significant. So the `bar` rises to it,
    though never past the best cluster of the real data, whose p-value is always wanted. Threads may share this.
    """

    def __init__(self, model: Model, replications: int, rank: int, best: float) -> None:
        self.highest, self.bar = np.zeros(replications), Bar(model, 0)
        self._model, self._rank, self._best, self._lock = model, rank, best, Lock()

    def add(self, replications: np.ndarray, observed: np.ndarray, expected: np.ndarray) -> None:
        ratios = self._model.ratio(observed, expected)
        with self._lock:
            np.maximum.at(self.highest, replications, ratios)
            reached = np.partition(self.highest, -self._rank)[-self._rank] if self._rank <= len(self.highest) else 0
            if min(reached, self._best) > self.bar.ratio + 0.1:
                self.bar = Bar(self._model, min(reached, self._best))

    def p_value(self, ratio: float) -> float:
        return (1 + np.count_nonzero(self.highest >= ratio * (1 - ROUNDING))) / (1 + len(self.highest))
