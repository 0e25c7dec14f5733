from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import QgsExpression, QgsFields, QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import MILLISECONDS, Parameter, advanced
from ..contract.request import Product, Request
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import outputs, settings
from .common.significance import SignificanceTool, significance

if TYPE_CHECKING:
    from ..layers.write.destinations import Destination
    from ..layers.write.output import Output
    from ..pipeline.runner import Run

_COUNTS = {"CASES_FIELD": "cases", "POPULATION_FIELD": "population", "CONTROLS_FIELD": "controls"}
_BASES = ("POPULATION_FIELD", "CONTROLS_FIELD", "DATETIME_FIELD")


class Scan(SignificanceTool):
    def displayName(self) -> str:
        return tr("Scan statistic (disease clusters)")

    def tags(self) -> list[str]:
        return tr("kulldorff,satscan,disease,outbreak,relative risk,poisson,bernoulli,space-time").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds areas with more cases than the people at risk explain, and gives their relative risk. It tries "
            "circles of every size around every place (Kulldorff's scan statistic).\n"
            "Choose one thing to compare the cases with: a population, controls, or dates. With dates it finds "
            "outbreaks: more cases than is usual for that place and that time.\n"
            "Clusters do not overlap, and number 1 is the most likely. Each has OBSERVED, EXPECTED, RELATIVE_RISK, "
            "LLR (the log likelihood ratio) and P_VALUE, which allows for all the circles that were tried."
        )

    def own_parameters(self) -> list[Parameter]:
        cases_help = tr("The number of cases in each row. If empty, each row is one case.")
        population_help = tr("The people at risk in each row, cases included (the Poisson model).")
        controls_help = tr("The number of people in each row who are not cases (the Bernoulli model).")
        time_help = tr("The date of each row's cases (the space-time permutation model).")
        window_help = tr("The longest that a cluster may last. If empty, a quarter of the whole period.")
        step_help = tr("Times are rounded to this. If empty, to one unit, or to about a tenth of a longer window.")
        ongoing_help = tr("With dates: look only for clusters that reach the last date, as in daily surveillance.")
        radius_help = tr("No circle is larger. It makes a scan of many places much faster.")
        share_help = tr("No circle holds more of the population. With dates, this is a share of the cases.")
        replications_help = tr("How many random maps the result is compared with. With 999, the lowest p is 0.001.")
        time, *time_details = settings.times(time_help, optional=True)
        rarely_set = [
            parameters.number("TIME_STEP", tr("Step of time"), step_help, optional=True),
            parameters.number("MAX_SHARE", tr("Largest share at risk (%)"), share_help, default=50, most=100),
            parameters.count("REPLICATIONS", tr("Replications"), replications_help, default=999),
            significance(),
        ]
        return [
            parameters.field("CASES_FIELD", tr("Cases field"), cases_help),
            parameters.field("POPULATION_FIELD", tr("Population field"), population_help),
            parameters.field("CONTROLS_FIELD", tr("Or: controls field"), controls_help),
            time,
            parameters.number("TIME_WINDOW", tr("Time window"), window_help, optional=True),
            settings.time_unit(tr("The unit of the time window and of durations."), "days"),
            parameters.switch("ONGOING", tr("Only ongoing clusters"), ongoing_help),
            parameters.distance("MAX_RADIUS", tr("Largest radius"), radius_help, optional=True),
            *map(advanced, rarely_set),
            *time_details,
            settings.seed(),
        ]

    def own_results(self) -> dict[str, str]:
        return {
            "BEST_LLR": tr("Log likelihood ratio of the most likely cluster"),
            "BEST_P": tr("P-value of the most likely cluster"),
        }

    def products(self) -> list[Product]:
        outlines = outputs.outlines(_outlines, by_default=True)
        return [outputs.rows(_rows), outputs.centers(), outlines, self.report(by_default=True)]

    def check(self, values: Values) -> None:
        if sum(values[name] is not None for name in _BASES) > 1:
            raise _needs_one_basis()
        for name in ("TIME_WINDOW", "TIME_STEP", "ONGOING"):
            if values[name] and not values["DATETIME_FIELD"]:
                raise QgsProcessingException(tr("{name} needs a DATETIME_FIELD.").format(name=name))

    def completed(self, values: Values, fields: QgsFields) -> Values:
        """With no field chosen, those that are called cases and population, or cases and controls, are taken."""
        if any(values[name] for name in _BASES):
            return values
        named = {name.lower(): name for name in fields.names()}
        values = values | {parameter: values[parameter] or named.get(word) for parameter, word in _COUNTS.items()}
        if not values["CASES_FIELD"] or sum(values[name] is not None for name in _BASES) != 1:
            raise _needs_one_basis()
        return values

    def bytes_per_row(self, values: Values) -> int:
        return 700

    def request(self, values: Values) -> Request:
        return replace(super().request(values), number_fields=[values[name] for name in _COUNTS if values[name]])

    def work(self, job: Job) -> Result:
        import numpy as np

        from ..core import scan
        from .common.scan_report import sentences

        given: dict[str, Any] = {word: job.input.numbers(job[name]) for name, word in _COUNTS.items() if job[name]}
        if job.times is not None:
            given["times"] = job.times / MILLISECONDS[job["TIME_UNIT"]]
        names = ("TIME_WINDOW", "TIME_STEP", "ONGOING", "MAX_SHARE", "REPLICATIONS", "SIGNIFICANCE", "SEED")
        given |= {name.lower(): job[name] for name in names}
        found = scan(job.points, **given, max_radius=job.length("MAX_RADIUS"), progress=job.progress)
        measures = {
            "OBSERVED": found.observed,
            "EXPECTED": found.expected,
            "RELATIVE_RISK": found.relative_risks,
            "LLR": found.llr,
            "P_VALUE": found.p_values,
        }
        return Result(
            found.labels,
            ids=range(1, len(found.llr) + 1),
            columns={name: np.append(of, np.nan)[found.labels] for name, of in measures.items()},
            cluster_columns=measures,
            centers=found.centers,
            numbers={"BEST_LLR": found.best_llr, "BEST_P": found.best_p},
            notes=sentences(job, found),
            record=found,
        )

    def findings(self, run: Run) -> list[str]:
        from .common.scan_report import findings

        return findings(run)


def _needs_one_basis() -> QgsProcessingException:
    return QgsProcessingException(
        tr("Choose one thing to compare the cases with: POPULATION_FIELD, CONTROLS_FIELD or DATETIME_FIELD.")
    )


def _rows(run: Run, destination: Destination) -> Output:
    """The rest of the population is not called noise."""
    output = outputs.clustered_rows(run, destination)
    if output.style is not None and len(output.locations) > run.clusters.counts.sum():
        renderer = output.style.renderer
        renderer.updateCategoryLabel(len(renderer.categories()) - 1, tr("In no cluster"))
    return output


def _outlines(run: Run, destination: Destination) -> Output:
    """Labelled with the relative risk."""
    from ..layers.write.styles import labelled

    output, names = outputs.cluster_outlines(run, destination), (run.job["FIELD_NAME"], "RELATIVE_RISK")
    cluster, risk = (QgsExpression.quotedColumnRef(destination.field_name(name)) for name in names)
    if run.clusters.names is not None:
        cluster = f"concat({cluster}, ' ', \"NAME\")"
    words = QgsExpression.quotedString(": " + tr("relative risk") + " ")
    labels = labelled(f"concat({cluster}, {words}, coalesce(format_number({risk}, 2), '\N{INFINITY}'))")
    return replace(output, style=output.style and replace(output.style, labels=labels))
