"""The style in which a result loads."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Callable

import numpy as np
from qgis.core import (
    QgsAbstractVectorLayerLabeling,
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRenderer,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsFontMarkerSymbolLayer,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererCategory,
    QgsSymbol,
    QgsSymbolLayer,
    QgsVectorLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor

from ...i18n import tr

if TYPE_CHECKING:
    from .output import Column

# From the palettes of Okabe and Ito and of Paul Tol, which stay distinct with colour blindness.
PALETTE = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#332288", "#882255", "#999933")
_GREY = "#b0b0b0"
# To draw noise under the clusters, QGIS holds all the rows in memory.
_MOST_LAYERED = 200_000
_STYLE_MARK = "clustering/style"


@dataclass(frozen=True)
class Style:
    renderer: QgsFeatureRenderer
    labels: QgsAbstractVectorLayerLabeling | None = None


def cluster_renderer(
    field: str, sizes: np.ndarray, colors: np.ndarray, wkb_type: QgsWkbTypes.Type, *, unclustered: int
) -> Style | None:
    """A style that gives cluster i the colour `PALETTE[colors[i]]`; clusters past the end of `colors` start over."""
    size = float(np.interp(np.log10(sizes.sum() + 1), (3, 6), (2.2, 0.9)))
    grey = _symbol(wkb_type, _GREY, size * 0.55)
    if grey is None:
        return None
    if len(sizes) <= len(PALETTE):
        shown = QgsExpression.quotedColumnRef(field)
        entries = [(i + 1, color, _legend_entry(i + 1, sizes[i])) for i, color in enumerate(colors.tolist())]
    else:
        # One digit for each cluster: a category for each would make drawing slow and the legend useless.
        digits = "".join(map(str, colors.tolist()))
        shown = f"to_int(substr('{digits}', ({QgsExpression.quotedColumnRef(field)} - 1) % {len(digits)} + 1, 1))"
        entries = [(color, color, tr("Clusters")) for color in np.unique(colors).tolist()]
    categories = [
        QgsRendererCategory(value, _symbol(wkb_type, PALETTE[color], size), text) for value, color, text in entries
    ]
    for category in categories:
        category.symbol().symbolLayer(0).setRenderingPass(1)
    if unclustered:
        categories.append(QgsRendererCategory(None, grey, tr("Noise")))
    renderer = QgsCategorizedSymbolRenderer(shown, categories)
    renderer.setUsingSymbolLevels(unclustered > 0 and int(sizes.sum()) + unclustered <= _MOST_LAYERED)
    return Style(renderer)


def center_renderer(ids: Column, counts: Column, colors: Column) -> Style:
    """Discs that grow with the count. It is written in the symbol, so that a disc on top hides the number below."""
    count, most = QgsExpression.quotedColumnRef(counts.name), counts.values.max(initial=1)
    # Millimetres: the more markers share the map, the smaller they are.
    smallest, largest = (np.interp(np.log10(len(counts.values) + 1), (1.3, 3), ends) for ends in ((5, 2.4), (13, 10)))
    diameter = f"({smallest:.2f} + {largest - smallest:.2f} * sqrt({count} / {most}))"
    height = f"({diameter} * min(0.5, 1.3 / length(to_string({count}))))"
    properties = QgsSymbolLayer.Property

    def marker(color: QColor) -> QgsSymbol:
        symbol = QgsMarkerSymbol.createSimple(
            {"color": color.name(), "size": "4", "outline_color": "white", "outline_width": "0.25"}
        )
        symbol.symbolLayer(0).setDataDefinedProperty(properties.PropertySize, QgsProperty.fromExpression(diameter))
        is_light = 0.3 * color.redF() + 0.59 * color.greenF() + 0.11 * color.blueF() > 0.5
        number = QgsFontMarkerSymbolLayer("Arial", "n", 2, QColor("black" if is_light else "white"))
        for key, expression in (
            (properties.PropertyCharacter, f"coalesce({count}, '')"),
            (properties.PropertySize, height),
            (properties.PropertyOffset, f"array(0, -0.1 * {height})"),  # digits do not reach the top of a line
        ):
            number.setDataDefinedProperty(key, QgsProperty.fromExpression(expression))
        symbol.appendSymbolLayer(number)
        return symbol

    return _by_color(ids, counts, colors, marker, largest_on_top=True)


def outline_renderer(ids: Column, counts: Column, colors: Column) -> Style:
    def fill(color: QColor) -> QgsSymbol:
        symbol = QgsFillSymbol.createSimple(
            {"outline_color": color.name(), "outline_width": "0.3", "joinstyle": "round"}
        )
        color.setAlphaF(0.25)
        symbol.setColor(color)
        return symbol

    return _by_color(ids, counts, colors, fill, largest_on_top=False)


def _by_color(
    ids: Column, counts: Column, colors: Column, symbol: Callable[[QColor], QgsSymbol], *, largest_on_top: bool
) -> Style:
    """A category for each colour, which names its cluster if it has only one."""
    if 0 < len(ids.values) <= len(PALETTE):
        legend = dict(zip(colors.values, map(_legend_entry, ids.values, counts.values)))
    else:
        legend = dict.fromkeys(PALETTE, tr("Clusters"))
    categories = [QgsRendererCategory(color, symbol(QColor(color)), text) for color, text in legend.items()]
    renderer = QgsCategorizedSymbolRenderer(QgsExpression.quotedColumnRef(colors.name), categories)
    order = QgsFeatureRequest.OrderByClause(QgsExpression.quotedColumnRef(counts.name), largest_on_top)
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([order]))
    renderer.setOrderByEnabled(True)
    return Style(renderer)


def _legend_entry(cluster: object, size: int) -> str:
    return tr("Cluster {number} ({size} points)").format(number=cluster, size=size)


def edge_renderer(is_cut_field: str) -> Style:
    kept = QgsLineSymbol.createSimple({"color": "#555555", "width": "0.2"})
    cut = QgsLineSymbol.createSimple({"color": "#d55e00", "width": "0.4", "line_style": "dash"})
    categories = [QgsRendererCategory(0, kept, tr("Kept")), QgsRendererCategory(1, cut, tr("Cut"))]
    return Style(QgsCategorizedSymbolRenderer(QgsExpression.quotedColumnRef(is_cut_field), categories))


def apply_style(layer: QgsVectorLayer, style: Style | None) -> None:
    if style is not None:
        layer.setRenderer(style.renderer.clone())
        layer.setCustomProperty(_STYLE_MARK, _signature(style.renderer))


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
