"""Numbers from cells that may hold them as text, with a decimal point or a decimal comma."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence

import numpy as np
from qgis.core import NULL, QgsProcessingException

from ...core.base.progress import Progress, silent
from ...i18n import tr

_MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "none", "null"}
_THOUSANDS = re.compile(r"[-\N{MINUS SIGN}]?[1-9]\d{0,2}[,.]\d{3}")
_ALL_NINES = str.maketrans("012345678", "999999999")
_AT_ONCE = 20_000


def as_numbers(name: str, values: list, progress: Progress = silent) -> np.ndarray:
    """A column as numbers, with NaN where a value is missing or infinite."""
    numbers = as_coordinates(name, values, progress, are_degrees=False)
    return np.where(np.isfinite(numbers), numbers, np.nan)


def as_coordinates(name: str, values: list, progress: Progress, *, are_degrees: bool) -> np.ndarray:
    """The same, with infinities kept. Degrees never reach a thousand, so a comma in them is a decimal comma."""
    numbers, with_commas = np.empty(len(values)), []
    for start in range(0, len(values), _AT_ONCE):
        progress(start / len(values))
        rows = slice(start, start + _AT_ONCE)
        try:
            numbers[rows] = np.array(values[rows], float)
        except (TypeError, ValueError):
            texts = list(map(text_of, values[rows]))
            numbers[rows] = [_number(name, text, row) for row, text in enumerate(texts, start + 1)]
            with_commas += [text for text in texts if "," in text]
    if with_commas and not are_degrees:
        _require_clear_marks(name, values, with_commas)
    return numbers


def _number(name: str, text: str, row: int) -> float:
    try:
        return math.nan if is_missing(text) else float(text.replace("\N{MINUS SIGN}", "-").replace(",", "."))
    except ValueError:
        message = tr(
            "Row {row} has '{value}' in column {column}, which is not a plain number. "
            "Write numbers like -41.25, without symbols or thousands separators, or leave the cell empty. "
            "If the row holds units, totals or notes, delete it."
        )
        raise QgsProcessingException(message.format(row=row, value=text, column=name)) from None


def _require_clear_marks(name: str, values: list, with_commas: list[str]) -> None:
    """Beside decimal commas, 1.200 may be over a thousand. Without them, 1,200 may be."""
    if all(map(_THOUSANDS.fullmatch, with_commas)):
        doubtful = with_commas
    else:
        with_points = (value.strip() for value in values if isinstance(value, str) and "." in value)
        doubtful = list(filter(_THOUSANDS.fullmatch, with_points))
    if doubtful:
        raise unclear_mark(name, doubtful[-1])


def unclear_mark(name: str, value: str) -> QgsProcessingException:
    message = tr(
        "In column {column}, '{value}' may have a decimal mark or a thousands separator. "
        "Save the table with a decimal point and no thousands separators."
    )
    return QgsProcessingException(message.format(column=name, value=value))


def layouts_of(texts: Sequence[str]) -> list[str]:
    """Each text with 9 for every digit. A column of numbers or dates has few of these, so they are quick to check."""
    layouts = "\n".join(texts).translate(_ALL_NINES).split("\n")
    return layouts if len(layouts) == len(texts) else [text.translate(_ALL_NINES) for text in texts]


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or value == NULL else str(value)


def is_missing(text: str) -> bool:
    return text.lower() in _MISSING
