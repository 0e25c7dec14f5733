"""The space-time permutation scan (Kulldorff et al. 2005): circles, each over every short stretch of time."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..base.parallel import pieces
from ..base.runs import Runs, ranges, runs_of
from .circles import Circles, Growth
from .likelihood import FEWEST_CASES, Model, Records, count_type
from .windows import Window

# A leap over several circles may raise a window's expected cases by this many standard deviations.
_LEAP = 1.2


class InSpaceAndTime:
    """A place is expected to have its share of the cases of every day. Chance shuffles the days among the cases."""

    batch = 1

    def __init__(self, circles: Circles, model: Model, days: np.ndarray, longest: int, ongoing: bool) -> None:
        """`days` are whole steps of time from 0, one for each case, in the order of the places."""
        self._circles, self._model = circles, model
        self._of_places = Runs(circles.at_risk.astype(np.int64))
        # Only the last days matter to a cluster that must be ongoing, so all earlier ones count as one.
        self._skipped = max(0, int(days.max()) - longest) if ongoing else 0
        self._days = np.maximum(days - self._skipped, 0).astype(np.int16)
        self._period = period = int(self._days.max()) + 1
        lengths = np.arange(1, min(longest, period) + 1)
        # The stretches of each length, as the first day and the day after the last.
        self._lengths = Runs(np.ones_like(lengths) if ongoing else period - lengths + 1)
        self._ends = ranges(period + 1 - self._lengths.sizes, self._lengths.sizes)
        self._starts = self._ends - self._lengths.spread(lengths)
        so_far = np.append(0, np.cumsum(np.bincount(self._days)))
        self._shares = (so_far[self._ends] - so_far[self._starts]) / model.cases

    def seconds(self, growth: Growth, replications: float) -> float:
        stretches, cases = len(self._shares), growth.at_risk[0, -1]
        leaps = len(self._leaps(growth.at_risk[0, growth.is_circle[0]]))
        real = growth.is_circle.sum() * stretches * 2e-8
        return real + cases * (2e-6 + 6e-9 * replications) + leaps * (2e-4 + 4e-10 * stretches * replications)

    def best(self, centers: np.ndarray) -> list[Window]:
        growth, days = self._cases_around(centers)
        steps = np.flatnonzero(growth.is_circle)
        sizes = growth.at_risk[0, steps].astype(np.int64)
        best, daily = Window(0, centers[0], 0, 0, 0, 0), np.zeros(self._period + 1, dtype=np.int64)
        entered, days = sizes.searchsorted(np.arange(len(days)), side="right"), self._days[days]
        for piece in pieces(len(sizes), len(self._shares)) if len(sizes) else ():
            new, shape = slice(*entered.searchsorted((piece.start, piece.stop))), (len(sizes[piece]), len(daily))
            added = np.bincount((entered[new] - piece.start) * shape[1] + days[new] + 1, minlength=shape[0] * shape[1])
            by_day = daily + np.cumsum(added.reshape(shape), axis=0)
            daily, so_far = by_day[-1], np.cumsum(by_day, axis=1)
            observed, expected = so_far[:, self._ends] - so_far[:, self._starts], sizes[piece, None] * self._shares
            high = np.flatnonzero((observed > expected) & (observed >= FEWEST_CASES))
            ratios = self._model.ratio(observed.take(high), expected.take(high))
            if ratios.max(initial=0) > best.ratio:
                circle, stretch = at = divmod(high[ratios.argmax()], len(self._shares))
                first, last = self._starts[stretch] + self._skipped, self._ends[stretch] + self._skipped - 1
                step = steps[piece][circle]
                best = Window(
                    ratios.max(), centers[0], step + 1, growth.radii[0, step], observed[at], expected[at], first, last
                )
        return [best]

    def shuffled(self, replications: int, random: np.random.RandomState) -> np.ndarray:
        return np.column_stack([random.permutation(self._days) for _ in range(replications)])

    def replicate(self, centers: np.ndarray, shuffled: np.ndarray, first: int, records: Records) -> None:
        """A leap's largest circle has the most cases, and its smallest the lowest bar. Few windows pass even so."""
        growth, cases = self._cases_around(centers)
        sizes, replications = np.unique(growth.at_risk[growth.is_circle]).astype(np.int64), shuffled.shape[1]
        daily = np.zeros((self._period, replications), dtype=count_type(len(cases)))
        counts, columns, taken = daily.ravel(), np.arange(replications), 0
        for leap in np.split(sizes, self._leaps(sizes).starts[1:]) if len(sizes) else ():
            days = shuffled[cases[taken : leap[-1]]]
            for cells in days.astype(np.intp) * replications + columns:
                counts[cells] += 1
            limits = np.minimum(records.bar.cases(leap[0] * self._shares), len(cases)).astype(daily.dtype)
            stretch, replication, observed = map(np.concatenate, zip(*self._passing(daily, limits)))
            for piece in pieces(len(stretch), len(days)) if len(stretch) else ():
                when, which = stretch[piece], replication[piece]
                is_within = (days[:, which] >= self._starts[when]) & (days[:, which] < self._ends[when])
                added = np.cumsum(np.vstack((np.zeros(len(when), dtype=bool), is_within)), axis=0)
                inside, expected = observed[piece] - added[-1] + added[leap - taken], leap[:, None] * self._shares[when]
                passed = inside > records.bar.cases(expected)
                records.add(first + which[np.nonzero(passed)[1]], inside[passed], expected[passed])
            taken = leap[-1]

    def _passing(self, daily: np.ndarray, limits: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each length of time, the stretches and replications with more cases than the limit, and those cases."""
        observed = np.zeros_like(daily[-self._lengths.sizes[0] :])
        for before, (start, count) in enumerate(zip(self._lengths.starts.tolist(), self._lengths.sizes.tolist())):
            observed = observed[-count:]
            observed += daily[self._period - before - count : self._period - before]
            passed = np.flatnonzero(observed > limits[start : start + count, None])
            stretch, replication = np.divmod(passed, daily.shape[1])
            yield start + stretch, replication, observed.take(passed)

    def _leaps(self, sizes: np.ndarray) -> Runs:
        """Runs of circles, given their numbers of cases, whose expected cases differ little."""
        return runs_of(np.floor(2 * np.sqrt(sizes * self._shares.max()) / _LEAP))

    def _cases_around(self, centers: np.ndarray) -> tuple[Growth, np.ndarray]:
        """The circles around one centre, and their cases in the order in which they enter."""
        growth = self._circles.around(centers)
        return growth, self._of_places.rows(growth.places[0])
