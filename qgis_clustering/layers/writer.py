"""Features into a new file, through QGIS, with every failure noticed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from qgis.core import (
    NULL,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsJsonUtils,
    QgsVectorFileWriter,
)
from qgis.PyQt import sip

from .ogr import failures_raised
from .output import Output, make_field

# QMetaType's numbers for a map, a list and a list of text, in Qt 5 and 6.
_NESTED_TYPES = (8, 9, 11)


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
    with failures_raised():
        try:
            if writer.hasError():
                raise OSError(writer.errorMessage())
            for batch in batches:
                if not writer.addFeatures(batch, QgsFeatureSink.Flag.FastInsert) or writer.hasError():
                    raise OSError(writer.errorMessage())
        finally:
            sip.delete(writer)  # closes the file


def is_nested(field: QgsField) -> bool:
    return int(field.type()) in _NESTED_TYPES


def flat_fields(fields: QgsFields) -> QgsFields:
    """The fields, with text in place of lists and maps."""
    flat = QgsFields()
    for field in fields:
        flat.append(make_field(field.name(), str) if is_nested(field) else field)
    return flat


def flat_batches(fields: QgsFields, batches: Iterable[list[QgsFeature]]) -> Iterator[list[QgsFeature]]:
    """The features, with JSON text in place of lists and maps."""
    nested = [index for index, field in enumerate(fields) if is_nested(field)]
    for batch in batches:
        for index in nested:
            for feature in batch:
                value = feature.attribute(index)
                if value is not None and value != NULL:
                    feature.setAttribute(index, QgsJsonUtils.encodeValue(value))
        yield batch
