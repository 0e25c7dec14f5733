from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Product
from ..contract.result import Result
from ..i18n import tr
from .common import outputs
from .common.tool import Tool

if TYPE_CHECKING:
    from ..pipeline.runner import Run
    from ..reports.page import Table


class KDistance(Tool):
    toolbox_group = "judging"

    def displayName(self) -> str:
        return tr("Choose a search distance (k-distance)")

    def tags(self) -> list[str]:
        return tr("cluster,dbscan,eps,epsilon,knee,k-distance,nearest neighbours,radius,parameter").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Suggests the search distance and the minimum for DBSCAN. It sorts the points by how far they must reach "
            "to find enough neighbours. Where most points are in clusters, the suggestion is the knee of that curve. "
            "Where scattered points form a background, it is a shorter distance that keeps the background out.\n"
            "A table shows how many clusters and noise points DBSCAN finds at five distances around it. If those "
            "counts change much, the density varies too much for one distance: try HDBSCAN.\n"
            "In a model, feed both the suggested distance and the minimum to DBSCAN."
        )

    def own_parameters(self) -> list[Parameter]:
        size_help = tr(
            "The minimum that you will give DBSCAN, the point itself included. Left empty, it is chosen from the "
            "points. Use at least the number of dimensions plus one, which is 3 on a map. Twice the dimensions suits "
            "clean groups; a background needs 20 or more."
        )
        statistic_help = tr(
            "kth: the distance to the furthest of those points, as DBSCAN measures it. mean: the mean distance to "
            "them, which is smoother and smaller."
        )
        return [
            parameters.count("MIN_SIZE", tr("Minimum points"), size_help, least=2),
            advanced(parameters.choice("STATISTIC", tr("Distance to the neighbours"), statistic_help, ("kth", "mean"))),
        ]

    def own_results(self) -> dict[str, str]:
        return {
            "SUGGESTED_EPS": tr("Suggested search distance"),
            "USED_MIN_SIZE": tr("Minimum used"),
            "KNEE_EPS": tr("Knee of the k-distance curve"),
        }

    def products(self) -> list[Product]:
        table_help = tr("A row for each distance tried, with EPS, CLUSTERS and NOISE.")
        table = outputs.table(tr("Distances tried"), table_help, lambda run: _tried(run.job, run.result.record))
        return [self.report(by_default=True), table]

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.kdistance(job.points, min_size=job["MIN_SIZE"], statistic=job["STATISTIC"], progress=job.progress)
        if not _has_suggestion(job, found):
            problem = tr("No distance can be suggested: that needs at least MIN_SIZE points, in two or more places.")
            return Result(numbers=dict.fromkeys(self.own_results()), notes=[problem], record=found)
        verdict = tr("Suggested search distance (EPS): {distance}.").format(distance=_suggestion(job, found))
        numbers: dict[str, float | None] = {
            "SUGGESTED_EPS": job.frame.to_distance(found.suggested_eps),
            "USED_MIN_SIZE": found.min_size,
            "KNEE_EPS": job.frame.to_distance(found.knee_eps),
        }
        pairing = tr("Use it with a minimum (MIN_SIZE) of {count}.").format(count=found.min_size)
        notes = [*_table(job, found).lines(), verdict, pairing, _reason(job, found), _advice()]
        return Result(numbers=numbers, notes=notes, record=found)

    def findings(self, run: Run) -> list[str]:
        from ..reports.charts import kdistance_chart
        from ..reports.page import figures, number, paragraphs, section

        job, found, eps = run.job, run.result.record, run.result.numbers["SUGGESTED_EPS"]
        if eps is None:
            return [paragraphs(*run.result.notes)]
        meaning = (
            tr("A point's k-distance is the radius that holds {count} points, itself included.")
            if job["STATISTIC"] == "kth"
            else tr("A point's k-distance is its mean distance to the others of the {count} nearest points.")
        ).format(count=found.min_size)
        line = tr("Search distance") if found.has_background else tr("Knee")
        distances = job.frame.to_distances(found.distances)
        return [
            figures(
                {
                    tr("Suggested search distance (EPS)"): _suggestion(job, found),
                    tr("Minimum points"): number(found.min_size),
                    tr("Points"): number(len(job.points)),
                }
            ),
            kdistance_chart(found.ranks, distances, eps, job.frame.unit, line, meaning, _reason(job, found)),
            section(tr("What DBSCAN finds around the suggestion"), _table(job, found).markup(), _advice()),
        ]


def _has_suggestion(job: Job, found: Any) -> bool:
    return found.suggested_eps > 0 and len(job.points) >= found.min_size


def _suggestion(job: Job, found: Any) -> str:
    from ..reports.page import quantity

    return quantity(job.frame.to_distance(found.suggested_eps), job.frame.unit, 6)


def _reason(job: Job, found: Any) -> str:
    if not found.has_background:
        return tr("Points in dense areas lie before the knee, and scattered points after it.")
    reason = tr("The points lie on a background, which the suggestion keeps out. The knee is at {distance}.")
    return reason.format(distance=job.frame.in_words(found.knee_eps))


def _advice() -> str:
    return tr("Counts that change little from row to row mark a safe choice.")


def _tried(job: Job, found: Any) -> dict:
    columns = {"EPS": job.frame.to_distances(found.eps), "CLUSTERS": found.clusters, "NOISE": found.noise}
    return {name: column if _has_suggestion(job, found) else column[:0] for name, column in columns.items()}


def _table(job: Job, found: Any) -> Table:
    from ..reports.page import Table, number, with_unit

    return Table(
        (with_unit(tr("Search distance"), job.frame.unit), tr("Clusters"), tr("Noise points"), tr("Share of noise")),
        [
            (number(distance, 6), number(clusters), number(noise), f"{noise / len(job.points):.1%}")
            for distance, clusters, noise in zip(*_tried(job, found).values())
        ],
        chosen=int(abs(found.eps - found.suggested_eps).argmin()),
        of_numbers=True,
    )
