"""The input of a run, as the user sees it: with its selection, filter, edits, joins and CRS."""

from __future__ import annotations

import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice, takewhile
from typing import Callable, Protocol

from qgis.core import (
    NULL,
    Qgis,
    QgsApplication,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureIterator,
    QgsFeatureRequest,
    QgsFields,
    QgsProcessingException,
    QgsProcessingFeatureSource,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import Qt

from ...i18n import tr
from ..ogr import failures_raised
from .files import file_of, gdal_layer, is_plain

BATCH = 2000


class Features(Protocol):
    fields: QgsFields
    crs: QgsCoordinateReferenceSystem

    def batches(self) -> Iterator[list[QgsFeature]]:
        """All the rows, some at a time. The features are the caller's own, to keep or to change."""


class Source:
    def __init__(
        self,
        layer: QgsVectorLayer,
        features: QgsProcessingFeatureSource,
        selection: list[int] | None = None,
        *,
        is_narrowed: bool = False,
    ) -> None:
        """`selection` holds the ids of the only rows that count. `is_narrowed` says that `features` leaves some out."""
        self.layer, self.selection = layer, selection
        self.file = gdal_layer(layer)
        self.is_plain = not is_narrowed and is_plain(layer)
        self.fields = features.fields()
        self.crs = features.sourceCrs()
        self.wkb_type = features.wkbType()
        self.coordinate_fields: tuple[str, str] | None = None
        """For a table without geometry, the names of its x and y."""
        self.expected_rows = max(1, _rows(layer, features) if selection is None else len(selection))
        self._features = features
        self._wkt_column = self.fields.lookupField("WKT") if layer.storageType() == "CSV" else -1
        # Unsaved rows hold a placeholder, such as "Autogenerate", where the database will put a key.
        clauses = map(layer.dataProvider().defaultValueClause, range(layer.dataProvider().fields().count()))
        self._placeholders = {i: text for i, text in enumerate(clauses) if text} if layer.isModified() else {}

    def batches(self) -> Iterator[list[QgsFeature]]:
        return self._read(None, lambda rows: islice(rows, BATCH))

    def glimpses(self, fields: list[int] | None, *, held: int = 1) -> Iterator[list[QgsFeature]]:
        """With at least these fields, and twice as fast: all but the last `held` batches are overwritten."""
        spares = cycle([QgsFeature() for _ in range(BATCH)] for _ in range(held))
        return self._read(fields, lambda rows: takewhile(rows.nextFeature, next(spares)))

    def _read(
        self, fields: list[int] | None, next_batch: Callable[[QgsFeatureIterator], Iterable[QgsFeature]]
    ) -> Iterator[list[QgsFeature]]:
        """An error in reading stops the run: it is never taken for the end of the rows."""
        done, rows = 0, QgsFeatureIterator()
        complaints: list[str] = []
        try:
            with failures_raised(), _complaints_noted(complaints):
                rows = self._iterator(fields)
            while done % BATCH == 0:
                with failures_raised(), _complaints_noted(complaints):
                    batch = list(next_batch(rows))
                    done += len(batch)
                if not batch:
                    break
                self._mend(batch)
                yield batch
        except OSError as error:
            raise self.unreadable(error, done) from None
        finally:
            rows.close()
        # A database or a web service only logs why it stopped.
        if complaints and done < self.expected_rows and self.file is None:
            raise self.unreadable(complaints[0], done)

    def unreadable(self, problem: object, rows_read: int | None = None) -> QgsProcessingException:
        name = file_of(self.layer) or self.layer.name()
        if rows_read is None:
            return QgsProcessingException(tr("{input} cannot be read: {problem}").format(input=name, problem=problem))
        message = tr(
            "{input} may be damaged, or only partly copied. Reading stopped at row {row}, with this error: {problem}"
        )
        return QgsProcessingException(message.format(input=name, row=rows_read, problem=problem))

    def _iterator(self, fields: list[int] | None) -> QgsFeatureIterator:
        request = QgsFeatureRequest()
        if fields is not None and self._wkt_column < 0:
            request.setSubsetOfAttributes(fields)
        if self.selection is not None:
            request.setFilterFids(self.selection)
            if self.file is None:  # only GDAL returns a selection in order
                request.addOrderBy("$id")
        return self._features.getFeatures(request, QgsProcessingFeatureSource.Flag.FlagSkipGeometryValidityChecks)

    def _mend(self, batch: list[QgsFeature]) -> None:
        if self._wkt_column >= 0:  # QGIS reads "POINT EMPTY" in a CSV file as (0, 0)
            for feature in batch:
                if str(feature.attribute(self._wkt_column)).upper().endswith("EMPTY"):
                    feature.clearGeometry()
        for index, text in self._placeholders.items():
            for feature in batch:
                if feature.id() < 0 and feature.attribute(index) == text:
                    feature.setAttribute(index, NULL)


@contextmanager
def _complaints_noted(complaints: list[str]) -> Iterator[None]:
    """Adds to `complaints` the warnings that QGIS logs on this thread."""
    thread = threading.get_ident()

    def note(message: str, tag: str, level: Qgis.MessageLevel) -> None:
        if threading.get_ident() == thread and level in (Qgis.MessageLevel.Warning, Qgis.MessageLevel.Critical):
            complaints.append(message)

    logged = QgsApplication.messageLog().messageReceived
    logged.connect(note, Qt.ConnectionType.DirectConnection)
    try:
        yield
    finally:
        logged.disconnect(note)


def _rows(layer: QgsVectorLayer, features: QgsProcessingFeatureSource) -> int:
    """About how many there are. In a text file, lines are counted ten times as fast as GDAL counts rows."""
    path = file_of(layer) if layer.source().startswith("CSV:") else None
    if path is None:
        return features.featureCount()
    with path.open("rb") as stream:
        return sum(block.count(b"\n") for block in iter(lambda: stream.read(2**20), b""))
