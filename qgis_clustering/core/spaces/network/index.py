"""Finds the segments near a point, by a k-d tree of marks set along them."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...base.parallel import each, each_on_threads, pieces
from ...base.progress import Progress, silent
from ...base.runs import ranges
from ...base.vectors import dots, lengths
from ..neighbors import build_tree, nearest
from .segments import Segments


class SegmentIndex:
    def __init__(self, segments: Segments, rows: np.ndarray, progress: Progress = silent) -> None:
        """Only the segments of `rows` are found. There must be at least one."""
        self.segments, sizes = segments, segments.lengths[rows]
        spacing = 1.25 * float(sizes.mean())
        counts = np.maximum(np.ceil(sizes / spacing), 1).astype(np.intp)
        self.margin = 0.501 * spacing
        """Every part of a segment lies within this of one of its marks."""
        self.owners = np.repeat(rows, counts)
        self.marks = segments.at(self.owners, (ranges(np.zeros_like(counts), counts) + 0.5) / np.repeat(counts, counts))
        self._tree = each_on_threads(build_tree, [self.marks], progress)[0]

    def feet(self, points: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How far along its segment each point's nearest spot is, from 0 to 1, and how far the point is from it."""
        offsets, spans = points - self.segments.starts.take(rows, axis=0), self.segments.spans.take(rows, axis=0)
        fractions = np.clip(dots(offsets, spans) / np.maximum(dots(spans, spans), 1e-300), 0, 1)
        return fractions, lengths(offsets - spans * fractions[:, None])

    def nearest(self, points: np.ndarray, within: float, progress: Progress = silent) -> np.ndarray:
        """Each point's nearest segment, and of equally near ones the first. -1 if none is `within` reach."""
        batches = pieces(len(points), 8)
        return np.concatenate(each(lambda rows: self._nearest(points[rows], within, 6), batches, progress))

    def _nearest(self, points: np.ndarray, within: float, k: int) -> np.ndarray:
        to_marks, marks = nearest(self._tree, points, k, within=within + self.margin)
        rows = self.owners.take(marks, mode="clip")  # a missing mark stands for the last, which does no harm
        gaps = self.feet(np.repeat(points, k, axis=0), rows.ravel())[1].reshape(-1, k)
        least = gaps.min(axis=1)
        found = np.where(gaps == least[:, None], rows, len(self.segments)).min(axis=1)
        found[least > within] = -1
        # A nearer segment would have a mark within this distance.
        unsure = np.flatnonzero(to_marks[:, -1] <= least + self.margin)
        for batch in pieces(len(unsure), 4 * k) if len(unsure) else ():
            found[unsure[batch]] = self._nearest(points[unsure[batch]], within, 4 * k)
        return found

    def around(self, points: np.ndarray, radius: float, progress: Progress) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """In batches, pairs of a point and a segment: all that are within `radius`, some more, and some twice."""
        for batch in pieces(len(points), 16):
            progress(batch.start / max(1, len(points)))
            pairs = build_tree(points[batch]).sparse_distance_matrix(
                self._tree, radius + self.margin, output_type="ndarray"
            )
            yield pairs["i"] + batch.start, self.owners[pairs["j"]]
