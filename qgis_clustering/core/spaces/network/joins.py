"""Where lines meet without a shared vertex. Each function returns cuts, as `Segments.through` takes them."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...base.progress import Progress
from ...base.vectors import crosses, dots
from .index import SegmentIndex
from .segments import Segments

Cuts = tuple[np.ndarray, np.ndarray, np.ndarray]


def touches(index: SegmentIndex, vertices: np.ndarray, tolerances: np.ndarray, progress: Progress) -> Iterator[Cuts]:
    """A segment that passes one of the `vertices` within its tolerance is led through it."""
    segments = index.segments
    for found, rows in index.around(segments.vertices[vertices], tolerances.max(), progress):
        vertex = vertices[found]
        foreign = (segments.first[rows] != vertex) & (segments.second[rows] != vertex)
        rows, points = rows[foreign], segments.vertices[vertex[foreign]]
        fractions, gaps = index.feet(points, rows)
        near = gaps <= tolerances[found[foreign]]
        yield rows[near], fractions[near], points[near]


def crossings(index: SegmentIndex, progress: Progress) -> Iterator[Cuts]:
    """Two segments that cross are both led through the crossing: cuts for the one, and then for the other."""
    segments = index.segments
    for marks, other in index.around(index.marks, index.margin, progress):
        one = index.owners[marks]
        one, other = one[one < other], other[one < other]
        first, second = segments.first[other], segments.second[other]
        apart = (segments.first[one] != first) & (segments.second[one] != first) & (segments.second[one] != second)
        one, other = one[apart], other[apart]
        along_one, along_other = _crossing_fractions(segments, one, other), _crossing_fractions(segments, other, one)
        cross = (along_one > 0) & (along_other > 0)
        points = segments.at(one[cross], along_one[cross])
        yield one[cross], along_one[cross], points
        yield other[cross], along_other[cross], points


def _crossing_fractions(segments: Segments, rows: np.ndarray, others: np.ndarray) -> np.ndarray:
    """How far along each segment the line of the other one crosses it; 0 if that is not between its ends."""
    origins, spans = segments.starts[others], segments.spans[others]

    def side(vertices: np.ndarray) -> np.ndarray:
        offsets = segments.vertices[vertices] - origins
        # On the globe, a line is the plane through its ends and the middle of the Earth.
        return crosses(spans, offsets) if spans.shape[1] == 2 else dots(np.cross(spans, offsets), origins)

    start, end = side(segments.first[rows]), side(segments.second[rows])
    return np.divide(start, start - end, out=np.zeros(len(rows)), where=start * end < 0)
