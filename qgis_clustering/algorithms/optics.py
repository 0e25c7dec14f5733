from __future__ import annotations

from typing import TYPE_CHECKING

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import Parameter, advanced
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common.density import DensityTool, min_size, roles

if TYPE_CHECKING:
    from ..reports.plot import Legend


class Optics(DensityTool):
    def displayName(self) -> str:
        return tr("OPTICS")

    def tags(self) -> list[str]:
        return tr("cluster,density,hot spot,hotspot,reachability,nested,noise").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Orders the points so that dense areas show as valleys in a plot, and takes the valleys as clusters. "
            "Use it to explore how small hot spots nest inside larger ones; the report draws the plot.\n"
            "Extraction by xi finds the innermost valleys, at any density: expect many small clusters and much "
            "noise, and raise the minimum or xi for fewer. Extraction by eps cuts the plot at one distance, much "
            "as DBSCAN does.\n"
            "OPTICS_ORDER, REACHABILITY and CORE_DISTANCE hold the plot. A reachability is NULL where the "
            "ordering had to start afresh."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count(
                "MIN_SIZE",
                tr("Minimum points"),
                tr(
                    "Density at a point is measured over this many points, itself included, and no valley is "
                    "narrower. Left empty, it is chosen from the points, or is 5 with extraction by eps."
                ),
                least=2,
            ),
            parameters.choice(
                "EXTRACTION",
                tr("Extraction"),
                tr("xi: valleys with steep walls. eps: all below one distance."),
                ("xi", "eps"),
            ),
            parameters.distance(
                "EPS",
                tr("Distance for extraction by eps"),
                tr("Read it off the reachability plot, below the peaks that part the clusters you want."),
                optional=True,
            ),
            advanced(
                parameters.number(
                    "XI",
                    tr("Steepness for extraction by xi"),
                    tr("The share by which reachability must change from one point to the next in a valley's wall."),
                    default=0.05,
                    least=0.001,
                    most=0.999,
                )
            ),
            advanced(
                parameters.distance(
                    "MAX_EPS",
                    tr("Longest step"),
                    tr("Points further apart are never linked. Left empty, it is the largest core distance."),
                    optional=True,
                )
            ),
        ]

    def own_results(self) -> dict[str, str]:
        return {"USED_MIN_SIZE": tr("Minimum used")}

    def check(self, values: Values) -> None:
        if (values["EXTRACTION"] == "eps") != (values["EPS"] is not None):
            raise QgsProcessingException(tr("EPS needs a value when EXTRACTION is eps, and must be empty otherwise."))
        if None not in (values["EPS"], values["MAX_EPS"]) and values["EPS"] > values["MAX_EPS"]:
            raise QgsProcessingException(tr("EPS must not be larger than MAX_EPS."))

    def bytes_per_row(self, values: Values) -> int:
        return 450

    def work(self, job: Job) -> Result:
        from .. import core

        size, notes = min_size(job)
        found = core.optics(
            job.points,
            min_size=size,
            max_eps=job.length("MAX_EPS"),
            extraction=job["EXTRACTION"],
            xi=job["XI"],
            eps=job.length("EPS"),
            progress=job.progress,
        )
        columns = {
            "CLUSTER_ROLE": roles(found, found.is_core),
            "OPTICS_ORDER": found.order.argsort() + 1,
            "REACHABILITY": job.frame.to_distances(found.reachability),
            "CORE_DISTANCE": job.frame.to_distances(found.core_distances),
        }
        if job["MAX_EPS"] is None:
            longest = job.frame.in_words(found.max_eps)
            notes.append(tr("MAX_EPS was empty, so {distance} is used.").format(distance=longest))
        return Result(found.labels, columns=columns, numbers={"USED_MIN_SIZE": size}, record=found, notes=notes)

    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        from ..reports.charts import reachability_chart

        order, heights = result.record.order, result.columns["REACHABILITY"]
        return reachability_chart(heights[order], result.record.labels[order], legend, job["EPS"], job.frame.unit)

    def advice_on_all_noise(self) -> str:
        return tr("Lower the minimum points (MIN_SIZE) or XI, or raise EPS.")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the minimum points (MIN_SIZE), XI or EPS.")
