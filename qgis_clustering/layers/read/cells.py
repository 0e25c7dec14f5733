"""The values of fields, as plain Python."""

from __future__ import annotations

from itertools import repeat
from typing import Any

import numpy as np
from qgis.core import NULL, QgsFeature, QgsField, QgsFields, QgsProcessingException
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt, QTime, QVariant

from ...i18n import tr
from .numbers import text_of


def field_index(fields: QgsFields, name: str) -> int:
    index = fields.lookupField(name)
    if index < 0:  # a spreadsheet's names may have spaces around them
        index = next((i for i, known in enumerate(fields.names()) if known.strip().lower() == name.lower()), -1)
    if index < 0:
        message = tr("The input has no column '{name}'. Its columns are: {names}.")
        raise QgsProcessingException(message.format(name=name, names=", ".join(fields.names())))
    return index


def cells(features: list[QgsFeature], index: int) -> list:
    """One field's values: numbers, text or None, with dates and times as ISO text."""
    values = list(map(QgsFeature.attribute, features, repeat(index)))
    return values if set(map(type, values)) <= {str, int, float} else list(map(_plain, values))


def _plain(value: Any) -> Any:
    if isinstance(value, (str, int, float)):
        return value
    if isinstance(value, QDateTime):
        return iso_text(value)
    if isinstance(value, (QDate, QTime)):
        return value.toString(Qt.DateFormat.ISODate) or None
    return None if value is None or value == NULL else str(value)


def iso_text(moment: QDateTime) -> str | None:
    """Also for a time that this computer's clocks skip in spring, which Qt holds to be no time."""
    if not moment.isValid() and moment.date().isValid() and moment.time().isValid():
        return f"{_plain(moment.date())}T{moment.time().toString(Qt.DateFormat.ISODateWithMs)}"
    return moment.toString(Qt.DateFormat.ISODateWithMs) or None


def make_field(name: str, type_name: str) -> QgsField:
    """`type_name` is one of QMetaType's, such as Int, Double, QString or QDate."""
    try:
        return QgsField(name, getattr(QMetaType.Type, type_name))
    except TypeError:  # before QGIS 3.38
        return QgsField(name, getattr(QVariant, type_name.removeprefix("Q")))


def as_categories(values: list) -> tuple[np.ndarray, list]:
    """A number for each value, and the distinct values in rising order. NULL and empty text are -1."""
    distinct = (value for value in set(values) if value == value and text_of(value))
    kinds = sorted(distinct, key=lambda value: (type(value).__name__ in ("str", "bytes"), type(value) is bytes, value))
    code = dict(zip(kinds, range(len(kinds))))
    return np.array([code.get(value, -1) for value in values], dtype=np.intp), kinds
