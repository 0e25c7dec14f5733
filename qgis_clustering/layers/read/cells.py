"""The values of fields, as plain Python."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import NULL, QgsFeature, QgsFields, QgsProcessingException
from qgis.PyQt.QtCore import QDate, QDateTime, Qt, QTime

from ...i18n import tr
from .numbers import text_of


def field_index(fields: QgsFields, name: str) -> int:
    index = fields.lookupField(name)
    if index < 0:
        message = tr("The input has no column '{name}'. Its columns are: {names}.")
        raise QgsProcessingException(message.format(name=name, names=", ".join(fields.names())))
    return index


def cells(features: list[QgsFeature], index: int) -> list:
    """One field's values: numbers, text or None, with dates and times as ISO text."""
    return [_plain(feature.attribute(index)) for feature in features]


def _plain(value: Any) -> Any:
    if isinstance(value, (str, int, float)):
        return value
    if isinstance(value, QDateTime):
        return value.toString(Qt.DateFormat.ISODateWithMs) or None
    if isinstance(value, (QDate, QTime)):
        return value.toString(Qt.DateFormat.ISODate) or None
    return None if value is None or value == NULL else str(value)


def as_categories(values: list) -> tuple[np.ndarray, list]:
    """A number for each value, and the distinct values in rising order. NULL and empty text are -1."""
    distinct = (value for value in set(values) if value == value and text_of(value))
    kinds = sorted(distinct, key=lambda value: (type(value).__name__ in ("str", "bytes"), type(value) is bytes, value))
    code = dict(zip(kinds, range(len(kinds))))
    return np.array([code.get(value, -1) for value in values], dtype=np.intp), kinds
