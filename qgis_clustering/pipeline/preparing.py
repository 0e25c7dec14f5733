"""From the opened inputs to the job: which rows take part, and where they lie in the frame."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from qgis.core import (
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)

from ..contract.job import Job
from ..contract.request import Heights, Request
from ..contract.values import Values
from ..core.base.progress import Progress, part, silent, standing_at
from ..i18n import tr
from ..layers.ground.frame import Frame
from ..layers.ground.metres import reprojected, to_ground
from ..layers.ground.placed import PlacedLayer
from ..layers.read.cells import as_categories
from ..layers.read.contents import Contents, read_contents
from ..layers.read.numbers import as_numbers
from ..layers.read.source import Source
from ..layers.read.times import as_times
from .inputs import Input

# Where the centres of an earlier run have their heights.
_CENTER_HEIGHT = "HEIGHT_M"


def prepare_job(
    request: Request,
    values: Values,
    inputs: Sequence[Input],
    transforms: QgsCoordinateTransformContext,
    feedback: QgsProcessingFeedback,
    progress: Progress,
    *,
    for_geopackage: bool = False,
) -> Job:
    source, waiting = inputs[0].source, standing_at(progress, 0.8)
    contents = _read(
        source, inputs[0].fields(values), request, feedback, part(progress, 0, 0.7), for_geopackage=for_geopackage
    )
    if contents.locations.boxes is not None:
        feedback.pushInfo(tr("Shapes other than single points count at their centroids."))
    rows = _Rows(contents, feedback)
    times = rows.times(request, part(progress, 0.7, 0.8))
    weights = rows.weights(request, waiting)
    attributes = rows.attributes(request, inputs[0].fields(values), waiting)
    heights = rows.heights(request, waiting)
    groups, group_names = rows.groups(request)
    xy, weights, times, heights, attributes, groups = map(
        rows.used, (contents.locations.xy, weights, times, heights, attributes, groups)
    )

    further = {
        one.parameter.name(): _further(one, request, values, source, transforms, feedback, waiting)
        for one in inputs[1:]
    }
    # Further points, such as depots, may lie far from the input, and distances to them must be as true.
    beside = [layer.xy for layer in further.values() if layer.contents.locations.boxes is None]
    ground = to_ground(
        np.vstack((xy, *beside)) if beside else xy,
        source.crs,
        request.distance,
        transforms,
        part(progress, 0.8, 1),
        may_flatten=heights is None,
    )
    share = None if attributes is None else request.attribute_share
    frame = Frame(replace(ground, points=ground.points[: len(xy)]), heights is not None, share)
    points = frame.own_points(heights, attributes, standing_at(progress, 1))
    for line in filter(None, (len(xy) and ground.description, frame.description)):
        feedback.pushInfo(line)
    layers = {
        name: replace(layer, points=frame.place(layer.xy, _heights_of(name, layer, request)))
        for name, layer in further.items()
    }
    placed = PlacedLayer(source, contents, np.flatnonzero(rows.is_used), xy, points)
    return Job(values, frame, placed, layers, progress, weights, times, heights, attributes, groups, group_names)


class _Rows:
    """Reads the values of each role for all the rows, and leaves out the rows that lack one."""

    def __init__(self, contents: Contents, feedback: QgsProcessingFeedback) -> None:
        self._contents, self._fields, self._feedback = contents, contents.fields, feedback
        self.is_used = np.ones(len(contents.locations), bool)
        self._keep(contents.locations.located, tr("Rows without a location, which are left out: {count}."))

    def used(self, values: np.ndarray | None) -> np.ndarray:
        return values if values is None or self.is_used.all() else values[self.is_used]  # type: ignore[return-value]

    def weights(self, request: Request, progress: Progress) -> np.ndarray | None:
        for name in request.number_fields:
            numbers = as_numbers(name, self._fields[name], progress)
            self._keep(np.isfinite(numbers), tr("Rows with NULL in {name}, which are left out: {count}."), name)
        if not request.weight_field:
            return None
        weights = as_numbers(request.weight_field, self._fields[request.weight_field], progress)
        self._keep(weights >= 0, tr("Rows with a NULL or negative weight, which are left out: {count}."))
        return weights

    def times(self, request: Request, progress: Progress) -> np.ndarray | None:
        if (given := request.times) is None:
            return None
        clock = self._fields[given.time_of_day_field] if given.time_of_day_field else None
        times, how = as_times(given.field, self._fields[given.field], progress, given.text_format, clock)
        self._feedback.pushInfo(how)
        self._keep(np.isfinite(times), tr("Rows without a time, which are left out: {count}."))
        return times

    def attributes(self, request: Request, uses: list[str], progress: Progress) -> np.ndarray | None:
        """A list of values takes four times the memory of an array, so those that have no other use are dropped."""
        if not request.attributes:
            return None
        attributes = np.empty((len(self.is_used), len(request.attributes)), order="F")
        for column, name in zip(attributes.T, request.attributes):
            column[:] = as_numbers(
                name, self._fields[name] if uses.count(name) > 1 else self._fields.pop(name), progress
            )
        self._keep(np.isfinite(attributes).all(axis=1), tr("Rows with a NULL attribute, which are left out: {count}."))
        return attributes

    def heights(self, request: Request, progress: Progress) -> np.ndarray | None:
        if request.heights is None:
            return None
        heights = _heights(self._contents, request.heights, progress)
        if heights is None:
            raise QgsProcessingException(tr("USE_Z: the input's geometry has no Z. Choose a HEIGHT_FIELD instead."))
        self._keep(np.isfinite(heights), tr("Rows without a height, which are left out: {count}."))
        return heights

    def groups(self, request: Request) -> tuple[np.ndarray | None, list]:
        if not request.group_field:
            return None, []
        groups, names = as_categories(self._fields[request.group_field])
        if count := np.count_nonzero(self.is_used & (groups < 0)):
            self._feedback.pushWarning(tr("Rows with a NULL group, which form one group: {count}.").format(count=count))
        groups[groups < 0] = len(names)
        return groups, [*names, None]

    def _keep(self, usable: np.ndarray, message: str, name: str = "") -> None:
        if left_out := np.count_nonzero(self.is_used & ~usable):
            self._feedback.pushWarning(message.format(count=left_out, name=name))
        self.is_used &= usable


def _heights(contents: Contents, given: Heights, progress: Progress) -> np.ndarray | None:
    """From the field if the layer has it, or else from Z."""
    if given.field in contents.fields:
        return as_numbers(given.field, contents.fields[given.field], progress) * given.scale
    return None if contents.locations.z is None else contents.locations.z * (given.scale if given.field is None else 1)


def _heights_of(name: str, layer: PlacedLayer, request: Request) -> np.ndarray | None:
    """Of further points. Lines and polygons stay on the ground."""
    if request.heights is None or layer.contents.locations.boxes is not None:
        return None
    own = Heights(_CENTER_HEIGHT, 1) if _CENTER_HEIGHT in layer.contents.fields else request.heights
    heights = _heights(layer.contents, own, silent)
    if heights is None or not np.isfinite(heights[layer.rows]).all():
        message = tr(
            "Heights count, so each point of {name} needs one too: as Z, or in a field named like the input's."
        )
        raise QgsProcessingException(message.format(name=name))
    return heights[layer.rows]


def _read(
    source: Source,
    names: list[str],
    request: Request,
    feedback: QgsProcessingFeedback,
    progress: Progress,
    *,
    for_geopackage: bool = False,
) -> Contents:
    contents = read_contents(
        source,
        list(dict.fromkeys(names)),
        progress,
        in_layer_units=request.distance == "layer",
        for_geopackage=for_geopackage,
    )
    for note in contents.notes:
        feedback.pushInfo(note)
    for warning in contents.warnings:
        feedback.pushWarning(warning)
    return contents


def _further(
    layer: Input,
    request: Request,
    values: Values,
    main: Source,
    transforms: QgsCoordinateTransformContext,
    feedback: QgsProcessingFeedback,
    progress: Progress,
) -> PlacedLayer:
    """A layer beside the main one, in whose CRS it is put. It is not yet in the frame."""
    source, name = layer.source, layer.parameter.name()
    heights = [
        field for field in source.fields.names() if request.heights and field in (request.heights.field, _CENTER_HEIGHT)
    ]
    contents = _read(source, [*layer.fields(values), *heights], request, feedback, progress)
    rows = np.flatnonzero(contents.locations.located)
    if not len(rows):
        raise QgsProcessingException(tr("{name} has no row with a location.").format(name=name))
    if left_out := len(contents.locations) - len(rows):
        message = tr("Rows of {name} without a location, which are left out: {count}.")
        feedback.pushWarning(message.format(name=name, count=left_out))
    if source.crs.isValid() != main.crs.isValid():
        message = tr("Only one of the input and {name} has a CRS. Assign one to the other.")
        raise QgsProcessingException(message.format(name=name))
    xy = reprojected(contents.locations.xy[rows], source.crs, main.crs, transforms)
    transform = None if source.crs == main.crs else QgsCoordinateTransform(source.crs, main.crs, transforms)
    return PlacedLayer(source, contents, rows, xy, xy, transform)
