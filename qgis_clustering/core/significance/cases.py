"""What a scan is given: cases, those at risk, and time in whole steps."""

from __future__ import annotations

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase
from ..base.labels import NOISE
from ..base.places import Places, distinct_places
from .checks import as_values
from .likelihood import FEWEST_CASES

MOST_CASES = 1_000_000_000
MOST_TIMED_CASES = 1_000_000
MOST_STRETCHES = 30_000
# Unless they are given, a cluster may last this share of the whole period, in at most this many steps.
USUAL_SHARE, USUAL_STEPS = 0.25, 10


def as_cases(cases: ArrayLike | None, rows: int) -> np.ndarray:
    counts = np.ones(rows, dtype=np.int64) if cases is None else _as_counts("cases", cases, rows)
    if counts.sum() < FEWEST_CASES:
        raise InputError(Phrase("A scan needs at least two cases, and there are {count}.", count=int(counts.sum())))
    return counts


def _as_counts(name: str, values: ArrayLike, rows: int) -> np.ndarray:
    array = _not_negative(as_values(name, values, rows))
    fractions = array[np.abs(array - np.rint(array)) > 1e-6]
    if len(fractions):
        raise InputError(
            Phrase(
                "Cases and controls must be whole numbers, not rates or shares, but one is {value}. "
                "Choose a field of counts, or round it.",
                value=fractions.min(),
            )
        )
    if array.sum() > MOST_CASES:
        raise InputError(Phrase("A scan is limited to {limit} cases, and as many controls.", limit=MOST_CASES))
    return np.rint(array).astype(np.int64)


def _not_negative(array: np.ndarray) -> np.ndarray:
    if (array < 0).any():
        raise InputError(
            Phrase(
                "Cases, controls and population cannot be negative, but one is {value}. "
                "If that stands for a missing value, make it NULL.",
                value=array.min(),
            )
        )
    return array


def at_risk_of(
    points: np.ndarray, cases: np.ndarray, population: ArrayLike | None, controls: ArrayLike | None
) -> tuple[Places, np.ndarray]:
    """The places, and how many at each could have been a case. With neither, those are the cases themselves."""
    at_risk = cases
    if population is not None:
        at_risk = _not_negative(as_values("population", population, len(points)))
    elif controls is not None:
        at_risk = cases + _as_counts("controls", controls, len(points))
        if (at_risk == cases).all():
            raise InputError(Phrase("There are no controls to compare the cases with. Check CONTROLS_FIELD."))
    if (cases > at_risk).any():
        raise InputError(
            Phrase(
                "There are more cases than people in {count} of the rows. Check that CASES_FIELD and POPULATION_FIELD "
                "are not swapped, and that the population is not in thousands.",
                count=int((cases > at_risk).sum()),
            )
        )
    places = distinct_places(points, at_risk)
    totals = places.weights.copy()
    totals[places.weightless] = 0
    return places, totals


@dataclass(frozen=True, eq=False)
class Calendar:
    """Time in whole steps, which are called days here whatever their length."""

    days: np.ndarray
    """For each row, from 0."""
    longest: int
    start: float
    step: float

    def only_during(self, labels: np.ndarray, first: np.ndarray, last: np.ndarray) -> np.ndarray:
        """The labels of the rows that fall within their cluster's first and last day."""
        is_during = (self.days >= np.append(first, 0)[labels]) & (self.days <= np.append(last, 0)[labels])
        return np.where(is_during, labels, NOISE)

    def periods(self, first: np.ndarray, last: np.ndarray) -> np.ndarray:
        return self.start + np.column_stack((first, last + 1)) * self.step


def calendar_for(times: np.ndarray, cases: np.ndarray, window: float | None, step: float | None) -> Calendar:
    """Times count in whole units, or in `step`s. Those that are chosen are counted back from the last unit with a case.

    So the last step is a full one, which matters most to a search for ongoing clusters.
    """
    if not all(length is None or 0 < length < math.inf for length in (window, step)):
        raise InputError(Phrase("TIME_WINDOW and TIME_STEP must be above 0, or empty."))
    if cases.sum() > MOST_TIMED_CASES:
        raise InputError(Phrase("A scan in time is limited to {limit} cases.", limit=MOST_TIMED_CASES))
    unit = step or min(window or 1, 1)
    units = np.floor(times / unit + 1e-9)
    first, last = units[cases > 0].min(), units[cases > 0].max()
    most_units = max(1, math.floor((window / unit if window else (last - first + 1) * USUAL_SHARE) + 1e-9))
    merged = 1 if step else math.ceil(min(most_units, last - first + 1) / USUAL_STEPS)
    steps = int((last - first) // merged) + 1
    longest = min(most_units // merged, steps - 1)
    if steps < 2:
        raise InputError(
            Phrase("All the cases fall in one step of time. Choose a smaller TIME_UNIT, or check DATETIME_FIELD.")
        )
    if steps * longest > MOST_STRETCHES:
        raise InputError(
            Phrase(
                "The dates span {count} steps of time, which is too many. Choose a larger TIME_STEP, "
                "or remove dates that lie far from the rest.",
                count=steps,
            )
        )
    start = last + 1 - steps * merged
    days = np.clip((units - start) // merged, -1, steps).astype(np.int64)
    return Calendar(days, longest, start * unit, merged * unit)
