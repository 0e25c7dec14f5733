"""The map, the profiles and the charts of regions and districts. Each returns a section of a page."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape

import numpy as np

from ..i18n import tr
from .page import in_column, section, shortened
from .plot import BLUE, INK, VERMILION, WIDTH, Axis, Legend, Plot, linear_axis, svg, text

_HEIGHT, _MARGIN = 560, 8
_MOST_DOTS = 60
# In standard deviations: where the colour of a profile is at its strongest.
_DEEPEST = 2.5


def zone_map(rings: Sequence[np.ndarray], zones: np.ndarray, anchors: Mapping[int, np.ndarray], legend: Legend) -> str:
    """`zones` has the zone of each ring, and `anchors` the places of the labels."""
    vertices = np.concatenate(rings)
    low, high = vertices.min(axis=0), vertices.max(axis=0)
    per_pixel = ((high - low) / (WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN)).max() or 1
    height = (high - low)[1] / per_pixel + 2 * _MARGIN

    def on_page(places: np.ndarray) -> np.ndarray:
        return (places - (low + high) / 2) / per_pixel * (1, -1) + (WIDTH / 2, height / 2)

    outlines: dict[int, str] = {}
    for ring, zone in zip(rings, zones.tolist()):
        corners = np.round(2 * on_page(ring)) / 2
        corners = corners[(corners != np.roll(corners, 1, axis=0)).any(axis=1)].tolist()
        if len(corners) > 2:
            outlines[zone] = outlines.get(zone, "") + "M" + " ".join(f"{x:g},{y:g}" for x, y in corners) + "Z"
    fills = "".join(f'<path d="{outline}" fill="{legend.color(zone)}"/>' for zone, outline in outlines.items())
    look = f'fill-opacity="0.6" fill-rule="evenodd" stroke="{INK}" stroke-width="0.6" stroke-linejoin="round"'
    places = {zone: on_page(xy) for zone, xy in anchors.items()}
    labels = [text(x, y + 4, legend.name(zone), halo=True) for zone, (x, y) in places.items()]
    return section(tr("Map"), svg(tr("Map"), height, [f"<g {look}>{fills}</g>", *labels]))


def profile_table(
    names: Sequence[str],
    titles: Sequence[str],
    colors: Sequence[str],
    means: np.ndarray,
    overall: np.ndarray,
    spreads: np.ndarray,
) -> str:
    """`means` has a row for each title and a column for each name. The last two are of all the rows."""
    scores = (means - overall) / np.where(spreads > 0, spreads, np.inf)
    shown = np.vstack((overall, means))
    shown[np.abs(shown) < 1e-5 * spreads] = 0  # as is the mean of a field that was standardised before
    whole, *own = zip(*map(in_column, shown.T))

    def cell(words: str, score: float) -> str:
        shade = f"{VERMILION if score > 0 else BLUE}{round(170 * min(1, abs(score) / _DEEPEST)):02x}"
        return f'<td style="background:{shade}">{escape(words)}</td>'

    def row(title: str, dot: str, cells: str) -> str:
        return f'<tr><td class="words">{dot}{escape(shortened(title, 32))}</td>{cells}</tr>'

    rows = [
        f"<tr><th></th>{''.join(f'<th>{escape(name)}</th>' for name in names)}</tr>",
        row(tr("All rows"), "", "".join(f"<td><b>{escape(words)}</b></td>" for words in whole)),
    ]
    for title, color, texts, of_region in zip(titles, colors, own, scores):
        dot = f'<span class="dot" style="background:{color}"></span> '
        rows.append(row(title, dot, "".join(map(cell, texts, of_region))))
    note = tr(
        "The mean of each attribute. Orange is above the mean of all rows, and blue is below it. The deeper the "
        "colour, the more standard deviations lie between them."
    )
    table = f'<div class="wide" style="max-height:none"><table class="numbers">{"".join(rows)}</table></div>'
    return section(tr("What sets each region apart"), table, note)


def explained_chart(curve: np.ndarray, count: int, explained: float, method: str) -> str:
    """`curve` is for 1, 2, 3... regions."""
    if not np.isfinite(explained):
        return ""
    counts = np.arange(1, len(curve) + 1)
    plot = Plot(
        linear_axis(tr("Number of regions"), max(len(curve), count) + 0.5, 0.5, whole=True),
        linear_axis(tr("Variance explained (%)"), min(100, 115 * max(curve[-1], explained))),
        height=280,
    )
    drawn = np.unique(np.linspace(0, len(curve) - 1, WIDTH).astype(int))
    plot.line(counts[drawn], 100 * curve[drawn])
    for number, share in zip(counts.tolist(), curve) if len(curve) <= _MOST_DOTS else ():
        plot.dot(number, 100 * share, radius=3)
    plot.dot(count, 100 * explained, VERMILION, 6)
    plot.label(count, 100 * explained, tr("This run: {share:.1%}").format(share=explained), shift=(0, -12))
    advice = tr("Where the curve flattens, more regions add little.")
    source = tr("The curve is that of METHOD=ward, with no minimum load.") if method == "best" else ""
    return section(tr("How many regions?"), plot.markup(), advice, source)


def deviation_chart(deviations: np.ndarray, tolerance: float, legend: Legend) -> str:
    """Both are in percent."""
    if not len(deviations):
        return ""
    count, reach = len(deviations), 1.3 * min(tolerance, 4 * np.abs(deviations).max()) or 1
    across = linear_axis(tr("District"), count + 0.5, 0.5, whole=True)
    if count <= 30:
        across = Axis(
            across.label, across.low, across.high, [(label + 1, legend.name(label)) for label in range(count)]
        )
    plot = Plot(across, linear_axis(tr("Deviation (%)"), reach, -reach), height=260)
    for label, deviation in enumerate(deviations):
        plot.line((label + 1, label + 1), (0, deviation), legend.color(label), min(16, 400 / count))
    for limit in (tolerance, -tolerance) if tolerance < reach else ():
        plot.level(limit, tr("Tolerance") if limit > 0 else "")
    return section(tr("Deviation from an equal share"), plot.markup())
