"""The run of a tool that measures the points, and gives numbers, a table and a report."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ..algorithms.base import PointAlgorithm
from ..algorithms.values import Values
from ..core.base.progress import Progress, part
from ..i18n import tr
from ..layers.feedback import progress_of
from ..layers.write.output import Column, Output
from ..layers.write.shapes import table_output
from .points import Points
from .refusals import as_refusals
from .report import report_page
from .start import start_run


@dataclass(frozen=True)
class Findings:
    results: dict[str, float | None]
    lines: Sequence[str]
    """For the log."""
    markup: Callable[[], Sequence[str]] = tuple
    """Draws the parts of the report, if one is wanted."""
    columns: dict[str, np.ndarray] | None = None
    """The fields of TABLE."""


def run_judging(
    algorithm: PointAlgorithm,
    judge: Callable[[Points, Values, Progress], Findings],
    values: Values,
    context: QgsProcessingContext,
    feedback: QgsProcessingFeedback,
) -> dict[str, Any]:
    progress = progress_of(feedback)
    points, delivery = start_run(algorithm, values, context, feedback, part(progress, 0, 0.2))

    feedback.setProgressText(tr("Measuring"))
    with as_refusals():
        findings = judge(points, values, part(progress, 0.2, 0.95))

    outputs: dict[str, Output | str] = {}
    if "TABLE" in delivery.destinations and findings.columns:
        outputs["TABLE"] = table_output(
            [Column(name, column, np.isfinite(column)) for name, column in findings.columns.items()]
        )
    if "REPORT" in delivery.destinations:
        outputs["REPORT"] = report_page(algorithm, points, values, findings.markup())
    destinations = delivery.deliver(outputs, part(progress, 0.95, 1))
    feedback.setProgress(100)
    if not len(points):
        feedback.pushWarning(tr("The input has no points."))
    for line in filter(None, findings.lines):
        feedback.pushInfo(line)
    return {**destinations, **findings.results}
