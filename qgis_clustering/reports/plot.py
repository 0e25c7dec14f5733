"""Axes, and the few SVG marks from which every chart is made."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from html import escape

import numpy as np
from numpy.typing import ArrayLike

from .page import number

WIDTH = 760
INK, BLUE, VERMILION, GREY, PALE = "#333333", "#0072b2", "#d55e00", "#b0b0b0", "#e4e4e4"
_LEFT, _RIGHT, _TOP, _BELOW = 84, WIDTH - 36, 12, 48


@dataclass(frozen=True)
class Legend:
    """How the clusters are shown. They are numbered from 0 by falling size, and noise is -1."""

    color: Callable[[int], str]
    name: Callable[[int], str]

    def renumbered(self, numbers: np.ndarray) -> Legend:
        """For labels among which cluster i is this legend's `numbers[i]`."""
        ours = np.append(numbers, -1)
        return Legend(lambda label: self.color(ours[label]), lambda label: self.name(ours[label]))


@dataclass(frozen=True)
class Axis:
    label: str
    low: float
    high: float
    ticks: Sequence[tuple[float, str]] = ()
    is_log: bool = False

    def share(self, values: ArrayLike) -> np.ndarray:
        """How far along the axis each value lies. One beyond an end stays at that end."""
        scale = np.log if self.is_log else np.asarray
        low, high = scale(self.low), scale(self.high)
        return (scale(np.clip(values, self.low, self.high)) - low) / (high - low)


def round_below(value: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that is at most `value`."""
    power = 10.0 ** math.floor(math.log10(value))
    return power * (5 if value >= 5 * power else 2 if value >= 2 * power else 1)


def linear_axis(label: str, high: float, low: float = 0, *, whole: bool = False) -> Axis:
    high = high if high > low else low + 1
    step = max(round_below((high - low) / 3.5), 1 if whole else 0)
    values = np.arange(math.ceil(low / step), math.floor(high / step + 1e-9) + 1) * step
    return Axis(label, low, high, [(value, _tick(value)) for value in values])


def log_axis(label: str, high: float, low: float) -> Axis:
    powers = range(math.floor(math.log10(low)), math.ceil(math.log10(high)) + 1)
    factors = (1, 2, 5) if high < 2000 * low else (1,)
    values = [factor * 10.0**power for power in powers[:: 1 + len(powers) // 12] for factor in factors]
    return Axis(label, low, high, [(value, _tick(value)) for value in values if low <= value <= high], is_log=True)


def _tick(value: float) -> str:
    return number(value) if abs(value) < 1e7 else f"{value:.3g}"


def svg(description: str, height: float, markup: Sequence[str], width: int = WIDTH) -> str:
    return (
        f'<svg viewBox="0 0 {width} {height:.0f}" role="img" aria-label="{escape(description)}">{"".join(markup)}</svg>'
    )


def text(x: float, y: float, words: str, anchor: str = "middle", *, halo: bool = False, upright: bool = False) -> str:
    place = f'transform="translate({x:.1f} {y:.1f}){" rotate(-90)" if upright else ""}"'
    kind = ' class="halo"' if halo else ""
    return f'<text {place} text-anchor="{anchor}"{kind}>{escape(words)}</text>'


def path(
    xs: ArrayLike, ys: ArrayLike, color: str, width: float = 1, *, fill: str = "none", dashes: str = "none"
) -> str:
    corners = " ".join(f"{x:.1f},{y:.1f}" for x, y in np.column_stack((xs, ys)).tolist())
    return (
        f'<polyline points="{corners}" fill="{fill}" stroke="{color}" stroke-width="{width}" '
        f'stroke-dasharray="{dashes}" stroke-linejoin="round"/>'
    )


class Plot:
    """A chart under construction. Its methods take values along the axes."""

    def __init__(self, x: Axis, y: Axis, height: int = 320) -> None:
        self.x, self.y, self._height, self._bottom = x, y, height, height - _BELOW
        self._marks: list[str] = []
        for value, words in y.ticks:
            self.line((x.low, x.high), (value, value), PALE, 1)
            self._marks.append(text(_LEFT - 8, float(self._down(value)) + 4, words, "end"))
        for value, words in x.ticks:
            across = float(self._across(value))
            self._marks.append(path((across, across), (self._bottom, self._bottom + 4), INK))
            self._marks.append(text(across, self._bottom + 18, words))

    def line(self, xs: ArrayLike, ys: ArrayLike, color: str = BLUE, width: float = 2, fill: str = "none") -> None:
        self._marks.append(path(self._across(xs), self._down(ys), color, width, fill=fill))

    def dot(self, x: float, y: float, color: str = BLUE, radius: float = 3.5) -> None:
        self._marks.append(f'<circle cx="{self._across(x):.1f}" cy="{self._down(y):.1f}" r="{radius}" fill="{color}"/>')

    def bars(self, edges: ArrayLike, heights: ArrayLike, colors: Sequence[str]) -> None:
        """Bar i stands between edges i and i + 1. Wide bars have gaps between them."""
        across = self._across(edges)
        marks = []
        for left, width, top, color in zip(across, np.diff(across), self._down(heights), colors):
            gap = 0.1 * width if width > 5 else 0
            marks.append(
                f'<path d="M{left + gap:.2f} {self._bottom}V{top:.1f}H{left + width - gap:.2f}V{self._bottom}"'
            )
            marks.append(f' fill="{color}"/>')
        self._marks.append(f'<g shape-rendering="crispEdges">{"".join(marks)}</g>')

    def label(self, x: float, y: float, words: str, anchor: str = "middle", shift: tuple[int, int] = (0, -6)) -> None:
        across, down = float(self._across(x)) + shift[0], max(_TOP, float(self._down(y)) + shift[1])
        self._marks.append(text(across, down, words, anchor, halo=True))

    def footing(self, x: float, words: str) -> None:
        """An upright label under the x axis."""
        self._marks.append(text(float(self._across(x)) + 4, self._bottom + 5, words, "end", upright=True))

    def level(self, y: float, words: str, anchor: str = "start") -> None:
        """A named line across the chart, such as a cut."""
        self._marks.append(path((_LEFT, _RIGHT), self._down((y, y)), INK, 1.5, dashes="6 4"))
        x, shift = (self.x.low, 8) if anchor == "start" else (self.x.high, -8)
        self.label(x, y, words, anchor, (shift, -6))

    def markup(self, room_below: int = 0) -> str:
        height = self._height + room_below
        frame = [
            path((_LEFT, _LEFT, _RIGHT), (_TOP, self._bottom, self._bottom), INK),
            text((_LEFT + _RIGHT) / 2, height - 8, self.x.label),
            text(14, (_TOP + self._bottom) / 2, self.y.label, upright=True),
        ]
        return svg(f"{self.y.label} / {self.x.label}", height, [*self._marks, *frame])

    def _across(self, values: ArrayLike) -> np.ndarray:
        return _LEFT + (_RIGHT - _LEFT) * self.x.share(values)

    def _down(self, values: ArrayLike) -> np.ndarray:
        return self._bottom - (self._bottom - _TOP) * self.y.share(values)
