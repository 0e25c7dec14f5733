"""Tells the user, in their language, why the core refused."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from qgis.core import QgsProcessingException

from ..core import InputError
from ..i18n import figure, tr


@contextmanager
def as_refusals(title: str = "") -> Iterator[None]:
    try:
        yield
    except InputError as error:
        raise QgsProcessingException(title + error.worded(tr, figure)) from None
