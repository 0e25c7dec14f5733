"""How zones look that fill the map."""

from __future__ import annotations

from qgis.core import QgsProperty, QgsRenderContext, QgsSymbolLayer
from qgis.PyQt.QtGui import QColor

from .styles import Style


def with_dark_borders(style: Style | None) -> Style | None:
    """A border belongs to two zones, and in the colour of either it would not show on the rows below."""
    for symbol in style.renderer.symbols(QgsRenderContext()) if style else ():
        fill = symbol.symbolLayer(0)
        fill.setStrokeColor(QColor("#222222"))
        fill.setStrokeWidth(0.35)
        fill.setDataDefinedProperty(QgsSymbolLayer.Property.PropertyStrokeColor, QgsProperty())
    return style


def paler(style: Style | None) -> Style | None:
    """For polygons, on which borders and labels are to be read."""
    for symbol in style.renderer.symbols(QgsRenderContext()) if style else ():
        symbol.setOpacity(0.5)
    return style
