"""The fields of centres and outlines, which have a row for each cluster."""

from __future__ import annotations

import re

import numpy as np

from ..contract.parameters import MILLISECONDS
from ..core.summaries.profiles import commonest, least_median_most
from ..i18n import tr
from ..layers.read.cells import as_categories
from ..layers.read.numbers import is_missing
from ..layers.write.columns import category_column, column_of
from ..layers.write.output import Column
from ..layers.write.styles import PALETTE
from .clusters import Clusters

_LIKE_A_NUMBER = re.compile(r"[-+\N{MINUS SIGN}]?[\d.,\s]+(e[-+]?\d+)?", re.IGNORECASE)


def cluster_columns(clusters: Clusters) -> list[Column]:
    """The id, and then all that is known."""
    request, everyone = clusters.request, np.arange(len(clusters))
    columns = [category_column(request.profile.id_field, clusters.ids, everyone)]
    if request.profile.name_field and clusters.names is not None:
        columns.append(column_of("NAME", np.array(clusters.names, object)))
    columns += [column_of("COUNT", clusters.counts), *described(clusters), *_sizes(clusters), *time_columns(clusters)]
    if clusters.groups is not None:
        columns.append(category_column(request.group_field or "", clusters.job.group_names, clusters.groups))
    colors = np.array(PALETTE, object)[np.resize(clusters.colors, len(clusters))]
    return [*columns, *profile_columns(clusters), column_of("COLOR", colors)]


def described(clusters: Clusters) -> list[Column]:
    """What the tool says of each cluster, and its centre's height."""
    columns = dict(clusters.result.cluster_columns)
    if clusters.job.heights is not None:
        columns["HEIGHT_M" if clusters.job.frame.ground.is_metric else "HEIGHT"] = clusters.center_heights
    return [column_of(name, values) for name, values in columns.items()]


def time_columns(clusters: Clusters) -> list[Column]:
    if clusters.job.times is None:
        return []
    unit, (start, end) = clusters.request.profile.time_unit, np.full((2, len(clusters) + 1), np.nan)
    np.fmin.at(start, clusters.labels, clusters.job.times)
    np.fmax.at(end, clusters.labels, clusters.job.times)
    return [
        column_of("START_TIME", start[:-1].round().astype("datetime64[ms]")),
        column_of("END_TIME", end[:-1].round().astype("datetime64[ms]")),
        column_of(f"DURATION_{unit.upper()}", (end - start)[:-1] / MILLISECONDS[unit]),
    ]


def profile_columns(clusters: Clusters, *, in_brief: bool = False) -> list[Column]:
    """Of the attributes and the summary fields. In brief, there is one for each, with a heading for a name."""
    fields, columns = clusters.request.profile.summary_fields, []
    mean, top = (tr("Mean of {name}"), tr("Commonest {name}")) if in_brief else ("MEAN_{name}", "TOP_{name}")
    attributes = () if clusters.job.attributes is None else clusters.job.attributes.T
    for name, values in zip(clusters.request.attributes, attributes):
        if name not in fields:
            columns.append(column_of(mean.format(name=name), clusters.means(values)))
    for name in fields:
        cells = clusters.job.input.cells(name)
        own = _of_words(clusters, name, top, cells) if _are_words(cells) else _of_numbers(clusters, name, mean)
        columns += [
            column for column in own if not in_brief or column.name in (mean.format(name=name), top.format(name=name))
        ]
    return columns


def _are_words(cells: list) -> bool:
    texts = (cell.strip() for cell in cells if isinstance(cell, str))
    return any(not is_missing(text) and not _LIKE_A_NUMBER.fullmatch(text) for text in texts)


def _of_words(clusters: Clusters, name: str, top: str, cells: list) -> list[Column]:
    codes, words = as_categories(cells)
    best, shares = commonest(clusters.labels, len(clusters), codes)
    return [category_column(top.format(name=name), words, best), column_of(f"SHARE_{name}", shares)]


def _of_numbers(clusters: Clusters, name: str, mean: str) -> list[Column]:
    """As in SQL, NULLs are skipped, and a cluster with nothing else gets NULL."""
    numbers = clusters.job.input.numbers(name)
    counts = clusters.sums(np.isfinite(numbers))
    sums = np.where(counts > 0, clusters.sums(np.nan_to_num(numbers)), np.nan)
    ranked = zip(("MIN", "MEDIAN", "MAX"), least_median_most(clusters.labels, len(clusters), numbers))
    return [
        column_of(f"SUM_{name}", sums),
        column_of(mean.format(name=name), sums / np.maximum(counts, 1)),
        *(column_of(f"{kind}_{name}", values) for kind, values in ranked),
    ]


def _sizes(clusters: Clusters) -> list[Column]:
    summary, outlines, is_metric = clusters.summary, clusters.outlines, clusters.job.frame.ground.is_metric
    length, area, per_area = ("_M", "_M2", 1e6) if is_metric else ("", "", 1)
    # The outline of a point or a line is only there to be seen, and gives no density.
    share = clusters.spread(per_area / np.where(outlines.is_padded | (outlines.areas <= 0), np.nan, outlines.areas))
    columns = [
        column_of(f"RADIUS{length}", clusters.spread(summary.radii)),
        column_of(f"STD_DIST{length}", clusters.spread(summary.standard_distances)),
        column_of(f"AREA{area}", clusters.spread(outlines.areas)),
        column_of("POINTS_KM2" if is_metric else "DENSITY", clusters.counts * share),
    ]
    if clusters.job.weights is None:
        return columns
    weight_density = column_of("WEIGHT_KM2" if is_metric else "WT_DENSITY", clusters.loads * share)
    return [column_of("WEIGHT", clusters.loads), *columns, weight_density]
