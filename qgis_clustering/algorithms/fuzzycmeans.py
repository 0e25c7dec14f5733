from __future__ import annotations

from ..i18n import tr
from . import parameters
from .groups import CenterAlgorithm
from .job import Job
from .outcome import Outcome, shortfall
from .parameters import Parameter, advanced


class FuzzyCMeans(CenterAlgorithm):
    def name(self) -> str:
        return "fuzzycmeans"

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
            parameters.seed(),
            parameters.weight(),
            *parameters.attributes(),
        ]

    def cluster(self, job: Job) -> Outcome:
        from .. import core

        result = core.fuzzy_cmeans(
            job.points,
            clusters=job["CLUSTERS"],
            fuzziness=job["FUZZINESS"],
            seed=job["SEED"],
            weights=job.weights,
            globe=job.globe,
            progress=job.progress,
        )
        columns = {
            "SECOND_MEMBERSHIP": result.runner_up_memberships,
            "MEMBERSHIP": result.memberships,
            "CLUSTER_DISTANCE": job.space.measured(result.distances),
        }
        return Outcome(result, columns, {"SECOND_ID": result.runners_up}, warnings=shortfall(job, result))
