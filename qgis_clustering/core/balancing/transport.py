"""The cheapest way to give points to fixed centres whose loads have limits: the transportation problem.

Every centre has a price, and every point is with a centre for which cost plus price is least. Such an
assignment is the cheapest one with its loads. Successive shortest paths (Ahuja, Magnanti and Orlin 1993, ch. 9)
keep that true while they move load from centre to centre, until the limits hold.
"""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, part, silent
from .costs import Costs
from .loads import Limits, even_sample

# Prices start from those of a sample this many times smaller, down to this many points for each centre.
_COARSER = 4
_FEWEST_PER_CENTER = 2
# The most numbers in one table of distances, and in all the remembered costs of moves.
_TABLE_SIZE = 1_000_000
_MEMORY_SIZE = 10_000_000


def transport(
    costs: Costs, weights: np.ndarray, limits: Limits, progress: Progress = silent
) -> tuple[np.ndarray, np.ndarray]:
    """Each point's centre, and the centres' prices.

    With weights of 1 and whole limits this is the exact optimum. Otherwise the optimum splits a few points; each of
    them goes whole to one of its centres, which may break a limit. The points should be in a spatial order, with
    stacked points together, and the limits must allow the total.
    """
    prices = _sample_prices(costs, weights, limits, part(progress, 0, 0.5))
    stacks = np.flatnonzero(np.append(True, costs.starts_stack()))
    market = _Market(costs.take(stacks), np.add.reduceat(weights, stacks), limits, prices, part(progress, 0.5, 0.6))
    market.settle(part(progress, 0.6, 1))
    return market.labels(weights), market.prices[:-1] - market.prices[-1]


def _sample_prices(costs: Costs, weights: np.ndarray, limits: Limits, progress: Progress) -> np.ndarray:
    size = len(weights) // _COARSER
    if size < _FEWEST_PER_CENTER * len(limits):
        return np.zeros(len(limits))
    sample = costs.take(even_sample(weights, size)[0])
    return transport(sample, np.ones(size), limits.in_blocks(weights.sum(), size), progress)[1]


