from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Product
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import outputs, settings
from .common.clustering import ClusteringTool

if TYPE_CHECKING:
    from ..pipeline.runner import Run


class Summarize(ClusteringTool):
    toolbox_group = "judging"

    def displayName(self) -> str:
        return tr("Summarise clusters (centres and outlines)")

    def tags(self) -> list[str]:
        return tr(
            "cluster,summary,aggregate,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density"
        ).split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Turns clustered points into one marker and one outline for each cluster. The clusters may come from any "
            "tool, or be any field that puts points into groups.\n"
            "Each row has the cluster's count of points; its radius, from the centre to the farthest point; its "
            "standard distance, the typical distance from the centre; and the area and density of its outline. They "
            "are metres, square metres and points per square kilometre, whatever the CRS.\n"
            "A cluster on one spot or one line gets a slightly widened outline, so that it can be seen, and no density."
        )

    def own_parameters(self) -> list[Parameter]:
        cluster_help = tr("Numbers or text. NULL, an empty cell and -1 are noise, which is left out. 0 is a cluster.")
        center_help = tr(
            "mean: the centre of gravity. median: the place with the least total distance, which resists outliers. "
            "medoid: the best such place among the points. box, circle: the middle of the smallest one around them."
        )
        time_help = tr("Gives each cluster's start, end and duration. Rows without a time are left out.")
        center_types = ("mean", "median", "medoid", "box", "circle")
        return [
            settings.cluster_field(cluster_help),
            parameters.choice("CENTER_TYPE", tr("Kind of centre"), center_help, center_types),
            settings.outline_type(),
            settings.boundary(),
            settings.name_field(),
            settings.summary_fields(),
            settings.weight(),
            *map(advanced, settings.times(time_help, optional=True)),
            advanced(settings.time_unit(tr("The unit of durations."))),
        ]

    def shared_parameters(self) -> list[Parameter]:
        return [*settings.height(), *settings.measuring()]

    def products(self) -> list[Product]:
        return [outputs.centers(by_default=True), outputs.outlines(by_default=True), self.report(by_default=False)]

    def check(self, values: Values) -> None:
        if all(values[name] is None for name in ("CENTERS", "OUTLINES", "REPORT")):
            raise QgsProcessingException(tr("There is nothing to write. Set CENTERS, OUTLINES or both."))

    def work(self, job: Job) -> Result:
        from ..layers.read.labels import as_labels

        return Result(*as_labels(job.input.cells(job["CLUSTER_FIELD"]), job.progress))

    def advice(self, run: Run) -> list[str]:
        message = tr("No point has a cluster in the field {name}, so the outputs are empty.")
        return [] if len(run.clusters) else [message.format(name=run.job["CLUSTER_FIELD"])]
