"""Centroid and median linkage (Sokal and Michener 1958; Gower 1967): always merge the two nearest centres.

A merged centre can be nearer to a third than both its parts were, so no pair is safe to merge out of turn. This is the
textbook loop, one merge at a time. It runs in stages, each of which looks only at the pairs within a short reach.
"""

from __future__ import annotations

import heapq
import itertools
import math
from array import array

import numpy as np

from ..base.parallel import pieces
from ..base.places import Places
from ..base.progress import Progress, part, standing_at
from ..base.runs import equal_keys
from ..base.vectors import lengths
from ..spaces.grid import cell_positions
from ..spaces.neighbors import build_tree, nearest
from .edges import Edges, joined
from .scanning import merge_by_scanning

# In more dimensions than this, the three axes of the grid tell too few centres apart.
GRID_DIMENSIONS = 4
# The number of others that the average centre may share its cell with. It bounds a stage's time and memory.
CROWD = 1.5
SAMPLE_STRIDE = 16
# The grid has up to three axes. A step along one moves by this share of the slots: irrational, to spread cells evenly.
STEPS = (0, (math.sqrt(5) - 1) / 2, math.sqrt(2) - 1)


def centroid_merges(places: Places, progress: Progress) -> Edges:
    """A cluster's centre is the mean of its points (UPGMC)."""
    return _merges(places.coordinates, places.weights, progress, by_weight=True)


def median_merges(places: Places, progress: Progress) -> Edges:
    """A cluster's centre is halfway between those of its two parts, whatever their sizes (WPGMC)."""
    return _merges(places.coordinates, places.weights, progress, by_weight=False)


def _merges(centers: np.ndarray, weights: np.ndarray, progress: Progress, *, by_weight: bool) -> Edges:
    if centers.shape[1] > GRID_DIMENSIONS:
        return merge_by_scanning(centers, weights, progress, by_weight=by_weight)
    total, stages = len(centers), []
    places = np.arange(total)
    while len(places) > 1:
        step = part(progress, 1 - len(places) / total, 1)
        waiting = standing_at(step, 0)
        reach, pairs = _near_pairs(centers, waiting)
        waiting(0)
        stage = _Stage(centers, weights, reach, by_weight)
        waiting(0)
        first, second, heights = stage.run(pairs, step)
        stages.append(Edges(places[first], places[second], heights))
        centers, weights, survivors = stage.survivors()
        places = places[survivors]
    return joined(stages)


def _near_pairs(centers: np.ndarray, progress: Progress) -> tuple[float, Edges]:
    """A reach that takes in many pairs but crowds no cell, and all the pairs within it, from the nearest."""
    progress(0)
    tree = build_tree(centers)
    # In the tree's order, no tight clump much larger than the stride escapes the sample.
    sample = centers[tree.indices[:: SAMPLE_STRIDE if len(centers) > 1000 else 1]]
    gaps = nearest(tree, sample, 2, progress=progress)[0][:, 1]
    # However crowded the cells, the reach must take in a pair.
    least = max(1.25 * gaps.min(), 1e-150)
    reach = max(least, 1.25 * np.median(gaps))
    while reach > least and (crowd := _Grid(centers, reach).crowd()) > CROWD:
        progress(0)
        reach = max(least, reach * min(0.8, (CROWD / crowd) ** 0.25))
    first, second = tree.query_pairs(reach * (1 + 1e-12), output_type="ndarray").T
    progress(0)
    heights = lengths(centers.take(first, axis=0) - centers.take(second, axis=0))
    order = np.argsort(first * len(centers) + second)
    return float(reach), Edges(first, second, heights).take(order[heights[order] <= reach]).by_length()


class _Grid:
    """Cells twice as wide as the reach, along the widest axes, hashed into slots. Cells may share a slot."""

    def __init__(self, centers: np.ndarray, reach: float) -> None:
        self.side = 2.001 * float(reach)
        self.slots = 4 * len(centers) + 1
        widest = np.argsort([-np.ptp(column) for column in centers.T], kind="stable")
        self.strides = [(axis, 1 + int(step * self.slots)) for axis, step in zip(widest.tolist(), STEPS)]
        self.slot_of = np.zeros(len(centers), dtype=np.int64)
        for axis, stride in self.strides:
            self.slot_of += (cell_positions(centers[:, axis], self.side) % self.slots).astype(np.int64) * stride
        self.slot_of %= self.slots
        corners = itertools.product(*((0, stride) for _, stride in self.strides))
        self.block = sorted({sum(corner) % self.slots for corner in corners})

    def crowd(self) -> float:
        return np.bincount(self.slot_of)[self.slot_of].mean() - 1

    def linked_lists(self) -> tuple[np.ndarray, np.ndarray]:
        """The first centre in each slot, and the next after each centre. A list ends in -1."""
        slots = equal_keys(self.slot_of, self.slots)
        first, following = np.full(self.slots, -1, dtype=np.int64), np.empty(len(self.slot_of), dtype=np.int64)
        first[self.slot_of[slots.firsts]] = slots.firsts
        following[slots.order] = np.roll(slots.order, -1)
        following[slots.order[slots.starts - 1]] = -1
        return first, following

    def locate(self, center: tuple[float, ...]) -> tuple[int, int]:
        """The slot of a centre, and that of the lowest cell in the block, two cells wide, that holds all in reach."""
        slot = corner = 0
        for axis, stride in self.strides:
            position = center[axis] / self.side
            slot += math.floor(position) * stride
            corner += math.floor(position - 0.5) * stride
        return slot % self.slots, corner % self.slots


