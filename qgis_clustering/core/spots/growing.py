"""From hot patches to spots: where each starts, and how far it reaches."""

from __future__ import annotations

import numpy as np

from ..base.labels import NOISE
from ..base.progress import Progress
from ..base.runs import equal_keys
from .contrast import CONTRAST, Contrast

# A spot's heart is at most this many times as dense as its rim. A bell-shaped spot then keeps 85% of its events.
SPREAD = 5
# The fewest places in a heart, so that it is not just the tallest stack.
HEART = 8


def grow_spots(contrast: Contrast, significance: float, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
    """The patch of each spot, and the least p-value within it.

    A spot starts from a core: a hot patch that holds no other. So a hot centre is preferred to the town around it.
    """
    p_values = contrast.p_values()
    is_hot = p_values <= significance
    cores = np.flatnonzero(is_hot & (contrast.patches.sums(is_hot.astype(np.int64)) == 1))
    if not len(cores):
        return cores, p_values[cores]
    growth = _Growth(contrast, cores)
    # Beside empty country a whole town would be a spot. There it keeps to the ground that is hot for the layer too.
    others = contrast.rim[contrast.patches.labels(growth.down_to(growth.floors(0))) == NOISE]
    usual = np.median(others) if len(others) else 0
    floors = growth.floors(usual)
    while (is_absorbed := growth.absorbed(floors)).any():
        progress(0.5)
        cores = cores[~is_absorbed]
        growth = _Growth(contrast, cores)
        floors = np.minimum(floors[~is_absorbed], growth.floors(usual))  # so that it does take in the other
    chosen = growth.down_to(floors)
    return chosen, growth.least(p_values, chosen)


class _Growth:
    """The patches that each core can become: until it meets another, or melts into its surroundings."""

    def __init__(self, contrast: Contrast, cores: np.ndarray) -> None:
        self._contrast, self._cores = contrast, cores
        grown, spot, self._meetings = contrast.patches.growth(cores)
        self._spots = equal_keys(spot, len(cores))
        self._grown = grown = grown[self._spots.order]
        never = len(contrast.rim)
        ends = self._spots.min(np.where(contrast.density[grown] < CONTRAST * contrast.around[grown], grown, never))
        self._meetings[ends < never] = -1
        self._is_open = grown < self._spots.spread(ends)
        # The heart is both large and dense: all of an even street or block, and half of a bell.
        strength = np.log(contrast.units[grown]) + 2 * np.log(contrast.density[grown])
        can_be_heart = self._is_open & (contrast.patches.sizes[grown] >= HEART)
        self._hearts = grown[self._spots.argmax(np.where(can_be_heart, strength, -np.inf))]

    def floors(self, usual: float) -> np.ndarray:
        """The least density of each spot's rim, given the `usual` density of the layer."""
        hearts, thinness = self._contrast.density[self._hearts], self._contrast.thinness(self._hearts)
        return np.maximum(hearts / SPREAD**thinness, np.minimum(CONTRAST * usual, hearts / CONTRAST**thinness))

    def absorbed(self, floors: np.ndarray) -> np.ndarray:
        """Whether each spot meets one with a higher floor, on ground that could be the rim of both."""
        order = np.argsort(-floors, kind="stable")
        _, firsts, meeting = np.unique(self._meetings[order], return_index=True, return_inverse=True)
        highest = order[firsts[meeting]][np.argsort(order)]
        is_lower = (self._meetings >= 0) & (highest != np.arange(len(floors)))
        return is_lower & self._can_end(self._meetings, floors[highest])

    def down_to(self, floors: np.ndarray) -> np.ndarray:
        """The largest patch of each spot whose rim is hot, and no thinner than its floor."""
        fits = self._is_open & self._can_end(self._grown, self._spots.spread(floors))
        return np.maximum(self._cores, self._spots.max(np.where(fits, self._grown, 0)))

    def least(self, values: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        """For each spot, the least value from its core to its chosen patch."""
        return self._spots.min(np.where(self._grown <= self._spots.spread(chosen), values[self._grown], np.inf))

    def _can_end(self, patches: np.ndarray, floors: np.ndarray) -> np.ndarray:
        return self._contrast.has_hot_rim[patches] & (self._contrast.rim[patches] >= floors)
