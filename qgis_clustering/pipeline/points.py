"""From the parameters of a run to the points that it works on."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsWkbTypes,
)

from ..algorithms.base import PointAlgorithm
from ..algorithms.job import Job
from ..algorithms.parameters import Values
from ..core.attributes import blend
from ..core.progress import Progress, part, silent
from ..i18n import tr
from ..layers.crs import sound
from ..layers.ground import Ground, reprojected, to_ground
from ..layers.locations import Locations, read_locations
from ..layers.output import Column
from ..layers.source import Source, open_source
from ..layers.tables import TableSource
from ..layers.times import as_times
from ..layers.values import as_categories, as_numbers, field_index, read_fields

_CENTER_PARAMETERS = ("START_CENTERS", "CENTERS_LAYER")


@dataclass(frozen=True)
class Inputs:
    source: Source
    centers: Source | None

    @property
    def layers(self) -> list:
        return [source.layer for source in (self.source, self.centers) if source]


@dataclass(frozen=True)
class Points:
    """The rows that take part in a run. Each array has an entry for each of them, unless it says otherwise."""

    source: Source
    locations: Locations
    used: np.ndarray
    """Which of all the rows take part."""
    ground: Ground
    space: Ground
    """Where distances are measured: `ground`, or its blend with the attributes."""
    fields: dict[str, list] = field(default_factory=dict)
    """For all the rows, the values of every field that a parameter names."""
    weights: np.ndarray | None = None
    times: np.ndarray | None = None
    """Milliseconds since 1970."""
    groups: np.ndarray | None = None
    """Indices into `group_names`."""
    group_names: list = field(default_factory=list)
    centers: np.ndarray | None = None
    """Given centres, on `ground`."""
    center_rows: np.ndarray | None = None
    """The row number, from 1, of each given centre."""
    capacities: np.ndarray | None = None

    def __len__(self) -> int:
        return len(self.ground.points)

    def job(self, values: Values, progress: Progress, rows: np.ndarray | slice = slice(None)) -> Job:
        weights, times = (None if array is None else array[rows] for array in (self.weights, self.times))
        points = self.space.points[rows]
        return Job(
            values, self.space, points, progress, weights, times, self.centers, self.center_rows, self.capacities
        )

    def column(self, name: str, values: np.ndarray, known: np.ndarray | bool = True) -> Column:
        """A value for each point, spread over all the rows."""
        if values.dtype.kind == "f":
            known = known & np.isfinite(values)
        spread, spread_known = np.zeros(len(self.used), values.dtype), np.zeros(len(self.used), bool)
        spread[self.used], spread_known[self.used] = values, known
        return Column(name, spread, spread_known)


def open_inputs(algorithm: PointAlgorithm, values: Values, context: QgsProcessingContext) -> Inputs:
    def opened(name: str, x_field: str | None, y_field: str | None) -> Source:
        source = open_source(algorithm.parameterDefinition(name), values[name], context)
        if not source.crs.isValid():
            source.crs = sound(values["TABLE_CRS"] or QgsCoordinateReferenceSystem())
        if source.wkb_type != QgsWkbTypes.Type.NoGeometry:
            return source
        # A table of centres may have the input's coordinate columns, or longitude and latitude.
        if name != "INPUT" and not (
            x_field and y_field and min(map(source.fields.lookupField, (x_field, y_field))) >= 0
        ):
            source.crs, x_field, y_field = QgsCoordinateReferenceSystem(), None, None
        return TableSource(source, x_field, y_field)

    names = ["INPUT", *(name for name in _CENTER_PARAMETERS if values.get(name) is not None)]
    source, *centers = (opened(name, values["X_FIELD"], values["Y_FIELD"]) for name in names)
    for name in algorithm.input_fields(values):
        field_index(source.fields, name)
    return Inputs(source, centers[0] if centers else None)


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
    locations = read_locations(source, part(progress, 0, 0.5))
    if isinstance(source, TableSource):
        feedback.pushInfo(
            tr("Coordinates come from the columns {x} and {y}.").format(x=source.x_field, y=source.y_field)
        )
    if locations.boxes is not None:
        feedback.pushInfo(tr("Shapes other than single points count at their centroids."))
    fields = read_fields(source, locations, algorithm.input_fields(values), part(progress, 0.5, 0.8))

    used = np.ones(len(locations), bool)

    def keep(usable: np.ndarray, message: str) -> None:
        if left_out := np.count_nonzero(used & ~usable):
            feedback.pushWarning(message.format(count=left_out))
        used[~usable] = False

    keep(locations.located, tr("Rows without a location, which are left out and get NULL: {count}."))
    weights = times = groups = attributes = None
    if name := values.get("WEIGHT_FIELD"):
        weights = as_numbers(name, fields[name])
        keep(weights >= 0, tr("Rows with a NULL or negative weight, which are left out and get NULL: {count}."))
    if name := values.get("DATETIME_FIELD"):
        times, how = as_times(name, fields[name])
        feedback.pushInfo(how)
        keep(np.isfinite(times), tr("Rows without a time, which are left out and get NULL: {count}."))
    if names := values.get("ATTRIBUTES"):
        attributes = np.column_stack([as_numbers(name, fields[name]) for name in names])
        keep(
            np.isfinite(attributes).all(axis=1),
            tr("Rows with a NULL attribute, which are left out and get NULL: {count}."),
        )
    group_names: list = []
    if name := values.get("GROUP_FIELD"):
        groups, group_names = as_categories(fields[name])
        if ungrouped := np.count_nonzero(used & (groups < 0)):
            feedback.pushWarning(tr("Rows with a NULL group, which form one group: {count}.").format(count=ungrouped))
        groups[groups < 0] = len(group_names)
        group_names.append(None)

    xy = locations.xy if used.all() else locations.xy[used]
    center_xy, center_rows, capacities = _given_centers(inputs, values, context, feedback)
    everything = xy if center_xy is None else np.vstack((xy, center_xy))
    ground = to_ground(everything, source.crs, values["DISTANCE"], context.transformContext(), part(progress, 0.8, 1))
    centers = None if center_xy is None else ground.points[len(xy) :]
    space = ground = replace(ground, points=ground.points[: len(xy)])
    if len(xy):
        feedback.pushInfo(ground.description)
    if attributes is not None:
        space = _with_attributes(ground, attributes[used], values)
        feedback.pushInfo(space.description)
    weights, times, groups = (None if array is None else array[used] for array in (weights, times, groups))
    return Points(
        source,
        locations,
        used,
        ground,
        space,
        fields,
        weights,
        times,
        groups,
        group_names,
        centers,
        center_rows,
        capacities,
    )


def _with_attributes(ground: Ground, attributes: np.ndarray, values: Values) -> Ground:
    share = values["ATTRIBUTE_SHARE"]
    text = tr("The standardised attributes count for {share:g}%, and location for the rest. Distances have no unit.")
    return Ground(blend(ground.points, attributes, share / 100), text.format(share=share), unit="")


def _given_centers(
    inputs: Inputs, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback
) -> tuple[np.ndarray | None, np.ndarray | None, np.ndarray | None]:
    """The centres in the input's CRS, their row numbers, and their capacities."""
    source = inputs.centers
    if source is None:
        return None, None, None
    locations = read_locations(source, silent)
    located = locations.located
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
    xy = reprojected(locations.xy[located], source.crs, inputs.source.crs, context.transformContext())
    capacities = None
    if name := values.get("CAPACITY_FIELD"):
        capacities = as_numbers(name, read_fields(source, locations, [name], silent)[name])[located]
    return xy, np.flatnonzero(located) + 1, capacities
