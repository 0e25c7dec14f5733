from __future__ import annotations

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common.clustering import ClusteringTool


class MaxDiameter(ClusteringTool):
    toolbox_group = "trees"

    def displayName(self) -> str:
        return tr("Maximum diameter")

    def tags(self) -> list[str]:
        return tr("cluster,diameter,within distance,no chaining,duplicates,thin,markers").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Makes few groups in which no two points are more than a given distance apart. Use it when the width "
            "of a group matters, as when merging records of one site: DBSCAN chains points at 0, 75 and 150 m "
            "into one cluster at 100 m, and this does not.\n"
            "Every point gets a cluster, if need be one of its own. There are never more groups than complete "
            "linkage would give."
        )

    def own_parameters(self) -> list[Parameter]:
        help_text = tr("No two points of a group are further apart than this.")
        return [parameters.suggested(parameters.distance("DIAMETER", tr("Diameter"), help_text), 100)]

    def bytes_per_row(self, values: Values) -> int:
        return 400

    def work(self, job: Job) -> Result:
        from .. import core

        return Result(core.max_diameter(job.points, diameter=job.length("DIAMETER"), progress=job.progress).labels)

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the diameter (DIAMETER).")
