from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.request import Product, Request
from ..contract.result import Result
from ..contract.values import Values, refusal
from ..i18n import tr
from .common import outputs, settings
from .common.clustering import ClusteringTool

if TYPE_CHECKING:
    from ..core import HotSpots
    from ..layers.write.destinations import Destination
    from ..layers.write.output import Output
    from ..pipeline.runner import Run

_TRENDS = ("falling", "steady", "rising")


class FindHotSpots(ClusteringTool):
    toolbox_group = "hotspots"

    def displayName(self) -> str:
        return tr("Find hot spots")

    def tags(self) -> list[str]:
        return tr("hot spot,hotspot,cluster,crime,crash,accident,black spot,significant,trend,density").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds the places with clearly more events than their surroundings, and more than chance explains. It "
            "needs only a layer.\n"
            "A hot spot can have any size and shape, from one address to a curved street or a town centre. They are "
            "numbered by rank. The first has the most events beyond what its surroundings would give it. Events that "
            "only repeat at addresses count for less than events at many addresses.\n"
            "Choose a field with street names to label the spots, and a time field to see which are rising and "
            "falling.\n"
            "A hot spot is a place with many events, and not always one of high risk. To allow for the number of "
            "people, use the scan statistic."
        )

    def own_parameters(self) -> list[Parameter]:
        name_help = tr("Each hot spot is named by a value that is common in it and rare elsewhere, such as a street.")
        time_help = tr("With times, each hot spot is marked as rising, falling or steady beside the whole layer.")
        split_help = tr("A date like 2024-07-01, at which the later period starts. Leave it empty for the middle.")
        level_help = tr("At 0.05, at most about one in twenty maps without any hot spot gets one by chance.")
        return [
            parameters.field("NAME_FIELD", tr("Name hot spots by"), name_help),
            parameters.count("TOP", tr("Keep only the strongest"), tr("How many to keep. Leave it empty for all.")),
            settings.weight(),
            *settings.times(time_help, optional=True),
            advanced(parameters.text("SPLIT_TIME", tr("Compare before and after"), split_help)),
            advanced(parameters.number("SIGNIFICANCE", tr("Significance level"), level_help, default=0.05, most=0.5)),
            advanced(settings.outline_type("concave")),
        ]

    def products(self) -> list[Product]:
        return [
            outputs.rows(_events, label=tr("Events")),
            outputs.centers(),
            outputs.outlines(_outlines, label=tr("Hot spots"), by_default=True),
            self.report(by_default=True),
        ]

    def check(self, values: Values) -> None:
        if values["SPLIT_TIME"] and not values["DATETIME_FIELD"]:
            raise refusal(self.parameterDefinition("SPLIT_TIME"), tr("it needs a time field (DATETIME_FIELD)"))

    def bytes_per_row(self, values: Values) -> int:
        return 550

    def request(self, values: Values) -> Request:
        usual = super().request(values)
        return replace(usual, profile=replace(usual.profile, name_field=None, time_unit="days"))

    def work(self, job: Job) -> Result:
        import numpy as np

        from .common import spot_findings

        found, warnings = _find(job)
        count, trends = len(found.counts), found.trends
        columns = {"NAME": _names(job, found)} if job["NAME_FIELD"] else {}
        columns |= {"EXPECTED": found.expected, "RATIO": found.ratios, "P_VALUE": found.p_values, "SHARE": found.shares}
        if job.times is not None:
            unknown = np.full(count, np.nan)
            columns["COUNT_BEFORE"], columns["COUNT_AFTER"] = (trends.before, trends.after) if trends else [unknown] * 2
            columns["TREND"] = np.array(_TRENDS, object)[trends.directions + 1] if trends else np.full(count, None)
        return Result(
            found.labels,
            ids=range(1, count + 1),
            cluster_columns=columns,
            notes=spot_findings.notes(found),
            warnings=[*warnings, *spot_findings.warnings(found)],
        )

    def advice(self, run: Run) -> list[str]:
        """To find no hot spot is an answer, and the notes give it."""
        return []

    def findings(self, run: Run) -> list[str]:
        from .common import spot_findings

        return spot_findings.report(run)


def _find(job: Job) -> tuple[HotSpots, list[str]]:
    """The spots, and why a group has no trends. One such group must not stop the others."""
    from ..core import hot_spots
    from ..core.spots.trends import OnePeriodError
    from ..i18n import figure
    from ..layers.read.times import parse_time

    given: dict[str, Any] = {"weights": job.weights, "globe": job.globe, "progress": job.progress}
    given |= {"top": job["TOP"], "significance": job["SIGNIFICANCE"]}
    if job.times is None or not len(job.points):
        return hot_spots(job.points, **given), []
    split_time = parse_time("SPLIT_TIME", job["SPLIT_TIME"]) if job["SPLIT_TIME"] else None
    try:
        return hot_spots(job.points, times=job.times, split_time=split_time, **given), []
    except OnePeriodError as error:
        if job.groups is None:
            raise
        return hot_spots(job.points, **given), [error.worded(tr, figure)]


def _events(run: Run, destination: Destination) -> Output:
    from ..layers.write.rank_styles import with_small_dots

    usual = outputs.clustered_rows(run, destination)
    return replace(usual, style=with_small_dots(usual.style))


def _outlines(run: Run, destination: Destination) -> Output:
    from ..layers.write.rank_styles import with_ranked_labels

    usual = outputs.cluster_outlines(run, destination)
    # The spots of several groups are numbered one group after another, so the first ten are not the strongest.
    style = usual.style and with_ranked_labels(usual.style, usual.columns, name_every_spot=len(run.parts) > 1)
    return replace(usual, style=style)


def _names(job: Job, found: HotSpots) -> Any:
    import numpy as np

    from ..core.spots.names import telling_codes
    from ..layers.read.cells import as_categories
    from ..layers.read.numbers import text_of

    codes, words = as_categories(job.input.cells(job["NAME_FIELD"]))
    best = telling_codes(found.labels, len(found.counts), codes, job.weights)
    return np.array([None if code < 0 else text_of(words[code]) for code in best.tolist()], object)
