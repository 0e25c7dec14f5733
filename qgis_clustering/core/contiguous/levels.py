"""Ever larger blocks of areas. A move of a block does what many small moves could only do through a worse map."""

from __future__ import annotations

from typing import Callable, NamedTuple

import numpy as np

from ..base.progress import Progress
from .areas import Areas

# Pairing ends when a round leaves more than this share of the areas.
_STALLED = 0.95


class Level(NamedTuple):
    areas: Areas
    block: np.ndarray
    """Which of them holds each area of the level below."""


def levels_of(
    areas: Areas,
    fewest: int,
    borders_to_cross: Callable[[Areas, np.ndarray], np.ndarray],
    labels: np.ndarray | None,
    progress: Progress,
) -> tuple[list[Level], np.ndarray]:
    """The areas, and then coarser levels down to about `fewest` blocks. Also the labels of the last level.

    No block has two labels. `borders_to_cross` chooses among the borders that are left, and puts the best first.
    """
    levels = [Level(areas, np.arange(len(areas)))]
    labels = np.zeros(len(areas), dtype=np.intp) if labels is None else labels
    while len(areas) > fewest:
        progress(0)
        inner = np.flatnonzero(labels[areas.first] == labels[areas.second])
        block = areas.pairs(borders_to_cross(areas, inner), progress)
        if block.max() + 1 > _STALLED * len(areas):
            break
        areas, below = areas.joined(block), labels
        labels = np.empty(len(areas), dtype=np.intp)
        labels[block] = below
        levels.append(Level(areas, block))
    return levels, labels


def top_blocks(levels: list[Level]) -> np.ndarray:
    """The block of each area on the last level."""
    block = levels[0].block
    for level in levels[1:]:
        block = level.block[block]
    return block


def sweeps(areas: Areas, effort: float, fewest: int, most: int) -> int:
    """A small map gets more sweeps, as they cost less."""
    return int(np.clip(effort / len(areas), fewest, most))
