"""Outputs that several tools have."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Callable

from qgis.core import QgsProcessingParameterFeatureSink

from ...contract.parameters import ANY, LINES, POINTS, POLYGONS, described, optional_output
from ...contract.request import Product
from ...i18n import tr

if TYPE_CHECKING:
    from ...layers.write.destinations import Destination
    from ...layers.write.output import Output
    from ...pipeline.runner import Run


def clustered_rows(run: Run, destination: Destination) -> Output:
    from ...pipeline import rows

    return rows.clustered_rows(run, destination)


def cluster_centers(run: Run, destination: Destination) -> Output:
    from ...pipeline import summaries

    return summaries.centers(run, destination)


def cluster_outlines(run: Run, destination: Destination) -> Output:
    from ...pipeline import summaries

    return summaries.outlines(run, destination)


def rows(make: Callable[..., Any] = clustered_rows, *, label: str = "", help_text: str = "") -> Product:
    usual = tr("Every input row, with its cluster. An earlier result is replaced only once this one is complete.")
    sink = QgsProcessingParameterFeatureSink("OUTPUT", label or tr("Clusters"), optional=True)
    sink.setSupportsAppend(True)
    return Product(described(sink, help_text or usual), make)


def centers(make: Callable[..., Any] = cluster_centers, *, label: str = "", by_default: bool = False) -> Product:
    help_text = tr("A point for each cluster, with its measures, drawn as a marker that shows its count or weight.")
    return Product(optional_output("CENTERS", label or tr("Centres"), help_text, POINTS, by_default=by_default), make)


def outlines(make: Callable[..., Any] = cluster_outlines, *, label: str = "", by_default: bool = False) -> Product:
    help_text = tr("A polygon for each cluster, with its measures.")
    sink = optional_output("OUTLINES", label or tr("Outlines"), help_text, POLYGONS, by_default=by_default)
    return Product(sink, make)


def links() -> Product:
    def make(run: Run, destination: Destination) -> Output:
        from ...pipeline import summaries

        return summaries.links(run, destination)

    return Product(optional_output("LINKS", tr("Links"), tr("A line from each point to its centre."), LINES), make)


def table(label: str, help_text: str, columns: Callable[[Run], dict]) -> Product:
    """Rows without geometry."""

    def make(run: Run, _: Destination) -> Output:
        from ...layers.write.columns import column_of
        from ...layers.write.shapes import table_output

        return table_output([column_of(name, values) for name, values in columns(run).items()])

    return Product(optional_output("TABLE", label, help_text, ANY), make)
