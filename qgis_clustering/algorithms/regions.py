from __future__ import annotations

import math
from dataclasses import replace
from typing import TYPE_CHECKING

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Request
from ..contract.result import Result
from ..contract.values import Values, refusal
from ..i18n import tr
from .common.contiguous import ContiguousTool, island_notes

if TYPE_CHECKING:
    from ..pipeline.runner import Run
    from ..reports.plot import Legend


class Regions(ContiguousTool):
    def displayName(self) -> str:
        return tr("Regions that are alike")

    def zones_label(self) -> str:
        return tr("Regions")

    def tags(self) -> list[str]:
        return tr(
            "cluster,region,regionalization,contiguous,spatially constrained,multivariate,skater,ward,max-p,"
            "minimum population,aggregate,polygons"
        ).split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Joins neighbouring polygons or points into regions that are alike in the fields you choose. Every region "
            "is in one piece.\n"
            "Give a number of regions, or a minimum load, such as 5,000 people, for as many regions as fit, or give "
            "both. Without attributes, the regions are compact.\n"
            "The report shows what sets each region apart, and how much is explained by other numbers of regions.\n"
            "An island counts as a neighbour of the nearest polygon. For zones of equal population, use Districts of "
            "equal load."
        )

    def own_parameters(self) -> list[Parameter]:
        fields_help = tr(
            "Numeric fields in which a region should be alike. They are standardised, so each counts the same. Rows "
            "with a NULL in one are left out."
        )
        count_help = tr("Leave it empty for as many as the minimum load allows.")
        load_help = tr("No region has fewer rows, or a lower sum of the weight field.")
        weight_help = tr(
            "What the minimum load counts, such as people. It does not count in how alike rows are. Rows with a NULL "
            "or negative weight are left out."
        )
        method_help = tr(
            "best: builds regions, then improves them by moving rows across the borders. ward and skater: the classic "
            "methods, as in scikit-learn and GeoDa. They take no minimum load."
        )
        return [
            parameters.field("ATTRIBUTES", tr("Attributes to cluster by"), fields_help, several=True),
            parameters.count("CLUSTERS", tr("Number of regions"), count_help),
            parameters.number("MIN_LOAD", tr("Minimum load"), load_help, optional=True),
            parameters.field("WEIGHT_FIELD", tr("Weight field"), weight_help),
            advanced(parameters.choice("METHOD", tr("Method"), method_help, ("best", "ward", "skater"))),
        ]

    def own_results(self) -> dict[str, str]:
        return {"EXPLAINED": tr("Share of the variance that the regions explain")}

    def check(self, values: Values) -> None:
        if not values["CLUSTERS"] and not values["MIN_LOAD"]:
            raise QgsProcessingException(tr("Set CLUSTERS, MIN_LOAD, or both."))
        if values["MIN_LOAD"] and values["METHOD"] != "best":
            raise refusal(self.parameterDefinition("METHOD"), tr("only best can keep a minimum load (MIN_LOAD)"))

    def request(self, values: Values) -> Request:
        """The attributes are only read and summed up: they are not blended with the location."""
        usual = super().request(values)
        fields = list(dict.fromkeys([*usual.attributes, *usual.profile.summary_fields]))
        profile = replace(usual.profile, summary_fields=fields)
        return replace(usual, attributes=(), number_fields=usual.attributes, profile=profile)

    def work(self, job: Job) -> Result:
        import numpy as np

        from ..core import regions

        columns = {name: job.input.numbers(name) for name in job["ATTRIBUTES"] or ()}
        found = regions(
            attributes=np.column_stack(list(columns.values())) if columns else None,
            clusters=job["CLUSTERS"],
            min_load=job["MIN_LOAD"],
            method=job["METHOD"],
            **self.map_of(job),
        )
        explained = None if math.isnan(found.explained) else found.explained
        notes = island_notes(job, found.bridges)
        if explained is not None:
            notes.insert(0, tr("The regions explain {share:.1%} of the variance.").format(share=explained))
        same = [name for name, values in columns.items() if (values == values[:1]).all()]
        warning = tr("These attributes are the same in every row, so they do not count: {names}.")
        warnings = [warning.format(names=", ".join(same))] if same else []
        return Result(found.labels, numbers={"EXPLAINED": explained}, notes=notes, warnings=warnings, record=found)

    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        from ..reports.regions import explained_chart

        found = result.record
        return explained_chart(found.curve, len(found.sizes), found.explained, job["METHOD"])

    def findings(self, run: Run) -> list[str]:
        from .common.region_report import findings, profiles

        explained = run.result.numbers["EXPLAINED"]
        measures = {} if explained is None else {tr("Variance explained"): f"{explained:.1%}"}
        return findings(self, run, measures, profiles(run))

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the limits on the load.")
