"""The number that a CRS has in an existing GeoPackage."""

from __future__ import annotations

import uuid
from contextlib import closing
from pathlib import Path

import numpy as np
from osgeo import ogr

from ...ogr import failures_raised, open_file, open_layer
from ...sqlite import Database, quoted

_SAME_CRS = """SELECT own.srs_id FROM new.gpkg_geometry_columns JOIN new.gpkg_spatial_ref_sys AS theirs USING (srs_id)
    JOIN main.gpkg_spatial_ref_sys AS own ON (own.definition = theirs.definition AND own.definition != 'undefined'
        OR upper(own.organization) = upper(theirs.organization)
            AND (upper(own.organization) = 'EPSG' OR own.srs_id <= 0)
            AND own.organization_coordsys_id = theirs.organization_coordsys_id)"""


def srs_id_in(path: Path, staged: Path, table: str) -> int | None:
    """The number of the layer's CRS in the destination, where it is added if need be. A plain table has none."""
    with closing(Database(path)) as database:
        database.run("ATTACH ? AS new", str(staged))
        if not database.run("SELECT 1 FROM new.gpkg_geometry_columns"):
            return None
        has_epoch, holds_epochs = ("epoch" in database.columns("gpkg_spatial_ref_sys", one) for one in ("new", "main"))
        known = database.value(_SAME_CRS + " AND own.epoch IS NULL" * holds_epochs)
        if not has_epoch and known is not None:
            return known
        if not has_epoch and holds_epochs:  # where GDAL would pick the same CRS with an epoch
            return _copy_crs(database)
    # GDAL finds or adds the CRS when it creates a layer, with any extension that it takes.
    with open_layer(staged, table) as layer, open_file(path, update=True) as dataset, failures_raised():
        dataset.StartTransaction()
        name = f"crs_{uuid.uuid4().hex}"
        dataset.CreateLayer(name, layer.GetSpatialRef(), ogr.wkbPoint, ["SPATIAL_INDEX=NO"])
        found = dataset.ExecuteSQL("SELECT srs_id + 0 FROM gpkg_geometry_columns ORDER BY rowid DESC LIMIT 1")
        srs_id = found.GetNextFeature().GetFieldAsInteger(0)
        dataset.ReleaseResultSet(found)
        dataset.DeleteLayer(dataset.GetLayerCount() - 1)
        dataset.CommitTransaction()
    return srs_id


def _copy_crs(database: Database) -> int:
    srs_id = database.value("SELECT max(100000, max(srs_id) + 1) FROM main.gpkg_spatial_ref_sys")
    columns = [name for name in database.columns("gpkg_spatial_ref_sys", "new") if name != "srs_id"]
    row = database.run(
        "SELECT {columns} FROM new.gpkg_spatial_ref_sys WHERE srs_id = (SELECT srs_id FROM new.gpkg_geometry_columns)",
        columns=columns,
    )[0]
    values = {"srs_id": srs_id, "definition_12_063": "undefined", **dict(zip(columns, row))}
    before = " ".join(("INSERT INTO main.gpkg_spatial_ref_sys (", ", ".join(map(quoted, values)), ")"))
    database.insert(before, np.array([list(values.values())], object))
    return srs_id
