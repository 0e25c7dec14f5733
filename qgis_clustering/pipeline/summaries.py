"""The outputs that have a row for each cluster."""

from __future__ import annotations

from dataclasses import replace

from ..core.base.progress import part
from ..layers.write.columns import distinctly_named
from ..layers.write.destinations import Destination
from ..layers.write.output import Output
from ..layers.write.shapes import points_output, polygons_output
from ..layers.write.styles import center_renderer, outline_renderer
from .measures import cluster_columns
from .runner import Run


def centers(run: Run, destination: Destination) -> Output:
    ids, counts, *_, colors = columns = distinctly_named(cluster_columns(run.clusters), destination.field_name_length)
    return points_output(
        run.clusters.center_xy, run.job.input.source.crs, columns, center_renderer(ids, counts, colors)
    )


def outlines(run: Run, destination: Destination) -> Output:
    filled = run.clusters.counts > 0
    columns = [
        replace(one, values=one.values[filled], known=one.known[filled]) for one in cluster_columns(run.clusters)
    ]
    ids, counts, *_, colors = columns = distinctly_named(columns, destination.field_name_length)
    style, progress = outline_renderer(ids, counts, colors), part(run.job.progress, 0.8, 0.9)
    return polygons_output(run.clusters.outlines.shapes, run.job.input.source.crs, columns, style, progress)
