"""The output that has every row of the input, with the run's new fields."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import QgsProcessingException

from ..i18n import tr
from ..layers.write.columns import category_column, column_of
from ..layers.write.destinations import Destination
from ..layers.write.output import Column, Output, output_fields
from ..layers.write.styles import Style, cluster_renderer
from .runner import Run


def clustered_rows(run: Run, destination: Destination) -> Output:
    clusters, profile = run.clusters, run.request.profile
    labels, clustered = clusters.labels, clusters.labels >= 0
    columns = [
        category_column(profile.id_field, clusters.ids, labels),
        Column(profile.size_field, np.append(clusters.counts, 0)[labels], clustered),
    ]
    if run.job.weights is not None:
        columns.append(Column("CLUSTER_WEIGHT", np.append(clusters.loads, 0)[labels], clustered))
    columns += [category_column(name, clusters.ids, own) for name, own in run.result.label_columns.items()]
    locations = run.job.input.contents.locations
    style = cluster_renderer(
        profile.id_field[: destination.field_name_length],
        clusters.counts,
        clusters.colors,
        locations.wkb_type,
        unclustered=len(locations) - int(clusters.counts.sum()),
    )
    return input_rows(run, destination, style, columns)


def input_rows(run: Run, destination: Destination, style: Style | None, first: Sequence[Column] = ()) -> Output:
    """The new fields are `first`, with a value for each point, and then the result's columns."""
    layer, name_length = run.job.input, destination.field_name_length
    own = (column_of(name, values) for name, values in run.result.columns.items())
    columns = [_for_all_rows(column, layer.rows, len(layer.contents.locations)) for column in (*first, *own)]
    names = [column.name[:name_length] for column in columns]
    if len({name.lower() for name in names}) < len(names):
        message = tr("Each new field needs a name of its own, but they are: {names}. Choose other field names.")
        raise QgsProcessingException(message.format(names=", ".join(names)))
    fields, renamed = output_fields(layer.source.fields, columns, name_length)
    for old, new in renamed.items():
        message = tr("The name {old} is taken, so the input's field is kept as {new}.")
        run.feedback.pushWarning(message.format(old=old, new=new))
    return Output(layer.contents.features, layer.contents.locations, fields, columns, style)


def _for_all_rows(column: Column, rows: np.ndarray, count: int) -> Column:
    if len(rows) == count:
        return column
    values, known = np.zeros(count, column.values.dtype), np.zeros(count, bool)
    values[rows], known[rows] = column.values, column.known
    return Column(column.name, values, known)
