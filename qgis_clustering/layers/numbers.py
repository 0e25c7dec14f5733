"""Numbers from cells that may hold them as text, with a decimal point or a decimal comma."""

from __future__ import annotations

import math
import re

from qgis.core import NULL, QgsProcessingException

from ..i18n import tr

_MISSING = {"", "-", "na", "n/a", "#n/a", "nan", "none", "null"}
_THOUSANDS = re.compile(r"-?[1-9]\d{0,2}([,.])\d{3}")


class NumberReader:
    """Reads one column, cell by cell."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._doubtful: dict[str, str] = {}
        self._has_decimal_comma = False

    def read(self, value: object, row: int) -> float:
        """NaN where the value is missing."""
        if isinstance(value, (int, float)):
            return value
        text = text_of(value).replace("\N{MINUS SIGN}", "-")
        if is_missing(text):
            return math.nan
        if grouped := _THOUSANDS.fullmatch(text):
            self._doubtful[grouped[1]] = text
        elif "," in text:
            self._has_decimal_comma = True
        try:
            return float(text.replace(",", "."))
        except ValueError:
            message = tr(
                "Row {row} has '{value}' in column {column}, which is not a plain number. "
                "Write numbers like -41.25, without symbols or thousands separators, or leave the cell empty."
            )
            raise QgsProcessingException(message.format(row=row, value=text, column=self.name)) from None

    def require_clear_marks(self) -> None:
        """Call after the last cell."""
        # Beside decimal commas, 1.200 may be over a thousand. Without them, 1,200 may be.
        if doubtful := self._doubtful.get("." if self._has_decimal_comma else ","):
            message = tr(
                "In column {column}, the mark in '{value}' could part decimals or thousands. "
                "Save the table with a decimal point and no thousands separators."
            )
            raise QgsProcessingException(message.format(column=self.name, value=doubtful))


def text_of(value: object) -> str:
    if isinstance(value, str):
        return value.strip()
    return "" if value is None or value == NULL else str(value)


def is_missing(text: str) -> bool:
    return text.lower() in _MISSING
