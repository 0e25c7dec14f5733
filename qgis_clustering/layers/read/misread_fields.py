"""Fields that QGIS would read wrongly, and that GDAL gives as text instead.

A property of GeoJSON may hold numbers in some rows and text in others. QGIS reads those as NULL, or in types that no
writer takes. And older versions of QGIS drop the zone of a time.
"""

from __future__ import annotations

import re
from collections.abc import Iterator

from qgis.core import Qgis, QgsFeature, QgsFields

from ...core.base.progress import Progress
from ..ogr import failures_raised
from .cells import make_field
from .files import GdalLayer
from .source import BATCH, Features, Source

_KEEPS_ZONES = 33400
_AWAY_FROM_UTC = re.compile(r"[+-](?!0+$)\d+$")


class _AsText:
    def __init__(self, source: Source, texts: dict[int, dict[int, str]]) -> None:
        self.fields, self.crs = QgsFields(), source.crs
        for index, field in enumerate(source.fields):
            self.fields.append(make_field(field.name(), "QString") if index in texts else field)
        self._source, self._texts = source, texts

    def batches(self) -> Iterator[list[QgsFeature]]:
        for batch in self._source.batches():
            for index, texts in self._texts.items():
                for feature in batch:
                    feature.setAttribute(index, texts.get(feature.id()))
            yield batch


def with_misread_fields_as_text(source: Source, progress: Progress, *, reads_times: bool) -> Features:
    """`reads_times` is false where QGIS will not be the one to read them."""
    types = ("JSON", "DateTime") if reads_times and Qgis.versionInt() < _KEEPS_ZONES else ("JSON",)
    kinds = {field.name(): field.typeName() for field in source.layer.dataProvider().fields()}
    names = [name for name in source.fields.names() if kinds.get(name) in types]
    is_query = source.layer.subsetString().lstrip().upper().startswith("SELECT")  # whose ids are not the file's
    if not names or source.file is None or source.layer.isModified() or is_query:
        return source
    misread = {}
    for name, texts in _texts(source.file, names, progress).items():
        if kinds[name] == "JSON" and any(text[:1] != "{" for text in texts.values()):
            misread[source.fields.indexOf(name)] = texts
        elif kinds[name] == "DateTime" and any(map(_AWAY_FROM_UTC.search, texts.values())):
            misread[source.fields.indexOf(name)] = {key: text.replace("/", "-") for key, text in texts.items()}
    return _AsText(source, misread) if misread else source


def _texts(file: GdalLayer, names: list[str], progress: Progress) -> dict[str, dict[int, str]]:
    """The values of those fields that are not NULL, by the feature's id. Raises OSError."""
    texts: dict[str, dict[int, str]] = {name: {} for name in names}
    with file.opened() as (_, layer), failures_raised():
        indices = {field.name: index for index, field in enumerate(layer.schema) if field.name in names}
        for number, row in enumerate(layer):
            for name, index in indices.items():
                if row.IsFieldSetAndNotNull(index):
                    texts[name][row.GetFID()] = row.GetFieldAsString(index)
            if number % BATCH == 0:
                progress(0)
    return texts
