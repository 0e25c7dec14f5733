"""A small map of the clusters, north up, with one scale along both axes."""

from __future__ import annotations

import math
from collections.abc import Sequence

import numpy as np

from ..core import Globe
from ..i18n import tr
from .page import quantity, section
from .plot import INK, PALE, WIDTH, Legend, path, round_below, svg, text

_HEIGHT, _MARGIN, _FOOT = 480, 16, 34
_MOST_DOTS = 45_000
_NAMED_CLUSTERS = 20
_INSETS, _INSET_WIDTH, _INSET_HEIGHT = 6, 248, 190
# Pixels. A cluster that is narrower on the map cannot be made out.
_VISIBLE = 40


def cluster_map(
    points: np.ndarray,
    labels: np.ndarray,
    legend: Legend,
    globe: Globe | None,
    is_metric: bool,
    titles: Sequence[str] = (),
) -> str:
    """With `globe`, the points are geocentric. Of the first clusters, which have `titles`, small ones get an inset."""
    flat, graticule = points, []
    if globe is not None:
        middle = globe.onto_surface(points.mean(axis=0, keepdims=True))
        flat = _azimuthal(points, middle, globe)
        graticule = [_azimuthal(line, middle, globe) for line in _graticule(globe, np.ptp(flat, axis=0).max())]
    low, high = flat.min(axis=0), flat.max(axis=0)
    per_pixel = ((high - low) / (WIDTH - 2 * _MARGIN, _HEIGHT - 2 * _MARGIN)).max()
    height = max(140, (high - low)[1] / (per_pixel or 1) + 2 * _MARGIN)

    def on_page(places: np.ndarray) -> np.ndarray:
        return (places - (low + high) / 2) / (per_pixel or 1) * (1, -1) + (WIDTH / 2, height / 2)

    pixels = on_page(flat)
    marks = [piece for line in graticule for piece in _visible_pieces(on_page(line), height)]
    marks += [*_dots(pixels, labels, legend), *_names(pixels, labels, legend)]
    marks.append(_frame(WIDTH, height))
    if per_pixel:
        marks += _scale_bar(per_pixel, is_metric, height + 20)
    insets = _insets(points, pixels, per_pixel, labels, legend, globe, is_metric, titles) if per_pixel else ""
    notes = [
        tr("The first clusters are labelled. Clusters that are far apart may share a colour.")
        if labels.max() >= 9
        else "",
        tr("Points in no cluster are grey.") if labels.min() < 0 else "",
        tr("Azimuthal equidistant projection: the scale holds for distances from the middle of the points.")
        if globe
        else "",
    ]
    return section(tr("Map"), svg(tr("Map"), height + _FOOT, marks) + insets, *notes)


