"""The input's rows as a table that SQL can read: the one that they were read from, or else a scratch copy."""

from __future__ import annotations

import struct
from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
from qgis.core import QgsFeature, QgsWkbTypes

from ....core.base.progress import Progress
from ...meanwhile import BATCHES_HELD
from ...read.copier import numbered
from ...sqlite import Database
from ..output import Output
from ..writer import flat_batches, flat_fields, is_nested, write_file


@dataclass(frozen=True)
class Rows:
    path: Path
    table: str
    key: str
    geometry: str
    """Nothing for a table whose points were made from its columns."""
    columns: list[str]
    """One for each field of the source."""
    keys: np.ndarray
    """The value of `key` in each row of the output, rising."""
    order: np.ndarray | slice
    """Which located row each of them is."""


def table_of_rows(output: Output, scratch: Path, progress: Progress) -> Rows:
    stored = output.locations.file
    if stored is None or any(map(is_nested, output.source.fields)):
        return _through_qgis(output, scratch, progress)
    return Rows(
        stored.path, stored.table, stored.key, stored.geometry, stored.columns, output.locations.ids, slice(None)
    )


def point_blobs(xy: np.ndarray, srs_id: int) -> np.ndarray:
    """Points as a GeoPackage holds them, in an object array."""
    points = np.empty(len(xy), [("header", "V13"), ("xy", "<f8", 2)])
    points["header"], points["xy"] = struct.pack("<2sBBiBI", b"GP", 0, 1, srs_id, 1, 1), xy
    return points.view("V29").astype(object)


def _through_qgis(output: Output, scratch: Path, progress: Progress) -> Rows:
    order = [np.empty(0, np.intp)]

    def features() -> Iterator[list[QgsFeature]]:
        for batch, rows in output.source_batches(progress, BATCHES_HELD):
            order.append(rows)
            yield batch

    fields = numbered(list(flat_fields(output.fields))[: output.source.fields.count()])
    if output.locations.wkb_type == QgsWkbTypes.Type.Unknown and output.locations.z is not None:
        # From a layer of any type, QGIS's writer drops the heights.
        output = replace(output, locations=replace(output.locations, wkb_type=QgsWkbTypes.Type.GeometryCollectionZ))
    batches = flat_batches(output.source.fields, features())
    write_file(scratch, output, fields, batches, driver="GPKG", layer_name="rows", layer_options=["SPATIAL_INDEX=NO"])
    with closing(Database(scratch)) as database:
        key, geometry, *columns = database.columns("rows")
    return Rows(scratch, "rows", key, geometry, columns, np.arange(1, len(output.locations) + 1), np.concatenate(order))
