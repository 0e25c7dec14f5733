"""Curves and bar charts. Each returns a section of a page, and takes distances as users read them."""

from __future__ import annotations

import numpy as np

from ..i18n import tr
from .page import number, quantity, section, with_unit
from .plot import BLUE, PALE, VERMILION, Axis, Legend, Plot, linear_axis

_MOST_BARS = 12
_MOST_COLUMNS = 640


def size_chart(sizes: np.ndarray, legend: Legend, measure: str) -> str:
    """`sizes` are falling, and `measure` says what they count."""
    shown = sizes[:_MOST_BARS]
    names = [legend.name(label) for label in range(len(shown))]
    longest = max(map(len, names))
    upright = longest * len(names) > 80
    ticks = [] if upright else list(enumerate(names))
    spare = max(0, 5 - len(shown)) / 2
    plot = Plot(
        Axis(tr("Cluster"), -0.5 - spare, len(shown) - 0.5 + spare, ticks),
        linear_axis(measure, 1.1 * shown[0], whole=shown[0] >= 1),
        height=240,
    )
    plot.bars(np.arange(len(shown) + 1) - 0.5, shown, [legend.color(label) for label in range(len(shown))])
    for label, size in enumerate(shown):
        plot.label(label, size, number(size))
        if upright:
            plot.footing(label, names[label])
    rest = tr("The largest {shown} of {count} clusters are shown.").format(shown=len(shown), count=number(len(sizes)))
    spread = tr("Sizes run from {smallest} to {largest}, with a median of {median}.").format(
        smallest=number(sizes[-1]), largest=number(sizes[0]), median=number(float(np.median(sizes)))
    )
    notes = [rest if len(sizes) > len(shown) else "", spread if len(sizes) > 1 else ""]
    return section(tr("Cluster sizes"), plot.markup(7 * longest * upright), *notes)


def kdistance_chart(ranks: np.ndarray, distances: np.ndarray, eps: float, unit: str, mark: str, *notes: str) -> str:
    """`mark` names the line at `eps`."""
    # A few far outliers would flatten all the rest.
    top = max(1.15 * eps, min(distances[-1], max(3 * eps, np.interp(0.97 * ranks[-1], ranks, distances))))
    plot = Plot(
        linear_axis(tr("Points, sorted by their k-distance"), ranks[-1], whole=True),
        linear_axis(with_unit(tr("k-distance"), unit), top),
    )
    shown = distances.searchsorted(top, side="right") + 1
    plot.line(ranks[:shown], distances[:shown])
    plot.level(eps, f"{mark}: {quantity(eps, unit, 6)}")
    if distances[0] <= eps <= distances[-1]:
        plot.dot(float(np.interp(eps, distances, ranks)), eps, VERMILION, 5)
    beyond = tr("The curve goes on up to {distance}.").format(distance=quantity(distances[-1], unit))
    return section(tr("k-distance curve"), plot.markup(), *notes, beyond if distances[-1] > top else "")


def chart_by_count(title: str, label: str, values: np.ndarray, chosen: int, note: str) -> str:
    """A measure for 1, 2, 3... clusters, with the suggested number marked. Nothing if it is never defined."""
    counts, known = np.arange(1, len(values) + 1), np.isfinite(values)
    if not known.any():
        return ""
    plot = Plot(
        linear_axis(tr("Number of clusters"), len(values) + 0.5, 0.5, whole=True),
        linear_axis(label, 1.12 * values[known].max(), min(0, values[known].min())),
        height=260,
    )
    plot.line(counts[known], values[known])
    for count in counts[known] if len(counts) <= 60 else ():
        plot.dot(count, values[count - 1])
    if known[chosen - 1]:
        plot.dot(chosen, values[chosen - 1], VERMILION, 6)
        anchor = "start" if 2 * chosen <= len(values) else "end"
        plot.label(chosen, values[chosen - 1], tr("Suggested: {count}").format(count=chosen), anchor, (0, -12))
    return section(title, plot.markup(), note)


