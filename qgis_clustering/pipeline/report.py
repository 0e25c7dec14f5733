"""The page that a run leaves behind: what was done, to what, and what came of it."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Callable

import numpy as np
from qgis.core import QgsVectorLayer

from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.result import Result
from ..core import NOISE
from ..i18n import figure, tr
from ..layers.read.numbers import text_of
from ..layers.write.styles import PALETTE
from ..reports.charts import size_chart
from ..reports.maps import cluster_map
from ..reports.page import Table, number, page, paragraphs, section
from ..reports.plot import GREY, Legend
from .clusters import Clusters
from .runner import Run

_CONNECTION = re.compile(r"://|\b(password|pwd|dbname|host|user|service|authcfg|url|token)=", re.IGNORECASE)
_LONGEST_NAME = 16


def headline(clusters: Clusters) -> dict[str, str]:
    points, noise = len(clusters.labels), clusters.noise
    share = f" ({noise / points:.1%})" if noise else ""
    return {tr("Points"): number(points), tr("Clusters"): number(len(clusters)), tr("Noise"): number(noise) + share}


def legend_of(clusters: Clusters) -> Legend:
    """The colours of the layer's style, and the ids."""

    def name(label: int) -> str:
        text = text_of(clusters.ids[label])
        return text if len(text) <= _LONGEST_NAME else text[: _LONGEST_NAME - 1] + "\N{HORIZONTAL ELLIPSIS}"

    return Legend(lambda label: GREY if label < 0 else PALETTE[clusters.colors[label % len(clusters.colors)]], name)


def overview(clusters: Clusters) -> str:
    """The map and the cluster sizes."""
    if not len(clusters.labels):
        return ""
    ground, order = clusters.job.frame.ground, np.argsort(-clusters.counts, kind="stable")
    legend, by_size = legend_of(clusters).renumbered(order), np.append(np.argsort(order), NOISE)[clusters.labels]
    chart = size_chart(clusters.counts[order], legend) if len(clusters) else ""
    return cluster_map(ground.points, by_size, legend, ground.globe, ground.unit) + chart


def chart_of_largest_part(run: Run, chart: Callable[[Job, Result, Legend], str]) -> str:
    """A chart that explains one result of the method."""
    largest = max(run.parts, key=lambda one: len(one.members))
    own = np.asarray(largest.result.labels)
    numbers = np.full(own.max(initial=NOISE) + 2, NOISE)
    numbers[own] = run.clusters.labels[largest.members]
    legend = legend_of(run.clusters).renumbered(numbers[:-1])
    markup = chart(replace(largest.job, progress=run.job.progress), largest.result, legend) if len(own) else ""
    note = tr("This chart shows only the largest group, {name}, with {count} of the {total} points.").format(
        name=largest.name, count=number(len(own)), total=number(len(run.job.points))
    )
    return markup + paragraphs(note) if markup and len(run.parts) > 1 else markup


def report_page(run: Run, title: str, parameters: Sequence[Parameter], markup: Sequence[str]) -> str:
    """The given parts, between a title and the settings of the run."""
    job = run.job
    settings = [
        (_label(parameter), parameter.name(), _shown(parameter, job[parameter.name()], job))
        for parameter in parameters
        if not parameter.isDestination() and job[parameter.name()] is not None
    ]
    left_out = len(job.input.contents.locations) - len(job.points)
    notes = [
        job.frame.ground.description if len(job.points) else "",
        job.frame.description,
        tr("Rows left out for lack of a location or a value: {count}.").format(count=left_out) if left_out else "",
    ]
    table = Table((tr("Setting"), tr("Parameter"), tr("Value")), settings)
    empty = "" if len(job.points) else paragraphs(tr("The input has no points."))
    parts = [*markup, empty, section(tr("Settings"), table.markup(), *notes)]
    return page(title, layer_name(job.input.source.layer), parts)


def _label(parameter: Parameter) -> str:
    """Without its unit, as the value carries the one that was really used."""
    return parameter.description().removesuffix(tr("{label} (metres)").format(label=""))


def _shown(parameter: Parameter, value: Any, job: Job) -> str:
    kind = parameter.type()
    if kind == "source":  # its value may be a connection string
        return layer_name(job.layers.get(parameter.name(), job.input).source.layer)
    if kind == "crs":
        return value.authid() or value.description()
    if kind == "boolean":
        return tr("yes") if value else tr("no")
    if kind in ("number", "distance"):
        return f"{figure(value)} {job.frame.unit if kind == 'distance' else ''}".strip()
    return ", ".join(value) if isinstance(value, list) else str(value)


def layer_name(layer: QgsVectorLayer) -> str:
    """A layer that was opened from a connection string may be named after it."""
    return tr("Unnamed layer") if not layer.name() or _CONNECTION.search(layer.name()) else layer.name()
