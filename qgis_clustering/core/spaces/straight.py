"""Straight lines between places, behind the questions that the graph of a network answers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy.spatial.distance import cdist

from ..base.parallel import pieces
from ..base.progress import Progress
from ..base.vectors import lengths
from .globe import Globe
from .neighbors import build_tree, ranked_nearest

_SOURCES_AT_ONCE = 16


@dataclass(frozen=True, eq=False)
class StraightLines:
    """Its nodes are the rows of `coordinates`. On a globe, distances are arcs."""

    coordinates: np.ndarray
    globe: Globe | None = None

    def __len__(self) -> int:
        return len(self.coordinates)

    def are_junctions(self, nodes: np.ndarray) -> np.ndarray:
        return np.ones(len(nodes), dtype=bool)

    def nearest(self, sources: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """For each node, the nearest source (a position in `sources`; of equal ones, the first), and its distance."""
        chords, owners = ranked_nearest(build_tree(self.coordinates[sources]), self.coordinates, 1)
        return owners[:, 0], self._distances(chords[:, 0])

    def pairs(
        self, sources: np.ndarray, radii: np.ndarray, targets: np.ndarray, progress: Progress
    ) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """In batches: a source, a target within its radius (both as positions), and the distance between them."""
        tree, order = build_tree(self.coordinates[targets]), build_tree(self.coordinates[sources]).indices
        for batch in pieces(len(sources), 2**17 // _SOURCES_AT_ONCE):
            progress(batch.start / len(sources))
            rows = order[batch]
            spots = self.coordinates[sources[rows]]
            reach = min((radii[rows] + lengths(spots - spots[0])).max(), 1e150)
            near = np.array(tree.query_ball_point(spots[0], reach), dtype=np.intp)
            table = self._distances(cdist(spots, tree.data[near]))
            one, other = np.nonzero(table <= radii[rows, None])
            yield rows[one], near[other], table[one, other]

    def _distances(self, chords: np.ndarray) -> np.ndarray:
        return chords if self.globe is None else self.globe.arcs(chords)
