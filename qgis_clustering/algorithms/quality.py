from __future__ import annotations

import math
from typing import TYPE_CHECKING, Any

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.request import Product
from ..contract.result import Result
from ..i18n import tr
from .common import settings
from .common.density import dimensions
from .common.tool import Tool

if TYPE_CHECKING:
    from ..pipeline.runner import Run
    from ..reports.page import Table


class Quality(Tool):
    toolbox_group = "judging"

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
            "Clumps in random points can score well too, so the table shows what chance would score with as many "
            "clusters and as much noise.\n"
            "If you know the true classes, purity, the adjusted Rand index and the F-score say how well the "
            "clusters match them. For each, 1 is perfect."
        )

    def own_parameters(self) -> list[Parameter]:
        cluster_help = tr("Numbers or text. NULL and -1 are noise; 0 is a cluster.")
        truth_help = tr("The class that each point really belongs to. Points with NULL or -1 are not compared.")
        return [
            settings.cluster_field(cluster_help),
            parameters.field("TRUTH_FIELD", tr("True class field"), truth_help),
            settings.seed(),
            *settings.attributes(),
        ]

    def own_results(self) -> dict[str, str]:
        return {
            "F0": tr("Mean distance within clusters (F0)"),
            "F1": tr("Mean distance between clusters (F1)"),
            "F0_F1": tr("Ratio of F0 to F1"),
            "SILHOUETTE": tr("Silhouette"),
            "CHANCE_SILHOUETTE": tr("Silhouette by chance"),
            "PSEUDO_F": tr("Pseudo-F"),
            "PURITY": tr("Purity"),
            "ARI": tr("Adjusted Rand index"),
            "F_SCORE": tr("F-score"),
        }

    def products(self) -> list[Product]:
        return [self.report(by_default=True)]

    def work(self, job: Job) -> Result:
        from .. import core
        from ..core.base.progress import part
        from ..core.judging.baseline import chance_scores
        from ..layers.read.labels import as_labels

        labels, ids = as_labels(job.input.cells(job["CLUSTER_FIELD"]), part(job.progress, 0, 0.05))
        truth = None
        if job["TRUTH_FIELD"]:
            truth = as_labels(job.input.cells(job["TRUTH_FIELD"]), part(job.progress, 0.05, 0.1))[0]
        found = core.quality(
            job.points, labels, truth=truth, seed=job["SEED"], globe=job.globe, progress=part(job.progress, 0.1, 0.9)
        )
        chance = chance_scores(
            labels, dimensions=dimensions(job), truth=truth, seed=job["SEED"], progress=part(job.progress, 0.9, 1)
        )
        numbers, table, notes = _explained(job, found, chance, truth)
        numbers["CHANCE_SILHOUETTE"] = chance.silhouette if math.isfinite(chance.silhouette) else None
        notes.insert(0, _verdict(job, labels, found.silhouette, chance.silhouette))
        return Result(labels, ids, numbers=numbers, notes=[*table.lines(), *notes], record=(table, notes))

    def findings(self, run: Run) -> list[str]:
        from ..pipeline.answer import headline, overview
        from ..reports.page import figures, section

        table, notes = run.result.record
        return [
            figures(headline(run.clusters)),
            section(tr("Measures"), table.markup(), *notes),
            overview(run.clusters),
        ]

    def conclude(self, run: Run) -> dict[str, float]:
        from ..pipeline.answer import headline

        run.feedback.pushInfo(" ".join(f"{label}: {value}." for label, value in headline(run.clusters).items()))
        return {}


def _verdict(job: Job, labels: Any, silhouette: float, by_chance: float) -> str:
    from ..core.judging.chance import against_chance

    if math.isnan(silhouette + by_chance):
        return ""
    if against_chance(job.points, labels, dimensions=dimensions(job)).explains_all:
        return tr("Most clusters are no denser than chance would make them. Random points give a similar result.")
    # Near 1, a small rise in the silhouette is a large fall in the clusters' width.
    if 1 - silhouette > 0.85 * (1 - by_chance):
        return tr("The silhouette is not clearly above what chance would score, so it does not show real clusters.")
    if silhouette > 0.5:
        return tr("The clusters are well apart, and more so than chance would give.")
    return tr("The silhouette is above what chance would score, but the clusters touch or overlap.")


def _explained(job: Job, found: Any, chance: Any, truth: Any) -> tuple[dict[str, float | None], Table, list[str]]:
    """The numbers to return, their table, and the notes under it."""
    from ..reports.page import Table, number, with_unit

    has_truth = truth is not None
    f0, f1 = with_unit("F0", job.frame.unit), with_unit("F1", job.frame.unit)
    internal = {
        "F0": (f0, found.f0, found.f0_error, tr("Mean distance between points of one cluster.")),
        "F1": (f1, found.f1, found.f1_error, tr("Mean distance between points of different clusters.")),
        "F0_F1": ("F0/F1", found.f0_f1, found.f0_f1_error, tr("Lower is better.")),
        "SILHOUETTE": (
            tr("Silhouette"),
            found.silhouette,
            found.silhouette_error,
            tr("From -1 to 1. Higher is better."),
        ),
        "PSEUDO_F": (tr("Pseudo-F"), found.pseudo_f, 0, tr("Higher is better, for the same points.")),
    }
    external = {
        "PURITY": (tr("Purity"), found.purity, 0, tr("Share of points in their cluster's main class.")),
        "ARI": (tr("Adjusted Rand index"), found.ari, 0, tr("1 is a perfect match, and 0 is chance.")),
        "F_SCORE": (tr("F-score"), found.f_score, 0, tr("Agreement over pairs of points, from 0 to 1.")),
    }
    measures = internal | external
    by_chance = {name.upper(): number(score, 2) for name, score in vars(chance).items()}
    table = Table(
        (tr("Measure"), tr("Value"), tr("By chance"), tr("How to read it")),
        [
            (
                label,
                number(value) + (f" \N{PLUS-MINUS SIGN} {number(error, 2)}" if error > 0 else ""),
                by_chance.get(name, ""),
                reading,
            )
            for name, (label, value, error, reading) in (measures if has_truth else internal).items()
        ],
    )
    sampled = tr(
        "F0, F1 and the silhouette are estimated from a sample of {count} points, each compared with all the "
        "others. The figure after each is its standard error."
    )
    unclassed = 0 if truth is None else int((truth < 0).sum())
    left_out = tr("Points without a true class, left out of that comparison: {count}.")
    notes = [
        sampled.format(count=number(found.sample_size)) if found.sample_size else tr("No sampling was needed."),
        tr("By chance is a rough score for random points, with as many clusters and as much noise."),
        tr("The measures of distance leave noise out, and favour round clusters."),
        tr("Most of them need at least two clusters.") if found.clusters < 2 else "",
        tr("Against the true classes, noise counts as wrong.") if has_truth and found.noise else "",
        left_out.format(count=number(unclassed)) if unclassed else "",
    ]
    return {name: value if math.isfinite(value) else None for name, (_, value, _, _) in measures.items()}, table, notes
