"""What a scan found, and what it compared the cases with, in words. It is imported only in a run."""

from __future__ import annotations

import numpy as np

from ...contract.job import Job
from ...contract.parameters import MILLISECONDS, time_unit_name
from ...core.significance.scan import Scan
from ...i18n import tr
from ...pipeline import answer
from ...pipeline.runner import Run
from ...reports.page import Table, figures, moment, number, paragraphs, quantity, section

_MOST_ROWS = 50


def sentences(job: Job, found: Scan) -> list[str]:
    if len(found.llr):
        result = tr(
            "Significant clusters: {count}. The most likely has {observed} cases where {expected} were expected: "
            "a relative risk of {risk} (p = {p})."
        ).format(
            count=len(found.llr),
            observed=number(found.observed[0]),
            expected=number(found.expected[0], 3),
            risk=_risk(found.relative_risks[0]),
            p=number(found.best_p),
        )
    else:
        result = tr("No cluster is significant: chance could well give the most likely one (p = {p}).")
        result = result.format(p=number(found.best_p))
    return [result, *_comparison(job, found)]


def _comparison(job: Job, found: Scan) -> list[str]:
    if job["POPULATION_FIELD"]:
        basis = tr("The cases were compared with {count} random maps on which everyone in '{field}' has the same risk.")
    elif job["CONTROLS_FIELD"]:
        basis = tr(
            "The cases were compared with {count} random maps on which they swap places with those in '{field}'."
        )
    else:
        basis = tr("The cases were compared with {count} random maps on which they swap their times in '{field}'.")
    field = job["POPULATION_FIELD"] or job["CONTROLS_FIELD"] or job["DATETIME_FIELD"]
    lines = [basis.format(count=number(job["REPLICATIONS"]), field=field)]
    if not job["CASES_FIELD"]:
        lines.append(tr("Each row counts as one case."))
    if (calendar := found.calendar) is not None:
        steps = tr("Time runs in steps of {step}, and a cluster lasts at most {longest} (unit: {unit}).")
        longest = number(calendar.step * calendar.longest)
        lines.append(steps.format(step=number(calendar.step), longest=longest, unit=time_unit_name(job["TIME_UNIT"])))
    return lines


def findings(run: Run) -> list[str]:
    job, clusters = run.job, run.clusters
    cases = job.input.numbers(job["CASES_FIELD"]).sum() if job["CASES_FIELD"] else len(job.points)
    headline = {
        tr("Cases"): number(cases),
        tr("Clusters"): number(len(clusters)),
        tr("Cases in clusters"): number(run.result.cluster_columns["OBSERVED"].sum()),
    }
    return [
        figures(headline),
        paragraphs(*run.result.notes),
        _table(run) if len(clusters) else "",
        answer.overview(clusters),
        answer.group_table(clusters),
        answer.cluster_timeline(clusters),
    ]


def _table(run: Run) -> str:
    clusters, measures, frame = run.clusters, run.result.cluster_columns, run.job.frame
    scans: list[Scan] = [part.result.record for part in run.parts]
    radii = frame.to_distances(np.concatenate([found.radii for found in scans]))
    columns = {
        tr("Cluster"): list(map(clusters.title, range(len(clusters)))),
        tr("Cases"): list(map(number, measures["OBSERVED"])),
        tr("Expected"): [number(value, 3) for value in measures["EXPECTED"]],
        tr("Relative risk"): list(map(_risk, measures["RELATIVE_RISK"])),
        "LLR": list(map(number, measures["LLR"])),
        tr("P-value"): list(map(number, measures["P_VALUE"])),
        tr("Radius"): [quantity(radius, frame.unit, 3) for radius in radii],
    }
    if run.job.times is not None:
        for heading, pick in ((tr("First case"), np.min), (tr("Last case"), np.max)):
            unit = "D" if MILLISECONDS[run.job["TIME_UNIT"]] >= MILLISECONDS["days"] else "m"
            labels = range(min(len(clusters), _MOST_ROWS))
            columns[heading] = [moment(pick(run.job.times[clusters.labels == label]), unit) for label in labels]
    if run.job["GROUP_FIELD"]:
        columns[tr("Group")] = [part.name for part, found in zip(run.parts, scans) for _ in found.llr]
    rows = list(zip(*columns.values()))[:_MOST_ROWS]
    colors = list(map(answer.legend_of(clusters).color, range(len(rows))))
    notes = [
        tr("The relative risk is the risk inside a cluster, divided by the risk outside it."),
        tr("A circle is only where the search looked: the true cluster may have another shape."),
        tr("The first {shown} of {count} are shown.").format(shown=len(rows), count=number(len(clusters)))
        if len(rows) < len(clusters)
        else "",
    ]
    return section(tr("Clusters"), Table(list(columns), rows, of_numbers=True, colors=colors).markup(), *notes)


def _risk(value: float) -> str:
    return number(value, 3) if np.isfinite(value) else "\N{INFINITY}"
