"""A table in a database, and a new table in SpatiaLite."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from qgis.core import (
    QgsAbstractDatabaseProviderConnection,
    QgsDataSourceUri,
    QgsException,
    QgsFeatureSink,
    QgsProcessingContext,
    QgsProviderConnectionException,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVectorLayerExporter,
    QgsWkbTypes,
)
from qgis.PyQt import sip

from ....core.base.progress import Progress, part
from ....i18n import tr
from ..fitting import Fitted
from ..formats import BOOLEAN, BYTES, DATE, DATE_TIME, TIME, Format
from ..origins import Origin
from ..output import Output, free_name
from ..proofreading import proofread
from .base import Destination
from .sqlite_files import locked, table_feeds, table_is

_ERRORS = (QgsProviderConnectionException, QgsException)  # the second in QGIS 3.22


class DatabaseDestination(Destination):
    """The rows go into a new table, which is dropped again if the run fails."""

    provider: str
    form: Format

    def __init__(self, uri: str, context: QgsProcessingContext) -> None:
        self._uri, self._context = QgsDataSourceUri(uri), context
        self._schema, self.table = self._uri.schema(), self._uri.table()
        self._unfinished = ""
        # Never the whole address, which may hold a password.
        self.name = ".".join(filter(None, (self._schema, self.table)))

    def commit(self, progress: Progress) -> str:
        self._unfinished = ""
        layer = QgsVectorLayer(self._uri.uri(False), self.table, self.provider)
        return self._context.temporaryLayerStore().addMapLayer(layer).id()

    def clean_up(self) -> None:
        if self._unfinished:
            with suppress(*_ERRORS):  # it was never made, or the server is gone
                self._connection().dropVectorTable(self._schema, self._unfinished)

    def _connection(self, uri: QgsDataSourceUri | None = None) -> QgsAbstractDatabaseProviderConnection:
        metadata = QgsProviderRegistry.instance().providerMetadata(self.provider)
        return metadata.createConnection((uri or self._uri).uri(False), {})

    def _export(self, table: str, output: Output, progress: Progress) -> Fitted:
        """Make, fill and proofread `table`, whose name must be known to be free."""
        fitted, kind = Fitted(output, self.form), output.locations.wkb_type
        geometry = free_name(self._uri.geometryColumn() or "geom", fitted.fields.names())
        self._uri.setGeometryColumn("" if kind == QgsWkbTypes.Type.NoGeometry else geometry)
        uri = QgsDataSourceUri(self._uri)
        uri.setTable(table)
        self._unfinished = table
        exporter = QgsVectorLayerExporter(uri.uri(False), self.provider, fitted.fields, kind, output.source.crs)
        try:
            batches = fitted.batches(part(progress, 0, 0.8))
            stored = not exporter.errorCode() and all(
                exporter.addFeatures(batch, QgsFeatureSink.Flag.FastInsert) for batch in batches
            )
            if not (stored and exporter.flushBuffer()) or exporter.errorCount():
                raise OSError(QgsDataSourceUri.removePassword(exporter.errorMessage()))
        finally:
            sip.delete(exporter)
        uri.setUseEstimatedMetadata(False)
        proofread(uri.uri(False), self.provider, fitted, part(progress, 0.8, 1))
        return fitted


class SpatialiteDestination(DatabaseDestination):
    provider = "spatialite"
    form = Format("SpatiaLite", as_text=(BOOLEAN, BYTES, DATE, TIME, DATE_TIME))
    file: Path

    def __init__(self, uri: str, context: QgsProcessingContext) -> None:
        super().__init__(uri, context)
        self.file = Path(self._uri.database()).resolve()

    def check(self) -> None:
        if self._unfinished:
            return
        if not self.file.is_file():
            raise OSError(tr("there is no database at {path}.").format(path=self.file))
        with locked(self.file) as database:
            names = {name.casefold() for (name,) in database.run("SELECT name FROM sqlite_master")}
        if self.table.casefold() in names:
            raise OSError(tr("the table exists, and cannot be replaced safely in this database. Choose a new name."))

    def is_shown_by(self, origin: Origin) -> bool:
        return table_is(origin, self.file, self.table)

    def feeds(self, origin: Origin) -> bool:
        return table_feeds(origin, self.file, self.table)

    def write(self, output: Output, progress: Progress) -> None:
        self.check()  # once more, as what has this name after a failure is dropped
        self._export(self.table, output, progress)


@contextmanager
def as_os_error() -> Iterator[None]:
    try:
        yield
    except _ERRORS as error:
        raise OSError(QgsDataSourceUri.removePassword(str(error))) from None
