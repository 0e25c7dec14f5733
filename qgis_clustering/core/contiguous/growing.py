"""As many regions as can each have a least load: the first step of max-p (Duque, Anselin and Rey 2012)."""

from __future__ import annotations

import heapq
import math

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ..base.progress import Progress, nth_of
from .areas import Areas

# How many areas all the attempts together may have.
EFFORT, MOST_ATTEMPTS = 40_000, 100
# How much a region prefers an area that is hemmed in, against a distance between values whose variance is 1.
SNUGNESS = 8
# Shares of the least load: an area that is heavy enough to start a region, and an overshoot that is good enough.
HEAVY, SPARE = 0.4, 0.02
_FREE, _LEFT_OVER = -1, -2
_AREAS_BETWEEN_REPORTS = 5000


def most_regions(areas: Areas, least: float, rng: np.random.RandomState, progress: Progress) -> np.ndarray:
    """The labels of the attempt with the most regions, and of those the most alike."""
    count, attempts = int(np.clip(EFFORT // len(areas), 1, MOST_ATTEMPTS)), []
    for number in range(count):
        labels = _with_leftovers(areas, _Growth(areas, least, rng, nth_of(progress, number, count)).grow_all())
        attempts.append((labels.max(), areas.between(labels), number, labels))
    return max(attempts)[-1]


class _Growth:
    """Load is wasted where a region overshoots, and in gaps between regions that are too small for another.

    So regions start at heavy areas and then in corners, fill hollows first, and end with an area that just fits.
    """

    def __init__(self, areas: Areas, least: float, rng: np.random.RandomState, progress: Progress) -> None:
        self._areas, self._least, self._progress = areas, least, progress
        self._loads, self._values = areas.loads.tolist(), list(zip(*areas.values.T.tolist()))
        self._degrees = np.diff(areas.matrix.indptr).tolist()
        self._free_around, self._labels, self._taken = self._degrees.copy(), [_FREE] * len(areas), 0
        self._luck = rng.uniform(size=len(areas)).tolist()

    def grow_all(self) -> np.ndarray:
        heavy = np.flatnonzero(self._areas.loads >= HEAVY * self._least).tolist()
        corner = int(np.argmin(np.add(self._degrees, self._luck)))
        starts, made = sorted((-self._loads[area], area) for area in heavy or [corner]), 0
        while starts:
            start = heapq.heappop(starts)[1]
            if self._labels[start] == _FREE:
                is_full, rim = self._grow(start, made)
                made += is_full
                for area in rim:
                    heapq.heappush(starts, (self._free_around[area] + self._luck[area], area))
        return np.array(self._labels)

    def _grow(self, start: int, label: int) -> tuple[bool, set[int]]:
        """Whether the region got its load, and the free areas around it."""
        members, lack, mean = [], self._least, self._values[start]
        queue, rim = [(0.0, start)], {start}
        while lack > 0 and rim:
            area = self._next(queue, rim, lack)
            members.append(area)
            rim.remove(area)
            lack -= self._loads[area]
            mean = tuple([own + (new - own) / len(members) for own, new in zip(mean, self._values[area])])
            for other in self._take(area, label):
                rim.add(other)
                openness = self._free_around[other] / self._degrees[other] + 0.1 * self._luck[other]
                heapq.heappush(queue, (SNUGNESS * openness + math.dist(mean, self._values[other]), other))
        for area in members if lack > 0 else ():
            self._labels[area] = _LEFT_OVER
        return lack <= 0, rim

    def _next(self, queue: list[tuple[float, int]], rim: set[int], lack: float) -> int:
        """The first in the queue that is not too heavy, or else the lightest."""
        while queue:
            area = heapq.heappop(queue)[1]
            if area in rim and self._loads[area] < lack + SPARE * self._least:
                return area
        return min((self._loads[area], area) for area in rim)[1]

    def _take(self, area: int, label: int) -> list[int]:
        """Returns its free neighbours."""
        self._labels[area], self._taken = label, self._taken + 1
        if self._taken % _AREAS_BETWEEN_REPORTS == 0:
            self._progress(self._taken / len(self._labels))
        free = [other for other in self._areas.neighbors(area) if self._labels[other] == _FREE]
        for other in free:
            self._free_around[other] -= 1
        return free


def _with_leftovers(areas: Areas, labels: np.ndarray) -> np.ndarray:
    """Each area that is in no region joins the one that it reaches by the smallest steps between values."""
    if labels.max() < 0:
        return np.zeros_like(labels)
    ways, placed = areas.with_lengths(areas.gaps() + 1e-9), np.flatnonzero(labels >= 0)
    return labels[dijkstra(ways, directed=False, indices=placed, min_only=True, return_predecessors=True)[2]]
