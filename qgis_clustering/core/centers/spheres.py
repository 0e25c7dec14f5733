"""Spheres of one radius that roll to the centre of mass of their points, and take them: FOREL's inner loop."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np

from ..base.checks import LARGEST_COORDINATE
from ..base.labels import NOISE
from ..base.progress import Progress, standing_at
from ..base.seeds import seeded
from ..base.vectors import lengths
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree

# A sphere looks its points up again when it has moved by this share of its radius.
_LEEWAY = 0.15
_LARGEST_BATCH = 20_000
# A sphere takes this many steps only where density rises steadily in one direction.
_LONG_ROLL = 400


@dataclass(frozen=True, eq=False)
class Cover:
    """Spheres in the order in which they took their points."""

    radius: float
    starts: np.ndarray
    """The point from which each sphere set out."""
    centers: np.ndarray
    labels: np.ndarray
    """The sphere that took each point."""


def cover(
    points: np.ndarray, weights: np.ndarray, radius: float, seed: int, globe: Globe | None, progress: Progress
) -> Cover:
    """Roll spheres from random free points until every one of the distinct `points` is taken.

    A batch of spheres rolls at once. One keeps its points only if no later one of the batch came near them, so
    the result is exactly that of rolling those that are kept one after the other. The rest try again.

    Where density rises steadily, every sphere would move the same long way to the top. So after one has, the next
    ones start on its path, from the end backwards.
    """
    free = _FreePoints(points, weights)
    queue = seeded(seed).permutation(len(points))
    starts, centers, labels = [queue[:0]], [points[:0]], np.full(len(points), NOISE)
    batch, count, head = 1, 0, 0
    reach = min(radius, 1e6 * LARGEST_COORDINATE)  # as good as any larger, and its square does not overflow
    while free.count:
        done = 1 - free.count / len(points)
        head, trying = _next_free(queue, head, batch, free.is_free)
        ends, moves = _roll(free, points[trying], reach, globe, standing_at(progress, done))
        sphere, member = free.within(ends, reach)
        kept = np.bincount(sphere[free.last_visitor[member] > free.spheres + sphere], minlength=len(ends)) == 0
        sphere, member = sphere[kept[sphere]], member[kept[sphere]]
        labels[member] = count + (np.cumsum(kept) - 1)[sphere]
        far_travelled = free.spheres + np.flatnonzero(moves > _LONG_ROLL)
        free.take(member, len(ends))
        if len(far_travelled):
            tracks = free.tracks(far_travelled, ends[moves > _LONG_ROLL])
            queue, head = np.concatenate((tracks, queue[head:])), 0
        starts.append(trying[kept])
        centers.append(ends[kept])
        count += kept.sum()
        # Few spheres roll in vain if a batch is little larger than what the last one kept.
        batch = min(int(1.5 * kept.sum()) + 1, _LARGEST_BATCH)
    return Cover(radius, np.concatenate(starts), np.concatenate(centers), labels)


def _next_free(queue: np.ndarray, head: int, count: int, is_free: np.ndarray) -> tuple[int, np.ndarray]:
    """The first `count` free points of `queue[head:]`, and its new head, once taken points are squeezed out."""
    end, found = head, queue[:0]
    while len(found) < count and end < len(queue):
        end = min(len(queue), 2 * end - head + count)
        found = queue[head:end][is_free[queue[head:end]]]
    queue[end - len(found) : end] = found
    return end - len(found), found[:count]


class _FreePoints:
    """The points that no sphere has taken yet."""

    def __init__(self, points: np.ndarray, weights: np.ndarray) -> None:
        self.points, self.weights = points, weights
        self.count, self.is_free = len(points), np.ones(len(points), dtype=bool)
        # Spheres are numbered through all batches: how many have rolled, and the last that came near each point.
        self.spheres, self.last_visitor = 0, np.full(len(points), -1)
        self._index()

    def _index(self) -> None:
        self.indexed = np.flatnonzero(self.is_free)
        self.tree = build_tree(self.points.take(self.indexed, axis=0))
        self.wasted = 0

    def around(self, centers: np.ndarray, reach: float) -> tuple[np.ndarray, np.ndarray]:
        """The centre and the free point of each pair within `reach`, or a rounding error beyond."""
        if self.wasted > 2 * self.tree.n:  # skipping taken points has cost as much as a new tree
            self._index()
        lists = self.tree.query_ball_point(centers, reach * (1 + 1e-9), return_sorted=False)
        sizes = np.fromiter(map(len, lists), np.intp, len(lists))
        near = self.indexed[np.fromiter(itertools.chain.from_iterable(lists), np.intp, sizes.sum())]
        is_free = self.is_free[near]
        self.wasted += len(near) - int(is_free.sum())
        return np.repeat(np.arange(len(centers)), sizes)[is_free], near[is_free]

    def within(self, centers: np.ndarray, radius: float) -> tuple[np.ndarray, np.ndarray]:
        sphere, near = self.around(centers, radius)
        inside = lengths(self.points.take(near, axis=0) - centers.take(sphere, axis=0)) <= radius
        return sphere[inside], near[inside]

    def tracks(self, spheres: np.ndarray, ends: np.ndarray) -> np.ndarray:
        """The free points that one of these spheres was the last to pass, by their distance from where it ended."""
        passed = np.flatnonzero(self.is_free & np.isin(self.last_visitor, spheres))
        distances = lengths(self.points[passed] - ends[spheres.searchsorted(self.last_visitor[passed])])
        return passed[np.argsort(distances, kind="stable")]

    def take(self, members: np.ndarray, spheres: int) -> None:
        self.is_free[members] = False
        self.count -= len(members)
        self.spheres += spheres


def _roll(
    free: _FreePoints, starts: np.ndarray, radius: float, globe: Globe | None, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Move each sphere to the centre of mass of the free points in it, until it stays. Also counts its moves.

    Every real move raises the sum of radius**2 - distance**2 over those points. To stop when that sum does not
    rise is to stop at a stable set, and leaves rounding no way to make a sphere swing for ever or run empty.
    """
    centers, trials = starts.copy(), starts.copy()
    masses, inertias = np.zeros(len(starts)), np.full(len(starts), np.inf)
    is_rolling, moves = np.ones(len(starts), dtype=bool), np.zeros(len(starts), dtype=np.intp)
    while is_rolling.any():
        spheres = np.flatnonzero(is_rolling)
        view = _View(free, spheres, trials[spheres], radius)
        while len(spheres):
            progress(0)
            here = trials[spheres]
            moves[spheres] += 1
            mass, moment, inertia = view.sums(here)
            rises = (mass > 0) & ((mass - masses[spheres]) * radius * radius > inertia - inertias[spheres])
            centers[spheres[rises]], masses[spheres], inertias[spheres] = here[rises], mass, inertia
            moved = here + moment / np.where(rises, mass, np.inf)[:, None]
            is_rolling[spheres] = (moved != here).any(axis=1)
            trials[spheres] = moved if globe is None else globe.onto_surface(moved)
            spheres = spheres[view.narrow(is_rolling[spheres], trials[spheres])]
    return centers, moves


