from __future__ import annotations

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import settings
from .common.centers import CenterTool


class Isodata(CenterTool):
    is_flat = True

    def displayName(self) -> str:
        return tr("ISODATA")

    def tags(self) -> list[str]:
        return tr("cluster,spread,standard deviation,generalise,generalize,thin,markers,centres,centers").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Makes as many compact clusters as it takes to keep each one's spread within a limit. Use it when you "
            "know how wide a cluster may be but not how many there are.\n"
            "It splits clusters whose standard deviation is too large, and merges centres that are too close. "
            "About two thirds of a cluster's points lie within one standard deviation of its centre along each "
            "axis. Splitting and merging can undo each other: the log then says which limit gave way."
        )

    def own_parameters(self) -> list[Parameter]:
        along_x = parameters.distance(
            "MAX_STD_X",
            tr("Largest standard deviation along x"),
            tr("East to west. Choose about a quarter of the width that a cluster may have."),
        )
        return [
            parameters.suggested(along_x, 500),
            parameters.distance(
                "MAX_STD_Y",
                tr("Largest standard deviation along y"),
                tr("North to south. Left empty, the same as along x."),
                optional=True,
            ),
            parameters.distance(
                "MIN_DISTANCE",
                tr("Least distance between centres"),
                tr("Closer centres are merged. Keep it below the largest standard deviation."),
                default=0,
            ),
            advanced(
                parameters.count(
                    "CLUSTERS",
                    tr("Most clusters"),
                    tr("Splitting stops at this number, even if clusters are still too wide."),
                )
            ),
            advanced(parameters.count("START_CLUSTERS", tr("Clusters to start from"), tr("One will do."), default=1)),
            settings.seed(),
        ]

    def check(self, values: Values) -> None:
        if values["CLUSTERS"] and values["START_CLUSTERS"] > values["CLUSTERS"]:
            raise QgsProcessingException(tr("START_CLUSTERS must not be more than CLUSTERS."))

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.isodata(
            job.points,
            max_std_x=job.length("MAX_STD_X"),
            max_std_y=job.length("MAX_STD_Y"),
            min_distance=job.length("MIN_DISTANCE"),
            clusters=job["CLUSTERS"],
            start_clusters=job["START_CLUSTERS"],
            seed=job["SEED"],
            weights=job.weights,
            globe=job.globe,
            progress=job.progress,
        )
        unmet = tr("The limit {name} could not be met together with the others.")
        warnings = [unmet.format(name=name.upper()) for name in found.unmet]
        return Result(
            found.labels,
            centers=found.centers,
            columns={"CLUSTER_DISTANCE": job.frame.to_distances(found.distances)},
            warnings=warnings,
        )

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the largest standard deviation (MAX_STD_X).")