class _Market:
    """A flow from places through the centres to one last node, the sink, which takes a quota from each centre."""

    def __init__(
        self,
        costs: Costs,
        amounts: np.ndarray,
        limits: Limits,
        prices: np.ndarray,
        progress: Progress,
    ) -> None:
        self.costs, self.limits, self.sink = costs, limits, len(limits)
        self.prices = np.append(prices, 0.0)
        self.negligible = amounts.sum() * 1e-13
        owners = costs.cheapest(prices, progress)
        counts = np.bincount(owners, minlength=len(limits))
        self.members = np.split(np.argsort(owners, kind="stable"), np.cumsum(counts)[:-1])
        self.amounts = [amounts[members] for members in self.members]
        loads = np.bincount(owners, amounts, len(limits))
        # Only a full centre may charge, and only one at its minimum may pay.
        self.quotas = np.select(
            (prices > 0, prices < 0), (limits.high, limits.low), loads.clip(limits.low, limits.high)
        )
        self.excess = np.append(loads - self.quotas, self.quotas.sum() - amounts.sum())
        self.moves: dict[int, tuple[np.ndarray, np.ndarray]] = {}

    def settle(self, progress: Progress) -> None:
        """Move load along cheapest paths until no node has too much."""
        total = self.excess.clip(min=0).sum()
        while self.excess.max() > self.negligible and self.excess.min() < -self.negligible:
            progress(max(0, 1 - self.excess.clip(min=0).sum() / total))
            # The sink comes last: a search from it has to visit most centres.
            source = int(self.excess[:-1].argmax()) if self.excess[:-1].max() > self.negligible else self.sink
            self._move_along(self._cheapest_path(source))

    def labels(self, weights: np.ndarray) -> np.ndarray:
        """The centre of each point: with the amounts laid end to end by place, the one that holds its middle."""
        owners = np.repeat(np.arange(self.sink), [len(members) for members in self.members])
        order = np.argsort(np.concatenate(self.members), kind="stable")
        ends = np.cumsum(np.concatenate(self.amounts)[order])
        return owners[order][ends[:-1].searchsorted(np.cumsum(weights) - weights / 2)]

    def _cheapest_path(self, source: int) -> list[int]:
        """Dijkstra's path to the nearest node that lacks load. Prices rise so that to follow it costs nothing."""
        reach = np.full(self.sink + 1, np.inf)
        previous = np.empty(self.sink + 1, dtype=np.intp)
        open_prices = self.prices.copy()  # infinite where the distance is final
        settled: dict[int, float] = {}
        node, distance = source, 0.0
        while self.excess[node] >= -self.negligible:
            settled[node] = distance
            reach[node] = open_prices[node] = np.inf
            through = self._costs_from(node) + open_prices + (distance - self.prices[node])
            previous[through < reach] = node
            np.minimum(reach, through, out=reach)
            node = int(reach.argmin())
            distance = reach[node]
        self.prices[list(settled)] += distance - np.array(list(settled.values()))
        path = [node]
        while path[-1] != source:
            path.append(int(previous[path[-1]]))
        return path[::-1]

    def _costs_from(self, node: int) -> np.ndarray:
        """What it costs, before prices, to move a unit of load from `node` to each other node."""
        if node == self.sink:
            return np.append(np.where(self.quotas - self.limits.low > self.negligible, 0, np.inf), np.inf)
        costs = self._cheapest_moves(node)[0]
        costs[-1] = 0 if self.limits.high[node] - self.quotas[node] > self.negligible else np.inf
        return costs

    def _cheapest_moves(self, center: int) -> tuple[np.ndarray, np.ndarray]:
        """For each other centre, the least that a member of `center` loses by going there, and that member."""
        if center not in self.moves:
            if len(self.moves) * self.sink > _MEMORY_SIZE:
                self.moves.popitem()
            self.moves[center] = np.full(self.sink + 1, np.inf), np.full(self.sink + 1, -1)
            self._consider(center, self.members[center], np.arange(self.sink))
        return self.moves[center]

    def _consider(self, center: int, members: np.ndarray, others: np.ndarray) -> None:
        """Remember the moves of `members` to `others` that beat those remembered."""
        costs, movers = self.moves[center]
        targets, step = np.append(others, center), _TABLE_SIZE // max(1, len(others)) + 1
        for start in range(0, len(members), step):
            table = self.costs.table(targets, members[start : start + step])
            losses = table[:-1] - table[-1]
            best = losses.argmin(axis=1)
            least = losses[np.arange(len(others)), best]
            wins = least < costs[others]
            costs[others[wins]], movers[others[wins]] = least[wins], members[start + best[wins]]

    def _move_along(self, path: list[int]) -> None:
        """Move as much as every step of the path allows."""
        amount = min(self.excess[path[0]], -self.excess[path[-1]])
        moves, quota_changes = [], np.zeros(self.sink)
        for giver, taker in zip(path, path[1:]):
            if taker == self.sink:
                amount, quota_changes[giver] = min(amount, self.limits.high[giver] - self.quotas[giver]), 1
            elif giver == self.sink:
                amount, quota_changes[taker] = min(amount, self.quotas[taker] - self.limits.low[taker]), -1
            else:
                place = self._cheapest_moves(giver)[1][taker]
                amount = min(amount, self.amounts[giver][self.members[giver] == place][0])
                moves.append((giver, taker, place))
        for giver, taker, place in moves:
            self._add(taker, place, amount)
            self._remove(giver, place, amount)
        self.quotas += amount * quota_changes
        self.excess[[path[0], path[-1]]] += -amount, amount

    def _add(self, center: int, place: int, amount: float) -> None:
        held = self.members[center] == place
        if held.any():
            self.amounts[center][held] += amount
            return
        self.members[center] = np.append(self.members[center], place)
        self.amounts[center] = np.append(self.amounts[center], amount)
        if center in self.moves:
            self._consider(center, np.array([place]), np.arange(self.sink))

    def _remove(self, center: int, place: int, amount: float) -> None:
        self.amounts[center][self.members[center] == place] -= amount
        kept = self.amounts[center] > 0
        if kept.all():
            return
        self.members[center], self.amounts[center] = self.members[center][kept], self.amounts[center][kept]
        if center in self.moves:
            costs, movers = self.moves[center]
            lost = np.flatnonzero(movers == place)
            costs[lost] = np.inf
            self._consider(center, self.members[center], lost)
