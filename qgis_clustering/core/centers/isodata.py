"""ISODATA (Ball and Hall 1965), in its cartographic form: limits on the spread along x and y."""

from __future__ import annotations

import itertools
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from ..base.checks import InputError, require_count, require_distance
from ..base.graphs import greedy_matching
from ..base.labels import number_by_size
from ..base.places import distinct_places
from ..base.progress import Progress, nth, part, silent, standing_at
from ..base.seeds import seeded
from ..base.vectors import dots, lengths
from ..spaces.globe import Globe
from ..spaces.neighbors import build_tree, nearest
from .steps import CenterClustering, join_weightless, means, nearest_centers, spread_centers, summary

# A step of the method is given up after this many rounds that raise the highest count of clusters by under 1%.
_PATIENCE = 10


@dataclass(frozen=True, eq=False)
class IsodataClustering(CenterClustering):
    spreads: np.ndarray
    """(k, d): each cluster's standard deviation along each axis. On a globe (k, 2): east and north."""
    unmet: tuple[str, ...]
    """The limits that the result breaks, out of "max_std_x", "max_std_y" and "min_distance"."""


def isodata(
    points: ArrayLike,
    *,
    max_std_x: float,
    max_std_y: float | None = None,
    min_distance: float = 0,
    clusters: int | None = None,
    start_clusters: int = 1,
    seed: int = 0,
    weights: ArrayLike | None = None,
    globe: Globe | None = None,
    progress: Progress = silent,
) -> IsodataClustering:
    """Find as many compact clusters as it takes to keep their standard deviations within limits.

    Each round assigns the points to the nearest centre, merges centres closer than `min_distance`, and splits
    the clusters that are too wide. `max_std_y` is `max_std_x` unless given, and also limits any further axes.
    With `globe`, x is east and y is north at each centre. `seed` matters only for several `start_clusters`.
    A weight of 3 acts as three stacked points, and a point of weight 0 only joins the nearest centre.

    The limits on spread always hold in the end, unless the count reaches `clusters`, which it never passes.
    Merging and reassigning can undo splits without end, so when the rounds stall, first merging stops and then
    reassigning. `unmet` names the limits that gave way. A centre is the mean of its cluster, which is not
    always the nearest centre for a point at the rim.

    There are about log k rounds, each of cost n log k. Memory is linear.
    """
    max_std_y = max_std_x if max_std_y is None else max_std_y
    for name, value in (("max_std_x", max_std_x), ("max_std_y", max_std_y), ("min_distance", min_distance)):
        require_distance(name, value)
    require_count("start_clusters", start_clusters)
    require_count("seed", seed, least=0)
    if clusters is not None:
        require_count("clusters", clusters)
        if start_clusters > clusters:
            raise InputError(f"start_clusters ({start_clusters}) must not be more than clusters ({clusters})")
    places = distinct_places(points, weights)
    limits = np.array([max_std_x] + [max_std_y] * (1 if globe else places.coordinates.shape[1] - 1), dtype=float)
    if not len(places):
        progress(1)
        return IsodataClustering(places.of_points, places.coordinates, np.zeros(0), np.zeros((0, len(limits))), ())

    progress(0.03)
    coordinates, weights = places.weighty()
    order = build_tree(coordinates).indices  # neighbours in a row are assigned twice as fast
    state = _Clusters(coordinates[order], weights[order], globe)
    state.start(start_clusters, seed, part(progress, 0.05, 0.1))
    spreads = _split_and_merge(state, limits, min_distance, clusters or len(order), part(progress, 0.1, 1))

    found = np.empty_like(state.labels)
    found[order] = state.labels
    of_places, distances = join_weightless(places, found, state.centers)
    labels, old_labels = number_by_size(places, of_places)
    too_wide = spreads > limits
    broken = {
        "max_std_x": too_wide[:, 0].any(),
        "max_std_y": too_wide[:, 1:].any(),
        "min_distance": len(_close_pairs(state.centers, min_distance)) > 0,
    }
    unmet = tuple(name for name in broken if broken[name])
    progress(1)
    return IsodataClustering(labels, state.centers[old_labels], distances[places.of_points], spreads[old_labels], unmet)


def _split_and_merge(
    state: _Clusters, limits: np.ndarray, min_distance: float, most: int, progress: Progress
) -> np.ndarray:
    """Run the rounds, and return the final spreads. Splitting alone must end, as each split adds a cluster."""
    highest, stalls = 0, 0 if min_distance else _PATIENCE
    for number in itertools.count():
        step = nth(progress, number, 15)
        merging, reassigning = stalls < _PATIENCE, stalls < 2 * _PATIENCE
        if reassigning:
            state.assign(part(step, 0, 0.5))
        if merging and state.merge(min_distance, standing_at(step, 0.5)):
            state.assign(part(step, 0.5, 0.9))
        state.move_to_means()
        step(0.9)
        offsets, spreads = state.offsets_and_spreads()
        step(1)
        count = len(state.centers)
        wide, axes = _widest(spreads, limits, most - count)
        if not len(wide) and not (merging and len(_close_pairs(state.centers, min_distance))):
            break
        state.split(wide, axes, offsets)
        stalls += count < 1.01 * highest
        highest = max(highest, count)
    return spreads


