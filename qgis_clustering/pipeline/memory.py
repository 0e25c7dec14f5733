"""Refuses at once an input that this machine cannot hold: to run out of memory can end QGIS, with its unsaved work."""

from __future__ import annotations

from osgeo import gdal
from qgis.core import QgsProcessingException

from ..contract.request import Request
from ..contract.values import Values
from ..i18n import figure, tr
from ..layers.write.destinations import Destination
from .inputs import Input

# Bytes for a value of a field that the run reads, and for a row and a value in a temporary layer.
_READ_VALUE = 40
_TEMPORARY_ROW, _TEMPORARY_VALUE = 400, 16


def require_memory(request: Request, values: Values, main: Input, destination: Destination | None) -> None:
    """`destination` is where the first output goes, which has the rows."""
    source, per_row = main.source, request.bytes_per_row + _READ_VALUE * len(set(main.fields(values)))
    is_temporary = destination is not None and destination.keeps_in_memory(source)
    if is_temporary:
        per_row += _TEMPORARY_ROW + _TEMPORARY_VALUE * source.fields.count()
    memory = gdal.GetUsablePhysicalRAM()  # within any cap on the process; 0 if it is not known
    if 0 < memory < per_row * source.expected_rows:
        message = tr(
            "The input has {rows} rows, but with {memory} GB of memory this run is limited to {limit}. "
            "Cluster a selection, or one part at a time."
        ).format(rows=figure(source.expected_rows), memory=figure(memory / 1e9, ".1f"), limit=figure(memory // per_row))
        advice = tr("A file as the output takes less memory than a temporary layer.") if is_temporary else ""
        raise QgsProcessingException(f"{message} {advice}".strip())
