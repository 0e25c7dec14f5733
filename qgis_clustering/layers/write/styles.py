"""How a layer looks when it loads: its symbols, its labels, and the decimals of its new fields."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from qgis.core import (
    QgsAbstractVectorLayerLabeling,
    QgsEditorWidgetSetup,
    QgsFeatureRenderer,
    QgsPalLayerSettings,
    QgsTextBufferSettings,
    QgsTextFormat,
    QgsVectorLayer,
    QgsVectorLayerSimpleLabeling,
)
from qgis.PyQt.QtGui import QColor

# From the palettes of Okabe and Ito and of Paul Tol, which stay distinct with colour blindness.
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#882255", "#999933")
GREY = "#b0b0b0"
_STYLE_MARK = "clustering/style"


@dataclass(frozen=True)
class Style:
    renderer: QgsFeatureRenderer
    labels: QgsAbstractVectorLayerLabeling | None = None
    decimals: Sequence[int | None] = ()
    """How many the attribute table shows of each of the layer's last fields. The values keep all theirs."""


def label_settings(expression: str, placement: str, size: float = 9) -> QgsPalLayerSettings:
    """Dark text with a white rim.

    It stands "inside" a polygon or "near" its middle, "over" a point, or "beside" a point's marker.
    """
    rim, text, settings = QgsTextBufferSettings(), QgsTextFormat(), QgsPalLayerSettings()
    rim.setEnabled(True)
    rim.setSize(1.1)
    font = text.font()
    font.setBold(True)
    text.setFont(font)
    text.setSize(size)
    text.setColor(QColor("#222222"))
    text.setBuffer(rim)
    settings.setFormat(text)
    settings.priority = 8
    settings.fieldName, settings.isExpression = expression, True
    places = QgsPalLayerSettings.Placement
    settings.placement = {
        "inside": places.Horizontal,
        "near": places.AroundPoint,  # QGIS finds no place at all outside some polygons
        "over": places.OverPoint,
        "beside": places.OrderedPositionsAroundPoint,
    }[placement]
    settings.offsetType, settings.dist = (
        QgsPalLayerSettings.OffsetType.FromSymbolBounds,
        2 if placement == "near" else 0.3,
    )
    # Labels keep off markers, but may cover any of a cloud of points.
    settings.obstacleSettings().setIsObstacle(placement == "beside")
    return settings


def labelled(expression: str, placement: str = "near", size: float = 9) -> QgsAbstractVectorLayerLabeling:
    return QgsVectorLayerSimpleLabeling(label_settings(expression, placement, size))


def apply_style(layer: QgsVectorLayer, style: Style | None) -> None:
    if style is None:
        return
    layer.setRenderer(style.renderer.clone())
    layer.setLabeling(None if style.labels is None else style.labels.clone())
    layer.setLabelsEnabled(style.labels is not None)
    for index, decimals in enumerate(style.decimals, layer.fields().count() - len(style.decimals)):
        if decimals is not None:
            settings = {"Precision": decimals, "AllowNull": True, "Min": -sys.float_info.max, "Max": sys.float_info.max}
            layer.setEditorWidgetSetup(index, QgsEditorWidgetSetup("Range", settings))
    layer.setCustomProperty(_STYLE_MARK, _signature(style.renderer))


def has_our_style(layer: QgsVectorLayer) -> bool:
    """Whether the layer still has the style that `apply_style` gave it, and not one of the user's."""
    return layer.renderer() is not None and layer.customProperty(_STYLE_MARK) == _signature(layer.renderer())


def _signature(renderer: QgsFeatureRenderer) -> str:
    items = [item for item in renderer.legendSymbolItems() if item.symbol()]
    return " ".join([renderer.type(), *(item.label() + item.symbol().color().name() for item in items)])
