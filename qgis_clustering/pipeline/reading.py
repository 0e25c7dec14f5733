"""From the inputs of a run to the points that it works on."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import (
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)

from ..algorithms.base import PointAlgorithm
from ..algorithms.job import GivenCenters
from ..algorithms.values import Values
from ..core.base.progress import Progress, part, silent, standing_at
from ..core.spaces.attributes import blend
from ..i18n import tr
from ..layers.ground.metres import Ground, reprojected, to_ground
from ..layers.read.cells import as_categories
from ..layers.read.contents import read_contents
from ..layers.read.numbers import as_numbers
from ..layers.read.times import as_times
from .inputs import Inputs
from .points import Points


def read_points(
    algorithm: PointAlgorithm,
    inputs: Inputs,
    values: Values,
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
    progress: Progress,
) -> Points:
    feedback.setProgressText(tr("Reading"))
    source = inputs.source
    contents = read_contents(source, algorithm.input_fields(values), part(progress, 0, 0.7))
    locations, fields = contents.locations, contents.fields
    for note in contents.notes:
        feedback.pushInfo(note)
    for warning in contents.warnings:
        feedback.pushWarning(warning)
    if locations.boxes is not None:
        feedback.pushInfo(tr("Shapes other than single points count at their centroids."))

    used = np.ones(len(locations), bool)

    def keep(usable: np.ndarray, message: str) -> None:
        if left_out := np.count_nonzero(used & ~usable):
            feedback.pushWarning(message.format(count=left_out))
        used[~usable] = False

    keep(locations.located, tr("Rows without a location, which are left out: {count}."))
    weights = times = groups = attributes = None
    if name := values.get("WEIGHT_FIELD"):
        weights = as_numbers(name, fields[name], standing_at(progress, 0.7))
        keep(weights >= 0, tr("Rows with a NULL or negative weight, which are left out: {count}."))
    if name := values.get("DATETIME_FIELD"):
        clock = fields.get(values.get("TIME_FIELD") or "")
        times, how = as_times(name, fields[name], part(progress, 0.7, 0.8), values.get("TIME_FORMAT"), clock)
        feedback.pushInfo(how)
        keep(np.isfinite(times), tr("Rows without a time, which are left out: {count}."))
    if names := values.get("ATTRIBUTES"):
        attributes = _attributes(fields, names, values, standing_at(progress, 0.8))
        keep(
            np.isfinite(attributes).all(axis=1),
            tr("Rows with a NULL attribute, which are left out: {count}."),
        )
    group_names: list = []
    if name := values.get("GROUP_FIELD"):
        groups, group_names = as_categories(fields[name])
        if ungrouped := np.count_nonzero(used & (groups < 0)):
            feedback.pushWarning(tr("Rows with a NULL group, which form one group: {count}.").format(count=ungrouped))
        groups[groups < 0] = len(group_names)
        group_names.append(None)

    xy = locations.xy if used.all() else locations.xy[used]
    centers = _given_centers(inputs, values, context, feedback)
    everything = xy if centers is None else np.vstack((xy, centers.points))
    ground = to_ground(everything, source.crs, values["DISTANCE"], context.transformContext(), part(progress, 0.8, 1))
    centers = centers and replace(centers, points=ground.points[len(xy) :])
    space = ground = replace(ground, points=ground.points[: len(xy)])
    if len(xy):
        feedback.pushInfo(ground.description)
    if attributes is not None:
        space = _with_attributes(
            ground, attributes if used.all() else attributes[used], values, standing_at(progress, 1)
        )
        feedback.pushInfo(space.description)
    weights, times, groups = (None if array is None else array[used] for array in (weights, times, groups))
    return Points(
        source, contents.features, locations, used, ground, space, fields, weights, times, groups, group_names, centers
    )


def _attributes(fields: dict[str, list], names: list[str], values: Values, progress: Progress) -> np.ndarray:
    """A column for each name. A list of values takes four times as much memory, so those that are done with go."""
    attributes = np.empty((len(fields[names[0]]), len(names)), order="F")
    for column, name in zip(attributes.T, names):
        is_used_again = any(name == value for value in values.values() if isinstance(value, str))
        column[:] = as_numbers(name, fields[name] if is_used_again else fields.pop(name), progress)
    return attributes


def _with_attributes(ground: Ground, attributes: np.ndarray, values: Values, progress: Progress) -> Ground:
    share = values["ATTRIBUTE_SHARE"]
    text = tr("The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit.")
    return Ground(blend(ground.points, attributes, share / 100, progress), text.format(share=share), unit="")


def _given_centers(
    inputs: Inputs, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> GivenCenters | None:
    """Their points are in the input's CRS."""
    source = inputs.centers
    if source is None:
        return None
    name = values.get("CAPACITY_FIELD")
    contents = read_contents(source, [name] if name else [], silent)
    located = contents.locations.located
    if not located.any():
        raise QgsProcessingException(tr("The layer of centres has no points."))
    if not located.all():
        feedback.pushWarning(
            tr("Centres without a location, which are left out: {count}.").format(count=(~located).sum())
        )
    if source.crs.isValid() != inputs.source.crs.isValid():
        raise QgsProcessingException(
            tr("Only one of the input and the layer of centres has a CRS. Assign one to the other.")
        )
    xy = reprojected(contents.locations.xy[located], source.crs, inputs.source.crs, context.transformContext())
    capacities = as_numbers(name, contents.fields[name])[located] if name else None
    return GivenCenters(xy, np.flatnonzero(located) + 1, capacities)
