from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingException, QgsWkbTypes

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import networks, settings
from .common.clustering import ClusteringTool

if TYPE_CHECKING:
    import numpy as np

    from ..layers.ground.placed import PlacedLayer


class Assign(ClusteringTool):
    toolbox_group = "zones"

    def displayName(self) -> str:
        return tr("Assign points to existing clusters")

    def tags(self) -> list[str]:
        return tr("cluster,assign,predict,new points,nearest,join,zones,territory,allocate,update").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Gives new points the clusters of an earlier result, under the same ids. Use it to add next month's "
            "events to this month's hot spots, or new customers to their zones.\n"
            "With clustered points or centres, each point takes the cluster of the nearest one. Set a greatest "
            "distance to leave far points out.\n"
            "With outlines, each point takes the cluster of the polygon that holds it, or of the smallest if there "
            "are several. A point outside them all gets NULL, unless one is within the greatest distance."
        )

    def own_parameters(self) -> list[Parameter]:
        field_help = tr("The field of that layer that holds the ids. Rows with NULL or -1 are noise, and are not used.")
        field = parameters.field(
            "CLUSTER_FIELD", tr("Cluster field"), field_help, layer="CLUSTERS_LAYER", optional=False
        )
        field.setDefaultValue("CLUSTER_ID")
        return [
            parameters.layer(
                "CLUSTERS_LAYER",
                tr("Existing clusters"),
                tr("Clustered points, centres or outlines, in any CRS."),
                optional=False,
            ),
            field,
            parameters.distance(
                "MAX_DISTANCE",
                tr("Greatest distance"),
                tr("A point that is further from every cluster gets NULL. Along a network with speeds, it is minutes."),
                optional=True,
            ),
            advanced(settings.weight()),
            *networks.network_parameters(),
        ]

    def own_results(self) -> dict[str, str]:
        return networks.network_results()

    def check(self, values: Values) -> None:
        networks.check_network(values)

    def shared_parameters(self) -> list[Parameter]:
        return [parameter for parameter in super().shared_parameters() if parameter.name() != "GROUP_FIELD"]

    def work(self, job: Job) -> Result:
        import numpy as np

        from .. import core
        from ..core.spaces.network.graph import SLACK
        from ..layers.read.labels import as_labels

        existing = job.layers["CLUSTERS_LAYER"]
        labels, ids = as_labels(existing.cells(job["CLUSTER_FIELD"]), lambda _: job.progress(0))
        if not ids:
            message = tr("No row of CLUSTERS_LAYER has a cluster in the field {name}. Choose another CLUSTER_FIELD.")
            raise QgsProcessingException(message.format(name=job["CLUSTER_FIELD"]))
        if QgsWkbTypes.geometryType(existing.source.wkb_type) == QgsWkbTypes.GeometryType.PolygonGeometry:
            found, distances = _by_polygons(job, existing.only(labels >= 0), labels[labels >= 0])
        elif roads := networks.roads_of(job):
            sites, reach = roads.place("CLUSTERS_LAYER"), job["MAX_DISTANCE"]
            nearest = core.assign(roads.points, clustered=sites, labels=labels, progress=roads.progress)
            is_near = nearest.distances <= (float("inf") if reach is None else reach * (1 + SLACK))
            columns = {"CLUSTER_DISTANCE": np.where(is_near, nearest.distances, np.nan)}
            return roads.completed(Result(np.where(is_near, nearest.labels, -1), ids, columns), nearest.labels < 0)
        else:
            nearest = core.assign(
                job.points,
                clustered=existing.points,
                labels=labels,
                max_distance=job.length("MAX_DISTANCE"),
                progress=job.progress,
            )
            found, distances = nearest.labels, nearest.distances
        return Result(found, ids, columns={"CLUSTER_DISTANCE": job.frame.to_distances(distances)})

    def advice_on_all_noise(self) -> str:
        return tr("Raise the greatest distance (MAX_DISTANCE), and check that both layers have the right CRS.")


def _by_polygons(job: Job, polygons: PlacedLayer, labels: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    import numpy as np

    from ..layers.ground.holding import nearest_polygons

    if "NETWORK" in job.layers:
        raise QgsProcessingException(tr("Along a network, CLUSTERS_LAYER must hold points or centres, not outlines."))
    if job.frame.has_heights:
        raise QgsProcessingException(tr("Outlines are flat, so leave USE_Z and HEIGHT_FIELD empty."))
    shapes = polygons.geometries(lambda _: job.progress(0))
    order = np.lexsort((labels, [shape.area() for shape in shapes]))
    found, distances = nearest_polygons(
        job.frame.ground, job.input.xy, [shapes[row] for row in order], job.length("MAX_DISTANCE"), job.progress
    )
    return np.append(labels[order], -1)[found], distances
