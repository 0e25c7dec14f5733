"""The patches of ground that are denser than their rim, and how they join as the level falls (Hartigan 1975).

Places are numbered by falling density. Patch i is place i with all that links to it through places before it, so
the patches are nested, and place i lies on the rim of its own.
"""

from __future__ import annotations

import numpy as np
from scipy.sparse import coo_matrix
from scipy.sparse.csgraph import minimum_spanning_tree

from ..base.graphs import nearest_marked, roots
from ..base.labels import NOISE
from ..base.runs import equal_keys


class Patches:
    """All patches, as a forest of stems. A stem is a run of patches that grow by one place at a time.

    It starts at a peak, or at the saddle where two stems join. Only stems, which are few, are ever looped over.
    """

    def __init__(self, links: np.ndarray) -> None:
        places = np.arange(len(links))
        top = roots(np.minimum(links.min(axis=1), places))
        peaks, hill = np.flatnonzero(top == places), (np.cumsum(top == places) - 1)[top]
        first, second, saddles = _saddles(hill, links, len(peaks))
        self._parent, joins_higher = _join(len(peaks), first, second)
        self._start = np.concatenate((peaks, saddles))
        self._jumps = [self._parent]
        while not np.array_equal(further := self._jumps[-1][self._jumps[-1]], self._jumps[-1]):
            self._jumps.append(further)
        self._stem = self._climb(hill, self._start, places)
        self._order = equal_keys(self._stem, len(self._parent)).order
        self._lengths = np.bincount(self._stem, minlength=len(self._parent))
        self._ends = np.cumsum(self._lengths)
        self._steps = places - np.repeat(self._ends - self._lengths, self._lengths)
        self._stem_sizes = self._lengths + self._of_children(self._lengths)

        self.sizes = self.sums(np.ones(len(places), dtype=np.int64))
        """The number of places in each patch."""
        self.islands = self._jumps[-1][self._stem]
        """A number that the patches share which will all be one in the end."""
        self.island_sizes = self._stem_sizes[self.islands]
        last = nearest_marked(self._parent, joins_higher)
        self.saddles = np.where(joins_higher[last], self._start[self._parent[last]], -1)[self._stem]
        """The place through which each patch will join one with a higher peak, or -1."""

    def sums(self, values: np.ndarray) -> np.ndarray:
        """For each patch, the sum of the values of its places."""
        running = values[self._order]
        # By doubling, as differences of one long running sum would lose small patches beside a vast one.
        rows, step = np.flatnonzero(self._steps), 1
        while len(rows):
            running[rows] += running[rows - step]
            step *= 2
            rows = rows[self._steps[rows] >= step]
        own = np.where(self._lengths > 0, running[self._ends - 1], 0)
        sums = np.empty_like(values)
        sums[self._order] = running + np.repeat(self._of_children(own), self._lengths)
        return sums

    def grown_to(self, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What each patch is when it first has that many places, and what it was before it leapt past them, if it did.

        Its island must have as many.
        """
        below = self._climb(self._stem, self._stem_sizes, sizes - 1)
        stem = np.where(self._stem_sizes[below] < sizes, self._parent[below], below)
        spare = self._stem_sizes[stem] - sizes
        reached = self._before_end(stem, spare)
        return reached, np.where(spare < self._lengths[stem], reached, self._before_end(below, 0))

    def growth(self, patches: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """How these patches, which must not overlap, grow until each meets another of them.

        Returns all that they become, the row of the one that each came from, and the place where each meets, or -1.
        """
        stems, (counts, rows) = self._stem[patches], np.zeros((2, len(self._parent)), dtype=np.int64)
        counts[stems], rows[stems] = 1, np.arange(len(stems))
        counts += self._of_children(counts)
        rows = np.where(counts == 1, rows + self._of_children(rows), NOISE)[self._stem]
        last = self._climb(stems, counts, np.ones(len(stems)))
        grown = np.flatnonzero(np.arange(len(rows)) >= np.append(patches, len(rows))[rows])
        return grown, rows[grown], np.where(self._parent[last] != last, self._start[self._parent[last]], -1)

    def labels(self, patches: np.ndarray) -> np.ndarray:
        """For each place, the row of the patch that holds it. The patches must not overlap."""
        row = np.full(len(self._parent), NOISE)
        row[self._stem[patches]] = np.arange(len(patches))
        labels = row[nearest_marked(self._parent, row != NOISE)][self._stem]
        return np.where(np.arange(len(labels)) <= np.append(patches, -1)[labels], labels, NOISE)

    def _before_end(self, stems: np.ndarray, steps: np.ndarray | int) -> np.ndarray:
        """The patch that many steps before the end of each stem, or else its first."""
        last = self._order.take(self._ends[stems] - 1 - steps, mode="clip")
        return np.where(steps < self._lengths[stems], last, self._start[stems])

    def _climb(self, stems: np.ndarray, values: np.ndarray, limits: np.ndarray) -> np.ndarray:
        """From each stem, the last on the way to the root whose value is within the limit. Values rise on that way."""
        for jump in reversed(self._jumps):
            stems = np.where(values[jump][stems] <= limits, jump[stems], stems)
        return stems

    def _of_children(self, own: np.ndarray) -> np.ndarray:
        """For each stem, the sum over all stems that lead into it."""
        totals = [0] * len(own)
        for stem, (parent, value) in enumerate(zip(self._parent.tolist(), own.tolist())):
            if parent != stem:
                totals[parent] += totals[stem] + value
        return np.array(totals, dtype=own.dtype)


def _saddles(hill: np.ndarray, links: np.ndarray, hills: int) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """The pairs of hills that join as the level falls, in that order, and the place through which each does."""
    one, column = np.nonzero(hill[links] != hill[:, None])
    other = links[one, column]
    low, high = np.minimum(hill[one], hill[other]).astype(np.int64), np.maximum(hill[one], hill[other])
    pairs = equal_keys(low * hills + high, hills**2)
    saddles = pairs.min(np.maximum(one, other)[pairs.order]) if len(one) else one
    graph = coo_matrix((saddles, (low[pairs.firsts], high[pairs.firsts])), shape=(hills, hills))
    forest = minimum_spanning_tree(graph).tocoo()
    order = np.argsort(forest.data, kind="stable")
    return forest.row[order], forest.col[order], forest.data[order].astype(np.intp)


def _join(hills: int, first: np.ndarray, second: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The parent of each stem, and whether its sibling has the higher peak. Hills come first, from the highest."""
    parent, joins_higher = np.arange(hills + len(first)), np.zeros(hills + len(first), dtype=bool)
    leader, stem = list(range(hills)), list(range(hills))

    def highest(hill: int) -> int:
        while leader[hill] != hill:
            leader[hill] = hill = leader[leader[hill]]
        return hill

    for joined, (one, other) in enumerate(zip(first.tolist(), second.tolist()), hills):
        higher, lower = sorted((highest(one), highest(other)))
        parent[stem[higher]] = parent[stem[lower]] = joined
        joins_higher[stem[lower]] = True
        leader[lower], stem[higher] = higher, joined
    return parent, joins_higher
