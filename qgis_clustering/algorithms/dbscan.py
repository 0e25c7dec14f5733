from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Product
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import networks, settings
from .common.density import DensityTool, eps_and_min_size, roles

if TYPE_CHECKING:
    from ..reports.plot import Legend


class Dbscan(DensityTool):
    def displayName(self) -> str:
        return tr("DBSCAN")

    def tags(self) -> list[str]:
        return tr("cluster,density,hot spot,hotspot,stops,noise").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds dense areas of any shape, and leaves scattered points as noise. Use it when you can say how close "
            "points must be to belong together.\n"
            "A point with enough points within the search distance is a core point. Core points within that "
            "distance of each other form a cluster, so a cluster can be much wider than the distance. Other "
            "points within reach of a core point join its cluster as border points. CLUSTER_ROLE says which is "
            "which.\n"
            "If nearly all is noise, raise the distance or lower the minimum. If all is one cluster, do the "
            "opposite."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.distance(
                "EPS",
                tr("Search distance"),
                tr(
                    "Points at most this far apart are neighbours. For street crime, try the length of a block. "
                    "Left empty, it is chosen from the points, and the log says how. Along a network with speeds, "
                    "it is minutes."
                ),
                optional=True,
            ),
            parameters.count(
                "MIN_SIZE",
                tr("Minimum points within that distance"),
                tr(
                    "How many points, itself included, make a point a core point. Raise it for fewer, denser "
                    "clusters. Left empty, it is 5, or is chosen along with an empty search distance."
                ),
            ),
            *self.time_parameters(),
            advanced(
                parameters.switch(
                    "DBSCAN*", tr("Treat border points as noise (DBSCAN*)"), tr("Clusters then hold only core points.")
                )
            ),
            advanced(settings.weight()),
            *networks.network_parameters(),
        ]

    def time_parameters(self) -> list[Parameter]:
        return []

    def own_results(self) -> dict[str, str]:
        return {
            "USED_EPS": tr("Search distance used"),
            "USED_MIN_SIZE": tr("Minimum used"),
            **networks.network_results(),
        }

    def products(self) -> list[Product]:
        *layers, report = super().products()
        return [*layers, networks.stretches(), report]

    def check(self, values: Values) -> None:
        networks.check_network(values)

    def work(self, job: Job) -> Result:
        from ..core.base.progress import part

        roads = networks.roads_of(job, both_ways=True)
        choosing, progress = 0.7 if job["EPS"] is None else 0, roads.progress if roads else job.progress
        choose = roads.eps_and_min_size if roads else eps_and_min_size
        # A time window thins the points further, so a distance that keeps a background out would leave nothing.
        eps, size, notes = choose(replace(job, progress=part(progress, 0, choosing)), knee_only=job.times is not None)
        found = self.find(
            job,
            roads.points if roads else job.points,
            eps=eps if roads else job.frame.to_length(eps),
            min_size=size,
            dbscan_star=job["DBSCAN*"],
            weights=job.weights,
            progress=part(progress, choosing, 1),
        )
        numbers: dict[str, float | None] = {"USED_EPS": eps, "USED_MIN_SIZE": size}
        result = Result(
            found.labels, columns={"CLUSTER_ROLE": roles(found, found.is_core)}, numbers=numbers, notes=notes
        )
        return roads.completed(replace(result, record=networks.OnStreets(roads.points, eps))) if roads else result

    def find(self, job: Job, points: Any, **settings: Any) -> Any:
        from .. import core

        return core.dbscan(points, **settings)

    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        from .. import core
        from ..reports.charts import kdistance_chart

        size = int(result.numbers["USED_MIN_SIZE"] or 0)
        if not 1 < size <= len(job.points) or "NETWORK" in job.layers:
            return ""
        frame, curve = job.frame, core.kdistance_curve(job.points, min_size=size, progress=job.progress)
        meaning = tr("A point's k-distance is the radius that holds {count} points, itself included.")
        notes = [
            meaning.format(count=size),
            tr("Points at or below the line are core points.")
            if job.weights is None and job.times is None
            else tr("The curve takes no account of weights or times."),
            tr("The knee is at {distance}.").format(distance=frame.in_words(curve.suggested_eps)),
        ]
        distances, eps = frame.to_distances(curve.distances), result.numbers["USED_EPS"] or 0
        return kdistance_chart(curve.ranks, distances, eps, frame.unit, tr("Search distance"), *notes)

    def advice_on_all_noise(self) -> str:
        return tr("Raise the search distance (EPS), or lower the minimum number of points (MIN_SIZE).")

    def advice_on_chance(self) -> str:
        return tr("Raise the minimum number of points (MIN_SIZE), or leave both it and EPS empty.")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the search distance (EPS), or raise the minimum number of points (MIN_SIZE).")
