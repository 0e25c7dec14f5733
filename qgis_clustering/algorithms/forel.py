from __future__ import annotations

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.result import Result
from ..contract.values import Values, require_one_of
from ..i18n import tr
from .common import settings
from .common.centers import CenterTool


class Forel(CenterTool):
    def displayName(self) -> str:
        return tr("FOREL (fixed radius)")

    def tags(self) -> list[str]:
        return tr("cluster,radius,coverage,walking distance,thin,markers,centres,centers").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Covers the points with circles of one radius, so that every point is within that distance of its "
            "centre. Use it to place stops or collection points within walking distance.\n"
            "Each circle moves to the middle of the points in it until it settles, and takes them. Early circles "
            "sit on dense spots and late ones take what is left, so a point's centre need not be its nearest. "
            "Give a number of clusters in place of the radius to search for the radius that comes nearest to it."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.distance(
                "RADIUS", tr("Radius"), tr("No point is further than this from its centre."), optional=True
            ),
            parameters.count(
                "CLUSTERS",
                tr("Or: number of clusters"),
                tr("The count can jump as the radius grows, so it may be missed by a few."),
            ),
            settings.seed(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"USED_RADIUS": tr("Radius used")}

    def check(self, values: Values) -> None:
        require_one_of(values, "RADIUS", "CLUSTERS")

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.forel(
            job.points,
            radius=job.length("RADIUS"),
            clusters=job["CLUSTERS"],
            seed=job["SEED"],
            weights=job.weights,
            globe=job.globe,
            progress=job.progress,
        )
        radius, notes = job["RADIUS"], []
        if radius is None:
            radius = job.frame.to_distance(found.radius)
            note = tr("A radius of {radius} comes nearest to {asked} clusters, with {made}.")
            notes.append(
                note.format(radius=job.frame.in_words(found.radius), asked=job["CLUSTERS"], made=len(found.sizes))
            )
        return Result(
            found.labels,
            centers=found.centers,
            columns={"CLUSTER_DISTANCE": job.frame.to_distances(found.distances)},
            numbers={"USED_RADIUS": radius},
            notes=notes,
        )

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the radius (RADIUS).")
