from __future__ import annotations

from ..i18n import tr
from . import parameters
from .groups import CenterAlgorithm
from .job import Job
from .outcome import Outcome, inertia, shortfall
from .parameters import Parameter, advanced


class KMeans(CenterAlgorithm):
    def name(self) -> str:
        return "kmeans"

    def displayName(self) -> str:
        return tr("K-means")

    def tags(self) -> list[str]:
        return tr("cluster,kmeans,zones,territories,service areas,depots,centres,centers,thin").split(",")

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
            parameters.seed(),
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
            parameters.weight(),
            *parameters.attributes(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"INERTIA": tr("Sum of squared distances to the centres")}

    def cluster(self, job: Job) -> Outcome:
        from .. import core

        result = core.kmeans(
            job.points,
            clusters=job["CLUSTERS"],
            restarts=job["RESTARTS"],
            seed=job["SEED"],
            weights=job.weights,
            start_centers=job.centers.points if job.centers else None,
            globe=job.globe,
            progress=job.progress,
        )
        distances = job.space.measured(result.distances)
        warnings = shortfall(job, result) if job.centers is None else []
        return Outcome(
            result, {"CLUSTER_DISTANCE": distances}, results={"INERTIA": inertia(job, distances)}, warnings=warnings
        )
