"""Kulldorff's scan statistic: where, or where and when, are there more cases than chance explains?"""

from __future__ import annotations

import math
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, Phrase, as_points, require_count, require_distance
from ..base.labels import NOISE, Clustering
from ..base.parallel import each, each_on_threads
from ..base.places import Places
from ..base.progress import Progress, nth_of, part, silent
from ..base.seeds import seeded
from .cases import Calendar, as_cases, at_risk_of, calendar_for
from .checks import as_values, require_significance
from .circles import Circles
from .likelihood import ROUNDING, Model, Records
from .space_time import InSpaceAndTime
from .windows import InSpace, Search, Window

FEWEST_PLACES = 3
# By a count of the steps of work, not by the clock, so that every computer refuses the same scans.
MOST_SECONDS = 300
_REPLICATIONS_AT_ONCE = 1024
_SHUFFLED_AT_ONCE = 1 << 26


@dataclass(frozen=True, eq=False)
class Scan(Clustering):
    """The significant clusters, from the most likely down. The arrays have a row for each."""

    centers: np.ndarray
    radii: np.ndarray
    observed: np.ndarray
    expected: np.ndarray
    relative_risks: np.ndarray
    """The risk inside the cluster over that outside. It is infinite where a cluster holds every case."""
    llr: np.ndarray
    """The log likelihood ratio."""
    p_values: np.ndarray
    periods: np.ndarray | None
    """The time at which each starts, and the time before which it ends."""
    best_llr: float
    best_p: float
    """Those of the most likely cluster, significant or not."""
    calendar: Calendar | None


