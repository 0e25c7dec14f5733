"""Everything that a layer draws its rows from, none of which a run may replace."""

from __future__ import annotations

import html
import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from qgis.core import QgsDataSourceUri, QgsProviderRegistry, QgsVectorLayer, QgsVirtualLayerDefinition
from qgis.PyQt.QtCore import QUrl

from ..sqlite import Database
from .moving import same_file

_VRT_SOURCE = re.compile(r"<SrcDataSource[^>]*>(?:<!\[CDATA\[)?(.*?)(?:]]>)?</", re.IGNORECASE | re.DOTALL)


@dataclass(frozen=True)
class Origin:
    provider: str
    source: str
    is_whole: bool = False
    """Whether any layer of the file may be read, and not only the one that `source` names."""

    @property
    def path(self) -> Path | None:
        """The file or folder."""
        path = self._parts.get("path")
        return Path(path.removeprefix("CSV:")) if path else None

    @property
    def table(self) -> str:
        """The name of the layer inside the file, however the source spells it."""
        if self.provider != "ogr":
            return self._parts.get("layerName") or ""
        if name := self._parts.get("layerName"):
            return name
        inside = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(self.path))
        number = self._parts.get("layerId") or 0
        return next((layer.name() for layer in inside if layer.layerNumber() == number), "")

    @property
    def sql(self) -> str:
        """A filter or a query, which may read other layers."""
        if self.provider != "spatialite":
            return self._parts.get("subset") or ""
        uri = QgsDataSourceUri(self.source)
        return f"{uri.table() if uri.table().startswith('(') else ''} {uri.sql()}"

    @property
    def _parts(self) -> dict:
        return QgsProviderRegistry.instance().decodeUri(self.provider, self.source)

    def is_stored_in(self, files: Sequence[Path]) -> bool:
        """Whether these files hold the layer itself."""
        path = self.path
        if path is not None and path.is_dir():
            inside = [file for file in files if same_file(file.parent, path)]
            return any(self.is_whole or file.stem.casefold() == self.table.casefold() for file in inside)
        return path is not None and any(same_file(path, file) for file in files)

    def reads_files(self, files: Sequence[Path]) -> bool:
        if self.is_stored_in(files):
            return True
        if self.path is not None and self.path.exists():  # a query can join other files, by their names
            return any(_mentions(self.sql, file.stem) for file in files if _mentions(self.sql, "select"))
        # A driver's own way to name a file, such as GPKG:file:table.
        return self.provider == "ogr" and any(_mentions(self.source, file.name) for file in files)

    def reads_table(self, file: Path, table: str) -> bool:
        """Whether it reads that table of a SQLite file: itself, or through SQL and views. Raises sqlite3.Error."""
        if not self.is_stored_in([file]):
            return self.reads_files([file])
        with closing(Database(file)) as database:
            views = dict(database.run("SELECT name, sql FROM sqlite_master WHERE type = 'view'"))
        own, sql = self.table.casefold(), self.sql
        while used := [name for name in views if name.casefold() == own or _mentions(sql, name)]:
            sql = " ".join([sql, *map(views.pop, used)])
        return self.is_whole or own in ("", table.casefold()) or _mentions(sql, table)


def origin_of(layer: QgsVectorLayer) -> Origin:
    return Origin(layer.providerType(), layer.source())


def origins(layers: Sequence[QgsVectorLayer], others: Sequence[QgsVectorLayer]) -> set[Origin]:
    """Those of the `layers`, and of whatever they join, query or wrap, in files or among the `others`."""
    found: set[Origin] = set()
    seen: set[str] = set()
    waiting: list[QgsVectorLayer | Origin] = list(layers)
    while waiting:
        one = waiting.pop()
        if isinstance(one, Origin):
            if one not in found:
                found.add(one)
                waiting += _wrapped(one, others)
        elif one.id() not in seen:
            seen.add(one.id())
            waiting += [origin_of(one), *_linked(one, others)]
    return found


def _linked(layer: QgsVectorLayer, others: Sequence[QgsVectorLayer]) -> Iterator[QgsVectorLayer]:
    """The layers that give it fields: by a join, or through the expression of a virtual field."""
    yield from filter(None, (join.joinLayer() for join in layer.vectorJoins()))
    expressions = " ".join(filter(None, map(layer.expressionField, range(layer.fields().count()))))
    needed = {dependency.layerId() for dependency in layer.dataProvider().dependencies()}
    for other in others:
        is_named = any(_mentions(expressions, name) for name in (other.id(), other.name()))
        if is_named or other.id() in needed or "relation_aggregate" in expressions:
            yield other


def _wrapped(origin: Origin, others: Sequence[QgsVectorLayer]) -> Iterator[QgsVectorLayer | Origin]:
    """The sources of a virtual layer or a VRT file."""
    if origin.provider == "virtual":
        definition = QgsVirtualLayerDefinition.fromUrl(QUrl.fromEncoded(origin.source.encode()))
        references = {source.reference() for source in definition.sourceLayers()}
        yield from (Origin(one.provider(), one.source()) for one in definition.sourceLayers() if not one.isReferenced())
        yield from (
            other for other in others if other.id() in references or _mentions(definition.query(), other.name())
        )
    elif (
        origin.provider == "ogr"
        and (path := origin.path)
        and path.suffix.lower() in (".vrt", ".ovf")
        and path.is_file()
    ):
        # GDAL's own list of a VRT's files leaves out those of unions and reprojected layers.
        for name in _VRT_SOURCE.findall(path.read_text("utf-8", "replace")):
            name = html.unescape(name).strip().removeprefix("CSV:")
            beside = path.parent / name
            yield Origin("ogr", str(beside.resolve()) if beside.exists() else name, is_whole=True)
            yield Origin("ogr", name, is_whole=True)


def _mentions(text: str, name: str) -> bool:
    """Whether the name stands in SQL or an expression as a word, in any case, whatever the quotes."""
    words = re.findall(r"\w+", name.casefold())
    return bool(words) and re.search(r"\b" + r"\W+".join(words) + r"\b", text.casefold()) is not None
