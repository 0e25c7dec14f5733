from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingException, QgsProcessingFeedback

from ..i18n import tr
from . import parameters
from .groups import JudgingAlgorithm
from .parameters import MILLISECONDS, OUTLINE_TYPES, Parameter, advanced
from .values import Values


class Summarize(JudgingAlgorithm):
    def name(self) -> str:
        return "summarize"

    def displayName(self) -> str:
        return tr("Summarise clusters (centres and outlines)")

    def tags(self) -> list[str]:
        return tr("cluster,summary,centroid,mean,median,medoid,convex,concave,hull,voronoi,area,density").split(",")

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
        outline_help = tr(
            "convex: a rubber band around the points. concave: follows their shape more closely. circle: the "
            "smallest one around them. voronoi: divides all the ground among the centres."
        )
        fields_help = tr("Each gives a SUM_ and a MEAN_ field. They skip NULLs, and are not weighted.")
        time_help = tr("Gives each cluster's start, end and duration. Rows without a time are left out.")
        center_types = ("mean", "median", "medoid", "box", "circle")
        return [
            parameters.cluster_field(cluster_help),
            parameters.choice("CENTER_TYPE", tr("Kind of centre"), center_help, center_types),
            parameters.choice("OUTLINE_TYPE", tr("Kind of outline"), outline_help, OUTLINE_TYPES),
            parameters.field("SUMMARY_FIELDS", tr("Fields to sum and average"), fields_help, several=True),
            parameters.weight(),
            advanced(parameters.field("DATETIME_FIELD", tr("Time field"), time_help)),
            advanced(
                parameters.choice(
                    "TIME_UNIT", tr("Unit of time"), tr("The unit of durations."), list(MILLISECONDS), default="hours"
                )
            ),
        ]

    def own_outputs(self) -> list[Parameter]:
        return parameters.summary_outputs(by_default=True)

    def own_results(self) -> dict[str, str]:
        return {"NUM_CLUSTERS": tr("Number of clusters"), "NUM_NOISE": tr("Number of noise points")}

    def check(self, values: Values) -> None:
        if values["CENTERS"] is None and values["OUTLINES"] is None:
            raise QgsProcessingException(tr("There is nothing to write. Set CENTERS, OUTLINES or both."))

    def execute(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from ..pipeline.summaries import run_summary

        return run_summary(self, values, context, feedback)
