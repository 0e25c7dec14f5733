"""What the tools that divide the points around centres share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...contract.job import Job
from ...contract.parameters import Parameter
from ...contract.request import Product
from ...i18n import tr
from . import outputs, settings
from .clustering import ClusteringTool

if TYPE_CHECKING:
    import numpy as np

    from ...pipeline.runner import Run


class CenterTool(ClusteringTool):
    """Its result has the column CLUSTER_DISTANCE."""

    toolbox_group = "centers"

    def shared_parameters(self) -> list[Parameter]:
        return [settings.weight(), settings.outline_type(), settings.boundary(), *super().shared_parameters()]

    def products(self) -> list[Product]:
        *layers, report = super().products()
        return [*layers, outputs.links(), report]

    def findings(self, run: Run) -> list[str]:
        return [*super().findings(run), self.fit_chart(run)]

    def fit_chart(self, run: Run) -> str:
        """How well the points of all the groups fit their clusters."""
        from ...reports.charts import histogram

        note, distances = (
            tr("How far the points lie from the centres of their clusters."),
            run.result.columns["CLUSTER_DISTANCE"],
        )
        return histogram(tr("Distance to the centre"), tr("Distance"), distances, run.job.frame.unit, note)


def inertia(job: Job, distances: np.ndarray) -> float:
    squares = distances**2 if job.weights is None else distances**2 * job.weights
    squares.sort()  # so that rounding does not depend on the order of the rows
    return float(squares.sum())
