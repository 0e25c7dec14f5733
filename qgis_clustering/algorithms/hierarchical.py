from __future__ import annotations

from ..i18n import tr
from . import parameters
from .groups import TreeAlgorithm
from .job import Job
from .outcome import Outcome, shortfall
from .parameters import Parameter
from .values import Values, require_one_of


class Hierarchical(TreeAlgorithm):
    def name(self) -> str:
        return "hierarchical"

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
            parameters.weight(),
            *parameters.attributes(),
        ]

    def check(self, values: Values) -> None:
        require_one_of(values, "CLUSTERS", "CUT_DISTANCE")

    def cluster(self, job: Job) -> Outcome:
        from .. import core

        # Ward's height is a length times a factor of size. It may well exceed the Earth, and so is no arc.
        cut = job["CUT_DISTANCE"] if job["LINKAGE"] == "ward" else job.length("CUT_DISTANCE")
        result = core.hierarchical(
            job.points,
            linkage=job["LINKAGE"],
            clusters=job["CLUSTERS"],
            cut_distance=cut,
            weights=job.weights,
            progress=job.progress,
        )
        return Outcome(result, warnings=shortfall(job, result))

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the cut distance (CUT_DISTANCE).")
