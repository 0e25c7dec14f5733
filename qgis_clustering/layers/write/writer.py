"""Features into a new file, through QGIS, with every failure noticed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Callable

from qgis.core import (
    NULL,
    Qgis,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsJsonUtils,
    QgsVectorFileWriter,
)
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QByteArray, QDate, QDateTime, Qt, QTime

from ..meanwhile import add_meanwhile
from ..ogr import failures_raised
from ..read.cells import iso_text
from .formats import DATE_TIME, NESTED
from .output import Output, make_field


def write_file(
    path: Path,
    output: Output,
    fields: QgsFields,
    batches: Iterable[list[QgsFeature]],
    *,
    driver: str,
    layer_name: str,
    layer_options: Sequence[str] = (),
    file_options: Sequence[str] = (),
) -> None:
    """Write `batches` with the geometry type and CRS of `output`. Raises OSError."""
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName, options.layerName, options.fileEncoding = driver, layer_name, "UTF-8"
    options.layerOptions, options.datasourceOptions = list(layer_options), list(file_options)
    writer = QgsVectorFileWriter.create(
        str(path), fields, output.locations.wkb_type, output.source.crs, QgsCoordinateTransformContext(), options
    )

    def add(batch: list[QgsFeature]) -> None:
        with failures_raised():
            if not writer.addFeatures(batch, QgsFeatureSink.Flag.FastInsert) or writer.hasError():
                raise OSError(writer.errorMessage())

    with failures_raised():
        try:
            if writer.hasError():
                raise OSError(writer.errorMessage())
            add_meanwhile(add, batches)
        finally:
            sip.delete(writer)  # closes the file


def is_nested(field: QgsField) -> bool:
    return int(field.type()) in NESTED


def spoiled_by_writers(field: QgsField) -> bool:
    # Older writers drop a time's milliseconds.
    return is_nested(field) or (int(field.type()) == DATE_TIME and Qgis.versionInt() < 34000)


def flat_fields(fields: QgsFields, needs_text: Callable[[QgsField], bool] = spoiled_by_writers) -> QgsFields:
    """The fields, with text in place of those that a writer would spoil."""
    flat = QgsFields()
    for field in fields:
        flat.append(make_field(field.name(), str) if needs_text(field) else field)
    return flat


def flat_batches(
    fields: QgsFields,
    batches: Iterable[list[QgsFeature]],
    needs_text: Callable[[QgsField], bool] = spoiled_by_writers,
) -> Iterator[list[QgsFeature]]:
    """The features for `flat_fields`."""
    changed = [index for index, field in enumerate(fields) if needs_text(field)]
    for batch in batches:
        for index in changed:
            for feature in batch:
                feature.setAttribute(index, as_text(feature.attribute(index)))
        yield batch


def as_text(value: object) -> str | None:
    """ISO text for dates and times, hexadecimal for bytes, and JSON for the rest."""
    if isinstance(value, QDateTime):
        return iso_text(value)
    if isinstance(value, (QDate, QTime)):
        return value.toString(Qt.DateFormat.ISODateWithMs) or None
    if isinstance(value, QByteArray):
        return value.data().hex()
    return None if value is None or value == NULL else QgsJsonUtils.encodeValue(value)
