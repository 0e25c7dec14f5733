"""The fields of centres and outlines, which have a row for each cluster."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..algorithms.parameters import MILLISECONDS
from ..algorithms.values import Values
from ..core.summaries.outlines import Outlines
from ..core.summaries.summarize import Summary
from ..layers.read.numbers import as_numbers
from ..layers.write.output import Column, free_name
from .points import Points


def measures(points: Points, labels: np.ndarray, summary: Summary, outlines: Outlines, values: Values) -> list[Column]:
    """All that is known of each cluster beyond its id and count."""
    clustered = labels >= 0
    rows = summary.labels.searchsorted(labels[clustered])
    columns = _sizes(summary, outlines, is_metric=points.ground.is_metric, is_weighted=points.weights is not None)
    if points.times is not None:
        columns += _times(points.times[clustered], rows, len(summary.labels), values["TIME_UNIT"])
    if points.groups is not None:
        groups = np.zeros(len(summary.labels), np.intp)
        groups[rows] = points.groups[clustered]
        columns.append(category_column(values["GROUP_FIELD"], points.group_names, groups))
    for name in values.get("SUMMARY_FIELDS") or ():
        numbers = as_numbers(name, points.fields[name])[points.used][clustered]
        columns += _totals(name, numbers, rows, len(summary.labels))
    return columns


def category_column(name: str, categories: Sequence, chosen: np.ndarray) -> Column:
    """Values of a field of the input, which keep their type if all are numbers. None is NULL."""
    known = np.array([value is not None for value in categories], bool)
    kinds = {type(value) for value in categories if value is not None}
    if kinds <= {int, bool, float}:
        cells = np.array([value or 0 for value in categories], np.float64 if float in kinds else np.int64)
    else:
        cells = np.array(list(map(str, categories)), object)
    return Column(name, cells[chosen], known[chosen])


def distinctly_named(columns: Sequence[Column], name_length: int | None) -> list[Column]:
    """A column whose name is taken, as far as the format keeps names, gets a number."""
    names: list[str] = []
    for column in columns:
        names.append(free_name(column.name, names, name_length))
    return [replace(column, name=name) for column, name in zip(columns, names)]


def _numbers(name: str, values: np.ndarray) -> Column:
    return Column(name, values, np.isfinite(values))


def _sizes(summary: Summary, outlines: Outlines, *, is_metric: bool, is_weighted: bool) -> list[Column]:
    length, area, per_area = ("_M", "_M2", 1e6) if is_metric else ("", "", 1)
    # The outline of a point or a line is only there to be seen, and gives no density.
    share = per_area / np.where(outlines.is_padded | (outlines.areas <= 0), np.nan, outlines.areas)
    columns = [
        _numbers(f"RADIUS{length}", summary.radii),
        _numbers(f"STD_DIST{length}", summary.standard_distances),
        _numbers(f"AREA{area}", outlines.areas.astype(np.float64)),
        _numbers("POINTS_KM2" if is_metric else "DENSITY", summary.counts * share),
    ]
    if not is_weighted:
        return columns
    weight_density = _numbers("WEIGHT_KM2" if is_metric else "WT_DENSITY", summary.weights * share)
    return [_numbers("WEIGHT", summary.weights), *columns, weight_density]


def _times(times: np.ndarray, rows: np.ndarray, clusters: int, unit: str) -> list[Column]:
    start, end = np.full(clusters, np.inf), np.full(clusters, -np.inf)
    np.minimum.at(start, rows, times)
    np.maximum.at(end, rows, times)
    return [
        _numbers("START_TIME", start.round().astype("datetime64[ms]")),
        _numbers("END_TIME", end.round().astype("datetime64[ms]")),
        _numbers(f"DURATION_{unit.upper()}", (end - start) / MILLISECONDS[unit]),
    ]


def _totals(name: str, numbers: np.ndarray, rows: np.ndarray, clusters: int) -> list[Column]:
    """As in SQL, NULLs are skipped, and a cluster with nothing else gets NULL."""
    known = np.isfinite(numbers)
    counts = np.bincount(rows[known], minlength=clusters)
    sums = np.where(counts > 0, np.bincount(rows[known], numbers[known], clusters), np.nan)
    return [_numbers(f"SUM_{name}", sums), _numbers(f"MEAN_{name}", sums / np.maximum(counts, 1))]
