"""The style that follows the map scale, and the field of counts that it reads."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    QgsFontMarkerSymbolLayer,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRuleBasedRenderer,
    QgsSymbol,
    QgsSymbolLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtCore import QPointF
from qgis.PyQt.QtGui import QColor

from ...core.centers.thinning import Thinning
from ...i18n import tr
from .styles import PALETTE, Style

# A map that is set to 1:25,000 can report 25000.000001, and one drawn by a script may report nothing.
_SCALE = "round(coalesce(@map_scale, 0))"


def count_lists(found: Thinning) -> np.ndarray:
    """Text like "40,12,3,1": a marker's count at its own scale and each closer step. The last holds from there on."""
    lists = np.where(found.stacks > 0, _as_text(found.stacks, ""), np.array(None))
    for markers, sizes in reversed(found.crowds):
        lists[markers] = _as_text(found.stacks[markers] + sizes, ",") + lists[markers]
    return lists


def scale_style(wkb_type: QgsWkbTypes.Type, spacing: float, scales: np.ndarray | None) -> Style | None:
    """With the `scales` of the counts, a marker carries its count."""
    if QgsWkbTypes.geometryType(wkb_type) == QgsWkbTypes.GeometryType.PointGeometry:
        symbol = _dot(min(0.5 * spacing, 2.6)) if scales is None else _numbered_disc(spacing, scales)
    elif (symbol := QgsSymbol.defaultSymbol(QgsWkbTypes.geometryType(wkb_type))) is None:
        return None
    symbol.setColor(QColor(PALETTE[0]))
    root = QgsRuleBasedRenderer.Rule(None)
    root.appendChild(QgsRuleBasedRenderer.Rule(symbol, 0, 0, f'"MAX_SCALE" >= {_SCALE}', tr("Shown at this scale")))
    return Style(QgsRuleBasedRenderer(root))


def _count_expression(scales: np.ndarray) -> str:
    """The entry of `count_lists` for the scale of the map."""
    steps = f"array({', '.join(f'{scale:.0f}' for scale in scales[1:])})"
    here, first = (f"array_length(array_filter({steps}, @element >= {scale}))" for scale in (_SCALE, '"MAX_SCALE"'))
    counts = 'string_to_array("COUNTS")'
    return f"to_int(coalesce(array_get({counts}, {here} - {first}), array_last({counts})))"


def _numbered_disc(spacing: float, scales: np.ndarray) -> QgsSymbol:
    """A lone point is a small dot. Other discs grow with the count, up to nine tenths of the spacing."""
    count, keys = _count_expression(scales), QgsSymbolLayer.Property
    symbol, number = _dot(0.6 * spacing), QgsFontMarkerSymbolLayer("Arial", "", 0.29 * spacing, QColor("white"))
    number.setLocked(True)  # so that a new colour goes to the disc alone
    for layer, key, of_count in (
        (symbol.symbolLayer(0), keys.PropertySize, f"{spacing} * if(@n = 1, 0.3, min(0.9, 0.42 + 0.14 * log10(@n)))"),
        (
            number,
            keys.PropertyCharacter,
            "CASE WHEN @n = 1 THEN ' ' WHEN @n < 10000 THEN to_string(@n) "
            "WHEN @n < 999500 THEN round(@n / 1000) || 'k' ELSE round(@n / 1000000, 1) || 'M' END",
        ),
    ):
        layer.setDataDefinedProperty(key, QgsProperty.fromExpression(f"with_variable('n', {count}, {of_count})"))
    number.setOffset(QPointF(0, -0.03 * spacing))  # digits do not reach the top of a line
    symbol.appendSymbolLayer(number)
    return symbol


def _dot(size: float) -> QgsSymbol:
    return QgsMarkerSymbol.createSimple({"size": str(size), "outline_color": "white", "outline_width": "0.2"})


def _as_text(counts: np.ndarray, ending: str) -> np.ndarray:
    words, used = np.empty(counts.max(initial=0) + 1, object), np.flatnonzero(np.bincount(counts))
    words[used] = [f"{count}{ending}" for count in used.tolist()]
    return words[counts]
