"""The straight parts of lines, in an order that owes nothing to that of the lines."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ...base.places import distinct_places
from ...base.runs import equal_keys, equal_rows
from ...base.vectors import lengths


@dataclass(frozen=True, eq=False)
class Segments:
    vertices: np.ndarray
    """(m, d): distinct, and in lexicographic order."""
    first: np.ndarray
    second: np.ndarray
    paces: np.ndarray
    """(n, 2): the cost of a unit of length from `first` to `second`, and back. Infinite against a one-way street."""

    def __len__(self) -> int:
        return len(self.first)

    @cached_property
    def starts(self) -> np.ndarray:
        return self.vertices.take(self.first, axis=0)

    @cached_property
    def spans(self) -> np.ndarray:
        return self.vertices.take(self.second, axis=0) - self.starts

    @cached_property
    def lengths(self) -> np.ndarray:
        return lengths(self.spans)

    def at(self, rows: np.ndarray, fractions: np.ndarray) -> np.ndarray:
        """The points that lie so far along those segments."""
        return self.starts.take(rows, axis=0) + self.spans.take(rows, axis=0) * fractions[:, None]

    def through(self, rows: np.ndarray, fractions: np.ndarray, points: np.ndarray) -> Segments:
        """The segments, with those of `rows` led through `points`, so far along them; at 0 or 1, drawn out to them."""
        places = distinct_places(np.vstack((self.vertices, points)))
        old, new = np.split(places.of_points, [len(self.vertices)])
        own = np.arange(len(self))
        rows, stops = np.concatenate((rows, own, own)), np.concatenate((new, old[self.first], old[self.second]))
        fractions = np.select((fractions == 0, fractions == 1), (-1, 2), fractions)
        order = equal_rows(np.column_stack((rows, np.append(fractions, np.repeat((0, 1), len(self))), stops))).firsts
        rows, stops = rows[order], stops[order]
        steps = np.flatnonzero(rows[1:] == rows[:-1])
        return tidy_segments(places.coordinates, stops[steps], stops[steps + 1], self.paces[rows[steps]])


def tidy_segments(vertices: np.ndarray, first: np.ndarray, second: np.ndarray, paces: np.ndarray) -> Segments:
    """Drop those of no length, and make one of those that repeat, with the quickest pace each way."""
    kept = first != second
    first, second, paces = first[kept], second[kept], paces[kept]
    paces = np.where((first < second)[:, None], paces, paces[:, ::-1])
    first, second = np.minimum(first, second), np.maximum(first, second)
    same = equal_keys(first.astype(np.int64) * len(vertices) + second, len(vertices) ** 2)
    return Segments(vertices, first[same.firsts], second[same.firsts], same.min(paces.take(same.order, axis=0)))
