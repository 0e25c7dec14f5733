"""The outputs that have a row for each cluster, and the lines from the points to their centres."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsExpression, QgsFeature, QgsFields

from ..contract.parameters import POINTS, POLYGONS
from ..core.base.progress import part
from ..layers.ground.outlines import draw_lines
from ..layers.read.contents import Features
from ..layers.write.cluster_styles import center_style, link_style, outline_style, rounded
from ..layers.write.columns import category_column, column_of, distinctly_named
from ..layers.write.destinations import Destination
from ..layers.write.output import Column, Output, output_fields
from ..layers.write.shapes import points_output, polygons_output, segments_output
from .measures import cluster_columns
from .runner import Run


def centers(run: Run, destination: Destination) -> Output:
    clusters, table = run.clusters, _Table(run, destination, np.arange(len(run.clusters)))
    # Where there are outlines, they carry the labels. A centre without points has none.
    title = f"if({table.count} = 0, {table.title}, NULL)" if run.has_wanted(POLYGONS) else table.title
    style = center_style(clusters.key, table.id_field, table.load_field, clusters.loads, title)
    return table.completed(points_output(clusters.center_xy, run.job.input.source.crs, table.columns, style))


def outlines(run: Run, destination: Destination) -> Output:
    clusters, table = run.clusters, _Table(run, destination, np.flatnonzero(run.clusters.counts))
    load = f" || '\\n(' || {rounded(table.load_field, clusters.loads)} || ')'"
    style = outline_style(
        clusters.key,
        table.id_field,
        table.load_field,
        table.title + load * (not run.has_wanted(POINTS)),
        are_spots=clusters.noise > 0,
    )
    crs, progress = run.job.input.source.crs, part(run.job.progress, 0.8, 0.9)
    return table.completed(polygons_output(clusters.outlines.shapes, crs, table.columns, style, progress))


def links(run: Run, destination: Destination) -> Output:
    job, clusters = run.job, run.clusters
    linked = np.flatnonzero(clusters.labels >= 0)
    labels = clusters.labels[linked]
    columns = [
        category_column(run.request.profile.id_field, clusters.ids, labels),
        column_of("INPUT_ROW", job.input.rows[linked] + 1),
        *(column_of(name, values[linked]) for name, values in run.result.columns.items()),
    ]
    columns = distinctly_named(columns, destination.field_name_length)
    id_field = destination.field_name(columns[0].name)
    lines = draw_lines(job.frame.ground, np.stack((job.input.xy[linked], clusters.center_xy[labels]), axis=1))
    return segments_output(lines, job.input.source.crs, columns, link_style(clusters.key, id_field))


class _Table:
    """The fields of some of the clusters, under the names that the destination keeps."""

    def __init__(self, run: Run, destination: Destination, chosen: np.ndarray) -> None:
        self._given, self._chosen, self._name_length = run.result.given_centers, chosen, destination.field_name_length
        own = [
            replace(one, values=one.values[chosen], known=one.known[chosen]) for one in cluster_columns(run.clusters)
        ]
        self.columns: list[Column] = distinctly_named(own, self._name_length)
        names = {wanted.name: stored.name for wanted, stored in zip(own[:0:-1], self.columns[:0:-1])}
        self.id_field = destination.field_name(self.columns[0].name)
        self.count = QgsExpression.quotedColumnRef(names["COUNT"])
        self.load_field = names["COUNT" if run.job.weights is None else "WEIGHT"]
        self.title = f"to_string({QgsExpression.quotedColumnRef(self.id_field)})"
        """An expression for the id and the name."""
        if name := names.get("NAME", run.clusters.given_name_field):
            self.title += f" || coalesce(' ' || {QgsExpression.quotedColumnRef(destination.field_name(name))}, '')"

    def completed(self, output: Output) -> Output:
        """With the attributes of the given centres before the new fields."""
        if self._given is None:
            return output
        fields, rows = (
            self._given.contents.features.fields,
            [feature.attributes() for feature in self._given.features()],
        )
        kept = [rows[label] if label < len(rows) else [None] * fields.count() for label in self._chosen.tolist()]
        source = _WithAttributes(output.source, fields, output.source.crs, kept)
        return replace(output, source=source, fields=output_fields(fields, output.columns, self._name_length)[0])


@dataclass
class _WithAttributes:
    shapes: Features
    fields: QgsFields
    crs: QgsCoordinateReferenceSystem
    rows: list[list]

    def batches(self) -> Iterator[list[QgsFeature]]:
        rows = iter(self.rows)
        for batch in self.shapes.batches():
            for feature, attributes in zip(batch, rows):
                feature.setAttributes(attributes)
            yield batch
