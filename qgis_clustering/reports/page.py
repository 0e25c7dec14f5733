"""The parts of a page. Each takes plain text and escapes it, unless its argument is called `markup`."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from itertools import zip_longest

import numpy as np

from ..i18n import figure, language

_STYLE = """
body { font: 15px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; color: #222; background: #fff;
  max-width: 860px; margin: 32px auto; padding: 0 20px; overflow-wrap: break-word }
h1 { font-size: 28px; line-height: 1.2; margin: 0 }
h2 { font-size: 18px; margin: 30px 0 8px; padding-bottom: 4px; border-bottom: 1px solid #ddd }
p { margin: 6px 0; color: #444 }
section { break-inside: avoid }
svg { display: block; width: 100%; height: auto; font-size: 12px; fill: #333 }
.halo { paint-order: stroke; stroke: #fff; stroke-width: 3.5px; stroke-linejoin: round; font-weight: 600 }
.figures { display: flex; flex-wrap: wrap; gap: 10px; margin: 18px 0 12px }
.figures div { flex: 1; background: #f2f5f8; border-radius: 6px; padding: 10px 14px; white-space: nowrap }
.figures b { display: block; font-size: 22px }
table { border-collapse: collapse; width: 100%; margin: 8px 0; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: 4px 10px; border-bottom: 1px solid #eee }
.numbers th, .numbers td { text-align: right }
.numbers .words { text-align: left }
.wide { overflow: auto; max-height: 420px }
.wide th { position: sticky; top: 0; background: #fff }
@media print { .wide { overflow: visible; max-height: none } }
.wide td { white-space: nowrap }
.dot { display: inline-block; width: 11px; height: 11px; border-radius: 50% }
.insets { display: grid; grid-template-columns: repeat(3, 1fr); gap: 8px; margin-top: 8px }
.chosen { background: #fdf0d5; font-weight: 600 }
"""


def number(value: float | None, digits: int = 4) -> str:
    """All the whole digits, and decimals up to `digits` significant ones. A dash where it is undefined."""
    if value is None or not math.isfinite(value):
        return "\N{EN DASH}"
    if 1e-9 < abs(value) < 1e-4:  # the general format would give these an exponent
        return figure(value, f".{digits - 1 - math.floor(math.log10(abs(value)))}f")
    return figure(value, ".0f" if 10 ** (digits - 1) <= abs(value) < 1e21 else f".{digits}g")


def in_column(values: np.ndarray) -> list[str]:
    """With the same decimals for all: enough for three digits of a typical one."""
    sizes = np.abs(values[np.isfinite(values) & (values != 0)])
    if (sizes == sizes.round()).all():
        return list(map(number, values.tolist()))
    decimals = int(np.clip(2 - np.floor(np.log10(np.median(sizes))), 0, 4))
    least = 10.0**-decimals
    return [
        f"< {figure(least, f'.{decimals}f')}"
        if 0 < value < least / 2
        else figure(value, f".{decimals}f")
        if math.isfinite(value)
        else number(None)
        for value in values.tolist()
    ]


def moment(milliseconds: float, unit: str) -> str:
    """To the day ("D"), the minute ("m") or the second ("s")."""
    return str(np.datetime64(round(milliseconds), "ms").astype(f"datetime64[{unit}]")).replace("T", " ")


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "\N{HORIZONTAL ELLIPSIS}"


def quantity(value: float | None, unit: str, digits: int = 4) -> str:
    return f"{number(value, digits)} {unit}".strip()


def with_unit(label: str, unit: str) -> str:
    return f"{label} ({unit})" if unit else label


@dataclass(frozen=True)
class Table:
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    chosen: int | None = None
    """The row to highlight."""
    of_numbers: bool = False
    colors: Sequence[str] = ()
    """Of a dot at the start of each row."""

    def markup(self) -> str:
        has_words = [any(letter.isalpha() for text in column for letter in text) for column in zip(*self.rows)]
        kinds = [' class="words"' if words else "" for words in has_words] or [""] * len(self.headings)

        def cells(tag: str, texts: Sequence[str]) -> str:
            return "".join(f"<{tag}{kind}>{escape(text)}</{tag}>" for text, kind in zip(texts, kinds))

        dots = [f'<td><span class="dot" style="background:{color}"></span></td>' for color in self.colors]
        rows = "".join(
            ('<tr class="chosen">' if index == self.chosen else "<tr>") + dot + cells("td", row) + "</tr>"
            for index, (row, dot) in enumerate(zip_longest(self.rows, dots, fillvalue=""))
        )
        table = f"<tr>{'<th></th>' * bool(dots)}{cells('th', self.headings)}</tr>{rows}</table>"
        return f'<div class="wide"><table class="numbers">{table}</div>' if self.of_numbers else f"<table>{table}"

    def lines(self) -> list[str]:
        """For the log, whose font would not keep columns aligned."""
        return [" | ".join(row) for row in (self.headings, *self.rows)]


def paragraphs(*texts: str) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts if text)


def figures(values: dict[str, str]) -> str:
    """The few numbers that a reader wants first, by their labels."""
    tiles = "".join(f"<div><b>{escape(value)}</b>{escape(label)}</div>" for label, value in values.items())
    return f'<div class="figures">{tiles}</div>'


def section(title: str, markup: str, *notes: str) -> str:
    return f"<section><h2>{escape(title)}</h2>{markup}{paragraphs(' '.join(filter(None, notes)))}</section>"


def page(title: str, subtitle: str, markup: Sequence[str]) -> str:
    head = (
        '<meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>{escape(title)}: {escape(subtitle)}</title><style>{_STYLE}</style>"
    )
    body = "\n".join((f"<h1>{escape(title)}</h1>", paragraphs(subtitle), *markup))
    return f'<!DOCTYPE html>\n<html lang="{language()}"><head>{head}</head><body>\n{body}\n</body></html>\n'
