"""The input's rows as a table that SQL can read: the input itself if it is a plain GeoPackage, else a scratch copy."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import QgsFeature, QgsField, QgsFields

from ....core.base.progress import Progress
from ...feedback import relayed
from ...ogr import failures_raised, open_file
from ...read.files import PlainFile
from ...read.locations import Locations
from ...sqlite import Database
from ..output import Output, free_name
from ..writer import flat_batches, flat_fields, is_nested, write_file

# Those that GDAL and QGIS both know by the same name.
_SHAPEFILE_ENCODINGS = ("UTF-8", "ISO-8859-1")


@dataclass(frozen=True)
class Rows:
    path: Path
    table: str
    key: str
    geometry: str
    columns: list[str]
    """One for each field of the source."""
    keys: np.ndarray
    """The value of `key` in each row of the output, rising."""
    order: np.ndarray | slice
    """Which located row each of them is."""


def table_of_rows(output: Output, scratch: Path, progress: Progress) -> Rows:
    file, names = output.locations.file, output.source.fields.names()
    if file is not None and not any(map(is_nested, output.source.fields)):
        if file.driver == "GPKG" and (rows := _in_place(file, names, output.locations)):
            return rows
        if file.driver != "GPKG" and (file.driver != "ESRI Shapefile" or file.encoding in _SHAPEFILE_ENCODINGS):
            _translate(file, names, scratch, progress)
            return _in_scratch(scratch, len(output.locations), slice(None))
    return _through_qgis(output, scratch, progress)


def _through_qgis(output: Output, scratch: Path, progress: Progress) -> Rows:
    order = [np.empty(0, np.intp)]

    def features() -> Iterator[list[QgsFeature]]:
        for batch, rows in output.source_batches(progress):
            order.append(rows)
            yield batch

    # Numbered, so that no name means anything to GDAL, and with no limits on length.
    fields = QgsFields()
    for number, field in enumerate(list(flat_fields(output.fields))[: output.source.fields.count()]):
        fields.append(QgsField(f"{number} {field.name()}", field.type(), field.typeName()))
    batches = flat_batches(output.source.fields, features())
    write_file(scratch, output, fields, batches, driver="GPKG", layer_name="rows", layer_options=["SPATIAL_INDEX=NO"])
    return _in_scratch(scratch, len(output.locations), np.concatenate(order))


def _in_place(file: PlainFile, names: list[str], locations: Locations) -> Rows | None:
    table, key, geometry = file.layout()
    with closing(Database(file.path)) as database:
        if database.primary_key(table) != [key] or (np.diff(locations.ids) <= 0).any():
            return None
    return Rows(file.path, table, key, geometry, names, locations.ids, slice(None))


def _translate(file: PlainFile, names: list[str], scratch: Path, progress: Progress) -> None:
    encoding = (f"ENCODING={file.encoding}",) if file.driver == "ESRI Shapefile" else ()
    layout = ["SPATIAL_INDEX=NO", "FID=" + free_name("fid", names), "GEOMETRY_NAME=" + free_name("geom", names)]
    with relayed(progress) as carry_on, open_file(file.path, options=encoding) as dataset, failures_raised():
        options = gdal.VectorTranslateOptions(
            ["-unsetFid"], format="GPKG", layerName="rows", layerCreationOptions=layout, callback=carry_on
        )
        gdal.VectorTranslate(str(scratch), dataset, options=options)


def _in_scratch(scratch: Path, rows: int, order: np.ndarray | slice) -> Rows:
    with closing(Database(scratch)) as database:
        key, geometry, *columns = database.columns("rows")
    return Rows(scratch, "rows", key, geometry, columns, np.arange(1, rows + 1), order)
