"""The way along a network from each of a few centres to each place, as the costs of sharing the places out."""

from __future__ import annotations

import math

import numpy as np
from scipy.spatial.distance import cdist

from ..base.checks import InputError, Phrase
from ..base.parallel import pieces
from ..base.progress import Progress
from ..base.vectors import squared_lengths
from ..spaces.network.graph import Graph
from .costs import ListedCosts

# The centres times the places, which are listed, and times the nodes, which are searched.
MOST_LISTED, MOST_SEARCHED = 40_000_000, 2_000_000_000
# A share of the longest way that changes no total, but still decides a tie.
_TRACE = 1e-7


class Ways:
    """A cost is the way plus `pull` times the square of the straight line.

    Behind a junction all points tie between two centres, and their zones would mingle. So it is never quite 0.
    """

    def __init__(self, graph: Graph, sites: np.ndarray, nodes: np.ndarray, pull: float, progress: Progress) -> None:
        places, place_of = np.unique(nodes, return_inverse=True)
        require_few_centers(graph, len(sites), len(places))
        table = np.empty((len(places), len(sites)))
        for column, site in enumerate(sites.tolist()):
            progress(column / len(sites))
            table[:, column] = graph.distances(site)[places]
        self._spots, self._centers = graph.coordinates[places], graph.coordinates[sites]
        longest = table.max(where=np.isfinite(table), initial=0) or 1
        widest = float((np.ptp(np.vstack((self._spots, self._centers)), axis=0) ** 2).sum()) or 1
        self._pull = max(pull, _TRACE * longest / widest)
        # No chain of moves saves as much as one missing way costs.
        self._missing = (longest + self._pull * widest) * (len(sites) + 1)
        for rows in pieces(*table.shape):
            straight = self._pull * cdist(self._spots[rows], self._centers, "sqeuclidean")
            table[rows] = np.minimum(table[rows] + straight, self._missing)
        self.costs = ListedCosts(place_of, table)

    def of(self, labels: np.ndarray) -> np.ndarray:
        """The way to each point from its own centre."""
        costs = self.costs.paired(labels)
        straight = self._pull * squared_lengths(self._spots[self.costs.places] - self._centers[labels])
        return np.where(costs < self._missing, np.maximum(costs - straight, 0), math.inf)


def require_few_centers(graph: Graph, centers: int, places: int) -> None:
    if centers > (most := min(MOST_LISTED // places, MOST_SEARCHED // len(graph))):
        reason = Phrase(
            "With {places} places on this network, loads can be balanced among at most {most} centres, not {count}. "
            "Work on one part of the area at a time, or without the network.",
            places=places,
            most=most,
            count=centers,
        )
        raise InputError(reason)
