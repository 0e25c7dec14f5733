"""An output as a new GeoPackage of one layer, with its spatial index and its style."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

import numpy as np
from qgis.core import Qgis, QgsVectorLayer, QgsWkbTypes
from qgis.PyQt import sip

from ....core.base.parallel import pieces
from ....core.base.progress import Progress, part
from ...read.rereading import input_changed
from ...sqlite import Database, geometry_in, quoted
from ..output import Output, free_name
from ..styles import Style, apply_style
from ..writer import flat_fields, is_nested, write_file
from .rows import Rows, point_blobs, table_of_rows
from .rtree import fill_rtree, node_size, pack_rtree

STYLE_NAME = "Clustering"
_SRS_ID = "SELECT srs_id FROM {schema}.gpkg_geometry_columns WHERE lower(table_name) = lower(?)"


def write_geopackage(
    path: Path, table: str, output: Output, progress: Progress, *, version: str = "AUTO", is_temporary: bool = False
) -> None:
    """Write `path`, and perhaps a scratch file beside it. Raises OSError or sqlite3.Error.

    One that `is_temporary` stands in for a memory layer: it has no index, no style, and the input's own key.
    """
    write = partial(write_file, path, output, driver="GPKG", layer_name=table, file_options=[f"VERSION={version}"])
    if output.locations.wkb_type == QgsWkbTypes.Type.NoGeometry:  # a small table, with no index and no style
        options = [f"FID={free_name('fid', output.fields.names())}"]
        write(output.fields, output.batches(progress), layer_options=options)
        return
    copying = 0.1 if output.locations.file else 0.7
    rows = table_of_rows(output, path.with_name(f"{path.name}.rows.gpkg"), part(progress, 0, copying))
    progress = part(progress, copying, 1)
    own_keys = rows.keys if is_temporary and rows.columns[:1] == [rows.key] else _own_keys(output, rows)
    names = output.fields.names()
    key = names[0] if own_keys is not None else free_name("fid", names)
    geometry = free_name("geom", names)
    # Older writers refuse lists and maps.
    fields = output.fields if Qgis.versionInt() >= 34000 else flat_fields(output.fields, is_nested)
    write(fields, [], layer_options=[f"FID={key}", f"GEOMETRY_NAME={geometry}", f"SPATIAL_INDEX={not is_temporary}"])
    _save_style(path, None if is_temporary else output.style)

    with closing(Database(path)) as database:
        # The file is discarded if anything fails, so it needs no journal.
        database.run("PRAGMA journal_mode = OFF")
        database.run("PRAGMA synchronous = OFF")
        database.run("ATTACH ? AS source", str(rows.path))
        database.run("BEGIN")
        # The triggers would index and count the rows one by one.
        triggers = database.run("SELECT name, sql FROM sqlite_master WHERE type = 'trigger' AND tbl_name = ?", table)
        for name, _ in triggers:
            database.run("DROP TRIGGER main.{name}", name=name)
        keys = np.arange(1, len(rows.keys) + 1) if own_keys is None else own_keys
        with _indexed(database, table, geometry, keys, output.locations.extents[rows.order], part(progress, 0.75, 1)):
            _copy_rows(database, table, [geometry, *names], output, rows, part(progress, 0, 0.75))
        if output.locations.wkb_type == QgsWkbTypes.Type.Unknown:  # each shape may have Z and M, or not
            database.run("UPDATE main.gpkg_geometry_columns SET z = 2, m = 2")
        for _, sql in triggers:
            database.run(sql)
        database.run("COMMIT")


def _own_keys(output: Output, rows: Rows) -> np.ndarray | None:
    """The values of the first field, if it is a `fid` that can be the key without changing a value or the order."""
    if not rows.columns or output.fields.at(0).name().lower() != "fid":
        return None
    if rows.columns[0] == rows.key:
        return rows.keys
    with closing(Database(rows.path)) as database:
        sql = "SELECT CASE typeof({fid}) WHEN 'integer' THEN {fid} ELSE -1 END FROM {table} ORDER BY {key}"
        found = database.run(sql, fid=rows.columns[0], table=rows.table, key=rows.key)
        declared = database.value("SELECT type FROM pragma_table_info(?) WHERE name = ?", rows.table, rows.columns[0])
    keys = np.array(found, np.int64).reshape(-1)
    return keys if "INT" in declared and (np.diff(keys, prepend=-1) > 0).all() else None


def _save_style(path: Path, style: Style | None) -> None:
    if style is not None:
        options = QgsVectorLayer.LayerOptions(loadDefaultStyle=False)
        layer = QgsVectorLayer(str(path), path.stem, "ogr", options)
        try:
            apply_style(layer, style)
            getattr(layer, "saveStyleToDatabaseV2", layer.saveStyleToDatabase)(STYLE_NAME, "", True, "")  # V2: 3.44
        finally:
            sip.delete(layer)  # closes the file


def _copy_rows(
    database: Database, table: str, targets: list[str], output: Output, rows: Rows, progress: Progress
) -> None:
    """Join the source's rows to the new columns."""
    srs_id = database.value(_SRS_ID, table, schema="main")
    added = [column.sql_values for column in output.columns]
    selected = [f"old.{quoted(name)}" for name in rows.columns] + [f"new.column{i + 2}" for i in range(len(added))]
    if rows.geometry:
        old_srs_id = database.value(_SRS_ID, rows.table, schema="source")
        geometry = geometry_in(f"old.{quoted(rows.geometry)}", old_srs_id, srs_id)
    else:
        geometry = f"new.column{len(added) + 2}"
        added.append(lambda rows: point_blobs(output.locations.xy[rows], srs_id))
    if not output.locations.has_geometry.all():
        # QGIS wrote an empty shape into the scratch copy for each missing one.
        geometry = f"CASE WHEN new.column{len(added) + 2} THEN {geometry} END"
        added.append(lambda rows: output.locations.has_geometry[rows].astype(object))
    before = " ".join(
        (
            "INSERT INTO",
            f"main.{quoted(table)} ({', '.join(map(quoted, targets))})",
            "SELECT",
            ", ".join([geometry, *selected]),
            "FROM (",
        )
    )
    after = f") AS new CROSS JOIN source.{quoted(rows.table)} AS old ON old.{quoted(rows.key)} = new.column1"
    order = np.arange(len(rows.keys))[rows.order]
    for piece in pieces(len(order), 4):
        values = np.column_stack([rows.keys[piece].astype(object), *(column(order[piece]) for column in added)])
        if database.insert(before, values, after) != len(values):
            raise input_changed()
        progress(piece.stop / max(1, len(order)))


@contextmanager
def _indexed(
    database: Database, table: str, geometry: str, keys: np.ndarray, boxes: np.ndarray, progress: Progress
) -> Iterator[None]:
    """After the block, do what the triggers would have done: the spatial index, the extent and the count."""
    count, index = len(keys), f"rtree_{table}_{geometry}"
    if not np.isfinite(boxes).all():
        placed = np.isfinite(boxes).all(axis=1)
        keys, boxes = keys[placed], boxes[placed]
    low, high = boxes[:, :2], boxes[:, -2:]
    # SQLite keeps only one core busy with the rows, so another packs the index meanwhile.
    with ThreadPoolExecutor(1) as thread:
        packing = database.columns(index) and thread.submit(pack_rtree, keys, low, high, node_size(database, index))
        yield
    if packing:
        fill_rtree(database, index, packing.result(), progress)
    if len(boxes):
        extent = [float(side.min()) for side in low.T] + [float(side.max()) for side in high.T]
        sql = "UPDATE main.gpkg_contents SET min_x = ?, min_y = ?, max_x = ?, max_y = ? WHERE table_name = ?"
        database.run(sql, *extent, table)
    database.run("UPDATE main.gpkg_ogr_contents SET feature_count = ? WHERE table_name = ?", count, table)
