from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingException

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import POLYGONS, Parameter, advanced
from ..contract.request import Product, Request
from ..contract.result import Result
from ..contract.values import Values
from ..i18n import tr
from .common import outputs, settings
from .common.significance import SignificanceTool, significance

if TYPE_CHECKING:
    from ..core import Hexagons
    from ..layers.write.destinations import Destination
    from ..layers.write.output import Output
    from ..pipeline.runner import Run


class LocalStats(SignificanceTool):
    def displayName(self) -> str:
        return tr("Hot and cold spots (Gi*, local Moran)")

    def tags(self) -> list[str]:
        return tr("getis,ord,lisa,moran,autocorrelation,hot spot,cold spot,outlier,hexagon,significance").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Finds where high or low values gather more than chance explains, such as prices, rates or counts. Each "
            "row and its neighbours are compared with the whole map. Hot spots are red, and cold spots are blue.\n"
            "With no value field, the points are counted in hexagons, and the hexagons are the result.\n"
            "Each row gets Z_SCORE, P_VALUE, Q_VALUE (the p-value, corrected for the number of tests) and SPOT. Counts "
            "are high wherever many people live: to allow for that, use the scan statistic."
        )

    def own_parameters(self) -> list[Parameter]:
        value_help = tr("The number to test. Leave it empty to count the points in hexagons.")
        statistic_help = tr(
            "gistar: Getis-Ord Gi*, for hot and cold spots. moran: local Moran's I, which also finds outliers: "
            "a high value among low ones, or a low one among high ones."
        )
        neighborhood_help = tr(
            "auto: polygons that touch, the nearest points, or rings of hexagons. queen: touching anywhere. "
            "rook: sharing a side. For points, both mean Delaunay neighbours. distance: within EPS. nearest: the "
            "NEIGHBORS nearest rows."
        )
        eps_help = tr("Rows within this distance are neighbours. If empty, it is chosen and logged.")
        cell_help = tr("From one hexagon's centre to the next. If empty, it is chosen and logged.")
        boundary_help = tr(
            "Polygons of where the points could have been. Hexagons fill them, and outlines are clipped to them. "
            "Without them, hexagons cover only the ground between the points."
        )
        correction_help = tr(
            "fdr: allows for the number of tests, by the false discovery rate. none: about one row in 20 is then a "
            "spot by chance alone."
        )
        permutations_help = tr(
            "If empty, p-values count every possible shuffle of the values, which is best. A number takes that many "
            "random shuffles. 0 takes the normal distribution, which gives false spots if the values are skewed."
        )
        kinds = ("auto", "queen", "rook", "distance", "nearest")
        rarely_set = [
            parameters.choice("NEIGHBORHOOD", tr("Neighbourhood"), neighborhood_help, kinds),
            parameters.distance("EPS", tr("Distance to neighbours"), eps_help, optional=True),
            parameters.count("NEIGHBORS", tr("Number of neighbours"), tr("For the nearest neighbourhood."), default=8),
            parameters.choice("CORRECTION", tr("Correction"), correction_help, ("fdr", "none")),
            significance(),
            parameters.count("PERMUTATIONS", tr("Permutations"), permutations_help, least=0),
            settings.weight(),
        ]
        return [
            parameters.field("VALUE_FIELD", tr("Value field"), value_help),
            parameters.choice("STATISTIC", tr("Statistic"), statistic_help, ("gistar", "moran")),
            parameters.distance("CELL_SIZE", tr("Size of the hexagons"), cell_help, optional=True),
            parameters.layer("BOUNDARY", tr("Study area"), boundary_help, kind=POLYGONS),
            *map(advanced, rarely_set),
            settings.seed(),
        ]

    def own_results(self) -> dict[str, str]:
        return {"MORANS_I": tr("Moran's I of the whole map")}

    def products(self) -> list[Product]:
        help_text = tr("Every input row with its test, or the hexagons if there is no value field.")
        spots = outputs.rows(_spots, label=tr("Hot and cold spots"), help_text=help_text)
        return [spots, outputs.outlines(_outlines), self.report(by_default=True)]

    def check(self, values: Values) -> None:
        for name in ("CELL_SIZE", "WEIGHT_FIELD"):
            if values["VALUE_FIELD"] and values[name] is not None:
                message = tr("{name} is for counting points in hexagons. Leave either it or VALUE_FIELD empty.")
                raise QgsProcessingException(message.format(name=name))
        if values["EPS"] is not None and values["NEIGHBORHOOD"] not in ("auto", "distance"):
            raise QgsProcessingException(tr("EPS is used only if NEIGHBORHOOD is auto or distance. Leave it empty."))

    def bytes_per_row(self, values: Values) -> int:
        return 1000 if values["VALUE_FIELD"] else 250

    def request(self, values: Values) -> Request:
        return replace(super().request(values), number_fields=[values["VALUE_FIELD"]] if values["VALUE_FIELD"] else [])

    def work(self, job: Job) -> Result:
        import numpy as np

        from ..core import local_stats
        from ..core.base.progress import part
        from .common.spot_report import Tested

        preparing, testing = part(job.progress, 0, 0.6), part(job.progress, 0.6, 1)
        grid = None if job["VALUE_FIELD"] else _hexagons(replace(job, progress=preparing))
        given = _rows_to_test(replace(job, progress=preparing)) if grid is None else _hexagons_to_test(job, grid)
        names = ("STATISTIC", "NEIGHBORHOOD", "NEIGHBORS", "CORRECTION", "SIGNIFICANCE", "PERMUTATIONS", "SEED")
        found = local_stats(**given, **{name.lower(): job[name] for name in names}, globe=job.globe, progress=testing)
        spots = Tested(job, found, given["points"], given["values"], grid)
        return Result(
            found.labels if grid is None else np.append(found.labels, -1)[grid.of_points],
            ids=range(1, len(found.sizes) + 1),
            columns=spots.columns() if grid is None else {},
            cluster_columns=spots.cluster_columns(),
            numbers={"MORANS_I": found.morans_i},
            notes=spots.sentences(),
            warnings=spots.warnings(),
            record=spots,
        )

    def findings(self, run: Run) -> list[str]:
        from .common.spot_report import findings

        return findings(run)


