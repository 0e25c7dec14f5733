from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import QgsExpression, QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.request import Product
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import networks, outputs, settings
from .common.networks import NetworkCenterTool

if TYPE_CHECKING:
    from ..layers.write.destinations import Destination
    from ..layers.write.output import Output
    from ..pipeline.runner import Run


class KMedoids(NetworkCenterTool):
    toolbox_group = "zones"

    def displayName(self) -> str:
        return tr("Best sites for centres (k-medoids)")

    def tags(self) -> list[str]:
        return tr("cluster,p-median,location allocation,facility,depot,site,medoid,pam,network,roads").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Chooses the sites for depots, clinics or collection points that make the total distance to all the "
            "points least, and gives each point to its nearest one.\n"
            "The sites are chosen among the points, or among a layer of candidates. Centres that exist already serve "
            "points too, so the new ones go where those serve worst. With a weight field, such as people or orders, "
            "heavy points count for more.\n"
            "With a network, distances run along its lines. The centres have no capacity: for that, give them to "
            "Balanced zones afterwards."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count(
                "CLUSTERS", tr("Number of new centres"), tr("Existing centres are not counted."), default=5
            ),
            settings.weight(),
            parameters.layer(
                "CANDIDATES", tr("Candidate sites"), tr("Points, in any CRS. Left empty, the input's points are used.")
            ),
            parameters.layer(
                "CENTERS_LAYER", tr("Existing centres"), tr("Points, in any CRS. They keep their order and attributes.")
            ),
            *networks.network_parameters(),
            settings.outline_type("voronoi"),
            settings.seed(),
        ]

    def products(self) -> list[Product]:
        centers = outputs.centers(_centers, by_default=True)
        return [centers if one.parameter.name() == "CENTERS" else one for one in super().products()]

    def check(self, values: Values) -> None:
        networks.check_network(values)
        if values["CENTERS_LAYER"] is not None and values["GROUP_FIELD"]:
            raise QgsProcessingException(
                tr("Existing centres are shared by all the points, so leave GROUP_FIELD empty.")
            )

    def work(self, job: Job) -> Result:
        import numpy as np

        from ..core import kmedoids

        roads = networks.roads_of(job)

        def points_of(name: str) -> Any:
            return job.layers.get(name) and (roads.place(name) if roads else job.layers[name].points)

        found = kmedoids(
            roads.points if roads else job.points,
            clusters=job["CLUSTERS"],
            candidates=points_of("CANDIDATES"),
            centers=points_of("CENTERS_LAYER"),
            weights=job.weights,
            seed=job["SEED"],
            globe=job.globe,
            progress=roads.progress if roads else job.progress,
        )
        sites, made = job.layers.get("CANDIDATES", job.input), len(found.medoids)
        total, notes = networks.total_distance(job, found.distances)
        shortfall = tr("{asked} new centres were asked for, but only {made} would serve a point.")
        result = Result(
            found.labels,
            centers=sites.points[found.medoids],
            columns={"CLUSTER_DISTANCE": found.distances},
            cluster_columns={"SITE_ROW": sites.rows[found.medoids] + 1},
            totals={"TOTAL_DISTANCE": total},
            notes=notes,
            warnings=[shortfall.format(asked=job["CLUSTERS"], made=made)] if made < job["CLUSTERS"] else [],
        )
        if (given := job.layers.get("CENTERS_LAYER")) is not None:
            last, names = len(given.contents.locations), np.array(["existing"] * len(given) + ["new"] * made, object)
            rows = np.ma.concatenate((np.ma.masked_all(len(given), int), result.cluster_columns["SITE_ROW"]))
            result = replace(
                result,
                ids=[*(given.rows + 1).tolist(), *range(last + 1, last + made + 1)],
                centers=np.vstack((given.points, sites.points[found.medoids])),
                given_centers=given,
                cluster_columns={"STATUS": names, "SITE_ROW": rows},
            )
        return roads.completed(result, found.labels < 0) if roads else result


def _centers(run: Run, destination: Destination) -> Output:
    """Beside existing centres, only the new ones are labelled, so that they stand out."""
    from ..layers.write.styles import labelled

    output, given = outputs.cluster_centers(run, destination), run.result.given_centers
    if given is None or output.style is None:
        return output
    number = QgsExpression.quotedColumnRef(output.fields.names()[-len(output.columns)])
    title = QgsExpression.quotedString(tr("New:") + " ")
    labels = labelled(f"if({number} > {len(given.contents.locations)}, {title} || {number}, NULL)", "beside", 11)
    return replace(output, style=replace(output.style, labels=labels))
