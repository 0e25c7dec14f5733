"""The page that a run leaves behind: what was done, to what, and what came of it."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from qgis.core import QgsVectorLayer

from ..algorithms.base import ClusteringAlgorithm, PointAlgorithm
from ..algorithms.parameters import Parameter
from ..algorithms.values import Values
from ..core.base.progress import Progress, part
from ..i18n import figure, tr
from ..layers.write.styles import PALETTE
from ..reports.charts import size_chart
from ..reports.maps import cluster_map
from ..reports.page import Table, figures, number, page, paragraphs, section
from ..reports.plot import GREY, Legend
from .clusters import Clusters
from .method_charts import method_chart
from .points import Points

_CONNECTION = re.compile(r"://|\b(password|pwd|dbname|host|user|service|authcfg|url|token)=", re.IGNORECASE)
# Settings that have no effect without another one.
_NEEDS = {"ATTRIBUTE_SHARE": "ATTRIBUTES", "OUTLINE_TYPE": "OUTLINES"}


def cluster_report(
    algorithm: ClusteringAlgorithm,
    points: Points,
    clusters: Clusters,
    colors: np.ndarray,
    values: Values,
    progress: Progress,
) -> str:
    legend = legend_of(colors, lambda label: str(label + 1))
    advice = algorithm.advice_on_all_noise() if len(points) and not len(clusters.sizes) else ""
    parts = [
        figures(headline(len(points), len(clusters.sizes), clusters.noise)),
        paragraphs(*clusters.notes, *clusters.warnings, advice),
        overview(points, clusters.labels, clusters.sizes, legend),
    ]
    progress(0.3)
    if len(points):
        parts.append(method_chart(algorithm.name(), points, clusters, legend, part(progress, 0.3, 1)))
    return report_page(algorithm, points, values, parts)


def legend_of(colors: np.ndarray, name: Callable[[int], str]) -> Legend:
    """The colours of the layer's style, in which clusters past the end of `colors` start over."""
    return Legend(lambda label: GREY if label < 0 else PALETTE[colors[label % len(colors)]], name)


def headline(points: int, clusters: int, noise: int) -> dict[str, str]:
    share = f" ({noise / points:.1%})" if noise else ""
    return {tr("Points"): number(points), tr("Clusters"): number(clusters), tr("Noise"): number(noise) + share}


def overview(points: Points, labels: np.ndarray, sizes: np.ndarray, legend: Legend) -> str:
    """The map and the cluster sizes."""
    if not len(points):
        return ""
    ground = points.ground
    chart = size_chart(sizes, legend) if len(sizes) else ""
    return cluster_map(ground.points, labels, legend, ground.globe, ground.unit) + chart


def report_page(algorithm: PointAlgorithm, points: Points, values: Values, markup: Sequence[str]) -> str:
    """The given parts, between a title and the settings of the run."""
    settings = [
        (_label(parameter), parameter.name(), _shown(parameter, values[parameter.name()], points))
        for parameter in algorithm.parameterDefinitions()
        if not parameter.isDestination()
        and values[parameter.name()] is not None
        and values[_NEEDS.get(parameter.name(), parameter.name())] is not None
    ]
    left_out = len(points.used) - len(points)
    notes = [
        points.ground.description if len(points) else "",
        points.space.description if points.space is not points.ground else "",
        tr("Rows left out for lack of a location or a value: {count}.").format(count=left_out) if left_out else "",
    ]
    table = Table((tr("Setting"), tr("Parameter"), tr("Value")), settings)
    empty = "" if len(points) else paragraphs(tr("The input has no points."))
    parts = [*markup, empty, section(tr("Settings"), table.markup(), *notes)]
    return page(algorithm.displayName(), _layer_name(points.source.layer), parts)


def _label(parameter: Parameter) -> str:
    """Without its unit, as the value carries the one that was really used."""
    return parameter.description().removesuffix(tr("{label} (metres)").format(label=""))


def _shown(parameter: Parameter, value: Any, points: Points) -> str:
    kind = parameter.type()
    if parameter.name() == "INPUT":
        return _layer_name(points.source.layer)
    if kind == "source":  # its value may be a connection string
        return tr("Centres given: {count}").format(count=0 if points.centers is None else len(points.centers.points))
    if kind == "crs":
        return value.authid() or value.description()
    if kind == "boolean":
        return tr("yes") if value else tr("no")
    if kind in ("number", "distance"):
        return f"{figure(value)} {points.space.unit if kind == 'distance' else ''}".strip()
    return ", ".join(value) if isinstance(value, list) else str(value)


def _layer_name(layer: QgsVectorLayer) -> str:
    """A layer that was opened from a connection string may be named after it."""
    return tr("Unnamed layer") if not layer.name() or _CONNECTION.search(layer.name()) else layer.name()
