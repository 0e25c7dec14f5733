"""The run of every tool, from start to end."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Callable

from qgis.core import QgsProcessing, QgsProcessingContext, QgsProcessingFeedback

from ..contract.job import Job
from ..contract.parameters import POLYGONS, Parameter
from ..contract.request import Product, Request
from ..contract.result import Result
from ..contract.values import Values
from ..core.base.progress import Progress, part, rising
from ..i18n import tr
from ..layers.feedback import progress_of
from ..layers.write.columns import Measure
from ..layers.write.delivery import Delivery
from ..layers.write.destinations.geopackage import GeoPackageDestination
from ..layers.write.loading import load_together
from ..layers.write.output import Output
from .clusters import Clusters
from .inputs import Input, layer_name
from .memory import require_memory
from .parts import Part, as_refusals, joined, work_on_parts
from .preparing import prepare_job


@dataclass(frozen=True)
class Run:
    """The finished work, from which the outputs are made."""

    request: Request
    job: Job
    """All the points. Its `progress` serves the making of every output."""
    result: Result
    """Joined over the groups, and numbered. Where there are clusters, it has their `ids`."""
    parts: Sequence[Part]
    wanted: Mapping[str, Parameter]
    """The outputs that were asked for."""
    feedback: QgsProcessingFeedback

    @cached_property
    def clusters(self) -> Clusters:
        return Clusters(self.request, self.job, self.result, self.feedback, needs_shapes=self.has_wanted(POLYGONS))

    def has_wanted(self, kind: QgsProcessing.SourceType) -> bool:
        """Whether an output that was asked for is declared to hold points, or polygons."""
        return any(sink.type() == "sink" and sink.dataType() == kind for sink in self.wanted.values())


def run_tool(
    request: Request,
    values: Values,
    inputs: Sequence[Input],
    work: Callable[[Job], Result],
    products: Sequence[Product],
    title: str,
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
) -> tuple[Run, dict[str, Any]]:
    """The finished run, and what Processing is to return: where each output is, and the tool's numbers."""
    progress: Progress = rising(progress_of(feedback))
    # The destinations and the size are checked before a row is read, so that a refusal costs no wait.
    layers = [layer.source.layer for layer in inputs]
    delivery = Delivery([product.parameter for product in products], values, layers, context)
    of_rows = delivery.destinations.get(products[0].parameter.name())
    require_memory(request, values, inputs[0], of_rows)

    feedback.setProgressText(tr("Reading"))
    in_sql = isinstance(of_rows, GeoPackageDestination)
    job = prepare_job(
        request, values, inputs, context.transformContext(), feedback, part(progress, 0, 0.2), for_geopackage=in_sql
    )

    feedback.setProgressText(tr("Clustering"))
    parts = work_on_parts(work, replace(job, progress=part(progress, 0.2, 0.6)), splits_groups=request.splits_groups)

    feedback.setProgressText(tr("Writing"))
    job = replace(job, progress=part(progress, 0.6, 0.64))
    wanted = {one.parameter.name(): one for one in products if one.parameter.name() in delivery.destinations}
    run = Run(request, job, joined(parts), parts, {name: one.parameter for name, one in wanted.items()}, feedback)
    with as_refusals():
        outputs = {
            name: _rounded(wanted[name].make(run, destination)) for name, destination in delivery.destinations.items()
        }
    destinations = delivery.deliver(outputs, part(progress, 0.64, 1))
    if not any(getattr(values[name], "destinationName", "") for name in destinations):  # as a model's outputs have
        load_together(destinations.values(), f"{layer_name(layers[0])} \N{EN DASH} {title}", context)
    feedback.setProgress(100)
    if not len(job.points):
        feedback.pushWarning(tr("The input has no points."))
    for note in run.result.notes if len(job.points) else ():
        feedback.pushInfo(note)
    for warning in run.result.warnings if len(job.points) else ():
        feedback.pushWarning(warning)
    return run, {**destinations, **run.result.numbers, **run.result.totals}


def _rounded(output: Output | str) -> Output | str:
    """With a style that shows no more decimals than can be read."""
    if isinstance(output, str) or output.style is None:
        return output
    decimals = [column.decimals() if isinstance(column, Measure) else None for column in output.columns]
    return replace(output, style=replace(output.style, decimals=decimals))
