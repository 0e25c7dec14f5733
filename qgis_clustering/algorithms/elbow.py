from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.request import Product
from ..contract.result import Result
from ..i18n import figure, tr
from .common import outputs, settings
from .common.tool import Tool

if TYPE_CHECKING:
    from ..pipeline.runner import Run
    from ..reports.page import Table


_WEAK_SILHOUETTE = 0.5


class Elbow(Tool):
    toolbox_group = "judging"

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
            settings.seed(),
            *settings.attributes(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"SUGGESTED_CLUSTERS": tr("Suggested number of clusters")}

    def products(self) -> list[Product]:
        table_help = tr("A row for each number tried, with CLUSTERS, INERTIA, SILHOUETTE and PSEUDO_F.")
        table = outputs.table(tr("Numbers tried"), table_help, lambda run: _tried(run.result.record))
        return [self.report(by_default=True), table]

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.elbow(
            job.points, max_clusters=job["MAX_CLUSTERS"], seed=job["SEED"], globe=job.globe, progress=job.progress
        )
        best = found.suggested_clusters
        verdict = tr("Suggested number of clusters: {count}.").format(count=best)
        notes = [*_table(job, found).lines(), verdict, *_doubts(job, found)] if best else []
        return Result(numbers={"SUGGESTED_CLUSTERS": best or None}, notes=notes, record=found)

    def findings(self, run: Run) -> list[str]:
        from ..reports.charts import chart_by_count
        from ..reports.page import figures, number, paragraphs, section

        found = run.result.record
        if not (best := found.suggested_clusters):
            return []
        elbow_note = tr(
            "Inertia is the sum of the squared distances to the centres. The elbow is where each further cluster stops "
            "taking a large share off it."
        )
        silhouette_note = tr("How much nearer points are to their own cluster than to the next. Higher is better.")
        index_note = tr("The spread between clusters against the spread within them. Look for a peak.")
        return [
            figures({tr("Suggested number of clusters"): number(best), tr("Points"): number(len(run.job.points))}),
            paragraphs(*_doubts(run.job, found)),
            chart_by_count(tr("Elbow"), tr("Inertia (% of that of one cluster)"), _left(found), best, elbow_note),
            chart_by_count(tr("Silhouette"), tr("Mean silhouette (-1 to 1)"), found.silhouette, best, silhouette_note),
            chart_by_count(tr("Pseudo-F"), tr("Pseudo-F"), found.pseudo_f, best, index_note),
            section(tr("What k-means finds"), _table(run.job, found).markup()),
        ]


def _tried(found: Any) -> dict:
    return {name.upper(): getattr(found, name) for name in ("clusters", "inertia", "silhouette", "pseudo_f")}


def _left(found: Any) -> Any:
    return 100 * found.inertia / (found.inertia[0] or 1)


def _table(job: Job, found: Any) -> Table:
    from ..reports.page import Table, number, with_unit

    squared = job.frame.unit and f"{job.frame.unit}\N{SUPERSCRIPT TWO}"
    return Table(
        (tr("Clusters"), with_unit(tr("Inertia"), squared), tr("Share left"), tr("Silhouette"), tr("Pseudo-F")),
        [
            (number(clusters), number(squares, 5), f"{share:.1f}%", number(silhouette, 3), number(index))
            for clusters, squares, silhouette, index, share in zip(*_tried(found).values(), _left(found))
        ],
        chosen=found.suggested_clusters - 1,
        of_numbers=True,
    )


def _doubts(job: Job, found: Any) -> list[str]:
    weak = tr("The silhouette is under 0.5, so these groups are not well apart; other numbers may serve as well.")
    late = tr("The suggestion is near the end of the numbers tried: raise MAX_CLUSTERS to be sure.")
    sampled = tr("The silhouettes come from a sample of {count} points, and are good to about 0.01.")
    return [
        weak if found.silhouette[found.suggested_clusters - 1] < _WEAK_SILHOUETTE else "",
        late if found.suggested_clusters >= job["MAX_CLUSTERS"] - 1 else "",
        sampled.format(count=figure(found.sample_size)) if found.sample_size else "",
    ]
