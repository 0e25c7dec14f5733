from __future__ import annotations

from dataclasses import replace

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import networks, settings
from .common.centers import inertia
from .common.clustering import shortfall
from .common.networks import NetworkCenterTool


class Balanced(NetworkCenterTool):
    toolbox_group = "zones"

    def displayName(self) -> str:
        return tr("Balanced zones")

    def tags(self) -> list[str]:
        return tr(
            "cluster,equal size,same size,capacity,territory,territories,zones,districts,workload,constrained,assign"
        ).split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Divides the points into compact zones of equal size, or with hard limits on each zone's load: its "
            "number of points, or the sum of a weight field. Use it for territories, delivery rounds and survey "
            "areas.\n"
            "Give only a number of clusters for equal loads, only a maximum for as few zones as fit, or any mix "
            "of the three. With a layer of centres, such as depots or schools, the centres stay put and each "
            "takes points up to its capacity, or an equal share. They keep their order and their attributes.\n"
            "A request that cannot be met is refused, with the arithmetic. Where a zone holds only a few heavy "
            "points and the limits are tight, zones overlap: allow a few more zones."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count("CLUSTERS", tr("Number of clusters"), tr("Leave it empty to let the limits decide.")),
            parameters.number(
                "MIN_LOAD", tr("Minimum load"), tr("No zone has fewer points, or less weight."), optional=True
            ),
            parameters.number(
                "MAX_LOAD", tr("Maximum load"), tr("No zone has more points, or more weight."), optional=True
            ),
            settings.weight(),
            parameters.layer(
                "CENTERS_LAYER", tr("Given centres"), tr("Points, in any CRS, to which the input is assigned.")
            ),
            parameters.switch(
                "EQUAL_LOADS",
                tr("Share equally among the given centres"),
                tr("Otherwise each point goes to the nearest centre that has room."),
            ),
            (
                parameters.field(
                    "CAPACITY_FIELD",
                    tr("Capacity of each given centre"),
                    tr("Where it is NULL, the maximum load applies."),
                    layer="CENTERS_LAYER",
                )
            ),
            settings.outline_type("voronoi"),
            *networks.network_parameters(),
            settings.seed(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"INERTIA": tr("Sum of squared distances to the centres"), **super().own_results()}

    def check(self, values: Values) -> None:
        networks.check_network(values)
        if values["CENTERS_LAYER"] is None:
            if values["CAPACITY_FIELD"]:
                raise QgsProcessingException(tr("CAPACITY_FIELD needs a layer of centres (CENTERS_LAYER)."))
            if all(values[name] is None for name in ("CLUSTERS", "MIN_LOAD", "MAX_LOAD")):
                raise QgsProcessingException(tr("Set CLUSTERS, MIN_LOAD, MAX_LOAD or CENTERS_LAYER."))
        elif values["EQUAL_LOADS"] and any(values[name] for name in ("MIN_LOAD", "MAX_LOAD", "CAPACITY_FIELD")):
            raise QgsProcessingException(tr("With EQUAL_LOADS, leave MIN_LOAD, MAX_LOAD and CAPACITY_FIELD empty."))
        elif values["CLUSTERS"] or values["GROUP_FIELD"]:
            raise QgsProcessingException(
                tr("Given centres are shared by all the points, so leave CLUSTERS and GROUP_FIELD empty.")
            )

    def work(self, job: Job) -> Result:
        import numpy as np

        from .. import core

        given, roads = job.layers.get("CENTERS_LAYER"), networks.roads_of(job)
        found = core.balanced(
            roads.points if roads else job.points,
            clusters=job["CLUSTERS"],
            min_load=job["MIN_LOAD"],
            max_load=job["MAX_LOAD"],
            weights=job.weights,
            centers=None if given is None else roads.place("CENTERS_LAYER") if roads else given.points,
            capacities=given.numbers(job["CAPACITY_FIELD"]) if given and job["CAPACITY_FIELD"] else None,
            equal_loads=job["EQUAL_LOADS"],
            seed=job["SEED"],
            globe=job.globe,
            progress=roads.progress if roads else job.progress,
        )
        distances = found.distances if roads else job.frame.to_distances(found.distances)
        total, notes = networks.total_distance(job, distances)
        result = Result(
            found.labels,
            centers=found.centers,
            columns={"CLUSTER_DISTANCE": distances},
            totals={"INERTIA": inertia(job, np.where(found.labels < 0, 0, distances)), "TOTAL_DISTANCE": total},
            notes=notes,
            warnings=shortfall(job, found),
        )
        if given is not None and found.center_indices is not None:
            labels = np.append(found.center_indices, -1)[found.labels]
            columns = {**result.columns, "CENTER_ROW": np.ma.array(given.rows[labels] + 1, mask=labels < 0)}
            ids = (given.rows + 1).tolist()
            result = replace(result, labels=labels, ids=ids, centers=given.points, given_centers=given, columns=columns)
        return roads.completed(result, found.labels < 0) if roads else result

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the limits on the load.")
