"""An existing layer, to which the rows are added."""

from __future__ import annotations

import shutil
from pathlib import Path

from qgis.core import (
    QgsFeature,
    QgsFeatureSink,
    QgsProcessingContext,
    QgsProviderRegistry,
    QgsRemappingProxyFeatureSink,
    QgsRemappingSinkDefinition,
    QgsVectorDataProvider,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from ....core.base.progress import Progress
from ....i18n import tr
from ...ogr import failures_raised, open_layer
from ..origins import Origin
from ..output import Output
from ..proofreading import require_rows
from .base import Destination
from .file import FileDestination
from .sqlite_files import locked, table_feeds, table_is
from .staging import Staging


class AppendDestination(Destination):
    """A layer in a database, which takes all the rows in one transaction."""

    replaces = False

    def __init__(
        self,
        target: Destination,
        provider: str,
        uri: str,
        mapping: QgsRemappingSinkDefinition,
        context: QgsProcessingContext,
    ) -> None:
        self.target, self.name, self.file, self.table = target, target.name, target.file, target.table
        self._provider, self._uri, self._mapping, self._context = provider, uri, mapping, context
        self._features: list[QgsFeature] = []

    @property
    def is_copied_in(self) -> bool:
        return True

    def is_same_as(self, other: Destination) -> bool:
        return super().is_same_as(other) if self.file else self.target.is_same_as(other)

    def check(self) -> None:
        if self.file and self.table and self.file.is_file():
            Staging(self.file).check([self.file])
            with locked(self.file):
                pass
        layer = self._open(self._uri)
        try:
            if (
                not layer.isValid()
                or not layer.dataProvider().capabilities() & QgsVectorDataProvider.Capability.AddFeatures
            ):
                raise OSError(tr("there is no layer there to which rows can be added."))
            if self._features and layer.fields().names() != self._mapping.destinationFields().names():
                raise OSError(tr("it changed during the run. Run the tool again."))
            self._mapping.setDestinationFields(layer.fields())
            self._mapping.setDestinationWkbType(layer.wkbType())
            self._mapping.setDestinationCrs(layer.crs())
        finally:
            sip.delete(layer)

    def is_shown_by(self, origin: Origin) -> bool:
        return table_is(origin, self.file, self.table) if self.file and self.table else self.target.is_shown_by(origin)

    def feeds(self, origin: Origin) -> bool:
        return table_feeds(origin, self.file, self.table) if self.file and self.table else self.target.feeds(origin)

    def write(self, output: Output, progress: Progress) -> None:
        self._mapping.setSourceCrs(output.source.crs)
        expressions = self._context.expressionContext()
        expressions.setFields(output.fields)
        mapper = QgsRemappingProxyFeatureSink(self._mapping, None)
        mapper.setExpressionContext(expressions)
        mapper.setTransformContext(self._context.transformContext())
        for batch in output.batches(progress):
            for feature in batch:
                feature.setFields(output.fields, False)
                remapped = mapper.remapFeature(feature)
                if not remapped:
                    raise OSError(tr("its kind of geometry cannot hold that of the result."))
                self._features += remapped

    def commit(self, progress: Progress) -> str:
        self._add_to(self._uri)
        if self._provider == "ogr":
            return self._uri
        return self._context.temporaryLayerStore().addMapLayer(self._open(self._uri)).id()

    def _open(self, uri: str) -> QgsVectorLayer:
        return QgsVectorLayer(uri, self.name, self._provider, QgsVectorLayer.LayerOptions(loadDefaultStyle=False))

    def _add_to(self, uri: str) -> None:
        layer = self._open(uri)
        provider = layer.dataProvider()
        with failures_raised():
            try:
                if self._features and not provider.addFeatures(self._features, QgsFeatureSink.Flag.FastInsert)[0]:
                    raise OSError(" ".join(provider.errors()[:1]))
            finally:
                sip.delete(layer)


class FileAppendDestination(AppendDestination):
    """A plain file has no transactions, so a copy of it takes the rows."""

    target: FileDestination

    def check(self) -> None:
        if not self.target.form.takes_more_rows:
            raise OSError(tr("rows cannot be added safely to this format. Choose a GeoPackage."))
        self.target.check()
        super().check()

    def check_unused(self) -> None:
        self.target.check_unused()

    def write(self, output: Output, progress: Progress) -> None:
        super().write(output, progress)
        copy = self.target.staging.create()
        for path in self.target.files:
            shutil.copyfile(path, copy.with_name(path.name))
        before = _rows_in(copy)
        self._add_to(str(copy))
        self.target.take_staged_files(copy)
        require_rows(_rows_in(copy), before + len(self._features))

    def commit(self, progress: Progress) -> str:
        return self.target.commit(progress)

    def clean_up(self) -> None:
        self.target.clean_up()


def append_in_sqlite(
    target: Destination, path: Path, table: str, mapping: QgsRemappingSinkDefinition, context: QgsProcessingContext
) -> AppendDestination:
    """Without a `table`, the rows go to the only layer, or else to the one named like the file."""
    inside = QgsProviderRegistry.instance().providerMetadata("ogr").querySublayers(str(path)) if not table else []
    names = [layer.name() for layer in inside if layer.name() != "layer_styles"]
    target.table = table or (names[0] if len(names) == 1 else path.stem)
    return AppendDestination(target, "ogr", f"{path}|layername={target.table}", mapping, context)


def _rows_in(path: Path) -> int:
    with open_layer(path) as layer:
        return layer.GetFeatureCount()
