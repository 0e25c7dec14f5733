from __future__ import annotations

from typing import TYPE_CHECKING

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..contract.values import Values, require_one_of
from ..i18n import tr
from .common import settings
from .common.clustering import ClusteringTool, shortfall

if TYPE_CHECKING:
    from ..reports.plot import Legend


class Hierarchical(ClusteringTool):
    toolbox_group = "trees"

    def displayName(self) -> str:
        return tr("Hierarchical")

    def tags(self) -> list[str]:
        return tr("cluster,agglomerative,ward,linkage,dendrogram,nested,regions,zones").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Merges the two nearest clusters again and again, and stops at a number of clusters or at a distance. "
            "Use it for nested regions: every coarser cut is made of whole clusters of a finer one. The report "
            "draws the tree.\n"
            "The linkage says what nearest means. ward gives compact clusters of similar size; its heights grow "
            "with the clusters' sizes, so cut it by count. single follows chains, like rivers. complete, cut by "
            "distance, limits each cluster's width. average and weighted lie between the two. centroid and median "
            "compare the clusters' middles.\n"
            "average and weighted take quadratic time, and are limited to 50,000 distinct places. The others can "
            "do millions, but fewer with attributes."
        )

    def own_parameters(self) -> list[Parameter]:
        linkages = ("ward", "single", "complete", "average", "weighted", "centroid", "median")
        return [
            parameters.choice(
                "LINKAGE",
                tr("Linkage"),
                tr("How the distance between two clusters is measured. If in doubt, keep ward."),
                linkages,
            ),
            parameters.count("CLUSTERS", tr("Number of clusters"), tr("Merging stops when this many are left.")),
            parameters.distance(
                "CUT_DISTANCE",
                tr("Or: cut distance"),
                tr("Clusters that are further apart, by the linkage, are not merged."),
                optional=True,
            ),
            advanced(settings.weight()),
            *settings.attributes(),
        ]

    def check(self, values: Values) -> None:
        require_one_of(values, "CLUSTERS", "CUT_DISTANCE")

    def bytes_per_row(self, values: Values) -> int:
        return 400

    def work(self, job: Job) -> Result:
        from .. import core

        # Ward's height is a length times a factor of size. It may well exceed the Earth, and so is no arc.
        cut = job["CUT_DISTANCE"] if job["LINKAGE"] == "ward" else job.length("CUT_DISTANCE")
        found = core.hierarchical(
            job.points,
            linkage=job["LINKAGE"],
            clusters=job["CLUSTERS"],
            cut_distance=cut,
            weights=job.weights,
            progress=job.progress,
        )
        return Result(found.labels, record=found, warnings=shortfall(job, found))

    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        from ..reports.trees import dendrogram

        top, frame = result.record.dendrogram, job.frame
        if not len(top.heights):
            return ""
        if job["LINKAGE"] == "ward":
            return dendrogram(top, top.heights, top.cut_height, legend, tr("Ward's height"), frame.unit)
        heights, cut = frame.to_distances(top.heights), frame.to_distance(top.cut_height)
        return dendrogram(top, heights, cut, legend, tr("Distance at the merge"), frame.unit)

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the cut distance (CUT_DISTANCE).")
