"""The page that a run leaves behind: what was done, to what, and what came of it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ..contract.job import Job
from ..contract.parameters import Parameter
from ..i18n import figure, tr
from ..reports.page import Table, page, paragraphs, section
from .inputs import layer_name
from .runner import Run


def report_page(run: Run, title: str, parameters: Sequence[Parameter], markup: Sequence[str]) -> str:
    """The given parts, between a title and the settings of the run."""
    job = run.job
    settings = [
        (_label(parameter), parameter.name(), _shown(parameter, job[parameter.name()], job))
        for parameter in parameters
        if not parameter.isDestination() and job[parameter.name()] is not None
    ]
    left_out = len(job.input.contents.locations) - len(job.points)
    notes = [
        job.frame.ground.description if len(job.points) else "",
        job.frame.description,
        tr("Rows left out for lack of a location or a value: {count}.").format(count=left_out) if left_out else "",
    ]
    table = Table((tr("Setting"), tr("Parameter"), tr("Value")), settings)
    empty = "" if len(job.points) else paragraphs(tr("The input has no points."))
    parts = [*markup, empty, section(tr("Settings"), table.markup(), *notes)]
    return page(title, layer_name(job.input.source.layer), parts)


def _label(parameter: Parameter) -> str:
    """Without its unit, as the value carries the one that was really used."""
    return parameter.description().removesuffix(tr("{label} (metres)").format(label=""))


def _shown(parameter: Parameter, value: Any, job: Job) -> str:
    kind = parameter.type()
    if kind == "source":  # its value may be a connection string
        return layer_name(job.layers.get(parameter.name(), job.input).source.layer)
    if kind == "crs":
        return value.authid() or value.description()
    if kind == "boolean":
        return tr("yes") if value else tr("no")
    if kind in ("number", "distance"):
        return f"{figure(value)} {job.frame.unit if kind == 'distance' else ''}".strip()
    return ", ".join(value) if isinstance(value, list) else str(value)
