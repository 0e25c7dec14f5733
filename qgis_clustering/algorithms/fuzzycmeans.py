from __future__ import annotations

from typing import TYPE_CHECKING

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..i18n import tr
from .common import settings
from .common.centers import CenterTool
from .common.clustering import shortfall

if TYPE_CHECKING:
    from ..pipeline.runner import Run


class FuzzyCMeans(CenterTool):
    def displayName(self) -> str:
        return tr("Fuzzy c-means")

    def tags(self) -> list[str]:
        return tr("cluster,fuzzy,soft,membership,zones,overlap,centres,centers").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Divides the points around a given number of centres, like k-means, but shares each point among them. "
            "Use it to see which points lie between two zones and could go to either.\n"
            "CLUSTER_ID is the strongest cluster and MEMBERSHIP its share, from 0 to 1. SECOND_ID and "
            "SECOND_MEMBERSHIP describe the runner-up."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count("CLUSTERS", tr("Number of clusters"), tr("How many centres to place."), default=5),
            advanced(
                parameters.number(
                    "FUZZINESS",
                    tr("Fuzziness"),
                    tr("Near 1, borders are as sharp as in k-means. The higher, the more evenly a point is shared."),
                    default=2,
                    least=1.01,
                    most=100,
                )
            ),
            settings.seed(),
            *settings.attributes(),
        ]

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.fuzzy_cmeans(
            job.points,
            clusters=job["CLUSTERS"],
            fuzziness=job["FUZZINESS"],
            seed=job["SEED"],
            weights=job.weights,
            globe=job.globe,
            progress=job.progress,
        )
        columns = {
            "SECOND_MEMBERSHIP": found.runner_up_memberships,
            "MEMBERSHIP": found.memberships,
            "CLUSTER_DISTANCE": job.frame.to_distances(found.distances),
        }
        return Result(
            found.labels,
            centers=found.centers,
            columns=columns,
            label_columns={"SECOND_ID": found.runners_up},
            warnings=shortfall(job, found),
        )

    def fit_chart(self, run: Run) -> str:
        from ..reports.charts import membership_chart

        return membership_chart(run.result.columns["MEMBERSHIP"])
