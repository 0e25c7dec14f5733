from __future__ import annotations

from typing import TYPE_CHECKING

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter
from ..contract.result import Result
from ..i18n import figure, tr
from .common.contiguous import MOST_NAMED, ContiguousTool, island_notes, row_names

if TYPE_CHECKING:
    import numpy as np

    from ..pipeline.runner import Run


class Districts(ContiguousTool):
    def displayName(self) -> str:
        return tr("Districts of equal load")

    def zones_label(self) -> str:
        return tr("Districts")

    def tags(self) -> list[str]:
        return tr(
            "cluster,districts,redistricting,equal population,territory,territories,contiguous,balanced,zones,polygons"
        ).split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Divides polygons or points into compact districts with the same population, or the same number of rows. "
            "Every district is in one piece.\n"
            "No district differs from an equal share by more than the tolerance. If that cannot be done, the run is "
            "refused, and says which rows are too heavy and what to change. Another random seed gives another plan.\n"
            "An island counts as a neighbour of the nearest polygon. For zones around depots, or with a capacity, "
            "use Balanced zones."
        )

    def own_parameters(self) -> list[Parameter]:
        weight_help = tr(
            "What the districts share equally, such as people. Leave it empty to share the rows. Rows with a NULL or "
            "negative weight are left out."
        )
        tolerance_help = tr("How far a district may be above or below an equal share. More gives simpler shapes.")
        return [
            parameters.count("CLUSTERS", tr("Number of districts"), tr("How many districts to make."), default=5),
            parameters.field("WEIGHT_FIELD", tr("Weight field"), weight_help),
            parameters.number("TOLERANCE", tr("Tolerance (%)"), tolerance_help, default=1, most=1e6),
        ]

    def own_results(self) -> dict[str, str]:
        return {"DEVIATION": tr("Largest deviation from an equal share (%)")}

    def work(self, job: Job) -> Result:
        from ..core import InputError
        from ..core.contiguous.districts import HeavyRowsError, districts

        try:
            found = districts(clusters=job["CLUSTERS"], tolerance=job["TOLERANCE"], **self.map_of(job))
        except HeavyRowsError as error:
            raise InputError(*error.args, *_heavy_rows(job, error.rows, error.loads)) from None
        total = len(job.points) if job.weights is None else job.weights.sum()
        note = tr("An equal share is {share}. The district that is furthest from it is {deviation:.3g}% off.")
        note = note.format(share=figure(round(total / job["CLUSTERS"], 2)), deviation=found.deviation)
        notes = [note, *island_notes(job, found.bridges)]
        return Result(found.labels, cluster_columns={"DEVIATION": found.deviations}, notes=notes)

    def findings(self, run: Run) -> list[str]:
        from ..pipeline.answer import legend_of
        from ..reports.regions import deviation_chart
        from .common.region_report import findings

        deviations = run.result.cluster_columns["DEVIATION"]
        chart = deviation_chart(deviations, run.job["TOLERANCE"], legend_of(run.clusters))
        return findings(self, run, {tr("Largest deviation"): f"{_largest_deviation(run):.3g}%"}, chart)

    def conclude(self, run: Run) -> dict[str, float]:
        return super().conclude(run) | {"DEVIATION": _largest_deviation(run)}


def _largest_deviation(run: Run) -> float:
    return float(abs(run.result.cluster_columns["DEVIATION"]).max(initial=0))


def _heavy_rows(job: Job, rows: np.ndarray, loads: np.ndarray) -> list[str]:
    listed = [f"{name}: {figure(load)}" for name, load in zip(row_names(job, rows[:MOST_NAMED]), loads)]
    text = tr("Rows that are too heavy for this tolerance, with their loads: {rows}.")
    return [text.format(rows="; ".join(listed) + "; ..." * (len(rows) > MOST_NAMED))] if listed else []