def _insets(
    points: np.ndarray,
    pixels: np.ndarray,
    map_scale: float,
    labels: np.ndarray,
    legend: Legend,
    globe: Globe | None,
    is_metric: bool,
    titles: Sequence[str],
) -> str:
    boxes, size = [], np.array((_INSET_WIDTH, _INSET_HEIGHT))
    for label, title in enumerate(titles[:_INSETS]):
        members = labels == label
        if not members.any() or np.ptp(pixels[members], axis=0).max() >= _VISIBLE:
            continue
        near = np.abs(pixels - pixels[members][0]).max(axis=1) < 4 * _VISIBLE
        flat = points[near] if globe is None else _azimuthal(points[near], points[members][:1], globe)
        own = flat[members[near]]
        per_pixel = 2 * (np.ptp(own, axis=0) / size).max() or map_scale / 20
        zoomed = (flat - (own.min(axis=0) + own.max(axis=0)) / 2) / per_pixel * (1, -1) + size / 2
        shown = ((zoomed >= 0) & (zoomed <= size)).all(axis=1)
        order = np.append(label, np.delete(np.arange(labels.max() + 1), label))  # so that it is drawn over the others
        ranks = np.append(np.argsort(order), -1)[labels[near][shown]]
        marks = [*_dots(zoomed[shown], ranks, legend.renumbered(order), _MOST_DOTS // 12), _frame(*size)]
        marks += [text(6, 16, title, "start", halo=True), *_scale_bar(per_pixel, is_metric, size[1] + 16, size[0])]
        boxes.append(svg(title, size[1] + 22, marks, _INSET_WIDTH))
    return f'<div class="insets">{"".join(boxes)}</div>' if boxes else ""


def _frame(width: float, height: float) -> str:
    return path((1, width - 1, width - 1, 1, 1), (1, 1, height, height, 1), "#cccccc")


def _azimuthal(points: np.ndarray, middle: np.ndarray, globe: Globe) -> np.ndarray:
    """Each point at its true distance and bearing from the middle. It has no seam, and shows the far side too."""
    east, north, _ = globe.axes(middle)[0]
    offsets = points - middle
    bearings = np.arctan2(offsets @ east, offsets @ north)
    return globe.arcs(np.linalg.norm(offsets, axis=1))[:, None] * np.column_stack((np.sin(bearings), np.cos(bearings)))


def _graticule(globe: Globe, extent: float) -> list[np.ndarray]:
    """Meridians and parallels, which show where north is on a map of much of the world."""
    if extent < globe.mean_radius / 4:
        return []
    step, along = 30 if extent > 1.5 * globe.mean_radius else 10, np.linspace(-1, 1, 241)
    meridians = [globe.points(np.full_like(along, lon), 90 * along) for lon in range(0, 360, step)]
    return meridians + [globe.points(180 * along, np.full_like(along, lat)) for lat in range(step - 90, 90, step)]


def _visible_pieces(line: np.ndarray, height: float) -> list[str]:
    inside = ((line >= 0) & (line <= (WIDTH, height))).all(axis=1)
    # Near the antipodes, a line leaps across the map.
    joined = inside[:-1] & inside[1:] & (np.hypot(*np.diff(line, axis=0).T) < WIDTH / 12)
    pieces = np.split(line, np.flatnonzero(~joined) + 1)
    return [path(piece[:, 0], piece[:, 1], PALE) for piece in pieces if len(piece) > 1]


def _dots(pixels: np.ndarray, labels: np.ndarray, legend: Legend, most: int = _MOST_DOTS) -> list[str]:
    """One dot for each occupied cell of a fine grid, in the colour of the first cluster there."""
    noise = labels.max() + 1
    ranks = np.where(labels < 0, noise, labels).astype(np.int64)
    for cell in (1, 2, 3):
        x, y = (np.rint(pixels / cell).astype(np.int64) * cell).T
        cells = y * WIDTH + x
        if np.count_nonzero(np.bincount(cells)) <= most:
            break
    cells, ranks = np.divmod(np.sort(cells * (noise + 1) + ranks), noise + 1)
    firsts = np.flatnonzero(np.diff(cells, prepend=-1))
    grey = legend.color(-1)
    moves: dict[str, list[str]] = {grey: []}  # noise comes first, and so lies underneath
    for place, rank in zip(cells[firsts].tolist(), ranks[firsts].tolist()):
        color = grey if rank == noise else legend.color(rank)
        moves.setdefault(color, []).append(f"M{place % WIDTH} {place // WIDTH}h0")
    size = max(1.2 * cell, float(np.interp(math.log10(len(firsts)), (2, 4.3), (7, 2.4))))
    return [
        f'<path d="{"".join(dots)}" stroke="{color}" stroke-width="{size * (0.6 if color == grey else 1):.1f}" '
        'stroke-linecap="round"/>'
        for color, dots in moves.items()
    ]


def _names(pixels: np.ndarray, labels: np.ndarray, legend: Legend) -> list[str]:
    """Each name stands over a member, as the middle of a curved cluster may lie in another one."""
    marks: list[str] = []
    taken: list[tuple[float, float, float]] = []
    for label in range(min(labels.max() + 1, _NAMED_CLUSTERS)):
        members = pixels[labels == label]
        if not len(members):
            continue
        x, y = members[np.abs(members - np.median(members, axis=0)).sum(axis=1).argmin()]
        name = legend.name(label)
        half = 4 + 4 * len(name)
        x, y = np.clip(x, half, WIDTH - half), max(2, y - 20)
        if all(abs(x - left) > half + room or abs(y - top) > 16 for left, top, room in taken):
            box = f'x="{x - half:.1f}" y="{y:.1f}" width="{2 * half}" height="16" rx="8"'
            marks += [f'<rect {box} fill="#fff" stroke="{legend.color(label)}"/>', text(x, y + 12, name)]
            taken.append((x, y, half))
    return marks


def _scale_bar(per_pixel: float, is_metric: bool, y: float, width: int = WIDTH) -> list[str]:
    length = round_below(per_pixel * width / 4)
    unit = tr("m") if is_metric else tr("layer units")
    words = quantity(length / 1000, tr("km")) if is_metric and length >= 1000 else quantity(length, unit)
    end = 1 + length / per_pixel
    return [path((1, 1, end, end), (y - 6, y, y, y - 6), INK, 1.5), text(end + 8, y + 1, words, "start")]
