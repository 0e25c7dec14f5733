"""Fields that hold numbers in some rows and text in others, as a property of GeoJSON may.

GDAL calls such a field JSON. QGIS then reads its values as NULL, or in types that no writer takes.
"""

from __future__ import annotations

from collections.abc import Iterator

from qgis.core import QgsFeature, QgsFields

from ...core.base.progress import Progress
from ..ogr import failures_raised
from .cells import make_field
from .source import Features, Source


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


def with_mixed_fields_as_text(source: Source, progress: Progress) -> Features:
    names = [field.name() for field in source.layer.dataProvider().fields() if field.typeName() == "JSON"]
    if not names or source.file is None or source.layer.isModified():
        return source
    texts: dict[str, dict[int, str]] = {name: {} for name in names}
    try:
        with source.file.opened() as (_, layer), failures_raised():
            indices = {field.name: index for index, field in enumerate(layer.schema) if field.name in names}
            for row in layer:
                for name, index in indices.items():
                    if row.IsFieldSetAndNotNull(index):
                        texts[name][row.GetFID()] = row.GetFieldAsString(index)
                progress(0)
    except OSError as error:
        raise source.unreadable(error) from None
    mixed = {name: values for name, values in texts.items() if any(text[:1] != "{" for text in values.values())}
    return _AsText(source, {source.fields.indexOf(name): values for name, values in mixed.items()}) if mixed else source
