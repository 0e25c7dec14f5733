"""The best few of many sites, given what each would save each client. A client uses only its best open site."""

from __future__ import annotations

import numpy as np
from scipy.sparse import csr_matrix

from ..base.progress import Progress, nth, part, silent
from ..base.runs import Runs, ranges

# A gain under this share of what is left to gain is rounding.
_ROUNDING = 1e-10
# The relaxation takes so many steps between two tries to turn its choice into a good one.
_STEPS = 40
_FEWEST_TRIES, _MOST_TRIES = 10, 30
# Entries of the table times tries.
_EFFORT = 15_000_000


class Savings:
    """A sparse table with a row for each site and a column for each client. `ceiling` is the most that can be saved."""

    def __init__(self, table: csr_matrix, ceiling: float) -> None:
        self.table, self.ceiling = table, ceiling
        self._by_client = table.T.tocsr()
        self._clients = np.repeat(np.arange(table.shape[1]), np.diff(self._by_client.indptr))

    def saved(self, sites: np.ndarray) -> float:
        return float(self._best_two(sites)[1].sum())

    def swapped(self, sites: np.ndarray, progress: Progress = silent) -> np.ndarray:
        """Swap open sites for closed ones until no swap gains (Teitz and Bart 1968)."""
        sites, step, gained = sites.copy(), 0, True
        while gained:
            nth(progress, step, 5)(0)
            owners, best, second = self._best_two(sites)
            least, step, gained = _ROUNDING * (self.ceiling - best.sum()) + 1e-14 * self.ceiling, step + 1, False
            for seat, site in self._proposals(len(sites), owners, best, second, least):
                gained |= self._swap(sites, seat, site, owners, best, least)
        return sites

    def _best_two(self, sites: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For each client: its best site, as a seat in `sites` or else one past them; its saving; and the next best."""
        offers = self.table[sites].T.tocsr()
        counts = np.diff(offers.indptr)
        served, runs = counts > 0, Runs(counts[counts > 0])
        owners, best, second = np.full(len(counts), len(sites)), np.zeros(len(counts)), np.zeros(len(counts))
        if len(runs):
            top = runs.argmax(offers.data)
            owners[served], best[served] = offers.indices[top], offers.data[top]
            offers.data[top] = 0
            second[served] = runs.max(offers.data)
        return owners, best, second

    def _proposals(
        self, seats: int, owners: np.ndarray, best: np.ndarray, second: np.ndarray, least: float
    ) -> list[tuple[int, int]]:
        """The best swap for each seat, if it gains, from the gains of all swaps at once (Resende and Werneck 2007)."""
        table, shape = self._by_client, self._by_client.shape
        matter = np.flatnonzero(table.data > np.repeat(second, np.diff(table.indptr)))
        clients, sites, offers = self._clients[matter], table.indices[matter], table.data[matter]
        kept = np.minimum(offers, best[clients])
        gains, losses = np.bincount(sites, offers - kept, shape[1]), np.bincount(owners, best - second, seats + 1)[:-1]
        # What a site wins back from the loss of the seat that it takes.
        members = csr_matrix((np.ones(len(owners)), (owners, np.arange(len(owners)))), shape=(seats + 1, shape[0]))
        back = (members @ csr_matrix((kept - second[clients], sites, matter.searchsorted(table.indptr)), shape=shape))[
            :-1
        ]
        back.data += gains[back.indices]
        counts = np.diff(back.indptr)
        near = Runs(counts[counts > 0]).argmax(back.data) if back.nnz else counts[:0]
        # Or a site far away takes it: the best of each seat's own, for the seats that would be missed least.
        far = np.append(gains.argmax(), back.indices[near[np.argsort(-gains[back.indices[near]], kind="stable")]])[
            :seats
        ]
        idle = np.argsort(losses, kind="stable")[: len(far)]
        seat, site = np.append(np.flatnonzero(counts), idle), np.append(back.indices[near], far)
        profits = np.append(back.data[near], gains[far]) - losses[seat]
        order = np.argsort(-profits, kind="stable")[: np.count_nonzero(profits > least)]
        return list(zip(seat[order].tolist(), site[order].tolist()))

    def _swap(
        self, sites: np.ndarray, seat: int, site: int, owners: np.ndarray, best: np.ndarray, least: float
    ) -> bool:
        """Make the swap if it still gains, and keep `owners` and `best` true."""
        table, seats = self._by_client, np.full(self.table.shape[0], -1)
        seats[sites] = np.arange(len(sites))
        if seats[site] >= 0:
            return False
        seats[sites[seat]], orphans = -1, np.flatnonzero(owners == seat)
        entries = ranges(table.indptr[orphans], table.indptr[orphans + 1] - table.indptr[orphans])
        entries = entries[seats[table.indices[entries]] >= 0]
        entries = entries[np.argsort(table.data[entries], kind="stable")]  # the last write wins
        new_owners, new_best = owners.copy(), best.copy()
        new_owners[orphans], new_best[orphans] = len(sites), 0
        new_owners[self._clients[entries]] = seats[table.indices[entries]]
        new_best[self._clients[entries]] = table.data[entries]
        row = slice(*self.table.indptr[site : site + 2])
        clients, offers = self.table.indices[row], self.table.data[row]
        won = offers > new_best[clients]
        new_owners[clients[won]], new_best[clients[won]] = seat, offers[won]
        if (new_best - best).sum() <= least:
            return False
        sites[seat], owners[:], best[:] = site, new_owners, new_best
        return True

    def searched(self, sites: np.ndarray, progress: Progress) -> np.ndarray:
        """Sites at least as good, and most often the best: swaps, from the choices of a Lagrangian relaxation."""
        sites = self.swapped(sites, part(progress, 0, 0.2))
        saved, relaxation = self.saved(sites), _Relaxation(self.table, len(sites), *self._best_two(sites)[1:])
        tries = int(np.clip(_EFFORT // max(1, self.table.nnz), _FEWEST_TRIES, _MOST_TRIES))
        for attempt in range(tries):
            step = part(progress, 0.2 + 0.7 * attempt / tries, 0.2 + 0.7 * (attempt + 1) / tries)
            relaxation.advance(saved, step)
            if relaxation.bound - saved <= 1e-6 * (self.ceiling - saved):
                break
            likely = np.union1d(np.flatnonzero(relaxation.shares > 0.01), np.append(relaxation.chosen, sites))
            few = Savings(self.table[likely], self.ceiling)
            found = likely[few.swapped(likely.searchsorted(relaxation.chosen))]
            if self.saved(found) > saved:
                sites, saved = found, self.saved(found)
        return self.swapped(sites, part(progress, 0.9, 1))


class _Relaxation:
    """Each client asks a fee, and may then use any number of sites: the best sites are just those that gain most.

    The fees move towards those at which each client uses one, by the volume algorithm (Barahona and Anbil 2000).
    """

    def __init__(self, table: csr_matrix, count: int, best: np.ndarray, second: np.ndarray) -> None:
        self._table, self._count, self._pace = table, count, 0.3
        self._fees = best - (best - second) / 4
        self.bound, self.chosen, self._uses = self._choice(table, self._fees)
        self.shares = np.zeros(table.shape[0])
        """How often each site was chosen of late."""
        # A heavy client, or one in empty country, takes longer steps.
        top = table.max(axis=0).toarray().ravel()
        self._scales = top - second

    def advance(self, saved: float, progress: Progress) -> None:
        floors, table = np.maximum(self._fees - 0.15 * self._scales, 0), self._table
        kept = np.flatnonzero(table.data > floors[table.indices])
        table = csr_matrix((table.data[kept], table.indices[kept], kept.searchsorted(table.indptr)), shape=table.shape)
        for step in range(_STEPS):
            progress(step / _STEPS)
            slopes = np.where((self._fees > 0) | (self._uses > 1), self._uses - 1, 0)
            steepness = (slopes * slopes * self._scales).sum()
            if not steepness:
                return
            fees = np.maximum(
                self._fees + self._pace * (self.bound - saved) / steepness * slopes * self._scales, floors
            )
            bound, self.chosen, uses = self._choice(table, fees)
            self._uses += 0.15 * (uses - self._uses)
            self.shares *= 0.95
            self.shares[self.chosen] += 0.05
            if bound < self.bound:
                self._fees, self.bound, self._pace = fees, bound, min(2, self._pace * 1.1)
            else:
                self._pace *= 0.95

    def _choice(self, table: csr_matrix, fees: np.ndarray) -> tuple[float, np.ndarray, np.ndarray]:
        """A bound on what can be saved, the sites that give it, and how many of them each client uses."""
        margins = table.data - fees.take(table.indices)
        np.maximum(margins, 0, out=margins)
        counts, gains = np.diff(table.indptr), np.zeros(table.shape[0])
        gains[counts > 0] = np.add.reduceat(margins, table.indptr[:-1][counts > 0]) if table.nnz else 0
        chosen = np.argsort(-gains, kind="stable")[: self._count]
        entries = ranges(table.indptr[chosen], counts[chosen])
        uses = np.bincount(table.indices[entries], margins[entries] > 0, len(fees)).astype(np.float64)
        return float(fees.sum() + gains[chosen].sum()), chosen, uses
