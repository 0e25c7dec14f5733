"""What the tools that give each row a cluster share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...contract.job import Job
from ...contract.parameters import Parameter, advanced
from ...contract.request import Product
from ...contract.result import Result
from ...i18n import tr
from . import outputs, settings
from .tool import Tool

if TYPE_CHECKING:
    from ...core import Clustering
    from ...pipeline.runner import Run
    from ...reports.plot import Legend


_MOST_NAMED = 20


class ClusteringTool(Tool):
    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        """The section of the report that explains the method's result. With groups, it gets the largest."""
        return ""

    def advice_on_all_noise(self) -> str:
        """Which way to move a parameter."""
        return ""

    def advice_on_one_cluster(self) -> str:
        return ""

    def advice(self, run: Run) -> list[str]:
        """Warnings about the result as a whole, for the log and the report."""
        counts, points = run.clusters.counts, len(run.job.points)
        if points and not counts.any():
            return [f"{tr('Every point is noise.')} {self.advice_on_all_noise()}"]
        if len(counts) == 1 and counts[0] >= 0.9 * points and not run.job.values.get("CLUSTERS"):
            return [f"{tr('There is only one cluster.')} {self.advice_on_one_cluster()}"]
        if empty := run.clusters.groups_without_clusters():
            names = ", ".join(empty[:_MOST_NAMED]) + ", ..." * (len(empty) > _MOST_NAMED)
            message = tr("Groups that got no cluster ({count}): {names}.").format(count=len(empty), names=names)
            return [f"{message} {self.advice_on_all_noise()}"]
        return []

    def shared_parameters(self) -> list[Parameter]:
        rarer = (settings.group(), settings.outline_type(), settings.boundary(), settings.summary_fields())
        return [settings.name_field(), *map(advanced, rarer), *settings.field_names(), *super().shared_parameters()]

    def shared_results(self) -> dict[str, str]:
        return {"NUM_CLUSTERS": tr("Number of clusters"), "NUM_NOISE": tr("Number of noise points")}

    def products(self) -> list[Product]:
        return [outputs.rows(), outputs.centers(), outputs.outlines(), self.report(by_default=False)]

    def findings(self, run: Run) -> list[str]:
        from ...pipeline import answer
        from ...reports.page import figures, paragraphs

        return [
            figures(answer.headline(run.clusters)),
            paragraphs(*run.result.notes, *run.result.warnings, *self.advice(run)),
            answer.cluster_table(run.clusters),
            answer.overview(run.clusters),
            answer.group_table(run.clusters),
            answer.cluster_timeline(run.clusters),
            answer.chart_of_largest_part(run, self.chart),
        ]

    def conclude(self, run: Run) -> dict[str, float]:
        points, sizes, noise = len(run.job.points), run.clusters.counts, run.clusters.noise
        line = tr("Points: {points}. Clusters: {clusters}. Noise: {noise} ({share:.0%}).")
        line = line.format(points=points, clusters=len(sizes), noise=noise, share=noise / max(1, points))
        if len(sizes):
            line += " " + tr("Cluster sizes: {smallest} to {largest}.").format(
                smallest=sizes.min(), largest=sizes.max()
            )
        if len(sizes) and run.job.weights is not None:
            loads = tr("Sums of {field}: {least:.10g} to {most:.10g}.")
            line += " " + loads.format(
                field=run.clusters.load_name, least=run.clusters.loads.min(), most=run.clusters.loads.max()
            )
        run.feedback.pushInfo(line)
        for warning in self.advice(run):
            run.feedback.pushWarning(warning)
        return {"NUM_CLUSTERS": len(sizes), "NUM_NOISE": noise}


def shortfall(job: Job, found: Clustering) -> list[str]:
    """A warning if there are fewer clusters than `CLUSTERS` asked for."""
    asked, made = job["CLUSTERS"], len(found.sizes)
    message = tr("{asked} clusters were asked for, but the points allow only {made}.")
    return [message.format(asked=asked, made=made)] if asked and made < asked else []
