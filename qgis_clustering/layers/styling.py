"""The style in which a result loads."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRenderer,
    QgsFillSymbol,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsSymbol,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ..i18n import tr

# From the palettes of Okabe and Ito and of Paul Tol, which stay distinct with colour blindness.
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#882255", "#999933")
_GREY = "#b0b0b0"
_STYLE_MARK = "clustering/style"


def cluster_renderer(
    field: str, sizes: np.ndarray, colors: np.ndarray, wkb_type: QgsWkbTypes.Type, *, has_noise: bool
) -> QgsFeatureRenderer | None:
    """A style that gives cluster i the colour `PALETTE[colors[i]]`; clusters past the end of `colors` start over."""
    size = float(np.interp(np.log10(sizes.sum() + 1), (3, 6), (2.2, 0.9)))
    grey = _symbol(wkb_type, _GREY, size * 0.55)
    if grey is None:
        return None
    if len(sizes) <= len(PALETTE):
        shown = QgsExpression.quotedColumnRef(field)
        label = tr("Cluster {number} ({size} points)")
        entries = [(i + 1, color, label.format(number=i + 1, size=sizes[i])) for i, color in enumerate(colors.tolist())]
    else:
        # One digit for each cluster: a category for each would make drawing slow and the legend useless.
        digits = "".join(map(str, colors.tolist()))
        shown = f"to_int(substr('{digits}', ({QgsExpression.quotedColumnRef(field)} - 1) % {len(digits)} + 1, 1))"
        entries = [(color, color, tr("Clusters")) for color in np.unique(colors).tolist()]
    categories = [
        QgsRendererCategory(value, _symbol(wkb_type, PALETTE[color], size), text) for value, color, text in entries
    ]
    if has_noise:
        categories.append(QgsRendererCategory(None, grey, tr("Noise")))
    return QgsCategorizedSymbolRenderer(shown, categories)


def edge_renderer(is_cut_field: str) -> QgsFeatureRenderer:
    kept = QgsLineSymbol.createSimple({"color": "#555555", "width": "0.2"})
    cut = QgsLineSymbol.createSimple({"color": "#d55e00", "width": "0.4", "line_style": "dash"})
    categories = [QgsRendererCategory(0, kept, tr("Kept")), QgsRendererCategory(1, cut, tr("Cut"))]
    return QgsCategorizedSymbolRenderer(QgsExpression.quotedColumnRef(is_cut_field), categories)


def apply_style(layer: QgsVectorLayer, renderer: QgsFeatureRenderer | None) -> None:
    if renderer is not None:
        layer.setRenderer(renderer.clone())
        layer.setCustomProperty(_STYLE_MARK, _signature(renderer))


def has_our_style(layer: QgsVectorLayer) -> bool:
    """Whether the layer still has the style that `apply_style` gave it, and not one of the user's."""
    return layer.renderer() is not None and layer.customProperty(_STYLE_MARK) == _signature(layer.renderer())


def _signature(renderer: QgsFeatureRenderer) -> str:
    items = [item for item in renderer.legendSymbolItems() if item.symbol()]
    return " ".join([renderer.type(), *(item.label() + item.symbol().color().name() for item in items)])


def _symbol(wkb_type: QgsWkbTypes.Type, color: str, size: float) -> QgsSymbol | None:
    kind = QgsWkbTypes.geometryType(wkb_type)
    if kind == QgsWkbTypes.GeometryType.PointGeometry:
        return QgsMarkerSymbol.createSimple({"color": color, "size": str(size), "outline_style": "no"})
    if kind == QgsWkbTypes.GeometryType.LineGeometry:
        return QgsLineSymbol.createSimple({"color": color, "width": str(size / 4)})
    if kind == QgsWkbTypes.GeometryType.PolygonGeometry:
        return QgsFillSymbol.createSimple({"color": color, "outline_color": "white", "outline_width": "0.1"})
    return None
