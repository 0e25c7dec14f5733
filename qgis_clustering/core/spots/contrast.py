"""Each patch beside its surroundings: how much denser it is, and whether chance explains that."""

from __future__ import annotations

import math

import numpy as np

from ..base.progress import Progress, part
from .islands import spread_out
from .levels import Patches
from .repeats import Evidence
from .surface import NEIGHBORS, Surface

# A patch's surroundings are the places that join it next: twice as many as it has, and this many more.
AROUND = 100
# Hot ground is at least this many times as dense as its surroundings.
CONTRAST = 2
# In a corner of the map, density reads this many times too low.
CORNER = 4


class Contrast:
    """Arrays have a row for each patch. Ground without events, such as the sea, is no part of the surroundings."""

    def __init__(self, surface: Surface, evidence: Evidence, progress: Progress) -> None:
        self._order = order = np.argsort(-surface.density, kind="stable")
        self._rank = np.empty(len(order), dtype=np.int32)
        self._rank[order] = np.arange(len(order))
        progress(0.1)
        self.patches = patches = Patches(self._rank[surface.links[order]])
        progress(0.5)
        self._evidence, units, sizes = evidence, evidence.of_places[order], patches.sizes
        self.rim = surface.density[order]
        self.units, self._area = patches.sums(units), patches.sums(units / self.rim)
        self.density = self.units / self._area
        self._thinness = patches.sums(surface.thinness[order])
        progress(0.8)
        wanted, self._room = 2 * sizes + AROUND, (patches.island_sizes - sizes) // 2
        self._outer, before_leap = patches.grown_to(sizes + np.minimum(wanted, self._room))
        # A leap joins a patch to other ground, which may be vast and of another kind.
        self._nearby = np.where(sizes[before_leap] >= sizes + NEIGHBORS, before_leap, self._outer)
        spread = spread_out(surface.tree, patches.islands[self._rank], evidence.of_places, part(progress, 0.9, 1))
        self._is_remote = (self._room < wanted) & (CORNER * spread[order] < self.density)
        self.around = np.minimum(self.rim[self._outer], np.where(self._is_remote, spread[order], np.inf))
        """The density of the surroundings: the level to which it falls before they have all joined."""
        self.has_hot_rim = self.rim >= CONTRAST * self._allowing_for_edges(self._room)

    def p_values(self) -> np.ndarray:
        """For the whole map, with one test at every place. It is 1 for a patch that lacks contrast or surroundings."""
        sizes, saddles, evidence = self.patches.sizes, self.patches.saddles, self._evidence
        base = self._allowing_for_edges(np.minimum(self._room, len(sizes) - self._outer))
        # Beside a higher peak, a patch has to stand out from the ground between them too.
        base = np.maximum(base, np.where(saddles >= 0, self.rim[saddles], 0))
        # Along a line, twice as many events look four times as dense.
        near, far = (_mean_between(self._thinness, sizes, outer) for outer in (self._nearby, self._outer))
        thinness = np.clip(np.maximum(near, far), 1, 2)
        # A patch takes the shape that suits it best, which is worth about one standard error of the density.
        luck = thinness * math.sqrt(evidence.dispersion / NEIGHBORS)
        log_ratios = np.log(self.density) - np.log(base)
        has_surroundings = self._is_remote | (self._room >= np.maximum(4, sizes / 20))
        is_tested = has_surroundings & (log_ratios - luck >= math.log(CONTRAST))
        # On a line there is no way around a chance gap, so the surroundings read too low as well.
        likelihood = self.units * evidence.log_likelihood(log_ratios / thinness - luck * thinness)
        return np.where(is_tested, np.minimum(len(sizes) * np.exp(-likelihood), 1), 1)

    def thinness(self, patches: np.ndarray) -> np.ndarray:
        """From 1 for a patch that fills its ground, to 2 for one along a line."""
        return np.clip(self._thinness[patches] / self.patches.sizes[patches], 1, 2)

    def expected(self, patches: np.ndarray) -> np.ndarray:
        """The events that these patches would hold at the density halfway through their surroundings."""
        sizes = self.patches.sizes
        halfway = self.patches.grown_to(sizes + np.minimum(np.maximum(sizes, AROUND), self._room))[0]
        level = np.where(self._is_remote, self.around, self.rim[halfway])
        events = self.patches.sums((self._evidence.of_places * self._evidence.events_per_unit)[self._order])
        per_unit = np.maximum(_mean_between(events, self.units, self._nearby), self._evidence.events_per_unit.min())
        return (self._area * level * per_unit)[patches]

    def labels(self, patches: np.ndarray) -> np.ndarray:
        """For each place, in the order of the surface, the row of the patch that holds it."""
        return self.patches.labels(patches)[self._rank]

    def _allowing_for_edges(self, beyond: np.ndarray) -> np.ndarray:
        """`around`, but raised where few places lie `beyond` the surroundings, which may then be the map's edges."""
        return self.around * np.where((4 * beyond < self.patches.sizes) & ~self._is_remote, CORNER, 1)


def _mean_between(sums: np.ndarray, counts: np.ndarray, outer: np.ndarray) -> np.ndarray:
    """The mean over what an outer patch adds to each, or over the patch itself where it adds nothing."""
    added = counts[outer] - counts
    return np.divide(sums[outer] - sums, added, out=sums / counts, where=added > 0)
