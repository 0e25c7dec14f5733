"""The styles of clustered rows, centres, outlines and lines, which share one legend."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Callable

import numpy as np
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsExpression,
    QgsFeatureRequest,
    QgsFillSymbol,
    QgsFontMarkerSymbolLayer,
    QgsLineSymbol,
    QgsMarkerSymbol,
    QgsProperty,
    QgsRendererCategory,
    QgsSymbol,
    QgsSymbolLayer,
    QgsWkbTypes,
)
from qgis.PyQt.QtGui import QColor

from ...i18n import figure, tr
from .styles import GREY, PALETTE, Style, labelled

# A legend of more clusters cannot be read.
MOST_LISTED = 40
# To draw noise under the clusters, or to find the rows to label, QGIS goes through all the rows once more.
MOST_LAYERED = 200_000
_quoted = QgsExpression.quotedColumnRef
_Property = QgsSymbolLayer.Property


@dataclass(frozen=True)
class Key:
    """What a legend says."""

    ids: Sequence
    colors: np.ndarray
    """Indices into `PALETTE`. Clusters past its end start over."""
    entry: Callable[[int], str]
    """The text for a cluster."""


def row_style(
    key: Key, field: str, wkb_type: QgsWkbTypes.Type, rows: int, noise: int, marked: np.ndarray | None = None
) -> Style | None:
    """The points at the coordinates `marked` are labelled with their cluster."""
    size = float(np.interp(np.log10(rows - noise + 1), (3, 6), (2.2, 0.9)))
    grey = plain_symbol(wkb_type, GREY, size * 0.55)
    if grey is None:
        return None

    def symbol(color: str) -> QgsSymbol:
        colored = plain_symbol(wkb_type, color, size) or grey
        colored.symbolLayer(0).setRenderingPass(1)
        return colored

    colored = [_Property.PropertyStrokeColor if isinstance(grey, QgsLineSymbol) else _Property.PropertyFillColor]
    renderer = _by_cluster(key, field, symbol, colored)
    if noise:
        renderer.addCategory(QgsRendererCategory(None, grey, tr("Noise ({size})").format(size=figure(noise))))
    renderer.setUsingSymbolLevels(noise > 0 and rows <= MOST_LAYERED)
    if marked is None or not len(marked):
        return Style(renderer)
    # No id of a row is the same in every format, so the points are known by their coordinates.
    known = ", ".join(map(repr, (marked[:, 0] + 0.618 * marked[:, 1]).tolist()))
    middle = "x(centroid($geometry)) + 0.618 * y(centroid($geometry))"
    return Style(renderer, labelled(f"if({middle} IN ({known}), {_quoted(field)}, NULL)", "over", 11))


def center_style(key: Key, field: str, load_field: str, loads: np.ndarray, title: str) -> Style:
    """Discs that grow with the load. It is written in the symbol, so that a disc on top hides the number below."""
    load, shown = _quoted(load_field), rounded(load_field, loads)
    # Millimetres: the more markers share the map, the smaller they are.
    smallest, largest = (np.interp(np.log10(len(loads) + 1), (1.3, 3), ends) for ends in ((5, 2.4), (9, 9)))
    diameter = f"({smallest:.2f} + {largest - smallest:.2f} * sqrt({load} / {float(loads.max(initial=0)) or 1}))"
    height = f"({diameter} * min(0.5, 1.4 / length({shown})))"

    def marker(color: str) -> QgsSymbol:
        symbol = QgsMarkerSymbol.createSimple(
            {"color": "white", "size": "4", "outline_color": color, "outline_width": "0.7"}
        )
        symbol.symbolLayer(0).setDataDefinedProperty(_Property.PropertySize, QgsProperty.fromExpression(diameter))
        number = QgsFontMarkerSymbolLayer("Arial", "n", 2, QColor("#222222"))
        for name, expression in (
            (_Property.PropertyCharacter, f"coalesce({shown}, '')"),
            (_Property.PropertySize, height),
            (_Property.PropertyOffset, f"array(0, -0.1 * {height})"),  # digits do not reach the top of a line
        ):
            number.setDataDefinedProperty(name, QgsProperty.fromExpression(expression))
        symbol.appendSymbolLayer(number)
        return symbol

    renderer = _by_cluster(key, field, marker, [_Property.PropertyStrokeColor])
    # The discs keep the labels of other layers off.
    return Style(_in_order(renderer, load_field, rising=True), labelled(title, "beside"))


def outline_style(key: Key, field: str, load_field: str, title: str, *, are_spots: bool) -> Style:
    """The label of a spot may stand outside it. That of a zone would stand in another zone."""

    def fill(color: str) -> QgsSymbol:
        symbol = QgsFillSymbol.createSimple({"outline_color": color, "outline_width": "0.4", "joinstyle": "round"})
        pale = QColor(color)
        pale.setAlpha(64)
        symbol.setColor(pale)
        return symbol

    renderer = _by_cluster(key, field, fill, [_Property.PropertyStrokeColor, _Property.PropertyFillColor])
    return Style(_in_order(renderer, load_field, rising=False), labelled(title, "near" if are_spots else "inside"))


def link_style(key: Key, field: str) -> Style:
    def line(color: str) -> QgsSymbol:
        symbol = QgsLineSymbol.createSimple({"color": color, "width": "0.15"})
        symbol.setOpacity(0.6)
        return symbol

    return Style(_by_cluster(key, field, line, [_Property.PropertyStrokeColor]))


def edge_style(is_cut_field: str) -> Style:
    kept = QgsLineSymbol.createSimple({"color": "#555555", "width": "0.2"})
    cut = QgsLineSymbol.createSimple({"color": "#d55e00", "width": "0.4", "line_style": "dash"})
    categories = [QgsRendererCategory(0, kept, tr("Kept")), QgsRendererCategory(1, cut, tr("Cut"))]
    return Style(QgsCategorizedSymbolRenderer(_quoted(is_cut_field), categories))


def rounded(field: str, values: np.ndarray) -> str:
    """An expression for a load as text: whole, unless all the loads are small."""
    decimals = 0 if values.max(initial=0) >= 100 or (values == values.round()).all() else 1 + (values.max() < 1)
    return f"format_number({_quoted(field)}, {decimals})"


def _by_cluster(
    key: Key, field: str, symbol: Callable[[str], QgsSymbol], colored: Sequence
) -> QgsCategorizedSymbolRenderer:
    """A category for each cluster; or one for all, in which the `colored` properties of the symbol follow the id."""
    if len(key.ids) <= MOST_LISTED:
        categories = [
            QgsRendererCategory(value, symbol(PALETTE[color]), key.entry(label))
            for label, (value, color) in enumerate(zip(key.ids, np.resize(key.colors, len(key.ids))))
        ]
        return QgsCategorizedSymbolRenderer(_quoted(field), categories)
    shared = symbol(PALETTE[0])
    for name in colored:
        alpha = shared.color().alpha() if name == _Property.PropertyFillColor else 255
        choices = ", ".join(f"'#{alpha:02x}{color[1:]}'" for color in PALETTE)
        expression = f"array_get(array({choices}), {_color_index(key, field)})"
        shared.symbolLayer(0).setDataDefinedProperty(name, QgsProperty.fromExpression(expression))
    text = tr("{count} clusters, in {colors} colours that repeat").format(
        count=figure(len(key.ids)), colors=len(PALETTE)
    )
    return QgsCategorizedSymbolRenderer(
        f"if({_quoted(field)} IS NULL, NULL, 1)", [QgsRendererCategory(1, shared, text)]
    )


def _color_index(key: Key, field: str) -> str:
    if isinstance(key.ids, range):  # one digit for each cluster
        digits = "".join(map(str, key.colors.tolist()))
        return f"to_int(substr('{digits}', ({_quoted(field)} - 1) % {len(digits)} + 1, 1))"
    texts = (str(value).removesuffix(".0") if isinstance(value, float) else str(value) for value in key.ids)
    table = QgsExpression.quotedString(json.dumps(dict(zip(texts, key.colors.tolist()))))
    return f"coalesce(map_get(from_json({table}), to_string({_quoted(field)})), 0)"


def _in_order(renderer: QgsCategorizedSymbolRenderer, field: str, *, rising: bool) -> QgsCategorizedSymbolRenderer:
    renderer.setOrderBy(QgsFeatureRequest.OrderBy([QgsFeatureRequest.OrderByClause(_quoted(field), rising)]))
    renderer.setOrderByEnabled(True)
    return renderer


def plain_symbol(wkb_type: QgsWkbTypes.Type, color: str, size: float) -> QgsSymbol | None:
    kind = QgsWkbTypes.geometryType(wkb_type)
    if kind == QgsWkbTypes.GeometryType.PointGeometry:
        return QgsMarkerSymbol.createSimple({"color": color, "size": str(size), "outline_style": "no"})
    if kind == QgsWkbTypes.GeometryType.LineGeometry:
        return QgsLineSymbol.createSimple({"color": color, "width": str(size / 4)})
    if kind == QgsWkbTypes.GeometryType.PolygonGeometry:
        return QgsFillSymbol.createSimple({"color": color, "outline_color": "white", "outline_width": "0.1"})
    return None
