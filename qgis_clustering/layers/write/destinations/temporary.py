"""A temporary layer."""

from __future__ import annotations

import shutil
from pathlib import Path

from qgis.core import (
    QgsFeature,
    QgsFeatureSink,
    QgsFields,
    QgsMemoryProviderUtils,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProxyFeatureSink,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QDir

from ....core.base.progress import Progress
from ...meanwhile import BATCHES_HELD, add_meanwhile
from ...read.source import Source
from ...read.stored import Stored
from ...read.storing import in_place
from ..geopackage.write import write_geopackage
from ..output import Output
from ..styles import apply_style
from ..writer import is_nested
from .base import Destination
from .sqlite_files import explained

# From so many rows, a GeoPackage is filled sooner than a memory layer.
LARGE = 50_000


class MemoryDestination(Destination):
    def __init__(self, name: str, context: QgsProcessingContext) -> None:
        self.name, self._context = name, context
        self._unfinished: Path | None = None

    def keeps_in_memory(self, source: Source) -> bool:
        return not _suits_a_file(in_place(source), source.fields, source.expected_rows)

    def write(self, output: Output, progress: Progress) -> None:
        is_mixed = output.locations.wkb_type == QgsWkbTypes.Type.Unknown  # which a memory layer cannot hold
        if is_mixed or _suits_a_file(output.locations.file, output.source.fields, len(output.locations)):
            self._layer = self._in_file(output, progress)
        else:
            self._layer = self._in_memory(output, progress)
        apply_style(self._layer, output.style)

    def commit(self, progress: Progress) -> str:
        self._unfinished = None
        return self._context.temporaryLayerStore().addMapLayer(self._layer).id()

    def clean_up(self) -> None:
        self._layer = None  # which closes its file, unless it was committed
        if self._unfinished:
            shutil.rmtree(self._unfinished.parent, ignore_errors=True)

    def _in_file(self, output: Output, progress: Progress) -> QgsVectorLayer:
        self._unfinished = Path(QgsProcessingUtils.generateTempFilename("result.gpkg"))
        with explained():
            write_geopackage(self._unfinished, "result", output, progress, is_temporary=True)
        options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
        options.skipCrsValidation = True
        layer = QgsVectorLayer(f"{self._unfinished}|layername=result", self.name, "ogr", options)
        layer.setCrs(output.source.crs)
        return layer

    def _in_memory(self, output: Output, progress: Progress) -> QgsVectorLayer:
        layer = QgsMemoryProviderUtils.createMemoryLayer(
            self.name, output.fields, output.locations.wkb_type, output.source.crs
        )
        provider = layer.dataProvider()
        sink = QgsProxyFeatureSink(provider)  # which, unlike the provider, does not hand back copies of the features

        def add(batch: list[QgsFeature]) -> None:
            if not sink.addFeatures(batch, QgsFeatureSink.Flag.FastInsert):
                raise OSError(provider.lastError())

        add_meanwhile(add, output.batches(progress, BATCHES_HELD))
        layer.updateExtents()
        return layer


def _suits_a_file(stored: Stored | None, fields: QgsFields, rows: int) -> bool:
    """Whether a GeoPackage would be quicker, and act the same.

    QGIS shows a GeoPackage's key as a field, so the input must have one already. And it marks a file as temporary
    only in the system's folder for those, from which Processing's own can be moved.
    """
    return (
        rows >= LARGE
        and stored is not None
        and bool(stored.geometry)
        and stored.columns[:1] == [stored.key]
        and not any(map(is_nested, fields))
        and Path(QgsProcessingUtils.tempFolder()).is_relative_to(QDir.tempPath())
    )
