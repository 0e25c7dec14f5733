from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Callable

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Product
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import networks, settings
from .common.density import DensityTool, min_size, roles

if TYPE_CHECKING:
    import numpy as np

    from ..core import HierarchicalDensityClustering
    from ..reports.plot import Legend


class Hdbscan(DensityTool):
    def displayName(self) -> str:
        return tr("HDBSCAN")

    def tags(self) -> list[str]:
        return tr("cluster,density,hot spot,hotspot,varying density,outliers,noise").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds dense areas without a search distance, even where some are much denser than others, such as a "
            "city centre and a village. Use it when you can say how many points make a cluster worth showing.\n"
            "It tries every distance at once, and keeps the clusters that last longest. MEMBERSHIP falls from 1 "
            "at a cluster's heart towards 0 at its rim. OUTLIER_SCORE rises towards 1 for a point in far sparser "
            "ground than the nearest dense area.\n"
            "If there are too many small clusters, raise the smallest size. Where addresses are snapped to shared "
            "points, each big stack becomes a cluster: set the merging distance to join those that lie close."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count(
                "MIN_SIZE",
                tr("Smallest cluster"),
                tr("Groups with fewer points are not clusters. Left empty, it is chosen from the points."),
                least=2,
            ),
            advanced(
                parameters.count(
                    "MIN_SAMPLES",
                    tr("Points that measure density"),
                    tr(
                        "Density at a point is measured over this many points, itself included. More give smoother "
                        "clusters and more noise. Left empty, it equals the smallest cluster; where that is large, 10 "
                        "to 20 is much quicker."
                    ),
                )
            ),
            advanced(
                parameters.choice(
                    "SELECTION",
                    tr("Cluster selection"),
                    tr("eom: the most lasting clusters, large or small. leaf: the smallest, densest ones."),
                    ("eom", "leaf"),
                )
            ),
            advanced(
                parameters.distance(
                    "MIN_DISTANCE",
                    tr("Merging distance"),
                    tr("Clusters that are closer than this stay together."),
                    default=0,
                )
            ),
            *settings.attributes(),
            *networks.network_parameters(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"USED_MIN_SIZE": tr("Minimum used"), **networks.network_results()}

    def products(self) -> list[Product]:
        *layers, report = super().products()
        return [*layers, networks.stretches(), report]

    def check(self, values: Values) -> None:
        networks.check_network(values)

    def bytes_per_row(self, values: Values) -> int:
        return 450

    def work(self, job: Job) -> Result:
        from .. import core

        roads, (size, notes) = networks.roads_of(job, both_ways=True), min_size(job)
        found = core.hdbscan(
            roads.points if roads else job.points,
            min_size=size,
            min_samples=job["MIN_SAMPLES"],
            selection=job["SELECTION"],
            min_distance=job["MIN_DISTANCE"] if roads else job.length("MIN_DISTANCE"),
            progress=roads.progress if roads else job.progress,
        )
        result = Result(
            found.labels,
            columns={"CLUSTER_ROLE": roles(found), "MEMBERSHIP": found.strength, "OUTLIER_SCORE": found.outlier_score},
            numbers={"USED_MIN_SIZE": size},
            notes=notes,
            record=found,
        )
        if roads is None:
            return result
        return roads.completed(replace(result, record=networks.OnStreets(roads.points, found.linking_distances, found)))

    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        from ..reports.trees import condensed_tree

        is_along = isinstance(result.record, networks.OnStreets)
        found, measure = (
            (result.record.found, _capped(result.record.found)) if is_along else (result.record, job.frame.to_distances)
        )
        return condensed_tree(found, measure, legend, networks.unit_of(job)) if len(found.sizes) else ""

    def advice_on_all_noise(self) -> str:
        return tr(
            "Lower the smallest cluster (MIN_SIZE), or MIN_SAMPLES. If the points form a single group, "
            "set MIN_DISTANCE."
        )

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, set SELECTION to leaf, or lower the merging distance (MIN_DISTANCE).")


def _capped(found: HierarchicalDensityClustering) -> Callable[[np.ndarray], np.ndarray]:
    """Pieces of a network are infinitely far apart. A chart shows them parting above all the rest."""
    import numpy as np

    distances = np.append(found.exit_distances, found.tree.start)
    top = 2 * distances.max(where=np.isfinite(distances), initial=0)
    return lambda values: np.minimum(values, top)
