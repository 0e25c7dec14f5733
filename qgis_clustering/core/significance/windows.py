"""The two searches of a scan have one form: the best window around each centre, and the same on shuffled cases."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from .circles import Circles, Growth
from .likelihood import FEWEST_CASES, Model, Records, count_type


class Window(NamedTuple):
    ratio: float
    center: int
    places: int
    radius: float
    observed: int
    expected: float
    first: int = 0
    last: int = 0
    """The first and last step of time."""


class Search(Protocol):
    @property
    def batch(self) -> int:
        """The number of centres to take at once."""

    def seconds(self, growth: Growth, replications: float) -> float:
        """Roughly how long the search around these centres takes."""

    def best(self, centers: np.ndarray) -> list[Window]:
        """For each centre, the most likely window, or of equals the smallest. Its ratio is 0 if none has an excess."""

    def shuffled(self, replications: int, random: np.random.RandomState) -> np.ndarray:
        """The cases as chance would have them, with a column for each replication."""

    def replicate(self, centers: np.ndarray, shuffled: np.ndarray, first: int, records: Records) -> None:
        """Add to the records every window that passes their bar. `first` is the replication of the first column."""


@dataclass(frozen=True, eq=False)
class InSpace:
    """Kulldorff's (1997) search over circles."""

    circles: Circles
    model: Model
    cases: np.ndarray
    batch: int = 64

    def seconds(self, growth: Growth, replications: float) -> float:
        return growth.places.size * (3e-7 + 7e-10 * replications)

    def best(self, centers: np.ndarray) -> list[Window]:
        growth = self.circles.around(centers)
        observed, expected = np.cumsum(self.cases[growth.places], axis=1), self._expected(growth)
        high, ratios = growth.is_circle & (observed > expected) & (observed >= FEWEST_CASES), np.zeros(observed.shape)
        ratios[high] = self.model.ratio(observed[high], expected[high])
        return [
            Window(ratios[at], centers[at[0]], at[1] + 1, growth.radii[at], observed[at], expected[at])
            for at in enumerate(ratios.argmax(axis=1))
        ]

    def shuffled(self, replications: int, random: np.random.RandomState) -> np.ndarray:
        return self.model.shuffled(self.circles.at_risk, replications, random)

    def replicate(self, centers: np.ndarray, shuffled: np.ndarray, first: int, records: Records) -> None:
        growth, bar, kind = self.circles.around(centers), None, count_type(self.model.cases)
        places, expected = growth.places.T.copy(), self._expected(growth).T.copy()
        observed = np.zeros((len(centers), shuffled.shape[1]), dtype=kind)
        for step, added in enumerate(places):
            if bar is not records.bar:
                bar = records.bar
                limits = np.where(growth.is_circle.T, bar.cases(expected), self.model.cases).astype(kind)
            observed += shuffled.take(added, axis=0)
            passed = np.flatnonzero(observed > limits[step, :, None])
            if len(passed):
                center, replication = np.divmod(passed, shuffled.shape[1])
                records.add(first + replication, observed.take(passed), expected[step, center])

    def _expected(self, growth: Growth) -> np.ndarray:
        return growth.at_risk * (self.model.cases / self.circles.at_risk.sum())
