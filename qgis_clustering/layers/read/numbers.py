"""Numbers from cells that may hold them as text, with a decimal point or a decimal comma."""

from __future__ import annotations

import math
import re
from array import array

import numpy as np
from qgis.core import NULL, QgsProcessingException

from ...core.base.progress import Progress, along, silent
from ...i18n import tr

_MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "none", "null"}
_THOUSANDS = re.compile(r"[-\N{MINUS SIGN}]?[1-9]\d{0,2}[,.]\d{3}")


def as_numbers(name: str, values: list, progress: Progress = silent) -> np.ndarray:
    """A column as numbers, with NaN where a value is missing or infinite."""
    numbers = as_coordinates(name, values, progress, are_degrees=False)
    return np.where(np.isfinite(numbers), numbers, np.nan)


def as_coordinates(name: str, values: list, progress: Progress, *, are_degrees: bool) -> np.ndarray:
    """The same, with infinities kept. Degrees never reach a thousand, so any mark in them parts decimals."""
    numbers, odd = array("d"), []
    for value in along(values, progress):
        try:
            numbers.append(float(value))
        except (TypeError, ValueError):
            odd.append(text_of(value))
            numbers.append(_odd_number(name, odd[-1], len(numbers) + 1))
    if not are_degrees:
        _require_clear_marks(name, values, [text for text in odd if "," in text])
    return np.array(numbers)


def _odd_number(name: str, text: str, row: int) -> float:
    try:
        return math.nan if is_missing(text) else float(text.replace("\N{MINUS SIGN}", "-").replace(",", "."))
    except ValueError:
        message = tr(
            "Row {row} has '{value}' in column {column}, which is not a plain number. "
            "Write numbers like -41.25, without symbols or thousands separators, or leave the cell empty."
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
        message = tr(
            "In column {column}, the mark in '{value}' could part decimals or thousands. "
            "Save the table with a decimal point and no thousands separators."
        )
        raise QgsProcessingException(message.format(column=name, value=doubtful[-1]))


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or value == NULL else str(value)


def is_missing(text: str) -> bool:
    return text.lower() in _MISSING
