"""Cuts a piece of the map in two pieces with given loads."""

from __future__ import annotations

import numpy as np
from scipy.sparse.csgraph import dijkstra

from ..base.progress import Progress
from .areas import Areas
from .moves import Goal

DIRECTIONS = 6
# Two zones are cut anew between each two of this many areas.
MOST_ENDS = 12


def halved(areas: Areas, count: int, rng: np.random.RandomState, progress: Progress) -> np.ndarray:
    """Zones of about equal load, from cutting the map in two, and each part again."""
    labels, made, parts = np.empty(len(areas), dtype=np.intp), 0, [(areas, np.arange(len(areas)), count)]
    while parts:
        progress(made / count)
        own, members, zones = parts.pop()
        if zones == 1:
            labels[members], made = made, made + 1
            continue
        along_axes = own.values @ rng.standard_normal((own.values.shape[1], DIRECTIONS))
        ends = np.argsort(along_axes, axis=0, kind="stable")[[0, -1]]
        sides, misses, cuts = _cuts(own, zones // 2 / zones, ends, own.gaps())
        is_near = sides[np.argmin(cuts * (1 + 10 * misses))]
        wanted = round(zones * own.loads[is_near].sum() / (own.loads.sum() or 1))
        near = int(np.clip(wanted, max(1, zones - (~is_near).sum()), min(zones - 1, is_near.sum())))
        parts += [(own.among(side), members[side], n) for side, n in ((is_near, near), (~is_near, zones - near))]
    return labels


def evened(
    areas: Areas, labels: np.ndarray, goal: Goal, steps: int, rng: np.random.RandomState, progress: Progress
) -> np.ndarray:
    """The labels with the best loads met, while a zone with a wrong load and a neighbour are cut anew in equal halves.

    Where areas are large, or hang on one another, this finds exchanges that no single move leads to.
    """
    best, lowest, labels = labels, np.inf, labels.copy()
    for step in range(steps + 1):
        progress(step / (steps + 1))
        excess = goal.excess(np.bincount(labels, areas.loads))
        if excess.max() < lowest:
            best, lowest = labels.copy(), excess.max()
        if not lowest:
            break
        one, other = labels[areas.first], labels[areas.second]
        # Now and then two right zones take their turn, to make room for a wrong one beside them.
        chances = (one != other) * np.where(excess[one] + excess[other] > 0, 1, 1 / len(excess))
        border = rng.choice(len(chances), p=chances / chances.sum())
        is_in_pair = (labels == one[border]) | (labels == other[border])
        pair = areas.among(is_in_pair)
        ends = rng.permutation(len(pair))[: np.clip(200_000 // len(pair), 3, MOST_ENDS)]
        ends = ends[np.array(np.triu_indices(len(ends), 1))]
        sides, misses, cuts = _cuts(pair, 0.5, ends, rng.uniform(0.2, 1, len(pair.first)))
        half, gaps = pair.loads.sum() / 2, misses * pair.loads.sum()
        wrong = np.maximum(goal.excess(half - gaps), goal.excess(half + gaps))
        chosen = np.lexsort((cuts, wrong))[0]
        if wrong[chosen] <= max(excess[one[border]], excess[other[border]]):
            labels[is_in_pair] = np.where(sides[chosen], one[border], other[border])
    return best


def _cuts(areas: Areas, share: float, ends: np.ndarray, spans: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """For each column of two `ends`: which areas go with the first, how far they miss `share`, and the links cut.

    An area goes with the end that is nearer, after a handicap that makes the loads fit. The shortest way to its own
    end then stays on its side, so both sides are in one piece.
    """
    steps = np.ceil(1000 * spans / (spans.mean() or 1)) + 1  # whole numbers, so that ties are exact
    sources, source = np.unique(ends.ravel(), return_inverse=True)
    distances = dijkstra(areas.with_lengths(steps), directed=False, indices=sources)
    leads = np.subtract(*distances[source.reshape(ends.shape)])
    order = np.argsort(leads, axis=1, kind="stable")
    rising = np.take_along_axis(leads, order, axis=1)
    misses = np.abs(np.cumsum(areas.loads[order], axis=1) / (areas.loads.sum() or 1) - share)[:, :-1]
    misses[rising[:, :-1] == rising[:, 1:]] = np.inf
    sides = leads <= np.take_along_axis(rising, misses.argmin(axis=1)[:, None], axis=1)
    return sides, misses.min(axis=1), (sides[:, areas.first] != sides[:, areas.second]) @ areas.widths
