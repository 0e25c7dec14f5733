from __future__ import annotations

from typing import TYPE_CHECKING

from ..contract import parameters
from ..contract.job import Job
from ..contract.parameters import LINES, Parameter
from ..contract.request import Product
from ..contract.result import Result
from ..contract.values import Values, require_one_of
from ..i18n import tr
from .common.clustering import ClusteringTool, shortfall

if TYPE_CHECKING:
    from ..layers.write.output import Output
    from ..pipeline.runner import Run
    from ..reports.plot import Legend


class SpanningTree(ClusteringTool):
    toolbox_group = "trees"

    def displayName(self) -> str:
        return tr("Minimum spanning tree")

    def tags(self) -> list[str]:
        return tr("cluster,mst,shortest open path,network,gaps,chains,single linkage").split(",")

    def shortHelpString(self) -> str:
        return tr(
            "Joins all the points by the shortest possible network, and cuts its longest edges. Use it for groups "
            "of any shape that are parted by clear gaps, such as villages, or to get the network itself.\n"
            "The longest edges usually lead to lone points, so set a smallest cluster: smaller pieces are then "
            "noise, and do not use up the number of clusters. The optional lines have LENGTH, and IS_CUT, which "
            "is 1 for a cut edge."
        )

    def own_parameters(self) -> list[Parameter]:
        return [
            parameters.count(
                "CLUSTERS", tr("Number of clusters"), tr("The longest edges are cut until there are this many.")
            ),
            parameters.distance("CUT_DISTANCE", tr("Or: cut distance"), tr("Every longer edge is cut."), optional=True),
            parameters.count("MIN_SIZE", tr("Smallest cluster"), tr("Pieces with fewer points are noise."), default=1),
        ]

    def products(self) -> list[Product]:
        edges = parameters.optional_output("EDGES", tr("Edges"), tr("The tree as lines."), LINES)
        return [*super().products(), Product(edges, _edges)]

    def check(self, values: Values) -> None:
        require_one_of(values, "CLUSTERS", "CUT_DISTANCE")

    def bytes_per_row(self, values: Values) -> int:
        return 400

    def work(self, job: Job) -> Result:
        from .. import core

        found = core.mst(
            job.points,
            clusters=job["CLUSTERS"],
            cut_distance=job.length("CUT_DISTANCE"),
            min_size=job["MIN_SIZE"],
            progress=job.progress,
        )
        return Result(found.labels, warnings=shortfall(job, found), record=found)

    def chart(self, job: Job, result: Result, legend: Legend) -> str:
        from ..reports.charts import edge_chart

        lengths, cuts = job.frame.to_distances(result.record.edge_lengths)[::-1], int(result.record.edge_is_cut.sum())
        if not len(lengths):
            return ""
        cut = job["CUT_DISTANCE"]
        if cut is None:  # halfway between the last edge that is cut and the first that is kept
            cut = (lengths[max(0, cuts - 1)] + (lengths[cuts] if cuts < len(lengths) else 0)) / 2
        return edge_chart(lengths, cuts, cut, job.frame.unit)

    def advice_on_all_noise(self) -> str:
        return tr("Lower the smallest cluster (MIN_SIZE), or raise the cut distance (CUT_DISTANCE).")

    def advice_on_one_cluster(self) -> str:
        return tr("To split it, lower the cut distance (CUT_DISTANCE).")


def _edges(run: Run, _: object) -> Output:
    import numpy as np

    from ..layers.ground.outlines import draw_lines
    from ..layers.write.cluster_styles import edge_style
    from ..layers.write.columns import column_of
    from ..layers.write.shapes import segments_output

    frame, trees = run.job.frame, [part.result.record for part in run.parts]
    ends = np.vstack([part.job.input.xy[part.result.record.edge_rows] for part in run.parts])
    columns = [
        column_of("LENGTH", frame.to_distances(np.concatenate([tree.edge_lengths for tree in trees]))),
        column_of("IS_CUT", np.concatenate([tree.edge_is_cut for tree in trees]) * 1),
    ]
    return segments_output(draw_lines(frame.ground, ends), run.job.input.source.crs, columns, edge_style("IS_CUT"))
