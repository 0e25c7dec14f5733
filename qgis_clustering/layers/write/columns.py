"""New fields, from arrays and lists."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .output import Column, free_name


class Measure(Column):
    """Numbers that the run worked out, and that are shown rounded."""

    def decimals(self) -> int:
        """Enough for three digits of a typical value; none if all are whole."""
        sample = np.abs(self.values[self.known][:: 1 + len(self.values) // 1000])
        if (sample == sample.round()).all():
            return 0
        return int(np.clip(2 - np.floor(np.log10(np.median(sample[sample > 0]))), 0, 6))


def column_of(name: str, values: np.ndarray) -> Column:
    """A masked value, None, or a number or time that is not finite, is NULL."""
    cells = np.ma.getdata(values)
    known = np.not_equal(cells, np.array(None)) if cells.dtype.kind == "O" else np.isfinite(cells)
    return (Measure if cells.dtype.kind == "f" else Column)(name, cells, known & ~np.ma.getmaskarray(values))


def category_column(name: str, categories: Sequence, chosen: np.ndarray) -> Column:
    """The chosen values of a field, which keep their type if all are numbers. None, and the choice -1, are NULL."""
    if isinstance(categories, range):
        return Column(name, np.append(np.arange(categories.start, categories.stop), 0)[chosen], chosen >= 0)
    values = [*categories, None]
    kinds = {type(value) for value in values if value is not None}
    if kinds <= {int, bool, float}:
        cells = np.array([value or 0 for value in values], np.float64 if float in kinds else np.int64)
    else:
        cells = np.array(list(map(str, values)), object)
    return Column(name, cells[chosen], np.array([value is not None for value in values])[chosen])


def distinctly_named(columns: Sequence[Column], name_length: int | None) -> list[Column]:
    """A column whose name is taken, as far as the format keeps names, gets a number."""
    names: list[str] = []
    for column in columns:
        names.append(free_name(column.name, names, name_length))
    return [replace(column, name=name) for column, name in zip(columns, names)]
