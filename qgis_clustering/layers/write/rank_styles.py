"""How hot spots look: the usual colours, with the strongest labelled first and the outlines in sight."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from qgis.core import (
    QgsExpression,
    QgsMarkerSymbol,
    QgsPalLayerSettings,
    QgsProperty,
    QgsRenderContext,
    QgsSimpleLineCallout,
    QgsVectorLayerSimpleLabeling,
)

from .output import Column
from .styles import Style, label_settings

# On a map of many spots, more names than these would hide the first.
_MOST_NAMED = 10
_LARGEST_DOT = 1.1


def with_ranked_labels(style: Style, columns: Sequence[Column], name_every_spot: bool) -> Style:
    """The first column is the rank. Lesser spots show only that, and give way where labels crowd."""
    rank, others = QgsExpression.quotedColumnRef(columns[0].name), {column.name for column in columns[1:]}
    is_named = "true" if name_every_spot else f"{rank} <= {_MOST_NAMED}"
    text = f"'#' || {rank}"
    if "NAME" in others:
        text += f""" || if({is_named}, coalesce(' ' || "NAME", ''), '')"""
    if "TREND" in others:
        text += """ || coalesce(map('rising', ' \N{UPWARDS ARROW}', 'falling', ' \N{DOWNWARDS ARROW}')["TREND"], '')"""
    labels, callout = label_settings(text, "inside"), QgsSimpleLineCallout()
    callout.setEnabled(True)
    labels.setCallout(callout)
    labels.placement, labels.dist = QgsPalLayerSettings.Placement.OutsidePolygons, 2.5
    labels.obstacleSettings().setIsObstacle(True)
    labels.obstacleSettings().setFactor(0.1)
    for name, expression in (
        (QgsPalLayerSettings.Property.Priority, f"if({is_named}, max(5, 10.5 - {rank} / 2), 0)"),
        (QgsPalLayerSettings.Property.Size, f"if({is_named}, 9, 7)"),
    ):
        labels.dataDefinedProperties().setProperty(name, QgsProperty.fromExpression(expression))
    return replace(style, labels=QgsVectorLayerSimpleLabeling(labels))


def with_small_dots(style: Style | None) -> Style | None:
    """A hot spot is dense, so dots of the usual size would cover its outline."""
    for symbol in style.renderer.symbols(QgsRenderContext()) if style else ():
        if isinstance(symbol, QgsMarkerSymbol):
            symbol.setSize(min(symbol.size(), _LARGEST_DOT))
    return style
