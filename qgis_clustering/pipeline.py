"""The one route that every run takes: layer -> points in metres -> core -> columns -> output layer."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsWkbTypes,
)

from .algorithms.base import ClusteringAlgorithm, Outcome, PointAlgorithm
from .algorithms.parameters import Values
from .core import InputError
from .core.coloring import color_clusters
from .core.progress import Progress, part
from .i18n import tr
from .layers.delivery import Delivery
from .layers.feedback import progress_of
from .layers.ground import Ground, to_ground
from .layers.locations import Locations, read_locations
from .layers.output import Column, Output, output_fields
from .layers.source import Source, open_source
from .layers.styling import PALETTE, cluster_renderer
from .layers.tables import TableSource


@dataclass(frozen=True)
class Points:
    source: Source
    locations: Locations
    located: np.ndarray
    """Which rows have a location. `ground` holds those alone."""
    ground: Ground

    def column(self, name: str, values: np.ndarray, known: np.ndarray | bool = True) -> Column:
        """A value for each located point, spread over all the rows."""
        if values.dtype.kind == "f":
            known = known & np.isfinite(values)
        spread, spread_known = np.zeros(len(self.located), values.dtype), np.zeros(len(self.located), bool)
        spread[self.located], spread_known[self.located] = values, known
        return Column(name, spread, spread_known)


def run_clustering(
    algorithm: ClusteringAlgorithm, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> dict[str, Any]:
    progress = progress_of(feedback)
    source = open_input(algorithm, values, context)
    delivery = Delivery({algorithm.parameterDefinition("OUTPUT"): values["OUTPUT"]}, [source.layer], context)
    points = read_points(source, values, context, feedback, part(progress, 0, 0.2))

    feedback.setProgressText(tr("Clustering"))
    try:
        outcome = algorithm.cluster(values, points.ground, part(progress, 0.2, 0.6))
    except InputError as error:
        raise QgsProcessingException(str(error)) from None
    sizes = np.bincount(outcome.labels + 1)[1:]

    feedback.setProgressText(tr("Writing"))
    clusters = _labelled_rows(
        points, outcome, sizes, values, delivery.destinations["OUTPUT"].field_name_length, feedback
    )
    destinations = delivery.deliver({"OUTPUT": clusters}, part(progress, 0.6, 1))
    feedback.setProgress(100)
    noise = len(outcome.labels) - int(sizes.sum())
    _summarize(algorithm, values, outcome, sizes, noise, feedback)
    return {**destinations, "NUM_CLUSTERS": len(sizes), "NUM_NOISE": noise, **outcome.results}


def open_input(algorithm: PointAlgorithm, values: Values, context: QgsProcessingContext) -> Source:
    source = open_source(algorithm.parameterDefinition("INPUT"), values["INPUT"], context)
    if not source.crs.isValid():
        source.crs = values["TABLE_CRS"] or QgsCoordinateReferenceSystem()
    if source.wkb_type == QgsWkbTypes.Type.NoGeometry:
        return TableSource(source, values["X_FIELD"], values["Y_FIELD"])
    return source


def read_points(
    source: Source, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback, progress: Progress
) -> Points:
    feedback.setProgressText(tr("Reading"))
    locations = read_locations(source, part(progress, 0, 0.7))
    located = np.isfinite(locations.xy[:, 0]) & np.isfinite(locations.xy[:, 1])
    xy = locations.xy if located.all() else locations.xy[located]
    ground = to_ground(xy, source.crs, values["DISTANCE"], context.transformContext(), part(progress, 0.7, 1))
    if isinstance(source, TableSource):
        feedback.pushInfo(
            tr("Coordinates come from the columns {x} and {y}.").format(x=source.x_field, y=source.y_field)
        )
    if locations.boxes is not None:
        feedback.pushInfo(tr("Shapes other than single points count at their centroids."))
    if len(xy) < len(locations):
        feedback.pushWarning(
            tr("Rows without a location, which get NULL: {count}.").format(count=len(locations) - len(xy))
        )
    if len(xy):
        feedback.pushInfo(ground.description)
    return Points(source, locations, located, ground)


def _labelled_rows(
    points: Points,
    outcome: Outcome,
    sizes: np.ndarray,
    values: Values,
    name_length: int | None,
    feedback: QgsProcessingFeedback,
) -> Output:
    labels = outcome.labels
    columns = [
        points.column(values["FIELD_NAME"], labels + 1, labels >= 0),
        points.column(values["SIZE_FIELD_NAME"], np.append(sizes, 0)[labels], labels >= 0),
        *(points.column(name, column) for name, column in outcome.columns.items()),
    ]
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
    colors = color_clusters(points.ground.points, labels, len(PALETTE))
    has_noise = not columns[0].known.all()
    renderer = cluster_renderer(names[0], sizes, colors, points.locations.wkb_type, has_noise=has_noise)
    return Output(points.source, points.locations, fields, columns, renderer)


def _summarize(
    algorithm: ClusteringAlgorithm,
    values: Values,
    outcome: Outcome,
    sizes: np.ndarray,
    noise: int,
    feedback: QgsProcessingFeedback,
) -> None:
    points = len(outcome.labels)
    if not points:
        feedback.pushWarning(tr("The input has no points, so there are no clusters."))
        return
    for note in outcome.notes:
        feedback.pushInfo(note)
    summary = tr("Points: {points}. Clusters: {clusters}. Noise: {noise} ({share:.0%}).")
    summary = summary.format(points=points, clusters=len(sizes), noise=noise, share=noise / points)
    if len(sizes):
        summary += " " + tr("Cluster sizes: {smallest} to {largest}.").format(smallest=sizes.min(), largest=sizes.max())
    feedback.pushInfo(summary)
    asked = values.get("CLUSTERS")
    if not len(sizes):
        feedback.pushWarning(f"{tr('Every point is noise.')} {algorithm.advice_on_all_noise()}")
    elif asked and len(sizes) < asked and algorithm.makes_exact_count:
        message = tr(
            "{asked} clusters were asked for, but the points allow only {made}: there are too few distinct places."
        )
        feedback.pushWarning(message.format(asked=asked, made=len(sizes)))
    elif not asked and len(sizes) == 1 and sizes[0] >= 0.9 * points:
        feedback.pushWarning(f"{tr('There is only one cluster.')} {algorithm.advice_on_one_cluster()}")
