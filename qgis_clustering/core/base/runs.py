"""Runs of consecutive rows, and the equal rows of an array, brought together in runs by sorting."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np


@dataclass(frozen=True, eq=False)
class Runs:
    """Consecutive runs of rows, none empty."""

    sizes: np.ndarray

    def __len__(self) -> int:
        return len(self.sizes)

    @cached_property
    def starts(self) -> np.ndarray:
        return np.cumsum(self.sizes) - self.sizes

    def spread(self, values: np.ndarray) -> np.ndarray:
        """Each run's value, for each of its rows."""
        return np.repeat(values, self.sizes, axis=0)

    def sum(self, values: np.ndarray) -> np.ndarray:
        return np.add.reduceat(values, self.starts)

    def min(self, values: np.ndarray) -> np.ndarray:
        return np.minimum.reduceat(values, self.starts)

    def max(self, values: np.ndarray) -> np.ndarray:
        return np.maximum.reduceat(values, self.starts)

    def argmax(self, values: np.ndarray) -> np.ndarray:
        """The first row of each run that has its largest value."""
        largest = np.flatnonzero(values == self.spread(self.max(values)))
        return largest[largest.searchsorted(self.starts)]

    def rows(self, chosen: np.ndarray) -> np.ndarray:
        """The rows of the chosen runs."""
        return ranges(self.starts[chosen], self.sizes[chosen])


def runs_of(values: np.ndarray) -> Runs:
    """The runs of equal values."""
    return Runs(_sizes(run_starts(values), len(values)))


@dataclass(frozen=True, eq=False)
class Groups(Runs):
    """Runs of reordered rows: group g holds the rows `order[starts[g]:starts[g] + sizes[g]]`."""

    order: np.ndarray

    @property
    def firsts(self) -> np.ndarray:
        """One row of each group."""
        return self.order if len(self) == len(self.order) else self.order[self.starts]

    def of_rows(self) -> np.ndarray:
        """The group of each row."""
        group = np.empty(len(self.order), dtype=np.intp)
        group[self.order] = np.arange(len(self)) if len(self) == len(group) else self.spread(np.arange(len(self)))
        return group


def _sizes(starts: np.ndarray, rows: int) -> np.ndarray:
    return np.concatenate((starts[1:], [rows])) - starts


def equal_values(values: np.ndarray) -> Groups:
    """The groups of equal values, in rising order."""
    order = np.argsort(values)
    return Groups(runs_of(values[order]).sizes, order)


def equal_keys(keys: np.ndarray, limit: float) -> Groups:
    """`equal_values` for whole numbers from 0 to below `limit`."""
    bits = len(keys).bit_length()
    if limit * 2**bits > 2**63:
        return equal_values(keys)
    # With its row in its low bits, a key needs only a plain sort, which is several times as fast as an argsort.
    packed = keys.astype(np.int64)
    packed <<= bits
    packed |= np.arange(len(keys))
    packed.sort()
    order = packed & (2**bits - 1)
    packed >>= bits
    return Groups(runs_of(packed).sizes, order)


def equal_rows(rows: np.ndarray) -> Groups:
    """The groups of equal rows, in lexicographic order.

    Several times as fast as `np.unique(axis=0)`: a later column is sorted only where the earlier ones tie.
    """
    groups = _nearly_equal_values(np.ascontiguousarray(rows[:, 0], dtype=np.float64))
    for column in rows.T:
        order, sizes, shared = groups.order, groups.sizes, groups.sizes > 1
        if not shared.any():
            break
        tied = groups.rows(shared)
        values, runs = column[order[tied]], Runs(sizes[shared])
        if (values == runs.spread(values[runs.starts])).all():
            continue
        rank = equal_values(values).of_rows()
        split = equal_values(np.repeat(groups.starts[shared], sizes[shared]) * len(tied) + rank)
        order[tied] = order[tied[split.order]]
        is_start = np.ones(len(order), dtype=bool)
        is_start[tied] = False
        is_start[tied[split.starts]] = True
        groups = Groups(_sizes(np.flatnonzero(is_start), len(order)), order)
    return groups


def _nearly_equal_values(values: np.ndarray) -> Groups:
    """Groups in rising order that never part equal values, and seldom join others. They take only a plain sort."""
    steps = 2 ** (61 - len(values).bit_length())
    if len(values) < 1000 or not 1e-200 < (span := float(values.max()) - float(values.min())) < 1e200:
        return equal_values(values)
    return equal_keys((values - values.min()) * (steps / span), 2 * steps)


def run_starts(values: np.ndarray) -> np.ndarray:
    """Where each run of equal values begins."""
    differs = np.ones(len(values), dtype=bool)
    differs[1:] = values[1:] != values[:-1]
    return np.flatnonzero(differs)


def first_rows(keys: np.ndarray, count: int) -> np.ndarray:
    """For each key below `count`, the first row that has it, or 0 if none has."""
    rows = np.zeros(count, dtype=np.intp)
    rows[keys[::-1]] = np.arange(len(keys))[::-1]  # the last write wins
    return rows


def ranges(starts: np.ndarray, sizes: np.ndarray) -> np.ndarray:
    """`range(start, start + size)` for each pair, joined."""
    return np.repeat(starts - (np.cumsum(sizes) - sizes), sizes) + np.arange(sizes.sum())


def order_within(groups: np.ndarray, values: np.ndarray) -> np.ndarray:
    """The order by group, then by value."""
    order = np.argsort(values)
    # A stable sort of 16-bit numbers takes linear time.
    narrow = groups.astype(np.uint16) if groups.max(initial=0) < 2**16 else groups
    return order[np.argsort(narrow[order], kind="stable")]
