"""Memberships that spread from fixed points by repeated averaging over neighbours: FLAME's second step.

A cluster's membership fades fast with the distance from its source. So a few clusters at a time are averaged,
over a region that grows for as long as any of them matters at its rim, and only the strongest is remembered.
"""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence

import numpy as np
from scipy.sparse import csr_matrix, identity
from scipy.sparse.linalg import splu

from ..base import parallel
from ..base.parallel import each_on_threads, pieces
from ..base.progress import Progress, standing_at
from ..base.runs import ranges, run_starts

# A membership under _FAINT spreads no further. Averaging ends when no membership changes by _STEADY / neighbours.
_FAINT = 3e-3
_STEADY = 6e-4
_STEPS_PER_ROUND = 4
_MOST_LINKS_TO_SOLVE = 2_000_000
_WIDEST_RING_TO_SOLVE = 3000
_THIN_RING = 300


def strongest_memberships(
    neighbors: np.ndarray, shares: np.ndarray, source_of: np.ndarray, teams: Sequence[np.ndarray], progress: Progress
) -> tuple[np.ndarray, np.ndarray, bool]:
    """Each point's strongest cluster and its membership in it, and whether the averaging settled everywhere.

    A point with `source_of` >= 0 belongs wholly to that cluster. Any other has the mean of the memberships of its
    `neighbors` (n, k), weighted by `shares` (k). `teams` divides the sources into lists that are averaged together,
    best those that lie close. Of equal memberships, the lower cluster wins; a point that none reaches gets -1.
    """
    graph = _Graph(neighbors, shares, source_of >= 0)
    labels, memberships = np.full(len(neighbors), -1), np.zeros(len(neighbors))
    waiting = (_Region(graph, team, source_of[team]) for team in teams)
    regions: list[_Region] = []
    done, settled = 0, True
    while regions := regions + list(itertools.islice(waiting, _room(regions))):
        each_on_threads(_Region.advance, regions, standing_at(progress, done / len(teams)))
        for region in (region for region in regions if region.is_over):
            points, clusters, strengths = region.strongest()
            wins = (strengths > memberships[points]) | (strengths == memberships[points]) & (clusters < labels[points])
            labels[points[wins]], memberships[points[wins]] = clusters[wins], strengths[wins]
            done, settled = done + 1, settled and region.is_settled
        regions = [region for region in regions if not region.is_over]
        progress(done / len(teams))
    return labels, memberships, settled


def _room(regions: list[_Region]) -> int:
    """How many more regions to start: enough to keep the cores busy, and none while large ones fill the memory."""
    return 4 * parallel.WORKERS - len(regions) if sum(len(region.points) for region in regions) < parallel.PIECE else 0


class _Graph:
    """Whom each point averages over, and who averages over it."""

    def __init__(self, neighbors: np.ndarray, shares: np.ndarray, is_source: np.ndarray) -> None:
        self.neighbors, self.shares, self.k = neighbors, shares.astype(np.float32), len(shares)
        starts = np.append(0, np.cumsum(~is_source) * len(shares))
        links = neighbors[~is_source].ravel()
        shape = (len(neighbors), len(neighbors))
        self._listeners = csr_matrix((np.ones(len(links), dtype=bool), links, starts), shape).tocsc()

    def listeners(self, points: np.ndarray) -> np.ndarray:
        """The points, other than sources, that have one of `points` as a neighbour; with repeats."""
        starts = self._listeners.indptr
        return self._listeners.indices[ranges(starts[points], starts[points + 1] - starts[points])]

    def averaging(self, neighbor_rows: np.ndarray) -> csr_matrix:
        """The matrix that averages over the given rows."""
        rows, k = neighbor_rows.shape
        return csr_matrix(
            (np.tile(self.shares, rows), neighbor_rows.ravel(), np.arange(rows + 1, dtype=np.int32) * k), (rows, rows)
        )


