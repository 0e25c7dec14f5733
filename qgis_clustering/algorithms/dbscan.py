from __future__ import annotations

from typing import TYPE_CHECKING

from ..i18n import tr
from . import parameters
from .base import Outcome
from .groups import DensityAlgorithm, density_roles
from .parameters import Parameter, Values, advanced

if TYPE_CHECKING:
    from ..core.progress import Progress
    from ..layers.ground import Ground


class Dbscan(DensityAlgorithm):
    def name(self) -> str:
        return "dbscan"

    def displayName(self) -> str:
        return tr("DBSCAN")

    def tags(self) -> list[str]:
        return tr("cluster,density,hot spot,hotspot,stops,noise,points").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds dense areas of any shape, such as hot spots or the places where an animal stops, and leaves "
            "scattered points as noise. Use it when you can say how close points must be to belong together.\n"
            "A point with enough points within the search distance is a core point. Core points within that "
            "distance of each other form a cluster, so a cluster can be much wider than the distance. Other points "
            "within reach of a core point join its cluster as border points. CLUSTER_ROLE says which is which.\n"
            "If nearly all is noise, raise the distance or lower the minimum. If all is one cluster, do the opposite."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.distance(
                "EPS",
                tr("Search distance"),
                tr("Points at most this far apart are neighbours. For street crime, try the length of a block."),
            ),
            parameters.count(
                "MIN_SIZE",
                tr("Minimum points within that distance"),
                tr("How many points, itself included, make a point a core point. Raise it for fewer, denser clusters."),
                default=5,
            ),
            advanced(
                parameters.switch(
                    "DBSCAN*", tr("Treat border points as noise (DBSCAN*)"), tr("Clusters then hold only core points.")
                )
            ),
        ]

    def cluster(self, values: Values, ground: Ground, progress: Progress) -> Outcome:
        from ..core import dbscan

        eps = ground.straight(values["EPS"])
        result = dbscan(
            ground.points, eps=eps, min_size=values["MIN_SIZE"], dbscan_star=values["DBSCAN*"], progress=progress
        )
        return Outcome(result.labels, {"CLUSTER_ROLE": density_roles(result)})

    def advice_on_all_noise(self) -> str:
        return tr("Raise the search distance (EPS), or lower the minimum number of points (MIN_SIZE).")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the search distance (EPS), or raise the minimum number of points (MIN_SIZE).")
