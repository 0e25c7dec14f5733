"""The reports of regions and districts."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ...i18n import tr

if TYPE_CHECKING:
    from ...pipeline.runner import Run
    from .contiguous import ContiguousTool

_MOST_PROFILES = 50
# A map of polygons shows no detail finer than this share of its width.
_DETAIL = 1 / 1500


def findings(tool: ContiguousTool, run: Run, measures: dict[str, str], own_section: str) -> list[str]:
    from ...pipeline import answer
    from ...reports.page import figures, number, paragraphs

    clusters, has_polygons = run.clusters, run.job.input.has_polygons
    counts = {tr("Polygons") if has_polygons else tr("Points"): number(len(clusters.labels))}
    if run.job.weights is not None:
        counts[clusters.load_name] = number(run.job.weights.sum())
    return [
        figures({tool.zones_label(): number(len(clusters)), **measures, **counts}),
        paragraphs(*run.result.notes, *run.result.warnings, *tool.advice(run)),
        _map(run) if has_polygons and len(clusters) else answer.overview(clusters),
        own_section,
        answer.chart_of_largest_part(run, tool.chart),
        answer.cluster_table(clusters),
        answer.group_table(clusters),
    ]


def profiles(run: Run) -> str:
    """Each region's mean of each attribute, beside that of all the rows."""
    import numpy as np

    from ...pipeline.answer import legend_of
    from ...reports.regions import profile_table

    clusters, names = run.clusters, run.request.number_fields
    if not names or not len(clusters):
        return ""
    shown, columns = np.sort(clusters.foremost[:_MOST_PROFILES]), [run.job.input.numbers(name) for name in names]
    means = np.column_stack([clusters.sums(column) / clusters.counts for column in columns])[shown]
    titles, colors = list(map(clusters.title, shown)), list(map(legend_of(clusters).color, shown))
    return profile_table(names, titles, colors, means, np.mean(columns, axis=1), np.std(columns, axis=1))


def _map(run: Run) -> str:
    """In the layer's own CRS. Degrees of longitude are narrowed to their true size in the middle of the map."""
    import numpy as np

    from ...layers.read.adjacency import read_rings
    from ...pipeline.answer import legend_of
    from ...reports.regions import zone_map

    shapes = run.clusters.outlines.shapes
    vertices, sizes, zones = read_rings(shapes)
    if not len(vertices):
        return ""
    precision = _DETAIL * np.ptp(vertices, axis=0).max()
    poles = [shape.simplify(precision).poleOfInaccessibility(precision)[0] for shape in shapes[:_MOST_PROFILES]]
    anchors = {zone: np.array([*pole.asPoint()]) for zone, pole in enumerate(poles) if not pole.isEmpty()}
    middle = (vertices[:, 1].min() + vertices[:, 1].max()) / 2
    squeeze = np.array([max(0.1, np.cos(np.radians(middle))) if run.job.input.source.crs.isGeographic() else 1, 1])
    rings = np.split(vertices * squeeze, np.cumsum(sizes)[:-1])
    return zone_map(rings, zones, {zone: xy * squeeze for zone, xy in anchors.items()}, legend_of(run.clusters))