class _Region:
    """The memberships in a few clusters, a column each, of the points they have reached, a row each.

    Row 0 stands for all other points, and stays 0. The sources come next. `averaged` holds the latest averages,
    and `ahead` the same with momentum added, from which the next are taken.
    """

    def __init__(self, graph: _Graph, sources: np.ndarray, clusters: np.ndarray) -> None:
        self.graph = graph
        self.clusters, columns = np.unique(clusters, return_inverse=True)
        width = len(self.clusters) + -len(self.clusters) % 4  # a quarter faster, as the processor takes four at once
        self.fixed = np.zeros((1 + len(sources), width), dtype=np.float32)
        self.fixed[1 + np.arange(len(sources)), columns] = 1
        self.points, self.row = np.zeros(1, dtype=np.intp), np.zeros(len(graph.neighbors), dtype=np.int32)
        self.ahead = self.averaged = self.fixed[:1]
        self.has_spread, self.widest_ring = np.ones(1, dtype=bool), len(sources)
        self._add(sources)
        self.ahead = self.averaged = self.fixed
        self.inertia = 0.65 * math.sqrt(graph.k)
        self.rounds, self.is_settled, self.is_over = 0, False, False

    def advance(self) -> None:
        """Do one round of work, short enough to cancel after."""
        self.rounds += 1
        is_steady = False
        if self.rounds < 60 + 5 * math.sqrt(self.graph.k):
            self._spread_from(self._rim())
            is_steady = self._average() * self.graph.k < _STEADY
        # Averaging is slow where sources are very far apart.
        elif self._is_quick_to_solve():
            self._double()
            self._solve()
            is_steady = True
        else:
            self.is_over = True
        if is_steady and not len(self._rim()):
            self.is_settled = self.is_over = True

    def strongest(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The points reached, the strongest of these clusters for each, and its membership."""
        columns = self.averaged[1:, : len(self.clusters)].argmax(axis=1)
        strengths = self.averaged[1 + np.arange(len(columns)), columns]
        return self.points[1:], self.clusters[columns], np.minimum(strengths, 1)

    def _is_quick_to_solve(self) -> bool:
        """Whether the region is small and flat. A thin one may be far longer, as its equations stay sparse."""
        most_links = _MOST_LINKS_TO_SOLVE * max(1, _THIN_RING / self.widest_ring)
        return len(self.points) * self.graph.k <= most_links and self.widest_ring <= _WIDEST_RING_TO_SOLVE

    def _rim(self) -> np.ndarray:
        """The rows whose memberships matter, but have yet to spread."""
        rows = np.flatnonzero(~self.has_spread)
        return rows[self.averaged[rows].sum(axis=1) > _FAINT]

    def _average(self) -> float:
        """Average a few times, and return the last change. Momentum saves most steps, and has the same fixed point."""
        matrix, momentum = self._matrix(), np.float32(self.inertia / (self.inertia + 1))
        for _ in range(_STEPS_PER_ROUND):
            given, before = self.ahead, self.averaged
            self.averaged = matrix @ given
            self.averaged[: len(self.fixed)] = self.fixed
            self.ahead = self.averaged - before
            self.ahead *= momentum
            self.ahead += self.averaged
        changes = self.averaged - given
        sizes = np.abs(changes)
        # Memberships that all still rise call for more momentum. If they swing up and down, there is too much.
        rise, motion = changes.sum(), sizes.sum()
        if (largest := float(sizes.max())) > 1:  # with few neighbours, momentum can run away round a loop
            self.ahead = self.averaged = np.clip(self.averaged, 0, 1)
            self.inertia = 0
        elif rise > 0.9 * motion:
            self.inertia += 0.5
        elif abs(rise) < 0.2 * motion:
            self.inertia *= 0.92
        return largest

    def _solve(self) -> None:
        """Go straight to the limit of the averaging, by solving its linear equations."""
        first = len(self.fixed)
        others = self._matrix()[first:].astype(np.float64)
        equations = (identity(others.shape[0]) - others[:, first:]).tocsc()
        factors = splu(equations, permc_spec="MMD_AT_PLUS_A", diag_pivot_thresh=0, options={"SymmetricMode": True})
        self.averaged[first:] = factors.solve(others[:, :first] @ self.fixed)
        self.ahead = self.averaged

    def _double(self) -> None:
        """Add ring after ring, as a solve costs too much to repeat for each."""
        rim = self._rim()
        self.has_spread[rim] = True
        rings, added = [self.points[rim]], 0
        while len(rings[-1]) and added < len(self.points):
            rings.append(self._ring_around(rings[-1]))
            self.row[rings[-1]] = -1  # taken, and numbered below: to add each ring would copy the region each time
            added += len(rings[-1])
        rows = self._add(np.concatenate(rings)[len(rim) :])
        self.has_spread[rows[: added - len(rings[-1])]] = True

    def _spread_from(self, rim: np.ndarray) -> None:
        self.has_spread[rim] = True
        self._add(self._ring_around(self.points[rim]))

    def _ring_around(self, points: np.ndarray) -> np.ndarray:
        """The points outside the region that average over these."""
        listeners = (self.graph.listeners(points[rows]) for rows in pieces(len(points), self.graph.k))
        reached = np.concatenate([found[self.row[found] == 0] for found in listeners])
        reached.sort()
        ring = reached[run_starts(reached)]
        self.widest_ring = max(self.widest_ring, len(ring))
        return ring

    def _add(self, points: np.ndarray) -> np.ndarray:
        self.row[points] = rows = len(self.points) + np.arange(len(points))
        self.points = np.append(self.points, points)
        self.has_spread = np.append(self.has_spread, np.zeros(len(points), dtype=bool))
        zeros = np.zeros((len(points), self.fixed.shape[1]), dtype=np.float32)
        self.ahead, self.averaged = np.concatenate((self.ahead, zeros)), np.concatenate((self.averaged, zeros))
        return rows

    def _matrix(self) -> csr_matrix:
        # In pieces, as the outliers' region may hold nearly all the points.
        neighbor_rows = np.empty((len(self.points), self.graph.k), dtype=np.int32)
        for rows in pieces(*neighbor_rows.shape):
            neighbor_rows[rows] = self.row.take(self.graph.neighbors.take(self.points[rows], axis=0))
        return self.graph.averaging(neighbor_rows)