def scan(
    points: ArrayLike,
    *,
    cases: ArrayLike | None = None,
    population: ArrayLike | None = None,
    controls: ArrayLike | None = None,
    times: ArrayLike | None = None,
    time_window: float | None = None,
    time_step: float | None = None,
    ongoing: bool = False,
    max_share: float = 50,
    max_radius: float | None = None,
    replications: int = 999,
    significance: float = 0.05,
    seed: int = 0,
    progress: Progress = silent,
) -> Scan:
    """Try circles of every size around every place, and keep those with too many cases that do not overlap.

    Give one thing to compare the `cases` with: `population` (Poisson), `controls` (Bernoulli), or `times` (space-time
    permutation). Times count in whole steps of `time_step`, and a cluster lasts at most `time_window`; see
    `calendar_for`. A circle holds at most `max_share` percent of those at risk, and at least two cases.

    A p-value is the share of the `replications`, with the cases placed by chance, whose best circle anywhere is as
    unlikely. So it holds for the whole map. A circle is a search window: the true cluster may have another shape.

    Time grows with places, times places in the largest circle, times replications. A scan that would take more than
    minutes is refused. Memory is linear in the places, or with `times` in the cases.
    """
    require_count("replications", replications)
    require_distance("max_radius", max_radius or 0)
    require_significance(significance)
    _require_usable(max_share, replications, significance)
    if sum(basis is not None for basis in (population, controls, times)) != 1:
        raise InputError("give one of population, controls and times")
    array = as_points(points)
    counts = as_cases(cases, len(array))
    places, at_risk = at_risk_of(array, counts, population, controls)
    if len(places) < FEWEST_PLACES:
        raise InputError(
            Phrase(
                "A scan needs at least {least} different places, and there are {count}.",
                least=FEWEST_PLACES,
                count=len(places),
            )
        )
    model = Model(int(counts.sum()), None if controls is None else int(at_risk.sum()))
    circles = Circles(places.coordinates, at_risk, max_share, math.inf if max_radius is None else max_radius)
    search: Search
    if times is None:
        calendar = None
        search = InSpace(circles, model, np.bincount(places.of_points, counts))
    else:
        calendar = calendar_for(as_values("times", times, len(array)), counts, time_window, time_step)
        order = np.lexsort((calendar.days, places.of_points))
        search = InSpaceAndTime(
            circles, model, np.repeat(calendar.days[order], counts[order]), calendar.longest, ongoing
        )
    at_once = max(1, min(_REPLICATIONS_AT_ONCE, _SHUFFLED_AT_ONCE // (model.cases if calendar else len(places))))
    _require_quick(search, circles, replications, at_once, part(progress, 0, 0.02))

    batches = circles.batches(search.batch)
    windows = [window for best in each(search.best, batches, part(progress, 0.02, 0.15)) for window in best]
    # Ratios that differ by rounding tie, and then the circle with fewer places comes first.
    windows.sort(key=lambda window: (-float(f"{window.ratio:.9g}"), window.places, window.center))
    rank = math.floor(significance * (replications + 1) + ROUNDING)
    records = Records(model, replications, rank, windows[0].ratio)
    if windows[0].ratio > ROUNDING:
        _replicate(search, batches, records, at_once, seed, part(progress, 0.15, 0.97))
    found = [w for w in windows if w.ratio > ROUNDING and records.p_value(w.ratio) <= significance]
    labels, kept = _without_overlap(found, circles, part(progress, 0.97, 1))
    progress(1)
    return _result(labels[places.of_points], kept, windows[0].ratio, places, model, records, calendar)


def _require_usable(max_share: float, replications: int, significance: float) -> None:
    if not 0 < max_share < 100:
        raise InputError(Phrase("MAX_SHARE must be above 0 and below 100 percent."))
    if significance * (replications + 1) + ROUNDING < 1:
        raise InputError(
            Phrase(
                "With so few replications nothing can be significant. Set REPLICATIONS to at least {least}.",
                least=math.ceil(1 / significance - 1 - ROUNDING),
            )
        )


def _require_quick(search: Search, circles: Circles, replications: int, at_once: int, progress: Progress) -> None:
    passes = math.ceil(replications / at_once)
    batches = circles.batches(search.batch)
    sample, seconds = batches[:: len(batches) // 16 + 1], 0.0
    for done, centers in enumerate(sample):
        progress(done / len(sample))
        sorting = len(circles.candidates(centers)) * 4e-8 * (1 + passes)
        searching = search.seconds(circles.around(centers[:1]), replications / passes) * passes
        seconds += (sorting + searching + 3e-8 * replications) * len(circles) / len(sample)
        if seconds > MOST_SECONDS:
            raise InputError(
                Phrase(
                    "A scan of {count} places with circles this large would take too long. Set MAX_RADIUS to the "
                    "radius of the largest cluster that would matter, or make it smaller.",
                    count=len(circles),
                )
            )


def _replicate(
    search: Search, batches: list[np.ndarray], records: Records, at_once: int, seed: int, progress: Progress
) -> None:
    """The replications are the columns of one array, or of a few if that would be too large."""
    replications, random = len(records.highest), seeded(seed)
    firsts = range(0, replications, at_once)
    for number, first in enumerate(firsts):
        step, count = nth_of(progress, number, len(firsts)), min(at_once, replications - first)
        shuffled = each_on_threads(partial(search.shuffled, count), [random], part(step, 0, 0.02))[0]
        each(partial(search.replicate, shuffled=shuffled, first=first, records=records), batches, part(step, 0.02, 1))


def _without_overlap(windows: list[Window], circles: Circles, progress: Progress) -> tuple[np.ndarray, list[Window]]:
    """The cluster of each place, and the windows that share no place with a more likely one."""
    labels = np.full(len(circles), NOISE)
    kept: list[Window] = []
    for done, window in enumerate(windows):
        progress(done / len(windows))
        if labels[window.center] == NOISE:
            members = circles.inside(window.center, window.radius)
            if (labels[members] == NOISE).all():
                labels[members] = len(kept)
                kept.append(window)
    return labels, kept


def _result(
    labels: np.ndarray,
    windows: list[Window],
    best: float,
    places: Places,
    model: Model,
    records: Records,
    calendar: Calendar | None,
) -> Scan:
    llr, centers, _, radii, observed, expected, first, last = np.reshape(windows, (-1, len(Window._fields))).T
    with np.errstate(divide="ignore"):
        risks = observed / expected * (model.cases - expected) / (model.cases - observed)
    periods = None
    if calendar is not None:
        labels, periods = calendar.only_during(labels, first, last), calendar.periods(first, last)
    p_values, best_p = (
        np.array([records.p_value(ratio) for ratio in llr]),
        records.p_value(best) if best > ROUNDING else 1.0,
    )
    coordinates, cases = places.coordinates[centers.astype(np.intp)], observed.astype(np.int64)
    return Scan(
        labels, coordinates, radii, cases, expected, risks, llr, p_values, periods, float(best), best_p, calendar
    )
