"""The fields of centres and outlines, which have a row for each cluster."""

from __future__ import annotations

import numpy as np

from ..contract.parameters import MILLISECONDS
from ..layers.write.columns import category_column, column_of
from ..layers.write.output import Column
from ..layers.write.styles import PALETTE
from .clusters import Clusters


def cluster_columns(clusters: Clusters) -> list[Column]:
    """The id, the count, all else that is known, and last the colour."""
    job, request = clusters.job, clusters.request
    columns = [
        category_column(request.profile.id_field, clusters.ids, np.arange(len(clusters))),
        column_of("COUNT", clusters.counts),
        *(column_of(name, values) for name, values in clusters.result.cluster_columns.items()),
        *_sizes(clusters),
    ]
    if job.times is not None:
        columns += _times(clusters, request.profile.time_unit)
    if job.groups is not None and request.group_field:
        groups = np.full(len(clusters) + 1, -1)
        groups[clusters.labels] = job.groups
        columns.append(category_column(request.group_field, job.group_names, groups[:-1]))
    for name in request.profile.summary_fields:
        columns += _totals(clusters, name)
    return [*columns, column_of("COLOR", np.array(PALETTE, object)[np.resize(clusters.colors, len(clusters))])]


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


def _times(clusters: Clusters, unit: str) -> list[Column]:
    start, end = np.full((2, len(clusters) + 1), np.nan)
    np.fmin.at(start, clusters.labels, clusters.job.times)
    np.fmax.at(end, clusters.labels, clusters.job.times)
    return [
        column_of("START_TIME", start[:-1].round().astype("datetime64[ms]")),
        column_of("END_TIME", end[:-1].round().astype("datetime64[ms]")),
        column_of(f"DURATION_{unit.upper()}", (end - start)[:-1] / MILLISECONDS[unit]),
    ]


def _totals(clusters: Clusters, name: str) -> list[Column]:
    """As in SQL, NULLs are skipped, and a cluster with nothing else gets NULL."""
    numbers = clusters.job.input.numbers(name)
    counts = clusters.sums(np.isfinite(numbers))
    sums = np.where(counts > 0, clusters.sums(np.nan_to_num(numbers)), np.nan)
    return [column_of(f"SUM_{name}", sums), column_of(f"MEAN_{name}", sums / np.maximum(counts, 1))]
