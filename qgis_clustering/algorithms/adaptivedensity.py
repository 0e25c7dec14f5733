from __future__ import annotations

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import settings
from .common.density import DensityTool, roles


class AdaptiveDensity(DensityTool):
    def displayName(self) -> str:
        return tr("Adaptive density")

    def tags(self) -> list[str]:
        return tr("cluster,density,hot spot,hotspot,automatic,no parameters,klyshinsky,noise").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds clusters of any shape and density with no distance and no count. Use it for a first look at "
            "data that you do not know.\n"
            "Each cluster grows downhill from a peak of density (Klyshinsky's method). Neighbouring hills are "
            "then merged unless the dip between them is deeper than chance explains, and an even or thin background "
            "becomes noise. DENSITY is high where points are close together.\n"
            "For fewer, larger clusters, raise the neighbours for density. Shapes that cross, with no dip between "
            "them, are not separated. Where density falls off gradually, as round a city, the clusters are whole "
            "districts: use Find hot spots for their centres."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            advanced(
                parameters.choice(
                    "MERGE",
                    tr("Merging"),
                    tr(
                        "saddle: merge hills without a real dip between them. border: the paper's rule, which merges "
                        "hills that touch; for clean curves without noise. none: keep every hill, for many small "
                        "clusters that touch."
                    ),
                    ("saddle", "border", "none"),
                )
            ),
            advanced(
                parameters.count(
                    "DENSITY_NEIGHBORS",
                    tr("Neighbours for density"),
                    tr(
                        "About the smallest cluster that can be seen. Left empty, 16 for saddle and otherwise 10, or "
                        "fewer on a small layer."
                    ),
                )
            ),
            advanced(
                parameters.count(
                    "LINK_NEIGHBORS",
                    tr("Neighbours for links"),
                    tr("How far a cluster reaches as it grows. Left empty, 10 for saddle and otherwise 20."),
                )
            ),
            advanced(
                parameters.count(
                    "BORDER_PAIRS",
                    tr("Close pairs that two hills may share"),
                    tr("With border merging, hills with more close pairs than this merge. Raise it for more clusters."),
                    default=0,
                    least=0,
                )
            ),
            *settings.attributes(),
        ]

    def bytes_per_row(self, values: Values) -> int:
        return 300 + 4 * max(values["DENSITY_NEIGHBORS"] or 16, values["LINK_NEIGHBORS"] or 10)

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.adaptive_density(
            job.points,
            merge=job["MERGE"],
            density_neighbors=job["DENSITY_NEIGHBORS"],
            link_neighbors=job["LINK_NEIGHBORS"],
            border_pairs=job["BORDER_PAIRS"],
            progress=job.progress,
        )
        return Result(found.labels, columns={"CLUSTER_ROLE": roles(found), "DENSITY": found.density})

    def advice_on_all_noise(self) -> str:
        return tr("No area is denser than chance explains. To see smaller clusters, lower DENSITY_NEIGHBORS.")

    def advice_on_chance(self) -> str:
        return tr("Raise DENSITY_NEIGHBORS, and leave MERGE at saddle.")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the neighbours for density (DENSITY_NEIGHBORS), or set MERGE to none.")
