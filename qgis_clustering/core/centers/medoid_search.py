"""The search for medoids: short lists of candidates, first all over the map and then ever nearer to each centre."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import Union

import numpy as np
from scipy.sparse import csr_matrix

from ..base.progress import Progress, nth, part
from ..base.runs import equal_values, ranges, runs_of
from ..base.vectors import lengths
from ..spaces.neighbors import build_tree, nearest
from ..spaces.network.graph import Graph
from ..spaces.straight import StraightLines
from .kmeans import kmeans
from .siting import Savings
from .steps import grid_cells, merged

Space = Union[Graph, StraightLines]

# Up to so many pairs of a candidate and a node, all are tried.
_ALL_PAIRS = 1_500_000
# Past so many clients, in all and for each centre, neighbours act as one.
_MOST_CLIENTS, _CLIENTS_PER_CENTER = 10_000, 15
# A short list has so many candidates in each zone. Each node is searched a few times for each of those.
_LIST_LENGTHS, _LISTS_TIMES_NODES = (6, 32), 450_000
# Each later list is drawn from so many times fewer candidates.
_NARROWING = 4
_MOST_LISTS = 16
_LEAST_GAIN = 2e-4


@dataclass(frozen=True, eq=False)
class _Plan:
    sites: np.ndarray
    """Positions among the candidates."""
    owners: np.ndarray
    """The centre of each node: the sites, then those that exist, and one past them where none can reach."""
    distances: np.ndarray
    total: float


class MedoidSearch:
    """Clients, candidates and existing centres are nodes of the space. The first two are distinct and rising."""

    def __init__(
        self, space: Space, clients: np.ndarray, weights: np.ndarray, candidates: np.ndarray, existing: np.ndarray
    ) -> None:
        self.space, self.clients, self.weights, self.candidates, self.existing = (
            space,
            clients,
            weights,
            candidates,
            existing,
        )
        self._tree = build_tree(space.coordinates[candidates])
        self._penalty = self._width()
        self._ceilings = np.full(len(space), self._penalty)
        """The most that each node can cost: the way from an existing centre, or the penalty for being out of reach."""
        if len(existing):
            np.minimum(self._ceilings, space.nearest(existing)[1], out=self._ceilings)

    def best_sites(self, count: int, seed: int, progress: Progress) -> np.ndarray:
        """The nodes of `count` of the candidates, of which there must be more."""
        progress(0)
        clients, weights = self._summary(max(_MOST_CLIENTS, _CLIENTS_PER_CENTER * count))
        plan = self._plan(self._start(clients, weights, count, seed, part(progress, 0, 0.1)))
        if len(self.candidates) * (len(self.space) if isinstance(self.space, Graph) else len(clients)) <= _ALL_PAIRS:
            if len(self.candidates) * len(self.clients) <= _ALL_PAIRS:
                clients, weights = self.clients, self.weights
            everywhere = np.full(len(self.candidates), math.inf)
            savings = self._savings(
                self.candidates, everywhere, clients, weights, self._ceilings[clients], part(progress, 0.1, 0.3)
            )
            return self.candidates[savings.searched(plan.sites, part(progress, 0.3, 1))]

        # Where searches are cheap, lists are longer.
        length = int(np.clip(_LISTS_TIMES_NODES / len(self.space), *_LIST_LENGTHS))
        pool, narrow = math.inf, len(self.candidates) / count
        for number in range(_MOST_LISTS):
            step, listed = nth(part(progress, 0.1, 1), number, 2), self._short_list(plan, pool, length)
            radii, ceilings = self._limits(plan, self.candidates[listed], clients)
            savings = self._savings(self.candidates[listed], radii, clients, weights, ceilings, part(step, 0, 0.4))
            improve = savings.searched if pool == math.inf else savings.swapped
            found = self._plan(listed[improve(listed.searchsorted(plan.sites), part(step, 0.4, 1))])
            gain, plan = plan.total - found.total, min(plan, found, key=lambda plan: plan.total)
            if gain <= _LEAST_GAIN * plan.total and (pool <= length or number > 2):
                break
            pool = narrow = max(narrow / _NARROWING, length)
        return self.candidates[plan.sites]

    def _width(self) -> float:
        """At least the way between any two clients, where the streets are open both ways and all in one piece."""
        spots = self.space.coordinates[self.clients]
        hubs = self.candidates[nearest(self._tree, spots[:: len(spots) // 3 + 1], 1)[1][:, 0]]
        ways = np.array([self.space.nearest(hub[None])[1][np.append(self.clients, self.candidates)] for hub in hubs])
        return 2 * float(ways.max(where=np.isfinite(ways), initial=0)) or 1.0

    def _summary(self, size: int) -> tuple[np.ndarray, np.ndarray]:
        """About `size` of the clients, each with the weight of the cell of a grid in whose middle it is."""
        spots = self.space.coordinates[self.clients]
        if (cells := grid_cells(spots, size)) is None:
            return self.clients, self.weights
        middles, weights = merged(spots, self.weights, cells)
        groups = equal_values(cells)
        order = np.argsort(cells, kind="stable")
        return self.clients[order[groups.argmax(-lengths(spots - middles[cells])[order])]], weights

    def _start(self, clients: np.ndarray, weights: np.ndarray, count: int, seed: int, progress: Progress) -> np.ndarray:
        """The candidates nearest to the centres of k-means, and any others to make up the number."""
        spots, loads = self.space.coordinates[clients], weights * self._ceilings[clients] / self._penalty
        centers = kmeans(spots, clusters=count, restarts=1, seed=seed, weights=loads, progress=progress).centers
        sites = np.unique(nearest(self._tree, centers, 1)[1])
        rest = np.delete(np.arange(len(self.candidates)), sites)
        return np.append(
            sites, rest[np.arange(count - len(sites), dtype=np.int64) * len(rest) // max(1, count - len(sites))]
        )

    def _plan(self, sites: np.ndarray) -> _Plan:
        owners, distances = self.space.nearest(np.append(self.candidates[sites], self.existing))
        total = float((self.weights * np.minimum(distances[self.clients], self._penalty)).sum())
        return _Plan(sites, np.where(owners < 0, len(sites) + len(self.existing), owners), distances, total)

    def _short_list(self, plan: _Plan, pool: float, length: int) -> np.ndarray:
        """The sites, and in each zone `length` candidates, evenly spread among the `pool` nearest to its centre."""
        zones = plan.owners[self.candidates]
        if pool < math.inf:
            order, rank = np.lexsort((plan.distances[self.candidates], zones)), np.empty_like(zones)
            sizes = runs_of(zones[order]).sizes
            rank[order] = ranges(np.zeros_like(sizes), sizes)
            is_pooled = (rank < pool) & (zones < len(plan.sites))
        else:  # the best sites are nearly always junctions, where enough of the candidates are
            is_pooled = self.space.are_junctions(self.candidates)
            is_pooled |= (np.bincount(zones, is_pooled) < length / 4)[zones]
        pooled = self._tree.indices[is_pooled[self._tree.indices]]
        pooled = pooled[np.argsort(zones[pooled], kind="stable")]
        runs = runs_of(zones[pooled])
        picks = runs.starts[:, None] + ((np.arange(length) + 0.5) / length * runs.sizes[:, None]).astype(np.intp)
        return np.union1d(pooled[picks], plan.sites)

    def _limits(self, plan: _Plan, listed: np.ndarray, clients: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far each listed node looks for clients, and what a client costs that none of the open ones sees."""
        spans = np.zeros(len(plan.sites) + len(self.existing) + 1)
        np.maximum.at(spans, plan.owners[clients], plan.distances[clients])
        spans = np.maximum(spans, np.median(spans[:-1]))
        own = spans[plan.owners[listed]]
        radii = own + np.maximum(plan.distances[listed], own / 2)
        return radii, np.minimum(self._ceilings[clients], 3 * spans[plan.owners[clients]])

    def _savings(
        self,
        sites: np.ndarray,
        radii: np.ndarray,
        clients: np.ndarray,
        weights: np.ndarray,
        ceilings: np.ndarray,
        progress: Progress,
    ) -> Savings:
        found = []
        for site, client, ways in self.space.pairs(sites, radii, clients, progress):
            saves = ways < ceilings[client]
            site, client = site[saves].astype(np.int32), client[saves].astype(np.int32)
            found.append((site, client, weights[client] * (ceilings[client] - ways[saves])))
        site, client, saved = map(np.concatenate, zip(*found))
        return Savings(
            csr_matrix((saved, (site, client)), shape=(len(sites), len(clients))), float((weights * ceilings).sum())
        )
