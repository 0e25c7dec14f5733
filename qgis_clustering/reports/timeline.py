"""When each cluster, or each track, has its points."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..i18n import tr
from .page import moment, section
from .plot import PALE, WIDTH, Legend, path, svg, text

_LEFT, _RIGHT, _ROW, _COLUMNS = 130, WIDTH - 50, 18, 193
_HOUR = 3_600_000


def timeline(
    times: np.ndarray, rows: np.ndarray, names: Sequence[str], labels: np.ndarray, legend: Legend, note: str
) -> str:
    """A line for each of `names`. Each point is on the line in `rows`, or on none if that is -1."""
    start, span = float(times.min()), float(np.ptp(times))
    shown = (rows >= 0) & (labels >= 0)
    if not span or not shown.any():
        return ""
    columns = np.minimum((times[shown] - start) / span * _COLUMNS, _COLUMNS - 1).astype(np.int64)
    cells = rows[shown] * _COLUMNS + columns
    counts, colors = np.bincount(cells), np.zeros(cells.max() + 1, np.int64)
    np.maximum.at(colors, cells, labels[shown])
    height, step = _ROW * len(names), (_RIGHT - _LEFT) / _COLUMNS
    marks = [text(_LEFT - 8, _ROW * row + 13, name, "end") for row, name in enumerate(names)]
    for share in np.linspace(0, 1, 5):
        x = _LEFT + share * (_RIGHT - _LEFT)
        words = moment(start + share * span, "D" if span > 200 * _HOUR else "m" if span > _HOUR / 6 else "s")
        marks += [path((x, x), (0, height + 4), PALE), text(x, height + 18, words)]
    for row in range(len(names)):
        own = counts[row * _COLUMNS : (row + 1) * _COLUMNS]
        for column in np.flatnonzero(own):
            bar = 3 + (_ROW - 6) * own[column] / own.max()
            left, top = _LEFT + column * step, _ROW * (row + 1) - 1 - bar
            box = f'x="{left:.0f}" y="{top:.1f}" width="{step:.0f}" height="{bar:.1f}"'
            marks.append(f'<rect {box} fill="{legend.color(colors[row * _COLUMNS + column])}"/>')
    reading = tr(
        "A taller bar has more points than others in its row. Times are in UTC, or as written if they have no zone."
    )
    return section(tr("Timeline"), svg(tr("Timeline"), height + 26, marks), reading, note)
