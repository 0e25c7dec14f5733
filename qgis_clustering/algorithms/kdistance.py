from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessing, QgsProcessingContext, QgsProcessingFeedback

from ..i18n import tr
from . import parameters
from .groups import JudgingAlgorithm
from .parameters import Parameter, advanced
from .values import Values


class KDistance(JudgingAlgorithm):
    def name(self) -> str:
        return "kdistance"

    def displayName(self) -> str:
        return tr("Choose a search distance (k-distance)")

    def tags(self) -> list[str]:
        return tr("cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Suggests the search distance for DBSCAN. It sorts the points by how far they must reach to find enough "
            "neighbours. The curve stays low in dense areas and takes off among scattered points, and the knee "
            "between the two is the suggestion.\n"
            "A table shows how many clusters and noise points DBSCAN finds at five distances around it. If the "
            "curve has no clear knee, the density varies too much for one distance: try HDBSCAN.\n"
            "In a model, feed the suggested distance to DBSCAN, with the same minimum number of points."
        )

    def own_parameters(self) -> list[Parameter]:
        size_help = tr(
            "The minimum that you will give DBSCAN, the point itself included. Use at least the number of dimensions "
            "plus one, which is 3 on a map, and begin with twice the dimensions. Raise it for large or noisy layers."
        )
        statistic_help = tr(
            "kth: the distance to the furthest of those points, as DBSCAN measures it. mean: the mean distance to "
            "them, which is smoother and smaller."
        )
        return [
            parameters.count("MIN_SIZE", tr("Minimum points"), size_help, default=5, least=2),
            advanced(parameters.choice("STATISTIC", tr("Distance to the neighbours"), statistic_help, ("kth", "mean"))),
        ]

    def own_results(self) -> dict[str, str]:
        return {"SUGGESTED_EPS": tr("Suggested search distance")}

    def own_outputs(self) -> list[Parameter]:
        table_help = tr("A row for each distance tried, with EPS, CLUSTERS and NOISE.")
        return [
            parameters.report(by_default=True),
            parameters.optional_output("TABLE", tr("Distances tried"), table_help, QgsProcessing.SourceType.TypeVector),
        ]

    def execute(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from ..pipeline.judging import run_judging
        from ..pipeline.suggestions import suggest_eps

        return run_judging(self, suggest_eps, values, context, feedback)