class _Stage:
    """Merges one by one, until no two centres are within reach. A merge ends two nodes and starts a new one.

    Steps this small are faster in plain Python than in NumPy.
    """

    def __init__(self, centers: np.ndarray, weights: np.ndarray, reach: float, by_weight: bool) -> None:
        self.reach, self.by_weight = reach, by_weight
        self.grid = _Grid(centers, reach)
        # Packed arrays take a fifth of the memory of lists, and so miss the cache less.
        self.dimensions = centers.shape[1]
        self.centers, self.weights = array("d", centers.tobytes()), array("d", weights.tobytes())
        self.rows = array("q", np.arange(len(centers), dtype=np.int64).tobytes())
        self.is_alive = bytearray([True]) * len(centers)
        self.newest, self.older = (array("q", links.tobytes()) for links in self.grid.linked_lists())
        self.queue: list[tuple[float, int, int]] = []
        self.steps = 0
        self.first, self.second, self.heights = array("q"), array("q"), array("d")

    def run(self, pairs: Edges, progress: Progress) -> Edges:
        """Take the given pairs in order, and between them the queued pairs that have a new node."""
        queue, is_alive = self.queue, self.is_alive
        for rows in pieces(len(pairs.lengths), 16):
            for pair in zip(pairs.lengths[rows].tolist(), pairs.first[rows].tolist(), pairs.second[rows].tolist()):
                if is_alive[pair[1]] and is_alive[pair[2]]:
                    heapq.heappush(queue, pair)
                    self._merge_up_to(pair[0], progress)
        self._merge_up_to(math.inf, progress)
        return Edges(np.array(self.first), np.array(self.second), np.array(self.heights))

    def survivors(self) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The centre, weight and lowest row of each cluster that is left, in the order of those rows."""
        alive = np.flatnonzero(self.is_alive)
        rows = np.array(self.rows)[alive]
        order = np.argsort(rows)
        centers = np.array(self.centers).reshape(-1, self.dimensions)
        return centers[alive[order]], np.array(self.weights)[alive[order]], rows[order]

    def _merge_up_to(self, limit: float, progress: Progress) -> None:
        queue, is_alive = self.queue, self.is_alive
        while queue and queue[0][0] <= limit:
            height, first, second = heapq.heappop(queue)
            if is_alive[first] and is_alive[second]:
                self._merge(first, second, height)
            self.steps += 1
            if self.steps % 1024 == 0:
                progress((len(self.heights) - 1) / len(self.grid.slot_of))

    def _merge(self, first: int, second: int, height: float) -> None:
        centers, weights, rows, d = self.centers, self.weights, self.rows, self.dimensions
        self.first.append(rows[first])
        self.second.append(rows[second])
        self.heights.append(height)
        self.is_alive[first] = self.is_alive[second] = False
        weight = weights[first] + weights[second]
        share = weights[second] / weight if self.by_weight else 0.5
        ends = zip(centers[first * d : first * d + d], centers[second * d : second * d + d])
        self._add_to_grid(tuple([one + share * (other - one) for one, other in ends]))
        weights.append(weight)
        rows.append(min(rows[first], rows[second]))

    def _add_to_grid(self, center: tuple[float, ...]) -> None:
        """Start a node, and queue its pairs with all the nodes within reach."""
        centers, is_alive, newest, older, slots = self.centers, self.is_alive, self.newest, self.older, self.grid.slots
        node, d, reach = len(older), self.dimensions, self.reach
        slot, corner = self.grid.locate(center)
        # Most of the nodes in the block fail a cheap test along one axis.
        least, most = center[0] - 1.01 * reach, center[0] + 1.01 * reach
        for offset in self.grid.block:
            other = newest[(corner + offset) % slots]
            while other >= 0:
                if is_alive[other] and least <= centers[(start := other * d)] <= most:
                    distance = math.dist(center, centers[start : start + d])
                    if distance <= reach:
                        heapq.heappush(self.queue, (distance, other, node))
                other = older[other]
        centers.extend(center)
        is_alive.append(True)
        older.append(newest[slot])
        newest[slot] = node
