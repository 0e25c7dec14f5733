"""The type of a column of text: numbers or dates wherever that changes no value."""

from __future__ import annotations

import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from qgis.PyQt.QtCore import QDateTime, Qt

from .numbers import layouts_of

_MOMENT = r"9999-99-99[T ]99:99(:99(\.9{1,3})?)?"
# The layouts that each kind of column may have, from the narrowest kind to the widest, and its type.
_KINDS = {
    "empty": ("", "QString"),
    "integer": ("-?9{1,9}", "Int"),
    "long": ("-?9{1,18}", "LongLong"),
    "point": (r"-?(9{1,15}(?![.9])|9*\.9+)([eE][-+]9{1,2})?", "Double"),
    "comma": (r"-?(9{1,15}(?![,9])|9*,9+)([eE][-+]9{1,2})?", "Double"),
    "date": ("9999-99-99", "QDate"),
    "local": (_MOMENT, "QDateTime"),
    "utc": (_MOMENT + "Z", "QDateTime"),
    "text": ("(?s).*", "QString"),
}
_LEADING_ZERO = re.compile(r"\n *-?0\d")
_MOST_DIGITS = 17  # that a double has


class TextColumn:
    """Takes a column's cells some at a time, and widens its type as it must."""

    def __init__(self, thousands_marks: str) -> None:
        """A number such as 1,200 stays text if its mark is among `thousands_marks`, unless others show its meaning."""
        self.kind = "empty"
        self.may_be_thousands = False
        self.must_restart = False
        """Set when cells that were given out as numbers or dates turn out to be text."""
        self._layouts: set[str] = set()
        self._thousands = re.compile(f"-?(9+|9{{1,3}}[{thousands_marks}]999)")

    @property
    def type_name(self) -> str:
        return _KINDS[self.kind][1]

    def typed(self, cells: Sequence[str]) -> Sequence:
        """The values, with None for an empty cell, and dates as the text that a GeoPackage holds."""
        if self.kind != "text":
            was_typed = self.kind != "empty"
            layouts = set(layouts_of(cells))
            self._widen({layout.strip() for layout in layouts} - {""})
            try:
                return self._converted(cells, layouts)
            except ValueError:
                self.kind, self.must_restart = "text", was_typed
        return [cell or None for cell in cells] if "" in cells else cells

    def _widen(self, layouts: set[str]) -> None:
        if not layouts <= self._layouts:
            self._layouts |= layouts
            self.kind = next(k for k, (fits, _) in _KINDS.items() if all(re.fullmatch(fits, s) for s in self._layouts))
            if self.kind in ("point", "comma") and all(map(self._thousands.fullmatch, self._layouts)):
                self.kind, self.may_be_thousands = "text", True

    def _converted(self, cells: Sequence[str], layouts: set[str]) -> list:
        """Raises ValueError if a value would change."""
        if self.kind == "text":
            raise ValueError
        if self.kind == "empty":
            return [None] * len(cells)
        filled = cells if all(map(str.strip, layouts)) else list(filter(str.strip, cells))
        if self.type_name in ("QDate", "QDateTime"):
            values = _dates(filled, self.kind)
        else:
            values = _numbers(filled, self.kind, max(layout.count("9") for layout in layouts))
        if filled is cells:
            return values
        rest = iter(values)
        return [next(rest) if cell.strip() else None for cell in cells]


def _numbers(cells: Sequence[str], kind: str, digits: int) -> list:
    if _LEADING_ZERO.search("\n" + "\n".join(cells)):
        raise ValueError
    if kind in ("integer", "long"):
        return list(map(int, cells))
    if kind == "comma":
        cells = [cell.replace(",", ".") for cell in cells]
    if digits > _MOST_DIGITS:
        significant = (cell.lower().partition("e")[0].replace(".", "").strip(" -0") for cell in cells)
        if max(map(len, significant)) > _MOST_DIGITS:
            raise ValueError
    return list(map(float, cells))


def _dates(cells: Sequence[str], kind: str) -> list[str]:
    times = np.array(
        [cell.strip().rstrip("Z") for cell in cells], "datetime64[D]" if kind == "date" else "datetime64[ms]"
    )
    if (times < np.datetime64("0001")).any():
        raise ValueError
    if kind == "local" and not all(
        map(_is_on_clocks, np.unique(times.astype("datetime64[h]")).view(np.int64).tolist())
    ):
        raise ValueError
    return np.datetime_as_string(times, timezone="UTC" if kind == "utc" else "naive").tolist()


@lru_cache(maxsize=2**18)
def _is_on_clocks(hour: int) -> bool:
    """False for an hour that this computer's clocks skip in spring: QGIS would lose such a time."""
    moment = QDateTime.fromSecsSinceEpoch(hour * 3600, Qt.TimeSpec.UTC)
    return QDateTime(moment.date(), moment.time()).isValid()
