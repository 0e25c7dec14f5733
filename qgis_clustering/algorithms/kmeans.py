from __future__ import annotations

from typing import TYPE_CHECKING

from ..i18n import tr
from . import parameters
from .base import Outcome
from .groups import CenterAlgorithm
from .parameters import Parameter, Values, advanced

if TYPE_CHECKING:
    from ..core.progress import Progress
    from ..layers.ground import Ground


class KMeans(CenterAlgorithm):
    def name(self) -> str:
        return "kmeans"

    def displayName(self) -> str:
        return tr("K-means")

    def tags(self) -> list[str]:
        return tr("cluster,kmeans,zones,territories,service areas,centres,centers,points").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Divides all the points into a given number of compact groups, each point with its nearest centre. "
            "Use it for service zones and territories, or to place depots, when you know how many you want.\n"
            "There is no noise, the groups are roundish, and they need not be of equal size. CLUSTER_DISTANCE holds "
            "each point's distance to its centre. INERTIA, the sum of the squares of those distances, is lower "
            "for a better fit."
        )

    def own_parameters(self) -> list[Parameter]:
        restarts_help = tr(
            "The best of this many tries is kept. Left empty, there are 2 to 100: more where they are quick."
        )
        return [
            parameters.count("CLUSTERS", tr("Number of clusters"), tr("How many groups to make."), default=5),
            advanced(parameters.count("RESTARTS", tr("Number of tries"), restarts_help)),
            parameters.seed(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"INERTIA": tr("Sum of squared distances to the centres")}

    def cluster(self, values: Values, ground: Ground, progress: Progress) -> Outcome:
        from ..core import kmeans

        result = kmeans(
            ground.points,
            clusters=values["CLUSTERS"],
            restarts=values["RESTARTS"],
            seed=values["SEED"],
            globe=ground.globe,
            progress=progress,
        )
        distances = ground.measured(result.distances)
        inertia = result.inertia if ground.globe is None else float((distances**2).sum())
        return Outcome(result.labels, {"CLUSTER_DISTANCE": distances}, {"INERTIA": inertia})
