from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import settings
from .common.density import DensityTool, roles

if TYPE_CHECKING:
    from ..pipeline.runner import Run


class Flame(DensityTool):
    def displayName(self) -> str:
        return tr("FLAME")

    def tags(self) -> list[str]:
        return tr("cluster,density,fuzzy,membership,peaks,outliers").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Grows a cluster around every local peak of density, and says how strongly each point belongs to it. "
            "Use it for many small, touching clusters with soft borders.\n"
            "Expect one cluster for every two to three times the number of neighbours, so raise that number for "
            "larger clusters. MEMBERSHIP runs from 0 to 1. CLUSTER_ROLE is core for a cluster's peak, border for "
            "its other points, and noise for outliers and the points that lean towards them."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count(
                "NEIGHBORS",
                tr("Neighbours"),
                tr("A peak is denser than this many places around it. At most 250."),
                default=15,
            ),
            advanced(
                parameters.number(
                    "OUTLIER_THRESHOLD",
                    tr("Outlier threshold"),
                    tr(
                        "How many standard deviations below the mean an outlier's log density lies. Raise it for "
                        "less noise, above all on points that lie on a regular grid."
                    ),
                    default=2,
                )
            ),
            *settings.attributes(),
        ]

    def bytes_per_row(self, values: Values) -> int:
        return 200 + 12 * values["NEIGHBORS"]

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.flame(
            job.points, neighbors=job["NEIGHBORS"], outlier_threshold=job["OUTLIER_THRESHOLD"], progress=job.progress
        )
        if not found.settled:
            text = tr(
                "FLAME cannot finish on these points, as a very large area has no peak of density. Try other "
                "NEIGHBORS, or use adaptive density."
            )
            raise QgsProcessingException(text)
        return Result(
            found.labels,
            columns={"CLUSTER_ROLE": roles(found, found.is_supporting), "MEMBERSHIP": found.memberships},
        )

    def findings(self, run: Run) -> list[str]:
        from ..reports.charts import membership_chart

        return [*super().findings(run), membership_chart(run.result.columns["MEMBERSHIP"])]

    def advice_on_all_noise(self) -> str:
        return tr("Raise the outlier threshold (OUTLIER_THRESHOLD).")

    def advice_on_chance(self) -> str:
        return tr("FLAME takes every local peak, however slight. Raise NEIGHBORS, or use adaptive density.")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the number of neighbours (NEIGHBORS).")
