"""Layers that show a destination while it is replaced."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Callable

from qgis.core import QgsDataProvider, QgsMapLayerStyle, QgsProcessingContext, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, Qt, QThread, pyqtSignal, pyqtSlot

from .styles import Style, apply_style, has_our_style


def open_layers(context: QgsProcessingContext) -> list[QgsVectorLayer]:
    stores = [context.temporaryLayerStore(), *filter(None, [context.project()])]
    layers = [layer for store in stores for layer in store.mapLayers().values()]
    return [layer for layer in layers if isinstance(layer, QgsVectorLayer) and layer.isValid()]


@contextmanager
def released(layers: list[QgsVectorLayer], style: Style | None) -> Iterator[None]:
    """Make the layers let go of their data, which Windows demands, and load it afresh afterwards."""
    held = [_Held(layer) for layer in layers]
    try:
        for one in held:
            _on_thread_of(one.layer, one.release)
        yield
        for one in held:
            one.style = style
    finally:
        for one in held:
            _on_thread_of(one.layer, one.reload)


class _Held:
    def __init__(self, layer: QgsVectorLayer) -> None:
        self.layer = layer
        self.style: Style | None = None
        self._source, self._provider, self._saved_style = layer.source(), layer.providerType(), QgsMapLayerStyle()

    def release(self) -> None:
        self._saved_style.readFromLayer(self.layer)
        self.layer.reload()  # closes the connections that are kept for later readers
        self.layer.setDataSource("", self.layer.name(), "ogr", QgsDataProvider.ProviderOptions())

    def reload(self) -> None:
        layer = self.layer
        layer.setDataSource(self._source, layer.name(), self._provider, QgsDataProvider.ProviderOptions())
        self._saved_style.writeToLayer(layer)
        layer.reload()
        if self.style is not None:
            layer.removeSelection()  # the same ids are other rows now
            if has_our_style(layer):
                apply_style(layer, self.style)
        layer.triggerRepaint()


class _CallOnThread(QObject):
    started = pyqtSignal()

    def __init__(self, work: Callable[[], None]) -> None:
        super().__init__()
        self._work = work

    @pyqtSlot()
    def run(self) -> None:
        self._work()


def _on_thread_of(layer: QgsVectorLayer, work: Callable[[], None]) -> None:
    """Do `work` and wait for it. A project's layers may be changed only on the main thread."""
    if layer.thread() == QThread.currentThread():
        work()
        return
    call = _CallOnThread(work)
    call.moveToThread(layer.thread())
    call.started.connect(call.run, Qt.ConnectionType.BlockingQueuedConnection)
    call.started.emit()