class _View:
    """The free points around some spheres, good while these stay within their leeway of the `anchors`.

    Points deep inside a sphere cannot leave it meanwhile, so they are summed once. Only those at the rim are tested.
    """

    def __init__(self, free: _FreePoints, spheres: np.ndarray, anchors: np.ndarray, radius: float) -> None:
        self.anchors, self.radius = anchors, radius
        sphere, near = free.around(anchors, radius * (1 + _LEEWAY))
        np.maximum.at(free.last_visitor, near, free.spheres + spheres[sphere])
        points, weights = free.points.take(near, axis=0), free.weights[near]
        gaps = points - anchors.take(sphere, axis=0)
        distances = lengths(gaps)
        is_deep = distances < radius * (1 - 1.001 * _LEEWAY)
        self.deep = self._add_up(sphere, gaps, distances, weights * is_deep)
        rim = np.flatnonzero(~is_deep)
        self.sphere, self.points, self.weights = sphere[rim], points.take(rim, axis=0), weights[rim]

    def sums(self, centers: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """For the points within each sphere: their weight, and weighted sums of offsets and of squared distances."""
        gaps = self.points - centers.take(self.sphere, axis=0)
        distances = lengths(gaps)
        sums = self.deep + self._add_up(self.sphere, gaps, distances, self.weights * (distances <= self.radius))
        # The deep points were measured from the anchors.
        shifts, deep_mass, deep_moment = centers - self.anchors, self.deep[:, :1], self.deep[:, 2:]
        inertia = sums[:, 1] + (shifts * (deep_mass * shifts - 2 * deep_moment)).sum(axis=1)
        return sums[:, 0], sums[:, 2:] - deep_mass * shifts, inertia

    def narrow(self, is_rolling: np.ndarray, centers: np.ndarray) -> np.ndarray:
        """Keep only the spheres that roll on within their leeway, and say which these are."""
        kept = is_rolling & (lengths(centers - self.anchors) <= self.radius * _LEEWAY)
        if not kept.all():
            rim = np.flatnonzero(kept[self.sphere])
            self.sphere = (np.cumsum(kept) - 1)[self.sphere[rim]]
            self.points, self.weights = self.points.take(rim, axis=0), self.weights[rim]
            self.anchors, self.deep = self.anchors[kept], self.deep[kept]
        return kept

    def _add_up(self, sphere: np.ndarray, gaps: np.ndarray, distances: np.ndarray, weights: np.ndarray) -> np.ndarray:
        terms = (weights, weights * distances**2, *(weights * column for column in gaps.T))
        return np.column_stack([np.bincount(sphere, term, len(self.anchors)) for term in terms])
