from __future__ import annotations

from qgis.core import QgsProcessing

from ..i18n import tr
from . import parameters
from .groups import TreeAlgorithm
from .job import Job
from .outcome import Lines, Outcome, shortfall
from .parameters import Parameter
from .values import Values, require_one_of


class SpanningTree(TreeAlgorithm):
    def name(self) -> str:
        return "mst"

    def displayName(self) -> str:
        return tr("Minimum spanning tree")

    def tags(self) -> list[str]:
        return tr("cluster,mst,shortest open path,network,gaps,chains,single linkage").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Joins all the points by the shortest possible network, and cuts its longest edges. Use it for groups "
            "of any shape that are parted by clear gaps, such as villages, or to get the network itself.\n"
            "The longest edges usually lead to lone points, so set a smallest cluster: smaller pieces are then "
            "noise, and do not use up the number of clusters. The optional lines have LENGTH, and IS_CUT, which "
            "is 1 for a cut edge."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count(
                "CLUSTERS", tr("Number of clusters"), tr("The longest edges are cut until there are this many.")
            ),
            parameters.distance("CUT_DISTANCE", tr("Or: cut distance"), tr("Every longer edge is cut."), optional=True),
            parameters.count("MIN_SIZE", tr("Smallest cluster"), tr("Pieces with fewer points are noise."), default=1),
        ]

    def own_outputs(self) -> list[Parameter]:
        lines = QgsProcessing.SourceType.TypeVectorLine
        return [
            *super().own_outputs(),
            parameters.optional_output("EDGES", tr("Edges"), tr("The tree as lines."), lines),
        ]

    def check(self, values: Values) -> None:
        require_one_of(values, "CLUSTERS", "CUT_DISTANCE")

    def cluster(self, job: Job) -> Outcome:
        from .. import core

        result = core.mst(
            job.points,
            clusters=job["CLUSTERS"],
            cut_distance=job.length("CUT_DISTANCE"),
            min_size=job["MIN_SIZE"],
            progress=job.progress,
        )
        edges = Lines(
            result.edge_rows, {"LENGTH": job.space.measured(result.edge_lengths), "IS_CUT": result.edge_is_cut * 1}
        )
        return Outcome(result, warnings=shortfall(job, result), edges=edges)

    def advice_on_all_noise(self) -> str:
        return tr("Lower the smallest cluster (MIN_SIZE), or raise the cut distance (CUT_DISTANCE).")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the cut distance (CUT_DISTANCE).")
