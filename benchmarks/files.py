"""The shapes as files. Each is made once, and kept."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from osgeo import gdal, ogr, osr

from .real import POINT_SETS

FOLDER = Path("build/bench")
ORIGIN = np.array([400_000, 4_600_000])
_EPOCH = 1_577_836_800
_MORE_COLUMNS = ", ".join(f"value + {number} AS value{number}" for number in range(37))
# How each other kind of file is made from the plain GeoPackage.
_KINDS = {
    "shp": ("shp", []),
    "lonlat": ("gpkg", ["-t_srs", "EPSG:4326"]),
    "csv": ("csv", ["-t_srs", "EPSG:4326", "-lco", "GEOMETRY=AS_XY"]),
    "wide": ("gpkg", ["-nln", "points", "-sql", f"SELECT *, {_MORE_COLUMNS} FROM points"]),
    "groups": (
        "gpkg",
        ["-nln", "points", "-sql", "SELECT *, square / 500 * 50 + square % 100 / 2 AS block FROM points"],
    ),
}


def layer_file(shape: str, n: int, kind: str = "gpkg") -> Path:
    """Points in EPSG:32638 with a text, a real and an integer field (10,000 squares), or a variation on them."""
    suffix, options = _KINDS.get(kind, ("gpkg", []))
    path = FOLDER / f"{shape}-{n}-{kind}" / f"points.{suffix}"
    if not path.parent.exists():
        unfinished = FOLDER / f"unfinished-{kind}" / path.name
        unfinished.parent.mkdir(parents=True, exist_ok=True)
        unfinished.unlink(missing_ok=True)
        if kind in _KINDS:
            gdal.VectorTranslate(str(unfinished), str(layer_file(shape, n)), options=options)
        else:
            _write(unfinished, POINT_SETS[shape](n), is_global=kind == "global", has_times=kind == "times")
        unfinished.parent.rename(path.parent)
    return path


def _write(path: Path, points: np.ndarray, *, is_global: bool, has_times: bool) -> None:
    spread = (points - points.min(axis=0)) / np.ptp(points, axis=0)
    squares = np.minimum(spread * 100, 99).astype(int) @ [1, 100]
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(4326 if is_global else 32638)
    file = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
    layer = file.CreateLayer("points", crs, ogr.wkbPoint)
    columns = {
        ("name", ogr.OFTString): [f"point {number}" for number in range(len(points))],
        ("value", ogr.OFTReal): (np.arange(len(points)) / 7).tolist(),
        ("square", ogr.OFTInteger): squares.tolist(),
    }
    if has_times:  # over one year
        seconds = _EPOCH + np.random.RandomState(0).randint(365 * 86_400, size=len(points))
        columns["time", ogr.OFTDateTime] = np.datetime_as_string(
            seconds.astype("datetime64[s]"), timezone="UTC"
        ).tolist()
    for column in columns:
        layer.CreateField(ogr.FieldDefn(*column))
    layer.StartTransaction()
    for (x, y), *values in zip(
        ((spread - 0.5) * (360, 160) if is_global else points + ORIGIN).tolist(), *columns.values()
    ):
        feature, point = ogr.Feature(layer.GetLayerDefn()), ogr.Geometry(ogr.wkbPoint)
        point.AddPoint_2D(x, y)
        feature.SetGeometryDirectly(point)
        for index, value in enumerate(values):
            feature.SetField(index, value)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
