"""What the tools share whose clusters are each in one piece."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from ...contract import parameters
from ...contract.job import Job
from ...contract.parameters import Parameter, advanced
from ...contract.request import Product, Request
from ...contract.values import Values
from ...i18n import figure, tr
from . import outputs, settings
from .clustering import ClusteringTool

if TYPE_CHECKING:
    import numpy as np

    from ...core.base.progress import Progress
    from ...core.spaces.adjacency import Adjacency
    from ...layers.write.destinations import Destination
    from ...layers.write.output import Output
    from ...pipeline.runner import Run

MOST_NAMED = 5


class ContiguousTool(ClusteringTool):
    toolbox_group = "zones"
    is_flat = True
    _adjacency: Adjacency | None = None
    """Of all the rows, so that groups need not each read the layer. QGIS makes a new tool for every run."""

    def zones_label(self) -> str:
        raise NotImplementedError

    def shared_parameters(self) -> list[Parameter]:
        contiguity_help = tr(
            "queen: polygons are neighbours if they touch, even at one corner. rook: only if they share a stretch of "
            "border. Thin gaps and overlaps count as touching."
        )
        boundary = settings.boundary()
        boundary.setHelp(tr("For an input of points: polygons, in any CRS, to which the zones are clipped."))
        return [
            parameters.choice("CONTIGUITY", tr("Which polygons are neighbours"), contiguity_help, ("queen", "rook")),
            settings.seed(),
            advanced(boundary),
            *(one for one in super().shared_parameters() if one.name() != "OUTLINE_TYPE"),
        ]

    def products(self) -> list[Product]:
        return [
            outputs.rows(_rows),
            outputs.centers(),
            outputs.outlines(_zones, label=self.zones_label(), by_default=True),
            self.report(by_default=True),
        ]

    def bytes_per_row(self, values: Values) -> int:
        return 2500

    def request(self, values: Values) -> Request:
        usual = super().request(values)
        return replace(usual, profile=replace(usual.profile, outline_type="zones"))

    def map_of(self, job: Job) -> dict[str, Any]:
        """The arguments that both methods take."""
        from ...core.base.progress import part

        given = {"points": job.points, "weights": job.weights, "seed": job["SEED"], "globe": job.globe}
        if not job.input.has_polygons:
            return given | {"progress": job.progress}
        if self._adjacency is None:
            self._adjacency = _read_adjacency(job, part(job.progress, 0, 0.4))
        return given | {"adjacency": self._adjacency.among(job.input.rows), "progress": part(job.progress, 0.4, 1)}


def row_names(job: Job, points: np.ndarray) -> list[str]:
    """Each one's number in the input, with its value of the name field."""
    from ...layers.read.numbers import text_of

    cells = job.input.cells(job["NAME_FIELD"]) if job["NAME_FIELD"] else None
    names = [cells and text_of(cells[point]) for point in points.tolist()]
    return [f"{row + 1} ({name})" if name else f"{row + 1}" for row, name in zip(job.input.rows[points], names)]


def island_notes(job: Job, bridges: np.ndarray) -> list[str]:
    if not len(bridges):
        return []
    links = [" \N{EN DASH} ".join(row_names(job, pair)) for pair in bridges[:MOST_NAMED]]
    text = tr(
        "The polygons lie in {pieces} pieces that do not touch. Each island counts as a neighbour of the polygon "
        "that is nearest to it, so a zone can reach across a gap. The rows that were linked: {links}."
    )
    return [
        text.format(pieces=figure(len(bridges) + 1), links=", ".join(links) + ", ..." * (len(bridges) > MOST_NAMED))
    ]


def _read_adjacency(job: Job, progress: Progress) -> Adjacency:
    import numpy as np

    from ...core.base.progress import part
    from ...layers.read.adjacency import read_adjacency

    whole = replace(job.input, rows=np.arange(len(job.input.contents.locations)))
    shapes, is_lon_lat = whole.geometries(part(progress, 0, 0.4)), job.input.source.crs.isGeographic()
    return read_adjacency(shapes, job["CONTIGUITY"], is_lon_lat=is_lon_lat, progress=part(progress, 0.4, 1))


def _rows(run: Run, destination: Destination) -> Output:
    from ...layers.write.region_styles import paler

    usual = outputs.clustered_rows(run, destination)
    return replace(usual, style=paler(usual.style)) if run.job.input.has_polygons else usual


def _zones(run: Run, destination: Destination) -> Output:
    from ...layers.write.region_styles import with_dark_borders

    usual = outputs.cluster_outlines(run, destination)
    return replace(usual, style=with_dark_borders(usual.style))
