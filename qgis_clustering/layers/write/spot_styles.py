"""Hot spots in red, and cold spots in blue."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFillSymbol,
    QgsMarkerSymbol,
    QgsRendererCategory,
    QgsWkbTypes,
)

from ...i18n import figure, tr
from .cluster_styles import MOST_LAYERED, plain_symbol
from .styles import Style, labelled

_RED, _BLUE, _PLAIN = "#d7301f", "#2171b5", "#dcdcdc"
SPOT_COLORS = {
    "hot": _RED,
    "cold": _BLUE,
    "high-high": _RED,
    "low-low": _BLUE,
    "high-low": "#fc9272",
    "low-high": "#9ecae1",
}


def spot_names() -> dict[str, str]:
    return {
        "hot": tr("Hot"),
        "cold": tr("Cold"),
        "high-high": tr("High among high"),
        "low-low": tr("Low among low"),
        "high-low": tr("High among low"),
        "low-high": tr("Low among high"),
    }


def spot_style(kinds: Sequence[str], spots: np.ndarray, wkb_type: QgsWkbTypes.Type, rows: int) -> Style:
    """By the field SPOT, whose values for the rows that were tested are `spots`."""
    size = float(np.interp(np.log10(rows + 1), (3, 6), (2.2, 0.9)))
    # Rows of mixed kinds of geometry have no symbol of their own.
    plain, names = plain_symbol(wkb_type, _PLAIN, size * 0.8) or QgsMarkerSymbol(), spot_names()
    categories, counts = [], [int((spots == kind).sum()) for kind in kinds]
    for kind, count in zip(kinds, counts):
        symbol = plain_symbol(wkb_type, SPOT_COLORS[kind], size) or plain.clone()
        symbol.symbolLayer(0).setRenderingPass(1)
        categories.append(QgsRendererCategory(kind, symbol, f"{names[kind]} ({figure(count)})"))
    rest = tr("Not significant") if len(spots) == rows else tr("Not significant, or not tested")
    categories.append(QgsRendererCategory(None, plain, f"{rest} ({figure(rows - sum(counts))})"))
    for category in categories:  # white borders would wash out small polygons
        category.symbol().symbolLayer(0).setStrokeColor(category.symbol().color().darker(115))
    renderer = QgsCategorizedSymbolRenderer("SPOT", categories)
    renderer.setUsingSymbolLevels(rows <= MOST_LAYERED)
    return Style(renderer)


def spot_outline_style(kinds: Sequence[str], id_field: str) -> Style:
    categories, names = [], spot_names()
    for kind in kinds:
        line = {"style": "no", "outline_color": SPOT_COLORS[kind], "outline_width": "0.7", "joinstyle": "round"}
        categories.append(QgsRendererCategory(kind, QgsFillSymbol.createSimple(line), names[kind]))
    return Style(QgsCategorizedSymbolRenderer("SPOT", categories), labelled(QgsExpression.quotedColumnRef(id_field)))
