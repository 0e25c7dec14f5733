"""When each track was at which site."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ..core.tracks.stops import Stops
from ..i18n import tr
from .page import number, section
from .plot import INK, PALE, WIDTH, Legend, path, svg, text

MOST_TRACKS = 30
_ROW, _BAR, _KEY_ROW, _KEYS_IN_A_ROW = 60, 22, 20, 5
# More columns than pixels, for a screen that is zoomed in.
_COLUMNS = 2 * WIDTH
_DAY = 86_400_000


def timeline(stops: Stops, names: Sequence[str], spans: np.ndarray, legend: Legend, keys: Sequence[str]) -> str:
    """A bar for each of the first tracks, over its own span of time in milliseconds. `keys` name the colours."""
    marks = []
    for track, (start, end) in enumerate(spans):
        top, own = track * _ROW + 18, np.flatnonzero(stops.tracks == track)
        marks += [text(0, top - 5, names[track], "start", halo=True), _box(0, WIDTH, top, _BAR, PALE)]
        if end > start:
            marks += _stops(stops, own, start, end, top, legend) + _ticks(start, end, top + _BAR)
    bottom = len(spans) * _ROW + 8
    for place, (words, site) in enumerate((*zip(keys, range(len(keys))), (tr("Not in a stop"), -1))):
        left, top = place % _KEYS_IN_A_ROW * WIDTH / _KEYS_IN_A_ROW, bottom + place // _KEYS_IN_A_ROW * _KEY_ROW
        color = PALE if site < 0 else legend.color(site)
        marks += [_box(left, left + 12, top, 12, color), text(left + 18, top + 10, words, "start")]
    first = tr("The first {shown} of {count} tracks are shown.").format(shown=len(spans), count=number(len(names)))
    markup = svg(tr("Timeline"), bottom + (len(keys) // _KEYS_IN_A_ROW + 1) * _KEY_ROW, marks)
    note = tr("Each bar runs from the track's first fix to its last. Times are in UTC.")
    return section(tr("Timeline"), markup, note, first if len(names) > len(spans) else "")


def _stops(stops: Stops, own: np.ndarray, start: float, end: float, top: float, legend: Legend) -> list[str]:
    """Each column has the stop that is under way at its middle, so the page stays small however many there are."""
    moments = start + (np.arange(_COLUMNS) + 0.5) / _COLUMNS * (end - start)
    latest = stops.starts[own].searchsorted(moments, "right") - 1
    sites = np.where(
        moments <= np.append(stops.ends[own], -np.inf)[latest], np.append(stops.sites[own], -1)[latest], -1
    )
    edges, width = np.flatnonzero(np.diff(sites, prepend=-2, append=-2)), WIDTH / _COLUMNS
    return [
        _box(left * width, right * width, top, _BAR, legend.color(sites[left]))
        for left, right in zip(edges, edges[1:])
        if sites[left] >= 0
    ]


def _ticks(start: float, end: float, top: float) -> list[str]:
    """At round times, and no more than six."""
    minutes = (1, 2, 5, 10, 30, 60, 120, 360, 720, 1440)
    step = next((60_000 * each for each in minutes if end - start <= 6 * 60_000 * each), 0)
    step = step or _DAY * int(np.ceil((end - start) / _DAY / 6))
    marks = []
    for moment in np.arange(np.ceil(start / step), end / step) * step:
        across = (moment - start) / (end - start) * WIDTH
        words = str(np.datetime64(int(moment), "ms").astype("datetime64[m]" if step < _DAY else "datetime64[D]"))
        marks.append(path((across, across), (top, top + 4), INK))
        marks += [text(across, top + 16, words.replace("T", " "))] if 55 < across < WIDTH - 55 else []
    return marks


def _box(left: float, right: float, top: float, height: float, color: str) -> str:
    return f'<rect x="{left:.1f}" y="{top}" width="{right - left:.1f}" height="{height}" fill="{color}"/>'
