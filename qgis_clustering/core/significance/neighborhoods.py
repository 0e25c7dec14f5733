"""The rows with which a local statistic compares each row."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.sparse import coo_matrix, csr_matrix, identity

from ..base.checks import InputError, Phrase
from ..base.parallel import each, each_on_threads
from ..base.places import Places
from ..base.progress import Progress, part
from ..base.runs import equal_rows
from ..spaces.adjacency import Adjacency, linking
from ..spaces.neighbors import build_tree, nearest, query_pieces, ranked_nearest

MOST_LINKS = 30_000_000


@dataclass(frozen=True, eq=False)
class Neighborhoods:
    """Stacked rows share one site, and are always each other's neighbours."""

    links: csr_matrix
    """For each site, the sites of its neighbourhood, itself included."""
    of_rows: np.ndarray
    islands: int = 0
    """The number of sites that had no neighbour, and were given the nearest."""

    def sums(self, values: np.ndarray) -> np.ndarray:
        """Over each row and its neighbours. The values are whole numbers, so the order of the rows cannot matter."""
        of_sites = np.zeros(self.links.shape[0], dtype=np.int64)
        if len(of_sites) == len(values):
            of_sites[self.of_rows] = values
        else:
            np.add.at(of_sites, self.of_rows, values)
        return (self.links @ of_sites)[self.of_rows]

    @cached_property
    def sizes(self) -> np.ndarray:
        return self.sums(np.ones(len(self.of_rows), dtype=np.int64))


def touching(adjacency: Adjacency, points: np.ndarray, of_rows: np.ndarray) -> Neighborhoods:
    """The sites that `adjacency` links, of which `points` has one each."""
    links = adjacency.matrix() + identity(adjacency.rows, dtype=bool, format="csr")
    islands = np.flatnonzero((np.diff(links.indptr) == 1) & (np.bincount(of_rows) == 1))
    if len(islands):
        found = ranked_nearest(build_tree(points), points[islands], 2, equal_rows(points).of_rows())[1]
        others = np.where(found[:, 0] == islands, found[:, 1], found[:, 0])
        links += coo_matrix((np.ones(len(islands), dtype=bool), (islands, others)), shape=links.shape)
    return Neighborhoods(links, of_rows, len(islands))


def within(places: Places, eps: float, progress: Progress) -> Neighborhoods:
    tree, reach = build_tree(places.coordinates), eps * (1 + 1e-9)  # rounding must not cut a grid's equal distances
    sample = places.coordinates[:: len(places) // 1000 + 1]
    if tree.query_ball_point(sample, reach, return_length=True).mean() * len(places) > MOST_LINKS:
        raise InputError(
            Phrase(
                "Over {limit} pairs of places lie within this distance of each other. Choose a smaller EPS.",
                limit=MOST_LINKS,
            )
        )
    pairs = each_on_threads(lambda r: tree.query_pairs(r, output_type="ndarray"), [reach], part(progress, 0, 0.5))[0]
    adjacency = linking(len(places), pairs[:, 0], pairs[:, 1])
    progress(0.7)
    return touching(adjacency, places.coordinates, places.of_points)


def usual_distance(places: Places, neighbors: int, progress: Progress) -> float:
    """The distance within which half of the places have that many others."""
    sample, k = places.coordinates[:: len(places) // 20_000 + 1], min(neighbors + 1, len(places))
    return float(np.median(nearest(build_tree(places.coordinates), sample, k, progress=progress)[0][:, -1]))


def closest(places: Places, neighbors: int, progress: Progress) -> Neighborhoods:
    """The nearest rows. A stack is taken whole, as no part of it is nearer than the rest."""
    tree, counts, k = build_tree(places.coordinates), places.counts, min(neighbors + 1, len(places))
    if k * len(places) > MOST_LINKS:
        raise InputError(
            Phrase(
                "With {count} places, NEIGHBORS can be at most {limit}.",
                count=len(places),
                limit=MOST_LINKS // len(places) - 1,
            )
        )

    def search(rows: slice) -> tuple[np.ndarray, np.ndarray]:
        found = ranked_nearest(tree, places.coordinates[rows], k)[1]
        needed = np.cumsum(counts[found], axis=1) - counts[found] <= neighbors
        return found[needed], needed.sum(axis=1)

    found, sizes = map(np.concatenate, zip(*each(search, query_pieces(tree, len(places), k), progress)))
    shape = (len(places), len(places))
    links = csr_matrix((np.ones(len(found), dtype=bool), found, np.append(0, np.cumsum(sizes))), shape=shape)
    return Neighborhoods(links, places.of_points)
