"""The one way in for what GDAL reads: a GeoPackage is used where it is, and all else is copied into one."""

from __future__ import annotations

from contextlib import closing, suppress
from pathlib import Path

from osgeo import gdal, ogr
from qgis.core import QgsWkbTypes

from ...core.base.progress import Progress
from ..feedback import relayed
from ..ogr import configured, failures_raised
from ..sqlite import Database
from .files import GdalLayer
from .source import Source
from .stored import SQL_FAILURES, Stored, scratch_table

# Names that no field is likely to have.
_KEY, _GEOMETRY = "scratch key", "scratch geometry"
_LISTS = (ogr.OFTIntegerList, ogr.OFTInteger64List, ogr.OFTRealList, ogr.OFTStringList)


def in_place(source: Source) -> Stored | None:
    """None unless the source is a table with a key in a plain GeoPackage, which SQLite can open."""
    file = source.file
    if file is None or file.driver != "GPKG" or file.options or not source.is_plain or not Path(file.path).is_file():
        return None
    with suppress(*SQL_FAILURES), file.opened() as (_, layer), closing(Database(Path(file.path))) as database:
        table, key, geometry = layer.GetName(), layer.GetFIDColumn(), layer.GetGeometryColumn()
        if database.primary_key(table) == [key]:
            return Stored(Path(file.path), table, key, geometry, source.fields.names(), source.selection)
    return None


def copied(source: Source, progress: Progress) -> Stored | None:
    """A scratch copy. None if there can be no exact one: then QGIS reads the rows, and names any that is damaged."""
    # A GeoPackage that cannot be read in place is mostly a view, whose keys may repeat.
    if source.file is None or source.file.driver == "GPKG" or not source.is_plain or source.selection is not None:
        return None
    with suppress(*SQL_FAILURES):
        return _copy(source, source.file, progress)
    return None


def _copy(source: Source, file: GdalLayer, progress: Progress) -> Stored | None:
    with file.opened() as (dataset, layer):
        names, columns = source.fields.names(), [field.name for field in layer.schema]
        shows_key = names == [layer.GetFIDColumn(), *columns]
        if not (names == columns or shows_key) or not _fits(layer):
            return None
        if not layer.TestCapability(ogr.OLCFastFeatureCount):  # GDAL would report no progress, and not hear Cancel
            return None
        key = names[0] if shows_key else _KEY
        options = ["-preserve_fid" if shows_key else "-unsetFid", "-gt", "unlimited"]
        options += ["-nlt", "PROMOTE_TO_MULTI"] if QgsWkbTypes.isMultiType(source.wkb_type) else []
        geometry = "" if layer.GetGeomType() == ogr.wkbNone else _GEOMETRY
        # In its quick way, GDAL gives the shapes of a FlatGeobuf to the wrong rows once one is missing.
        exactly = configured({"OGR2OGR_USE_ARROW_API": "NO"} if file.driver == "FlatGeobuf" else {})
        with scratch_table(key, geometry, names) as stored, relayed(progress) as carry_on, exactly, failures_raised():
            gdal.VectorTranslate(
                str(stored.path),
                dataset,
                options=options,
                format="GPKG",
                layers=[layer.GetName()],
                layerName=stored.table,
                # Without its table of counts, GDAL runs no trigger for each row.
                datasetCreationOptions=["ADD_GPKG_OGR_CONTENTS=NO"],
                layerCreationOptions=["SPATIAL_INDEX=NO", f"FID={key}", f"GEOMETRY_NAME={_GEOMETRY}"],
                callback=carry_on,
            )
    return stored


def _fits(layer: ogr.Layer) -> bool:
    """Whether a GeoPackage holds each field as it is."""
    names = {field.name.lower() for field in layer.schema} - {_KEY, _GEOMETRY}
    return (
        len(names) == len(layer.schema)
        and layer.GetLayerDefn().GetGeomFieldCount() <= 1
        and not any(field.type in _LISTS for field in layer.schema)
    )
