"""A table in PostGIS."""

from __future__ import annotations

import uuid

from qgis.core import QgsDataSourceUri

from ....core.base.progress import Progress
from ....i18n import tr
from ...sqlite import quoted
from ..formats import BYTES, DATE_TIME, Format
from ..origins import Origin
from ..output import Output, cut
from .base import Destination
from .database import DatabaseDestination, as_os_error

_SERVER = "SELECT extract(epoch FROM pg_postmaster_start_time())::text, current_database()::text"
_NUMBER = "SELECT coalesce(to_regclass({name})::oid::text, '')"
_IS_PLAIN = """SELECT relkind = 'r' AND NOT EXISTS (SELECT FROM pg_inherits WHERE own.oid IN (inhrelid, inhparent))
    FROM pg_class own WHERE oid = to_regclass({name})"""
_COLUMNS = """SELECT attname::text, format_type(atttypid, atttypmod) FROM pg_attribute
    WHERE attrelid = to_regclass({name}) AND attnum > 0 AND NOT attisdropped ORDER BY attnum"""
# Whether the old table has nothing that the new one lacks. Indexes, policies, triggers and views all depend on it.
_IS_BARE = """SELECT (old.relowner, old.relacl::text, old.relrowsecurity, old.reltablespace, old.reloptions)
        IS NOT DISTINCT FROM (new.relowner, new.relacl::text, new.relrowsecurity, new.reltablespace, new.reloptions)
    AND NOT EXISTS (SELECT FROM pg_description WHERE objoid = old.oid AND classoid = 'pg_class'::regclass)
    AND NOT EXISTS (SELECT FROM pg_attribute WHERE attrelid = old.oid AND attacl IS NOT NULL)
    AND NOT EXISTS (
        SELECT FROM pg_depend WHERE refobjid = old.oid AND refclassid = 'pg_class'::regclass AND deptype != 'i'
        AND objid NOT IN (
            SELECT oid FROM pg_constraint WHERE conrelid = old.oid AND contype = 'p'
            UNION SELECT oid FROM pg_constraint WHERE conrelid = old.oid AND contype = 'n'
                AND conkey = (SELECT conkey FROM pg_constraint WHERE conrelid = old.oid AND contype = 'p')
            UNION SELECT oid FROM pg_class WHERE relkind = 'S'
            UNION SELECT oid FROM pg_attrdef WHERE adrelid = old.oid AND pg_get_expr(adbin, adrelid) LIKE 'nextval(%'))
    FROM pg_class old, pg_class new WHERE old.oid = to_regclass({name}) AND new.oid = to_regclass({new_name})"""
_KIND_OF_TIME = "SELECT CASE WHEN bool_or({column} ~ 'T.*[-+Z]') THEN 'timestamptz' ELSE 'timestamp' END FROM {new}"
# The server locks each table that a query reads, through whatever views and functions.
_READS = """SELECT * FROM {rows} WHERE {condition} LIMIT 1;
    SELECT count(*) FROM pg_locks WHERE pid = pg_backend_pid() AND relation = to_regclass({name})"""
# Statements that are sent together run as one transaction.
_WAIT = "SET LOCAL lock_timeout = '2s'; "
_REHEARSAL = "BEGIN TRUNCATE {old}; RAISE SQLSTATE 'UNDO0'; EXCEPTION WHEN SQLSTATE 'UNDO0' THEN NULL; END"
_SWAP = "DROP TABLE IF EXISTS {old}; ALTER TABLE {new} RENAME TO {short}"
_REFILL = """TRUNCATE {old}; INSERT INTO {old} OVERRIDING SYSTEM VALUE SELECT * FROM {new};
    SELECT setval(pg_get_serial_sequence({name}, attname), nextval(pg_get_serial_sequence({new_name}, attname)), false)
        FROM pg_attribute WHERE attrelid = to_regclass({new_name}) AND atthasdef;
    DROP TABLE {new}"""


