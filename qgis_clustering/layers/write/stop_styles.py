"""Fixes, stops and sites, all in the colour of the site."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRequest,
    QgsFontMarkerSymbolLayer,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererCategory,
    QgsSymbol,
    QgsSymbolLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor

from ...i18n import tr
from .styles import GREY, PALETTE, Style

# The sites with the most time have a colour each, and all the others share the last.
_OWN_COLORS = len(PALETTE) - 1
_KEYS = QgsSymbolLayer.Property


def site_color(site: int) -> str:
    """Sites count from 0."""
    return PALETTE[min(site, _OWN_COLORS)]


def site_entries(sites: int) -> list[str]:
    """The legend's words for each colour in use."""
    named = [tr("Site {number}").format(number=site + 1) for site in range(min(sites, _OWN_COLORS))]
    return named + [tr("Other sites")] * (sites > _OWN_COLORS)


def fix_style(wkb_type: QgsWkbTypes.Type, sites: int, fixes: int) -> Style | None:
    if QgsWkbTypes.geometryType(wkb_type) != QgsWkbTypes.GeometryType.PointGeometry:
        return None
    size = float(np.interp(np.log10(fixes + 1), (3, 6), (1.4, 0.7)))
    dot = QgsMarkerSymbol.createSimple({"size": str(size), "outline_style": "no", "color": GREY})
    renderer = _by_site(sites, dot)
    renderer.addCategory(QgsRendererCategory(0, dot, tr("Not in a stop")))
    return Style(renderer)


def stop_style(sites: int, duration_field: str, longest: float) -> Style:
    disc = _disc(_diameter(duration_field, longest, 1.6, 5))
    return _ordered_by(_by_site(sites, disc), duration_field, longest_on_top=False)


def site_style(sites: int, total_field: str, longest: float) -> Style:
    """The number is written in the symbol, so that a disc on top hides the one below."""
    diameter = _diameter(total_field, longest, 2.4, 11)
    disc, number = _disc(diameter), QgsFontMarkerSymbolLayer("Arial", "", 2, QColor("white"))
    for key, expression in (
        (_KEYS.PropertyCharacter, f"""if({diameter} >= 4, to_string("SITE_ID"), ' ')"""),
        (_KEYS.PropertySize, f"0.5 * {diameter}"),
        (_KEYS.PropertyOffset, f"array(0, -0.05 * {diameter})"),  # digits do not reach the top of a line
    ):
        number.setDataDefinedProperty(key, QgsProperty.fromExpression(expression))
    number.setLocked(True)
    disc.appendSymbolLayer(number)
    return _ordered_by(_by_site(sites, disc), total_field, longest_on_top=True)


def _diameter(field: str, longest: float, smallest: float, largest: float) -> str:
    """Millimetres, so that the area grows with the time."""
    return f"({smallest} + {largest - smallest:.2f} * sqrt({QgsExpression.quotedColumnRef(field)} / {longest:.6g}))"


def _disc(diameter: str) -> QgsSymbol:
    disc = QgsMarkerSymbol.createSimple({"size": "3", "outline_color": "white", "outline_width": "0.2"})
    disc.symbolLayer(0).setDataDefinedProperty(_KEYS.PropertySize, QgsProperty.fromExpression(diameter))
    return disc


def _by_site(sites: int, symbol: QgsSymbol) -> QgsCategorizedSymbolRenderer:
    categories = []
    for site, words in enumerate(site_entries(sites)):
        colored = symbol.clone()
        colored.setColor(QColor(site_color(site)))
        categories.append(QgsRendererCategory(site + 1, colored, words))
    return QgsCategorizedSymbolRenderer(f'to_int(min(coalesce("SITE_ID", 0), {_OWN_COLORS + 1}))', categories)


def _ordered_by(renderer: QgsCategorizedSymbolRenderer, field: str, *, longest_on_top: bool) -> Style:
    order = QgsFeatureRequest.OrderByClause(QgsExpression.quotedColumnRef(field), longest_on_top)
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([order]))
    renderer.setOrderByEnabled(True)
    return Style(renderer)