def _widest(spreads: np.ndarray, limits: np.ndarray, room: int) -> tuple[np.ndarray, np.ndarray]:
    """At most `room` clusters that exceed a limit, widest first, and the offending axis with the larger spread."""
    offending = np.where(spreads > limits, spreads, 0)
    widths = offending.max(axis=1)
    wide = np.flatnonzero(widths)
    wide = wide[np.argsort(-widths[wide], kind="stable")[:room]]
    return wide, offending[wide].argmax(axis=1)


def _close_pairs(centers: np.ndarray, min_distance: float) -> np.ndarray:
    """(pairs, 2): centres with their nearest other one, if closer than `min_distance`. Closest first, none twice."""
    if not min_distance:
        return np.empty((0, 2), dtype=np.intp)
    distances, near = nearest(build_tree(centers), centers, 2, within=min_distance)
    close = np.flatnonzero(distances[:, 1] < min_distance)
    pairs = near[close[np.argsort(distances[close, 1], kind="stable")]]
    return pairs[greedy_matching(len(centers), pairs[:, 0], pairs[:, 1])]


class _Clusters:
    """The centres and the cluster of each place, with the steps that change them."""

    def __init__(self, points: np.ndarray, weights: np.ndarray, globe: Globe | None) -> None:
        self.points, self.weights, self.globe = points, weights, globe
        self.centers, self.labels = points[:1], np.zeros(len(points), dtype=np.intp)

    def start(self, count: int, seed: int, progress: Progress) -> None:
        if count >= len(self.points):
            self.centers = self.points
        elif count > 1:
            coarse = summary(self.points, self.weights, max(500, 4 * count))
            self.centers = spread_centers(*coarse, count, seeded(seed), progress)

    def assign(self, progress: Progress) -> None:
        """Give each place to its nearest centre, and drop the centres that get none."""
        # A place that is less than halfway from its centre to the next one needs no search.
        labels, halfway = self.labels, nearest(build_tree(self.centers), self.centers, 2)[0][:, 1] * 0.4999
        doubts = np.flatnonzero(lengths(self.points - self.centers.take(labels, axis=0)) >= halfway[labels])
        labels[doubts] = nearest_centers(self.points.take(doubts, axis=0), self.centers, progress)[0]
        used = np.bincount(labels, minlength=len(self.centers)) > 0
        self.centers, self.labels = self.centers[used], (np.cumsum(used) - 1)[labels]

    def merge(self, min_distance: float, progress: Progress) -> bool:
        """Merge close centres into their count-weighted means until none is left. Says whether there were any."""
        sizes, before = np.bincount(self.labels, self.weights), len(self.centers)
        merged_into = np.arange(before)
        while len(pairs := _close_pairs(self.centers, min_distance)):
            target = np.arange(len(sizes))
            target[pairs[:, 1]] = pairs[:, 0]
            kept, target = np.unique(target, return_inverse=True)
            self.centers, sizes = means(self.centers, sizes, target, len(kept), self.globe), np.bincount(target, sizes)
            merged_into = target[merged_into]
            progress(0)
        self.labels = merged_into[self.labels]
        return len(self.centers) < before

    def move_to_means(self) -> None:
        self.centers = means(self.points, self.weights, self.labels, int(self.labels.max()) + 1, self.globe)

    def offsets_and_spreads(self) -> tuple[np.ndarray, np.ndarray]:
        """Each place's offset from its cluster's mean along each axis, and each cluster's standard deviations."""
        labels, count = self.labels, len(self.centers)
        positions = (
            self.points if self.globe is None else _east_and_north(self.points, self.centers, labels, self.globe)
        )
        # Measured from a member, equal positions have a spread of exactly 0, and any other spread can be split.
        member = np.empty(count, dtype=np.intp)
        member[labels] = np.arange(len(labels))
        offsets = positions - positions[member].take(labels, axis=0)
        offsets -= means(offsets, self.weights, labels, count).take(labels, axis=0)
        return offsets, np.sqrt(means(offsets**2, self.weights, labels, count))

    def split(self, wide: np.ndarray, axes: np.ndarray, offsets: np.ndarray) -> None:
        """Cut each wide cluster at its mean along its axis. The means of the halves are the new centres."""
        cut = np.full(len(self.centers), -1)
        cut[wide] = np.arange(len(wide))
        rows = np.flatnonzero(cut[self.labels] >= 0)
        cuts = cut[self.labels[rows]]
        beyond = offsets[rows, axes[cuts]] > 0
        self.labels[rows[beyond]] = len(self.centers) + cuts[beyond]
        self.move_to_means()


def _east_and_north(points: np.ndarray, centers: np.ndarray, labels: np.ndarray, globe: Globe) -> np.ndarray:
    """Each point on a map around its centre that keeps directions and distances, so the far side stays far."""
    gaps, axes = points - centers.take(labels, axis=0), globe.axes(centers)
    east, north = (dots(gaps, axes[:, axis].take(labels, axis=0)) for axis in (0, 1))
    east[(east == 0) & (north == 0)] = 1  # any direction leads to the antipodes
    directions = np.column_stack((east, north))
    return directions * (lengths(gaps) / lengths(directions))[:, None]
