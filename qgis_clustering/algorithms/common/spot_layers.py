"""The layers of a local statistic: its rows or hexagons, and their clusters. It is imported only in a run."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsGeometry, QgsWkbTypes

from ...core.base.progress import part
from ...layers.ground.hexagons import drawn_hexagons, joined_hexagons
from ...layers.write.columns import category_column, column_of, distinctly_named
from ...layers.write.destinations import Destination
from ...layers.write.output import Column, Output
from ...layers.write.shapes import polygons_output
from ...layers.write.spot_styles import spot_outline_style, spot_style
from ...pipeline import rows, summaries
from ...pipeline.runner import Run
from .spot_report import Tested


def spots(run: Run, destination: Destination) -> Output:
    tests: list[Tested] = [one.result.record for one in run.parts]
    kinds, profile = tests[0].found.kinds, run.request.profile
    if tests[0].grid is None:
        locations = run.job.input.contents.locations
        style = spot_style(kinds, run.result.columns["SPOT"], locations.wkb_type, len(locations))
        return replace(rows.clustered_rows(run, destination), style=style)
    labels, tested = _labels(tests), [test.columns() for test in tests]
    columns = [
        category_column(profile.id_field, run.clusters.ids, labels),
        Column(profile.size_field, np.bincount(labels + 1)[labels + 1], labels >= 0),
        *(column_of(name, np.concatenate([own[name] for own in tested])) for name in tested[0]),
        *_group_column(run, [len(test.values) for test in tests]),
    ]
    found = np.concatenate([own["SPOT"] for own in tested])
    style = spot_style(kinds, found, QgsWkbTypes.Type.Polygon, len(found))
    columns, progress = distinctly_named(columns, destination.field_name_length), part(run.job.progress, 0.5, 0.6)
    return polygons_output(_shapes(run, tests), run.job.input.source.crs, columns, style, progress)


def outlines(run: Run, destination: Destination) -> Output:
    tests: list[Tested] = [one.result.record for one in run.parts]
    clusters, id_field = run.clusters, run.request.profile.id_field
    style = spot_outline_style(tests[0].found.kinds, destination.field_name(id_field))
    if tests[0].grid is None:
        return replace(summaries.outlines(run, destination), style=style)
    columns = [
        category_column(id_field, clusters.ids, np.arange(len(clusters))),
        *([] if clusters.names is None else [column_of("NAME", np.array(clusters.names, dtype=object))]),
        column_of("COUNT", clusters.counts if run.job.weights is None else clusters.loads),
        column_of("HEXAGONS", np.concatenate([test.found.sizes for test in tests])),
        *(column_of(name, values) for name, values in run.result.cluster_columns.items()),
        *_group_column(run, [len(test.found.sizes) for test in tests]),
    ]
    shapes = joined_hexagons(_shapes(run, tests), _labels(tests), part(run.job.progress, 0.6, 0.8))
    columns, progress = distinctly_named(columns, destination.field_name_length), part(run.job.progress, 0.8, 0.9)
    return polygons_output(shapes, run.job.input.source.crs, columns, style, progress)


def _labels(tests: list[Tested]) -> np.ndarray:
    """Numbered on from one group to the next, as the run's clusters are."""
    firsts = np.cumsum([0, *(len(test.found.sizes) for test in tests)])
    return np.concatenate([np.where(t.found.labels < 0, -1, t.found.labels + first) for t, first in zip(tests, firsts)])


def _shapes(run: Run, tests: list[Tested]) -> list[QgsGeometry]:
    corners = np.concatenate([test.grid.corners for test in tests if test.grid])
    return drawn_hexagons(corners, run.job.frame.ground, run.job.input.xy, part(run.job.progress, 0, 0.5))


def _group_column(run: Run, counts: list[int]) -> list[Column]:
    if run.job.groups is None:
        return []
    groups = run.job.groups[[one.members[0] for one in run.parts]]
    return [category_column(run.job["GROUP_FIELD"], run.job.group_names, np.repeat(groups, counts))]