def _rows_to_test(job: Job) -> dict[str, Any]:
    from ..core.base.progress import part
    from ..layers.read.adjacency import read_adjacency

    given = {"points": job.points, "values": job.input.numbers(job["VALUE_FIELD"]), "eps": job.length("EPS")}
    if job.input.has_polygons:
        given["adjacency"] = read_adjacency(
            job.input.geometries(part(job.progress, 0, 0.5)),
            "rook" if job["NEIGHBORHOOD"] == "rook" else "queen",
            is_lon_lat=job.input.source.crs.isGeographic(),
            progress=part(job.progress, 0.5, 1),
        )
    return given


def _hexagons(job: Job) -> Hexagons:
    from ..core import hexagons
    from ..layers.ground.hexagons import boundary_edges

    if job.input.has_polygons:
        raise QgsProcessingException(
            tr("Choose the VALUE_FIELD to test. To count the polygons instead, make points of them with Centroids.")
        )
    boundary = job.layers.get("BOUNDARY")
    return hexagons(
        job.points,
        cell_size=job["CELL_SIZE"],
        boundary=None if boundary is None else boundary_edges(boundary.geometries(), job.frame.ground),
        weights=job.weights,
        globe=job.globe,
        progress=job.progress,
    )


def _hexagons_to_test(job: Job, grid: Hexagons) -> dict[str, Any]:
    usual_eps = grid.eps if job["NEIGHBORHOOD"] in ("auto", "distance") else None
    eps = usual_eps if job["EPS"] is None else job.length("EPS")
    return {"points": grid.centers, "values": grid.values, "eps": eps, "adjacency": grid.adjacency()}


def _spots(run: Run, destination: Destination) -> Output:
    from .common.spot_layers import spots

    return spots(run, destination)


def _outlines(run: Run, destination: Destination) -> Output:
    from .common.spot_layers import outlines

    return outlines(run, destination)
