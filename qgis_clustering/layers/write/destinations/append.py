"""An existing layer, to which the rows are added."""

from __future__ import annotations

import shutil

from qgis.core import (
    QgsFeature,
    QgsFeatureSink,
    QgsProcessingContext,
    QgsRemappingProxyFeatureSink,
    QgsRemappingSinkDefinition,
    QgsVectorDataProvider,
    QgsVectorLayer,
)
from qgis.PyQt import sip

from ....core.base.progress import Progress
from ....i18n import tr
from ...crs import sound
from ...ogr import failures_raised
from ..output import Output
from .base import Destination
from .file import FileDestination


class AppendDestination(Destination):
    """A database takes all the rows in one transaction. A plain file has none, so a copy of it takes them."""

    replaces = False

    def __init__(
        self,
        target: Destination,
        provider: str,
        uri: str,
        mapping: QgsRemappingSinkDefinition,
        context: QgsProcessingContext,
    ) -> None:
        self.name, self._target, self._provider, self._uri = target.name, target, provider, uri
        self._mapping, self._context = mapping, context
        self._file = target if isinstance(target, FileDestination) else None
        self._features: list[QgsFeature] = []

    def check(self) -> None:
        if self._provider == "ogr":
            self._target.check()
        layer = self._open(self._uri)
        try:
            if (
                not layer.isValid()
                or not layer.dataProvider().capabilities() & QgsVectorDataProvider.Capability.AddFeatures
            ):
                raise OSError(tr("there is no layer there to which rows can be added."))
            self._mapping.setDestinationFields(layer.fields())
            self._mapping.setDestinationWkbType(layer.wkbType())
            self._mapping.setDestinationCrs(sound(layer.crs()))
            self._rows_before = layer.featureCount()
        finally:
            sip.delete(layer)

    def is_shown_by(self, layer: QgsVectorLayer) -> bool:
        return self._target.is_shown_by(layer)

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
                self._features += mapper.remapFeature(feature)
        if self._file:
            copy = self._file.staging.create()
            for path in self._file.files:
                (shutil.copytree if path.is_dir() else shutil.copyfile)(path, copy.with_name(path.name))
            self._add_to(str(copy))
            self._file.require_whole(self._rows_before + len(self._features))

    def commit(self, progress: Progress) -> str:
        if self._file:
            return self._file.commit(progress)
        self._add_to(self._uri)
        if self._provider == "ogr":
            return self._uri
        return self._context.temporaryLayerStore().addMapLayer(self._open(self._uri)).id()

    def clean_up(self) -> None:
        self._target.clean_up()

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
