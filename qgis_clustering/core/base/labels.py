"""What every method returns, and how its clusters are numbered."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .places import Places

NOISE = -1


@dataclass(frozen=True, eq=False)
class Clustering:
    labels: np.ndarray
    """The cluster of each point, from 0 by falling size; noise is -1."""

    @property
    def sizes(self) -> np.ndarray:
        """The number of points in each cluster."""
        return np.bincount(self.labels + 1)[1:]


def number_by_size(places: Places, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Turn any labels of places into final labels of points, ranked by number of points and then by lowest place.

    Also returns the old label of each new cluster, with which to reorder values per cluster.
    """
    shifted = labels + 1
    sizes = np.bincount(shifted, places.counts, minlength=1)
    lowest_place = np.full(len(sizes), len(places))
    np.minimum.at(lowest_place, shifted, np.arange(len(places)))
    used = np.flatnonzero(sizes[1:]) + 1
    ranked = used[np.lexsort((lowest_place[used], -sizes[used]))]
    new_label = np.full(len(sizes), NOISE)
    new_label[ranked] = np.arange(len(ranked))
    return new_label[shifted][places.of_points], ranked - 1
