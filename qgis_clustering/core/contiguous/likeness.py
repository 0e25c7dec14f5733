"""Makes regions more alike, by moving blocks of areas and then single ones across their borders."""

from __future__ import annotations

import numpy as np

from ..base.progress import Progress, nth_of, part
from ..trees.cuts import cut_by_count
from ..trees.edges import Edges
from .areas import Areas
from .levels import levels_of, sweeps, top_blocks
from .moves import Goal, anneal
from .ward import ward_merges

# Ward's linkage starts from blocks where there are more areas than this.
MOST_MERGED = 60_000
BLOCKS_IN_A_REGION = 8
# These two are shares of the variance within the regions. If borders cost nothing, regions send thin arms to every
# area that is alike.
LINK_COST, HEAT = 0.16, 0.2
# How many areas all the rounds together may have, and all the sweeps on one level.
EFFORT, SWEEP_EFFORT = 13_000, 100_000
MOST_ROUNDS = 8


def quick_merges(areas: Areas, count: int, progress: Progress) -> tuple[np.ndarray, Edges]:
    """The block of each area, and Ward's merges of the blocks, which are enough for `count` regions."""
    levels = levels_of(areas, max(MOST_MERGED, 8 * count), _most_alike, None, part(progress, 0, 0.5))[0]
    return top_blocks(levels), ward_merges(levels[-1].areas, part(progress, 0.5, 1))


def merged(areas: Areas, labels: np.ndarray, count: int, progress: Progress) -> np.ndarray:
    """Regions joined by Ward's linkage until there are `count`."""
    pieces = areas.joined(labels)
    return cut_by_count(len(pieces), ward_merges(pieces, progress), count)[labels]


def improved(
    areas: Areas, labels: np.ndarray, least: float, rng: np.random.RandomState, progress: Progress
) -> np.ndarray:
    """As many regions as before, each still with the `least` load, that explain no less."""
    variance = areas.within(labels) / areas.sizes.sum()
    goal = Goal(least, 2 * float(areas.loads.sum()), LINK_COST * variance, spread_cost=1, is_strict=True)
    met, rounds = [labels], int(np.clip(EFFORT // len(areas), 1 if len(areas) > MOST_MERGED else 2, MOST_ROUNDS))
    for number in range(rounds):
        step = nth_of(progress, number, rounds)
        start = labels if least or not number % 2 else _regrouped(areas, labels, rng, part(step, 0, 0.2))
        met.append(_round(areas, start, goal, HEAT * variance, rng, part(step, 0.2, 1)))
        labels = min(labels, met[-1], key=lambda one: goal.score(areas, one))
    return min(
        (one for one in met if areas.between(one) >= areas.between(met[0])), key=lambda one: goal.score(areas, one)
    )


def _regrouped(areas: Areas, labels: np.ndarray, rng: np.random.RandomState, progress: Progress) -> np.ndarray:
    """Ward's linkage once more, from a few blocks in each region. Unlike a move, it can drop a region for a new one."""
    count = labels.max() + 1
    levels = levels_of(areas, BLOCKS_IN_A_REGION * count, _most_alike, labels, progress)[0]
    return merged(areas, top_blocks(levels), count, progress)


def _round(
    areas: Areas, labels: np.ndarray, goal: Goal, heat: float, rng: np.random.RandomState, progress: Progress
) -> np.ndarray:
    fewest = BLOCKS_IN_A_REGION * (labels.max() + 1)
    levels, labels = levels_of(areas, fewest, _most_alike, labels, part(progress, 0, 0.3))
    for number, (blocks, block) in enumerate(reversed(levels)):
        heats = np.linspace(heat * blocks.sizes.mean(), 0, sweeps(blocks, SWEEP_EFFORT, 8, 40))
        step = nth_of(part(progress, 0.3, 1), number, len(levels))
        labels = anneal(blocks, labels, goal, np.append(heats, np.zeros(3)), rng, step)[block]
    return labels


def _most_alike(areas: Areas, borders: np.ndarray) -> np.ndarray:
    """The cheaper half, so that an area unlike all around it stays by itself."""
    order = np.argsort(areas.merge_costs()[borders], kind="stable")
    return borders[order[: (len(order) + 1) // 2]]
