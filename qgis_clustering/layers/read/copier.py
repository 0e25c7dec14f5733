"""A scratch copy of features, made on a second thread while they are read, which saves reading them again."""

from __future__ import annotations

from collections.abc import Generator, Iterable
from functools import partial
from typing import Callable

from qgis.core import (
    Qgis,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsVectorFileWriter,
    QgsWkbTypes,
)
from qgis.PyQt import sip

from ..meanwhile import added_meanwhile
from ..ogr import failures_raised
from .source import Features
from .stored import Stored

# QMetaType's numbers for the types that QGIS's writer keeps as they are. Older ones drop a time's milliseconds.
_KEPT_TYPES = {1, 2, 4, 6, 10, 14, *([16] if Qgis.versionInt() >= 34000 else [])}


def numbered(fields: Iterable[QgsField]) -> QgsFields:
    """For a scratch table: with no name that means anything to GDAL, and no limits on length."""
    result = QgsFields()
    for number, field in enumerate(fields):
        result.append(QgsField(f"{number} {field.name()}", field.type(), field.typeName()))
    return result


def can_be_copied(fields: QgsFields) -> bool:
    return all(int(field.type()) in _KEPT_TYPES for field in fields)


class Copier:
    def __init__(self, stored: Stored, features: Features, wkb_type: QgsWkbTypes.Type) -> None:
        self._stored, self._features, self._wkb_type = stored, features, wkb_type
        self.is_whole = True

    def passing(self, batches: Iterable[list[QgsFeature]]) -> Generator[list[QgsFeature]]:
        """The same batches, which must not be changed."""
        options = QgsVectorFileWriter.SaveVectorOptions()
        options.driverName, options.layerName = "GPKG", self._stored.table
        options.datasourceOptions = ["ADD_GPKG_OGR_CONTENTS=NO"]
        options.layerOptions = ["SPATIAL_INDEX=NO", f"FID={self._stored.key}", f"GEOMETRY_NAME={self._stored.geometry}"]
        fields, crs = numbered(self._features.fields), self._features.crs
        writer = QgsVectorFileWriter.create(
            str(self._stored.path), fields, self._wkb_type, crs, QgsCoordinateTransformContext(), options
        )

        def add(batch: list[QgsFeature]) -> None:
            self._try(partial(writer.addFeatures, batch, QgsFeatureSink.Flag.FastInsert))

        try:
            yield from added_meanwhile(add, batches)
        finally:
            self._try(partial(_close, writer))

    def _try(self, step: Callable[[], bool]) -> None:
        """If the copy fails, the rows are simply read again."""
        try:
            with failures_raised():
                self.is_whole &= step()
        except OSError:
            self.is_whole = False


def _close(writer: QgsVectorFileWriter) -> bool:
    is_whole = not writer.hasError()
    sip.delete(writer)
    return is_whole
