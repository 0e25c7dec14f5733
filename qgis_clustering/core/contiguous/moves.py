"""Improves zones by moving areas across their borders, and never lets one fall apart.

This is simulated annealing. In each sweep, all the possible moves are priced as arrays, and only those worth
making are then checked and made one by one.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from ..base.progress import Progress, along, standing_at
from ..base.runs import equal_keys
from ..base.vectors import squared_lengths
from .areas import Areas

# An area stays if its zone's way around it is not found within this many steps.
LONGEST_SEARCH = 20
# A zone whose load is wrong pays a fine, which grows until it is right. One that is stuck is let off, to start anew.
FINE_RISE, FINE_FALL, FIRST_FINE, HIGHEST_FINE = 1.25, 0.95, 0.2, 3000
_PROHIBITIVE = 1e30


@dataclass(frozen=True)
class Goal:
    """Every zone's load is from `least` to `most`, and within that rule the cost is low."""

    least: float
    most: float
    link_cost: float
    """Of each link between two zones."""
    spread_cost: float
    """Of the sum of squares within the zones."""
    is_strict: bool = False
    """If so, the loads are right at the start, and no move may make one wrong for a while."""

    def excess(self, load: Any) -> Any:
        """How far a load, or each of an array, is out of bounds."""
        return (self.least - load) * (load < self.least) + (load - self.most) * (load > self.most)

    def score(self, areas: Areas, labels: np.ndarray) -> tuple[float, float]:
        """The lower, the better."""
        cost = self.link_cost * areas.cut(labels) - self.spread_cost * areas.between(labels)
        return float(self.excess(np.bincount(labels, areas.loads)).max()), cost


def anneal(
    areas: Areas, labels: np.ndarray, goal: Goal, heats: np.ndarray, rng: np.random.RandomState, progress: Progress
) -> np.ndarray:
    """The best labels met. There is a sweep for each heat, which is what a move may typically add to the cost."""
    zones = _Zones(areas, labels, goal)
    best, lowest = labels, goal.score(areas, labels)
    for sweep, heat in enumerate(heats):
        waiting = standing_at(progress, sweep / len(heats))
        waiting(0)
        movers, targets, costs = zones.possible_moves()
        if zones.make(movers, targets, heat * rng.standard_exponential(len(costs)) - costs, waiting):
            score = goal.score(areas, zones.labels)
            if score < lowest:
                best, lowest = zones.labels.copy(), score
        if not goal.is_strict:
            zones.adjust_fines()
    return best


class _Zones:
    def __init__(self, areas: Areas, labels: np.ndarray, goal: Goal) -> None:
        self.areas, self.goal, self.labels, self._zone = areas, goal, labels.astype(np.int64), labels.tolist()
        self._neighbors = lru_cache(200_000)(areas.neighbors)
        self._perimeters = np.asarray(areas.matrix.sum(axis=1)).ravel()
        self._typical_load = areas.loads.mean() or 1
        self._first_fine = _PROHIBITIVE if goal.is_strict else FIRST_FINE * self._perimeters.mean() / 6
        self._fines = np.full(labels.max() + 1, self._first_fine)

    def possible_moves(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Each area on a border, a zone that it could join, and what that adds to the cost."""
        areas, labels, count = self.areas, self.labels, len(self._fines)
        borders = np.flatnonzero(labels[areas.first] != labels[areas.second])
        one, other, widths = areas.first[borders], areas.second[borders], np.tile(areas.widths[borders], 2)
        inner, beyond = np.append(one, other), labels[np.append(other, one)]
        moves = equal_keys(inner * count + beyond, len(areas) * count)
        movers, targets = inner[moves.firsts], beyond[moves.firsts]
        at_home = self._perimeters[movers] - np.bincount(inner, widths)[movers]
        (means, sizes), homes = areas.means(labels), labels[movers]
        values, size = areas.values[movers], areas.sizes[movers]
        spread = squared_lengths(values - means[targets]) * size * sizes[targets] / (sizes[targets] + size)
        spread -= squared_lengths(values - means[homes]) * size * sizes[homes] / np.maximum(sizes[homes] - size, 1)
        links = at_home - np.bincount(moves.of_rows(), widths)
        costs = self.goal.link_cost * links + self.goal.spread_cost * spread
        return movers[at_home > 0], targets[at_home > 0], costs[at_home > 0]

    def make(self, movers: np.ndarray, targets: np.ndarray, allowances: np.ndarray, progress: Progress) -> bool:
        """Make each move whose added fines are below its allowance, the best first. Says whether there was one."""
        sums, weights = np.bincount(self.labels, self.areas.loads), self.areas.loads[movers]
        margins = allowances - self._added_fines(sums, self._fines, self.labels[movers], targets, weights)
        hopeful = np.flatnonzero(margins > 0)
        hopeful = hopeful[np.argsort(-margins[hopeful], kind="stable")]
        moves = list(zip(*(column[hopeful].tolist() for column in (movers, targets, weights, allowances))))
        loads, fines, zone = sums.tolist(), self._fines.tolist(), self._zone
        outdated: set[int] = set()
        for area, target, weight, allowance in along(moves, progress):
            if area in outdated or self._added_fines(loads, fines, zone[area], target, weight) >= allowance:
                continue
            if self._can_leave(area):
                loads[zone[area]] -= weight
                loads[target] += weight
                zone[area] = self.labels[area] = target
                outdated.update(self._neighbors(area), (area,))
        return bool(outdated)

    def adjust_fines(self) -> None:
        is_wrong = self.goal.excess(np.bincount(self.labels, self.areas.loads)) > 0
        fines = np.maximum(self._fines * np.where(is_wrong, FINE_RISE, FINE_FALL), self._first_fine)
        self._fines = np.where(fines > HIGHEST_FINE * self._first_fine, self._first_fine, fines)

    def _added_fines(self, loads: Any, fines: Any, home: Any, target: Any, weight: Any) -> Any:
        """For one move, or for arrays of them."""
        here, there, wrong = loads[home], loads[target], self._wrongness
        return fines[home] * (wrong(here - weight) - wrong(here)) + fines[target] * (
            wrong(there + weight) - wrong(there)
        )

    def _wrongness(self, load: Any) -> Any:
        # It grows faster than the excess, so that an excess spreads to the neighbours and on to a zone with room.
        excess = self.goal.excess(load) / self._typical_load
        return excess * (1 + excess**0.5)

    def _can_leave(self, area: int) -> bool:
        """Whether its neighbours in its own zone still reach each other without it."""
        zone, neighbors, home = self._zone, self._neighbors, self._zone[area]
        unreached = {other for other in neighbors(area) if zone[other] == home}
        queue = [min(unreached)]
        seen = {area, *queue}
        for step, current in enumerate(queue):
            for other in neighbors(current):
                if zone[other] == home and other not in seen:
                    seen.add(other)
                    queue.append(other)
            if unreached <= seen:
                return True
            if step == LONGEST_SEARCH:
                break
        return False
