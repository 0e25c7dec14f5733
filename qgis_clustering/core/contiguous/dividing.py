"""Divides a map into zones with short borders and given loads: roughly in large blocks, then ever more finely."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..base.progress import Progress, nth, nth_of, part
from .areas import Areas
from .halving import evened, halved
from .levels import Level, levels_of, sweeps, top_blocks
from .moves import Goal, anneal

BLOCKS_IN_A_ZONE = 40
# Blocks stay below this share of a zone's load.
HEAVIEST_BLOCK = 0.08
# How many areas all the attempts together may have: once the loads are right, and while they are not.
EFFORT, MOST_EFFORT = 20_000, 100_000
ATTEMPTS, MOST_ATTEMPTS = 6, 10
HEAT = 0.6
# What the spread of the zones costs beside their borders. Few links alone would allow a thin neck between large areas.
SPREAD_COST = 1.0


def divide(areas: Areas, count: int, goal: Goal, rng: np.random.RandomState, progress: Progress) -> np.ndarray:
    """The best of several attempts, which may still miss the loads. A compact zone is one whose values are close."""
    if count in (1, len(areas)):
        return np.arange(len(areas)) % count
    usual = int(np.clip(EFFORT // len(areas), 1, ATTEMPTS))
    attempts: list[tuple] = []
    for number in range(int(np.clip(MOST_EFFORT // len(areas), 2, MOST_ATTEMPTS))):
        step = nth(progress, number, usual)
        levels = _blocks(areas, count, rng, part(step, 0, 0.3))
        blocks = levels[-1].areas
        labels = halved(blocks, count, rng, part(step, 0.3, 0.4))
        if not number:
            spread = areas.within(labels[top_blocks(levels)])
            goal = replace(goal, spread_cost=SPREAD_COST * blocks.cut(labels) / (spread or 1))
        labels = _refined(levels, labels, goal, rng, part(step, 0.4, 0.9))
        if not attempts or min(attempts)[0]:
            labels = _repaired(areas, labels, goal, rng, part(step, 0.9, 1))
        attempts.append((*goal.score(areas, labels), number, labels))
        if len(attempts) >= usual and not min(attempts)[0]:
            break
    return min(attempts)[-1]


def _blocks(areas: Areas, count: int, rng: np.random.RandomState, progress: Progress) -> list[Level]:
    heaviest = HEAVIEST_BLOCK * areas.loads.sum() / count

    def widest_for_their_size(blocks: Areas, borders: np.ndarray) -> np.ndarray:
        one, other = blocks.first, blocks.second
        borders = borders[blocks.loads[one] + blocks.loads[other] <= heaviest]
        costs = (blocks.sizes[one] + blocks.sizes[other]) / blocks.widths * rng.uniform(1, 1.5, len(one))
        return borders[np.argsort(costs[borders])]

    return levels_of(areas, BLOCKS_IN_A_ZONE * count, widest_for_their_size, None, progress)[0]


def _refined(
    levels: list[Level], labels: np.ndarray, goal: Goal, rng: np.random.RandomState, progress: Progress
) -> np.ndarray:
    share = levels[0].areas.loads.sum() / (labels.max() + 1)
    for number, (blocks, block) in enumerate(reversed(levels)):
        slack = blocks.loads.mean() / 2
        rough = replace(goal, least=min(goal.least, share - slack), most=max(goal.most, share + slack))
        heats = np.linspace(HEAT * blocks.widths.mean(), 0, sweeps(blocks, 500_000, 60, 200))
        own_goal = goal if blocks is levels[0].areas else rough
        labels = anneal(blocks, labels, own_goal, heats, rng, nth_of(progress, number, len(levels)))[block]
    return labels


def _repaired(
    areas: Areas, labels: np.ndarray, goal: Goal, rng: np.random.RandomState, progress: Progress
) -> np.ndarray:
    if not goal.score(areas, labels)[0]:
        return labels
    steps = min(sweeps(areas, 5e6, 50, 600), 40 * (labels.max() + 1))
    labels = evened(areas, labels, goal, steps, rng, part(progress, 0, 0.8))
    return anneal(areas, labels, goal, np.linspace(HEAT, 0, 60), rng, part(progress, 0.8, 1))
