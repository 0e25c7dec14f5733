"""The output that has every row of the input, with the run's new fields."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from qgis.core import QgsProcessingException

from ..contract.parameters import POINTS, POLYGONS
from ..core.base.vectors import lengths
from ..i18n import tr
from ..layers.write.cluster_styles import MOST_LAYERED, MOST_LISTED, row_style
from ..layers.write.columns import Measure, category_column, column_of
from ..layers.write.destinations import Destination
from ..layers.write.output import Column, Output, output_fields
from ..layers.write.styles import Style
from .clusters import Clusters
from .runner import Run


def clustered_rows(run: Run, destination: Destination) -> Output:
    clusters, profile = run.clusters, run.request.profile
    labels, clustered = clusters.labels, clusters.labels >= 0
    columns = [
        category_column(profile.id_field, clusters.ids, labels),
        Column(profile.size_field, np.append(clusters.counts, 0)[labels], clustered),
    ]
    if run.job.weights is not None:
        columns.append(Measure("CLUSTER_WEIGHT", np.append(clusters.loads, 0)[labels], clustered))
    columns += [category_column(name, clusters.ids, own) for name, own in run.result.label_columns.items()]
    locations, field = run.job.input.contents.locations, destination.field_name(profile.id_field)
    # Where there are centres or outlines, they carry the labels.
    is_labelled = len(clusters) <= MOST_LISTED and not (run.has_wanted(POINTS) or run.has_wanted(POLYGONS))
    marked = _middle_members(clusters) if is_labelled and len(locations) <= MOST_LAYERED else None
    noise = len(locations) - int(clusters.counts.sum())
    style = row_style(clusters.key, field, locations.wkb_type, len(locations), noise, marked)
    return input_rows(run, destination, style, columns)


def input_rows(run: Run, destination: Destination, style: Style | None, first: Sequence[Column] = ()) -> Output:
    """The new fields are `first`, with a value for each point, and then the result's columns."""
    layer, name_length = run.job.input, destination.field_name_length
    own = (column_of(name, values) for name, values in run.result.columns.items())
    columns = [_for_all_rows(column, layer.rows, len(layer.contents.locations)) for column in (*first, *own)]
    names = [destination.field_name(column.name) for column in columns]
    if len({name.lower() for name in names}) < len(names):
        message = tr("Each new field needs a name of its own, but they are: {names}. Choose other field names.")
        raise QgsProcessingException(message.format(names=", ".join(names)))
    fields, renamed = output_fields(layer.contents.features.fields, columns, name_length)
    for old, new in renamed.items():
        message = tr("The name {old} is taken, so the input's field is kept as {new}.")
        run.feedback.pushWarning(message.format(old=old, new=new))
    return Output(layer.contents.features, layer.contents.locations, fields, columns, style)


def _middle_members(clusters: Clusters) -> np.ndarray:
    """The coordinates of a point near the middle of each cluster. The middle itself may lie in another one."""
    found = []
    for label in np.flatnonzero(clusters.counts):
        members = np.flatnonzero(clusters.labels == label)
        points = clusters.job.frame.ground.points[members]
        found.append(members[lengths(points - points.mean(axis=0)).argmin()])
    return clusters.job.input.xy[found]


def _for_all_rows(column: Column, rows: np.ndarray, count: int) -> Column:
    if len(rows) == count:
        return column
    values, known = np.zeros(count, column.values.dtype), np.zeros(count, bool)
    values[rows], known[rows] = column.values, column.known
    return replace(column, values=values, known=known)