def edge_chart(lengths: np.ndarray, cuts: int, cut: float, unit: str) -> str:
    """`lengths` are falling, and the first `cuts` of them were cut."""
    shown = lengths[: max(40, 3 * cuts)]
    edges = _column_edges(len(shown))
    plot = Plot(
        linear_axis(tr("Edges, longest first"), len(shown) + 0.5, 0.5, whole=True),
        linear_axis(with_unit(tr("Length"), unit), 1.1 * max(cut, min(shown[0], 8 * cut or np.inf))),
    )
    plot.bars(edges + 0.5, shown[edges[:-1]], [VERMILION if first < cuts else BLUE for first in edges[:-1]])
    plot.level(cut, tr("Cut: {distance}").format(distance=quantity(cut, unit)), "end")
    note = tr(
        "The longest {shown} of the tree's {count} edges, which reach {longest}. Edges cut, in orange: {cuts}. "
        "A clear step at the cut means that wide gaps part the clusters."
    ).format(shown=number(len(shown)), count=number(len(lengths)), longest=quantity(shown[0], unit), cuts=number(cuts))
    return section(tr("Edge lengths"), plot.markup(), note)


def reachability_chart(heights: np.ndarray, labels: np.ndarray, legend: Legend, eps: float | None, unit: str) -> str:
    """Both arrays are in the order of the walk."""
    finite = heights[np.isfinite(heights)]
    if not len(finite):
        return ""
    # The valleys matter, and a few peaks would flatten them.
    top = max(1.3 * (eps or 0), min(1.05 * finite.max(), 3 * (eps or np.quantile(finite, 0.8)) or np.inf))
    plot = Plot(
        linear_axis(tr("Points, in the order of the walk"), len(heights), whole=True),
        linear_axis(with_unit(tr("Reachability"), unit), top),
    )
    edges = _column_edges(len(heights))
    typical = [start + heights[start:end].argsort()[(end - start - 1) // 2] for start, end in zip(edges, edges[1:])]
    notes = [tr("Valleys are dense areas, coloured as on the map. The highest peaks are cut off at the top.")]
    if len(typical) < len(heights):
        plot.bars(edges, np.maximum.reduceat(heights, edges[:-1]), [PALE] * len(typical))
        notes.append(tr("Each column shows the median of several points, with their highest value in pale grey."))
    plot.bars(edges, heights[typical], [legend.color(label) for label in labels[typical]])
    if eps is not None:
        plot.level(eps, tr("Cut: {distance}").format(distance=quantity(eps, unit, 6)))
    return section(tr("Reachability plot"), plot.markup(), *notes)


def histogram(title: str, label: str, values: np.ndarray, unit: str, note: str) -> str:
    """Of values from 0 up, with their median marked."""
    values = values[np.isfinite(values)]
    if not values.any():
        return ""
    end = min(values.max(), 1.5 * np.quantile(values, 0.99) or np.inf)
    counts, edges = np.histogram(values, 40, (0, end))
    plot = Plot(
        linear_axis(with_unit(label, unit), end), linear_axis(tr("Points"), 1.15 * counts.max(), whole=True), height=240
    )
    plot.bars(edges, counts, [BLUE] * len(counts))
    median = float(np.median(values))
    plot.line((median, median), (0, plot.y.high), VERMILION)
    anchor, shift = ("start", 6) if 2 * median < end else ("end", -6)
    plot.label(median, plot.y.high, tr("Median: {value}").format(value=quantity(median, unit)), anchor, (shift, 10))
    beyond = tr("Points beyond the chart: {count}, up to {value}.").format(
        count=number(len(values) - int(counts.sum())), value=quantity(values.max(), unit)
    )
    return section(title, plot.markup(), note, beyond if end < values.max() else "")


def _column_edges(count: int) -> np.ndarray:
    """Shares `count` items among no more columns than a chart has pixels."""
    return np.linspace(0, count, min(count, _MOST_COLUMNS) + 1).round().astype(np.intp)


def membership_chart(memberships: np.ndarray) -> str:
    note = tr("Near 1, a point clearly belongs to its cluster. Lower values lie between clusters.")
    return histogram(tr("Membership"), tr("Strongest membership (0 to 1)"), memberships, "", note)
