"""Equal rows of an array, brought together by sorting."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np


@dataclass(frozen=True)
class Groups:
    """Group g holds the rows `order[starts[g]:starts[g + 1]]`."""

    order: np.ndarray
    starts: np.ndarray

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def sizes(self) -> np.ndarray:
        return np.concatenate((self.starts[1:], [len(self.order)])) - self.starts

    @property
    def firsts(self) -> np.ndarray:
        """One row of each group."""
        return self.order[self.starts]

    def of_rows(self) -> np.ndarray:
        """The group of each row."""
        group = np.empty(len(self.order), dtype=np.intp)
        group[self.order] = np.repeat(np.arange(len(self)), self.sizes)
        return group


def equal_values(values: np.ndarray) -> Groups:
    """The groups of equal values, in rising order."""
    order = np.argsort(values)
    return Groups(order, run_starts(values[order]))


def equal_keys(keys: np.ndarray, limit: float) -> Groups:
    """`equal_values` for whole numbers from 0 to below `limit`."""
    bits = len(keys).bit_length()
    if limit * 2**bits > 2**63:
        return equal_values(keys)
    # With its row in its low bits, a key needs only a plain sort, which is several times as fast as an argsort.
    packed = keys.astype(np.int64) << bits
    packed |= np.arange(len(keys))
    packed.sort()
    return Groups(packed & (2**bits - 1), run_starts(packed >> bits))


def equal_rows(rows: np.ndarray) -> Groups:
    """The groups of equal rows, in lexicographic order.

    Several times as fast as `np.unique(axis=0)`: a later column is sorted only where the earlier ones tie.
    """
    groups = equal_values(np.ascontiguousarray(rows[:, 0]))
    order, starts = groups.order, groups.starts
    for column in rows.T[1:]:
        sizes = Groups(order, starts).sizes
        shared = sizes > 1
        if not shared.any():
            break
        tied = ranges(starts[shared], sizes[shared])
        rank = equal_values(column[order[tied]]).of_rows()
        split = equal_values(np.repeat(starts[shared], sizes[shared]) * len(tied) + rank)
        order[tied] = order[tied[split.order]]
        is_start = np.ones(len(order), dtype=bool)
        is_start[tied] = False
        is_start[tied[split.starts]] = True
        starts = np.flatnonzero(is_start)
    return Groups(order, starts)


def run_starts(values: np.ndarray) -> np.ndarray:
    """Where each run of equal values begins."""
    differs = np.ones(len(values), dtype=bool)
    differs[1:] = values[1:] != values[:-1]
    return np.flatnonzero(differs)


def ranges(starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """`range(start, start + size)` for each pair, joined."""
    return np.repeat(starts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())