class PostgisDestination(DatabaseDestination):
    """Filled under another name. In one transaction it then takes the old table's place, or gives it its rows."""

    provider = "postgres"
    field_name_length = 63
    # QGIS would drop the bytes, and the zone of a time. So they go as text, which the server converts.
    form = Format("PostgreSQL", as_text=(BYTES, DATE_TIME), name_length=field_name_length, has_lists=True)

    @property
    def is_copied_in(self) -> bool:
        return True

    def check(self) -> None:
        if cut(self.table, self.field_name_length) != self.table:  # the server would cut it, perhaps to another's
            raise OSError(tr("the name is too long for PostgreSQL. Choose a shorter one."))
        [[self._schema, may_create]] = self._ask(
            "SELECT name, has_schema_privilege(name, 'CREATE') "
            "FROM coalesce(nullif({schema}, ''), current_schema()::text) AS name",
            schema=_literal(self._schema),
        )
        self._uri.setSchema(self._schema)
        if not may_create:
            raise OSError(tr("you may not create tables in this schema."))
        for [is_plain] in self._ask(_IS_PLAIN):
            if not is_plain:
                raise OSError(tr("it is a view, or has partitions or a parent. Choose a new name."))
            # A rehearsal finds a missing right, a lock, or a foreign key.
            self._ask(_WAIT + "DO {block}", block=_literal(_REHEARSAL.format(old=self._qualified(self.table))))

    def is_same_as(self, other: Destination) -> bool:
        return (
            other.table == self.table
            and isinstance(target := getattr(other, "target", other), PostgisDestination)
            and target._schema == self._schema
            and self._is_beside(target._uri)
        )

    def is_shown_by(self, origin: Origin) -> bool:
        other = QgsDataSourceUri(origin.source)
        if origin.provider != self.provider or other.table() != self.table or not self._is_beside(other):
            return False
        return self._ask(_NUMBER) == self._ask(_NUMBER, other, name=_literal(other.quotedTablename()))

    def feeds(self, origin: Origin) -> bool:
        is_through_gdal = origin.provider == "ogr" and origin.source.lower().startswith(("pg:", "postgresql:"))
        if not (is_through_gdal or origin.provider == self.provider) or self._ask(_NUMBER) == [[""]]:
            return False
        if is_through_gdal:
            return True
        other = QgsDataSourceUri(origin.source)
        rows = f"{other.table()} AS query" if other.table().startswith("(") else other.quotedTablename()
        return self._is_beside(other) and self._ask(_READS, other, rows=rows, condition=other.sql() or "true") != [[0]]

    def write(self, output: Output, progress: Progress) -> None:
        fitted = self._export(f"clustering_{uuid.uuid4().hex[:12]}", output, progress)
        for field, column in zip(output.fields, map(quoted, fitted.fields.names())):
            if int(field.type()) == BYTES:
                self._ask("ALTER TABLE {new} ALTER {column} TYPE bytea USING decode({column}, 'hex')", column=column)
            elif int(field.type()) == DATE_TIME:
                [[kind]] = self._ask(_KIND_OF_TIME, column=column)
                self._ask(
                    "ALTER TABLE {new} ALTER {column} TYPE {kind} USING {column}::{kind}", column=column, kind=kind
                )
        self._plan()

    def commit(self, progress: Progress) -> str:
        self._ask(_WAIT + self._plan(), short=quoted(self.table))
        return super().commit(progress)

    def _plan(self) -> str:
        """The statements that put the new rows in place, and keep all else that the old table has."""
        if self._ask(_IS_BARE) in ([], [[True]]):
            return _SWAP
        if self._ask(_COLUMNS) == self._ask(_COLUMNS, name=_literal(self._qualified(self._unfinished))):
            return _REFILL
        raise OSError(
            tr(
                "the table has other columns than the result, and to make it anew would lose its grants, policies, "
                "comments, indexes or views. Choose a new name."
            )
        )

    def _is_beside(self, other: QgsDataSourceUri) -> bool:
        """Whether it is in the same database, as a server has many addresses."""
        return self._ask(_SERVER) == self._ask(_SERVER, other)

    def _qualified(self, table: str) -> str:
        return ".".join(map(quoted, filter(None, (self._schema, table))))

    def _ask(self, sql: str, uri: QgsDataSourceUri | None = None, **parts: str) -> list:
        """Run `sql`, with the tables as `{old}` and `{new}`, and their names as `{name}` and `{new_name}`."""
        old, new = self._qualified(self.table), self._qualified(self._unfinished)
        parts = {"old": old, "new": new, "name": _literal(old), "new_name": _literal(new), **parts}
        with as_os_error():
            return self._connection(uri).executeSql(sql.format(**parts))


def _literal(text: str) -> str:
    """Quoted in the way that no server setting affects."""
    return "E'" + text.replace("\\", "\\\\").replace("'", "''") + "'"
