"""The run of a clustering tool, from start to end."""

from __future__ import annotations

from typing import Any

import numpy as np
from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback

from ..algorithms.base import ClusteringAlgorithm
from ..algorithms.outcome import Lines
from ..algorithms.values import Values
from ..core.base.progress import part
from ..core.summaries.coloring import color_clusters
from ..i18n import tr
from ..layers.feedback import progress_of
from ..layers.write.output import Column, Output, output_fields
from ..layers.write.shapes import segments_output
from ..layers.write.styles import PALETTE, cluster_renderer, edge_renderer
from .clusters import Clusters, find_clusters
from .points import Points
from .report import cluster_report
from .start import start_run
from .summaries import cluster_summaries


def run_clustering(
    algorithm: ClusteringAlgorithm, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> dict[str, Any]:
    progress = progress_of(feedback)
    points, delivery = start_run(algorithm, values, context, feedback, part(progress, 0, 0.2))

    feedback.setProgressText(tr("Clustering"))
    clusters = find_clusters(algorithm, points, values, part(progress, 0.2, 0.6))

    feedback.setProgressText(tr("Writing"))
    colors = color_clusters(points.ground.points, clusters.labels, len(PALETTE))
    name_length = delivery.destinations["OUTPUT"].field_name_length
    outputs: dict[str, Output | str] = {
        "OUTPUT": _labelled_rows(points, clusters, colors, values, name_length, feedback)
    }
    if "EDGES" in delivery.destinations and clusters.edges:
        outputs["EDGES"] = _edge_lines(points, clusters.edges)
    if {"CENTERS", "OUTLINES"} & delivery.destinations.keys():
        outputs |= cluster_summaries(points, clusters, colors, values, delivery, feedback, part(progress, 0.6, 0.62))
    if "REPORT" in delivery.destinations:
        outputs["REPORT"] = cluster_report(algorithm, points, clusters, colors, values, part(progress, 0.62, 0.64))
    destinations = delivery.deliver(outputs, part(progress, 0.64, 1))
    feedback.setProgress(100)
    _log_summary(algorithm, values, clusters, feedback)
    return {**destinations, "NUM_CLUSTERS": len(clusters.sizes), "NUM_NOISE": clusters.noise, **clusters.results}


def _labelled_rows(
    points: Points,
    clusters: Clusters,
    colors: np.ndarray,
    values: Values,
    name_length: int | None,
    feedback: QgsProcessingFeedback,
) -> Output:
    labels, clustered = clusters.labels, clusters.labels >= 0
    columns = [
        points.column(values["FIELD_NAME"], labels + 1, clustered),
        points.column(values["SIZE_FIELD_NAME"], np.append(clusters.sizes, 0)[labels], clustered),
    ]
    if points.weights is not None:
        loads = np.bincount(labels + 1, points.weights, minlength=1).astype(np.float64)
        columns.append(points.column("CLUSTER_WEIGHT", loads[labels + 1], clustered))
    columns += [points.column(name, ids + 1, ids >= 0) for name, ids in clusters.label_columns.items()]
    columns += [points.column(name, column) for name, column in clusters.columns.items()]
    names = [column.name[:name_length] for column in columns]
    if len({name.lower() for name in names}) < len(names):
        message = tr(
            "FIELD_NAME and SIZE_FIELD_NAME must differ from each other and from the other new fields: {names}."
        )
        raise QgsProcessingException(message.format(names=", ".join(names)))
    fields, renamed = output_fields(points.source.fields, columns, name_length)
    for old, new in renamed.items():
        feedback.pushWarning(
            tr("The name {old} is taken, so the input's field is kept as {new}.").format(old=old, new=new)
        )
    unclustered = int(np.count_nonzero(~columns[0].known))
    renderer = cluster_renderer(names[0], clusters.sizes, colors, points.locations.wkb_type, unclustered=unclustered)
    return Output(points.features, points.locations, fields, columns, renderer)


def _edge_lines(points: Points, edges: Lines) -> Output:
    known = np.ones(len(edges.rows), bool)
    columns = [Column(name, values, known) for name, values in edges.columns.items()]
    return segments_output(
        points.locations.xy[points.used][edges.rows], points.source.crs, columns, edge_renderer("IS_CUT")
    )


def _log_summary(
    algorithm: ClusteringAlgorithm, values: Values, clusters: Clusters, feedback: QgsProcessingFeedback
) -> None:
    points, sizes = len(clusters.labels), clusters.sizes
    if not points:
        feedback.pushWarning(tr("The input has no points, so there are no clusters."))
        return
    for note in clusters.notes:
        feedback.pushInfo(note)
    for warning in clusters.warnings:
        feedback.pushWarning(warning)
    summary = tr("Points: {points}. Clusters: {clusters}. Noise: {noise} ({share:.0%}).")
    summary = summary.format(points=points, clusters=len(sizes), noise=clusters.noise, share=clusters.noise / points)
    if len(sizes):
        summary += " " + tr("Cluster sizes: {smallest} to {largest}.").format(smallest=sizes.min(), largest=sizes.max())
    feedback.pushInfo(summary)
    if not len(sizes):
        feedback.pushWarning(f"{tr('Every point is noise.')} {algorithm.advice_on_all_noise()}")
    elif len(sizes) == 1 and sizes[0] >= 0.9 * points and not values.get("CLUSTERS"):
        feedback.pushWarning(f"{tr('There is only one cluster.')} {algorithm.advice_on_one_cluster()}")
