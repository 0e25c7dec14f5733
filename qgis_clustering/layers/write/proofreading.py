"""Reads a new layer back, as drivers cut, round and drop what does not fit without a word."""

from __future__ import annotations

import json
import math
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import compress, count, islice, repeat, starmap, takewhile
from operator import ne
from typing import Any

import numpy as np
from qgis.core import (
    NULL,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsFeature,
    QgsGeometry,
    QgsVectorLayer,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QDateTime, Qt

from ...core.base.progress import Progress
from ...i18n import tr
from ..ogr import configured
from ..read.files import FORCED_HEADERS
from .fitting import Fitted
from .writer import as_text

# Text formats keep 15 digits, and a Shapefile 15 decimals.
_RELATIVE, _ABSOLUTE = 1e-14, 1e-15
# Readers must not guess that the first row is data, or that text is a date.
_OPEN_OPTIONS = {"CSV": "|option:HEADERS=YES", "GeoJSON": "|option:DATE_AS_STRING=YES"}


def proofread(source: str, provider: str, fitted: Fitted, progress: Progress) -> None:
    """Raises OSError unless the layer at `source` gives back what was written.

    In a format without limits, the first rows speak for all.
    """
    rows = len(fitted.output.locations)
    if not rows:
        return
    with _reopened(source, provider, fitted.form.driver) as layer:
        require_rows(layer.featureCount(), rows)
        if fitted.form.has_geometry:
            _compare_crs(fitted, layer.crs())
        columns = [layer.fields().indexOf(name) for name in fitted.fields.names()]
        if -1 in columns:
            name = fitted.fields.at(columns.index(-1)).name()
            raise _lost(tr("this format cannot hold the field {name}.").format(name=name))
        with closing(layer.getFeatures()) as features:
            stored, first = takewhile(features.nextFeature, starmap(QgsFeature, repeat(()))), 1
            for old in islice(fitted.batches(progress), None if fitted.form.has_limits else 1):
                new = list(islice(stored, len(old)))
                if len(new) < len(old):
                    require_rows(first - 1 + len(new), rows)
                values = _columns(new)
                _compare_values(fitted, first, _columns(old), [values[index] for index in columns])
                if fitted.form.has_geometry:
                    _compare_shapes(first, *(list(map(QgsFeature.geometry, batch)) for batch in (old, new)))
                first += len(old)


def require_rows(found: int, rows: int) -> None:
    if found != rows:
        raise _lost(tr("only {found} of {rows} rows were stored.").format(found=max(found, 0), rows=rows))


def _lost(what: str) -> OSError:
    return OSError(f"{what} {tr('Choose a GeoPackage.')}")


@contextmanager
def _reopened(source: str, provider: str, driver: str) -> Iterator[QgsVectorLayer]:
    options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
    options.skipCrsValidation = True
    with configured(FORCED_HEADERS):
        layer = QgsVectorLayer(source + _OPEN_OPTIONS.get(driver, ""), "", provider, options)
        try:
            yield layer
        finally:
            sip.delete(layer)  # closes the file


def _compare_crs(fitted: Fitted, stored: QgsCoordinateReferenceSystem) -> None:
    """A format may spell a CRS in its own way, so it is judged by where it puts a point."""
    crs, locations = fitted.output.source.crs, fitted.output.locations
    if not crs.isValid() or crs == stored or not locations.located.any():
        return
    place = locations.xy[locations.located.argmax()].tolist()
    with suppress(QgsCsException):
        moved = QgsCoordinateTransform(crs, stored, QgsCoordinateTransformContext()).transform(*place)
        same_epoch = np.isclose(crs.coordinateEpoch(), stored.coordinateEpoch(), 0, 1e-6, equal_nan=True)
        if stored.isValid() and same_epoch and np.allclose(place, list(moved), rtol=1e-8):
            return
    raise _lost(tr("this format cannot hold the layer's CRS."))


def _columns(batch: list[QgsFeature]) -> list[tuple]:
    return list(zip(*map(QgsFeature.attributes, batch)))


def _compare_values(fitted: Fitted, first_row: int, written: list[tuple], stored: list[tuple]) -> None:
    for index, (old, new) in enumerate(zip(written, stored)):
        is_ours = index >= fitted.first_new
        for row in compress(count(), map(ne, old, new)):
            if not _is_same_value(old[row], new[row], is_ours=is_ours):
                message = tr("this format cannot hold the value of {name} in row {row}.")
                raise _lost(message.format(name=fitted.fields.at(index).name(), row=first_row + row))


def _compare_shapes(first_row: int, written: list[QgsGeometry], stored: list[QgsGeometry]) -> None:
    for row in compress(count(), map(ne, map(QgsGeometry.asWkb, written), map(QgsGeometry.asWkb, stored))):
        if not _is_same_shape(written[row], stored[row]):
            message = tr("this format cannot hold the geometry of row {row}, such as its curves or M values.")
            raise _lost(message.format(row=first_row + row))


def _is_same_value(old: Any, new: Any, *, is_ours: bool) -> bool:
    """Whether they differ at most in type. A tiny number of the user's must keep six digits; one of ours may be 0."""
    try:
        if isinstance(old, float) and not math.isnan(old):
            slack = _ABSOLUTE if is_ours else min(_ABSOLUTE, 1e-6 * abs(old))
            return math.isclose(old, float(new), rel_tol=_RELATIVE, abs_tol=slack)
        if _is_blank(old) or _is_blank(new):
            return _is_blank(old) and _is_blank(new)
        if isinstance(old, int):
            return old == int(new)
        if isinstance(old, QDateTime) and isinstance(new, str) and as_text(old) != new:  # such as without ".000"
            new = QDateTime.fromString(new, Qt.DateFormat.ISODateWithMs)
        if not isinstance(old, str):
            return as_text(old) == (new if isinstance(new, str) else as_text(new))
        if isinstance(new, str):  # formats pad text with spaces, and end lines in their own way
            return old.strip().splitlines() == new.strip().splitlines()
        return json.loads(old) == new if isinstance(new, (list, dict)) else old == as_text(new)
    except (TypeError, ValueError):
        return False


def _is_blank(value: Any) -> bool:
    if isinstance(value, (str, float)):
        return not value.strip() if isinstance(value, str) else math.isnan(value)
    return value is None or value == NULL or not as_text(value)


def _is_same_shape(old: QgsGeometry, new: QgsGeometry) -> bool:
    if _is_nowhere(old) or _is_nowhere(new):
        return _is_nowhere(old) and _is_nowhere(new)
    one, other = _in_one_form(old), _in_one_form(new)
    if one.asWkb() == other.asWkb():
        return True
    first, second = (np.array([(v.x(), v.y(), v.z(), v.m()) for v in shape.vertices()]) for shape in (one, other))
    return first.shape == second.shape and np.allclose(first, second, _RELATIVE, _ABSOLUTE, equal_nan=True)


def _is_nowhere(shape: QgsGeometry) -> bool:
    return shape.isEmpty() or not shape.boundingBox().isFinite()


def _in_one_form(shape: QgsGeometry) -> QgsGeometry:
    """Formats differ in the order of rings, and in whether one part is a collection."""
    shape.convertToStraightSegment()
    shape.convertToMultiType()
    shape.normalize()
    return shape
