"""A centre and an outline for each cluster, whether a run has just found it or a field names it."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ..algorithms.base import PointAlgorithm
from ..algorithms.values import Values
from ..core.base.progress import Progress, part
from ..core.summaries.coloring import color_clusters
from ..core.summaries.outlines import summarize_with_outlines
from ..core.summaries.polygons import Rings
from ..i18n import tr
from ..layers.feedback import progress_of
from ..layers.ground.placing import Placer
from ..layers.write.delivery import Delivery
from ..layers.write.output import Column, Output
from ..layers.write.shapes import points_output, polygons_output
from ..layers.write.styles import PALETTE, center_renderer, outline_renderer
from .clusters import Clusters
from .labels import read_labels
from .measures import category_column, distinctly_named, measures
from .points import Points
from .refusals import as_refusals
from .start import start_run


@dataclass(frozen=True)
class _Labelling:
    """`ids`, `colors` and `centers` have an entry for each label."""

    labels: np.ndarray
    field: str
    ids: list
    colors: np.ndarray
    centers: np.ndarray | None = None


def cluster_summaries(
    points: Points,
    clusters: Clusters,
    colors: np.ndarray,
    values: Values,
    delivery: Delivery,
    feedback: QgsProcessingFeedback,
    progress: Progress,
) -> dict[str, Output]:
    """Those of `CENTERS` and `OUTLINES` that a clustering run was asked for."""
    ids = list(range(1, len(clusters.sizes) + 1))
    labelling = _Labelling(clusters.labels, values["FIELD_NAME"], ids, colors, clusters.centers)
    return _summaries(points, labelling, values, delivery, feedback, progress)


def run_summary(
    algorithm: PointAlgorithm, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> dict[str, Any]:
    progress = progress_of(feedback)
    points, delivery = start_run(algorithm, values, context, feedback, part(progress, 0, 0.4))

    feedback.setProgressText(tr("Summarising"))
    labels, ids = read_labels(points, values["CLUSTER_FIELD"], part(progress, 0.4, 0.45))
    colors = color_clusters(points.ground.points, labels, len(PALETTE))
    labelling = _Labelling(labels, values["CLUSTER_FIELD"], ids, colors)
    outputs = _summaries(points, labelling, values, delivery, feedback, part(progress, 0.45, 0.85))

    feedback.setProgressText(tr("Writing"))
    destinations = delivery.deliver(outputs, part(progress, 0.85, 1))
    feedback.setProgress(100)
    noise = int(np.count_nonzero(labels < 0))
    message = tr("Points: {points}. Clusters: {clusters}. Noise: {noise}.")
    feedback.pushInfo(message.format(points=len(points), clusters=len(ids), noise=noise))
    if not ids:
        message = tr("No point has a cluster in the field {name}, so the outputs are empty.")
        feedback.pushWarning(message.format(name=values["CLUSTER_FIELD"]))
    return {**destinations, "NUM_CLUSTERS": len(ids), "NUM_NOISE": noise}


def _summaries(
    points: Points,
    labelling: _Labelling,
    values: Values,
    delivery: Delivery,
    feedback: QgsProcessingFeedback,
    progress: Progress,
) -> dict[str, Output]:
    ground, labels = points.ground, labelling.labels
    with as_refusals():
        summary, outlines = summarize_with_outlines(
            ground.points,
            labels,
            outline_type=values["OUTLINE_TYPE"],
            weights=points.weights,
            center_type=values.get("CENTER_TYPE", "mean"),
            centers=labelling.centers,
            globe=ground.globe,
            progress=part(progress, 0, 0.7),
        )
    if unproven := np.count_nonzero(~summary.is_proven):
        message = tr("Clusters whose medoid is the best of the points tried, as very many nearly tie: {count}.")
        feedback.pushInfo(message.format(count=unproven))
    if padded := np.count_nonzero(outlines.is_padded):
        message = tr("Clusters on one spot or one line, which have no density and a widened outline: {count}.")
        feedback.pushInfo(message.format(count=padded))

    known = np.ones(len(summary.labels), bool)
    colors = np.array(PALETTE, object)[np.resize(labelling.colors, len(labelling.ids))[summary.labels]]
    columns = [
        category_column(labelling.field, labelling.ids, summary.labels),
        Column("COUNT", summary.counts, known),
        *measures(points, labels, summary, outlines, values),
        Column("COLOR", colors, known),
    ]
    placer, crs, outputs = Placer(ground, points.locations.xy[points.used]), points.source.crs, {}
    if destination := delivery.destinations.get("CENTERS"):
        ids, counts, *_, color = named = distinctly_named(columns, destination.field_name_length)
        renderer = center_renderer(ids, counts, color)
        outputs["CENTERS"] = points_output(placer.points(summary.centers), crs, named, renderer)
    if destination := delivery.destinations.get("OUTLINES"):
        ids, counts, *_, color = named = distinctly_named(columns, destination.field_name_length)
        shapes = placer.polygons(Rings(np.diff(outlines.offsets), outlines.vertices), part(progress, 0.75, 0.9))
        outputs["OUTLINES"] = polygons_output(
            shapes, crs, named, outline_renderer(ids, counts, color), part(progress, 0.9, 1)
        )
    return outputs
