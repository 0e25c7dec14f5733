"""Fitting unequal weights within tight limits, which is bin packing: no quick method always finds a way."""

from __future__ import annotations

import bisect
import itertools
from collections.abc import Sequence
from typing import Callable

import numpy as np

from ..base.progress import Progress, part
from .exchange import Zones


def first_count_that_fits(counts: Sequence[int], draft: Callable[[int, Progress], Zones], progress: Progress) -> Zones:
    """The draft for the earliest of `counts` that has no misfit, else for the last. Later counts should be easier.

    The strides double until one fits, and then halve, so that few drafts are made.
    """
    steps = (part(progress, 1 - 0.3**step, 1 - 0.3 ** (step + 1)) for step in itertools.count())
    failed, index = -1, 0
    while (best := draft(counts[index], next(steps))).misfit and index < len(counts) - 1:
        failed, index = index, min(2 * index + 1, len(counts) - 1)
    while not best.misfit and index - failed > 1:
        middle = (failed + index) // 2
        zones = draft(counts[middle], next(steps))
        if zones.misfit:
            failed = middle
        else:
            best, index = zones, middle
    return best


def repacked(zones: Zones, progress: Progress) -> Zones:
    """`zones` if they fit. Otherwise, as a last resort, zones packed with no regard to the map, which may not fit."""
    for step, snug in enumerate((False, True)):
        if zones.misfit:
            labels = _heaviest_first(zones.weights, zones.limits.high, snug, part(progress, step / 2, step / 2 + 0.2))
            zones = zones.relabeled(labels)
            zones.repair(part(progress, step / 2 + 0.2, step / 2 + 0.5))
    return zones


def _heaviest_first(weights: np.ndarray, capacities: np.ndarray, snug: bool, progress: Progress) -> np.ndarray:
    """Put each point in the cluster with most room or, if `snug`, in the fullest that can take it."""
    labels = np.empty(len(weights), dtype=np.intp)
    rooms = sorted(zip(capacities.tolist(), range(len(capacities))))
    for done, point in enumerate(np.argsort(-weights, kind="stable")):
        weight = float(weights[point])
        room, cluster = rooms.pop(min(bisect.bisect_left(rooms, (weight, 0)), len(rooms) - 1) if snug else -1)
        labels[point] = cluster
        bisect.insort(rooms, (room - weight, cluster))
        if done % 10_000 == 0:
            progress(done / len(weights))
    return labels
