"""The output of the street that each cluster covers. It loads NumPy, so tools reach it through `networks`."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsExpression, QgsGeometry, QgsPalLayerSettings, QgsVectorLayerSimpleLabeling, QgsWkbTypes
from qgis.PyQt.QtCore import Qt

from ...core.base.progress import along, nth_of, part
from ...core.spaces.network.stretches import stretches
from ...i18n import tr
from ...layers.ground.placing import Placer
from ...layers.write.cluster_styles import link_style
from ...layers.write.columns import category_column, column_of, distinctly_named
from ...layers.write.destinations import Destination
from ...layers.write.output import Column, Output
from ...layers.write.shapes import shapes_output
from ...layers.write.styles import Style, label_settings
from ...pipeline.measures import time_columns
from ...pipeline.runner import Run

# The top of the ranking is labelled.
_MOST_LABELLED = 20


def stretches_output(run: Run, destination: Destination) -> Output:
    job, clusters = run.job, run.clusters
    shapes, lengths = [QgsGeometry()] * len(clusters), np.zeros(len(clusters))
    for number, group in enumerate(run.parts if len(clusters) else ()):
        step, labels = nth_of(part(job.progress, 0.9, 1), number, len(run.parts)), np.asarray(group.result.labels)
        found = stretches(group.result.record.points, labels, reach=group.result.record.reach, progress=step)
        final = np.empty(len(found), np.intp)
        final[labels[labels >= 0]] = clusters.labels[group.members[labels >= 0]]
        lengths[final] = found.lengths
        xy = Placer(job.frame.ground, job.input.xy).points(found.ends.reshape(-1, found.ends.shape[2]))
        for label, ends in zip(along(final.tolist(), step), np.split(xy.reshape(-1, 2, 2), found.starts[1:])):
            shapes[label] = _merged(ends)

    columns = distinctly_named(_columns(run, lengths), destination.field_name_length)
    corners = [
        (box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()) for box in map(QgsGeometry.boundingBox, shapes)
    ]
    wkb, kind = [shape.asWkb().data() for shape in shapes], QgsWkbTypes.Type.MultiLineString
    return shapes_output(
        wkb, np.array(corners).reshape(-1, 4), kind, job.input.source.crs, columns, _style(run, columns)
    )


def _merged(ends: np.ndarray) -> QgsGeometry:
    """Straight pieces, as few lines."""
    ends = ends[(ends[:, 0] != ends[:, 1]).any(axis=1)] if (ends[:, 0] != ends[:, 1]).any() else ends
    records = np.zeros(len(ends), [("order", "u1"), ("type", "<u4"), ("vertices", "<u4"), ("ends", "<f8", (2, 2))])
    records["order"], records["type"], records["vertices"], records["ends"] = 1, 2, 2, ends
    pieces = QgsGeometry()
    pieces.fromWkb(b"\x01" + np.array([5, len(ends)], "<u4").tobytes() + records.tobytes())
    merged = pieces.mergeLines()
    return merged if not merged.isEmpty() and merged.convertToMultiType() else pieces


def _columns(run: Run, lengths: np.ndarray) -> list[Column]:
    """The id, the rank, and then the rest."""
    clusters, is_metric = run.clusters, run.job.frame.ground.is_metric
    share = (1000 if is_metric else 1) / np.where(lengths > 0, lengths, np.nan)
    rank = np.argsort(np.argsort(-clusters.loads * share, kind="stable")) + 1
    named = {} if clusters.names is None else {"NAME": np.array(clusters.names, object)}
    values = {"RANK": rank, **named, "COUNT": clusters.counts, "LENGTH_M" if is_metric else "LENGTH": lengths}
    values["POINTS_KM" if is_metric else "DENSITY"] = clusters.counts * share
    if run.job.weights is not None:
        values |= {"WEIGHT": clusters.loads, "WEIGHT_KM" if is_metric else "WT_DENSITY": clusters.loads * share}
    ids = category_column(run.request.profile.id_field, clusters.ids, np.arange(len(clusters)))
    columns = [ids, *(column_of(name, column) for name, column in values.items()), *time_columns(clusters)]
    if clusters.groups is not None:
        columns.append(category_column(run.request.group_field or "", run.job.group_names, clusters.groups))
    return columns


def _style(run: Run, columns: list[Column]) -> Style:
    """The rank is spelt out, as the points beside it are labelled with their cluster's number."""
    key, word = run.clusters.key, tr("Rank")
    ranked = replace(key, entry=lambda label: f"{word} {columns[1].values[label]}: {key.entry(label)}")
    renderer = link_style(ranked, columns[0].name).renderer
    for index, category in enumerate(renderer.categories()):
        symbol = category.symbol().clone()
        symbol.setWidth(1.3)
        symbol.symbolLayer(0).setPenCapStyle(Qt.PenCapStyle.RoundCap)
        renderer.updateCategorySymbol(index, symbol)
    rank = QgsExpression.quotedColumnRef(columns[1].name)
    text = f"{QgsExpression.quotedString(word)} || ' ' || {rank}"
    labels = label_settings(f"if({rank} <= {_MOST_LABELLED}, {text}, NULL)", "beside")
    labels.geometryGenerator, labels.geometryGeneratorEnabled = "make_point(x_max($geometry), y_max($geometry))", True
    labels.geometryGenerator = f"closest_point($geometry, {labels.geometryGenerator})"
    labels.geometryGeneratorType = QgsWkbTypes.GeometryType.PointGeometry
    labels.offsetType, labels.dist = QgsPalLayerSettings.OffsetType.FromPoint, 1.5
    return Style(renderer, QgsVectorLayerSimpleLabeling(labels))
