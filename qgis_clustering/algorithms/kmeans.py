from __future__ import annotations

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..i18n import tr
from .common import settings
from .common.centers import CenterTool, inertia
from .common.clustering import shortfall


class KMeans(CenterTool):
    def displayName(self) -> str:
        return tr("K-means")

    def tags(self) -> list[str]:
        return tr(
            "cluster,kmeans,zones,territory,territories,aggregate,service areas,depots,centres,centers,thin"
        ).split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Divides all the points into a given number of compact groups, each point with its nearest centre. "
            "Use it for service zones and territories, or to place depots, when you know how many you want. The "
            "elbow tool suggests a number.\n"
            "There is no noise, the groups are roundish, and they need not be of equal size: for that, use "
            "balanced zones. CLUSTER_DISTANCE holds each point's distance to its centre. INERTIA, the sum of the "
            "squares of those distances, is lower for a better fit."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count("CLUSTERS", tr("Number of clusters"), tr("How many groups to make."), default=5),
            advanced(
                parameters.count(
                    "RESTARTS",
                    tr("Number of tries"),
                    tr("The best of this many tries is kept. Left empty, there are more where they are quick."),
                )
            ),
            settings.seed(),
            advanced(
                parameters.layer(
                    "START_CENTERS",
                    tr("Starting centres"),
                    tr(
                        "Points, in any CRS, from which the centres start. They set the number of clusters, and there "
                        "is one try."
                    ),
                )
            ),
            *settings.attributes(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"INERTIA": tr("Sum of squared distances to the centres")}

    def work(self, job: Job) -> Result:
        from .. import core

        starts = job.layers.get("START_CENTERS")
        found = core.kmeans(
            job.points,
            clusters=job["CLUSTERS"],
            restarts=job["RESTARTS"],
            seed=job["SEED"],
            weights=job.weights,
            start_centers=starts.points if starts else None,
            globe=job.globe,
            progress=job.progress,
        )
        distances = job.frame.to_distances(found.distances)
        warnings = shortfall(job, found) if starts is None else []
        return Result(
            found.labels,
            centers=found.centers,
            columns={"CLUSTER_DISTANCE": distances},
            totals={"INERTIA": inertia(job, distances)},
            warnings=warnings,
        )
