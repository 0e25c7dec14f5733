"""Settings for the density methods, chosen from the points.

The constants were chosen on planted hot spots; `python -m benchmarks.accuracy` shows what a change does.
"""

from __future__ import annotations

import itertools
import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import gammaincinv

from ..base.checks import require_count
from ..base.labels import NOISE
from ..base.places import Places, distinct_places
from ..base.progress import Progress, nth, part, silent
from ..density.dbscan import dbscan
from ..density.levels import usual_by_area
from ..spaces.neighbors import build_tree
from .knee import knee_of, mostly_stacks, round_up
from .probes import Probes

CLASSIC_MIN_SIZE = 5
# The places that it takes to tell a spot four times as dense as its background from chance, on a map of any size.
_TELLING_PLACES = 24
# Fewer places than this show no background.
_FEW_PLACES = 50
# At this multiple of their usual k-distance, random points hang together in one piece.
_LINKING = 1.35
# The share of the linked places that this piece must hold, to be a background and not one cluster of several.
_ONE_PIECE = 0.8
# Places belong to the background where their k-distance is within this factor of the usual one.
_BAND = 1.5
# Where the background is this many times as dense as usual, a map has this chance of a false cluster.
_UNEVENNESS, _FALSE_ALARMS = 1.4, 0.1
# A small minimum cannot rule out chance without losing the clusters too, so no more contrast than this is asked for.
_MOST_CONTRAST = 12


@dataclass(frozen=True)
class DbscanSettings:
    eps: float
    """Rounded up to three digits. It is 0 only when there are fewer than two places."""
    min_size: int
    has_background: bool
    """Whether the points lie on a background, which `eps` keeps out. If not, `eps` is the knee."""


def suggest_dbscan(
    points: ArrayLike,
    weights: ArrayLike | None = None,
    *,
    min_size: int | None = None,
    knee_only: bool = False,
    progress: Progress = silent,
) -> DbscanSettings:
    """An `eps` for `dbscan`, and a `min_size` unless one is given.

    Where the points fall into separate groups, `eps` is the knee of the k-distance curve, and `min_size` is five
    places' worth of points. Where scattered points tie all together, they are a background, and the knee would make
    one cluster of it. `min_size` is then that of `suggest_min_size`, and `eps` is so short that the background
    hardly ever holds that many points by chance. A cluster with a third of all points, such as a city, is in turn
    the background of any spots within it.

    `knee_only` looks for no background, and keeps the classic minimum of 5. That suits `st_dbscan`, whose time
    window thins the points further.

    It costs two or three runs of `dbscan`. Above 20,000 places, the k-distances are those of a fixed sample.
    """
    if min_size is not None:
        require_count("min_size", min_size)
    places = distinct_places(points, weights, part(progress, 0, 0.1))
    few = CLASSIC_MIN_SIZE if knee_only else _points_on(CLASSIC_MIN_SIZE, places)
    survey = _Survey(places, part(progress, 0.1, 1))
    if len(survey.weights) < 2:
        settings = DbscanSettings(0.0, min_size or CLASSIC_MIN_SIZE, False)
    elif knee_only or not survey.has_background(few):
        settings = DbscanSettings(survey.knee(survey.probes(min_size or few)), min_size or few, False)
    else:
        min_size = min_size or _telling_size(places)
        settings = DbscanSettings(survey.eps_over_background(min_size), min_size, True)
    progress(1)
    return settings


def suggest_min_size(points: ArrayLike, weights: ArrayLike | None = None) -> int:
    """How many points it takes to measure density well enough to tell clusters from chance.

    That is 24, and down to 5 for fewer than 1,600 places. Repeats at one place say little about its surroundings,
    so it is multiplied by the usual number of points on a place.
    """
    return _telling_size(distinct_places(points, weights))


def _telling_size(places: Places) -> int:
    count = len(places) - len(places.weightless)
    return _points_on(min(max(0.6 * math.sqrt(count), CLASSIC_MIN_SIZE), _TELLING_PLACES), places)


def _points_on(count: float, places: Places) -> int:
    """What so many ordinary places weigh. The tallest stacks count as lower ones; a few places are all clusters."""
    weights = places.weighty()[1]
    if len(weights) < _FEW_PLACES:
        return round(count)
    return max(2, round(count * float(np.minimum(weights, np.quantile(weights, 0.95)).mean())))


class _Survey:
    """The questions that `suggest_dbscan` asks of the places."""

    def __init__(self, places: Places, progress: Progress) -> None:
        self.coordinates, self.weights = places.weighty()
        self._tree = build_tree(self.coordinates)
        self._steps = (nth(progress, step, 3) for step in itertools.count())

    def probes(self, size: int) -> Probes:
        return Probes(self._tree, self.weights, size, next(self._steps))

    def knee(self, probes: Probes) -> float:
        if mostly_stacks(probes.radii):
            probes = Probes(self._tree, np.ones(len(self.weights)), max(probes.size, 2), next(self._steps))
        return knee_of(probes.radii)

    def has_background(self, size: int) -> bool:
        if len(self.weights) < _FEW_PLACES:
            return False
        labels = self._clusters(_LINKING * usual_by_area(self.probes(size).radii), size)
        return bool((labels == 0).sum() > _ONE_PIECE * (labels != NOISE).sum())

    def eps_over_background(self, size: int) -> float:
        probes = self.probes(size)
        eps = self.knee(probes)
        if mostly_stacks(probes.radii):
            return eps
        eps = min(eps, self._eps_beyond_chance(probes, usual_by_area(probes.radii)))
        blob = self._heaviest(self._clusters(eps, size))
        while (whole := self.weights[blob].sum()) > self.weights.sum() / 3:
            lower = self._eps_beyond_chance(probes, usual_by_area(probes.radii[blob[probes.places]]))
            if lower >= eps:
                break
            labels = self._clusters(lower, size)
            spots = np.bincount(labels[blob] + 1, self.weights[blob], minlength=2)[1:]
            # An even shape vanishes, and a single hill only shrinks: neither is a background.
            if spots.sum() < whole / 4 or spots.max() > spots.sum() * 2 / 3:
                break
            eps, blob = lower, self._heaviest(labels)
        return eps

    def _clusters(self, eps: float, size: int) -> np.ndarray:
        return dbscan(self.coordinates, eps=eps, min_size=size, weights=self.weights, progress=next(self._steps)).labels

    def _heaviest(self, labels: np.ndarray) -> np.ndarray:
        return labels == np.bincount(labels + 1, self.weights, minlength=2)[1:].argmax()

    def _eps_beyond_chance(self, probes: Probes, usual: float) -> float:
        """The distance within which a background of this k-distance holds too few points to make a core point.

        It is read off the background's own neighbours, so it holds along streets and in three dimensions too.
        """
        rows = (probes.radii >= usual / _BAND) & (probes.radii <= usual * _BAND) & (probes.radii > 0)
        if not rows.any():
            return math.inf
        stack = min(probes.weights[rows, 0].mean(), probes.size / 2)
        others = probes.size / stack - 1
        # The mean of a Poisson count that reaches `others` around one of all the places only by rare chance.
        rare = gammaincinv(others, _FALSE_ALARMS / len(self.weights)) / _UNEVENNESS
        allowed = stack * max(rare, others / _MOST_CONTRAST)
        distances, weights = probes.distances[rows, 1:].ravel(), probes.weights[rows, 1:].ravel()
        order = np.argsort(distances, kind="stable")
        last = weights[order].cumsum()[:-1].searchsorted(allowed * rows.sum())
        return round_up(max(distances[order[last]], 1e-150))
