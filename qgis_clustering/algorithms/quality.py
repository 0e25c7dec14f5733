from __future__ import annotations

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ..i18n import tr
from . import parameters
from .groups import JudgingAlgorithm
from .parameters import Parameter
from .values import Values


class Quality(JudgingAlgorithm):
    def name(self) -> str:
        return "quality"

    def displayName(self) -> str:
        return tr("Judge clusters (quality)")

    def tags(self) -> list[str]:
        return tr("cluster,validate,evaluate,compare,silhouette,calinski-harabasz,purity,rand index,f-score").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Measures how tight and how well apart the clusters of a layer are, whichever tool made them. Use it to "
            "compare several results for the same points.\n"
            "F0 is the mean distance within clusters, and F1 between them. A low F0/F1, a high silhouette and a "
            "high pseudo-F are good. They leave noise out and favour round clusters, so a winding cluster can be "
            "right and still score badly. Above 20,000 places, F0, F1 and the silhouette are estimated from a "
            "sample, and their errors are stated.\n"
            "If you know the true classes, purity, the adjusted Rand index and the F-score say how well the "
            "clusters match them. For each, 1 is perfect."
        )

    def own_parameters(self) -> list[Parameter]:
        cluster_help = tr("Numbers or text. NULL and -1 are noise; 0 is a cluster.")
        truth_help = tr("The class that each point really belongs to. Points with NULL or -1 are not compared.")
        return [
            parameters.cluster_field(cluster_help),
            parameters.field("TRUTH_FIELD", tr("True class field"), truth_help),
            parameters.seed(),
            *parameters.attributes(),
        ]

    def own_results(self) -> dict[str, str]:
        return {
            "F0": tr("Mean distance within clusters (F0)"),
            "F1": tr("Mean distance between clusters (F1)"),
            "F0_F1": tr("Ratio of F0 to F1"),
            "SILHOUETTE": tr("Silhouette"),
            "PSEUDO_F": tr("Pseudo-F"),
            "PURITY": tr("Purity"),
            "ARI": tr("Adjusted Rand index"),
            "F_SCORE": tr("F-score"),
        }

    def own_outputs(self) -> list[Parameter]:
        return [parameters.report(by_default=True)]

    def execute(self, values: Values, context: QgsProcessingContext, feedback: QgsProcessingFeedback) -> dict[str, Any]:
        from ..pipeline.judging import run_judging
        from ..pipeline.quality import measure_quality

        return run_judging(self, measure_quality, values, context, feedback)
