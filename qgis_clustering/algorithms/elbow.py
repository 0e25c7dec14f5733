from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessing, QgsProcessingContext, QgsProcessingFeedback

from ..i18n import tr
from . import parameters
from .groups import JudgingAlgorithm
from .parameters import Parameter
from .values import Values


class Elbow(JudgingAlgorithm):
    def name(self) -> str:
        return "elbow"

    def displayName(self) -> str:
        return tr("Choose a number of clusters (elbow)")

    def tags(self) -> list[str]:
        return tr("cluster,kmeans,elbow,how many,optimal k,inertia,silhouette,pseudo-f,parameter").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Suggests how many clusters to ask k-means for. It tries every number up to a limit, and finds the "
            "elbow: the number after which more clusters improve the fit little.\n"
            "The report also charts the silhouette and pseudo-F. Where they peak at the elbow, the choice is clear. "
            "There is a suggestion even for evenly spread points; a silhouette under 0.5 shows that it is weak.\n"
            "In a model, feed the suggested number to k-means or any other tool that takes a number of clusters."
        )

    def own_parameters(self) -> list[Parameter]:
        most_help = tr("Set it well above the number that you expect. Each number costs one run of k-means.")
        return [
            parameters.count("MAX_CLUSTERS", tr("Most clusters to try"), most_help, default=10, least=3),
            parameters.seed(),
            *parameters.attributes(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"SUGGESTED_CLUSTERS": tr("Suggested number of clusters")}

    def own_outputs(self) -> list[Parameter]:
        table_help = tr("A row for each number tried, with CLUSTERS, INERTIA, SILHOUETTE and PSEUDO_F.")
        return [
            parameters.report(by_default=True),
            parameters.optional_output("TABLE", tr("Numbers tried"), table_help, QgsProcessing.SourceType.TypeVector),
        ]

    def execute(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from ..pipeline.judging import run_judging
        from ..pipeline.suggestions import suggest_clusters

        return run_judging(self, suggest_clusters, values, context, feedback)
