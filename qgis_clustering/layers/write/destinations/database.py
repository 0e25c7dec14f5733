"""A table in a database."""

from __future__ import annotations

import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress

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
)
from qgis.PyQt import sip

from ....core.base.progress import Progress
from ....i18n import tr
from ...sqlite import quoted
from ..output import Output, free_name
from ..writer import flat_batches, flat_fields
from .base import Destination

_ERRORS = (QgsProviderConnectionException, QgsException)  # the second in QGIS 3.22


class DatabaseDestination(Destination):
    """A new table, which is dropped again if the run fails. To replace one safely takes `PostgisDestination`."""

    def __init__(self, provider: str, uri: str, context: QgsProcessingContext) -> None:
        self._provider, self._uri, self._context = provider, QgsDataSourceUri(uri), context
        self._schema, self._table = self._uri.schema(), self._uri.table()
        self._unfinished = ""
        # Never the whole address, which may hold a password.
        self.name = ".".join(filter(None, (self._schema, self._table)))

    def check(self) -> None:
        with _as_os_error():
            if self._connection().tableExists(self._schema, self._table):
                raise OSError(
                    tr("the table exists, and cannot be replaced safely in this database. Choose a new name.")
                )

    def write(self, output: Output, progress: Progress) -> None:
        self._export(self._table, output, progress, flat=True)

    def commit(self, progress: Progress) -> str:
        self._unfinished = ""
        layer = QgsVectorLayer(self._uri.uri(False), self._table, self._provider)
        return self._context.temporaryLayerStore().addMapLayer(layer).id()

    def clean_up(self) -> None:
        if self._unfinished:
            with suppress(*_ERRORS):  # it was never made, or the server is gone
                self._connection().dropVectorTable(self._schema, self._unfinished)

    def _connection(self, uri: QgsDataSourceUri | None = None) -> QgsAbstractDatabaseProviderConnection:
        metadata = QgsProviderRegistry.instance().providerMetadata(self._provider)
        return metadata.createConnection((uri or self._uri).uri(False), {})

    def _export(self, table: str, output: Output, progress: Progress, *, flat: bool) -> None:
        names = output.fields.names()
        self._uri.setGeometryColumn(free_name(self._uri.geometryColumn() or "geom", names))
        uri = QgsDataSourceUri(self._uri)
        uri.setTable(table)
        self._unfinished = table
        fields, batches = output.fields, output.batches(progress)
        if flat:
            fields, batches = flat_fields(fields), flat_batches(fields, batches)
        exporter = QgsVectorLayerExporter(
            uri.uri(False), self._provider, fields, output.locations.wkb_type, output.source.crs
        )
        try:
            stored = not exporter.errorCode() and all(
                exporter.addFeatures(batch, QgsFeatureSink.Flag.FastInsert) for batch in batches
            )
            if not (stored and exporter.flushBuffer()) or exporter.errorCount():
                raise OSError(QgsDataSourceUri.removePassword(exporter.errorMessage()))
        finally:
            sip.delete(exporter)


class PostgisDestination(DatabaseDestination):
    """Filled under another name, and swapped for the old table in one transaction."""

    def check(self) -> None:
        with _as_os_error():
            [[schema, may_create]] = self._ask(
                "SELECT name, has_schema_privilege(name, 'CREATE') "
                "FROM coalesce(nullif({}, ''), current_schema()::text) AS name",
                self._schema,
            )
            self._schema = schema
            self._uri.setSchema(schema)
            if not may_create:
                raise OSError(tr("you may not create tables in this schema."))
            # A rehearsal finds a missing right, a lock, or a view that depends on the table.
            rehearsal = (
                f"BEGIN {self._drop_old()} RAISE SQLSTATE 'UNDO0'; EXCEPTION WHEN SQLSTATE 'UNDO0' THEN NULL; END"
            )
            self._ask("DO {}", rehearsal)

    def is_shown_by(self, layer: QgsVectorLayer) -> bool:
        if layer.providerType() != self._provider:
            return False
        other = QgsDataSourceUri(layer.source())
        return other.table() == self._table and self._identity(other) == self._identity(self._uri)

    def write(self, output: Output, progress: Progress) -> None:
        self._export(f"clustering_{uuid.uuid4().hex[:12]}", output, progress, flat=False)

    def commit(self, progress: Progress) -> str:
        # Statements that are sent together run as one transaction.
        rename = f"ALTER TABLE {quoted(self._schema)}.{quoted(self._unfinished)} RENAME TO {quoted(self._table)}"
        with _as_os_error():
            self._connection().executeSql(f"{self._drop_old()} {rename}")
        return super().commit(progress)

    def _drop_old(self) -> str:
        return f"SET LOCAL lock_timeout = '2s'; DROP TABLE IF EXISTS {quoted(self._schema)}.{quoted(self._table)};"

    def _identity(self, uri: QgsDataSourceUri) -> list:
        """What tells a table from all others, as a server has many addresses."""
        name = ".".join(map(quoted, filter(None, (uri.schema(), uri.table()))))
        with _as_os_error():
            return self._ask(
                "SELECT extract(epoch FROM pg_postmaster_start_time())::text, current_database()::text, "
                "to_regclass({})::oid::text",
                name,
                uri,
            )

    def _ask(self, sql: str, text: str, uri: QgsDataSourceUri | None = None) -> list:
        """Run `sql` with `text` in place of `{}`, quoted in the way that no server setting affects."""
        return self._connection(uri).executeSql(sql.format("E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"))


@contextmanager
def _as_os_error() -> Iterator[None]:
    try:
        yield
    except _ERRORS as error:
        raise OSError(QgsDataSourceUri.removePassword(str(error))) from None
