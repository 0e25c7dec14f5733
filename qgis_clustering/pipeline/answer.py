"""The parts of a report that hold the answer: the table of clusters, the map, the groups and the timeline."""

from __future__ import annotations

from dataclasses import replace
from typing import Callable

import numpy as np

from ..contract.job import Job
from ..contract.result import Result
from ..core import NOISE
from ..i18n import tr
from ..layers.write.output import Column
from ..layers.write.styles import GREY, PALETTE
from ..reports.charts import size_chart
from ..reports.maps import cluster_map
from ..reports.page import Table, in_column, moment, number, paragraphs, section, shortened, with_unit
from ..reports.plot import Legend
from ..reports.timeline import timeline
from .clusters import Clusters
from .measures import described, profile_columns, time_columns
from .parts import group_name
from .runner import Run

_MOST_ROWS, _MOST_GROUPS, _MOST_TIMELINES = 50, 500, 20


def headline(clusters: Clusters) -> dict[str, str]:
    points, noise, weights = len(clusters.labels), clusters.noise, clusters.job.weights
    found = {tr("Points"): number(points), tr("Clusters"): number(len(clusters))}
    if weights is not None:
        found[clusters.load_name] = number(weights.sum())
    return found | {tr("Noise"): number(noise) + (f" ({noise / points:.1%})" if noise else "")}


def legend_of(clusters: Clusters) -> Legend:
    """The colours of the layer's style, and the ids."""
    return Legend(
        lambda label: GREY if label < 0 else PALETTE[clusters.colors[label % len(clusters.colors)]],
        lambda label: shortened(str(clusters.ids[label]), 16),
    )


def cluster_table(clusters: Clusters) -> str:
    if not len(clusters):
        return ""
    job, shown = clusters.job, np.sort(clusters.foremost[:_MOST_ROWS])
    total = len(clusters.labels) if job.weights is None else job.weights.sum()
    columns = {tr("Cluster"): [str(clusters.ids[label]) for label in shown]}
    if clusters.names is not None:
        columns[tr("Name")] = [clusters.names[label] or "" for label in shown]
    if clusters.groups is not None:
        columns[clusters.request.group_field or ""] = [
            group_name(job.group_names[one]) for one in clusters.groups[shown]
        ]
    columns[clusters.count_name] = in_column(clusters.counts[shown])
    if job.weights is not None:
        columns[clusters.load_name] = in_column(clusters.loads[shown])
    columns[tr("Share")] = [f"{load / (total or 1):.1%}" for load in clusters.loads[shown]]
    columns |= area_column(clusters, shown)
    for column in (*described(clusters), *time_columns(clusters), *profile_columns(clusters, in_brief=True)):
        if column.name != "SHARE":
            columns.setdefault(_heading(column.name), _cells(column, shown))
    table = Table(
        list(columns), list(zip(*columns.values())), of_numbers=True, colors=list(map(legend_of(clusters).color, shown))
    )
    rest = tr("The first {shown} of {count} clusters are listed. The centres and outlines have a row for each.")
    note = rest.format(shown=len(shown), count=number(len(clusters))) if len(shown) < len(clusters) else ""
    return section(tr("Clusters"), table.markup(), note)


def overview(clusters: Clusters) -> str:
    """The map, and the sizes of the clusters."""
    if not len(clusters.labels):
        return ""
    ground, legend, first = clusters.job.frame.ground, legend_of(clusters), clusters.foremost
    ranks = np.append(np.argsort(first), NOISE)[clusters.labels]
    titles = [shortened(clusters.title(label), 32) for label in first[:_MOST_ROWS]]
    markup = cluster_map(ground.points, ranks, legend.renumbered(first), ground.globe, ground.is_metric, titles)
    order = np.argsort(-clusters.loads, kind="stable")
    return markup + (
        size_chart(clusters.loads[order], legend.renumbered(order), clusters.load_name) if len(order) else ""
    )


def group_table(clusters: Clusters) -> str:
    job = clusters.job
    if job.groups is None or not len(job.points):
        return ""
    points, noise = (
        np.bincount(one, minlength=len(job.group_names)) for one in (job.groups, job.groups[clusters.labels < 0])
    )
    present, made = np.flatnonzero(points), clusters.in_groups
    shown = np.sort(present[np.argsort(made[present] > 0, kind="stable")[:_MOST_GROUPS]])
    table = Table(
        (clusters.request.group_field or "", clusters.count_name, tr("Clusters"), tr("Noise")),
        [(group_name(job.group_names[one]), *(number(count[one]) for count in (points, made, noise))) for one in shown],
        of_numbers=True,
    )
    rest = tr("{shown} of the {count} groups are listed.").format(shown=len(shown), count=number(len(present)))
    return section(tr("Groups"), table.markup(), rest if len(shown) < len(present) else "")


def cluster_timeline(clusters: Clusters) -> str:
    """A row for each group, or else for each cluster."""
    job = clusters.job
    if job.times is None or not len(clusters):
        return ""
    if job.groups is None:
        order, of_points = clusters.foremost, clusters.labels
        names = list(map(clusters.title, order[:_MOST_TIMELINES]))
    else:
        order, of_points = np.flatnonzero(np.bincount(job.groups)), job.groups
        names = [group_name(job.group_names[group]) for group in order[:_MOST_TIMELINES]]
    rows = np.full(order.max() + 2, -1)
    rows[order[: len(names)]] = np.arange(len(names))
    rest = tr("The first {shown} of {count} are shown.").format(shown=len(names), count=number(len(order)))
    names, note = [shortened(name, 18) for name in names], rest if len(names) < len(order) else ""
    return timeline(job.times, rows[of_points], names, clusters.labels, legend_of(clusters), note)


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


def area_column(clusters: Clusters, shown: np.ndarray) -> dict[str, list[str]]:
    areas = clusters.spread(clusters.outlines.areas)[shown]
    if not clusters.job.frame.ground.is_metric:
        return {tr("Area"): in_column(areas)}
    unit, size = (tr("km"), 1e6) if np.nan_to_num(areas).max() >= 1e6 else (tr("m"), 1)
    return {with_unit(tr("Area"), unit + "\N{SUPERSCRIPT TWO}"): in_column(areas / size)}


def _heading(field: str) -> str:
    known = {"START_TIME": tr("Start"), "END_TIME": tr("End"), "HEIGHT_M": with_unit(tr("Height"), tr("m"))}
    return known.get(field, field.replace("_", " ").capitalize() if field.isupper() else field)


def _cells(column: Column, shown: np.ndarray) -> list[str]:
    values, known = column.values[shown], column.known[shown]
    if values.dtype.kind == "O":
        return [shortened(str(value), 40) if is_known else "" for value, is_known in zip(values, known)]
    if values.dtype.kind != "M":
        return in_column(np.where(known, values, np.nan))
    unit = "D" if (values[known] == values[known].astype("datetime64[D]")).all() else "m"
    return [moment(value, unit) if is_known else "" for value, is_known in zip(values.astype(np.int64).tolist(), known)]
